#include "server/storage/replay_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <uv.h>

#include "platform/files.h"

enum { DISK_BLOCK = 4096 };

static const char extension[] = ".mzreplay";

void replay_time(char out[REPLAY_TIME_LENGTH + 1], int64_t unix_seconds)
{
    /* Another machine's clock may say anything, and the year must have four digits. */
    time_t time = (time_t)CLAMP(unix_seconds, 0, (int64_t)UINT32_MAX);
    struct tm utc;
    strftime(out, REPLAY_TIME_LENGTH + 1, "%Y%m%d-%H%M%S", gmtime_r(&time, &utc));
}

void replay_stem(char stem[REPLAY_STEM_LENGTH + 1], const RoundHeader *header)
{
    char time[REPLAY_TIME_LENGTH + 1];
    replay_time(time, header->unix_seconds);
    snprintf(stem, REPLAY_STEM_LENGTH + 1, "%s-%016" PRIx64, time, header->id);
}

void replay_name(char name[REPLAY_NAME_SIZE], const char *stem, int copy)
{
    if (copy == 1)
        snprintf(name, REPLAY_NAME_SIZE, "%s%s", stem, extension);
    else
        snprintf(name, REPLAY_NAME_SIZE, "%s-%d%s", stem, copy, extension);
}

bool replay_name_read(const char *name, uint64_t *round_id)
{
    static const char digits[] = "0123456789", hex_digits[] = "0123456789abcdef";
    if (strlen(name) >= REPLAY_NAME_SIZE || strspn(name, digits) != 8 || name[8] != '-' ||
        strspn(name + 9, digits) != 6 || name[REPLAY_TIME_LENGTH] != '-')
        return false;
    const char *id = name + REPLAY_TIME_LENGTH + 1;
    if (strspn(id, hex_digits) != 16)
        return false;
    *round_id = strtoull(id, nullptr, 16);
    const char *rest = name + REPLAY_STEM_LENGTH;
    if (*rest == '-')
        rest += 1 + strspn(rest + 1, digits);
    return strcmp(rest, extension) == 0;
}

bool replay_path(char path[PATH_SIZE], const char *data_dir, const char *name, Error *error)
{
    char folder[PATH_SIZE];
    return path_join(*name ? folder : path, data_dir, "replays", error) &&
           (!*name || path_join(path, folder, name, error));
}

int64_t bytes_on_disk(int64_t length)
{
    return MAX((length + DISK_BLOCK - 1) / DISK_BLOCK, 1) * DISK_BLOCK;
}

ReplayStat replay_stat(const char *data_dir, const char *name)
{
    char path[PATH_SIZE];
    Error ignored;
    ReplayStat found = {};
    if (replay_path(path, data_dir, name, &ignored)) {
        uv_fs_t request;
        if (uv_fs_stat(nullptr, &request, path, nullptr) == 0)
            found = (ReplayStat){bytes_on_disk((int64_t)request.statbuf.st_size), request.statbuf.st_mtim.tv_sec};
        uv_fs_req_cleanup(&request);
    }
    return found;
}

bool replay_exists(const char *data_dir, const char *name)
{
    return *name && replay_stat(data_dir, name).bytes > 0;
}

void replay_remove(const char *data_dir, const char *name)
{
    char path[PATH_SIZE];
    Error ignored;
    uint64_t id;
    if (replay_name_read(name, &id) && replay_path(path, data_dir, name, &ignored))
        file_remove(path, &ignored);
}

void replay_folder_list(const char *data_dir, void (*visit)(void *context, const char *name), void *context)
{
    char folder[PATH_SIZE];
    Error ignored;
    if (replay_path(folder, data_dir, "", &ignored))
        folder_list(folder, extension, visit, context);
}

static bool keep_mark_path(char path[PATH_SIZE], const char *data_dir, const char *name, Error *error)
{
    char mark[REPLAY_NAME_SIZE];
    snprintf(mark, sizeof mark, "%.*s.keep", REPLAY_STEM_LENGTH, name);
    return replay_path(path, data_dir, mark, error);
}

bool replay_is_kept(const char *data_dir, const char *name)
{
    char path[PATH_SIZE];
    Error ignored;
    return keep_mark_path(path, data_dir, name, &ignored) && file_exists(path);
}

bool replay_set_kept(const char *data_dir, const char *name, bool kept, Error *error)
{
    char path[PATH_SIZE];
    return keep_mark_path(path, data_dir, name, error) &&
           (kept ? file_replace(path, "", 0, error) : file_remove(path, error));
}

bool round_holds_record(Database *database, uint64_t round_id)
{
    return QUERY(database, "SELECT 1 FROM rounds JOIN bests USING (round) WHERE id = ?", sql_int((int64_t)round_id)) !=
           nullptr;
}
