#include "client/window/view/hud.h"

#include <math.h>
#include <stdio.h>

#include "client/window/gfx/icons.h"
#include "client/window/gfx/runner.h"
#include "client/window/gfx/text.h"
#include "client/window/view/hud_parts.h"
#include "client/window/view/stage.h"
#include "client/window/view/tokens.h"
#include "common/game/mode.h"

enum { GO_TICKS = 40, HURRY_SECONDS = 5, TIME_LIMIT_WARNING_SECONDS = 20 };

/* A frame's HUD. */
typedef struct {
    Canvas *canvas;
    const Theme *theme;
    const Scene *scene;
    const Course *course;
    Rect area;
    Rect row; /* what is left of the top row */
} Hud;

static int px(const Hud *hud, float units)
{
    return canvas_px(hud->canvas, units);
}

/* Draws at the left of the box, and takes what it used from it. */
static void write_along(const Hud *hud, Rect *box, const char *text, TextStyle style)
{
    int width = text_draw(hud->canvas, *box, text, style) + px(hud, 6);
    box->x += width;
    box->w -= width;
}

static const char *ordinal_suffix(int number)
{
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};
    return suffixes[number % 10 < 4 && number / 10 != 1 ? number % 10 : 0];
}

/* Before anybody has moved, everybody is first, which says nothing. */
static bool placed(const Hud *hud)
{
    return hud->scene->started && hud->scene->game->seats > 1;
}

static void draw_place(const Hud *hud, const Results *standings, int seat)
{
    Rect card = {hud->row.x, hud->row.y, hud_standings_width(hud->canvas, &hud->scene->round->header), hud->row.h};
    const Entrant *entrant = &hud->scene->round->header.entrants[seat];
    hud_card(hud->canvas, card);
    runner_portrait(hud->canvas, rect_around(card.x + px(hud, 27), card.y + card.h / 2, px(hud, 40), px(hud, 40)),
                    entrant->look);
    Rect line = {card.x + px(hud, 54), card.y, card.w - px(hud, 64), card.h};
    if (!placed(hud)) {
        text_draw_fitted(hud->canvas, line, text_name(hud->canvas, entrant->name, entrant->id).text,
                         (TextStyle){20, hud->theme->text, .bold = true});
        return;
    }
    int place = 0;
    for (int i = 0; i < standings->count; i++)
        place = standings->items[i].seat == seat ? standings->items[i].place : place;
    char text[32];
    snprintf(text, sizeof text, "%d%s", place, ordinal_suffix(place));
    write_along(hud, &line, text, (TextStyle){30, medal_colour(hud->theme, place, hud->theme->text), .bold = true});
    snprintf(text, sizeof text, "of %d", standings->count);
    line.y += px(hud, 4);
    write_along(hud, &line, text, (TextStyle){18, hud->theme->text_dim, .bold = true});
}

/* A small card beside the clock, where it hides nothing; or under it, if the standings leave no room. */
static void draw_notice(const Hud *hud, Rect clock, Icon icon, const char *text, Colour colour)
{
    TextStyle style = {18, colour, .bold = true};
    int width = text_width(hud->canvas, text, style), step = px(hud, 16), height = px(hud, 32);
    int card_width = (width + px(hud, 52) + step - 1) / step * step;
    int gap = px(hud, HUD_GAP);
    Rect card = {clock.x - gap - card_width, clock.y + (clock.h - height) / 2, card_width, height};
    if (card.x < hud->row.x + hud_standings_width(hud->canvas, &hud->scene->round->header) + gap)
        card = rect_around(clock.x + clock.w / 2, clock.y + clock.h + gap + height / 2, card_width, height);
    hud_card(hud->canvas, card);
    int left = card.x + (card.w - width - px(hud, 24)) / 2;
    icon_draw(hud->canvas, (Rect){left, card.y, px(hud, 17), card.h}, icon, colour);
    text_draw(hud->canvas, (Rect){left + px(hud, 24), card.y, width, card.h}, text, style);
}

