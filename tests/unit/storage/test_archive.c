#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "platform/files.h"
#include "server/storage/records.h"
#include "server/storage/shelf.h"
#include "tests/unit/storage/sample.h"

enum { TO_THE_END = INT32_MAX };

static Round *a_race(void)
{
    return sample_round("size=15x15 seed=1", "Ada Bob", SKILL_PERFECT);
}

static void assert_plays(const char *path, ReplayState expected, uint32_t ticks)
{
    Replay replay;
    Error error;
    assert_true(replay_load(path, &replay, &error));
    assert_int_equal(replay.state, expected);
    assert_int_equal(replay.round->ticks, ticks);
    round_free(replay.round);
}

static void assert_one_replay(const char *folder, ReplayState expected, uint32_t ticks)
{
    Shelf *shelf = shelf_open(folder);
    ShelfEntry entry;
    assert_int_equal(shelf_count(shelf), 1);
    shelf_entry(shelf, 0, &entry);
    assert_plays(entry.path, expected, ticks);
    shelf_close(shelf);
}

static void assert_rounds_counted(const char *folder, int rounds)
{
    Records records;
    Error error;
    assert_true(records_read(folder, 10, &records, &error));
    assert_int_equal(records.rounds, rounds);
    assert_int_equal(records.player_count > 0 ? records.players[0].rounds : 0, rounds);
    records_free(&records);
}

TEST(rounds_are_reported_in_the_order_that_they_end)
{
    Saver saver;
    saver_open(&saver, path_in(*state, "made/on/demand"));
    Round *first = a_race(), *second = a_race();
    void *slow = saver_begin(&saver, first);
    saver_record(&saver, second, TO_THE_END);
    saver_play(&saver, slow, first, 0, TO_THE_END, true);
    assert_int_equal(saver.count, 0);
    saver_wait(&saver, 2);
    assert_int_equal(saver.outcomes[0].id, second->header.id);
    assert_int_equal(saver.outcomes[1].id, first->header.id);
    assert_true(saver.outcomes[0].saved && saver.outcomes[1].saved);
    assert_plays(saver.outcomes[1].replay, REPLAY_COMPLETE, first->ticks);
    assert_rounds_counted(path_in(*state, "made/on/demand"), 2);
    assert_false(uv_run(uv_default_loop(), UV_RUN_NOWAIT)); /* no timer is left running */
    saver_close(&saver);
    assert_int_equal(saver.warnings, 0);
    saver_free(&saver);
    round_free(first);
    round_free(second);
}

TEST(a_running_round_is_on_disk_and_an_unstarted_one_is_not)
{
    Saver saver;
    saver_open(&saver, *state);
    Round *round = a_race();
    saver_record(&saver, round, 0);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_false(file_exists(path_in(*state, "replays")));

    void *recording = saver_begin(&saver, round);
    saver_play(&saver, recording, round, 0, 120, false);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_one_replay(*state, REPLAY_CUT, 120);
    assert_false(file_exists(path_in(*state, "records.db")));

    saver_play(&saver, recording, round, 120, 150, true);
    saver_close(&saver);
    assert_one_replay(*state, REPLAY_CUT, 150);
    assert_int_equal(saver.count, 0);
    assert_rounds_counted(*state, 0);
    saver_free(&saver);
    round_free(round);
}

TEST(two_holders_of_a_round_save_it_once_and_hear_the_same)
{
    Round *slower = a_race();
    sample_delay(slower, 0, 20);
    sample_delay(slower, 1, 30);
    sample_save(*state, slower);

    Saver server, latecomer;
    saver_open(&server, *state);
    saver_open(&latecomer, *state);
    Round *round = a_race();
    sample_delay(round, 1, 40);
    saver_record(&server, round, TO_THE_END);
    saver_play(&latecomer, saver_begin(&latecomer, round), round, 100, TO_THE_END, true);
    archive_close(latecomer.archive);
    saver_close(&server);

    for (int i = 0; i < 2; i++) {
        const Outcome *outcome = i == 0 ? server.outcomes : latecomer.outcomes;
        assert_true(outcome->saved);
        assert_string_equal(outcome->replay, server.outcomes->replay);
        assert_true(outcome->achievements[0].record && outcome->achievements[0].personal_best);
        assert_false(outcome->achievements[1].record || outcome->achievements[1].personal_best);
        assert_int_equal(outcome->achievements[1].previous_best, outcome->achievements[0].previous_best + 10);
    }
    assert_plays(server.outcomes->replay, REPLAY_COMPLETE, round->ticks);
    assert_int_equal(count_replays(*state), 2);
    assert_rounds_counted(*state, 2);
    saver_free(&server);
    saver_free(&latecomer);
    round_free(round);
}

