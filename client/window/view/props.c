#include "client/window/view/props.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/window/gfx/icons.h"
#include "client/window/gfx/runner.h"
#include "client/window/view/fog.h"
#include "client/window/view/pen.h"
#include "client/window/view/tokens.h"
#include "common/maze/solve.h"

enum {
    SMALLEST_DETAILED_CELL = 14, /* in units: under this, small things on the floor are only noise */
    MOST_GOALS = 256,
    WAKE_TICKS = TICKS_PER_SECOND,
    WAKE_PRINTS = 12,
    GLIMPSE_MOVES = 24,
    BEST_ROUTE_MOVES = 4096,
};

void props_clear(Props *props)
{
    free(props->goals);
    free(props->visited);
    *props = (Props){};
}

static void find_goals(Props *props, const Maze *maze)
{
    props->goals = allocate(MOST_GOALS, sizeof(Cell));
    for (Cell cell = 0; cell < maze_cell_count(maze) && props->goal_count < MOST_GOALS; cell++)
        if (maze_is_goal(maze, cell))
            props->goals[props->goal_count++] = cell;
}

static SDL_Point pixel_of(const Stage *stage, Cell cell)
{
    return place_pixel(stage->place, cell_point(stage->maze, cell));
}

static void follow_trail(Props *props, const Stage *stage)
{
    const Trail *trail = &stage->scene->trails[stage->featured];
    if (!props->visited || props->seat != stage->featured || props->prints > trail->count) {
        free(props->visited);
        props->visited = allocate(maze_cell_count(stage->maze), 1);
        props->seat = stage->featured;
        props->prints = 0;
    }
    for (; props->prints < trail->count; props->prints++)
        props->visited[trail->prints[props->prints].cell] = true;
}

static void draw_breadcrumbs(Props *props, const Stage *stage)
{
    follow_trail(props, stage);
    Colour ink = look_ink(stage->theme, stage_look(stage, stage->featured));
    Colour colour = colour_mix(stage->theme->remembered.tile, ink, 0.62f);
    int radius = stage_size(stage, 0.15f, 3) / 2;
    Rect cells = place_cells_in(stage->place, stage->maze, stage->area);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            if (!props->visited[maze_cell(stage->maze, x, y)])
                continue;
            SDL_Point at = place_pixel(stage->place, (Point){(float)x, (float)y});
            canvas_disc(stage->canvas, at.x, at.y, radius, colour);
        }
    }
}

/* For those who watch: a few dwindling prints behind everybody, which show at a glance who is going where. */
static void draw_wakes(const Stage *stage)
{
    for (int seat = 0; seat < stage->seats; seat++) {
        const Trail *trail = &stage->scene->trails[seat];
        Colour colour = look_ink(stage->theme, stage_look(stage, seat));
        for (size_t i = trail->count; seat != stage->featured && i-- > 0;) {
            float left = 1 - (float)(stage->scene->tick - trail->prints[i].tick) / WAKE_TICKS;
            if (left <= 0 || trail->count - i > WAKE_PRINTS)
                break;
            SDL_Point at = pixel_of(stage, trail->prints[i].cell);
            canvas_disc(stage->canvas, at.x, at.y, (int)(stage->place.cell * 0.16f * MIN(left, 1) + 0.5f), colour);
        }
    }
}

static void draw_portal(const Stage *stage, int x, int y, Direction way)
{
    Cell cell = maze_cell(stage->maze, x, y);
    if (!maze_is_open(stage->maze, cell, way))
        return;
    Point beyond = {(float)x + 0.62f * (float)direction_dx(way), (float)y + 0.62f * (float)direction_dy(way)};
    SDL_Point at = place_pixel(stage->place, beyond);
    int size = stage_size(stage, 0.42f, 0);
    icon_draw(stage->canvas, rect_around(at.x, at.y, size, size), (Icon)(ICON_UP + way),
              colour_fade(stage->theme->accent, fog_clarity(stage->fog, cell)));
}

/* Arrows wherever the outer wall is open. */
static void draw_portals(const Stage *stage)
{
    Rect cells = place_cells_in(stage->place, stage->maze, stage->area);
    for (int x = cells.x; x < cells.x + cells.w; x++) {
        draw_portal(stage, x, 0, UP);
        draw_portal(stage, x, stage->maze->height - 1, DOWN);
    }
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        draw_portal(stage, 0, y, LEFT);
        draw_portal(stage, stage->maze->width - 1, y, RIGHT);
    }
}

/* Everybody has a copy of each item, so those on show are the featured runner's. */
static void draw_items(const Stage *stage)
{
    uint64_t taken = stage->featured == NO_SEAT ? 0 : stage->figures[stage->featured].player.items_taken;
    for (int i = 0; i < stage->course->item_count; i++) {
        const Item *item = &stage->course->items[i];
        if (taken >> i & 1)
            continue;
        SDL_Point at = pixel_of(stage, item->cell);
        at.y += (int)lroundf(stage_wave(stage, 0.8f, (float)i * 0.37f) * stage->place.cell * 0.04f);
        token_draw(stage->canvas, token_of_item(item->kind), at, stage_size(stage, 0.62f, 0),
                   fog_clarity(stage->fog, item->cell));
    }
}

