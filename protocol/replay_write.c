#include "protocol/maze_bytes.h"
#include "protocol/replay.h"
#include "protocol/replay_chunks.h"
#include "protocol/replay_fields.h"

static void write_start(ReplayWriter *writer, const Round *round, Buffer *out)
{
    signature_put(out);
    size_t chunk = chunk_begin(out, CHUNK_VERSIONS);
    put_fixed(out, REPLAY_FORMAT, VERSION_BYTES);
    put_fixed(out, RULES_VERSION, VERSION_BYTES);
    chunk_end(out, chunk, &writer->crc);

    chunk = chunk_begin(out, CHUNK_HEADER);
    put_round_header(out, &round->header);
    put_rules(out, &round->course->rules);
    put_text(out, round->course->code);
    put_maze(out, round->course->maze);
    chunk_end(out, chunk, &writer->crc);
}

static void write_play(ReplayWriter *writer, const Round *round, const Game *game, Buffer *out)
{
    size_t chunk = chunk_begin(out, CHUNK_PLAY);
    put_varint(out, game->tick - writer->tick);
    put_fixed(out, game_hash(game, round->course), STATE_HASH_BYTES);
    for (; writer->inputs < round->input_count && round->inputs[writer->inputs].tick < game->tick; writer->inputs++) {
        TimedInput input = round->inputs[writer->inputs];
        put_input(out, input, writer->tick, round->header.seats);
        writer->tick = input.tick;
    }
    writer->tick = game->tick;
    chunk_end(out, chunk, &writer->crc);
}

static void write_results(ReplayWriter *writer, const Round *round, const Game *game, Buffer *out)
{
    Results results;
    game_results(game, round->course, &results);
    size_t chunk = chunk_begin(out, CHUNK_RESULTS);
    put_results(out, &results);
    chunk_end(out, chunk, &writer->crc);
}

bool replay_write(ReplayWriter *writer, const Round *round, const Game *game, Buffer *out)
{
    ReplayWriter after = *writer;
    size_t before = out->length;
    if (writer->bytes == 0)
        write_start(&after, round, out);
    if (game->tick > writer->tick) {
        write_play(&after, round, game, out);
        if (game->over)
            write_results(&after, round, game, out);
    }
    after.bytes += out->length - before;
    if (after.bytes > REPLAY_MAX_BYTES || after.tick > REPLAY_MAX_TICKS) {
        out->length = before;
        return false;
    }
    *writer = after;
    return true;
}
