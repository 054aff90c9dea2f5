#include "common/maze/generate.h"

#include <stdlib.h>
#include <string.h>

#include "common/maze/carve.h"
#include "common/maze/solve.h"

/* Each stage draws on a seed of its own, so that one option leaves the others' choices alone. */
typedef enum { STAGE_TREE, STAGE_OBSTACLES, STAGE_BRAID } Stage;

static void (*const carvers[])(Maze *maze, const Maze *arena, uint64_t seed) = {
    [ALGORITHM_KRUSKAL] = carve_kruskal,
    [ALGORITHM_BACKTRACKER] = carve_backtracker,
    [ALGORITHM_PRIM] = carve_prim,
    [ALGORITHM_WILSON] = carve_wilson,
};

uint64_t recipe_tree_seed(const Recipe *recipe)
{
    return hash_add(recipe->seed, STAGE_TREE);
}

int recipe_max_obstacles(const Recipe *recipe)
{
    return MIN(recipe->width * recipe->height / 3, (recipe->width - 1) * (recipe->height - 1));
}

bool recipe_check(const Recipe *recipe, Error *error)
{
    int width = recipe->width, height = recipe->height;
    if (MIN(width, height) < 1 || MAX(width, height) > MAZE_MAX_SIDE)
        return error_set(error, "a maze's sides are 1 to %d cells, not %dx%d", MAZE_MAX_SIDE, width, height);
    if (width * height < 2)
        return error_set(error, "a maze needs at least two cells: one for the start and one for the exit");
    if (recipe->algorithm < 0 || recipe->algorithm >= (int)COUNT_OF(carvers))
        return error_set(error, "there is no maze algorithm number %d", recipe->algorithm);
    if (recipe->braid < 0 || recipe->braid > 100)
        return error_set(error, "braid is 0 to 100 percent, not %d", recipe->braid);
    if (recipe->exit < EXIT_CORNER || recipe->exit > EXIT_ROUTE)
        return error_set(error, "there is no kind of exit number %d", recipe->exit);
    if (recipe->exit == EXIT_ROUTE && recipe->route_length < 0)
        return error_set(error, "a route cannot be %d moves long", recipe->route_length);
    if (recipe->obstacles < 0 || recipe->obstacles > recipe_max_obstacles(recipe))
        return error_set(error, "a %dx%d maze has room for 0 to %d obstacles, not %d", width, height,
                         recipe_max_obstacles(recipe), recipe->obstacles);
    return true;
}

/* Where edges wrap, the far corner touches the start, and it is the centre that lies farthest away. */
static Cell fixed_exit(const Maze *maze, const Recipe *recipe)
{
    if (recipe->exit == EXIT_CENTRE || recipe->wrap)
        return maze_cell(maze, maze->width / 2, maze->height / 2);
    return maze_cell_count(maze) - 1;
}

/* The cell above or to the left, by the toss of a coin. These links make a tree of all cells, rooted at the start. */
static Cell toward_start(const Maze *maze, uint64_t seed, Cell cell)
{
    bool up = maze_x(maze, cell) == 0 || (maze_y(maze, cell) > 0 && hash_add(seed, cell) & 1);
    return cell - (up ? (Cell)maze->width : 1);
}

/* Plucks random leaves, other than the exit, from a tree of all cells. What is left of a tree stays connected. */
static void place_obstacles(Maze *arena, const Recipe *recipe)
{
    uint64_t seed = hash_add(recipe->seed, STAGE_OBSTACLES);
    Random random = {seed};
    uint32_t cell_count = maze_cell_count(arena), leaf_count = 0;
    uint8_t *branches = allocate(cell_count, 1);
    Cell *leaves = reallocate(nullptr, cell_count, sizeof *leaves);
    branches[fixed_exit(arena, recipe)] = 1;
    for (Cell cell = cell_count - 1; cell > 0; cell--) {
        branches[toward_start(arena, seed, cell)]++;
        if (branches[cell] == 0)
            leaves[leaf_count++] = cell;
    }
    for (int placed = 0; placed < recipe->obstacles && leaf_count > 0; placed++) {
        Cell *leaf = &leaves[random_below(&random, leaf_count)], stem = toward_start(arena, seed, *leaf);
        maze_block(arena, *leaf);
        *leaf = --branches[stem] == 0 ? stem : leaves[--leaf_count];
    }
    free(leaves);
    free(branches);
}

