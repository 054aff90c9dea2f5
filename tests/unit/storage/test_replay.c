#include <stdio.h>
#include <stdlib.h>

#include "common/base/random.h"
#include "protocol/replay_chunks.h"
#include "tests/unit/storage/sample.h"

static Replay read_as(ReplayState expected, const Buffer *bytes, size_t length, Error *error)
{
    Replay replay;
    bool playable = replay_read(bytes->data, length, &replay, error);
    assert_int_equal(replay.state, expected);
    assert_int_equal(playable, replay.round != nullptr);
    return replay;
}

static void assert_refused(ReplayState expected, const Buffer *bytes, const char *why)
{
    Error error;
    assert_null(read_as(expected, bytes, bytes->length, &error).round);
    assert_contains(error.text, why);
}

static void assert_starts_with(const Round *round, const Round *part)
{
    assert_true(part->ticks <= round->ticks && part->input_count <= round->input_count);
    for (size_t i = 0; i < part->input_count; i++) {
        assert_int_equal(part->inputs[i].tick, round->inputs[i].tick);
        assert_int_equal(part->inputs[i].seat, round->inputs[i].seat);
        assert_int_equal(part->inputs[i].input, round->inputs[i].input);
    }
    assert_true(part->input_count == round->input_count || round->inputs[part->input_count].tick >= part->ticks);
}

TEST(seeded_rounds_come_back_whole)
{
    const char *seeds = getenv("MAZERACE_SEEDS");
    for (long seed = 0; seed < (seeds ? strtol(seeds, nullptr, 10) : 48); seed++) {
        char changes[128];
        snprintf(changes, sizeof changes,
                 "size=13x11 time-limit=20 seed=%ld mode=%s wrap=%ld steering=%s obstacles=%ld", seed,
                 seed & 1 ? "snake" : "race", seed >> 1 & 1, seed & 4 ? "manual" : "glide", seed % 5);
        Round *round = sample_round(changes, seed % 3 ? "Ada *Bob 李雷" : "Ada", (Skill)(seed / 8 % 4));
        TEXT_COPY(round->header.level, "Level 1");
        Buffer bytes = sample_replay(round, 1 + (uint32_t)seed * 37 % 200);
        Error error;
        Replay replay = read_as(REPLAY_COMPLETE, &bytes, bytes.length, &error);
        Results live = sample_results(round);
        assert_same_results(&replay.results, &live);
        assert_int_equal(replay.round->ticks, round->ticks);
        assert_starts_with(round, replay.round);
        assert_int_equal(replay.round->header.id, round->header.id);
        assert_string_equal(replay.round->header.level, "Level 1");
        for (int seat = 0; seat < round->header.seats; seat++) {
            assert_string_equal(replay.round->header.entrants[seat].name, round->header.entrants[seat].name);
            assert_int_equal(replay.round->header.entrants[seat].bot, round->header.entrants[seat].bot);
        }

        ReplaySummary summary;
        assert_true(replay_summarise(bytes.data, bytes.length, &summary, &error));
        assert_same_results(&summary.results, &live);
        assert_int_equal(summary.ticks, round->ticks);
        assert_int_equal(summary.width, 13);
        assert_string_equal(summary.code, round->course->code);
        round_free(replay.round);
        round_free(round);
        buffer_free(&bytes);
    }
}

TEST(a_cut_at_any_byte_plays_up_to_the_cut)
{
    Round *round = sample_round("size=9x7 seed=1", "Ada Bob", SKILL_HARD);
    Buffer bytes = sample_replay(round, 30);
    uint32_t reached = 0;
    for (size_t length = 0; length < bytes.length; length++) {
        Error error;
        Replay replay = read_as(REPLAY_CUT, &bytes, length, &error);
        if (replay.round) {
            assert_starts_with(round, replay.round);
            assert_in_range(replay.round->ticks, reached, reached + 30);
            reached = replay.round->ticks;
        }
        round_free(replay.round);
    }
    assert_int_equal(reached, round->ticks);
    round_free(round);
    buffer_free(&bytes);
}

TEST(any_changed_byte_is_damage)
{
    Round *round = sample_round("size=9x7 seed=1", "Ada Bob", SKILL_HARD);
    Buffer bytes = sample_replay(round, 60);
    static const uint8_t flips[] = {1, 2, 4, 8, 16, 32, 64, 128, 255};
    for (size_t at = 0; at < bytes.length; at++) {
        for (size_t i = 0; i < COUNT_OF(flips); i++) {
            bytes.data[at] ^= flips[i];
            assert_refused(REPLAY_DAMAGED, &bytes, "damaged");
            bytes.data[at] ^= flips[i];
        }
    }
    put_u8(&bytes, 0);
    assert_refused(REPLAY_DAMAGED, &bytes, "follow its end");
    round_free(round);
    buffer_free(&bytes);
}

/* A copy with sound checksums, in which the first chunk of a kind has other bytes at an offset; with no bytes, in
 * which that chunk is missing. */
static Buffer forge(const Buffer *original, ChunkKind kind, size_t offset, const char *patch, size_t length)
{
    Buffer forged = {};
    Reader file = reader_of(original->data, original->length);
    uint32_t read_crc = 0, written_crc = 0;
    signature_get(&file);
    signature_put(&forged);
    bool done = false;
    for (ReplayChunk chunk; chunk_get(&file, &read_crc, &chunk) == FRAME_WHOLE; done |= chunk.kind == kind) {
        bool chosen = chunk.kind == kind && !done;
        if (chosen && !patch)
            continue;
        size_t begun = chunk_begin(&forged, chunk.kind), contents = forged.length;
        buffer_append(&forged, chunk.contents.at, reader_left(&chunk.contents));
        if (chosen)
            memcpy(forged.data + contents + offset, patch, length);
        chunk_end(&forged, begun, &written_crc);
    }
    return forged;
}

