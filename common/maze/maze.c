#include "common/maze/maze.h"

#include <string.h>

#include "common/base/random.h"

Maze *maze_create(int width, int height, bool wrap)
{
    Maze *maze = allocate(1, sizeof(Maze) + (size_t)width * (size_t)height);
    maze->width = width;
    maze->height = height;
    maze->wrap = wrap;
    return maze;
}

Maze *maze_copy(const Maze *maze)
{
    Maze *copy = maze_create(maze->width, maze->height, maze->wrap);
    copy->start = maze->start;
    memcpy(copy->cells, maze->cells, maze_cell_count(maze));
    return copy;
}

Cell maze_neighbour(const Maze *maze, Cell cell, Direction side)
{
    int x = maze_x(maze, cell) + direction_dx(side), y = maze_y(maze, cell) + direction_dy(side);
    if (x >= 0 && x < maze->width && y >= 0 && y < maze->height)
        return maze_cell(maze, x, y);
    return maze->wrap ? maze_cell(maze, (x + maze->width) % maze->width, (y + maze->height) % maze->height) : NO_CELL;
}

static void set_side(Maze *maze, Cell cell, Direction side, bool open)
{
    maze->cells[cell] = (uint8_t)((maze->cells[cell] & ~(1 << side)) | open << side);
}

void maze_set_open(Maze *maze, Cell cell, Direction side, bool open)
{
    set_side(maze, cell, side, open);
    set_side(maze, maze_neighbour(maze, cell, side), direction_opposite(side), open);
}

void maze_block(Maze *maze, Cell cell)
{
    FOR_EACH_DIRECTION (side)
        if (maze_is_open(maze, cell, side))
            maze_set_open(maze, cell, side, false);
    maze->cells[cell] = CELL_BLOCKED;
}

uint32_t maze_dead_ends(const Maze *maze)
{
    uint32_t count = 0;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        count += maze_is_dead_end(maze, cell);
    return count;
}

uint64_t maze_hash(const Maze *maze)
{
    uint64_t hash = hash_add(hash_add((uint64_t)maze->width, (uint64_t)maze->height), maze->start), word = 0;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        word = word << 8 | maze->cells[cell];
        if (cell % 8 == 7)
            hash = hash_add(hash, word);
    }
    return hash_add(hash, word);
}
