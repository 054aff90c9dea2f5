#include <stdio.h>

#include "platform/files.h"
#include "server/storage/prune.h"
#include "server/storage/shelf.h"
#include "tests/unit/storage/sample.h"

enum { BLOCK = 4096 };

static Outcome save_seed(const char *folder, int seed)
{
    char changes[32];
    snprintf(changes, sizeof changes, "size=7x5 seed=%d", seed);
    return sample_save(folder, sample_round(changes, "Ada", SKILL_PERFECT));
}

static ShelfEntry entry_at(const Shelf *shelf, int index)
{
    ShelfEntry entry;
    shelf_entry(shelf, index, &entry);
    return entry;
}

TEST(the_shelf_lists_newest_first_and_explains_bad_files)
{
    Shelf *shelf = shelf_open(*state);
    assert_int_equal(shelf_count(shelf), 0);
    shelf_close(shelf);

    Outcome older = save_seed(*state, 1), newer = save_seed(*state, 1);
    const char *stray = path_in(*state, "replays/from a friend.mzreplay");
    write_bytes(stray, "not a replay", 12);
    uv_fs_t request;
    uv_fs_utime(nullptr, &request, stray, 1000, 1000, nullptr);
    uv_fs_req_cleanup(&request);
    write_bytes(path_in(*state, "replays/notes.txt"), "", 0);

    shelf = shelf_open(*state);
    assert_int_equal(shelf_count(shelf), 3);
    ShelfEntry entry = entry_at(shelf, 0);
    assert_string_equal(entry.path, newer.replay);
    assert_true(entry.playable && !entry.kept && !entry.holds_record);
    assert_string_equal(entry.summary.header.entrants[entry.summary.results.items[0].seat].name, "Ada");
    entry = entry_at(shelf, 1);
    assert_string_equal(entry.path, older.replay);
    assert_true(entry.holds_record);
    entry = entry_at(shelf, 2);
    assert_true(!entry.playable && entry.kept);
    assert_int_equal(entry.summary.state, REPLAY_DAMAGED);
    assert_contains(entry.problem.text, "some other file");

    Error error;
    assert_true(shelf_keep(shelf, 0, true, &error) && entry_at(shelf, 0).kept);
    assert_true(shelf_keep(shelf, 0, false, &error) && !entry_at(shelf, 0).kept);
    assert_false(shelf_keep(shelf, 2, false, &error));
    shelf_close(shelf);

    Replay replay;
    assert_false(replay_load(path_in(*state, "missing.mzreplay"), &replay, &error));
    assert_int_equal(replay.state, REPLAY_UNREADABLE);
    assert_contains(error.text, "missing.mzreplay");
}

TEST(pruning_takes_the_oldest_and_spares_records_and_kept_files)
{
    const int seeds[] = {1, 1, 1, 1, 1, 1, 2}; /* the first round on each maze holds its record */
    Outcome saved[COUNT_OF(seeds)];
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        saved[i] = save_seed(*state, seeds[i]);
    write_bytes(path_in(*state, "replays/final.mzreplay"), "mine", 4);
    Shelf *shelf = shelf_open(*state);
    Error error;
    for (int i = 0; i < shelf_count(shelf); i++)
        if (strcmp(entry_at(shelf, i).path, saved[1].replay) == 0)
            assert_true(shelf_keep(shelf, i, true, &error));
    shelf_close(shelf);

    assert_int_equal(prune_replays(*state, (int64_t)100 * BLOCK), 93 * BLOCK);
    assert_int_equal(prune_replays(*state, (int64_t)3 * BLOCK), BLOCK);
    const bool stays[] = {true, true, false, false, true, true, true};
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        assert_int_equal(file_exists(saved[i].replay), stays[i]);
    prune_replays(*state, 0);
    assert_int_equal(count_replays(*state), 4);
}

TEST(nothing_is_pruned_while_the_records_cannot_be_read)
{
    save_seed(*state, 1);
    run_sql(*state, "PRAGMA user_version = 2");
    assert_int_equal(prune_replays(*state, 1000), 100);
    assert_int_equal(count_replays(*state), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_shelf_lists_newest_first_and_explains_bad_files),
        FOLDER_TEST(pruning_takes_the_oldest_and_spares_records_and_kept_files),
        FOLDER_TEST(nothing_is_pruned_while_the_records_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
