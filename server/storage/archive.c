/* The loop's thread encodes rounds into the waiting batch. One worker at a time saves the batch before it. */
#include "server/storage/archive.h"

#include <stdlib.h>

#include "protocol/replay.h"
#include "server/storage/batch.h"

enum {
    BATCH_MS = 1000,         /* between flushes, and between commits */
    BACKLOG_LIMIT = 16 << 20 /* bytes that may wait for a disk which has not answered for BATCH_MS */
};

typedef struct Recording {
    Archive *archive;
    int references; /* the round's until it is reported, and one for each write on its way */
    ReplayWriter writer;
    bool too_long; /* for a replay */
    ReplayFile file;
    Ending *ending;
    bool written;           /* the worker has done with the ending */
    bool skipped;           /* the worker never gets it */
    struct Recording *next; /* to report */
} Recording;

struct Archive {
    ArchiveListener listener;
    bool saves;
    uv_timer_t timer;
    uv_work_t work;
    Store store;
    Batch waiting, saving;
    size_t ending_bytes; /* held by the waiting batch's endings */
    bool busy;
    uint64_t next_flush, next_commit; /* by uv_now */
    Recording *first_to_report, **last_to_report;
    int skipped_to_report;
    const char *trouble; /* what there is to warn of */
    bool warned, closing;
};

static void schedule(Archive *archive);

static void release(Recording *recording)
{
    if (--recording->references > 0)
        return;
    if (recording->ending)
        course_release(recording->ending->played.course);
    free(recording->ending);
    free(recording);
}

static void report(const Archive *archive, const Recording *recording)
{
    const Ending *ending = recording->ending;
    Receipt receipt = recording->written ? ending->receipt : receipt_blank((ReplayCopy){});
    char path[PATH_SIZE];
    Error ignored;
    bool whole = receipt.replay.ticks == ending->played.ticks &&
                 replay_path(path, archive->store.data_dir, receipt.replay.name, &ignored);
    SavedRound round = {
        .header = &ending->played.header,
        .course = ending->played.course,
        .results = &ending->played.results,
        .achievements = receipt.achievements,
        .saved = whole && ending->committed,
        .replay = whole ? path : nullptr,
    };
    archive->listener.round_saved(archive->listener.context, &round);
}

/* A skipped round cannot wait for those before it, or memory would grow. They go first, as not saved. */
static void report_all_that_are_due(Archive *archive)
{
    if (archive->trouble && !archive->warned) {
        Error warning;
        error_set(&warning, "replays and records are not being saved: %s", archive->trouble);
        archive->warned = true;
        archive->listener.warn(archive->listener.context, warning.text);
    }
    Recording *first;
    while ((first = archive->first_to_report) && (first->written || archive->skipped_to_report > 0)) {
        archive->first_to_report = first->next;
        if (!first->next)
            archive->last_to_report = &archive->first_to_report;
        archive->skipped_to_report -= first->skipped;
        report(archive, first);
        release(first);
    }
}

static void save(uv_work_t *work)
{
    Archive *archive = CONTAINER_OF(work, Archive, work);
    batch_save(&archive->saving, &archive->store);
}

static void on_saved(uv_work_t *work, int)
{
    Archive *archive = CONTAINER_OF(work, Archive, work);
    Batch *batch = &archive->saving;
    for (size_t i = 0; i < batch->count; i++) {
        Recording *recording = CONTAINER_OF(batch->writes[i].file, Recording, file);
        recording->written = batch->writes[i].ending != nullptr;
        release(recording);
    }
    free(batch->writes);
    buffer_free(&batch->bytes);
    archive->busy = false;
    if (archive->store.failed)
        archive->trouble = archive->store.error.text;
    report_all_that_are_due(archive);
    schedule(archive);
}

static void start_saving(Archive *archive)
{
    archive->saving = archive->waiting;
    archive->waiting = (Batch){};
    archive->ending_bytes = 0;
    archive->busy = true;
    archive->next_flush = uv_now(archive->timer.loop) + BATCH_MS;
    if (archive->saving.has_endings)
        archive->next_commit = archive->next_flush;
    uv_queue_work(archive->timer.loop, &archive->work, save, on_saved);
}

static void on_closed(uv_handle_t *timer)
{
    Archive *archive = CONTAINER_OF(timer, Archive, timer);
    database_free(archive->store.database);
    free(archive);
}

