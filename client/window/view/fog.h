/* fog.h: how much light falls on each cell: what runners see now, over what has been seen before. It lists the cells
 * that each frame changes, so that only those are painted again. */
#pragma once

#include "client/window/view/stage.h"

enum { LIGHT_HIDDEN = 0, LIGHT_REMEMBERED = 128, LIGHT_FULL = 255 };

/* A zeroed one is ready for a round. */
struct Fog {
    uint8_t *light; /* for each cell; nullptr while there is no fog */
    float lift;     /* from 0 to 1 as the fog goes */
    bool hides_rivals;

    /* `changed` leads from the last revision to this one. A change too large to list skips a revision. */
    unsigned revision;
    CellList changed;

    bool started;
    uint8_t *known;  /* Scene.seen, as last looked at */
    uint8_t *memory; /* rises to LIGHT_REMEMBERED once a cell is seen */
    uint8_t *lamp;   /* what the runners add to that; none of it reaches a cell that has not been seen */
    const uint8_t *source;
    uint32_t source_version;
    CellList dawning, lit, lit_before;
};

void fog_update(Fog *fog, Stage *stage);
void fog_clear(Fog *fog);

/* From 0 to 1: how well something that lies on a cell shows. */
float fog_clarity(const Fog *fog, Cell cell);

/* The same for a rival, who is not remembered. */
float fog_clarity_of_rival(const Stage *stage, Point point);
