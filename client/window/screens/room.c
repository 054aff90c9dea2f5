/* What the screens of a room have in common: the world, the main button and the keys. */
#include <math.h>
#include <stdlib.h>

#include "client/window/screens/parts.h"

enum { SWIPE_UNITS = 20 };

void draw_world(Shell *shell, const Scene *scene, Rect area, ViewOptions options)
{
    Ui *ui = &shell->ui;
    options.reduced_motion = shell->preferences.reduced_motion;
    if (ui->painting && view_draw(shell->view, scene, area, &options, ui->now))
        ui_repaint_in(ui, 0);
}

void draw_world_and_hud(Shell *shell, const Scene *scene, Rect area, ViewOptions options)
{
    Canvas *canvas = shell->ui.canvas;
    HudOptions hud = {
        .seat = view_featured_seat(shell->view),
        .standings = scene->round->header.seats > 1,
        .reduced_motion = shell->preferences.reduced_motion,
    };
    options.camera = shell->camera.mode;
    options.seat = shell->camera.seat;
    options.minimap = true;
    options.margins = hud_margins(canvas, scene, &hud);
    draw_world(shell, scene, area, options);
    hud.seat = view_featured_seat(shell->view);
    if (shell->ui.painting)
        hud_draw(canvas, scene, area, &hud);
}

void steer_by_mouse(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    UiId id = ui_id("swipe", 0);
    if (ui_clicked(ui, area)) {
        ui->dragged = id;
        shell->swipe = ui->mouse;
        shell->game.panel = PANEL_MAZE;
    }
    if (ui_event(ui, SDL_MOUSEBUTTONUP))
        shell_steer(shell, NO_DIRECTION, NO_DIRECTION);

    int dx = ui->mouse.x - shell->swipe.x, dy = ui->mouse.y - shell->swipe.y;
    if (ui->dragged != id || MAX(abs(dx), abs(dy)) < ui_px(ui, SWIPE_UNITS))
        return;
    Direction way = abs(dx) > abs(dy) ? (dx > 0 ? RIGHT : LEFT) : (dy > 0 ? DOWN : UP);
    shell->swipe = ui->mouse;
    if (way != shell->game.held)
        shell_steer(shell, way, way);
}

void room_hints(Shell *shell)
{
    Ui *ui = &shell->ui;
    chat_hint(shell);
    if (ui_hint(ui, ACTION_BACK, "Menu") || ui_action(ui, ACTION_PAUSE))
        shell_open(shell, DIALOG_MENU);
}

void start_button(Shell *shell, Rect box, const char *start, bool has_key)
{
    Ui *ui = &shell->ui;
    Action key = has_key ? ACTION_CONFIRM : ACTION_COUNT;
    if (shell_owns_room(shell)) {
        if (ui_main_button(ui, box, start, key))
            shell_request(shell, MSG_START);
    } else if (!shell_is_racer(shell)) {
        if (ui_main_button(ui, box, "Join the race", key))
            shell_switch_role(shell);
    } else {
        bool ready = status_self(&shell->status.client)->ready;
        if (ui_main_button(ui, box, ready ? "Cancel ready" : "I'm ready", key))
            network_request(shell->network, &(Message){.type = MSG_READY, .on = !ready});
    }
}

int phase_seconds(Shell *shell)
{
    float left = shell->status.client.phase_seconds_left;
    if (left < 0)
        return -1;
    if (left > 0)
        ui_repaint_in(&shell->ui, (Micros)((left - ceilf(left) + 1) * (float)SECONDS(1)));
    return (int)ceilf(left);
}
