#include <stdlib.h>

#include "common/maze/carve.h"
#include "common/maze/solve.h"
#include "tests/unit/check.h"
#include "tests/unit/common/maze_checks.h"

static int count_cells(const Maze *maze, int bit)
{
    int count = 0;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        count += (maze->cells[cell] & bit) != 0;
    return count;
}

static int count_passages(const Maze *maze)
{
    return count_cells(maze, 1 << RIGHT) + count_cells(maze, 1 << DOWN);
}

static void assert_sound(const Maze *maze, const Recipe *recipe)
{
    uint32_t *distances = maze_distances(maze);
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        assert_int_equal(distances[cell] == UNREACHABLE, maze_is_blocked(maze, cell));
        FOR_EACH_DIRECTION (side) {
            Cell next = maze_neighbour(maze, cell, side);
            if (maze_is_open(maze, cell, side))
                assert_true(next != NO_CELL && next != cell && maze_is_open(maze, next, direction_opposite(side)));
        }
    }
    assert_in_range(distances[maze->start], 1, maze_cell_count(maze) - 1);
    assert_int_equal(count_cells(maze, CELL_GOAL), 1);
    assert_int_equal(count_cells(maze, CELL_BLOCKED), recipe->obstacles);
    free(distances);
}

TEST(every_free_cell_is_reachable_and_an_unbraided_maze_is_a_tree)
{
    for (uint64_t number = 0; number < recipes_to_try(4000); number++) {
        Recipe recipe = any_recipe(number);
        Error error;
        assert_true(recipe_check(&recipe, &error));
        Maze *maze = maze_generate(&recipe), *open = maze_generate_open(&recipe);
        assert_sound(maze, &recipe);
        assert_sound(open, &recipe);
        if (recipe.braid == 0)
            assert_int_equal(count_passages(maze), recipe.width * recipe.height - recipe.obstacles - 1);
        free(maze);
        free(open);
    }
}

typedef struct {
    uint32_t weight;
    Cell cell;
    Direction side;
} Edge;

static int lighter_first(const void *left, const void *right)
{
    const Edge *a = left, *b = right;
    if (a->weight != b->weight)
        return a->weight < b->weight ? -1 : 1;
    return (int)(a->cell * 4 + a->side) - (int)(b->cell * 4 + b->side);
}

static Cell set_of(Cell *parents, Cell cell)
{
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

static Maze *plain_kruskal(const Recipe *recipe)
{
    Maze *maze = maze_generate_open(recipe);
    Edge *edges = allocate(maze_cell_count(maze), 2 * sizeof *edges);
    Cell *parents = allocate(maze_cell_count(maze), sizeof *parents);
    size_t count = 0;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        parents[cell] = cell;
        for (Direction side = RIGHT; side <= DOWN; side++)
            if (maze_is_open(maze, cell, side))
                edges[count++] = (Edge){kruskal_weight(recipe_tree_seed(recipe), cell, side), cell, side};
    }
    qsort(edges, count, sizeof *edges, lighter_first);
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        Cell a = set_of(parents, edge->cell), b = set_of(parents, maze_neighbour(maze, edge->cell, edge->side));
        maze_set_open(maze, edge->cell, edge->side, a != b);
        parents[a] = b;
    }
    free(parents);
    free(edges);
    return maze;
}

TEST(kruskal_gives_the_minimum_spanning_tree)
{
    for (uint64_t number = 0; number < recipes_to_try(1500); number++) {
        Recipe recipe = number == 0 ? (Recipe){.width = 500, .height = 400} : any_recipe(number);
        recipe.algorithm = ALGORITHM_KRUSKAL;
        recipe.braid = 0;
        recipe.exit = EXIT_CORNER;
        Maze *maze = maze_generate(&recipe), *plain = plain_kruskal(&recipe);
        assert_same_maze(maze, plain);
        free(maze);
        free(plain);
    }
}

/* Chi-squared, with 191 degrees of freedom, of how often each of a 3x3 grid's 192 trees comes up. */
static int unevenness(Algorithm algorithm)
{
    enum { TREES = 192, EACH = 300 };
    int *counts = allocate(1 << 18, sizeof *counts), seen = 0, sum = 0;
    for (int seed = 0; seed < TREES * EACH; seed++) {
        Maze *maze = maze_generate(&(Recipe){.seed = seed, .width = 3, .height = 3, .algorithm = algorithm});
        int tree = 0;
        for (Cell cell = 0; cell < 9; cell++)
            tree = tree << 2 | maze_is_open(maze, cell, RIGHT) << 1 | maze_is_open(maze, cell, DOWN);
        seen += counts[tree]++ == 0;
        free(maze);
    }
    for (int tree = 0; tree < 1 << 18; tree++)
        sum += counts[tree] ? (counts[tree] - EACH) * (counts[tree] - EACH) : 0;
    free(counts);
    assert_int_equal(seen, TREES);
    return sum / EACH;
}

