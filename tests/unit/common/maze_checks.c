#include "tests/unit/common/maze_checks.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "tests/unit/check.h"

Recipe any_recipe(uint64_t number)
{
    Random random = {scramble(number)};
    uint32_t longest = number % 3 == 0 ? 3 : 24;
    Recipe recipe = {.seed = random_next(&random), .algorithm = (int)(number % 4)};
    recipe.seed >>= random_below(&random, 64);
    while (recipe.width * recipe.height < 2) {
        recipe.width = 1 + (int)random_below(&random, longest);
        recipe.height = 1 + (int)random_below(&random, longest);
    }
    recipe.braid = random_below(&random, 2) ? 0 : (int)random_below(&random, 101);
    recipe.exit = (int)random_below(&random, 3);
    recipe.route_length = recipe.exit == EXIT_ROUTE ? 1 + (int)random_below(&random, 60) : 0;
    recipe.wrap = (int)random_below(&random, 2);
    int room = recipe_max_obstacles(&recipe);
    recipe.obstacles = (int[]){0, room, (int)random_below(&random, room + 1)}[random_below(&random, 3)];
    return recipe;
}

uint64_t recipes_to_try(uint64_t usual)
{
    const char *wanted = getenv("MAZERACE_SEEDS");
    return wanted ? MAX(strtoull(wanted, nullptr, 10), usual) : usual;
}

void assert_same_maze(const Maze *maze, const Maze *other)
{
    assert_int_equal(maze->width, other->width);
    assert_int_equal(maze->height, other->height);
    assert_int_equal(maze->wrap, other->wrap);
    assert_int_equal(maze->start, other->start);
    assert_memory_equal(maze->cells, other->cells, maze_cell_count(maze));
}
