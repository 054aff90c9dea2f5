/* The algorithms that grow one tree, cell by cell. */
#include "common/maze/carve.h"

#include <stdlib.h>

/* A flag for each cell, with a spare row above and below so that all four neighbours of any cell can be read. */
typedef struct {
    uint8_t *memory, *at;
} Flags;

static Flags flags_create(const Maze *maze)
{
    uint8_t *memory = allocate(maze_cell_count(maze) + 2 * (size_t)maze->width, 1);
    return (Flags){.memory = memory, .at = memory + maze->width};
}

/* The sides, open in the arena or not, beyond which the flag is set. Flags are 0 or CELL_SIDES. */
static inline unsigned flagged_sides(const Maze *arena, Flags flags, Cell cell)
{
    unsigned sides = 0;
    if (arena->wrap) {
        FOR_EACH_DIRECTION (side)
            sides |= flags.at[maze_neighbour(arena, cell, side)] & 1u << side;
        return sides;
    }
    const uint8_t *here = flags.at + cell;
    return (here[-arena->width] & 1u << UP) | (here[1] & 1u << RIGHT) | (here[arena->width] & 1u << DOWN) |
           (here[-1] & 1u << LEFT);
}

/* Walks at random into unvisited cells, and when stuck goes back to the last cell that had another way on. */
void carve_backtracker(Maze *maze, const Maze *arena, uint64_t seed)
{
    Random random = {seed};
    Flags visited = flags_create(arena);
    Cell *forks = reallocate(NULL, maze_cell_count(arena), sizeof *forks);
    size_t depth = 0;
    for (Cell cell = arena->start;;) {
        visited.at[cell] = CELL_SIDES;
        unsigned ways = arena->cells[cell] & CELL_SIDES & ~flagged_sides(arena, visited, cell);
        if (ways) {
            forks[depth] = cell;
            depth += (ways & (ways - 1)) != 0;
            cell = carve_passage(maze, cell, random_side(&random, ways));
        } else if (depth > 0) {
            cell = forks[--depth];
        } else {
            break;
        }
    }
    free(forks);
    free(visited.memory);
}

/* Joins a random cell of those that border the tree, again and again. */
void carve_prim(Maze *maze, const Maze *arena, uint64_t seed)
{
    Random random = {seed};
    Flags joined = flags_create(arena), listed = flags_create(arena);
    Cell *border = reallocate(NULL, maze_cell_count(arena), sizeof *border);
    uint32_t count = 0;
    listed.at[arena->start] = CELL_SIDES;
    for (Cell cell = arena->start;;) {
        joined.at[cell] = CELL_SIDES;
        unsigned fresh = arena->cells[cell] & CELL_SIDES & ~flagged_sides(arena, listed, cell);
        for (; fresh; fresh &= fresh - 1) {
            Cell next = maze_step(arena, cell, (Direction)__builtin_ctz(fresh));
            border[count] = next;
            count += !listed.at[next]; /* where a side of two cells wraps, two sides lead to one cell */
            listed.at[next] = CELL_SIDES;
        }
        if (count == 0)
            break;
        uint32_t chosen = random_below(&random, count);
        cell = border[chosen];
        border[chosen] = border[--count];
        carve_passage(maze, cell, random_side(&random, arena->cells[cell] & flagged_sides(arena, joined, cell)));
    }
    free(border);
    free(listed.memory);
    free(joined.memory);
}

/* Walks at random from each cell until it meets the tree, and joins the walk without its loops. Every spanning tree is
 * equally likely. Remembering only how each cell was last left is what erases the loops. */
void carve_wilson(Maze *maze, const Maze *arena, uint64_t seed)
{
    enum { JOINED = NO_DIRECTION };
    Random random = {seed};
    uint8_t *left_by = allocate(maze_cell_count(arena), 1);
    Cell root = maze_cell(arena, arena->width / 2, arena->height / 2); /* where the first walk finds it soonest */
    while (maze_is_blocked(arena, root))
        root--;
    left_by[root] = JOINED;
    for (Cell first = 0; first < maze_cell_count(arena); first++) {
        if (maze_is_blocked(arena, first))
            continue;
        for (Cell cell = first; left_by[cell] != JOINED;) {
            Direction side = random_side(&random, arena->cells[cell] & CELL_SIDES);
            left_by[cell] = (uint8_t)side;
            cell = maze_step(arena, cell, side);
        }
        for (Cell cell = first; left_by[cell] != JOINED;) {
            Direction side = (Direction)left_by[cell];
            left_by[cell] = JOINED;
            cell = carve_passage(maze, cell, side);
        }
    }
    free(left_by);
}
