/* The rules of a race, on small drawn mazes and on many random ones. */
#include <stdlib.h>

#include "common/base/random.h"
#include "common/game/mode.h"
#include "common/game/results.h"
#include "common/game/round.h"
#include "common/maze/text_form.h"
#include "tests/unit/check.h"

/* Cells 0 to 4 are the top row. */
static const char comb[] = "+-+-+-+-+-+\n"
                           "|S        |\n"
                           "+-+ +-+ + +\n"
                           "|   | | | |\n"
                           "+-+-+ +-+ +\n"
                           "|G        |\n"
                           "+-+-+-+-+-+\n";
enum { COMB_SHORTEST = 10 };

typedef struct {
    Course *course;
    Game *game;
} Race;

static Rules plain_rules(void)
{
    Rules rules = rules_default();
    rules.items = 0;
    return rules;
}

static Race race_on(const char *drawing, Rules rules, int seats)
{
    Error error;
    Course *course = course_adopt(&rules, maze_read_text(drawing, strlen(drawing), &error), "", &error);
    assert_non_null(course);
    return (Race){course, game_create(course, seats)};
}

static void race_free(Race race)
{
    course_release(race.course);
    free(race.game);
}

static void keys(Race race, int seat, Direction press, Direction held)
{
    game_input(race.game, race.course, seat, input_keys(press, held));
}

static void tap(Race race, Direction press)
{
    keys(race, 0, press, NO_DIRECTION);
}

static const Player *run(Race race, int ticks)
{
    while (ticks-- > 0)
        game_step(race.game, race.course);
    return &race.game->players[0];
}

/* Sends a seat along the comb's shortest route, which takes 80 ticks. */
static void set_off(Race race, int seat)
{
    keys(race, seat, RIGHT, RIGHT);
}

TEST(a_glider_crosses_a_cell_in_8_ticks_and_stops_at_a_junction)
{
    Race race = race_on(comb, plain_rules(), 1);
    tap(race, RIGHT);
    assert_int_equal(run(race, 7)->cell, 0);
    assert_int_equal(run(race, 1)->cell, 1);
    assert_false(run(race, 50)->moving);
    assert_int_equal(run(race, 0)->cell, 1);
    race_free(race);
}

TEST(a_glider_follows_bends_and_a_held_key_never_reverses_it)
{
    Race race = race_on(comb, plain_rules(), 1);
    keys(race, 0, RIGHT, NO_DIRECTION);
    run(race, 8);
    keys(race, 0, DOWN, RIGHT);
    const Player *runner = run(race, 100);
    assert_int_equal(runner->cell, 5);
    assert_int_equal(runner->steps, 3);
    race_free(race);
}

TEST(two_quick_presses_make_both_turns_even_if_the_second_opposes_the_heading)
{
    Rules rules = plain_rules();
    rules.steering = STEERING_MANUAL;
    Race race = race_on(comb, rules, 1);
    tap(race, RIGHT);
    run(race, 2);
    tap(race, DOWN);
    tap(race, LEFT);
    assert_int_equal(run(race, 22)->cell, 5);
    race_free(race);
}

TEST(a_press_against_the_heading_reverses_mid_cell)
{
    Race race = race_on(comb, plain_rules(), 1);
    tap(race, RIGHT);
    run(race, 5);
    tap(race, LEFT);
    assert_int_equal(run(race, 1)->heading, LEFT);
    assert_true(run(race, 3)->moving);
    const Player *runner = run(race, 1);
    assert_false(runner->moving);
    assert_int_equal(runner->cell, 0);
    assert_int_equal(runner->steps, 0);
    race_free(race);
}

TEST(an_entry_that_cannot_be_taken_expires_after_one_cell)
{
    Race race = race_on(comb, plain_rules(), 1);
    tap(race, UP);
    tap(race, RIGHT);
    assert_int_equal(run(race, 7)->controls.queued, 2);
    assert_false(run(race, 1)->moving);
    assert_true(run(race, 1)->moving);
    race_free(race);
}

TEST(the_queue_holds_four_and_drops_repeats_except_in_manual_steering)
{
    for (Steering steering = STEERING_GLIDE; steering <= STEERING_MANUAL; steering++) {
        Rules rules = plain_rules();
        rules.steering = steering;
        Race race = race_on(comb, rules, 1);
        for (int i = 0; i < 6; i++)
            tap(race, RIGHT);
        assert_int_equal(run(race, 0)->controls.queued, steering == STEERING_MANUAL ? 4 : 1);
        assert_int_equal(run(race, 100)->cell, steering == STEERING_MANUAL ? 4 : 1);
        race_free(race);
    }
}

