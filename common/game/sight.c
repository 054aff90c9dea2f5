#include "common/game/sight.h"

int sight_from(const Maze *maze, Cell cell, int radius, Cell cells[MAX_CELLS_IN_SIGHT])
{
    int centre_x = maze_x(maze, cell), centre_y = maze_y(maze, cell), count = 0;
    for (int dy = -radius; dy <= radius; dy++) {
        int y = onto_maze(centre_y + dy, maze->height, maze->wrap);
        for (int dx = -radius; dx <= radius && y >= 0; dx++) {
            int x = onto_maze(centre_x + dx, maze->width, maze->wrap);
            /* Within radius + 1/2, which gives a rounder disc than the radius alone. */
            if (x >= 0 && dx * dx + dy * dy <= radius * radius + radius)
                cells[count++] = maze_cell(maze, x, y);
        }
    }
    return count;
}