static void on_timer(uv_timer_t *timer)
{
    Archive *archive = CONTAINER_OF(timer, Archive, timer);
    report_all_that_are_due(archive);
    if (archive->busy)
        return;
    if (archive->waiting.count > 0)
        start_saving(archive);
    else if (archive->closing)
        uv_close((uv_handle_t *)timer, on_closed);
}

/* The listener hears only from the timer and the worker, never from within a core's call to the recorder. */
static void schedule(Archive *archive)
{
    uint64_t now = uv_now(archive->timer.loop), due = now;
    if (archive->skipped_to_report == 0) {
        if (archive->busy || (archive->waiting.count == 0 && !archive->closing))
            return;
        if (!archive->closing)
            due = archive->waiting.has_endings ? archive->next_commit : archive->next_flush;
    }
    uv_timer_start(&archive->timer, on_timer, due > now ? due - now : 1, 0);
}

static bool takes_writes(Archive *archive)
{
    size_t backlog =
        archive->waiting.bytes.length + archive->waiting.count * sizeof(ReplayWrite) + archive->ending_bytes;
    if (backlog > BACKLOG_LIMIT && archive->busy && uv_now(archive->timer.loop) >= archive->next_flush) {
        archive->trouble = "the disk is not keeping up";
        return false;
    }
    return archive->saves;
}

/* Adds what is new in the round to the waiting batch, with its ending if it has one. */
static void add_write(Recording *recording, const Round *round, const Game *game)
{
    Archive *archive = recording->archive;
    Batch *batch = &archive->waiting;
    size_t before = batch->bytes.length;
    if (!recording->too_long && !replay_write(&recording->writer, round, game, &batch->bytes)) {
        recording->too_long = true;
        archive->trouble = "a round is too long for a replay";
    }
    batch->writes = grow(batch->writes, &batch->capacity, batch->count + 1, sizeof(ReplayWrite));
    batch->writes[batch->count++] = (ReplayWrite){
        .file = &recording->file,
        .length = batch->bytes.length - before,
        .ticks = recording->writer.tick,
        .ending = recording->ending,
    };
    recording->references++;
}

static void *record_begin(void *context, const Round *round)
{
    Recording *recording = NEW(Recording);
    recording->archive = context;
    recording->references = 1;
    replay_stem(recording->file.stem, &round->header);
    return recording;
}

/* Nothing is lost by leaving a write out: the next one catches up. */
static void record_progress(void *context, const Round *round, const Game *game)
{
    Recording *recording = context;
    Archive *archive = recording->archive;
    if (game->tick <= recording->writer.tick || recording->too_long || !takes_writes(archive))
        return;
    add_write(recording, round, game);
    if (archive->waiting.count == 1)
        schedule(archive);
}

static Ending *ending_of(const Round *round, const Game *game)
{
    Ending *ending = NEW(Ending);
    ending->played.header = round->header;
    ending->played.course = course_retain(round->course);
    ending->played.finished = game->over;
    ending->played.ticks = game->tick;
    game_results(game, round->course, &ending->played.results);
    return ending;
}

static void record_end(void *context, const Round *round, const Game *game)
{
    Recording *recording = context;
    Archive *archive = recording->archive;
    recording->ending = ending_of(round, game);
    recording->skipped = game->tick == 0 || !takes_writes(archive);
    if (!recording->skipped) {
        add_write(recording, round, game);
        archive->waiting.has_endings = true;
        archive->ending_bytes += sizeof(Ending) + maze_cell_count(round->course->maze) * (1 + sizeof(uint32_t));
    }
    if (game->over) {
        *archive->last_to_report = recording;
        archive->last_to_report = &recording->next;
        archive->skipped_to_report += recording->skipped;
    } else {
        release(recording);
    }
    schedule(archive);
}

Archive *archive_open(uv_loop_t *loop, const char *data_dir, ArchiveListener listener)
{
    Archive *archive = NEW(Archive);
    archive->listener = listener;
    archive->saves = data_dir != nullptr;
    archive->last_to_report = &archive->first_to_report;
    TEXT_COPY(archive->store.data_dir, data_dir ? data_dir : "");
    uv_timer_init(loop, &archive->timer);
    return archive;
}

Recorder archive_recorder(Archive *archive)
{
    return (Recorder){.context = archive, .begin = record_begin, .progress = record_progress, .end = record_end};
}

void archive_close(Archive *archive)
{
    archive->closing = true;
    schedule(archive);
}
