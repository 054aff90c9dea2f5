/* The menu in a room, and a host's choice on leaving. */
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

enum { MENU_WIDTH = 340 };

typedef enum {
    MENU_RESUME,
    MENU_PAUSE,
    MENU_RESTART,
    MENU_CHAT,
    MENU_ROLE,
    MENU_STOP,
    MENU_SETTINGS,
    MENU_LEAVE,
    MENU_ITEMS
} MenuItem;

static void choose_item(Shell *shell, MenuItem item)
{
    shell->dialog = DIALOG_NONE;
    if (item == MENU_PAUSE)
        network_request(shell->network, &(Message){.type = MSG_PAUSE, .on = !shell->scene.paused});
    if (item == MENU_RESTART || item == MENU_STOP) {
        shell->game.menu_paused = false;
        shell_request(shell, item == MENU_RESTART ? MSG_RESTART : MSG_STOP);
    }
    if (item == MENU_CHAT)
        ask_chat(shell);
    if (item == MENU_ROLE)
        shell_switch_role(shell);
    if (item == MENU_SETTINGS)
        shell_show(shell, SCREEN_SETTINGS);
    if (item == MENU_LEAVE)
        shell_ask_to_leave(shell);
}

void menu_dialog(Shell *shell)
{
    Ui *ui = &shell->ui;
    bool solo = shell->status.solo, owner = shell_owns_room(shell), racing = shell->screen == SCREEN_RACE;
    const char *labels[MENU_ITEMS] = {
        [MENU_RESUME] = "Carry on", [MENU_SETTINGS] = "Settings", [MENU_LEAVE] = "Leave game"};
    if (owner && racing && !solo)
        labels[MENU_PAUSE] = shell->scene.paused ? "Resume for everybody" : "Pause for everybody";
    if (owner && racing)
        labels[MENU_RESTART] = "Restart round";
    if (!solo && input_uses_gamepad(ui->input))
        labels[MENU_CHAT] = "Chat";
    if (!solo)
        labels[MENU_ROLE] = shell_is_racer(shell) ? "Watch instead" : "Join the racers";
    if (owner && shell->screen != SCREEN_LOBBY)
        labels[MENU_STOP] = "Back to the lobby";

    int count = 0;
    for (MenuItem item = 0; item < MENU_ITEMS; item++)
        count += labels[item] != nullptr;
    const char *heading = solo && racing ? "Paused" : "Menu";
    shell_caption(shell, "%s", heading);
    Rect area = ui_dialog(ui, heading, MENU_WIDTH, (float)(count * (UI_BUTTON + UI_GAP) - UI_GAP));
    for (MenuItem item = 0; item < MENU_ITEMS; item++) {
        if (labels[item] && ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), labels[item]))
            choose_item(shell, item);
    }
    if (ui_menu_hints(ui, "Choose", "Carry on") || ui_action(ui, ACTION_PAUSE))
        choose_item(shell, MENU_RESUME);
    if (solo && racing && ui_hint(ui, ACTION_RESTART, "Restart"))
        choose_item(shell, MENU_RESTART);
}

void leave_dialog(Shell *shell)
{
    Ui *ui = &shell->ui;
    bool closing = shell->dialog == DIALOG_CLOSE;
    shell_caption(shell, "Keep hosting?");
    Rect area = ui_dialog(ui, "Your guests are still playing", 460, 60 + 3 * (UI_BUTTON + UI_GAP));
    text_draw_wrapped(ui->canvas, ui_take(ui, &area, UP, 60),
                      closing ? "The game runs on this computer. It can go on with no window until they have all left."
                              : "The game runs on this computer. It can go on without you.",
                      ui_dim(ui));
    bool keep = ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Keep it running");
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "End it for everybody") || keep) {
        shell_leave(shell, keep);
        if (closing)
            shell->life = keep ? LIFE_SERVING : LIFE_OVER;
    }
    bool stay = ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Stay");
    if (ui_menu_hints(ui, "Choose", "Stay") || stay)
        shell->dialog = DIALOG_NONE;
}
