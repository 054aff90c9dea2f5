/* reveal.h: the route reveal. The shortest route is laid down as a road with golden edges, and then the race runs again
 * at speed, each runner drawing its route in a lane of its own. Routes are kept on a layer to which a frame adds only
 * what is new, so long routes cost no more than short ones. In a large window with no GPU, short ones do without it. */
#pragma once

#include "client/window/gfx/sprite.h"
#include "client/window/view/stage.h"

/* A zeroed one has not begun. */
typedef struct {
    bool begun;
    Micros start;
    float dimming; /* of the maze, so that the routes stand out */
    bool finished;
    uint32_t best_moves;      /* how much of the shortest route is due */
    size_t prints[MAX_SEATS]; /* how much of each trail is due */
    Figure figures[MAX_SEATS];

    /* What the layer holds. */
    Sheet layer;
    Placement place;
    const Theme *theme;

    uint32_t best_drawn;
    bool retraced;
    size_t drawn[MAX_SEATS];
} Reveal;

/* Moves the reveal on, and puts its runners on the stage. */
void reveal_advance(Reveal *reveal, Stage *stage);
void reveal_draw(Reveal *reveal, Stage *stage);
void reveal_clear(Reveal *reveal, Canvas *canvas);
