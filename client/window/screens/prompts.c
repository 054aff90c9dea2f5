/* The dialogs that ask for a line of text. */
#include <string.h>

#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

enum { PROMPT_WIDTH = 560, RECENT_ROW = 36, RECENTS_SHOWN = 4 };

bool prompt(Shell *shell, const char *heading, const char *help, float extra, Rect *room)
{
    Ui *ui = &shell->ui;
    bool keypad = input_uses_gamepad(ui->input);
    shell_caption(shell, "%s", heading);
    const char *problem = shell->subject.problem.text;
    Words advice = words_capitalised(*problem ? problem : help);
    TextStyle style = ui_small(*problem ? ui_theme(ui)->danger : ui_theme(ui)->text_dim);
    float height = (float)(UI_BUTTON + 2 * UI_GAP + keypad * KEYPAD_HEIGHT) + extra +
                   ui_units(ui, text_wrapped_height(ui->canvas, ui_px(ui, PROMPT_WIDTH), advice.text, style));
    Rect area = ui_dialog(ui, heading, PROMPT_WIDTH, height);

    bool typing = ui->event.sdl.type == SDL_TEXTINPUT;
    Rect line = ui_take(ui, &area, UP, UI_BUTTON);
    Rect button = ui_take(ui, &line, RIGHT, 80);
    ui_field(ui, line, &shell->subject.field, "");
    ui_paragraph(ui, &area, style, advice.text);

    bool done = ui_main_button(ui, button, "OK", ACTION_COUNT);
    if (keypad) {
        done |= ui_keypad(ui, ui_cut(ui, &area, UP, KEYPAD_HEIGHT), &shell->subject.field, &shell->subject.capitals);
        ui_menu_hints(ui, "Press", nullptr);
    } else {
        if (typing)
            *ui->focus = 0;
        done |= ui_target(ui, line, ui_id("field", 0)).chosen && !ui->dragged;
        ui_hint_note(ui, input_label(ui->input, ACTION_CONFIRM).text, "OK");
        ui_hint_note(ui, "Ctrl+V", "Paste");
    }
    if (ui_hint(ui, ACTION_BACK, "Cancel"))
        shell->dialog = DIALOG_NONE;
    if (room)
        *room = area;
    return done;
}

void ask_name(Shell *shell)
{
    shell_ask(shell, DIALOG_NAME, shell->name, NAME_SIZE, NAME_CHARACTERS);
}

void name_dialog(Shell *shell)
{
    if (!prompt(shell, "Your name", "Up to 20 characters, in any script. It counts from the next game that you join.",
                0, nullptr))
        return;
    name_clean(shell->preferences.name, shell->subject.field.text, shell->name);
    TEXT_COPY(shell->name, shell->preferences.name);
    shell->dialog = DIALOG_NONE;
}

void address_dialog(Shell *shell)
{
    Ui *ui = &shell->ui;
    int count = 0;
    while (count < MAX_RECENT_ADDRESSES && *shell->preferences.recent[count])
        count++;

    Rect area;
    const char *typed = shell->subject.field.text, *chosen = nullptr;
    if (prompt(shell, "Join by address", "The host's lobby shows it, such as 192.168.1.20 or den.local:7400.",
               (float)MIN(count, RECENTS_SHOWN) * (RECENT_ROW + 5), &area) &&
        *typed)
        chosen = typed;
    int *first = &shell->dialog_places[DIALOG_ADDRESS].first_row;
    for (UiList list = ui_list(ui, area, count, RECENT_ROW, first); ui_list_next(&list);) {
        if (ui_plate(ui, &list.row, ui_id("recent", (uint64_t)list.index)).chosen)
            chosen = shell->preferences.recent[list.index];
        ui_icon(ui, &list.row, LEFT, ICON_CLOCK, ui_theme(ui)->text_dim);
        ui_text(ui, list.row, ui_plain(ui), " %s", shell->preferences.recent[list.index]);
    }
    if (chosen) {
        shell_join(shell, chosen, ROLE_RACER, shell->launch->settings.password);
        shell->game.typed = true;
    }
}

void password_dialog(Shell *shell)
{
    if (prompt(shell, "Password", "This game is locked. Ask its host for the password.", 0, nullptr))
        shell_join(shell, shell->game.address, shell->game.identity.role, shell->subject.field.text);
}