/* The line starts under the runner's feet, and ends in an arrowhead unless it reaches the exit. */
static void draw_way_ahead(const Stage *stage, const Figure *figure, uint32_t moves, Colour colour)
{
    const Maze *maze = stage->maze;
    const uint32_t *distances = stage->course->distances;
    Cell cell = figure->player.cell;
    Direction way = figure->player.heading;
    float along = (float)figure->player.progress / stage->course->span;
    Pen pen = {stage, colour, .thickness = stage_size(stage, 0.16f, 2)};
    pen_down(&pen, cell_point(maze, cell));
    if (along > 0 && maze_is_open(maze, cell, way)) {
        Cell next = maze_neighbour(maze, cell, way);
        bool onward = distances[next] < distances[cell];
        pen_go(&pen, way, along);
        pen_down(&pen, pen.at);
        pen_go(&pen, onward ? way : direction_opposite(way), onward ? 1 - along : along);
        cell = onward ? next : cell;
    }
    cell = pen_go_best(&pen, cell, moves);
    pen_up(&pen);
    if (distances[cell] > 0 && pen.way != NO_DIRECTION)
        arrow_draw(stage->canvas, pixel_of(stage, cell), stage_size(stage, 0.6f, 10), (float)pen.way * (float)M_PI_2,
                   colour);
}

static void draw_guidance(const Stage *stage)
{
    const Figure *figure = &stage->figures[stage->featured];
    uint32_t glimpse = figure->player.glimpse_ticks; /* the route draws in as it runs out */
    if (figure->player.status != PLAYER_ACTIVE)
        return;
    if (stage->options->best_route)
        draw_way_ahead(stage, figure, BEST_ROUTE_MOVES, best_route_colour(stage->theme));
    else if (glimpse > 0)
        draw_way_ahead(stage, figure, MIN(glimpse, GLIMPSE_MOVES),
                       colour_mix(token_colour(TOKEN_GLIMPSE), stage->theme->text, stage->theme->light ? 0.3f : 0));
}

void props_draw_floor(Props *props, const Stage *stage)
{
    bool detailed = stage->place.cell >= SMALLEST_DETAILED_CELL * stage->canvas->scale && stage->walls_shown;
    if (detailed && stage->maze->wrap)
        draw_portals(stage);
    if (!stage_has_exit(stage))
        return;
    if (!props->goals)
        find_goals(props, stage->maze);
    if (stage->options->reveal)
        return;
    token_draw(stage->canvas, TOKEN_START, pixel_of(stage, stage->maze->start), stage_size(stage, 0.66f, 10), 1);
    if (detailed && stage->featured != NO_SEAT)
        draw_breadcrumbs(props, stage);
    if (detailed && !stage->racing)
        draw_wakes(stage);
    if (stage->walls_shown && stage->featured != NO_SEAT)
        draw_guidance(stage);
    if (detailed)
        draw_items(stage);
}

float exit_clarity(const Stage *stage, Cell goal)
{
    return stage->course->rules.beacon ? 1 : fog_clarity(stage->fog, goal);
}

void props_draw_exits(const Props *props, const Stage *stage)
{
    for (size_t i = 0; i < props->goal_count; i++) {
        SDL_Point at = pixel_of(stage, props->goals[i]);
        float clarity = exit_clarity(stage, props->goals[i]);
        if (i < 4)
            glow_draw(stage->canvas, at, stage_size(stage, 2.2f, 48), token_colour(TOKEN_EXIT), clarity);
        token_draw(stage->canvas, TOKEN_EXIT, at, stage_size(stage, 0.74f, 14), clarity);
    }
}

/* The way from a point to the nearest exit. */
static Point way_to_exit(const Props *props, const Maze *maze, Point from)
{
    Point best = {INFINITY, 0};
    for (size_t i = 0; i < props->goal_count; i++) {
        Point way = way_from(maze, from, cell_point(maze, props->goals[i]));
        if (hypotf(way.x, way.y) < hypotf(best.x, best.y))
            best = way;
    }
    return best;
}

/* It rides the edge of sight, and gives way to the exit itself. */
void props_draw_beacon(const Props *props, const Stage *stage)
{
    if (!stage->course->rules.beacon || !stage->racing || !stage->walls_shown || !props->goal_count)
        return;
    Point from = figure_point(&stage->figures[stage->scene->own_seat]), way = way_to_exit(props, stage->maze, from);
    SDL_Point runner = place_pixel(stage->place, from);
    SDL_Point exit = place_pixel(stage->place, (Point){from.x + way.x, from.y + way.y});
    if (!stage->fog->hides_rivals && SDL_PointInRect(&exit, &stage->area))
        return;

    float cell = stage->place.cell, distance = hypotf(way.x, way.y) * cell;
    int size = canvas_px(stage->canvas, 28);
    float reach = (float)MIN(stage->frame.w, stage->frame.h) / 2 - 1.4f * (float)size;
    if (stage->fog->light)
        reach = MIN(reach, ((float)stage->course->rules.fog + 0.9f) * cell);
    float opacity = ease((distance - reach - (float)size) / (1.5f * cell));
    if (opacity <= 0)
        return;
    float tip = reach + (float)size * (0.85f + 0.08f * stage_wave(stage, 1.2f, 0));
    Point unit = {way.x * cell / distance, way.y * cell / distance};
    token_draw(stage->canvas, TOKEN_FLAG,
               (SDL_Point){runner.x + (int)(unit.x * reach), runner.y + (int)(unit.y * reach)}, size, opacity);
    arrow_draw(stage->canvas, (SDL_Point){runner.x + (int)(unit.x * tip), runner.y + (int)(unit.y * tip)}, size,
               atan2f(way.x, -way.y), colour_fade(token_colour(TOKEN_FLAG), opacity));
}
