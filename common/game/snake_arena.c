#include "common/game/snake_arena.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "common/game/snake_board.h"
#include "common/maze/solve.h"

enum { SEED_FOR_WALLS = 101, SEED_FOR_LANES };
enum { RUNWAY = 6 }; /* clear cells that a snake should have ahead of it at GO */

/* A wall ends a snake's round, so mere loops are not enough: half of the walls that braiding leaves go too. */
static void thin_walls(Maze *maze, const Recipe *recipe)
{
    Maze *open = maze_generate_open(recipe);
    Random random = {hash_add(recipe->seed, SEED_FOR_WALLS)};
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        for (Direction side = RIGHT; side <= DOWN; side++)
            if (maze_is_open(open, cell, side) && random_below(&random, 2))
                maze_set_open(maze, cell, side, true);
    free(open);
}

Maze *snake_arena_make(const Rules *rules, char code[MAZE_CODE_SIZE])
{
    maze_code_write(&rules->recipe, code);
    if (rules->arena == ARENA_OPEN)
        return maze_generate_open(&rules->recipe);
    Recipe recipe = rules->recipe;
    recipe.braid = 100;
    Maze *maze = maze_generate(&recipe);
    thin_walls(maze, &recipe);
    return maze;
}

bool snake_arena_check(const Maze *maze, Error *error)
{
    uint32_t *distances = maze_distances_from(maze, maze->start);
    int room = 0;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        room += distances[cell] != UNREACHABLE;
    free(distances);
    return room >= SNAKE_MIN_ROOM ||
           error_set(error, "snake needs %d cells that can be reached from the maze's start, and this maze has %d",
                     SNAKE_MIN_ROOM, room);
}

/* Closes every blind alley, from its end back to its mouth. */
static void close_blind_alleys(Maze *maze)
{
    for (Cell end = 0; end < maze_cell_count(maze); end++) {
        for (Cell cell = end; maze_open_sides(maze, cell) == 1;) {
            Direction way_out = (Direction)__builtin_ctz(maze->cells[cell] & CELL_SIDES);
            maze_set_open(maze, cell, way_out, false);
            cell = maze_neighbour(maze, cell, way_out);
        }
    }
}

/* A snake cannot turn round, so a bean in a blind alley would be bait. Only a maze with next to no loops gets them.
 * Returns how many cells are on or between loops. */
static int mark_fertile_cells(Game *game, const Course *course)
{
    uint32_t *distances = maze_distances_from(course->maze, course->maze->start);
    Maze *loops = maze_copy(course->maze);
    close_blind_alleys(loops);
    int room = 0;
    for (Cell cell = 0; cell < maze_cell_count(loops); cell++)
        room += distances[cell] != UNREACHABLE && maze_open_sides(loops, cell) > 0;
    for (Cell cell = 0; cell < maze_cell_count(loops); cell++)
        if (distances[cell] != UNREACHABLE && (room < SNAKE_MIN_ROOM || maze_open_sides(loops, cell) > 0))
            snake_make_fertile(game, course, cell);
    free(loops);
    free(distances);
    return room;
}

typedef struct {
    Cell cell;
    Direction heading;
} Start;

/* Each snake has a row to itself, and they start from the two sides in turn. Half a turn of the arena maps the first
 * start onto the last. */
static Start lane_start(const Maze *maze, int lane, int lanes)
{
    int from_edge = MIN(lane, lanes - 1 - lane), y = (2 * from_edge + 1) * maze->height / (2 * lanes);
    int x = MAX(maze->width / 6, SNAKE_START_LENGTH - 1);
    bool from_left = lane % 2 == 0;
    return (Start){maze_cell(maze, from_left ? x : maze->width - 1 - x, lane == from_edge ? y : maze->height - 1 - y),
                   from_left ? RIGHT : LEFT};
}

/* How many free cells lie in a straight line beyond a cell, up to `most`. */
static int clear_run(const Game *game, const Course *course, Cell from, Direction way, int most)
{
    int run = 0;
    for (Cell cell = from; run < most && maze_is_open(course->maze, cell, way); run++) {
        cell = maze_neighbour(course->maze, cell, way);
        if (cell == from || snake_holds(game, cell) || !snake_is_fertile(game, course, cell))
            break;
    }
    return run;
}

