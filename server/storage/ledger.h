/* ledger.h: enters rounds in the database. Everybody who holds a round may enter it: it counts once, and they all learn
 * the same achievements and the same replay. */
#pragma once

#include "server/storage/archive.h"
#include "server/storage/replay_folder.h"

typedef struct {
    char name[REPLAY_NAME_SIZE]; /* "" for none */
    uint32_t ticks;              /* how far it is known to play */
} ReplayCopy;

typedef struct {
    RoundHeader header;
    Course *course;
    bool finished;
    uint32_t ticks;
    Results results;
} PlayedRound;

typedef struct {
    Achievement achievements[MAX_SEATS]; /* by seat; of a finished round */
    ReplayCopy replay;                   /* the longest copy */
    ReplayCopy spare;                    /* the other, if there were two: remove it after the commit */
} Receipt;

/* No achievements, and this copy. */
Receipt receipt_blank(ReplayCopy copy);

/* Within a transaction that writes. */
Receipt ledger_enter(Database *database, const char *data_dir, const PlayedRound *round, ReplayCopy copy);
