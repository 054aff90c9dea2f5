/* stage.h: one frame in the making: what each part of the view draws, and where. A point of the world is in cells, as
 * in a Figure. */
#pragma once

#include "client/window/view/view.h"

typedef struct Fog Fog;

/* Where a maze lies on the canvas. */
typedef struct {
    int left, top; /* the pixel of its corner */
    float cell;    /* pixels to a cell */
} Placement;

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    const Scene *scene;
    const ViewOptions *options;
    const Course *course;
    const Maze *maze;

    Rect area;
    Rect frame; /* the area within its margins */
    Placement place;
    const Fog *fog;

    const Figure *figures; /* the scene's, or the reveal's */
    int seats;
    int featured;   /* the own or followed seat, or NO_SEAT */
    bool racing;    /* there is an own player, and it is still in the round */
    bool following; /* the camera keeps to the featured runner */
    bool walls_shown;

    Micros now;
    float elapsed; /* seconds since the last frame */
    bool moving;   /* set by any part whose picture will change with `now` alone */
} Stage;

Point cell_point(const Maze *maze, Cell cell);

/* As the crow flies, which may be across an edge that wraps. */
Point way_from(const Maze *maze, Point from, Point to);

SDL_Point place_pixel(Placement place, Point point);
Rect place_bounds(Placement place, const Maze *maze);

/* The cells that touch an area of the canvas. */
Rect place_cells_in(Placement place, const Maze *maze, Rect area);

static inline Point figure_point(const Figure *figure)
{
    return (Point){figure->x, figure->y};
}

static inline int stage_look(const Stage *stage, int seat)
{
    return stage->scene->round->header.entrants[seat].look;
}

static inline bool stage_has_exit(const Stage *stage)
{
    return stage->course->rules.mode == MODE_RACE;
}

/* Past each edge of a race that wraps, the far side shows for this many cells and a half, fading out. */
static inline int stage_overhang(const Stage *stage)
{
    return stage->maze->wrap && stage_has_exit(stage) ? 1 : 0;
}

/* The size in pixels of something `cells` across, but at least `min_units`. It is even, and comes in steps, so that a
 * zoom paints few sprites. */
int stage_size(const Stage *stage, float cells, float min_units);

/* From -1 to 1 and back, so many times a second of the scene's clock. Always 0 with reduced motion. */
float stage_wave(const Stage *stage, float hertz, float phase);

/* Moves a value toward a target, at a speed that crosses from 0 to 1 in so many seconds. */
void stage_fade(Stage *stage, float *value, float target, float seconds);

/* 0 up to 0, 1 from 1, and an S between. */
static inline float ease(float t)
{
    t = CLAMP(t, 0, 1);
    return t * t * (3 - 2 * t);
}

/* Moves a label so that no edge, and no table beside the maze, cuts it off. */
Rect stage_keep_in_sight(const Stage *stage, Rect label);