/* What a start lacks, weighed in cells of distance from the ideal one. Time to react matters most. */
static int shortfall(const Game *game, const Course *course, Start start, Start ideal)
{
    enum { BODY = SNAKE_START_LENGTH - 1, PER_RUNWAY_CELL = 8, PER_BODY_CELL = 24 };
    int runway = MIN(RUNWAY, MIN(course->maze->width, course->maze->height) - SNAKE_START_LENGTH);
    return (runway - clear_run(game, course, start.cell, start.heading, runway)) * PER_RUNWAY_CELL +
           (BODY - clear_run(game, course, start.cell, direction_opposite(start.heading), BODY)) * PER_BODY_CELL +
           (start.heading != ideal.heading);
}

static Start best_start_near(const Game *game, const Course *course, Start ideal)
{
    const Maze *maze = course->maze;
    Start best = ideal;
    int least = INT32_MAX;
    for (Cell i = 0; i < maze_cell_count(maze) && least > 0; i++) {
        Cell cell = (ideal.cell + i) % maze_cell_count(maze);
        int distance =
            abs(maze_x(maze, cell) - maze_x(maze, ideal.cell)) + abs(maze_y(maze, cell) - maze_y(maze, ideal.cell));
        if (distance >= least || snake_holds(game, cell) || !snake_is_fertile(game, course, cell))
            continue;
        FOR_EACH_DIRECTION (heading) {
            int cost = distance + shortfall(game, course, (Start){cell, heading}, ideal);
            if (cost < least) {
                least = cost;
                best = (Start){cell, heading};
            }
        }
    }
    return best;
}

/* Grows the snake from its tail to its start. In a cramped maze it may come out shorter than the rest. */
static void lay_snake(Game *game, const Course *course, int seat, Start start)
{
    Direction back = direction_opposite(start.heading);
    int body = clear_run(game, course, start.cell, back, SNAKE_START_LENGTH - 1);
    Cell tail = start.cell;
    for (int i = 0; i < body; i++)
        tail = maze_neighbour(course->maze, tail, back);

    Player *head = &game->players[seat];
    head->cell = tail;
    head->heading = (uint8_t)start.heading;
    *snake_of(game, seat) = (Snake){.tail = tail, .length = 1, .on_board = true};
    snake_hold(game, tail, true);
    for (int i = 0; i < body; i++) {
        snake_of(game, seat)->growing = true;
        snake_arrive(game, course, seat);
        snake_hold(game, head->cell, true);
    }
}

/* Walls and obstacles make some starts better than others, so the seed deals them out. Where there is room, each runway
 * is held while the later snakes are laid, so that none lies on it or crosses it. */
void snake_arena_start(Game *game, const Course *course)
{
    bool roomy = mark_fertile_cells(game, course) >= 2 * game->seats * (SNAKE_START_LENGTH + RUNWAY);
    Random random = {hash_add(course->rules.recipe.seed, SEED_FOR_LANES)};
    int seat_in[MAX_SNAKES] = {};
    for (int seat = 0; seat < game->seats; seat++) {
        uint32_t lane = random_below(&random, (uint32_t)seat + 1);
        seat_in[seat] = seat_in[lane];
        seat_in[lane] = seat;
    }
    Cell runways[MAX_SNAKES * RUNWAY];
    int held = 0;
    for (int lane = 0; lane < game->seats; lane++) {
        Start start = best_start_near(game, course, lane_start(course->maze, lane, game->seats));
        lay_snake(game, course, seat_in[lane], start);
        for (int run = roomy ? clear_run(game, course, start.cell, start.heading, RUNWAY) : 0; run > 0; run--) {
            start.cell = runways[held++] = maze_neighbour(course->maze, start.cell, start.heading);
            snake_hold(game, start.cell, true);
        }
    }
    while (held > 0)
        snake_hold(game, runways[--held], false);
}
