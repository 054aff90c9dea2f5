#include "server/storage/prune.h"

#include <stdlib.h>
#include <string.h>

#include "server/storage/replay_folder.h"

typedef struct {
    char name[REPLAY_NAME_SIZE];
    uint64_t round_id;
    ReplayStat stat;
} Candidate;

typedef struct {
    const char *data_dir;
    Candidate *items;
    size_t count, capacity;
    int64_t bytes;
} Candidates;

static void consider(void *context, const char *name)
{
    Candidates *candidates = context;
    Candidate candidate;
    if (!replay_name_read(name, &candidate.round_id))
        return;
    TEXT_COPY(candidate.name, name);
    candidate.stat = replay_stat(candidates->data_dir, name);
    candidates->bytes += candidate.stat.bytes;
    candidates->items = grow(candidates->items, &candidates->capacity, candidates->count + 1, sizeof candidate);
    candidates->items[candidates->count++] = candidate;
}

static bool spare_the_protected(Candidates *candidates)
{
    Database *database = database_create(candidates->data_dir, DATABASE_READ);
    database_begin(database);
    size_t left = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        Candidate candidate = candidates->items[i];
        if (round_holds_record(database, candidate.round_id) || replay_is_kept(candidates->data_dir, candidate.name))
            candidates->bytes -= candidate.stat.bytes;
        else
            candidates->items[left++] = candidate;
    }
    candidates->count = left;
    Error ignored;
    bool known = database_end(database, &ignored);
    database_free(database);
    return known;
}

/* By this machine's clock, so that a round which is still being recorded comes last whatever its server said. */
static int oldest_first(const void *left, const void *right)
{
    const Candidate *a = left, *b = right;
    if (a->stat.unix_seconds != b->stat.unix_seconds)
        return a->stat.unix_seconds < b->stat.unix_seconds ? -1 : 1;
    return strcmp(a->name, b->name);
}

int64_t prune_replays(const char *data_dir, int64_t cap)
{
    int64_t target = cap - cap / 10;
    Candidates candidates = {.data_dir = data_dir};
    replay_folder_list(data_dir, consider, &candidates);
    if (candidates.bytes > target && spare_the_protected(&candidates)) {
        qsort(candidates.items, candidates.count, sizeof(Candidate), oldest_first);
        for (size_t i = 0; i < candidates.count && candidates.bytes > target; i++) {
            replay_remove(data_dir, candidates.items[i].name);
            candidates.bytes -= candidates.items[i].stat.bytes;
        }
    }
    free(candidates.items);
    return cap - MIN(candidates.bytes, target);
}
