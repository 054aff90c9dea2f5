/* Kruskal's maze by Boruvka's algorithm, which finds the same tree with no sorting. In each round every group of joined
 * cells opens its lightest wall to another group, which at least halves the number of groups.
 *
 * The loops count with sums where a test would be more usual: a processor cannot predict a test of random weights. */
#include <stdlib.h>
#include <string.h>

#include "common/maze/carve.h"

/* A wall's place is twice its cell, plus one if it is that cell's lower side and not its right one. */
typedef uint32_t Place;
typedef enum { FATE_STANDS, FATE_UNDECIDED, FATE_OPEN } Fate;

typedef struct {
    uint32_t groups[2], weight;
    Place place;
} Wall;

typedef struct {
    const Maze *arena;
    Chisel chisel;
    uint64_t seed;
    uint8_t *fates;  /* a Fate for each place */
    Wall *walls;     /* those that part two groups, in order of place */
    uint32_t *joins; /* for each group, the one that it joins in this round */
    uint32_t wall_count, group_count;
} Forest;

/* Keys order walls: a weight in the high half, and in the low half something that rises with the place. */
typedef uint64_t Key;
static constexpr uint64_t NO_WALL = UINT64_MAX;

static inline Place place_of(Cell cell, Direction side)
{
    return 2 * cell + side - RIGHT;
}

/* The low half holds the place and then, in two bits, the side. */
static inline Key side_key(const Maze *arena, uint64_t seed, Cell cell, Direction side)
{
    Key key = (Key)kruskal_weight(seed, cell, side) << 32 | place_of(cell, side) << 2 | side;
    return maze_is_open(arena, cell, side) ? key : NO_WALL;
}

static void fates_begin(uint8_t *restrict fates, const Maze *arena)
{
    for (size_t cell = 0, count = maze_cell_count(arena); cell < count; cell++) {
        fates[2 * cell] = arena->cells[cell] >> RIGHT & FATE_UNDECIDED;
        fates[2 * cell + 1] = arena->cells[cell] >> DOWN & FATE_UNDECIDED;
    }
}

/* The first round works on the grid itself, where each cell is a group. It also rules out the heaviest wall around
 * each post, which would close a loop. Together that settles two walls in three before any list is made. */
static void join_cells(Forest forest)
{
    const Maze *arena = forest.arena;
    int width = arena->width, height = arena->height;
    struct {
        Key down, left;
    } *above = reallocate(nullptr, (size_t)width, sizeof *above);
    for (int x = 0; x < width; x++) {
        above[x].down = side_key(arena, forest.seed, maze_cell(arena, x, height - 1), DOWN);
        above[x].left = NO_WALL;
    }
    Cell cell = 0;
    for (int y = 0; y < height; y++) {
        Key left = side_key(arena, forest.seed, cell + (Cell)width - 1, RIGHT), up_of_left = NO_WALL;
        for (int x = 0; x < width; x++, cell++) {
            Key right = side_key(arena, forest.seed, cell, RIGHT), down = side_key(arena, forest.seed, cell, DOWN);
            Key up = above[x].down, heaviest = MAX(MAX(up, left), MAX(up_of_left, above[x].left));
            Key lightest = MIN(MIN(up, left) ^ 2, MIN(right, down)); /* ^ 2 turns a neighbour's side into this cell's */
            forest.joins[cell] = cell;
            if (lightest < (NO_WALL ^ 2)) {
                forest.joins[cell] = chisel_step(&forest.chisel, cell, lightest & 3);
                forest.fates[(uint32_t)lightest >> 2] = FATE_OPEN;
            }
            if (heaviest != NO_WALL)
                forest.fates[(uint32_t)heaviest >> 2] = FATE_STANDS;
            above[x].down = down;
            above[x].left = left;
            up_of_left = up;
            left = right;
        }
    }
    free(above);
}

/* Turns `joins` into each group's number for the next round. Every chain of joins ends in a pair that chose each other,
 * or in a group that is alone. */
static void merge_groups(Forest *forest)
{
    uint32_t *joins = forest->joins, count = forest->group_count, roots = 0;
    uint32_t *numbers = reallocate(nullptr, count, sizeof *numbers);
    for (uint32_t group = 0; group < count; group++) {
        uint32_t other = joins[group], is_root = (joins[other] == group) & (group <= other);
        joins[group] = other ^ ((other ^ group) & -is_root);
        numbers[group] = roots;
        roots += is_root;
    }
    for (uint32_t group = 0; group < count; group++) {
        uint32_t root = joins[joins[joins[joins[group]]]]; /* nearly always far enough */
        while (joins[root] != root)
            root = joins[root];
        numbers[group] = numbers[root];
    }
    forest->group_count = roots;
    forest->joins = numbers;
    free(joins);
}

