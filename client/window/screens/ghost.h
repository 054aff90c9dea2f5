/* ghost.h: an earlier run on the same maze, shown beside a solo round. A zeroed ghost is none. */
#pragma once

#include "client/core/scene.h"

typedef struct {
    bool finds_best; /* before each round, in the records */
    Round *round;    /* nullptr while there is no ghost */
    int seat;
    Scene scene;
} Ghost;

/* Copies the run in a seat of the round. With NO_SEAT the ghost is the player's best, whatever that is at the time. */
void ghost_choose(Ghost *ghost, const Round *round, int seat);
void ghost_next_round(Ghost *ghost, const char *data_dir, const Course *course, const char *name);
void ghost_show(Ghost *ghost, double tick);
void ghost_clear(Ghost *ghost);
