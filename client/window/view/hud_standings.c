#include <stdio.h>

#include "client/window/gfx/icons.h"
#include "client/window/gfx/runner.h"
#include "client/window/gfx/text.h"
#include "client/window/view/hud_parts.h"
#include "common/game/mode.h"

enum { ROWS_WHILE_RACING = 8, ROWS_WHILE_WATCHING = 12, ROW_UNITS = 27, PADDING_UNITS = 5 };
/* The widest holds any name on two lines. */
enum { NARROWEST_UNITS = 212, WIDEST_UNITS = 264, ALL_BUT_THE_NAME_UNITS = 116 };

int hud_standings_width(Canvas *canvas, const RoundHeader *header)
{
    int longest = 0;
    for (const Entrant *entrant = header->entrants; entrant < header->entrants + header->seats; entrant++)
        longest = MAX(longest, text_width(canvas, entrant->name, (TextStyle){TEXT_SMALLEST, .bold = true}));
    return CLAMP(longest + canvas_px(canvas, ALL_BUT_THE_NAME_UNITS), canvas_px(canvas, NARROWEST_UNITS),
                 canvas_px(canvas, WIDEST_UNITS));
}

static bool racing(const Scene *scene)
{
    return scene->own_seat != NO_SEAT && scene->game->players[scene->own_seat].status == PLAYER_ACTIVE;
}

/* A score, a time or the distance left. To a racer in fog, that last would give the way away at every junction. */
static void describe(const Scene *scene, const Result *result, char text[TIME_TEXT_SIZE])
{
    const Course *course = scene->round->course;
    const Player *player = &scene->game->players[result->seat];
    text[0] = '\0';
    if (course->mode->plays_for_score)
        snprintf(text, TIME_TEXT_SIZE, "%d", result->score);
    else if (result->ticks != NO_TIME)
        hud_format_time(text, result->ticks);
    else if (player->status == PLAYER_ACTIVE && scene->started && !(racing(scene) && scene->seen))
        snprintf(text, TIME_TEXT_SIZE, "%u", (unsigned)course->distances[player_last_cell(player, course)]);
}

static void draw_name(Canvas *canvas, Rect line, const Entrant *entrant, Colour colour)
{
    text_draw_fitted(canvas, line, text_name(canvas, entrant->name, entrant->id).text,
                     (TextStyle){15, colour, .bold = true});
    if (entrant->bot) {
        int side = canvas_px(canvas, 13);
        bot_badge_draw(canvas, (Rect){line.x - side - canvas_px(canvas, 1), line.y + line.h / 2, side, side});
    }
}

static void draw_row(Canvas *canvas, const Scene *scene, const Result *result, Rect row, bool featured)
{
    const Theme *theme = canvas->theme;
    const Entrant *entrant = &scene->round->header.entrants[result->seat];
    PlayerStatus status = scene->game->players[result->seat].status;
    bool out = status == PLAYER_CRASHED || status == PLAYER_RETIRED;
    if (featured)
        canvas_round_rect(canvas, row, canvas_px(canvas, 8), theme->raised);

    char text[TIME_TEXT_SIZE];
    snprintf(text, sizeof text, "%d", result->place);
    if (scene->started)
        text_draw(canvas, (Rect){row.x, row.y, canvas_px(canvas, 26), row.h}, text,
                  (TextStyle){14, medal_colour(theme, result->place, theme->text), ALIGN_CENTRE, .bold = true});
    runner_draw(canvas, (Rect){row.x + canvas_px(canvas, 25), row.y, canvas_px(canvas, 24), row.h},
                (Pose){entrant->look, DOWN, .mood = out ? MOOD_DAZED : MOOD_CALM}, out ? 0.6f : 1);

    Rect line = {row.x + canvas_px(canvas, 53), row.y, row.w - canvas_px(canvas, 53 + 7), row.h};
    describe(scene, result, text);
    line.w -= text_draw(canvas, line, text,
                        (TextStyle){14, status == PLAYER_FINISHED ? theme->good : theme->text_dim, ALIGN_RIGHT,
                                    .bold = true, .tabular = true});
    line.w -= canvas_px(canvas, 4);
    draw_name(canvas, line, entrant, out ? theme->text_dim : theme->text);
}

void hud_draw_standings(Canvas *canvas, const Scene *scene, const Results *standings, int seat, int x, int y)
{
    int most = racing(scene) ? ROWS_WHILE_RACING : ROWS_WHILE_WATCHING;
    int rows = MIN(standings->count, most), padding = canvas_px(canvas, PADDING_UNITS);
    Rect row = {x + padding, y + padding, hud_standings_width(canvas, &scene->round->header) - 2 * padding,
                canvas_px(canvas, ROW_UNITS)};
    hud_card(canvas, (Rect){x, y, row.w + 2 * padding, rows * row.h + 2 * padding});

    int last = rows - 1;
    for (int i = rows; i < standings->count; i++)
        last = standings->items[i].seat == seat ? i : last;
    for (int i = 0; i < rows; i++, row.y += row.h) {
        const Result *result = &standings->items[i == rows - 1 ? last : i];
        draw_row(canvas, scene, result, row, result->seat == seat);
    }
}