/* The round's end is shown once somebody has set it by finishing, or when it is near. */
static void draw_time_left(const Hud *hud, Rect clock)
{
    const Game *game = hud->scene->game;
    bool finisher = false;
    for (int seat = 0; seat < game->seats; seat++)
        finisher |= game->players[seat].status == PLAYER_FINISHED;
    int seconds = (int)ceil(fmax(game->deadline - hud->scene->tick, 0) / TICKS_PER_SECOND);
    if (game->over || !hud->scene->started || (!finisher && seconds > TIME_LIMIT_WARNING_SECONDS))
        return;
    char text[32];
    snprintf(text, sizeof text, "%d s left", seconds);
    draw_notice(hud, clock, finisher ? ICON_FLAG : ICON_CLOCK, text,
                seconds <= HURRY_SECONDS ? hud->theme->danger : hud->theme->warning);
}

/* It stops at the player's own time. */
static void draw_clock(const Hud *hud, const Player *player)
{
    const Scene *scene = hud->scene;
    bool finished = player && player->status == PLAYER_FINISHED;
    double ticks = finished ? player->end_tick : scene->game->over ? scene->game->tick : scene->tick;
    char text[TIME_TEXT_SIZE];
    hud_format_time(text, scene->started ? ticks : 0);
    TextStyle style = {30, finished ? hud->theme->good : hud->theme->text, ALIGN_CENTRE, .bold = true, .tabular = true};
    int width = MAX(text_width(hud->canvas, text, style) + px(hud, 36), px(hud, 128));
    Rect card = {hud->area.x + (hud->area.w - width) / 2, hud->row.y, width, hud->row.h};
    hud_card(hud->canvas, card);
    text_draw(hud->canvas, card, text, style);
    if (scene->paused && scene->countdown <= 0)
        draw_notice(hud, card, ICON_PAUSE, "Paused", hud->theme->text);
    else
        draw_time_left(hud, card);
}

/* Takes a card from the right of the top row. */
static Rect card_from_right(Hud *hud, int width)
{
    Rect card = {hud->row.x + hud->row.w - width, hud->row.y, width, hud->row.h};
    hud->row.w -= width + px(hud, HUD_GAP);
    hud_card(hud->canvas, card);
    return card;
}

static void draw_round_number(Hud *hud)
{
    const RoundHeader *header = &hud->scene->round->header;
    char text[48];
    snprintf(text, sizeof text, header->of > 1 ? "Round %d of %d" : "Round %d", header->number, header->of);
    TextStyle style = {header->level[0] ? 16 : 20, hud->theme->text, ALIGN_CENTRE, .bold = true};
    Rect line = card_from_right(hud, MAX(text_width(hud->canvas, text, style) + px(hud, 32), px(hud, 132)));
    line = rect_inset(line, px(hud, 6));
    if (header->level[0]) {
        line.h /= 2;
        text_draw(hud->canvas, (Rect){line.x, line.y + line.h, line.w, line.h}, header->level,
                  (TextStyle){13, hud->theme->text_dim, ALIGN_CENTRE, .bold = true});
    }
    text_draw(hud->canvas, line, text, style);
}

/* Returns the room to the right of the token. */
static Rect token_card(Hud *hud, Token token, int room)
{
    Rect card = card_from_right(hud, px(hud, 44 + 14) + room);
    token_draw(hud->canvas, token, (SDL_Point){card.x + px(hud, 24), card.y + card.h / 2}, px(hud, 30), 1);
    return (Rect){card.x + px(hud, 44), card.y, room, card.h};
}

static void draw_score(Hud *hud, const Player *player)
{
    bool beans = hud->course->mode->plays_for_score;
    if (!beans && hud->course->item_count == 0)
        return;
    char text[16];
    snprintf(text, sizeof text, "%u", (unsigned)player->score);
    TextStyle style = {24, hud->theme->text, .bold = true, .tabular = true};
    Rect room = token_card(hud, beans ? TOKEN_BEAN : TOKEN_COIN, text_width(hud->canvas, text, style));
    text_draw(hud->canvas, room, text, style);
}

static void draw_meter(Hud *hud, Token token, int ticks_left, int full_ms)
{
    if (ticks_left <= 0)
        return;
    Rect room = token_card(hud, token, px(hud, 30));
    Rect bar = rect_around(room.x + room.w / 2, room.y + room.h / 2, room.w, px(hud, 8));
    canvas_round_rect(hud->canvas, bar, bar.h, hud->theme->raised);
    bar.w = bar.h + (bar.w - bar.h) * ticks_left / MAX((int)ms_to_ticks(full_ms), ticks_left);
    canvas_round_rect(hud->canvas, bar, bar.h, token_colour(token));
}

