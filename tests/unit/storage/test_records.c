#include <stdlib.h>

#include "platform/files.h"
#include "server/storage/records.h"
#include "tests/unit/storage/sample.h"

#define MAZE "size=9x7 seed=1"

/* Two perfect runs that start late by so many ticks. */
static Round *race(const char *changes, const char *names, uint32_t first_delay, uint32_t second_delay)
{
    Round *round = sample_round(changes, names, SKILL_PERFECT);
    sample_delay(round, 0, first_delay);
    sample_delay(round, 1, second_delay);
    return round;
}

static bool find_best(const char *folder, const char *changes, const char *name, Best *best)
{
    Rules rules = sample_rules(changes);
    Course *course = course_build(&rules, nullptr);
    bool found = records_find_best(folder, course, name, best);
    course_release(course);
    return found;
}

static Records read_records(const char *folder, int limit)
{
    Records records;
    Error error;
    if (!records_read(folder, limit, &records, &error))
        fail_msg("%s", error.text);
    return records;
}

static void assert_achieved(Achievement achievement, bool personal_best, bool record, int previous_best)
{
    assert_int_equal(achievement.personal_best, personal_best);
    assert_int_equal(achievement.record, record);
    assert_int_equal(achievement.previous_best, previous_best);
}

TEST(reading_an_empty_folder_creates_nothing)
{
    Records records = read_records(*state, 10);
    assert_int_equal(records.rounds + records.player_count + records.best_count + records.match_count, 0);
    Best best;
    assert_false(find_best(*state, MAZE, "Ada", &best));
    assert_false(file_exists(path_in(*state, "records.db")));
}

TEST(bests_and_records_must_be_beaten)
{
    Round *round = race(MAZE, "Ada Bob", 20, 30);
    int fastest = sample_results(round).items[0].ticks - 20;
    Outcome first = sample_save(*state, round);
    assert_achieved(first.achievements[0], true, false, NO_TIME);
    assert_achieved(first.achievements[1], true, false, NO_TIME);

    Outcome tied = sample_save(*state, race(MAZE, "ＡＤＡ Bob", 20, 20));
    assert_achieved(tied.achievements[0], false, false, fastest + 20);
    assert_achieved(tied.achievements[1], true, false, fastest + 30);
    Best best;
    assert_true(find_best(*state, MAZE, nullptr, &best));
    assert_string_equal(best.name, "Ada");
    assert_string_equal(best.replay, first.replay);

    Outcome beaten = sample_save(*state, race(MAZE, "Cy Bob", 10, 5));
    assert_achieved(beaten.achievements[0], true, false, NO_TIME);
    assert_achieved(beaten.achievements[1], true, true, fastest + 20);
    assert_true(find_best(*state, MAZE, nullptr, &best));
    assert_string_equal(best.name, "Bob");
    assert_string_equal(best.replay, beaten.replay);
    assert_int_equal(best.value, fastest + 5);
    assert_int_equal(best.seat, 1);
    assert_int_equal(best.rounds, 3);
    assert_true(find_best(*state, MAZE, "ada", &best));
    assert_int_equal(best.value, fastest + 20);
    assert_false(find_best(*state, MAZE, "Dee", &best));
}