TEST(the_longest_copy_stays_whoever_ends_first)
{
    Round *round = a_race();
    const uint32_t ends[] = {100, 50, 150, round->ticks, 70}, longest[] = {100, 100, 150, round->ticks, round->ticks};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        Saver saver;
        saver_open(&saver, *state);
        saver_record(&saver, round, ends[i]);
        saver_close(&saver);
        bool whole = longest[i] == round->ticks;
        assert_int_equal(count_replays(*state), 1);
        assert_one_replay(*state, whole ? REPLAY_COMPLETE : REPLAY_CUT, longest[i]);
        assert_rounds_counted(*state, whole);
        saver_free(&saver);
    }
    round_free(round);
}

TEST(copies_that_were_never_closed_are_listed_once)
{
    Round *round = a_race();
    Saver saver;
    saver_open(&saver, *state);
    void *recordings[3];
    const uint32_t reached[] = {60, 180, 120};
    for (int i = 0; i < 3; i++) {
        recordings[i] = saver_begin(&saver, round);
        saver_play(&saver, recordings[i], round, 0, reached[i], false);
    }
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_int_equal(count_replays(*state), 3);
    assert_one_replay(*state, REPLAY_CUT, 180);
    for (int i = 0; i < 3; i++)
        saver_play(&saver, recordings[i], round, reached[i], TO_THE_END, true);
    saver_close(&saver);
    assert_int_equal(count_replays(*state), 1);
    saver_free(&saver);
    round_free(round);
}

/* Saves two rounds that are bound to fail, and returns the last one's outcome. */
static Outcome assert_not_saved(const char *folder, const char *warning)
{
    Saver saver;
    saver_open(&saver, folder);
    for (size_t i = 0; i < 2; i++) {
        Round *round = a_race();
        saver_record(&saver, round, TO_THE_END);
        round_free(round);
        if (i == 0)
            saver_wait(&saver, 1);
    }
    saver_close(&saver);
    assert_int_equal(saver.count, 2);
    assert_false(saver.outcomes[0].saved || saver.outcomes[1].saved);
    assert_int_equal(saver.warnings, warning != nullptr);
    assert_contains(saver.warning.text, warning ? warning : "");
    Outcome outcome = saver.outcomes[1];
    assert_false(outcome.achievements[0].personal_best);
    assert_int_equal(outcome.achievements[0].previous_best, NO_TIME);
    saver_free(&saver);
    return outcome;
}

TEST(with_no_folder_rounds_are_only_reported)
{
    assert_string_equal(assert_not_saved(nullptr, nullptr).replay, "");
}

TEST(a_folder_that_cannot_be_made_gives_one_warning)
{
    write_bytes(path_in(*state, "file"), "", 0);
    assert_string_equal(assert_not_saved(path_in(*state, "file/data"), "file/data").replay, "");
}

TEST(a_full_disk_gives_one_warning_and_loses_nothing)
{
    assert_true(sample_save(*state, a_race()).saved);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    Outcome outcome = assert_not_saved(*state, "too large");
    setrlimit(RLIMIT_FSIZE, &before);
    assert_string_equal(outcome.replay, "");
    assert_int_equal(count_replays(*state), 1);
    assert_true(sample_save(*state, a_race()).saved);
    assert_rounds_counted(*state, 2);
}

