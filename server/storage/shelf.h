/* shelf.h: the replay files of a data folder. These calls block, and any thread may make them. */
#pragma once

#include "protocol/replay.h"

/* replay_read on any file. The error names it. */
bool replay_load(const char *path, Replay *replay, Error *error);

/* A listing of the folder, newest first. Opening one reads only file names, so ask for just the entries on show. */
typedef struct Shelf Shelf;

typedef struct {
    char path[PATH_SIZE];
    const char *file_name; /* lasts as long as the shelf */
    bool kept;             /* never pruned, by the player's choice */
    bool holds_record;     /* never pruned either */
    bool playable;         /* if not, the summary holds only its state */
    Error problem;         /* why it is not playable */
    ReplaySummary summary;
} ShelfEntry;

Shelf *shelf_open(const char *data_dir); /* empty if the folder is missing */
void shelf_close(Shelf *shelf);          /* accepts nullptr */
int shelf_count(const Shelf *shelf);
int shelf_find(const Shelf *shelf, uint64_t round_id); /* the index of our recording of it, or -1 */

/* Reads one file, typically a few kilobytes. */
void shelf_entry(const Shelf *shelf, int index, ShelfEntry *entry);
bool shelf_keep(const Shelf *shelf, int index, bool keep, Error *error);