/* Well above the middle, where the own runner waits. Snakes may start anywhere, so theirs takes the clock's place. */
static void draw_countdown(const Hud *hud, bool reduced_motion)
{
    const Scene *scene = hud->scene;
    bool go = scene->started && scene->countdown <= 0;
    if (go && (scene->tick >= GO_TICKS || scene->paused || scene->own_seat == NO_SEAT))
        return;
    char text[16] = "GO!";
    if (scene->waiting)
        TEXT_COPY(text, "Ready");
    else if (!go)
        snprintf(text, sizeof text, "%d", (int)ceil(fmax(scene->countdown, 0.001)));

    float age = go ? (float)scene->tick / TICKS_PER_SECOND : (float)(ceil(scene->countdown) - scene->countdown);
    float opacity = go ? 1 - ease((float)scene->tick / GO_TICKS * 2.5f - 1.5f) : 1;
    int pop = reduced_motion || scene->waiting ? 0 : px(hud, 12 * (1 - ease(age * 5)));
    bool compact = hud->course->mode->players_collide;
    int height = compact ? hud->row.h + px(hud, 8) + pop : px(hud, 96) + 2 * pop;
    int width = compact ? px(hud, 140) + pop : go || scene->waiting ? px(hud, 210) + 2 * pop : height;
    Rect badge = rect_around(hud->area.x + hud->area.w / 2,
                             hud->row.y + (compact ? hud->row.h / 2 : hud->row.h + px(hud, 70)), width, height);
    canvas_round_rect(hud->canvas, badge, height, colour_fade(go ? hud->theme->accent : hud->theme->panel, opacity));
    if (!go)
        canvas_outline(hud->canvas, badge, height, px(hud, 5), hud->theme->accent);
    Colour ink = colour_fade(go ? hud->theme->on_accent : hud->theme->text, opacity);
    text_draw(hud->canvas, badge, text,
              (TextStyle){compact          ? 36
                          : scene->waiting ? 44
                                           : 64,
                          ink, ALIGN_CENTRE, .bold = true});
}

static bool shows_standings(const Scene *scene, const HudOptions *options)
{
    return options->standings && scene->game && scene->game->seats > 1;
}

void hud_draw(Canvas *canvas, const Scene *scene, Rect area, const HudOptions *options)
{
    if (!scene->round || !scene->game)
        return;
    Hud hud = {
        canvas, canvas->theme, scene, scene->round->course, area, rect_inset(area, canvas_px(canvas, HUD_MARGIN))};
    hud.row.h = px(&hud, HUD_ROW);
    int seat = options->seat >= 0 && options->seat < scene->game->seats ? options->seat : NO_SEAT;
    const Player *player = seat == NO_SEAT ? nullptr : &scene->figures[seat].player;
    Results standings;
    game_results(scene->game, hud.course, &standings);

    if (player)
        draw_place(&hud, &standings, seat);
    if (shows_standings(scene, options))
        hud_draw_standings(canvas, scene, &standings, seat, hud.row.x,
                           hud.row.y + (player ? hud.row.h + px(&hud, HUD_GAP) : 0));
    draw_clock(&hud, player);
    if (!round_is_warm_up(scene->round))
        draw_round_number(&hud);
    if (player) {
        draw_score(&hud, player);
        if (player->boost_ticks > 0)
            draw_meter(&hud, TOKEN_BOOST, player->boost_ticks, hud.course->rules.boost_ms);
        else
            draw_meter(&hud, TOKEN_GLIMPSE, player->glimpse_ticks, hud.course->rules.glimpse_ms);
    }
    draw_countdown(&hud, options->reduced_motion);
}

Margins hud_margins(Canvas *canvas, const Scene *scene, const HudOptions *options)
{
    Margins margins = {.top = canvas_px(canvas, HUD_MARGIN + HUD_ROW + 4)};
    if (shows_standings(scene, options))
        margins.left = hud_standings_width(canvas, &scene->round->header) + canvas_px(canvas, HUD_MARGIN + HUD_GAP);
    return margins;
}
