/* props.h: what lies in the maze: start and exit, items, the ways out of a maze that wraps, and the aids to finding
 * one's way. */
#pragma once

#include "client/window/view/stage.h"

/* A zeroed one is ready for a round. */
typedef struct {
    Cell *goals;
    size_t goal_count;

    /* Breadcrumbs: the cells in the first `prints` of one seat's trail. */
    uint8_t *visited;
    size_t prints;
    int seat;
} Props;

void props_draw_floor(Props *props, const Stage *stage); /* under routes and runners */
void props_draw_exits(const Props *props, const Stage *stage);
void props_draw_beacon(const Props *props, const Stage *stage);
void props_clear(Props *props);

/* How well an exit shows, from 0 to 1: the beacon shines through fog. */
float exit_clarity(const Stage *stage, Cell goal);
