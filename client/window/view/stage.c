#include "client/window/view/stage.h"

#include <math.h>

Point cell_point(const Maze *maze, Cell cell)
{
    return (Point){(float)maze_x(maze, cell), (float)maze_y(maze, cell)};
}

Point way_from(const Maze *maze, Point from, Point to)
{
    Point way = {to.x - from.x, to.y - from.y};
    return maze->wrap ? (Point){remainderf(way.x, (float)maze->width), remainderf(way.y, (float)maze->height)} : way;
}

SDL_Point place_pixel(Placement place, Point point)
{
    return (SDL_Point){place.left + (int)floorf((point.x + 0.5f) * place.cell + 0.5f),
                       place.top + (int)floorf((point.y + 0.5f) * place.cell + 0.5f)};
}

Rect place_bounds(Placement place, const Maze *maze)
{
    return (Rect){place.left, place.top, (int)lroundf((float)maze->width * place.cell),
                  (int)lroundf((float)maze->height * place.cell)};
}

Rect place_cells_in(Placement place, const Maze *maze, Rect area)
{
    int left = (int)MAX((float)(area.x - place.left) / place.cell, 0);
    int top = (int)MAX((float)(area.y - place.top) / place.cell, 0);
    int right = (int)((float)(area.x + area.w - place.left) / place.cell) + 1;
    int bottom = (int)((float)(area.y + area.h - place.top) / place.cell) + 1;
    return (Rect){left, top, MIN(right, maze->width) - left, MIN(bottom, maze->height) - top};
}

int stage_size(const Stage *stage, float cells, float min_units)
{
    int pixels = MAX((int)(stage->place.cell * cells), canvas_px(stage->canvas, min_units)), step = 2;
    while (step * 20 < pixels)
        step *= 2;
    return MAX((pixels + step / 2) / step * step, 2);
}

float stage_wave(const Stage *stage, float hertz, float phase)
{
    double turns = stage->scene->tick / TICKS_PER_SECOND * hertz + phase;
    return stage->options->reduced_motion ? 0 : (float)sin(turns * 2 * M_PI);
}

void stage_fade(Stage *stage, float *value, float target, float seconds)
{
    float step = stage->elapsed / seconds;
    *value = CLAMP(target, *value - step, *value + step);
    stage->moving |= *value != target;
}

Rect stage_keep_in_sight(const Stage *stage, Rect label)
{
    Rect room = stage->options->reveal ? stage->frame : stage->area;
    int clear_of_standings = CLAMP(label.x + label.w / 2 - label.h, room.x, stage->frame.x);
    label.x = CLAMP(label.x, clear_of_standings, room.x + room.w - label.w);
    label.y = MAX(label.y, stage->area.y);
    return label;
}
