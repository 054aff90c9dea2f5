/* solve.h: shortest routes. */
#pragma once

#include "common/maze/maze.h"

constexpr uint32_t UNREACHABLE = UINT32_MAX;

/* The fewest moves from the start to a goal, or UNREACHABLE. */
uint32_t maze_shortest(const Maze *maze);

/* For each cell, the fewest moves to a goal, or UNREACHABLE. The caller frees it. */
uint32_t *maze_distances(const Maze *maze);

/* For each cell, the fewest moves from `source`, or UNREACHABLE. The caller frees it. */
uint32_t *maze_distances_from(const Maze *maze, Cell source);

/* The first move of a shortest route from the cell; NO_DIRECTION on a goal or where there is no route. */
Direction maze_best_move(const Maze *maze, const uint32_t *distances, Cell cell);

/* One shortest route: for each cell, a bit for each side by which the route enters or leaves it. All zero where there
 * is no route. The caller frees it. */
uint8_t *maze_route(const Maze *maze);
