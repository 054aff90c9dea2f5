#include "client/window/view/pen.h"

#include <stdlib.h>

#include "common/maze/solve.h"

enum { THINNEST_ROUNDED = 4 };

static SDL_Point pixel_of(const Pen *pen, Point point)
{
    SDL_Point pixel = place_pixel(pen->stage->place, point);
    return (SDL_Point){pixel.x + pen->shift.x, pixel.y + pen->shift.y};
}

static void draw_joint(const Pen *pen, SDL_Point at)
{
    if (pen->thickness >= THINNEST_ROUNDED)
        canvas_disc(pen->stage->canvas, at.x, at.y, pen->thickness / 2, pen->colour);
}

static void draw_run(Pen *pen)
{
    SDL_Point from = pixel_of(pen, pen->from), to = pixel_of(pen, pen->at);
    int thickness = pen->thickness, half = thickness / 2;
    Rect run = {MIN(from.x, to.x) - half, MIN(from.y, to.y) - half, abs(to.x - from.x) + thickness,
                abs(to.y - from.y) + thickness};
    pen->from = pen->at;
    if (pen->way == NO_DIRECTION || !SDL_HasIntersection(&run, &pen->stage->area))
        return;
    if (thickness >= THINNEST_ROUNDED) {
        int x = abs(direction_dx(pen->way)) * half, y = half - x;
        run = (Rect){run.x + x, run.y + y, run.w - 2 * x, run.h - 2 * y};
    }
    canvas_fill(pen->stage->canvas, run, pen->colour);
    draw_joint(pen, to);
}

void pen_down(Pen *pen, Point at)
{
    if (pen->thickness >= THINNEST_ROUNDED)
        pen->thickness &= ~1;
    pen->from = pen->at = at;
    pen->way = NO_DIRECTION;
    draw_joint(pen, pixel_of(pen, at));
}

void pen_go(Pen *pen, Direction way, float cells)
{
    if (way != pen->way)
        draw_run(pen);
    pen->way = way;
    float dx = (float)direction_dx(way), dy = (float)direction_dy(way);
    float width = (float)pen->stage->maze->width, height = (float)pen->stage->maze->height;
    Point to = {pen->at.x + dx * cells, pen->at.y + dy * cells};
    pen->at = (Point){CLAMP(to.x, -0.5f, width - 0.5f), CLAMP(to.y, -0.5f, height - 0.5f)};
    if (pen->at.x == to.x && pen->at.y == to.y)
        return;
    draw_run(pen);
    pen_down(pen, (Point){pen->at.x - dx * width, pen->at.y - dy * height});
    pen->way = way;
    pen->at = (Point){to.x - dx * width, to.y - dy * height};
}

void pen_up(Pen *pen)
{
    draw_run(pen);
}

Cell pen_go_best(Pen *pen, Cell from, uint32_t moves)
{
    const Course *course = pen->stage->course;
    for (moves = MIN(moves, course->distances[from]); moves > 0; moves--) {
        Direction way = maze_best_move(course->maze, course->distances, from);
        pen_go(pen, way, 1);
        from = maze_neighbour(course->maze, from, way);
    }
    return from;
}
