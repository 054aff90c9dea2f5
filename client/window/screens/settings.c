/* The player's settings, and the keys and gamepad buttons. The window applies and saves whatever changes. */
#include "client/window/gfx/runner.h"
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

static Rect next_row(Ui *ui, Rect *area)
{
    return ui_take(ui, area, UP, 44);
}

static void draw_identity(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    int *look = &shell->preferences.look;
    Rect name = next_row(ui, &area);
    if (ui_link(ui, name, "Name", shell->name))
        ask_name(shell);
    Error described;
    error_set(&described, "%s %s", look_colour_name(*look), look_shape_name(*look));
    ui_choice(ui, next_row(ui, &area), "Look", described.text, look, LOOK_COUNT);
    FOR_EACH_DIRECTION (facing)
        runner_draw(ui->canvas, ui_column(ui, area, (facing + 1) % 4, 4), (Pose){.look = *look, .facing = facing}, 1);
}

static void draw_picture(Ui *ui, Rect area, Preferences *preferences)
{
    ui_choice(ui, next_row(ui, &area), "Theme", words_capitalised(ui_theme(ui)->name).text, &preferences->theme,
              THEME_COUNT);
    ui_switch(ui, next_row(ui, &area), "Full screen", &preferences->fullscreen);
    ui_switch(ui, next_row(ui, &area), "Reduced motion", &preferences->reduced_motion);
}

static void draw_sound(Ui *ui, Rect area, Volumes *volumes)
{
    ui_switch(ui, next_row(ui, &area), "Music", &volumes->music);
    ui_slider(ui, next_row(ui, &area), "Music volume", &volumes->music_volume, MAX_VOLUME);
    ui_switch(ui, next_row(ui, &area), "Effects", &volumes->effects);
    ui_slider(ui, next_row(ui, &area), "Effects volume", &volumes->effects_volume, MAX_VOLUME);
    ui_switch(ui, next_row(ui, &area), "Mute", &volumes->muted);
}

/* Left and right change values, so up and down must lead from each column into the other. */
static void cross_columns(Ui *ui, const char *end_of_left, const char *top_of_right)
{
    if (ui->focus && *ui->focus == ui_id(end_of_left, 0) && ui_action(ui, ACTION_DOWN))
        *ui->focus = ui_id(top_of_right, 0);
    if (ui->focus && *ui->focus == ui_id(top_of_right, 0) && ui_action(ui, ACTION_UP))
        *ui->focus = ui_id(end_of_left, 0);
}

void settings_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Settings");
    Rect area = ui_page(ui, "Settings", 960);
    area = ui_cut(ui, &area, UP, 520);
    cross_columns(ui, "Reduced motion", "Music");

    Rect left = ui_column(ui, area, 0, 2), right = ui_column(ui, area, 1, 2);
    draw_identity(shell, ui_card(ui, ui_take(ui, &left, UP, 292), "YOU"));
    draw_picture(ui, ui_card(ui, left, "PICTURE"), &shell->preferences);
    draw_sound(ui, ui_card(ui, ui_take(ui, &right, UP, 328), "SOUND"), &shell->preferences.volumes);
    right = ui_card(ui, right, "CONTROLS");
    if (ui_link(ui, next_row(ui, &right), "Keys and gamepad buttons", ""))
        shell_show(shell, SCREEN_CONTROLS);
    ui_paragraph(ui, &right, ui_small(ui_theme(ui)->text_dim),
                 "Each action has two keys and one button. The left stick always steers.");
    if (ui_menu_hints(ui, "Change", "Back"))
        shell_go_home(shell);
}

static void draw_binding(Shell *shell, Rect cell, Action action, Slot slot)
{
    Ui *ui = &shell->ui;
    ui_cut(ui, &cell, LEFT, 4);
    if (ui_plate(ui, &cell, ui_id(action_name(action), slot)).chosen) {
        input_rebind(ui->input, action, slot);
        shell->rebinding.action = action;
        shell->rebinding.slot = slot;
        shell->rebinding.waiting = true;
    }
    KeyLabel label = input_slot_label(ui->input, action, slot);
    text_draw(ui->canvas, cell, *label.text ? label.text : "–",
              ui_aligned(*label.text ? ui_plain(ui) : ui_dim(ui), ALIGN_CENTRE));
}

static void wait_for_key(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Controls: %s", action_title(shell->rebinding.action));
    Rect area = ui_dialog(ui, action_title(shell->rebinding.action), 420, UI_ROW);
    text_draw(ui->canvas, area, shell->rebinding.slot == SLOT_BUTTON ? "Press a gamepad button…" : "Press a key…",
              ui_bold(UI_BODY, ui_theme(ui)->accent));
    ui_hint_note(ui, "Esc", "Cancel");
    ui_hint_note(ui, "Delete", "Clear");
}

void controls_screen(Shell *shell)
{
    static const UiColumn columns[] = {
        {"Action", 0, ALIGN_LEFT},
        {"Key", 170, ALIGN_CENTRE},
        {"Second key", 170, ALIGN_CENTRE},
        {"Gamepad", 190, ALIGN_CENTRE},
        {0},
    };
    Ui *ui = &shell->ui;
    bool covered = ui->inert;
    ui->inert |= shell->rebinding.waiting;
    if (shell->rebinding.waiting && !input_is_rebinding(ui->input)) {
        shell->rebinding.waiting = false;
        if (*input_rebind_refusal(ui->input))
            shell_notify(shell, input_rebind_refusal(ui->input));
    }
    shell_caption(shell, "Controls");
    Rect area = ui_page(ui, nullptr, 860);
    Rect top = ui_take(ui, &area, UP, 52);
    Rect reset = ui_centre(ui, ui_cut(ui, &top, RIGHT, 200), 0, UI_ROW);
    text_draw(ui->canvas, top, "Controls", ui_bold(UI_HEADING, ui_theme(ui)->text));

    int *first = &shell->places[SCREEN_CONTROLS].first_row;
    for (UiList list = ui_table(ui, ui_card(ui, area, nullptr), columns, ACTION_COUNT, 36, first);
         ui_list_next(&list);) {
        ui_stripe(&list, false);
        ui_cell_text(&list, ui_plain(ui), "%s", action_title((Action)list.index));
        for (Slot slot = 0; slot < SLOT_COUNT; slot++)
            draw_binding(shell, ui_cell(&list), (Action)list.index, slot);
    }
    if (ui_button(ui, reset, "Reset them all"))
        shell->preferences.bindings = bindings_default();
    if (ui_menu_hints(ui, "Change", "Back"))
        shell_show(shell, SCREEN_SETTINGS);
    ui->inert = covered;
    if (shell->rebinding.waiting)
        wait_for_key(shell);
}
