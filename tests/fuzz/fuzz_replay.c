/* Reads the input as it is, and again with its checksums mended so that changes reach the parser behind them. */
#include <stdlib.h>

#include "protocol/replay.h"
#include "protocol/replay_chunks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever is read must be written and read again to the same end. */
static void write_again(const Replay *replay)
{
    const Round *round = replay->round;
    Game *game = game_create(round->course, round->header.seats);
    round_play(round, game, round->ticks);
    Buffer bytes = {};
    Replay again;
    Error error;
    if (!replay_write(&(ReplayWriter){}, round, game, &bytes) || !replay_read(bytes.data, bytes.length, &again, &error))
        abort();
    if (again.round->ticks != round->ticks || again.round->input_count != round->input_count ||
        (replay->state == REPLAY_COMPLETE && again.state != REPLAY_COMPLETE))
        abort();
    round_free(again.round);
    buffer_free(&bytes);
    free(game);
}

static void read_both_ways(const uint8_t *data, size_t size)
{
    ReplaySummary summary;
    Replay replay;
    Error error;
    bool listed = replay_summarise(data, size, &summary, &error);
    if (!replay_read(data, size, &replay, &error))
        return;
    if (!listed || summary.state != replay.state || summary.ticks != replay.round->ticks)
        abort();
    write_again(&replay);
    round_free(replay.round);
}

static Buffer mend_checksums(const uint8_t *data, size_t size)
{
    Buffer mended = {};
    Reader file = reader_of(data, size);
    uint32_t crc = 0;
    get_bytes(&file, 8);
    signature_put(&mended);
    for (;;) {
        ChunkKind kind = (ChunkKind)get_u8(&file);
        size_t length = (size_t)get_fixed(&file, 4);
        get_u8(&file);
        const uint8_t *contents = get_bytes(&file, length);
        if (!get_bytes(&file, 4))
            return mended;
        size_t begun = chunk_begin(&mended, kind);
        buffer_append(&mended, contents, length);
        chunk_end(&mended, begun, &crc);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_both_ways(data, size);
    Buffer mended = mend_checksums(data, size);
    read_both_ways(mended.data, mended.length);
    buffer_free(&mended);
    return 0;
}
