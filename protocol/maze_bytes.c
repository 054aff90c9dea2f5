#include "protocol/maze_bytes.h"

#include <stdlib.h>

/* Each cell is half a byte. Its top and left sides are its neighbours' to tell. */
enum { OPEN_RIGHT = 1, OPEN_DOWN = 2, GOAL = 4, BLOCKED = 8 };

static uint8_t nibble_of(const Maze *maze, Cell cell)
{
    return (uint8_t)(maze_is_open(maze, cell, RIGHT) * OPEN_RIGHT | maze_is_open(maze, cell, DOWN) * OPEN_DOWN |
                     maze_is_goal(maze, cell) * GOAL | maze_is_blocked(maze, cell) * BLOCKED);
}

void put_maze(Buffer *out, const Maze *maze)
{
    uint32_t count = maze_cell_count(maze);
    put_varint(out, (uint64_t)maze->width);
    put_varint(out, (uint64_t)maze->height);
    put_u8(out, maze->wrap);
    put_varint(out, maze->start);
    uint8_t *packed = buffer_extend(out, (count + 1) / 2);
    for (Cell cell = 0; cell < count; cell += 2)
        packed[cell / 2] = (uint8_t)(nibble_of(maze, cell) | (cell + 1 < count ? nibble_of(maze, cell + 1) << 4 : 0));
}

static bool open_side(Maze *maze, Cell cell, Direction side)
{
    if (maze_neighbour(maze, cell, side) == NO_CELL)
        return false;
    maze_set_open(maze, cell, side, true);
    return true;
}

static bool unpack_cells(Maze *maze, const uint8_t *packed)
{
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        int nibble = packed[cell / 2] >> cell % 2 * 4;
        maze->cells[cell] |= (uint8_t)((nibble & GOAL ? CELL_GOAL : 0) | (nibble & BLOCKED ? CELL_BLOCKED : 0));
        if ((nibble & OPEN_RIGHT && !open_side(maze, cell, RIGHT)) ||
            (nibble & OPEN_DOWN && !open_side(maze, cell, DOWN)))
            return false;
    }
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        if (maze_is_blocked(maze, cell) && maze->cells[cell] != CELL_BLOCKED)
            return false;
    return maze->start < maze_cell_count(maze) && !maze_is_blocked(maze, maze->start);
}

Maze *get_maze(Reader *reader)
{
    int width = (int)get_varint(reader, RACE_MAX_SIDE), height = (int)get_varint(reader, RACE_MAX_SIDE);
    bool wrap = get_varint(reader, 1);
    Cell start = (Cell)get_varint(reader, UINT32_MAX);
    const uint8_t *packed = get_bytes(reader, (size_t)(width * height + 1) / 2);
    if (!packed)
        return nullptr;
    Maze *maze = maze_create(width, height, wrap);
    maze->start = start;
    if (unpack_cells(maze, packed))
        return maze;
    free(maze);
    reader->failed = true;
    return nullptr;
}
