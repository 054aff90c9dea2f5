#include "server/storage/shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "server/storage/replay_folder.h"

typedef struct {
    char *name;
    char order[REPLAY_STEM_LENGTH + 1]; /* the stem, or else when the file was last changed */
    bool ours;                          /* we named it; any other is its owner's to remove */
    uint64_t round_id;
} ShelfFile;

struct Shelf {
    char data_dir[PATH_SIZE];
    Database *database;
    ShelfFile *files;
    size_t count, capacity;
};

bool replay_load(const char *path, Replay *replay, Error *error)
{
    Buffer bytes = {};
    *replay = (Replay){.state = REPLAY_UNREADABLE};
    bool playable =
        file_read(path, REPLAY_MAX_BYTES, &bytes, error) &&
        (replay_read(bytes.data, bytes.length, replay, error) || error_set(error, "%s: %s", path, error->text));
    buffer_free(&bytes);
    return playable;
}

static void summarise(const Shelf *shelf, const ShelfFile *file, ShelfEntry *entry)
{
    Buffer bytes = {};
    *entry = (ShelfEntry){.file_name = file->name, .summary.state = REPLAY_UNREADABLE};
    entry->playable = replay_path(entry->path, shelf->data_dir, file->name, &entry->problem) &&
                      file_read(entry->path, REPLAY_MAX_BYTES, &bytes, &entry->problem) &&
                      replay_summarise(bytes.data, bytes.length, &entry->summary, &entry->problem);
    if (!entry->playable)
        entry->summary = (ReplaySummary){.state = entry->summary.state};
    buffer_free(&bytes);
}

static void add_file(void *context, const char *name)
{
    Shelf *shelf = context;
    size_t size = strlen(name) + 1;
    ShelfFile file = {.name = memcpy(allocate(size, 1), name, size)};
    file.ours = replay_name_read(name, &file.round_id);
    if (file.ours)
        memcpy(file.order, name, REPLAY_STEM_LENGTH);
    else
        replay_time(file.order, replay_stat(shelf->data_dir, name).unix_seconds);
    shelf->files = grow(shelf->files, &shelf->capacity, shelf->count + 1, sizeof file);
    shelf->files[shelf->count++] = file;
}

static int newest_first(const void *left, const void *right)
{
    const ShelfFile *a = left, *b = right;
    int order = strcmp(b->order, a->order);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static uint32_t ticks_in(const Shelf *shelf, const ShelfFile *file)
{
    ShelfEntry entry;
    summarise(shelf, file, &entry);
    return entry.summary.ticks;
}

/* A round has several copies while it is being played, and for good if their writers were killed. */
static void keep_longest_copies(Shelf *shelf)
{
    size_t count = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        ShelfFile file = shelf->files[i];
        ShelfFile *last = count > 0 ? &shelf->files[count - 1] : nullptr;
        if (!last || !file.ours || strcmp(last->order, file.order) != 0) {
            shelf->files[count++] = file;
        } else if (ticks_in(shelf, &file) > ticks_in(shelf, last)) {
            free(last->name);
            *last = file;
        } else {
            free(file.name);
        }
    }
    shelf->count = count;
}

Shelf *shelf_open(const char *data_dir)
{
    Shelf *shelf = NEW(Shelf);
    TEXT_COPY(shelf->data_dir, data_dir);
    shelf->database = database_create(data_dir, DATABASE_READ);
    replay_folder_list(data_dir, add_file, shelf);
    if (shelf->count > 1)
        qsort(shelf->files, shelf->count, sizeof(ShelfFile), newest_first);
    keep_longest_copies(shelf);
    return shelf;
}

void shelf_close(Shelf *shelf)
{
    if (!shelf)
        return;
    for (size_t i = 0; i < shelf->count; i++)
        free(shelf->files[i].name);
    free(shelf->files);
    database_free(shelf->database);
    free(shelf);
}

int shelf_count(const Shelf *shelf)
{
    return (int)shelf->count;
}

int shelf_find(const Shelf *shelf, uint64_t round_id)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->files[i].ours && shelf->files[i].round_id == round_id)
            return (int)i;
    return -1;
}

void shelf_entry(const Shelf *shelf, int index, ShelfEntry *entry)
{
    const ShelfFile *file = &shelf->files[index];
    summarise(shelf, file, entry);
    entry->kept = !file->ours || replay_is_kept(shelf->data_dir, file->name);
    if (file->ours) {
        Error ignored;
        database_begin(shelf->database);
        entry->holds_record = round_holds_record(shelf->database, file->round_id);
        database_end(shelf->database, &ignored);
    }
}

bool shelf_keep(const Shelf *shelf, int index, bool keep, Error *error)
{
    const ShelfFile *file = &shelf->files[index];
    if (!file->ours)
        return keep || error_set(error, "a replay with a name of its own is always kept");
    return replay_set_kept(shelf->data_dir, file->name, keep, error);
}
