/* The race: first to a goal cell wins, and the rest have a while to follow. */
#include "common/base/random.h"
#include "common/base/ticks.h"
#include "common/game/mode.h"
#include "common/game/runner.h"
#include "common/maze/solve.h"

enum { CELLS_PER_ITEM = 48, TRIES_PER_ITEM = 8, SEED_FOR_ITEMS = 1 };

static Maze *make_maze(const Rules *rules, char code[MAZE_CODE_SIZE])
{
    maze_code_write(&rules->recipe, code);
    return maze_generate(&rules->recipe);
}

/* The layout seeds them, so that a maze from a file has the same items each time and its records compare. */
static void place_items(Course *course)
{
    static const ItemKind kinds[] = {ITEM_BOOST, ITEM_COIN, ITEM_GLIMPSE, ITEM_BOOST, ITEM_COIN};
    const Maze *maze = course->maze;
    Random random = {hash_add(maze_hash(maze), SEED_FOR_ITEMS)};
    int wanted = (int)MIN(maze_cell_count(maze) / CELLS_PER_ITEM, MAX_ITEMS);
    for (int tries = wanted * TRIES_PER_ITEM; tries > 0 && course->item_count < wanted; tries--) {
        Cell cell = random_below(&random, maze_cell_count(maze));
        bool on_the_way = course->distances[cell] != UNREACHABLE && course->distances[cell] > 0 && cell != maze->start;
        if (on_the_way && course_item_at(course, cell) < 0) {
            course->items[course->item_count] = (Item){cell, kinds[course->item_count % COUNT_OF(kinds)]};
            course->item_count++;
        }
    }
}

/* A minute, and time to walk every cell twice, up to an hour; but always enough for the shortest route twice. */
static uint32_t time_limit(const Course *course)
{
    uint64_t there_and_back = 2u * course->span / PROGRESS_PER_TICK;
    uint64_t search = MIN(there_and_back * maze_cell_count(course->maze), 3540 * TICKS_PER_SECOND);
    return (uint32_t)(60 * TICKS_PER_SECOND + MAX(search, there_and_back * course->shortest));
}

static bool prepare(Course *course, Error *error)
{
    course->distances = maze_distances(course->maze);
    course->shortest = course->distances[course->maze->start];
    if (course->shortest == UNREACHABLE)
        return error_set(error, "the maze's exit cannot be reached from its start");
    if (course->shortest == 0)
        return error_set(error, "the maze starts on its exit, so there is nothing to race");
    course->time_limit = time_limit(course);
    course->keeps_repeats = course->rules.steering == STEERING_MANUAL;
    if (course->rules.items)
        place_items(course);
    return true;
}

static void start(Game *game, const Course *course)
{
    for (int seat = 0; seat < game->seats; seat++)
        game->players[seat].cell = course->maze->start;
}

static void pick_up(Player *runner, const Course *course)
{
    int index = course_item_at(course, runner->cell);
    if (index < 0 || runner->items_taken >> index & 1)
        return;
    runner->items_taken |= (uint64_t)1 << index;
    switch (course->items[index].kind) {
    case ITEM_BOOST:
        runner->boost_ticks = (uint16_t)ms_to_ticks(course->rules.boost_ms);
        break;
    case ITEM_GLIMPSE:
        runner->glimpse_ticks = (uint16_t)ms_to_ticks(course->rules.glimpse_ms);
        break;
    case ITEM_COIN:
        runner->score++;
        break;
    }
}

static void finish(Player *runner, Game *game, const Course *course)
{
    runner->status = PLAYER_FINISHED;
    runner->end_tick = game->tick;
    runner->moving = false;
    runner->progress = runner->boost_ticks = runner->glimpse_ticks = 0;
    game->deadline = MIN(game->deadline, game->tick + ms_to_ticks(course->rules.finish_ms));
}

static void step(Game *game, const Course *course)
{
    bool anybody_left = false;
    for (Player *runner = game->players; runner < game->players + game->seats; runner++) {
        if (runner->status != PLAYER_ACTIVE)
            continue;
        bool entered = runner_step(runner, course);
        runner->boost_ticks = (uint16_t)MAX(runner->boost_ticks - 1, 0);
        runner->glimpse_ticks = (uint16_t)MAX(runner->glimpse_ticks - 1, 0);
        if (entered && maze_is_goal(course->maze, runner->cell))
            finish(runner, game, course);
        else if (entered)
            pick_up(runner, course);
        anybody_left |= runner->status == PLAYER_ACTIVE;
    }
    game->over = !anybody_left;
}

/* Finishers by time, then the rest by distance left, then those who gave up. */
static int64_t merit(const Game *game, const Course *course, int seat)
{
    const Player *runner = &game->players[seat];
    if (runner->status == PLAYER_FINISHED)
        return INT64_MAX - runner->end_tick;
    return runner->status == PLAYER_RETIRED ? INT64_MIN : -(int64_t)course->distances[player_last_cell(runner, course)];
}

const Mode race_mode = {
    .name = "race",
    .max_seats = MAX_SEATS,
    .max_side = RACE_MAX_SIDE,
    .make_maze = make_maze,
    .prepare = prepare,
    .start = start,
    .step = step,
    .merit = merit,
};
