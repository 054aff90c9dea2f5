/* The end of a match. */
#include <math.h>

#include "client/window/gfx/runner.h"
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"
#include "common/base/random.h"

enum { STEPS = 3, REST_SHOWN = 11, CONFETTI = 90, PARTY_SECONDS = 5 };
/* For so long, Enter was meant for the results and not for a rematch. */
static constexpr Micros LATE_CONFIRM = MILLISECONDS(700);

static void draw_confetti(Ui *ui, Rect area, float seconds)
{
    Random random = {};
    for (int i = 0; i < CONFETTI; i++) {
        float across = (float)random_below(&random, 1000) / 1000, delay = (float)random_below(&random, 2000) / 1000;
        float fallen = (seconds - delay) / (2 + (float)random_below(&random, 1000) / 1000);
        float sway = sinf(seconds * 3 + (float)i);
        if (fallen > 0 && fallen < 1)
            canvas_fill(ui->canvas,
                        rect_around(area.x + (int)(across * (float)area.w + sway * (float)ui_px(ui, 14)),
                                    area.y + (int)(fallen * (float)area.h), ui_px(ui, 3 + 6 * fabsf(sway)),
                                    ui_px(ui, 9)),
                        look_colour(i % LOOK_COUNT));
    }
}

static void draw_step(Ui *ui, Rect column, const MemberInfo *member, int place, float hop)
{
    const Theme *theme = ui_theme(ui);
    Colour medal = place_colour(theme, place);
    Rect step = ui_cut(ui, &column, DOWN, 250 - 45 * (float)MIN(place, STEPS));
    canvas_round_rect(ui->canvas, step, ui_px(ui, 14), colour_mix(theme->panel, medal, 0.16f));
    canvas_outline(ui->canvas, step, ui_px(ui, 14), ui_px(ui, 3), medal);
    step = ui_centre(ui, step, 0, 92);
    ui_text(ui, ui_cut(ui, &step, UP, 48), ui_aligned(ui_bold(44, medal), ALIGN_CENTRE), "%d", place);
    text_draw(ui->canvas, ui_cut(ui, &step, UP, 24), words_count(member->points, "point").text,
              ui_aligned(ui_bold(UI_BODY, theme->text), ALIGN_CENTRE));
    text_draw(ui->canvas, step, words_count(member->wins, "win").text,
              ui_aligned(ui_small(theme->text_dim), ALIGN_CENTRE));

    Rect figure = ui_cut(ui, &column, DOWN, place == 1 ? 128 : 104);
    figure.y -= place == 1 ? (int)(hop * (float)ui_px(ui, 14)) : 0;
    runner_draw(ui->canvas, figure, (Pose){.look = member->who.look, .facing = DOWN, .mood = MOOD_HAPPY}, 1);

    TextStyle style = ui_aligned(ui_bold(UI_BODY + 2, theme->text), ALIGN_CENTRE);
    ShownName name = text_name(ui->canvas, member->who.name, member->who.id);
    int height = text_wrapped_height(ui->canvas, column.w, name.text, style);
    ui_cut(ui, &column, DOWN, 16);
    text_draw_wrapped(ui->canvas, (Rect){column.x, column.y + column.h - height, column.w, height}, name.text, style);
}

static void draw_steps(Shell *shell, Rect area, int count, float hop)
{
    Ui *ui = &shell->ui;
    const RoomInfo *room = shell_room(shell);
    area = ui_centre(ui, area, 220 * (float)count, 440);
    for (int i = 0; i < count; i++) {
        int column = count > 1 && i < 2 ? 1 - i : i; /* second, first, third */
        draw_step(ui, ui_column(ui, area, column, count), &room->members[i], match_place(room, i), hop);
    }
}

static void draw_heading(Shell *shell, Rect box, int racers)
{
    const RoomInfo *room = shell_room(shell);
    Error line = {"Match complete"};
    if (racers > 1 && match_place(room, 1) == 1)
        error_set(&line, "The match is a tie");
    else if (racers > 1)
        error_set(&line, "%s wins the match", room->members[0].who.name);
    shell_caption(shell, "Podium: %s", line.text);
    TextStyle style = ui_aligned(ui_bold(44, ui_theme(&shell->ui)->text), ALIGN_CENTRE);
    text_draw_fitted(shell->ui.canvas, box, line.text, style);
}

void podium_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    int racers = shell_racer_count(shell);
    Rect area = ui_page(ui, nullptr, 1140);
    float seconds = (float)(ui->now - shell->game.screen_since) / (float)SECONDS(1);
    bool party = seconds < PARTY_SECONDS && !shell->preferences.reduced_motion;
    if (party) {
        draw_confetti(ui, area, seconds);
        ui_repaint_in(ui, 0);
    }
    draw_heading(shell, ui_take(ui, &area, UP, 72), racers);

    Rect footer = ui_centre(ui, ui_take(ui, &area, DOWN, 84), 320, 0);
    int left = phase_seconds(shell);
    if (ui->now < shell->game.screen_since + LATE_CONFIRM)
        ui->event.actions &= ~ACTION_BIT(ACTION_CONFIRM);
    start_button(shell, ui_cut(ui, &footer, UP, 56), "Rematch", true);
    if (left >= 0)
        ui_text(ui, footer, ui_aligned(ui_small(ui_theme(ui)->text_dim), ALIGN_CENTRE), "Back to the lobby in %d",
                left);

    if (racers > STEPS) {
        ui_scroll_keys(ui, &shell->game.standings_row);
        if (racers - STEPS > REST_SHOWN)
            ui_hint_note(ui, input_steering_label(ui->input).text, "Scroll");
        Rect rest =
            ui_centre(ui, ui_take(ui, &area, RIGHT, 390), 0, 64 + TABLE_PITCH * (float)MIN(racers - STEPS, REST_SHOWN));
        draw_standings(shell, ui_card(ui, rest, nullptr), STEPS);
    }
    draw_steps(shell, area, MIN(racers, STEPS), party ? fabsf(sinf(seconds * (float)M_PI * 2)) : 0);

    Rect whole = canvas_bounds(ui->canvas);
    ui_cut(ui, &whole, DOWN, UI_HINTS_HEIGHT);
    draw_recent_chat(shell, whole);
    room_hints(shell);
}
