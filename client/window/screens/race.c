/* A round under way, for its racers and for those who watch. */
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

/* A finisher keeps their own view for a moment, and their last key presses do not move the camera. */
static bool is_racing(const Scene *scene)
{
    if (scene->own_seat == NO_SEAT)
        return false;
    const Player *own = &scene->figures[scene->own_seat].player;
    return own->status == PLAYER_ACTIVE || scene->game->over || scene->tick < own->end_tick + CELEBRATION_TICKS;
}

static void solo_keys(Shell *shell)
{
    Ui *ui = &shell->ui;
    bool snake = shell->scene.round->course->rules.mode == MODE_SNAKE;
    bool left_window =
        ui->event.sdl.type == SDL_WINDOWEVENT && ui->event.sdl.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (snake && left_window && !ui->inert)
        shell_open(shell, DIALOG_MENU);
    const Best *best = &shell->solo_record.best;
    if (shell->solo_record.exists) {
        Rect corner = ui_cut(ui, &ui->hints, RIGHT, 220);
        ui_cut(ui, &corner, RIGHT, 2 * UI_GAP);
        ui_text(ui, corner, ui_aligned(ui_bold(UI_SMALL, ui_theme(ui)->gold), ALIGN_RIGHT), "%s %s",
                best->is_score ? "High score:" : "Best time:", words_best(best).text);
    }
    if (ui_hint(ui, ACTION_RESTART, "Restart"))
        shell_request(shell, MSG_RESTART);
    if (!is_racing(&shell->scene))
        return;
    if (!snake && ui_hint(ui, ACTION_BEST_ROUTE, shell->game.best_route ? "Hide route" : "Show route")) {
        shell->game.best_route = !shell->game.best_route;
        network_mark_assisted(shell->network);
    }
    if (ui_hint(ui, ACTION_AUTOPILOT, shell->status.autopilot ? "Take over" : "Autopilot"))
        network_autopilot(shell->network, !shell->status.autopilot);
}

static void racer_keys(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    ui_hint_note(ui, input_steering_label(ui->input).text, "Steer");
    bool whole = shell->camera.mode == CAMERA_WHOLE;
    if (ui_hint(ui, ACTION_CAMERA, whole ? "Close up" : "Whole maze"))
        shell->camera.mode = whole ? CAMERA_PLAYER : CAMERA_WHOLE;
    steer_by_mouse(shell, area);
}

static void set_caption(Shell *shell, bool racing)
{
    const Scene *scene = &shell->scene;
    const char *state = scene->paused ? "Paused" : !scene->started ? "Countdown" : racing ? "Race" : "Watching";
    shell_caption(shell, "%s (round %d of %d)", state, scene->round->header.number, scene->round->header.of);
}

static void draw_round(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    const Scene *scene = &shell->scene;
    bool racing = is_racing(scene);
    set_caption(shell, racing);
    FogMode watchers_fog = scene->round->course->rules.spectate == SPECTATE_ALL ? FOG_NONE : FOG_EXPLORED;
    draw_world_and_hud(shell, scene, area,
                       (ViewOptions){
                           .fog = racing ? FOG_OWN : watchers_fog,
                           .best_route = shell->game.best_route,
                           .ghost = shell->ghost.scene.round ? &shell->ghost.scene : nullptr,
                           .ghost_seat = shell->ghost.seat,
                       });
    if (!scene->paused || scene->countdown > 0)
        ui_repaint_in(ui, 0);

    if (racing)
        racer_keys(shell, area);
    else
        camera_control(&shell->camera, ui, shell->view, scene, area);
    if (shell->status.solo)
        solo_keys(shell);
    else if (shell_owns_room(shell) && ui_hint(ui, ACTION_PAUSE, scene->paused ? "Resume" : "Pause"))
        network_request(shell->network, &(Message){.type = MSG_PAUSE, .on = !scene->paused});

    if (scene->own_seat == NO_SEAT && shell_is_racer(shell)) {
        Rect bottom = area;
        ui_banner(ui, ui_cut(ui, &bottom, DOWN, 56), ICON_EYE, ui_theme(ui)->accent, "You race in the next round");
    }
}

static void network_graph(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell->game.shows_network ^= !shell->status.solo && ui_hint(ui, ACTION_NETWORK_GRAPH, "Network");
    if (shell->game.shows_network && ui->painting) {
        hud_draw_network(ui->canvas, &shell->game.network_graph, &shell->status.client.health,
                         canvas_bounds(ui->canvas), ui->now);
        ui_repaint_in(ui, shell->game.network_graph.next_sample - ui->now);
    }
}

void race_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    const Round *round = shell->scene.round;
    if (round && !round_is_warm_up(round)) {
        Rect area = canvas_bounds(ui->canvas);
        ui_hint_bar(ui, &area);
        draw_round(shell, area);
        draw_recent_chat(shell, area);
    } else {
        shell_caption(shell, "Waiting for the round");
        text_draw(ui->canvas, ui_page(ui, nullptr, 0), "Waiting for the round…", ui_aligned(ui_dim(ui), ALIGN_CENTRE));
    }
    room_hints(shell);
    network_graph(shell);
}