static void list_walls(Forest *forest)
{
    const Forest known = *forest;
    Place place_count = 2 * maze_cell_count(known.arena);
    Place *places = reallocate(nullptr, place_count, sizeof *places);
    size_t count = 0;
    for (Place place = 0; place < place_count; place += 2) {
        places[count] = place;
        count += known.fates[place] & FATE_UNDECIDED;
        places[count] = place + 1;
        count += known.fates[place + 1] & FATE_UNDECIDED;
    }
    Wall *walls = reallocate(nullptr, count + 1, sizeof(Wall)), *out = walls;
    for (size_t i = 0; i < count; i++) {
        Cell cell = places[i] / 2;
        Direction side = (Direction)(RIGHT + places[i] % 2);
        uint32_t here = known.joins[cell], there = known.joins[chisel_step(&known.chisel, cell, side)];
        *out = (Wall){.groups = {here, there}, .weight = kruskal_weight(known.seed, cell, side), .place = places[i]};
        out += here != there;
    }
    free(places);
    forest->walls = walls;
    forest->wall_count = (uint32_t)(out - walls);
}

static void join_groups(Forest forest)
{
    Key *lightest = reallocate(nullptr, forest.group_count, sizeof *lightest);
    memset(lightest, 0xff, forest.group_count * sizeof *lightest);
    for (uint32_t i = 0; i < forest.wall_count; i++) {
        Wall wall = forest.walls[i];
        Key key = (Key)wall.weight << 32 | i;
        lightest[wall.groups[0]] = MIN(lightest[wall.groups[0]], key);
        lightest[wall.groups[1]] = MIN(lightest[wall.groups[1]], key);
    }
    for (uint32_t group = 0; group < forest.group_count; group++) {
        forest.joins[group] = group;
        if (lightest[group] == NO_WALL)
            continue;
        Wall wall = forest.walls[(uint32_t)lightest[group]];
        forest.joins[group] = wall.groups[0] ^ wall.groups[1] ^ group;
        forest.fates[wall.place] = FATE_OPEN;
    }
    free(lightest);
}

static void drop_inner_walls(Forest *forest)
{
    const uint32_t *groups = forest->joins;
    Wall *out = forest->walls;
    for (const Wall *wall = out, *end = wall + forest->wall_count; wall < end; wall++) {
        uint32_t here = groups[wall->groups[0]], there = groups[wall->groups[1]];
        *out = (Wall){.groups = {here, there}, .weight = wall->weight, .place = wall->place};
        out += here != there;
    }
    forest->wall_count = (uint32_t)(out - forest->walls);
}

static inline unsigned opened(uint8_t fate, Direction side)
{
    return (unsigned)(fate / FATE_OPEN) << side;
}

static void open_walls(Maze *maze, const uint8_t *fates)
{
    size_t width = (size_t)maze->width, height = (size_t)maze->height;
    for (size_t y = 0; y < height; y++) {
        const uint8_t *row = fates + 2 * width * y, *above = fates + 2 * width * ((y + height - 1) % height);
        uint8_t *restrict cells = maze->cells + width * y;
        for (size_t x = 0; x < width; x++)
            cells[x] |=
                (uint8_t)(opened(row[2 * x], RIGHT) | opened(row[2 * x + 1], DOWN) | opened(above[2 * x + 1], UP));
        for (size_t x = 1; x < width; x++)
            cells[x] |= (uint8_t)opened(row[2 * x - 2], LEFT);
        cells[0] |= (uint8_t)opened(row[2 * width - 2], LEFT);
    }
}

void carve_kruskal(Maze *maze, const Maze *arena, uint64_t seed)
{
    uint32_t cell_count = maze_cell_count(arena);
    Forest forest = {
        .arena = arena,
        .chisel = chisel_for(maze),
        .seed = seed,
        .fates = reallocate(nullptr, cell_count, 2),
        .joins = reallocate(nullptr, cell_count, sizeof *forest.joins),
        .group_count = cell_count,
    };
    fates_begin(forest.fates, arena);
    join_cells(forest);
    merge_groups(&forest);
    list_walls(&forest);
    while (forest.wall_count > 0) {
        join_groups(forest);
        merge_groups(&forest);
        drop_inner_walls(&forest);
    }
    open_walls(maze, forest.fates);
    free(forest.walls);
    free(forest.joins);
    free(forest.fates);
}
