/* The algorithms that grow one tree, cell by cell. */
#include "common/maze/carve.h"

#include <stdlib.h>
#include <string.h>

/* For each cell, the passages of the arena that lead to cells not yet claimed. A spare row above and below lets a
 * claim write to all four neighbours without looking for the edges. */
typedef struct {
    uint8_t *memory, *from;
} Ways;

static Ways ways_create(const Maze *arena)
{
    uint8_t *memory = allocate(maze_cell_count(arena) + 2 * (size_t)arena->width, 1);
    memcpy(memory + arena->width, arena->cells, maze_cell_count(arena));
    return (Ways){.memory = memory, .from = memory + arena->width};
}

static inline void ways_claim(Ways ways, const Chisel *chisel, Cell cell)
{
    FOR_EACH_DIRECTION (side)
        ways.from[(int32_t)chisel_step(chisel, cell, side)] &= (uint8_t)~(1 << direction_opposite(side));
}

/* Walks at random into unvisited cells, and when stuck goes back to the last cell that had another way on. */
void carve_backtracker(Maze *maze, const Maze *arena, uint64_t seed)
{
    Die die = die_create(seed);
    Chisel chisel = chisel_for(maze);
    Ways unvisited = ways_create(arena);
    Cell *forks = reallocate(nullptr, maze_cell_count(arena), sizeof *forks);
    size_t depth = 0;
    for (Cell cell = arena->start;;) {
        unsigned ways = unvisited.from[cell];
        ways_claim(unvisited, &chisel, cell);
        while (!ways && depth > 0) {
            cell = forks[--depth];
            ways = unvisited.from[cell];
        }
        if (!ways)
            break;
        forks[depth] = cell;
        depth += (ways & (ways - 1)) != 0;
        cell = chisel_open(&chisel, cell, die_roll(&die, ways));
    }
    free(forks);
    free(unvisited.memory);
}

/* Joins a random cell of those that border the tree, again and again. */
void carve_prim(Maze *maze, const Maze *arena, uint64_t seed)
{
    Die die = die_create(seed);
    Chisel chisel = chisel_for(maze);
    Ways unjoined = ways_create(arena), unlisted = ways_create(arena);
    Cell *border = reallocate(nullptr, maze_cell_count(arena), sizeof *border);
    uint32_t count = 0;
    ways_claim(unlisted, &chisel, arena->start);
    for (Cell cell = arena->start;;) {
        ways_claim(unjoined, &chisel, cell);
        while (unlisted.from[cell]) {
            border[count] = chisel_step(&chisel, cell, (Direction)__builtin_ctz(unlisted.from[cell]));
            ways_claim(unlisted, &chisel, border[count++]);
        }
        if (count == 0)
            break;
        uint32_t chosen = random_below(&die.random, count);
        cell = border[chosen];
        border[chosen] = border[--count];
        chisel_open(&chisel, cell, die_roll(&die, arena->cells[cell] & ~unjoined.from[cell]));
    }
    free(border);
    free(unlisted.memory);
    free(unjoined.memory);
}

/* Walks at random from each cell until it meets the tree, and joins the walk without its loops. Every spanning tree is
 * equally likely. Remembering only how each cell was last left is what erases the loops. */
void carve_wilson(Maze *maze, const Maze *arena, uint64_t seed)
{
    enum { JOINED = NO_DIRECTION };
    Die die = die_create(seed);
    Chisel chisel = chisel_for(maze);
    uint8_t *left_by = allocate(maze_cell_count(arena), 1);
    Cell root = maze_cell(arena, arena->width / 2, arena->height / 2); /* where the first walk finds it soonest */
    while (maze_is_blocked(arena, root))
        root--;
    left_by[root] = JOINED;
    for (Cell first = 0; first < maze_cell_count(arena); first++) {
        if (maze_is_blocked(arena, first))
            continue;
        for (Cell cell = first; left_by[cell] != JOINED;) {
            Direction side = die_roll(&die, arena->cells[cell] & CELL_SIDES);
            left_by[cell] = (uint8_t)side;
            cell = chisel_step(&chisel, cell, side);
        }
        for (Cell cell = first; left_by[cell] != JOINED;) {
            Direction side = (Direction)left_by[cell];
            left_by[cell] = JOINED;
            cell = chisel_open(&chisel, cell, side);
        }
    }
    free(left_by);
}
