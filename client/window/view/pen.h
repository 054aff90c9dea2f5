/* pen.h: draws a line with round joints along the corridors. Each straight run is one
 * rectangle, and a line that leaves by an edge that wraps comes in on the other side. */
#pragma once

#include "client/window/view/stage.h"

/* Set the first four fields, and then pen_down. */
typedef struct {
    const Stage *stage;
    Colour colour;
    int thickness;
    SDL_Point shift; /* in pixels, from the middle of the corridor */

    Point from, at; /* the run that is not yet drawn */
    Direction way;
} Pen;

void pen_down(Pen *pen, Point at);
void pen_go(Pen *pen, Direction way, float cells); /* at most one cell */
void pen_up(Pen *pen);

/* Follows a shortest route for so many moves, or to the exit. Returns the cell that it came to. */
Cell pen_go_best(Pen *pen, Cell from, uint32_t moves);