TEST(any_step_time_is_exact_on_average)
{
    for (int step_ms = 34; step_ms <= 2000; step_ms += 7) {
        Rules rules = plain_rules();
        rules.step_ms = step_ms;
        Race race = race_on(comb, rules, 1);
        set_off(race, 0);
        while (race.game->players[0].status == PLAYER_ACTIVE && !race.game->over) {
            if (race.game->players[0].cell == 14)
                keys(race, 0, NO_DIRECTION, LEFT);
            run(race, 1);
        }
        assert_int_equal(race.game->players[0].end_tick, (COMB_SHORTEST * step_ms * 60 + 999) / 1000);
        race_free(race);
    }
}

static const char corridor[] = "+-+-+-+-+-+\n"
                               "|S       G|\n"
                               "+-+-+-+-+-+\n";

TEST(places_and_points)
{
    Rules rules = plain_rules();
    rules.steering = STEERING_MANUAL;
    rules.finish_ms = 1000;
    Race race = race_on(corridor, rules, 6);
    set_off(race, 1);
    set_off(race, 2);
    set_off(race, 5);
    keys(race, 3, RIGHT, NO_DIRECTION);
    run(race, 20);
    game_input(race.game, race.course, 5, INPUT_RETIRE);
    set_off(race, 0);
    run(race, 1000);
    assert_int_equal(race.game->tick, 32 + 60);

    Results results;
    game_results(race.game, race.course, &results);
    static const int expected[][4] = {/* seat, place, ticks, points */
                                      {1, 1, 32, 7},      {2, 1, 32, 7},      {0, 3, 52, 4},
                                      {3, 4, NO_TIME, 3}, {4, 5, NO_TIME, 0}, {5, 6, NO_TIME, 1}};
    for (int i = 0; i < 6; i++) {
        const Result *result = &results.items[i];
        assert_memory_equal(((int[]){result->seat, result->place, result->ticks, result->points}), expected[i],
                            sizeof expected[i]);
    }
    race_free(race);
}

TEST(every_runner_has_its_own_copy_of_each_item)
{
    Race race = race_on(corridor, plain_rules(), 2);
    race.course->item_count = 3;
    memcpy(race.course->items, (Item[]){{1, ITEM_COIN}, {2, ITEM_BOOST}, {3, ITEM_GLIMPSE}}, 3 * sizeof(Item));
    set_off(race, 0);
    assert_int_equal(run(race, 22)->glimpse_ticks, 120);
    run(race, 78);
    set_off(race, 1);
    run(race, 100);
    Results results;
    game_results(race.game, race.course, &results);
    assert_int_equal(results.items[0].ticks, 16 + 11); /* the last two cells at one and a half times the speed */
    assert_int_equal(results.items[1].ticks, 100 + 16 + 11);
    assert_int_equal(results.items[1].points, 1 + 1);
    race_free(race);
}

TEST(an_item_is_taken_once_and_a_boost_wears_off)
{
    Rules rules = plain_rules();
    rules.boost_ms = 500;
    Race race = race_on(comb, rules, 1);
    race.course->item_count = 2;
    memcpy(race.course->items, (Item[]){{1, ITEM_BOOST}, {6, ITEM_COIN}}, 2 * sizeof(Item));
    tap(race, RIGHT);
    assert_int_equal(run(race, 8)->boost_ticks, 30);
    assert_int_equal(run(race, 30)->boost_ticks, 0);
    tap(race, DOWN);
    run(race, 30);
    tap(race, RIGHT);
    const Player *runner = run(race, 16);
    assert_int_equal(runner->cell, 1);
    assert_int_equal(runner->score, 1);
    assert_int_equal(runner->boost_ticks, 0);
    race_free(race);
}

TEST(a_maze_that_cannot_be_raced_is_refused_with_the_cause)
{
    static const char walled[] = "+-+-+\n|S|G|\n+-+-+\n";
    Rules rules = plain_rules();
    Error error;
    Maze *maze = maze_read_text(walled, strlen(walled), &error);
    assert_false(course_check(&rules, maze, &error));
    assert_contains(error.text, "cannot be reached");
    maze->start = 1;
    assert_false(course_check(&rules, maze, &error));
    assert_contains(error.text, "starts on its exit");
    rules.recipe.width = 513;
    assert_false(course_check(&rules, nullptr, &error));
    assert_contains(error.text, "512x512");
    free(maze);
}

