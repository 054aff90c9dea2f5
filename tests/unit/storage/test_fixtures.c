/* Files that a release wrote. Every later one must open them, and find the same in them: never make them anew. */
#include "server/storage/records.h"
#include "server/storage/shelf.h"
#include "tests/unit/storage/sample.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures/"

static Replay load(const char *path)
{
    Replay replay;
    Error error;
    if (!replay_load(path, &replay, &error))
        fail_msg("%s", error.text);
    assert_int_equal(replay.state, REPLAY_COMPLETE);
    return replay;
}

TEST(a_race_of_format_1)
{
    Replay replay = load(FIXTURES "race-1.mzreplay");
    const Results expected = {
        3, {{2, 1, 267, 14, 0, 5, false}, {1, 2, 399, 15, 1, 3, false}, {0, 3, 562, 26, 0, 1, false}}};
    assert_same_results(&replay.results, &expected);
    assert_string_equal(replay.round->course->code, "1HRNHR07B5");
    assert_string_equal(replay.round->header.entrants[1].name, "李雷");
    assert_true(replay.round->header.entrants[2].bot);
    round_free(replay.round);
}

TEST(a_round_of_snake_of_format_1)
{
    Replay replay = load(FIXTURES "snake-1.mzreplay");
    const Results expected = {2, {{0, 1, 1099, 160, 12, 4, false}, {1, 2, NO_TIME, 149, 13, 1, false}}};
    assert_same_results(&replay.results, &expected);
    round_free(replay.round);
}

TEST(records_of_schema_1_are_read_and_added_to)
{
    Buffer bytes = read_bytes(FIXTURES "records-1.db");
    write_bytes(path_in(*state, "records.db"), bytes.data, bytes.length);
    buffer_free(&bytes);
    Records records;
    Error error;
    assert_true(records_read(*state, 10, &records, &error));
    assert_true(records.rounds == 3 && records.player_count == 2 && records.best_count == 2);
    assert_string_equal(records.players[0].name, "Ada");
    assert_int_equal(records.players[0].wins, 2);
    assert_int_equal(records.players[0].points, 10);
    assert_int_equal(records.matches[1].rounds, 2);
    records_free(&records);

    Replay race = load(FIXTURES "race-1.mzreplay"), snake = load(FIXTURES "snake-1.mzreplay");
    Best best;
    assert_true(records_find_best(*state, snake.round->course, nullptr, &best));
    assert_string_equal(best.name, "李雷");
    assert_int_equal(best.value, 13);
    round_free(snake.round);
    race.round->header.id = 1;
    Outcome again = sample_save(*state, race.round);
    assert_true(again.saved);
    assert_int_equal(again.achievements[0].previous_best, 112);
    assert_int_equal(again.achievements[1].previous_best, 137);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_of_format_1),
        cmocka_unit_test(a_round_of_snake_of_format_1),
        FOLDER_TEST(records_of_schema_1_are_read_and_added_to),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
