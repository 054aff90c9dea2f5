/* printout.h: a maze for printing: dark walls on white, a round start and square goals, sized to fit A4 and Letter. */
#pragma once

#include "common/base/buffer.h"
#include "common/maze/maze.h"

typedef struct {
    const Maze *maze;
    const uint8_t *route; /* from maze_route, or nullptr */
    const char *code;     /* nullptr if the maze has none */
} Printout;

/* 0xRRGGBB, from a set that colour-blind readers can tell apart. */
enum {
    PAPER_COLOUR = 0xffffff,
    WALL_COLOUR = 0x1b1f2a,
    ROUTE_COLOUR = 0xe69f00,
    START_COLOUR = 0x009e73,
    GOAL_COLOUR = 0xd55e00,
};

/* How large a cell is on paper, in micrometres, with a margin of one cell all round. Wide mazes lie sideways. */
static inline int printout_cell_micrometres(const Maze *maze)
{
    enum { PAGE_SHORT = 190000, PAGE_LONG = 250000, LARGEST_CELL = 15000 };
    int longer = MAX(maze->width, maze->height) + 2, shorter = MIN(maze->width, maze->height) + 2;
    return MIN(LARGEST_CELL, MIN(PAGE_LONG / longer, PAGE_SHORT / shorter));
}

/* These append the whole file. */
void printout_write_svg(const Printout *printout, Buffer *out);
bool printout_write_png(const Printout *printout, Buffer *out, Error *error);
