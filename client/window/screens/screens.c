#include "client/window/screens/screens.h"

#include <string.h>

#include "client/window/screens/parts.h"

enum { RECORDS_LISTED = 500 };

typedef void Pass(Shell *shell);

static Pass *const screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = title_screen,       [SCREEN_SOLO] = solo_screen,
    [SCREEN_REPLAYS] = replays_screen,   [SCREEN_VIEWER] = viewer_screen,
    [SCREEN_RECORDS] = records_screen,   [SCREEN_SETTINGS] = settings_screen,
    [SCREEN_CONTROLS] = controls_screen, [SCREEN_CONNECTING] = connecting_screen,
    [SCREEN_LOBBY] = lobby_screen,       [SCREEN_RACE] = race_screen,
    [SCREEN_RESULTS] = results_screen,   [SCREEN_PODIUM] = podium_screen,
};

static Pass *const dialogs[DIALOG_COUNT] = {
    [DIALOG_NAME] = name_dialog,     [DIALOG_ADDRESS] = address_dialog, [DIALOG_PASSWORD] = password_dialog,
    [DIALOG_CHAT] = chat_dialog,     [DIALOG_RULES] = rules_dialog,     [DIALOG_RULE] = rule_dialog,
    [DIALOG_MEMBER] = member_dialog, [DIALOG_MENU] = menu_dialog,       [DIALOG_LEAVE] = leave_dialog,
    [DIALOG_CLOSE] = leave_dialog,
};

static void forget_files(Shell *shell)
{
    shelf_close(shell->replays.shelf);
    shell->replays.shelf = nullptr;
    memset(shell->replays.holds, 0, sizeof shell->replays.holds);
    records_free(&shell->records.all);
    shell->records.all = (Records){};
    shell->records.problem = (Error){};
    shell->solo_record.known = false;
}

static void forget_replay(Shell *shell)
{
    round_free(shell->viewer.replay.round);
    shell->viewer.replay.round = nullptr;
    scene_clear(&shell->viewer.scene);
}

/* A screen reads its files as it opens, so that it shows what is there now. */
static void open_screen(Shell *shell)
{
    const char *data_dir = shell->launch->settings.data_dir;
    shell->opened = shell->screen;
    forget_files(shell);
    if (shell->screen != SCREEN_VIEWER)
        forget_replay(shell);
    if (shell->screen == SCREEN_REPLAYS || shell->screen == SCREEN_VIEWER)
        shell->replays.shelf = shelf_open(data_dir);
    if (shell->screen == SCREEN_RECORDS)
        records_read(data_dir, RECORDS_LISTED, &shell->records.all, &shell->records.problem);
    network_search(shell->network, shell->screen == SCREEN_TITLE && shell->launch->settings.discovery);
}

void screens_close(Shell *shell)
{
    forget_files(shell);
    forget_replay(shell);
    ghost_clear(&shell->ghost);
    scene_clear(&shell->scene);
}

void screens_run(Shell *shell, const UiEvent *event, Micros now)
{
    Ui *ui = &shell->ui;
    ui->canvas->theme = theme_get((ThemeId)shell->preferences.theme);
    ui_begin(ui, event, now);
    shell->preferences.fullscreen ^= ui_action(ui, ACTION_FULLSCREEN);
    shell->preferences.volumes.muted ^= ui_action(ui, ACTION_MUTE);
    if (ui_event(ui, SDL_DROPFILE))
        shell_watch_replay(shell, ui->event.sdl.drop.file);
    if (shell->opened != shell->screen)
        open_screen(shell);

    DialogId dialog = shell->dialog;
    ui->inert = dialog != DIALOG_NONE;
    ui_use_focus(ui, &shell->places[shell->screen].focus);
    screens[shell->screen](shell);
    if (dialog != DIALOG_NONE) {
        ui->inert = false;
        ui_use_focus(ui, &shell->dialog_places[dialog].focus);
        dialogs[dialog](shell);
    }
    if (shell->preferences.volumes.muted && !ui->text_field.w && ui_hint(ui, ACTION_MUTE, "Sound is off"))
        shell->preferences.volumes.muted = false;
    Rect below_clock = canvas_bounds(ui->canvas);
    ui_cut(ui, &below_clock, UP, 84);
    if (shell->opened != SCREEN_LOBBY) /* which has a place for it */
        draw_banner(shell, below_clock);
    ui_end(ui);
    shell_steer(shell, NO_DIRECTION, shell->game.held);
}