TEST(only_the_maze_and_the_rules_that_affect_a_run_set_bests_apart)
{
    sample_save(*state, race(MAZE, "Ada Bob", 0, 0));
    Best best;
    assert_true(find_best(*state, MAZE " rounds=9 finish-ms=1000 countdown-ms=0 spectate=none", "Ada", &best));
    const char *others[] = {"size=9x7 seed=2",  MAZE " step-ms=100",  MAZE " steering=manual",
                            MAZE " fog=0",      MAZE " beacon=off",   MAZE " items=off",
                            MAZE " boost-ms=1", MAZE " glimpse-ms=1", MAZE " mode=snake"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(find_best(*state, others[i], "Ada", &best));
}

TEST(bots_and_assisted_runs_appear_in_matches_only)
{
    Round *round = race(MAZE, "*Robo Ada Bob", 0, 1);
    sample_delay(round, 2, 50);
    round_add_input(round, round->inputs[round->input_count - 1]);
    memmove(round->inputs + 1, round->inputs, (round->input_count - 1) * sizeof(TimedInput));
    round->inputs[0] = (TimedInput){0, 1, INPUT_ASSIST};
    Outcome outcome = sample_save(*state, round);
    assert_achieved(outcome.achievements[0], false, false, NO_TIME);
    assert_achieved(outcome.achievements[1], false, false, NO_TIME);

    Records records = read_records(*state, 10);
    assert_int_equal(records.player_count, 1);
    assert_string_equal(records.players[0].name, "Bob");
    assert_int_equal(records.players[0].wins, 0);
    assert_string_equal(records.bests[0].name, "Bob");
    assert_int_equal(records.matches[0].standing_count, 3);
    assert_string_equal(records.matches[0].standings[0].name, "Robo");
    assert_true(records.matches[0].standings[0].bot);
    records_free(&records);
}

TEST(players_and_matches_add_up)
{
    const char *odd = "');DROP/**/TABLE--%s Bob";
    for (int i = 0; i < 3; i++) {
        Round *round = race(MAZE " items=off", odd, i == 0 ? 0 : 9, 5);
        round->header.match_id = 7;
        sample_save(*state, round);
    }
    sample_save(*state, sample_round("size=5x5 seed=2 items=off", "bob", SKILL_PERFECT));

    Records records = read_records(*state, 10);
    assert_int_equal(records.rounds, 4);
    assert_int_equal(records.player_count, 2);
    assert_string_equal(records.players[0].name, "bob");
    assert_int_equal(records.players[0].rounds, 4);
    assert_int_equal(records.players[0].wins, 2); /* a round alone is no win */
    assert_int_equal(records.players[0].points, 1 + 4 + 4 + 3);
    assert_string_equal(records.players[1].name, "');DROP/**/TABLE--%s");
    assert_int_equal(records.best_count, 2);
    assert_int_equal(records.bests[0].width, 9); /* before the later maze, which came up only once */
    assert_int_equal(records.match_count, 2);
    assert_int_equal(records.matches[1].rounds, 3);
    assert_int_equal(records.matches[1].standings[0].points, 9);
    assert_int_equal(records.matches[1].standings[1].wins, 1);
    records_free(&records);

    records = read_records(*state, 1);
    assert_true(records.player_count == 1 && records.best_count == 1 && records.match_count == 1);
    records_free(&records);
}

#define ARENA "mode=snake size=12x10 obstacles=3 time-limit=20"

TEST(a_high_score_spans_seeds_but_not_rules_or_maze_files)
{
    Round *rounds[] = {sample_round(ARENA " seed=1", "Ada", SKILL_EASY),
                       sample_round(ARENA " seed=2", "Ada", SKILL_HARD)};
    int scores[] = {sample_results(rounds[0]).items[0].score, sample_results(rounds[1]).items[0].score};
    assert_true(scores[0] > 0 && scores[1] > 0 && scores[0] != scores[1]);
    int higher = scores[1] > scores[0];
    sample_save(*state, rounds[!higher]);
    assert_achieved(sample_save(*state, rounds[higher]).achievements[0], true, true, scores[!higher]);

    Best best;
    assert_true(find_best(*state, ARENA " seed=3 steering=manual", "Ada", &best));
    assert_true(best.is_score);
    assert_int_equal(best.value, scores[higher]);
    assert_string_equal(best.code, "");
    const char *others[] = {ARENA " size=12x11", ARENA " wrap=on",    ARENA " obstacles=4",
                            ARENA " arena=maze", ARENA " step-ms=90", ARENA " time-limit=21"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(find_best(*state, others[i], "Ada", &best));

    Rules rules = sample_rules(ARENA " seed=1");
    Maze *own = maze_generate_open(&(Recipe){.width = 12, .height = 10});
    Course *course = course_build(&rules, own);
    assert_false(records_find_best(*state, course, "Ada", &best));
    course_release(course);
    free(own);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(reading_an_empty_folder_creates_nothing),
        FOLDER_TEST(bests_and_records_must_be_beaten),
        FOLDER_TEST(only_the_maze_and_the_rules_that_affect_a_run_set_bests_apart),
        FOLDER_TEST(bots_and_assisted_runs_appear_in_matches_only),
        FOLDER_TEST(players_and_matches_add_up),
        FOLDER_TEST(a_high_score_spans_seeds_but_not_rules_or_maze_files),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
