#include <string.h>

#include "common/maze/text_form.h"

enum { PITCH = 4 };

static const char *cell_text(const Maze *maze, const uint8_t *route, Cell cell)
{
    if (cell == maze->start)
        return maze_is_goal(maze, cell) ? "S G" : " S ";
    if (maze_is_goal(maze, cell))
        return " G ";
    if (maze_is_blocked(maze, cell))
        return "###";
    return route && route[cell] ? " * " : "   ";
}

static uint8_t *extend_line(const Maze *maze, Buffer *out)
{
    size_t length = (size_t)maze->width * PITCH + 2;
    uint8_t *line = buffer_extend(out, length);
    line[length - 1] = '\n';
    return line;
}

static void write_posts(const Maze *maze, int y, Direction side, Buffer *out)
{
    uint8_t *at = extend_line(maze, out);
    for (int x = 0; x < maze->width; x++, at += PITCH) {
        at[0] = '+';
        memset(at + 1, maze_is_open(maze, maze_cell(maze, x, y), side) ? ' ' : '-', PITCH - 1);
    }
    *at = '+';
}

static void write_cells(const Maze *maze, const uint8_t *route, int y, Buffer *out)
{
    uint8_t *at = extend_line(maze, out);
    for (int x = 0; x < maze->width; x++, at += PITCH) {
        at[0] = maze_is_open(maze, maze_cell(maze, x, y), LEFT) ? ' ' : '|';
        memcpy(at + 1, cell_text(maze, route, maze_cell(maze, x, y)), PITCH - 1);
    }
    *at = maze_is_open(maze, maze_cell(maze, maze->width - 1, y), RIGHT) ? ' ' : '|';
}

void maze_write_text(const Maze *maze, const uint8_t *route, Buffer *out)
{
    write_posts(maze, 0, UP, out);
    for (int y = 0; y < maze->height; y++) {
        write_cells(maze, route, y, out);
        write_posts(maze, y, DOWN, out);
    }
}
