/* maze.h: a grid of cells with thin walls between them, one start and a set of goals. */
#pragma once

#include "common/base/base.h"

enum { MAZE_MAX_SIDE = 4096, RACE_MAX_SIDE = 512 };

/* These numbers are on the wire and in replays. */
typedef enum { UP, RIGHT, DOWN, LEFT, NO_DIRECTION } Direction;
#define FOR_EACH_DIRECTION(name) for (Direction name = UP; name < NO_DIRECTION; name++)

static inline Direction direction_opposite(Direction direction)
{
    return direction == NO_DIRECTION ? NO_DIRECTION : (Direction)(direction ^ 2);
}

static inline int direction_dx(Direction direction)
{
    return (direction == RIGHT) - (direction == LEFT);
}

static inline int direction_dy(Direction direction)
{
    return (direction == DOWN) - (direction == UP);
}

/* y * width + x, from the top left. */
typedef uint32_t Cell;
constexpr Cell NO_CELL = UINT32_MAX;

/* A zeroed list is empty. Free its cells. */
typedef struct {
    Cell *cells;
    size_t count, capacity;
} CellList;

static inline void cell_list_add(CellList *list, Cell cell)
{
    if (list->count == list->capacity)
        list->cells = grow(list->cells, &list->capacity, list->count + 1, sizeof cell);
    list->cells[list->count++] = cell;
}

/* A cell packs into one byte: bit d is set where side d is open, and these bits follow. */
enum { CELL_SIDES = 0x0f, CELL_GOAL = 0x10, CELL_BLOCKED = 0x20 };

/* Always true of a maze: both cells agree on the wall between them, a blocked cell has no open side, and the outer
 * wall is open only if `wrap` is set, where it leads to the opposite edge. */
typedef struct {
    int width, height;
    bool wrap;
    Cell start;
    uint8_t cells[];
} Maze;

/* Every wall up, no goal, the start at the top left. Release with free. */
Maze *maze_create(int width, int height, bool wrap);
Maze *maze_copy(const Maze *maze);

static inline uint32_t maze_cell_count(const Maze *maze)
{
    return (uint32_t)maze->width * (uint32_t)maze->height;
}

static inline Cell maze_cell(const Maze *maze, int x, int y)
{
    return (Cell)(y * maze->width + x);
}

static inline int maze_x(const Maze *maze, Cell cell)
{
    return (int)(cell % (uint32_t)maze->width);
}

static inline int maze_y(const Maze *maze, Cell cell)
{
    return (int)(cell / (uint32_t)maze->width);
}

/* False for NO_DIRECTION. */
static inline bool maze_is_open(const Maze *maze, Cell cell, Direction side)
{
    return (maze->cells[cell] & CELL_SIDES) >> side & 1;
}

static inline int maze_open_sides(const Maze *maze, Cell cell)
{
    return __builtin_popcount(maze->cells[cell] & CELL_SIDES);
}

static inline bool maze_is_dead_end(const Maze *maze, Cell cell)
{
    unsigned sides = maze->cells[cell] & CELL_SIDES;
    return (sides != 0) & ((sides & (sides - 1)) == 0);
}

static inline bool maze_is_goal(const Maze *maze, Cell cell)
{
    return maze->cells[cell] & CELL_GOAL;
}

static inline bool maze_is_blocked(const Maze *maze, Cell cell)
{
    return maze->cells[cell] & CELL_BLOCKED;
}

/* The cell on that side, wall or no wall; NO_CELL past an edge that does not wrap. */
[[gnu::pure]] Cell maze_neighbour(const Maze *maze, Cell cell, Direction side);

/* Opens or closes a side from both of its cells. The neighbour must exist. */
void maze_set_open(Maze *maze, Cell cell, Direction side, bool open);

/* Makes the cell an obstacle, closed on every side. */
void maze_block(Maze *maze, Cell cell);

/* How many cells have exactly one open side. */
uint32_t maze_dead_ends(const Maze *maze);

/* Identifies a layout. Records are keyed by it, so its values never change. */
uint64_t maze_hash(const Maze *maze);
