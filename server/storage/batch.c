#include "server/storage/batch.h"

#include "platform/files.h"
#include "server/storage/prune.h"

static void note_failure(Store *store, const Error *error)
{
    if (!store->failed)
        store->error = *error;
    store->failed = true;
}

static uv_file open_path(const char *path, int flags)
{
    uv_fs_t request;
    uv_file descriptor = uv_fs_open(nullptr, &request, path, UV_FS_O_WRONLY | flags, 0666, nullptr);
    uv_fs_req_cleanup(&request);
    return descriptor;
}

/* Writes all the bytes and closes the file. Takes and returns a libuv error as well. */
static int write_and_close(uv_file descriptor, uv_buf_t bytes, int64_t offset, bool sync)
{
    if (descriptor < 0)
        return descriptor;
    uv_fs_t request;
    int status = 0;
    for (size_t done = 0; done < bytes.len && status >= 0; done += (size_t)status) {
        uv_buf_t rest = uv_buf_init(bytes.base + done, (unsigned)(bytes.len - done));
        status = uv_fs_write(nullptr, &request, descriptor, &rest, 1, offset + (int64_t)done, nullptr);
        uv_fs_req_cleanup(&request);
    }
    if (sync && status >= 0) {
        status = uv_fs_fsync(nullptr, &request, descriptor, nullptr);
        uv_fs_req_cleanup(&request);
    }
    int closed = uv_fs_close(nullptr, &request, descriptor, nullptr);
    uv_fs_req_cleanup(&request);
    return status < 0 ? status : closed;
}

static bool write_failed(const char *path, int status, Error *error)
{
    return error_set(error, "%s: %s", path, uv_strerror(status));
}

static bool create_file(ReplayFile *file, const char *data_dir, uv_buf_t bytes, bool sync, Error *error)
{
    char path[PATH_SIZE], name[REPLAY_NAME_SIZE];
    if (!replay_path(path, data_dir, "", error) || !(file_exists(path) || folder_create(path, error)))
        return false;
    uv_file descriptor = UV_EEXIST;
    for (int copy = 1; descriptor == UV_EEXIST; copy++) {
        replay_name(name, file->stem, copy);
        if (!replay_path(path, data_dir, name, error))
            return false;
        descriptor = open_path(path, UV_FS_O_CREAT | UV_FS_O_EXCL);
    }
    int status = write_and_close(descriptor, bytes, 0, sync);
    if (status < 0 && descriptor >= 0)
        replay_remove(data_dir, name);
    if (status < 0)
        return write_failed(path, status, error);
    TEXT_COPY(file->copy.name, name);
    return true;
}

static bool extend_file(const ReplayFile *file, const char *data_dir, uv_buf_t bytes, bool sync, Error *error)
{
    char path[PATH_SIZE];
    if (!replay_path(path, data_dir, file->copy.name, error))
        return false;
    int status = write_and_close(open_path(path, 0), bytes, file->length, sync);
    return status == 0 || write_failed(path, status, error);
}

/* Their rounds must outlast a power cut, as the records that name them do. Bots alone can end rounds faster than a disk
 * syncs. */
static bool has_a_person(const RoundHeader *header)
{
    for (int seat = 0; seat < header->seats; seat++)
        if (!header->entrants[seat].bot)
            return true;
    return false;
}

static void write_file(Store *store, const ReplayWrite *write, uint8_t *at)
{
    ReplayFile *file = write->file;
    if (file->failed || write->length == 0)
        return;
    Error error;
    uv_buf_t bytes = uv_buf_init((char *)at, (unsigned)write->length);
    bool sync = write->ending && has_a_person(&write->ending->played.header);
    file->failed = !(file->length == 0 ? create_file(file, store->data_dir, bytes, sync, &error)
                                       : extend_file(file, store->data_dir, bytes, sync, &error));
    if (file->failed) {
        note_failure(store, &error);
        return;
    }
    file->length += (int64_t)write->length;
    file->copy.ticks = write->ticks;
}

static void enter_endings(const Batch *batch, Store *store)
{
    const ReplayWrite *end = batch->writes + batch->count;
    if (!store->database)
        store->database = database_create(store->data_dir, DATABASE_WRITE);
    database_begin(store->database);
    for (const ReplayWrite *write = batch->writes; write < end; write++)
        if (write->ending)
            write->ending->receipt =
                ledger_enter(store->database, store->data_dir, &write->ending->played, write->file->copy);
    Error error;
    bool committed = database_end(store->database, &error);
    if (!committed)
        note_failure(store, &error);

    for (const ReplayWrite *write = batch->writes; write < end; write++) {
        if (!write->ending)
            continue;
        store->room -= bytes_on_disk(write->file->length);
        write->ending->committed = committed;
        if (committed)
            replay_remove(store->data_dir, write->ending->receipt.spare.name);
        else
            write->ending->receipt = receipt_blank(write->file->copy);
    }
}

void batch_save(const Batch *batch, Store *store)
{
    size_t offset = 0;
    for (size_t i = 0; i < batch->count; offset += batch->writes[i++].length)
        write_file(store, &batch->writes[i], batch->bytes.data + offset);
    if (batch->has_endings)
        enter_endings(batch, store);
    if (store->room < 0)
        store->room = prune_replays(store->data_dir, REPLAY_FOLDER_CAP);
}