static void assert_left_alone(const char *folder, const char *why)
{
    Buffer before = read_bytes(path_in(folder, "records.db"));
    assert_string_not_equal(assert_not_saved(folder, why).replay, "");
    Buffer after = read_bytes(path_in(folder, "records.db"));
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.data, before.data, before.length);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(a_database_that_is_damaged_newer_or_foreign_is_left_alone)
{
    run_sql(*state, "CREATE TABLE recipes (name)");
    assert_left_alone(*state, "not Maze Race's");
    write_bytes(path_in(*state, "records.db"), "this is not a database at all", 29);
    assert_left_alone(*state, "damaged");

    write_bytes(path_in(*state, "records.db"), "", 0);
    assert_true(sample_save(*state, a_race()).saved);
    run_sql(*state, "PRAGMA user_version = 2");
    assert_left_alone(*state, "schema version 2");

    /* The last page is then that of a table which no save reads. */
    run_sql(*state, "PRAGMA user_version = 1; CREATE TABLE aside (x); INSERT INTO aside VALUES (1)");
    Buffer bytes = read_bytes(path_in(*state, "records.db"));
    memset(bytes.data + bytes.length - 4096, 0x55, 4096);
    write_bytes(path_in(*state, "records.db"), bytes.data, bytes.length);
    assert_left_alone(*state, "damaged");
    buffer_free(&bytes);
}

static void block(uv_work_t *work)
{
    uv_sem_wait(work->data);
}

static void turn_after(unsigned milliseconds)
{
    uv_sleep(milliseconds);
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

TEST(a_stalled_disk_holds_up_a_bounded_number_of_rounds)
{
    enum { WORKERS = 4, ROUNDS = 3000 };
    uv_sem_t stall;
    uv_sem_init(&stall, 0);
    uv_work_t blockers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        blockers[i].data = &stall;
        uv_queue_work(uv_default_loop(), &blockers[i], block, nullptr);
    }
    Saver saver;
    saver_open(&saver, *state);
    Round *round = sample_round("size=2x2", "*Ada", SKILL_PERFECT);
    Game *game = sample_game(round, TO_THE_END);
    for (int i = 0; i < ROUNDS; i++) {
        round->header.id = (uint64_t)i;
        saver.recorder.end(saver_begin(&saver, round), round, game);
        if (i == 0) {
            turn_after(20);
            turn_after(1100);
        }
    }
    turn_after(20);
    assert_int_equal(saver.count, ROUNDS);
    for (int i = 0; i < ROUNDS; i++)
        assert_true(saver.outcomes[i].id == (uint64_t)i && !saver.outcomes[i].saved);
    assert_int_equal(saver.warnings, 1);

    for (int i = 0; i < WORKERS; i++)
        uv_sem_post(&stall);
    saver_close(&saver);
    assert_int_equal(saver.count, ROUNDS);
    assert_in_range(count_replays(*state), 1, ROUNDS - 1000);
    uv_sem_destroy(&stall);
    saver_free(&saver);
    free(game);
    round_free(round);
}

static atomic_int replays_synced;

/* Takes the place of the C library's, for libuv too. */
int fsync(int fd)
{
    char link[32], path[PATH_SIZE] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (readlink(link, path, sizeof path - 1) > 0 && strstr(path, ".mzreplay"))
        replays_synced++;
    return (int)syscall(SYS_fsync, fd);
}

TEST(a_persons_replay_is_synced_before_it_is_called_saved)
{
    replays_synced = 0;
    assert_true(sample_save(*state, sample_round("size=15x15 seed=1", "*Ada Bob", SKILL_PERFECT)).saved);
    assert_int_equal(replays_synced, 1);
}

int main(void)
{
    setenv("UV_THREADPOOL_SIZE", "4", true);
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(rounds_are_reported_in_the_order_that_they_end),
        FOLDER_TEST(a_running_round_is_on_disk_and_an_unstarted_one_is_not),
        FOLDER_TEST(two_holders_of_a_round_save_it_once_and_hear_the_same),
        FOLDER_TEST(the_longest_copy_stays_whoever_ends_first),
        FOLDER_TEST(copies_that_were_never_closed_are_listed_once),
        cmocka_unit_test(with_no_folder_rounds_are_only_reported),
        FOLDER_TEST(a_folder_that_cannot_be_made_gives_one_warning),
        FOLDER_TEST(a_full_disk_gives_one_warning_and_loses_nothing),
        FOLDER_TEST(a_database_that_is_damaged_newer_or_foreign_is_left_alone),
        FOLDER_TEST(a_stalled_disk_holds_up_a_bounded_number_of_rounds),
        FOLDER_TEST(a_persons_replay_is_synced_before_it_is_called_saved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
