/* maze_checks.h: what the tests of common/maze share. */
#pragma once

#include "common/maze/generate.h"

/* Recipes that between them cover every algorithm and option, at sizes from two cells up. */
Recipe any_recipe(uint64_t number);

/* How many of those a property test tries: `usual`, or MAZERACE_SEEDS if that is more. */
uint64_t recipes_to_try(uint64_t usual);

void assert_same_maze(const Maze *maze, const Maze *other);
