/* archive.h: saves rounds as replays and records, off the thread that plays them. Use it from its loop's thread. */
#pragma once

#include <uv.h>

#include "common/game/results.h"
#include "common/game/round.h"

/* How a result stands against the earlier ones on the same maze and rules. */
typedef struct {
    bool personal_best;
    bool record;       /* the best by anybody */
    int previous_best; /* this player's, in ticks or as a score; NO_TIME if there was none */
} Achievement;

typedef struct {
    const RoundHeader *header;
    const Course *course;
    const Results *results;
    const Achievement *achievements; /* by seat */
    bool saved;                      /* the replay is closed and the database has committed */
    const char *replay;              /* its path; nullptr if there is none */
} SavedRound;

typedef struct {
    void *context;
    /* Once for each round that was played to its end, saved or not, in the order that they ended. */
    void (*round_saved)(void *context, const SavedRound *round);
    /* Once, when saving first fails. */
    void (*warn)(void *context, const char *text);
} ArchiveListener;

typedef struct Archive Archive;

/* Touches no file until there is something to save. With a nullptr folder it saves nothing, but still reports rounds.
 */
Archive *archive_open(uv_loop_t *loop, const char *data_dir, ArchiveListener listener);
Recorder archive_recorder(Archive *archive);

/* Every recording must have ended. Keeps the loop alive, and the listener in use, until the writes are finished; then
 * frees the archive. */
void archive_close(Archive *archive);