static size_t offset_in_header(const Buffer *bytes, const char *text)
{
    enum { HEADER_CONTENTS = 8 + 14 + 6 };
    return (size_t)((uint8_t *)memmem(bytes->data, bytes->length, text, strlen(text)) - bytes->data) - HEADER_CONTENTS;
}

TEST(sound_checksums_do_not_hide_a_forgery_or_a_newer_version)
{
    Round *round = sample_round("size=9x7 seed=1", "Ada Bob", SKILL_PERFECT);
    Buffer bytes = sample_replay(round, 60);
    const struct {
        ChunkKind kind;
        ReplayState state;
        size_t offset;
        const char *patch;
        const char *why;
    } forgeries[] = {
        {CHUNK_VERSIONS, REPLAY_NEWER, 0, "\2", "format version 2 and this release reads up to 1"},
        {CHUNK_VERSIONS, REPLAY_NEWER, 2, "\x63", "rules version 99"},
        {CHUNK_VERSIONS, REPLAY_DAMAGED, 0, nullptr, "out of place"},
        {CHUNK_HEADER, REPLAY_NEWER, offset_in_header(&bytes, "beacon"), "warped", "warped"},
        {CHUNK_HEADER, REPLAY_DAMAGED, offset_in_header(&bytes, "133"), "100", "state that it recorded"},
        {CHUNK_HEADER, REPLAY_DAMAGED, offset_in_header(&bytes, "Ada") - 3, "\x41", "malformed"},
        {CHUNK_PLAY, REPLAY_DAMAGED, 0, "\xff\xff\xff\x7f", "out of range"},
        {CHUNK_PLAY, REPLAY_DAMAGED, 5, "\xff\xff", "malformed"},
        {CHUNK_PLAY, REPLAY_DAMAGED, 5, "\x1a", "state that it recorded"},
        {CHUNK_PLAY, REPLAY_DAMAGED, 0, nullptr, "state that it recorded"},
        {CHUNK_RESULTS, REPLAY_DAMAGED, 1, "\2", "results that it recorded"},
    };
    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        const char *patch = forgeries[i].patch;
        Buffer forged = forge(&bytes, forgeries[i].kind, forgeries[i].offset, patch, patch ? strlen(patch) : 0);
        assert_refused(forgeries[i].state, &forged, forgeries[i].why);
        buffer_free(&forged);
    }
    round_free(round);
    buffer_free(&bytes);
}

TEST(names_in_a_file_are_made_safe)
{
    Round *round = sample_round("size=5x5 seed=1",
                                "\x1b[2J\xff"
                                "Ada",
                                SKILL_PERFECT);
    Buffer bytes = sample_replay(round, 60);
    Error error;
    Replay replay = read_as(REPLAY_COMPLETE, &bytes, bytes.length, &error);
    assert_null(strpbrk(replay.round->header.entrants[0].name, "\x1b\xff"));
    assert_contains(replay.round->header.entrants[0].name, "Ada");
    round_free(replay.round);
    round_free(round);
    buffer_free(&bytes);
}

TEST(a_busy_minute_of_eight_racers_is_under_8_kb)
{
    Round *round = sample_round("seed=1 time-limit=60 step-ms=2000", "Ada Bob Cy Dee Eve Flo Gus Hal", SKILL_PERFECT);
    Random random = {1};
    round->input_count = 0;
    for (uint32_t tick = 0; tick < 60 * TICKS_PER_SECOND; tick++)
        for (uint8_t seat = 0; seat < 8; seat++)
            if (random_below(&random, TICKS_PER_SECOND) < 6)
                round_add_input(round, (TimedInput){tick, seat, (Input)random_below(&random, INPUT_ASSIST)});
    Buffer bytes = sample_replay(round, TICKS_PER_SECOND);
    assert_int_equal(round->ticks, 60 * TICKS_PER_SECOND);
    print_message("%zu inputs in %zu bytes\n", round->input_count, bytes.length);
    assert_in_range(bytes.length, 1, 7999);
    round_free(round);
    buffer_free(&bytes);
}

TEST(the_writer_stops_where_the_reader_would)
{
    Round *round = sample_round("size=5x5 seed=1", "Ada", SKILL_PERFECT);
    Game *game = sample_game(round, 10);
    Buffer bytes = {};
    assert_false(replay_write(&(ReplayWriter){.bytes = REPLAY_MAX_BYTES - 1}, round, game, &bytes));
    game->tick = REPLAY_MAX_TICKS + 1;
    assert_false(replay_write(&(ReplayWriter){}, round, game, &bytes));
    assert_int_equal(bytes.length, 0);
    free(game);
    round_free(round);
    buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_rounds_come_back_whole),
        cmocka_unit_test(a_cut_at_any_byte_plays_up_to_the_cut),
        cmocka_unit_test(any_changed_byte_is_damage),
        cmocka_unit_test(sound_checksums_do_not_hide_a_forgery_or_a_newer_version),
        cmocka_unit_test(names_in_a_file_are_made_safe),
        cmocka_unit_test(a_busy_minute_of_eight_racers_is_under_8_kb),
        cmocka_unit_test(the_writer_stops_where_the_reader_would),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