/* Every passage that the recipe allows. No passage leads from a cell to itself. */
static Maze *arena_create(const Recipe *recipe)
{
    int width = recipe->width, height = recipe->height;
    Maze *arena = maze_create(width, height, recipe->wrap);
    memset(arena->cells, CELL_SIDES, maze_cell_count(arena));
    for (int x = 0; x < width && (!arena->wrap || height == 1); x++) {
        arena->cells[maze_cell(arena, x, 0)] ^= 1 << UP;
        arena->cells[maze_cell(arena, x, height - 1)] ^= 1 << DOWN;
    }
    for (int y = 0; y < height && (!arena->wrap || width == 1); y++) {
        arena->cells[maze_cell(arena, 0, y)] ^= 1 << LEFT;
        arena->cells[maze_cell(arena, width - 1, y)] ^= 1 << RIGHT;
    }
    if (recipe->obstacles > 0)
        place_obstacles(arena, recipe);
    return arena;
}

/* Opens a wall of randomly chosen dead ends. One opening can cure two, so it keeps count to hit the percentage. */
static void braid(Maze *maze, const Maze *arena, const Recipe *recipe)
{
    Die die = die_create(hash_add(recipe->seed, STAGE_BRAID));
    int64_t ahead = maze_dead_ends(maze), wanted = (ahead * recipe->braid + 50) / 100;
    for (Cell cell = 0; cell < maze_cell_count(maze) && wanted > 0; cell++) {
        if (!maze_is_dead_end(maze, cell))
            continue;
        unsigned walls = arena->cells[cell] & ~maze->cells[cell] & CELL_SIDES;
        if (random_below(&die.random, (uint32_t)ahead--) >= wanted || !walls)
            continue;
        Direction side = die_roll(&die, walls);
        Cell next = maze_neighbour(maze, cell, side);
        wanted -= 1 + maze_is_dead_end(maze, next);
        ahead -= maze_is_dead_end(maze, next) && next > cell;
        maze_set_open(maze, cell, side, true);
    }
}

/* The last cell in reading order of those whose distance from the start is nearest to `moves`. */
static Cell exit_at_distance(const Maze *maze, uint32_t moves)
{
    uint32_t *distances = maze_distances_from(maze, maze->start);
    Cell best = maze->start;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        if (distances[cell] <= moves && distances[cell] >= distances[best])
            best = cell;
    free(distances);
    return best;
}

static Maze *with_exit(Maze *maze, const Recipe *recipe)
{
    Cell goal = recipe->exit == EXIT_ROUTE ? exit_at_distance(maze, (uint32_t)MAX(recipe->route_length, 1))
                                           : fixed_exit(maze, recipe);
    maze->cells[goal] |= CELL_GOAL;
    return maze;
}

Maze *maze_generate(const Recipe *recipe)
{
    Maze *arena = arena_create(recipe), *maze = maze_create(recipe->width, recipe->height, recipe->wrap);
    for (Cell cell = 0; recipe->obstacles > 0 && cell < maze_cell_count(maze); cell++)
        maze->cells[cell] = arena->cells[cell] & CELL_BLOCKED;
    carvers[recipe->algorithm](maze, arena, recipe_tree_seed(recipe));
    if (recipe->braid > 0)
        braid(maze, arena, recipe);
    free(arena);
    return with_exit(maze, recipe);
}

Maze *maze_generate_open(const Recipe *recipe)
{
    return with_exit(arena_create(recipe), recipe);
}
