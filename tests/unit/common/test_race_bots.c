#include <stdlib.h>

#include "common/base/random.h"
#include "common/base/ticks.h"
#include "common/game/sight.h"
#include "common/maze/solve.h"
#include "tests/unit/check.h"
#include "tests/unit/common/bot_play.h"

/* Any mix of size, shape, steering, pace and sight. */
static Rules varied_rules(uint64_t seed)
{
    static const int step_times[] = {34, 35, 50, 77, 133, 160};
    Random random = {seed};
    Rules rules = rules_sized(1 + random_below(&random, 20), 2 + random_below(&random, 16), seed);
    rules.recipe.algorithm = random_below(&random, 4);
    rules.recipe.braid = 50 * random_below(&random, 3);
    rules.recipe.exit = random_below(&random, 2);
    rules.recipe.wrap = random_below(&random, 2);
    rules.recipe.obstacles = (rules.recipe.width - 1) * (rules.recipe.height - 1) * random_below(&random, 3) / 8;
    rules.steering = random_below(&random, 2);
    rules.step_ms = step_times[random_below(&random, COUNT_OF(step_times))];
    rules.fog = random_below(&random, 6);
    rules.beacon = random_below(&random, 2);
    rules.items = random_below(&random, 2);
    rules.time_limit_s = 3600;
    return rules;
}

static uint32_t turns_on_best_route(const Course *course)
{
    uint32_t turns = 0;
    Direction heading = NO_DIRECTION;
    for (Cell cell = course->maze->start; course->distances[cell] > 0;) {
        Direction way = maze_best_move(course->maze, course->distances, cell);
        turns += way != heading;
        heading = way;
        cell = maze_neighbour(course->maze, cell, way);
    }
    return turns;
}

TEST(perfect_takes_a_shortest_route_with_few_inputs_and_loses_no_tick)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Rules rules = varied_rules(seed);
        Course *course = course_build(&rules, nullptr);
        Outing outing = play_alone(course, SKILL_PERFECT, seed);
        uint32_t unboosted = (course->shortest * course->span + PROGRESS_PER_TICK - 1) / PROGRESS_PER_TICK;
        assert_int_equal(outing.player.status, PLAYER_FINISHED);
        assert_int_equal(outing.player.steps, course->shortest);
        assert_in_range(outing.player.end_tick, rules.items ? 1 : unboosted, unboosted);
        assert_in_range(outing.inputs, 1, turns_on_best_route(course));
        assert_true(outing.least_gap >= 2);
        course_release(course);
    }
}

TEST(perfect_never_stops_even_when_boosted_at_the_fastest_pace)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rules rules = rules_sized(31, 21, seed);
        rules.step_ms = 34;
        rules.steering = seed % 2;
        Course *course = course_build(&rules, nullptr);
        Game *game = game_create(course, 1);
        Bot *bot = bot_create(course, 0, SKILL_PERFECT, seed);
        game->players[0].boost_ticks = UINT16_MAX;
        for (step_with_bots(game, course, &bot); !game->over; step_with_bots(game, course, &bot))
            assert_true(game->players[0].moving);
        assert_int_equal(game->players[0].steps, course->shortest);
        bot_free(bot);
        free(game);
        course_release(course);
    }
}

TEST(every_skill_finishes_every_kind_of_maze)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        Rules rules = varied_rules(seed);
        Course *course = course_build(&rules, nullptr);
        Outing outing = play_alone(course, seed % 3, seed);
        assert_int_equal(outing.player.status, PLAYER_FINISHED);
        assert_true(outing.least_gap >= 2);
        course_release(course);
    }
}

TEST(long_searches_are_spread_over_ticks_and_still_end)
{
    Rules rules = rules_sized(100, 100, 5);
    rules.recipe.algorithm = ALGORITHM_BACKTRACKER;
    rules.recipe.braid = 0;
    rules.step_ms = 34;
    rules.time_limit_s = 3600;
    Course *course = course_build(&rules, nullptr);
    assert_int_equal(play_alone(course, SKILL_HARD, 1).player.status, PLAYER_FINISHED);
    course_release(course);
}

TEST(a_bot_takes_over_in_mid_round_and_copes_with_missed_ticks_and_meddling)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Rules rules = varied_rules(seed);
        Course *course = course_build(&rules, nullptr);
        Game *game = game_create(course, 1);
        Bot *bot = bot_create(course, 0, seed % 4, seed);
        Random random = {seed};
        while (!game->over) {
            if (game->tick < 100 || (game->tick < 1000 && random_below(&random, 10) == 0)) {
                game_input(game, course, 0, random_below(&random, INPUT_RELEASE + 1));
                game_step(game, course);
            } else {
                step_with_bots(game, course, &bot);
            }
        }
        assert_int_equal(game->players[0].status, PLAYER_FINISHED);
        bot_free(bot);
        free(game);
        course_release(course);
    }
}

