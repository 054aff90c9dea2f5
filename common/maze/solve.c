#include "common/maze/solve.h"

#include <stdlib.h>
#include <string.h>

/* A breadth-first flood with no branch that depends on the walls, since a processor cannot predict those.
 *
 * An arrival is a cell in the high bits and, in the low four, the sides by which the flood may go on: all but the one
 * it came in by. Nothing asks whether a cell has been seen. Its sides are wiped on the first arrival instead, so that
 * a second one leads nowhere. */
typedef uint32_t Arrival;
enum { SIDE_BITS = 4 };

typedef struct {
    Arrival *items;
    size_t count, capacity;
} Wave;

/* For one set of open sides: what to add to a cell's bits to get the arrival beyond each. */
typedef struct {
    Arrival offsets[4];
    size_t count;
} Fan;

static Arrival arrival_through(Direction side, Cell cell)
{
    return cell << SIDE_BITS | (CELL_SIDES ^ 1u << direction_opposite(side));
}

static void fans_fill(Fan fans[CELL_SIDES + 1], int width)
{
    for (int sides = 0; sides <= CELL_SIDES; sides++) {
        Fan *fan = &fans[sides];
        *fan = (Fan){};
        FOR_EACH_DIRECTION (side)
            if (sides >> side & 1)
                fan->offsets[fan->count++] =
                    arrival_through(side, (Cell)(direction_dy(side) * width + direction_dx(side)));
    }
}

static void wave_add_source(Wave *wave, Cell cell)
{
    wave->items = grow(wave->items, &wave->capacity, wave->count + 1, sizeof(Arrival));
    wave->items[wave->count++] = cell << SIDE_BITS | CELL_SIDES;
}

/* Fills `next`, which must have room for four arrivals per arrival. Returns the bits of all the cells reached. */
static unsigned spread(uint8_t *cells, const Fan *fans, const Wave *wave, Wave *next)
{
    unsigned reached = 0;
    Arrival *out = next->items;
    for (const Arrival *in = wave->items, *end = in + wave->count; in < end; in++) {
        Arrival arrival = *in, base = arrival & ~(Arrival)CELL_SIDES, beyond[4];
        unsigned bits = cells[arrival >> SIDE_BITS];
        cells[arrival >> SIDE_BITS] = 0;
        reached |= bits;
        const Fan *fan = &fans[bits & arrival & CELL_SIDES];
        for (int i = 0; i < 4; i++)
            beyond[i] = base + fan->offsets[i];
        memcpy(out, beyond, sizeof beyond);
        out += fan->count;
    }
    next->count = (size_t)(out - next->items);
    return reached;
}

/* The fans know no edges. This moves each arrival that crossed one to the opposite edge. */
static void wrap_around(const Maze *maze, Wave *wave)
{
    for (size_t i = 0; i < wave->count; i++) {
        Direction side = direction_opposite((Direction)__builtin_ctz(~wave->items[i]));
        Arrival offset = arrival_through(side, (Cell)(direction_dy(side) * maze->width + direction_dx(side)));
        wave->items[i] = arrival_through(side, maze_neighbour(maze, (wave->items[i] - offset) >> SIDE_BITS, side));
    }
}

/* Floods from the wave, which it frees. With `distances` it fills them all; without, it stops at the first goal and
 * returns the moves to it. */
static uint32_t flood(const Maze *maze, Wave wave, uint32_t *distances)
{
    Fan fans[CELL_SIDES + 1];
    fans_fill(fans, maze->width);
    Maze *unvisited = maze_copy(maze);
    Wave next = {};
    uint32_t shortest = UNREACHABLE;
    for (uint32_t moves = 0; wave.count > 0 && shortest == UNREACHABLE; moves++) {
        if (next.capacity < 4 * wave.count)
            next.items = grow(next.items, &next.capacity, 4 * wave.count + 256, sizeof(Arrival));
        unsigned reached = spread(unvisited->cells, fans, &wave, &next);
        if (maze->wrap)
            wrap_around(maze, &next);
        if (distances) {
            for (size_t i = 0; i < wave.count; i++)
                distances[wave.items[i] >> SIDE_BITS] = MIN(distances[wave.items[i] >> SIDE_BITS], moves);
        } else if (reached & CELL_GOAL) {
            shortest = moves;
        }
        Wave spent = wave;
        wave = next;
        next = spent;
    }
    free(wave.items);
    free(next.items);
    free(unvisited);
    return shortest;
}

static uint32_t *flood_distances(const Maze *maze, Wave sources)
{
    uint32_t *distances = reallocate(nullptr, maze_cell_count(maze), sizeof *distances);
    memset(distances, 0xff, maze_cell_count(maze) * sizeof *distances);
    flood(maze, sources, distances);
    return distances;
}

uint32_t maze_shortest(const Maze *maze)
{
    Wave start = {};
    wave_add_source(&start, maze->start);
    return flood(maze, start, nullptr);
}

uint32_t *maze_distances(const Maze *maze)
{
    Wave goals = {};
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        if (maze_is_goal(maze, cell))
            wave_add_source(&goals, cell);
    return flood_distances(maze, goals);
}

uint32_t *maze_distances_from(const Maze *maze, Cell source)
{
    Wave sources = {};
    wave_add_source(&sources, source);
    return flood_distances(maze, sources);
}

Direction maze_best_move(const Maze *maze, const uint32_t *distances, Cell cell)
{
    FOR_EACH_DIRECTION (side)
        if (maze_is_open(maze, cell, side) && distances[maze_neighbour(maze, cell, side)] < distances[cell])
            return side;
    return NO_DIRECTION;
}

uint8_t *maze_route(const Maze *maze)
{
    uint32_t *distances = maze_distances(maze);
    uint8_t *route = allocate(maze_cell_count(maze), 1);
    Cell cell = maze->start;
    for (Direction move; (move = maze_best_move(maze, distances, cell)) != NO_DIRECTION;) {
        route[cell] |= (uint8_t)(1 << move);
        cell = maze_neighbour(maze, cell, move);
        route[cell] |= (uint8_t)(1 << direction_opposite(move));
    }
    free(distances);
    return route;
}
