#include <stdlib.h>

#include "common/base/random.h"
#include "common/maze/solve.h"
#include "tests/unit/check.h"
#include "tests/unit/common/maze_checks.h"

/* Any walls at all, so that some goals are out of reach, and passages from a cell to itself too. */
static Maze *any_maze(uint64_t number)
{
    Recipe recipe = any_recipe(number);
    Random random = {number};
    Maze *maze = maze_create(recipe.width, recipe.height, recipe.wrap);
    uint32_t openness = 40 + random_below(&random, 70);
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        for (Direction side = RIGHT; side <= DOWN; side++)
            if (maze_neighbour(maze, cell, side) != NO_CELL)
                maze_set_open(maze, cell, side, random_below(&random, 100) < openness);
    maze->start = random_below(&random, maze_cell_count(maze));
    for (uint32_t goals = random_below(&random, 4); goals > 0; goals--)
        maze->cells[random_below(&random, maze_cell_count(maze))] |= CELL_GOAL;
    return maze;
}

/* Only the true distances make every cell one further than its nearest neighbour. */
static void assert_distances(const Maze *maze, const uint32_t *distances, Cell source)
{
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        uint64_t expected = (source == NO_CELL ? maze_is_goal(maze, cell) : cell == source) ? 0 : UNREACHABLE;
        FOR_EACH_DIRECTION (side)
            if (maze_is_open(maze, cell, side))
                expected = MIN(expected, (uint64_t)distances[maze_neighbour(maze, cell, side)] + 1);
        assert_int_equal(distances[cell], expected);
    }
}

TEST(distances_are_the_fewest_moves)
{
    for (uint64_t number = 0; number < recipes_to_try(2000); number++) {
        Maze *maze = any_maze(number);
        uint32_t *to_goal = maze_distances(maze), *from_start = maze_distances_from(maze, maze->start);
        assert_distances(maze, to_goal, NO_CELL);
        assert_distances(maze, from_start, maze->start);
        assert_int_equal(maze_shortest(maze), to_goal[maze->start]);
        free(to_goal);
        free(from_start);
        free(maze);
    }
}

TEST(the_route_leads_to_a_goal_in_the_fewest_moves)
{
    for (uint64_t number = 0; number < recipes_to_try(2000); number++) {
        Maze *maze = any_maze(number);
        uint8_t *route = maze_route(maze);
        uint32_t moves = 0;
        Cell cell = maze->start;
        for (; route[cell]; moves++) {
            Direction side = (Direction)__builtin_ctz(route[cell]);
            assert_true(maze_is_open(maze, cell, side));
            route[cell] ^= 1 << side;
            cell = maze_neighbour(maze, cell, side);
            route[cell] ^= 1 << direction_opposite(side);
        }
        assert_int_equal(maze_is_goal(maze, cell) ? moves : UNREACHABLE, maze_shortest(maze));
        for (cell = 0; cell < maze_cell_count(maze); cell++)
            assert_int_equal(route[cell], 0);
        free(route);
        free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_are_the_fewest_moves),
        cmocka_unit_test(the_route_leads_to_a_goal_in_the_fewest_moves),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
