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

/* What it takes to open a passage. As a local variable it stays in registers, where the compiler would fetch a maze's
 * own fields again after each write to a cell. */
typedef struct {
    uint8_t *cells;
    const Maze *wrapping; /* nullptr if the edges do not wrap */
    Cell offsets[4];
} Chisel;

static inline Chisel chisel_for(Maze *maze)
{
    Cell width = (Cell)maze->width;
    return (Chisel){.cells = maze->cells, .wrapping = maze->wrap ? maze : nullptr, .offsets = {-width, 1, width, -1u}};
}

/* The side must have a neighbour. */
static inline Cell chisel_step(const Chisel *chisel, Cell cell, Direction side)
{
    if (__builtin_expect(chisel->wrapping != nullptr, false))
        return maze_neighbour(chisel->wrapping, cell, side);
    return cell + chisel->offsets[side];
}

/* Opens a side, and returns the cell beyond it. */
static inline Cell chisel_open(const Chisel *chisel, Cell cell, Direction side)
{
    Cell next = chisel_step(chisel, cell, side);
    chisel->cells[cell] |= (uint8_t)(1 << side);
    chisel->cells[next] |= (uint8_t)(1 << (side ^ 2));
    return next;
}

/* Picks among a cell's sides. Twelve faces share out evenly among one to four of them. */
enum { DIE_FACES = 12 };
typedef struct {
    Random random;
    uint8_t sides[DIE_FACES][CELL_SIDES + 1];
} Die;

static inline Die die_create(uint64_t seed)
{
    Die die = {.random = {seed}};
    for (unsigned sides = 1; sides <= CELL_SIDES; sides++) {
        unsigned left = sides;
        for (int face = 0; face < DIE_FACES; face++) {
            die.sides[face][sides] = (uint8_t)__builtin_ctz(left);
            left = left & (left - 1) ? left & (left - 1) : sides;
        }
    }
    return die;
}

/* One of a set of sides, which must not be empty. */
static inline Direction die_roll(Die *die, unsigned sides)
{
    return (Direction)die->sides[random_below(&die->random, DIE_FACES)][sides];
}
