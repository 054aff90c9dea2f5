/* replay.h: a round as the bytes of a replay file, and back. docs/formats.md specifies them. Any thread may call these.
 * Reading takes time and memory in proportion to the bytes and the ticks, and both have a limit. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/ticks.h"
#include "common/game/results.h"
#include "common/game/round.h"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_MAX_BYTES = 64 << 20,
    REPLAY_MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
};

/* How far a round has been written; a zeroed one is at the start. The file is all that its calls append, in order. */
typedef struct {
    uint32_t crc;
    uint32_t tick;
    size_t inputs, bytes;
} ReplayWriter;

/* Writes the round as far as `game`, which is its state at some tick. A game that is over ends the file. False, with
 * nothing appended, if the file would pass a limit. */
bool replay_write(ReplayWriter *writer, const Round *round, const Game *game, Buffer *out);

typedef enum {
    REPLAY_COMPLETE,
    REPLAY_CUT,        /* sound as far as it goes */
    REPLAY_DAMAGED,    /* altered, at odds with the rules, or no replay at all */
    REPLAY_NEWER,      /* needs a later release */
    REPLAY_UNREADABLE, /* the file could not be read */
} ReplayState;

typedef struct {
    ReplayState state;
    Round *round;    /* nullptr unless the replay is complete, or cut after its header */
    Results results; /* from running the rules again; the standings at round->ticks if it is cut */
} Replay;

/* Plays the whole round, and holds it against every checksum. True if there is a round to watch; the caller releases it
 * with round_free. Otherwise the error says why. */
bool replay_read(const void *bytes, size_t length, Replay *replay, Error *error);

/* What a list shows of a replay. It is the file's own word: the rules are not run. */
typedef struct {
    ReplayState state;
    RoundHeader header;
    Rules rules;
    char code[MAZE_CODE_SIZE];
    int width, height;
    uint32_t ticks;
    Results results; /* none unless complete */
} ReplaySummary;

/* False, with the reason, where replay_read would find no round in the file's structure. Always sets the state. */
bool replay_summarise(const void *bytes, size_t length, ReplaySummary *summary, Error *error);