TEST(wilson_is_uniform_and_kruskal_is_not)
{
    enum { ONE_IN_A_THOUSAND = 257 };
    assert_in_range(unevenness(ALGORITHM_WILSON), 0, ONE_IN_A_THOUSAND);
    assert_true(unevenness(ALGORITHM_KRUSKAL) > ONE_IN_A_THOUSAND);
}

TEST(braiding_opens_its_share_of_dead_ends_and_closes_nothing)
{
    for (int algorithm = ALGORITHM_KRUSKAL; algorithm <= ALGORITHM_WILSON; algorithm++) {
        Recipe recipe = {.seed = 5, .width = 40, .height = 30, .algorithm = algorithm};
        Maze *perfect = maze_generate(&recipe);
        for (recipe.braid = 10; recipe.braid <= 100; recipe.braid += 10) {
            Maze *braided = maze_generate(&recipe);
            int left = (int)maze_dead_ends(perfect) * (100 - recipe.braid) / 100;
            assert_in_range(abs((int)maze_dead_ends(braided) - left), 0, recipe.braid < 100 ? 1 : 0);
            for (Cell cell = 0; cell < maze_cell_count(perfect); cell++)
                assert_int_equal(perfect->cells[cell] & ~braided->cells[cell], 0);
            free(braided);
        }
        free(perfect);
    }
}

static void assert_exit_at(Recipe recipe, int x, int y)
{
    Maze *maze = maze_generate(&recipe);
    assert_true(maze_is_goal(maze, maze_cell(maze, x, y)));
    free(maze);
}

TEST(the_exit_goes_where_it_is_asked)
{
    assert_exit_at((Recipe){.width = 9, .height = 6}, 8, 5);
    assert_exit_at((Recipe){.width = 9, .height = 6, .exit = EXIT_CENTRE}, 4, 3);
    assert_exit_at((Recipe){.width = 9, .height = 6, .wrap = true}, 4, 3);
    assert_exit_at((Recipe){.width = 9, .height = 1, .exit = EXIT_ROUTE, .route_length = 1000}, 8, 0);
    for (int moves = 1; moves <= 38; moves++) {
        Recipe recipe = {
            .seed = moves, .width = 20, .height = 20, .braid = 50, .exit = EXIT_ROUTE, .route_length = moves};
        Maze *maze = maze_generate(&recipe);
        assert_int_equal(maze_shortest(maze), moves);
        free(maze);
    }
}

TEST(passages_cross_edges_that_wrap)
{
    for (int algorithm = ALGORITHM_KRUSKAL; algorithm <= ALGORITHM_WILSON; algorithm++) {
        Maze *maze = maze_generate(&(Recipe){.width = 20, .height = 20, .algorithm = algorithm, .wrap = true});
        int up = 0, left = 0;
        for (int i = 0; i < 20; i++) {
            up += maze_is_open(maze, maze_cell(maze, i, 0), UP);
            left += maze_is_open(maze, maze_cell(maze, 0, i), LEFT);
        }
        assert_true(up > 0 && left > 0);
        free(maze);
    }
}

TEST(impossible_recipes_are_refused_with_the_cause)
{
    static const struct {
        Recipe recipe;
        const char *cause;
    } cases[] = {
        {{.width = 1, .height = 1}, "two cells"},
        {{.width = 0, .height = 5}, "1 to 4096"},
        {{.width = 5, .height = 4097}, "1 to 4096"},
        {{.width = 5, .height = 5, .algorithm = 4}, "algorithm"},
        {{.width = 5, .height = 5, .braid = 101}, "0 to 100"},
        {{.width = 5, .height = 5, .exit = 3}, "exit"},
        {{.width = 5, .height = 5, .exit = EXIT_ROUTE, .route_length = -1}, "route"},
        {{.width = 5, .height = 5, .obstacles = 9}, "0 to 8 obstacles"},
        {{.width = 9, .height = 1, .obstacles = 1}, "0 to 0 obstacles"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(recipe_check(&cases[i].recipe, &error));
        assert_contains(error.text, cases[i].cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_free_cell_is_reachable_and_an_unbraided_maze_is_a_tree),
        cmocka_unit_test(kruskal_gives_the_minimum_spanning_tree),
        cmocka_unit_test(wilson_is_uniform_and_kruskal_is_not),
        cmocka_unit_test(braiding_opens_its_share_of_dead_ends_and_closes_nothing),
        cmocka_unit_test(the_exit_goes_where_it_is_asked),
        cmocka_unit_test(passages_cross_edges_that_wrap),
        cmocka_unit_test(impossible_recipes_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
