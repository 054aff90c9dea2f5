/* sight.h: what fog lets a runner see, the same for people and bots: the cells within a radius, over the walls. */
#pragma once

#include "common/maze/maze.h"

enum { MAX_FOG = 16, MAX_CELLS_IN_SIGHT = (2 * MAX_FOG + 1) * (2 * MAX_FOG + 1) };

/* A coordinate brought onto the maze, or -1 past an edge that does not wrap. */
static inline int onto_maze(int coordinate, int size, bool wrap)
{
    if (coordinate >= 0 && coordinate < size)
        return coordinate;
    return wrap ? (coordinate % size + size) % size : -1;
}

/* Lists the cells in sight and returns how many. Sight crosses an edge that wraps, so a small maze may list one twice.
 */
int sight_from(const Maze *maze, Cell cell, int radius, Cell cells[MAX_CELLS_IN_SIGHT]);
