/* generate.h: a maze from a recipe. One recipe gives one maze, on every machine and in every release. */
#pragma once

#include "common/maze/maze.h"

/* These numbers are part of maze codes. */
typedef enum { ALGORITHM_KRUSKAL, ALGORITHM_BACKTRACKER, ALGORITHM_PRIM, ALGORITHM_WILSON } Algorithm;
typedef enum { EXIT_CORNER, EXIT_CENTRE, EXIT_ROUTE } ExitPlace;

enum { RANDOM_SEED_BITS = 30 }; /* of a seed that nobody chose, so that its code stays short */

/* Every number is an int so that the settings table can point at it. */
typedef struct {
    uint64_t seed;
    int width, height;
    int algorithm;    /* Algorithm */
    int braid;        /* percent of dead ends opened into loops */
    int exit;         /* ExitPlace */
    int route_length; /* with EXIT_ROUTE: the exit goes where the shortest route is nearest to this many moves */
    int wrap;
    int obstacles; /* blocked cells */
} Recipe;

/* A third of the cells, or fewer where a narrow maze needs them for the route. The size must be legal. */
int recipe_max_obstacles(const Recipe *recipe);

/* The seed that the recipe gives its algorithm. */
uint64_t recipe_tree_seed(const Recipe *recipe);

/* False if no maze fits the recipe, such as one of a single cell or with more obstacles than room. */
bool recipe_check(const Recipe *recipe, Error *error);

/* The recipe must pass recipe_check. The exit, and every cell that is not blocked, can be reached from the start. */
Maze *maze_generate(const Recipe *recipe);

/* The recipe's size, edges and obstacles with no inner walls. Every cell that is not blocked can be reached. */
Maze *maze_generate_open(const Recipe *recipe);
