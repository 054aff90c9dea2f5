/* spot.h: places between cells, and movement between them that keeps to the corridors. */
#pragma once

#include "common/game/game.h"

/* `along` of the way from a cell toward its neighbour. */
typedef struct {
    Cell cell;
    Direction way;
    float along;
} Spot;

enum { MAX_DETOUR = 6 };

/* The corridors from one spot to another that is near. */
typedef struct {
    Spot from, to; /* `from` leads away from the first cell on the way, and `to` away from the last */
    bool direct;   /* both lie in one passage, and are described from the same end */
    int turn_count;
    Direction turns[MAX_DETOUR];
    float length; /* in cells */
} Walk;

Spot spot_of(const Player *player, const Course *course);

/* Within half a cell of the maze, even across an edge that wraps. */
void spot_position(const Maze *maze, Spot spot, float *x, float *y);

/* False if more than MAX_DETOUR cells lie between the two. */
bool walk_plan(const Maze *maze, Spot from, Spot to, Walk *walk);
Spot walk_spot(const Maze *maze, const Walk *walk, float distance);
