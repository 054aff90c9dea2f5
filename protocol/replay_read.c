#include <stdlib.h>
#include <string.h>

#include "common/game/mode.h"
#include "protocol/maze_bytes.h"
#include "protocol/replay.h"
#include "protocol/replay_chunks.h"
#include "protocol/replay_fields.h"

/* Each step of reading returns false to stop, having set the summary's state and the error. */
typedef struct {
    const uint8_t *start;
    Reader file;
    uint32_t crc;
    size_t offset; /* of the latest chunk */
    ReplaySummary *summary;
    Error *error;

    bool plays; /* run the rules, on these two */
    Round *round;
    Game *game;
} Reading;

static bool damaged(Reading *reading, const char *why)
{
    reading->summary->state = REPLAY_DAMAGED;
    return error_set(reading->error, "the replay is damaged at byte %zu: %s", reading->offset, why);
}

static bool cut(Reading *reading)
{
    reading->summary->state = REPLAY_CUT;
    return error_set(reading->error, "the replay is cut short before its round begins");
}

static bool well_formed(Reading *reading, const Reader *contents)
{
    return reader_done(contents) || damaged(reading, "a chunk is malformed");
}

static bool next_chunk(Reading *reading, ReplayChunk *chunk)
{
    reading->offset = (size_t)(reading->file.at - reading->start);
    FrameState state = chunk_get(&reading->file, &reading->crc, chunk);
    if (state == FRAME_DAMAGED)
        return damaged(reading, "a checksum does not match");
    return state == FRAME_WHOLE || cut(reading);
}

static bool has_kind(Reading *reading, const ReplayChunk *chunk, ChunkKind kind)
{
    return chunk->kind == kind || damaged(reading, "a chunk is out of place");
}

static bool read_signature(Reading *reading)
{
    FrameState state = signature_get(&reading->file);
    if (state == FRAME_DAMAGED)
        return damaged(reading, "it does not start as a Maze Race replay does, and may be some other file");
    return state == FRAME_WHOLE || cut(reading);
}

static bool read_version(Reading *reading, Reader *contents, const char *what, int known)
{
    int version = (int)get_fixed(contents, VERSION_BYTES);
    if (version <= known)
        return version > 0 || damaged(reading, "it has no version");
    reading->summary->state = REPLAY_NEWER;
    return error_set(reading->error, "the replay has %s version %d and this release reads up to %d: update Maze Race",
                     what, version, known);
}

static bool read_versions(Reading *reading)
{
    ReplayChunk chunk;
    return next_chunk(reading, &chunk) && has_kind(reading, &chunk, CHUNK_VERSIONS) &&
           read_version(reading, &chunk.contents, "format", REPLAY_FORMAT) &&
           read_version(reading, &chunk.contents, "rules", RULES_VERSION) && well_formed(reading, &chunk.contents);
}

/* Takes the maze over. */
static bool start_game(Reading *reading, Maze *maze)
{
    const ReplaySummary *summary = reading->summary;
    Error why;
    Course *course = course_adopt(&summary->rules, maze, summary->code, &why);
    if (!course)
        return damaged(reading, why.text);
    reading->round = round_create(&summary->header, course);
    reading->game = game_create(course, summary->header.seats);
    course_release(course);
    return true;
}

static bool read_header(Reading *reading)
{
    ReplaySummary *summary = reading->summary;
    ReplayChunk chunk;
    if (!next_chunk(reading, &chunk) || !has_kind(reading, &chunk, CHUNK_HEADER))
        return false;
    get_round_header(&chunk.contents, &summary->header);
    if (!get_rules(&chunk.contents, &summary->rules, reading->error)) {
        summary->state = REPLAY_NEWER;
        return error_set(reading->error, "the replay needs a newer Maze Race: %s", reading->error->text);
    }
    get_text(&chunk.contents, summary->code, sizeof summary->code);
    Maze *maze = get_maze(&chunk.contents);
    chunk.contents.failed |= summary->header.seats > mode_of(&summary->rules)->max_seats;
    bool sound = well_formed(reading, &chunk.contents);
    if (sound) {
        summary->width = maze->width;
        summary->height = maze->height;
        if (reading->plays)
            return start_game(reading, maze);
    }
    free(maze);
    return sound;
}

static bool read_play(Reading *reading, Reader *contents)
{
    Round *round = reading->round;
    uint32_t since = reading->summary->ticks;
    uint32_t until = since + (uint32_t)get_varint(contents, REPLAY_MAX_TICKS - since);
    uint32_t hash = (uint32_t)get_fixed(contents, STATE_HASH_BYTES);
    if (contents->failed || until == since)
        return damaged(reading, "its length in ticks is out of range");
    reading->summary->ticks = until;
    if (!reading->plays)
        return true;

    while (!contents->failed && reader_left(contents) > 0) {
        TimedInput input = get_input(contents, since, until, round->header.seats);
        round_add_input(round, input);
        since = input.tick;
    }
    if (!well_formed(reading, contents))
        return false;
    round->ticks = until;
    round_play(round, reading->game, until);
    return (reading->game->tick == until && (uint32_t)game_hash(reading->game, round->course) == hash) ||
           damaged(reading, "its inputs do not lead to the state that it recorded");
}

static bool rules_give(const Reading *reading, Reader stated)
{
    Results results;
    Buffer bytes = {};
    game_results(reading->game, reading->round->course, &results);
    put_results(&bytes, &results);
    bool same = bytes.length == reader_left(&stated) && memcmp(bytes.data, stated.at, bytes.length) == 0;
    buffer_free(&bytes);
    return same && reading->game->over;
}

static bool read_results(Reading *reading, Reader *contents)
{
    ReplaySummary *summary = reading->summary;
    if (reading->plays && !rules_give(reading, *contents))
        return damaged(reading, "its inputs do not lead to the results that it recorded");
    get_results(contents, summary->header.seats, &summary->results);
    summary->state = REPLAY_COMPLETE;
    return well_formed(reading, contents) && (reader_done(&reading->file) || damaged(reading, "bytes follow its end"));
}

static bool read_file(Reading *reading, const void *bytes, size_t length)
{
    *reading->summary = (ReplaySummary){};
    reading->file = reader_of(bytes, length);
    reading->start = reading->file.at;
    if (!read_signature(reading) || !read_versions(reading) || !read_header(reading))
        return false;
    ReplayChunk chunk;
    while (next_chunk(reading, &chunk)) {
        if (chunk.kind == CHUNK_RESULTS)
            return read_results(reading, &chunk.contents);
        if (!has_kind(reading, &chunk, CHUNK_PLAY) || !read_play(reading, &chunk.contents))
            return false;
    }
    return reading->summary->state == REPLAY_CUT;
}

bool replay_summarise(const void *bytes, size_t length, ReplaySummary *summary, Error *error)
{
    return read_file(&(Reading){.summary = summary, .error = error}, bytes, length);
}

bool replay_read(const void *bytes, size_t length, Replay *replay, Error *error)
{
    ReplaySummary summary;
    Reading reading = {.summary = &summary, .error = error, .plays = true};
    bool playable = read_file(&reading, bytes, length);
    *replay = (Replay){.state = summary.state};
    if (playable) {
        replay->round = reading.round;
        game_results(reading.game, reading.round->course, &replay->results);
    } else {
        round_free(reading.round);
    }
    free(reading.game);
    return playable;
}
