/* batch.h: the archive's writes, gathered so that one wake-up of a worker and one transaction serve every room.
 * A batch, and the files and endings that it points to, belong to whichever thread holds the batch. */
#pragma once

#include "common/base/buffer.h"
#include "server/storage/ledger.h"

/* Open only while it is written to, so that any number of rooms need one descriptor. Start with just the stem. */
typedef struct {
    char stem[REPLAY_STEM_LENGTH + 1];
    ReplayCopy copy;
    int64_t length;
    bool failed;
} ReplayFile;

typedef struct {
    PlayedRound played; /* never changes */
    Receipt receipt;
    bool committed;
} Ending;

typedef struct {
    ReplayFile *file;
    size_t length;  /* this write's share of the batch's bytes; may be 0 */
    uint32_t ticks; /* how far the file then plays */
    Ending *ending; /* with a round's last write */
} ReplayWrite;

typedef struct {
    Buffer bytes;
    ReplayWrite *writes;
    size_t count, capacity;
    bool has_endings;
} Batch;

/* What lasts from one batch to the next. Start with just the folder. */
typedef struct {
    char data_dir[PATH_SIZE];
    Database *database;
    int64_t room; /* bytes that may be added before the replays are pruned again */
    bool failed;  /* ever */
    Error error;  /* the first */
} Store;

/* Blocks. Fills in each ending's receipt. */
void batch_save(const Batch *batch, Store *store);
