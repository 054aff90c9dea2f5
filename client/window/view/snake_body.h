/* snake_body.h: a snake from its neck to the tip of its tail, curving through each cell that it turns in. */
#pragma once

#include "client/window/view/stage.h"

/* All opaque. */
typedef struct {
    Colour skin, edge, spots;
} Hide;

void snake_body_draw(const Stage *stage, int seat, Hide hide);
