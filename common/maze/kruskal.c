/* Kruskal's maze by Boruvka's algorithm, which finds the same tree with no sorting. In each round every group of joined
 * cells opens its lightest wall to another group, which at least halves the number of groups. */
#include <stdlib.h>
#include <string.h>

#include "common/maze/carve.h"

/* A wall between two groups. Its place is twice its cell, plus one if it is the cell's lower side. */
typedef struct {
    uint32_t groups[2], place;
} Wall;

typedef struct {
    Maze *maze;
    uint64_t seed;
    Wall *walls; /* in order of place */
    uint32_t wall_count, group_count;
    uint32_t *joins; /* for each group, the one that it joins in this round */
} Forest;

#define NO_WALL UINT64_MAX

static inline Direction place_side(uint32_t place)
{
    return (Direction)(RIGHT + place % 2);
}

/* Orders walls by weight and then by `tag`, which the key's low half gives back. */
static inline uint64_t wall_key(uint64_t seed, Cell cell, Direction side, uint32_t tag)
{
    return (uint64_t)kruskal_weight(seed, cell, side) << 32 | tag;
}

/* Turns `joins` into each group's number for the next round. Every chain of joins ends in a pair that chose each other,
 * or in a group that is alone. */
static void merge_groups(Forest *forest)
{
    uint32_t *joins = forest->joins, count = forest->group_count, roots = 0;
    uint32_t *numbers = reallocate(NULL, count, sizeof *numbers);
    for (uint32_t group = 0; group < count; group++) {
        uint32_t other = joins[group], is_root = (joins[other] == group) & (group <= other);
        joins[group] = other ^ ((other ^ group) & -is_root);
        numbers[group] = roots;
        roots += is_root;
    }
    for (uint32_t group = 0; group < count; group++) {
        uint32_t root = joins[joins[joins[joins[group]]]]; /* nearly always far enough, so the loop is predictable */
        while (joins[root] != root)
            root = joins[root];
        joins[group] = root;
    }
    for (uint32_t group = 0; group < count; group++)
        joins[group] = numbers[joins[group]];
    forest->group_count = roots;
    free(numbers);
}

/* The first round works on the grid itself, where each cell is a group: a list of all walls would be large. */
static void join_cells(Forest *forest, const Maze *arena)
{
    uint64_t seed = forest->seed;
    for (Cell cell = 0, count = maze_cell_count(arena); cell < count; cell++) {
        uint64_t lightest = NO_WALL;
        for (Direction side = RIGHT; side <= DOWN; side++) {
            if (maze_is_open(arena, cell, side))
                lightest = MIN(lightest, wall_key(seed, cell, side, (2 * cell + side - RIGHT) << 2 | side));
            if (maze_is_open(arena, cell, side ^ 2)) {
                Cell owner = maze_step(arena, cell, side ^ 2);
                lightest = MIN(lightest, wall_key(seed, owner, side, (2 * owner + side - RIGHT) << 2 | (side ^ 2)));
            }
        }
        forest->joins[cell] = lightest == NO_WALL ? cell : carve_passage(forest->maze, cell, lightest & 3);
    }
}

static void list_walls(Forest *forest, const Maze *arena)
{
    const uint32_t *groups = forest->joins;
    Wall *out = forest->walls = reallocate(NULL, 2 * (size_t)maze_cell_count(arena), sizeof(Wall));
    for (Cell cell = 0, count = maze_cell_count(arena); cell < count; cell++) {
        for (Direction side = RIGHT; side <= DOWN; side++) {
            if (!maze_is_open(arena, cell, side))
                continue;
            uint32_t here = groups[cell], there = groups[maze_step(arena, cell, side)];
            *out = (Wall){.groups = {here, there}, .place = 2 * cell + side - RIGHT};
            out += here != there;
        }
    }
    forest->wall_count = (uint32_t)(out - forest->walls);
}

static void join_groups(Forest *forest)
{
    const Wall *walls = forest->walls;
    uint64_t *lightest = reallocate(NULL, forest->group_count, sizeof *lightest), seed = forest->seed;
    memset(lightest, 0xff, forest->group_count * sizeof *lightest);
    for (uint32_t i = 0, count = forest->wall_count; i < count; i++) {
        Wall wall = walls[i];
        uint64_t key = wall_key(seed, wall.place / 2, place_side(wall.place), i);
        lightest[wall.groups[0]] = MIN(lightest[wall.groups[0]], key);
        lightest[wall.groups[1]] = MIN(lightest[wall.groups[1]], key);
    }
    for (uint32_t group = 0; group < forest->group_count; group++) {
        forest->joins[group] = group;
        if (lightest[group] == NO_WALL)
            continue;
        Wall wall = walls[(uint32_t)lightest[group]];
        forest->joins[group] = wall.groups[0] ^ wall.groups[1] ^ group;
        carve_passage(forest->maze, wall.place / 2, place_side(wall.place));
    }
    free(lightest);
}

static void drop_inner_walls(Forest *forest)
{
    const uint32_t *groups = forest->joins;
    Wall *out = forest->walls;
    for (const Wall *wall = out, *end = wall + forest->wall_count; wall < end; wall++) {
        uint32_t here = groups[wall->groups[0]], there = groups[wall->groups[1]];
        *out = (Wall){.groups = {here, there}, .place = wall->place};
        out += here != there;
    }
    forest->wall_count = (uint32_t)(out - forest->walls);
}

void carve_kruskal(Maze *maze, const Maze *arena, uint64_t seed)
{
    Forest forest = {.maze = maze, .seed = seed, .group_count = maze_cell_count(arena)};
    forest.joins = reallocate(NULL, forest.group_count, sizeof *forest.joins);
    join_cells(&forest, arena);
    merge_groups(&forest);
    list_walls(&forest, arena);
    forest.joins = reallocate(forest.joins, forest.group_count, sizeof *forest.joins);
    while (forest.wall_count > 0) {
        join_groups(&forest);
        merge_groups(&forest);
        drop_inner_walls(&forest);
    }
    free(forest.walls);
    free(forest.joins);
}
