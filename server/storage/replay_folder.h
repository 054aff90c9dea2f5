/* replay_folder.h: the names and marks of a data folder's replay files. These calls block.
 * A recorded file is named TIME-ID.mzreplay. While several programs record one round, the others add -2, -3 and so on.
 * An empty TIME-ID.keep says that a player keeps the round, whichever copy survives and even if the database does not.
 */
#pragma once

#include "common/game/round.h"
#include "server/storage/database.h"

enum {
    REPLAY_NAME_SIZE = 64,
    REPLAY_TIME_LENGTH = sizeof "20270102-162837" - 1,
    REPLAY_STEM_LENGTH = REPLAY_TIME_LENGTH + sizeof "-0123456789abcdef" - 1,
};

void replay_time(char out[REPLAY_TIME_LENGTH + 1], int64_t unix_seconds);
void replay_stem(char stem[REPLAY_STEM_LENGTH + 1], const RoundHeader *header);
void replay_name(char name[REPLAY_NAME_SIZE], const char *stem, int copy); /* from copy 1 */

/* False for a name that we did not give. */
bool replay_name_read(const char *name, uint64_t *round_id);

/* The path of a file in the folder. With the name "", that of the folder. */
bool replay_path(char path[PATH_SIZE], const char *data_dir, const char *name, Error *error);
bool replay_exists(const char *data_dir, const char *name);
void replay_remove(const char *data_dir, const char *name);

typedef struct {
    int64_t bytes; /* on disk */
    int64_t unix_seconds;
} ReplayStat;

ReplayStat replay_stat(const char *data_dir, const char *name); /* zeroed for a missing file */
int64_t bytes_on_disk(int64_t length);

/* Calls `visit` with the name of every replay in the folder. */
void replay_folder_list(const char *data_dir, void (*visit)(void *context, const char *name), void *context);

/* These take a name that replay_name_read accepts. */
bool replay_is_kept(const char *data_dir, const char *name);
bool replay_set_kept(const char *data_dir, const char *name, bool kept, Error *error);

/* Within a transaction. */
bool round_holds_record(Database *database, uint64_t round_id);
