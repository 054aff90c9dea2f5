/* carve.h: the algorithms behind generate.h. Each opens, in a maze that has every wall up, a spanning tree of the
 * passages that are open in `arena`. Maze codes depend on every choice that they make. */
#pragma once

#include "common/base/random.h"
#include "common/maze/maze.h"

void carve_kruskal(Maze *maze, const Maze *arena, uint64_t seed);
void carve_backtracker(Maze *maze, const Maze *arena, uint64_t seed);
void carve_prim(Maze *maze, const Maze *arena, uint64_t seed);
void carve_wilson(Maze *maze, const Maze *arena, uint64_t seed);

/* Kruskal's maze is the minimum spanning tree under these weights. `side` is RIGHT or DOWN. Of equal weights, the
 * earlier cell's counts as lighter, and then RIGHT. */
static inline uint32_t kruskal_weight(uint64_t seed, Cell cell, Direction side)
{
    return (uint32_t)(scramble(seed + cell * GOLDEN_RATIO_64) >> (side == DOWN ? 32 : 0));
}

/* Opens a side, and returns the cell beyond it. */
static inline Cell carve_passage(Maze *maze, Cell cell, Direction side)
{
    Cell next = maze_step(maze, cell, side);
    maze->cells[cell] |= (uint8_t)(1 << side);
    maze->cells[next] |= (uint8_t)(1 << (side ^ 2));
    return next;
}

/* One of a set of sides, which must not be empty. Twelve columns share out evenly among one to four sides. */
static inline Direction random_side(Random *random, unsigned sides)
{
#define EVENLY(a, b, c, d)                 \
    {                                      \
        a, b, c, d, a, b, c, d, a, b, c, d \
    }
#define THIRDS(a, b, c)                    \
    {                                      \
        a, b, c, a, b, c, a, b, c, a, b, c \
    }
    static const uint8_t choices[CELL_SIDES + 1][12] = {
        {0},
        THIRDS(UP, UP, UP),
        THIRDS(RIGHT, RIGHT, RIGHT),
        EVENLY(UP, RIGHT, UP, RIGHT),
        THIRDS(DOWN, DOWN, DOWN),
        EVENLY(UP, DOWN, UP, DOWN),
        EVENLY(RIGHT, DOWN, RIGHT, DOWN),
        THIRDS(UP, RIGHT, DOWN),
        THIRDS(LEFT, LEFT, LEFT),
        EVENLY(UP, LEFT, UP, LEFT),
        EVENLY(RIGHT, LEFT, RIGHT, LEFT),
        THIRDS(UP, RIGHT, LEFT),
        EVENLY(DOWN, LEFT, DOWN, LEFT),
        THIRDS(UP, DOWN, LEFT),
        THIRDS(RIGHT, DOWN, LEFT),
        EVENLY(UP, RIGHT, DOWN, LEFT),
    };
#undef EVENLY
#undef THIRDS
    return (Direction)choices[sides][random_below(random, 12)];
}
