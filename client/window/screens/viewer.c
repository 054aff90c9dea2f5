/* Watching a replay: the spectator's view, with a timeline. */
#include <math.h>

#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"
#include "common/game/mode.h"

enum { SLOWEST = -2, FASTEST = 3, SEEK_TICKS = 5 * TICKS_PER_SECOND };
static constexpr Micros LONGEST_FRAME = MILLISECONDS(250);

static void seek(Shell *shell, double tick)
{
    shell->viewer.tick = CLAMP(tick, 0, shell->viewer.replay.round->ticks);
}

static bool at_end(const Shell *shell)
{
    return shell->viewer.tick >= shell->viewer.replay.round->ticks;
}

static bool playing(const Shell *shell)
{
    return !shell->viewer.paused && !at_end(shell);
}

static void advance(Shell *shell)
{
    Ui *ui = &shell->ui;
    Micros passed = CLAMP(ui->now - shell->viewer.shown_at, 0, LONGEST_FRAME);
    if (playing(shell) && !ui->dragged)
        seek(shell, shell->viewer.tick + ldexp((double)passed * TICKS_PER_SECOND / SECONDS(1), shell->viewer.speed));
    shell->viewer.shown_at = playing(shell) ? ui->now : NEVER;
    scene_show(&shell->viewer.scene, shell->viewer.replay.round, shell->viewer.tick);
    if (playing(shell))
        ui_repaint_in(ui, 0);
}

static void play_or_pause(Shell *shell)
{
    shell->viewer.paused = playing(shell);
    if (at_end(shell))
        seek(shell, 0);
}

static void draw_timeline(Shell *shell, Rect bar)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    canvas_fill(ui->canvas, bar, theme->panel);
    bar = rect_inset(bar, ui_px(ui, 6));
    ui_cut(ui, &bar, LEFT, 14);
    ui_cut(ui, &bar, RIGHT, 14);
    Rect button = ui_take(ui, &bar, LEFT, 32);
    icon_draw(ui->canvas, rect_inset(button, ui_px(ui, 4)), playing(shell) ? ICON_PAUSE : ICON_PLAY, theme->accent);
    if (ui_clicked(ui, button))
        play_or_pause(shell);

    uint32_t length = shell->viewer.replay.round->ticks;
    TextStyle digits = {.size = UI_BODY, .colour = theme->text, .align = ALIGN_RIGHT, .tabular = true};
    ui_text(ui, ui_cut(ui, &bar, RIGHT, 70), ui_aligned(ui_bold(UI_BODY, theme->accent), ALIGN_RIGHT), "%g×",
            ldexp(1, shell->viewer.speed));
    ui_text(ui, ui_take(ui, &bar, RIGHT, 170), digits, "%s / %s", words_time(shell->viewer.tick).text,
            words_time(length).text);
    double fraction = length ? shell->viewer.tick / length : 1;
    if (ui_track(ui, bar, ui_id("timeline", 0), &fraction))
        seek(shell, fraction * length);
}

static void playback_keys(Shell *shell)
{
    Ui *ui = &shell->ui;
    const char *label = playing(shell) ? "Pause" : "Play";
    if (ui_hint(ui, ACTION_CONFIRM, at_end(shell) ? "Again" : label) || ui_action(ui, ACTION_PAUSE))
        play_or_pause(shell);
    seek(shell, shell->viewer.tick + SEEK_TICKS * ui_hint_pair(ui, ACTION_SEEK_BACK, ACTION_SEEK_FORWARD, "Seek"));
    int step = ui_hint_pair(ui, ACTION_STEP_BACK, ACTION_STEP_FORWARD, "Step");
    if (step) {
        shell->viewer.paused = true;
        seek(shell, round(shell->viewer.tick) + step);
    }
    int speed = shell->viewer.speed + ui_hint_pair(ui, ACTION_SLOWER, ACTION_FASTER, "Speed");
    shell->viewer.speed = CLAMP(speed, SLOWEST, FASTEST);
    if (ui_hint(ui, ACTION_BACK, "Back"))
        shell_show(shell, shell->viewer.from);
}

static void offer_ghost(Shell *shell)
{
    const Replay *replay = &shell->viewer.replay;
    if (replay->round->course->mode->players_collide)
        return;
    bool following = shell->camera.mode == CAMERA_FOLLOW;
    if (ui_hint(&shell->ui, ACTION_GHOST, following ? "Race this runner's ghost" : "Race the winner's ghost"))
        shell_race_ghost(shell, replay->round, following ? shell->camera.seat : replay->results.items[0].seat);
}

void viewer_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    const Replay *replay = &shell->viewer.replay;
    const Scene *scene = &shell->viewer.scene;
    advance(shell);
    bool cut = replay->state == REPLAY_CUT;
    shell_caption(shell, "Replay%s (%s)", cut ? ", cut short" : "",
                  at_end(shell)    ? "ended"
                  : playing(shell) ? "playing"
                                   : "paused");

    Rect area = canvas_bounds(ui->canvas);
    ui_hint_bar(ui, &area);
    Rect second_row = ui->hints;
    ui_hint_bar(ui, &area);
    playback_keys(shell);
    int saved = shelf_find(shell->replays.shelf, replay->round->header.id);
    if (saved >= 0)
        keep_hint(shell, saved);
    ui->hints = second_row;
    draw_timeline(shell, ui_cut(ui, &area, DOWN, 44));

    if (at_end(shell) && !cut) {
        int *first_row = &shell->places[SCREEN_VIEWER].first_row;
        ui_scroll_keys(ui, first_row);
        draw_round_table(ui, draw_reveal(shell, scene, &replay->results, area), scene, &replay->results, nullptr,
                         first_row);
    } else {
        draw_world_and_hud(shell, scene, area, (ViewOptions){.fog = FOG_NONE});
        camera_control(&shell->camera, ui, shell->view, scene, area);
    }
    if (cut && (at_end(shell) || shell->viewer.tick < SEEK_TICKS))
        ui_banner(ui, ui_cut(ui, &area, DOWN, 56), ICON_WARNING, ui_theme(ui)->warning,
                  "This replay is cut short: it stops before the round ended");
    offer_ghost(shell);
}
