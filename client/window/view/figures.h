/* figures.h: the runners and ghosts, and the name tags over runners and snakes. */
#pragma once

#include "client/window/view/stage.h"

/* Where each seat was drawn in this frame; an empty rectangle if it was not. */
typedef struct {
    Rect boxes[MAX_SEATS];
    float opacities[MAX_SEATS];
} Cast;

void runners_draw(const Stage *stage, Cast *cast);
void snakes_draw(const Stage *stage, Cast *cast);

/* How far each seat's tag has faded in. A zeroed one shows none. */
typedef struct {
    float shown[MAX_SEATS];
} Tags;

/* Only as many as fit without touching one another or the featured runner. */
void tags_draw(Tags *tags, Stage *stage, const Cast *cast);