static Race random_race(Random *random, uint64_t seed)
{
    Rules rules = rules_default();
    rules.recipe = (Recipe){.seed = seed,
                            .width = 1 + (int)random_below(random, 14),
                            .height = 2 + (int)random_below(random, 12),
                            .braid = (int)random_below(random, 101),
                            .wrap = (int)random_below(random, 2)};
    rules.steering = (int)random_below(random, 2);
    rules.step_ms = 34 + (int)random_below(random, 200);
    Course *course = course_build(&rules, nullptr);
    return (Race){course, game_create(course, 1)};
}

static bool joined_by_a_passage(const Maze *maze, Cell from, Cell to)
{
    FOR_EACH_DIRECTION (way)
        if (maze_is_open(maze, from, way) && maze_neighbour(maze, from, way) == to)
            return true;
    return false;
}

TEST(no_inputs_take_a_runner_through_a_wall_or_faster_than_the_rules)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Random random = {seed};
        Race race = random_race(&random, seed);
        const Player *runner = &race.game->players[0];
        uint32_t busy = 1 + random_below(&random, 12), earned = 0;
        for (int tick = 0; tick < 500 && !race.game->over; tick++) {
            for (int i = 0; i < 6 && random_below(&random, busy) == 0; i++)
                game_input(race.game, race.course, 0, (Input)random_below(&random, INPUT_RETIRE));
            Cell from = player_last_cell(runner, race.course);
            earned += runner->boost_ticks > 0 ? BOOSTED_PROGRESS_PER_TICK : PROGRESS_PER_TICK;
            run(race, 1);
            Cell to = player_last_cell(runner, race.course);
            assert_true(from == to || joined_by_a_passage(race.course->maze, from, to));
            assert_true(runner->progress == 0 || maze_is_open(race.course->maze, runner->cell, runner->heading));
            assert_true(runner->progress < race.course->span && runner->steps * race.course->span <= earned);
        }
        race_free(race);
    }
}

/* Every build, with any optimisation, must get this value; replays depend on it. */
TEST(a_seed_and_an_input_script_give_one_state_hash)
{
    Rules rules = rules_default();
    rules.recipe.seed = 2027;
    rules.recipe.wrap = 1;
    rules.recipe.obstacles = 9;
    Course *course = course_build(&rules, nullptr);
    Round *round = round_create(&(RoundHeader){.seats = 8}, course);
    Random random = {1};
    for (uint32_t tick = 0; tick < 3600; tick += random_below(&random, 3)) {
        uint8_t seat = (uint8_t)random_below(&random, 8);
        round_add_input(round, (TimedInput){tick, seat, (Input)random_below(&random, INPUT_ASSIST)});
    }
    Game *game = game_create(course, 8);
    round_play(round, game, 3600);
    assert_int_equal(game_hash(game, course), 0xe80e424fa1d0834a);
    free(game);
    round_free(round);
    course_release(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glider_crosses_a_cell_in_8_ticks_and_stops_at_a_junction),
        cmocka_unit_test(a_glider_follows_bends_and_a_held_key_never_reverses_it),
        cmocka_unit_test(two_quick_presses_make_both_turns_even_if_the_second_opposes_the_heading),
        cmocka_unit_test(a_press_against_the_heading_reverses_mid_cell),
        cmocka_unit_test(an_entry_that_cannot_be_taken_expires_after_one_cell),
        cmocka_unit_test(the_queue_holds_four_and_drops_repeats_except_in_manual_steering),
        cmocka_unit_test(any_step_time_is_exact_on_average),
        cmocka_unit_test(places_and_points),
        cmocka_unit_test(every_runner_has_its_own_copy_of_each_item),
        cmocka_unit_test(an_item_is_taken_once_and_a_boost_wears_off),
        cmocka_unit_test(a_maze_that_cannot_be_raced_is_refused_with_the_cause),
        cmocka_unit_test(no_inputs_take_a_runner_through_a_wall_or_faster_than_the_rules),
        cmocka_unit_test(a_seed_and_an_input_script_give_one_state_hash),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