TEST(on_the_default_level_normal_takes_25_to_60_seconds_and_each_skill_beats_the_one_below)
{
    enum { SEEDS = 200 };
    uint32_t ticks[SKILL_PERFECT + 1][SEEDS];
    int wins[SKILL_PERFECT + 1] = {};
    for (int seed = 0; seed < SEEDS; seed++) {
        Rules rules = rules_default();
        rules.recipe.seed = seed;
        Course *course = course_build(&rules, nullptr);
        for (Skill skill = SKILL_EASY; skill <= SKILL_PERFECT; skill++) {
            Player runner = play_alone(course, skill, seed).player;
            ticks[skill][seed] = runner.status == PLAYER_FINISHED ? runner.end_tick : UINT32_MAX;
            wins[skill] += skill > SKILL_EASY && ticks[skill][seed] < ticks[skill - 1][seed];
        }
        course_release(course);
    }
    assert_in_range(median_of(ticks[SKILL_NORMAL], SEEDS), 25 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND);
    for (Skill skill = SKILL_NORMAL; skill <= SKILL_PERFECT; skill++) {
        assert_in_range(wins[skill], SEEDS * 2 / 3, SEEDS);
        assert_true(median_of(ticks[skill], SEEDS) < median_of(ticks[skill - 1], SEEDS));
    }
}

enum { WATCHED_TICKS = 500 };

/* Records a bot's first inputs, and marks all that fog showed it meanwhile. */
static void watch(const Course *course, Skill skill, Input inputs[WATCHED_TICKS], bool *seen)
{
    Game *game = game_create(course, 1);
    Bot *bot = bot_create(course, 0, skill, 7);
    for (int tick = 0; tick < WATCHED_TICKS; tick++) {
        Cell cells[MAX_CELLS_IN_SIGHT];
        int count = sight_from(course->maze, player_last_cell(&game->players[0], course), course->rules.fog, cells);
        for (int i = 0; i < count; i++)
            seen[cells[i]] = true;
        inputs[tick] = bot_think(bot, game);
        if (inputs[tick] != NO_INPUT)
            game_input(game, course, 0, inputs[tick]);
        game_step(game, course);
    }
    bot_free(bot);
    free(game);
}

/* Takes down every wall between unseen cells, and without a beacon moves an unseen exit too. */
static Maze *changed_out_of_sight(const Course *course, const bool *seen)
{
    Maze *maze = maze_copy(course->maze);
    Cell first_unseen = NO_CELL;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        if (seen[cell])
            continue;
        first_unseen = MIN(first_unseen, cell);
        if (maze_is_goal(maze, cell) && !course->rules.beacon) {
            maze->cells[cell] &= ~CELL_GOAL;
            maze->cells[first_unseen] |= CELL_GOAL;
        }
        FOR_EACH_DIRECTION (side)
            if (maze_neighbour(maze, cell, side) != NO_CELL && !seen[maze_neighbour(maze, cell, side)])
                maze_set_open(maze, cell, side, true);
    }
    return maze;
}

TEST(what_fog_hides_cannot_affect_a_bot)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        Rules rules = rules_sized(31, 21, seed);
        rules.items = false;
        rules.fog = 1 + seed % 5;
        rules.beacon = seed % 2;
        rules.recipe.wrap = seed % 7 == 0;
        Course *course = course_build(&rules, nullptr);
        bool seen[31 * 21] = {};
        Input inputs[WATCHED_TICKS], inputs_after[WATCHED_TICKS];
        watch(course, seed % 3, inputs, seen);

        Maze *changed = changed_out_of_sight(course, seen);
        assert_int_not_equal(maze_hash(changed), maze_hash(course->maze));
        Course *other = course_build(&rules, changed);
        watch(other, seed % 3, inputs_after, seen);
        assert_memory_equal(inputs, inputs_after, sizeof inputs);
        free(changed);
        course_release(other);
        course_release(course);
    }
}

TEST(a_glimpse_shows_a_bot_the_best_route)
{
    Rules rules = rules_sized(31, 21, 3);
    rules.items = false;
    Course *course = course_build(&rules, nullptr);
    assert_true(play_alone(course, SKILL_EASY, 1).player.steps > course->shortest);
    Game *game = game_create(course, 1);
    Bot *bot = bot_create(course, 0, SKILL_EASY, 1);
    game->players[0].glimpse_ticks = UINT16_MAX;
    while (!game->over)
        step_with_bots(game, course, &bot);
    assert_int_equal(game->players[0].steps, course->shortest);
    bot_free(bot);
    free(game);
    course_release(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_takes_a_shortest_route_with_few_inputs_and_loses_no_tick),
        cmocka_unit_test(perfect_never_stops_even_when_boosted_at_the_fastest_pace),
        cmocka_unit_test(every_skill_finishes_every_kind_of_maze),
        cmocka_unit_test(long_searches_are_spread_over_ticks_and_still_end),
        cmocka_unit_test(a_bot_takes_over_in_mid_round_and_copes_with_missed_ticks_and_meddling),
        cmocka_unit_test(on_the_default_level_normal_takes_25_to_60_seconds_and_each_skill_beats_the_one_below),
        cmocka_unit_test(what_fog_hides_cannot_affect_a_bot),
        cmocka_unit_test(a_glimpse_shows_a_bot_the_best_route),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
