#include "client/window/view/reveal.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/window/gfx/runner.h"
#include "client/window/gfx/text.h"
#include "client/window/view/hud_parts.h"
#include "client/window/view/pen.h"
#include "client/window/view/tokens.h"

enum { MOST_MOVES_A_FRAME = 8192, MOST_LANES = 8 };

/* In seconds: the camera pulls back, the shortest route is drawn, and the race runs. */
static constexpr float best_begins = 0.6f;
static constexpr float race_begins = 1.3f;
static constexpr float shortest_race = 1.2f;
static constexpr float longest_race = 6;

void reveal_clear(Reveal *reveal, Canvas *canvas)
{
    sheet_release(canvas, &reveal->layer);
    *reveal = (Reveal){};
}

static Direction way_between(const Maze *maze, Cell from, Cell to)
{
    FOR_EACH_DIRECTION (way)
        if (maze_is_open(maze, from, way) && maze_neighbour(maze, from, way) == to)
            return way;
    return NO_DIRECTION;
}

/* How many of the prints had been made by a tick: at least one. */
static size_t prints_by(const Trail *trail, double tick)
{
    size_t low = 1, high = trail->count;
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (trail->prints[middle - 1].tick <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static void place_runner(Reveal *reveal, const Stage *stage, int seat, double tick)
{
    const Trail *trail = &stage->scene->trails[seat];
    Figure *figure = &reveal->figures[seat];
    *figure = stage->scene->figures[seat];
    if (trail->count == 0)
        return;
    size_t count = reveal->prints[seat] = prints_by(trail, tick);
    const Footprint *last = &trail->prints[count - 1];
    Point at = cell_point(stage->maze, last->cell);
    figure->moving = count < trail->count && tick > 0;
    figure->player.boost_ticks = 0;
    figure->facing = DOWN;
    if (count < trail->count)
        figure->player.status = PLAYER_ACTIVE;
    if (figure->moving) {
        Direction way = way_between(stage->maze, last->cell, last[1].cell);
        float along = (float)(tick - last->tick) / (float)MAX(last[1].tick - last->tick, 1);
        at.x = CLAMP(at.x + (float)direction_dx(way) * along, -0.5f, (float)stage->maze->width - 0.5f);
        at.y = CLAMP(at.y + (float)direction_dy(way) * along, -0.5f, (float)stage->maze->height - 0.5f);
        figure->facing = way == LEFT || way == RIGHT ? way : DOWN;
        figure->walked = (float)(stage->now - reveal->start) / MILLISECONDS(160);
    }
    figure->x = at.x;
    figure->y = at.y;
}

void reveal_advance(Reveal *reveal, Stage *stage)
{
    if (!reveal->begun)
        reveal->start = stage->now;
    reveal->begun = true;
    float seconds = stage->options->reduced_motion ? INFINITY : (float)(stage->now - reveal->start) / SECONDS(1);
    float duration =
        CLAMP((float)stage->course->rules.results_ms / 1000 * 0.65f - race_begins, shortest_race, longest_race);
    reveal->finished = seconds >= race_begins + duration;
    stage->moving |= !reveal->finished;
    reveal->dimming = ease(seconds / best_begins) * 0.9f;
    reveal->best_moves =
        (uint32_t)(ease((seconds - best_begins) / (race_begins - best_begins)) * (float)stage->course->shortest);
    if (seconds < best_begins)
        return;

    uint32_t last_tick = 0;
    for (const Trail *trail = stage->scene->trails; trail < stage->scene->trails + stage->seats; trail++)
        last_tick = MAX(last_tick, trail->count ? trail->prints[trail->count - 1].tick : 0);
    double tick = CLAMP((seconds - race_begins) / duration, 0, 1) * (double)last_tick;
    for (int seat = 0; seat < stage->seats; seat++)
        place_runner(reveal, stage, seat, tick);
    stage->figures = reveal->figures;
}

/* Lanes lie side by side within a corridor. Runners share lanes where they must, but not with the featured one. */
static Pen pen_for(const Stage *stage, int seat)
{
    bool crowd = stage->seats > MOST_LANES;
    int room = (int)(stage->place.cell * 0.7f), thinnest = MAX(canvas_px(stage->canvas, 2), 2);
    int lanes = CLAMP(room / 2, 1, MIN(stage->seats, MOST_LANES)), lane = seat % lanes;
    if (stage->featured != NO_SEAT && lanes > 1)
        lane = seat == stage->featured ? 0 : 1 + (seat - (seat > stage->featured)) % (lanes - 1);
    int thickness = CLAMP((room + lanes / 2) / lanes, thinnest, stage_size(stage, 0.22f, 3));
    int spread = CLAMP(room - thickness, 0, (lanes - 1) * (thickness + 1));
    int shift = lanes > 1 ? spread * lane / (lanes - 1) - spread / 2 : 0;

    Colour colour = look_ink(stage->theme, stage_look(stage, seat));
    if (seat == stage->featured)
        thickness = MAX(thickness, stage_size(stage, crowd ? 0.18f : 0.14f, 4));
    else if (crowd && stage->featured != NO_SEAT)
        colour = colour_mix(colour, stage->theme->remembered.tile, 0.35f);
    return (Pen){stage, colour, thickness, .shift = {shift, shift}};
}

/* Returns how many moves it drew. */
static size_t extend_route(Reveal *reveal, const Stage *stage, int seat, size_t most_moves)
{
    const Footprint *prints = stage->scene->trails[seat].prints;
    size_t from = MAX(reveal->drawn[seat], 1), to = MIN(reveal->prints[seat], from + most_moves);
    if (from >= to)
        return 0;
    Pen pen = pen_for(stage, seat);
    pen_down(&pen, cell_point(stage->maze, prints[from - 1].cell));
    for (size_t i = from; i < to; i++) {
        Direction way = way_between(stage->maze, prints[i - 1].cell, prints[i].cell);
        if (way != NO_DIRECTION) {
            pen_go(&pen, way, 1);
        } else {
            pen_up(&pen);
            pen_down(&pen, cell_point(stage->maze, prints[i].cell));
        }
    }
    pen_up(&pen);
    reveal->drawn[seat] = to;
    return to - from;
}

static Colour road_surface(const Theme *theme)
{
    return colour_mix(theme->remembered.tile, token_colour(TOKEN_EXIT), theme->light ? 0.4f : 0.2f);
}

static void draw_best(const Stage *stage, uint32_t moves, int thickness, Colour colour)
{
    Pen pen = {stage, colour, .thickness = thickness};
    pen_down(&pen, cell_point(stage->maze, stage->maze->start));
    pen_go_best(&pen, stage->maze->start, moves);
    pen_up(&pen);
}

/* A road with golden edges. New edges would cut into the road already there, so all of it is laid again. */
static void extend_best(Reveal *reveal, const Stage *stage)
{
    if (reveal->best_drawn >= reveal->best_moves)
        return;
    int width = stage_size(stage, 0.8f, 8), edge = MAX(width / 11, canvas_px(stage->canvas, 1));
    draw_best(stage, reveal->best_moves, width, best_route_colour(stage->theme));
    draw_best(stage, reveal->best_moves, width - 2 * edge, road_surface(stage->theme));
    reveal->best_drawn = reveal->best_moves;
}

static bool layer_is_stale(const Reveal *reveal, const Stage *stage)
{
    bool stale = reveal->theme != stage->theme || reveal->place.cell != stage->place.cell ||
                 reveal->place.left != stage->place.left || reveal->place.top != stage->place.top;
    for (int seat = 0; seat < stage->seats; seat++)
        stale |= reveal->drawn[seat] > reveal->prints[seat];
    return stale;
}

static void forget_drawn(Reveal *reveal)
{
    reveal->best_drawn = 0;
    reveal->retraced = false;
    memset(reveal->drawn, 0, sizeof reveal->drawn);
}

static void wipe_layer(Reveal *reveal, const Stage *stage)
{
    Colour floor = stage->theme->lit.tile; /* smoothed edges take a little of this colour */
    SDL_SetRenderDrawColor(stage->canvas->renderer, floor.r, floor.g, floor.b, 0);
    SDL_RenderClear(stage->canvas->renderer);
    reveal->theme = stage->theme;
    reveal->place = stage->place;
    forget_drawn(reveal);
}

/* At the end, what matters most goes on top: the shortest route if a crowd has buried it, and the featured one. */
static void retrace(Reveal *reveal, const Stage *stage)
{
    reveal->retraced = true;
    if (stage->seats > MOST_LANES) {
        int width = stage_size(stage, 0.2f, 4);
        draw_best(stage, reveal->best_moves, width + 2 * canvas_px(stage->canvas, 2),
                  stage->theme->light ? stage->theme->text : stage->theme->background);
        draw_best(stage, reveal->best_moves, width, best_route_colour(stage->theme));
    }
    if (stage->featured != NO_SEAT) {
        reveal->drawn[stage->featured] = 0;
        extend_route(reveal, stage, stage->featured, reveal->prints[stage->featured]);
    }
}

/* Adds at most `share` moves to each route. */
static void extend_routes(Reveal *reveal, Stage *stage, size_t share)
{
    extend_best(reveal, stage);
    bool behind = false;
    for (int i = 1; i <= stage->seats; i++) {
        int seat = (MAX(stage->featured, 0) + i) % stage->seats; /* the featured runner's goes on top */
        behind |= extend_route(reveal, stage, seat, share) == share;
    }
    stage->moving |= behind;
    if (reveal->finished && !behind && !reveal->retraced)
        retrace(reveal, stage);
}

/* Below the maze's left corner, in the bottom margin if need be. */
static void draw_legend(const Stage *stage)
{
    Canvas *canvas = stage->canvas;
    char text[48];
    snprintf(text, sizeof text, "Shortest route: %u %s", (unsigned)stage->course->shortest,
             stage->course->shortest == 1 ? "step" : "steps");
    TextStyle style = {14, stage->theme->text, .bold = true};
    Rect maze = place_bounds(stage->place, stage->maze), frame = stage->frame;
    Rect card = {.w = text_width(canvas, text, style) + canvas_px(canvas, 56), .h = canvas_px(canvas, 26)};
    card.x = MAX(maze.x + canvas_px(canvas, 8), frame.x);
    card.y =
        MIN(maze.y + maze.h + canvas_px(canvas, 10), stage->area.y + stage->area.h - card.h - canvas_px(canvas, 4));
    hud_card(canvas, card);
    Rect sample =
        rect_around(card.x + canvas_px(canvas, 23), card.y + card.h / 2, canvas_px(canvas, 26), canvas_px(canvas, 12));
    canvas_round_rect(canvas, sample, sample.h, road_surface(stage->theme));
    canvas_outline(canvas, sample, sample.h, canvas_px(canvas, 1.5f), best_route_colour(stage->theme));
    text_draw(canvas, (Rect){card.x + canvas_px(canvas, 43), card.y, card.w, card.h}, text, style);
}

/* A frame adds only so much. After a wipe, very long routes take a few frames to come back. */
static void draw_through_layer(Reveal *reveal, Stage *stage, Rect bounds)
{
    Canvas *canvas = stage->canvas;
    bool lost = sheet_prepare(canvas, &reveal->layer, bounds.w, bounds.h, SHEET_LAYER);
    SDL_Texture *screen = SDL_GetRenderTarget(canvas->renderer);
    if (!reveal->layer.texture || SDL_SetRenderTarget(canvas->renderer, reveal->layer.texture) != 0)
        return;
    if (lost || layer_is_stale(reveal, stage))
        wipe_layer(reveal, stage);
    extend_routes(reveal, stage, MOST_MOVES_A_FRAME / stage->seats);
    SDL_SetRenderTarget(canvas->renderer, screen);

    Rect maze = rect_inset(place_bounds(stage->place, stage->maze), -stage_size(stage, 0.5f, 8)), shown;
    if (SDL_IntersectRect(&maze, &bounds, &shown))
        SDL_RenderCopy(canvas->renderer, reveal->layer.texture, &shown, &shown);
}

static void draw_anew(Reveal *reveal, Stage *stage, Rect bounds)
{
    sheet_release(stage->canvas, &reveal->layer);
    forget_drawn(reveal);
    Rect clip = canvas_clip(stage->canvas, bounds);
    extend_routes(reveal, stage, MOST_MOVES_A_FRAME);
    canvas_unclip(stage->canvas, clip);
}

static bool routes_fit_a_frame(const Stage *stage)
{
    size_t moves = stage->course->shortest;
    for (int seat = 0; seat < stage->seats; seat++)
        moves += stage->scene->trails[seat].count;
    return moves < MOST_MOVES_A_FRAME;
}

void reveal_draw(Reveal *reveal, Stage *stage)
{
    if (reveal->best_moves == 0)
        return;
    /* The results cover the right margin, so the layer spares that much memory. */
    Rect bounds = {0, 0, stage->frame.x + stage->frame.w, stage->area.y + stage->area.h};
    if (sheet_is_costly(stage->canvas, stage->area) && routes_fit_a_frame(stage))
        draw_anew(reveal, stage, bounds);
    else
        draw_through_layer(reveal, stage, bounds);
    token_draw(stage->canvas, TOKEN_START, place_pixel(stage->place, cell_point(stage->maze, stage->maze->start)),
               stage_size(stage, 0.8f, 14), 1);
    draw_legend(stage);
}
