#include "platform/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

#include "common/base/text.h"
#include "platform/system.h"

enum { CHUNK = 1 << 16, LARGEST_WRITE = 1 << 30 };

#ifdef _WIN32
#define PATH_SEPARATOR '\\'
#else
#define PATH_SEPARATOR '/'
#endif

/* Ends a blocking libuv call, and passes on its result: a negative one is an error. */
static int finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}
#define FS(verb, ...)                                                              \
    __extension__({                                                                \
        uv_fs_t request_;                                                          \
        finish(&request_, uv_fs_##verb(nullptr, &request_, __VA_ARGS__, nullptr)); \
    })

static bool fail(Error *error, const char *verb, const char *path, int cause)
{
    return error_set(error, "cannot %s %s: %s", verb, path, cause == UV_EISDIR ? "it is a folder" : uv_strerror(cause));
}

/* The type and permissions of what a path leads to, or a negative error. */
static int mode_of_path(const char *path)
{
    uv_fs_t request;
    int result = uv_fs_stat(nullptr, &request, path, nullptr);
    return finish(&request, result < 0 ? result : (int)request.statbuf.st_mode);
}

bool file_read(const char *path, size_t limit, Buffer *out, Error *error)
{
    int file = FS(open, path, UV_FS_O_RDONLY, 0);
    if (file < 0)
        return fail(error, "read", path, file);
    size_t start = out->length;
    int count;
    do {
        uv_buf_t room = uv_buf_init((char *)buffer_extend(out, CHUNK), CHUNK);
        count = FS(read, file, &room, 1, -1);
        out->length -= (size_t)(CHUNK - MAX(count, 0));
    } while (count > 0 && out->length - start <= limit);
    FS(close, file);
    if (count == 0 || count == UV_EOF)
        return true;
    out->length = start;
    if (count < 0)
        return fail(error, "read", path, count);
    return error_set(error, "cannot read %s: it is longer than the limit of %zu bytes", path, limit);
}

static int write_all(uv_file file, const char *bytes, size_t length)
{
    while (length > 0) {
        uv_buf_t part = uv_buf_init((char *)bytes, (unsigned)MIN(length, LARGEST_WRITE));
        int count = FS(write, file, &part, 1, -1);
        if (count < 0)
            return count;
        bytes += count;
        length -= (size_t)count;
    }
    return 0;
}

static int write_in_place(const char *path, const void *bytes, size_t length)
{
    int file = FS(open, path, UV_FS_O_WRONLY, 0);
    if (file < 0)
        return file;
    int result = write_all(file, bytes, length);
    FS(close, file);
    return result;
}

/* `old_mode` is negative if there is no old file. */
static int write_and_rename(const char *path, int old_mode, const void *bytes, size_t length)
{
    uint32_t tag;
    system_random(&tag, sizeof tag);
    char draft[PATH_SIZE + 16];
    snprintf(draft, sizeof draft, "%s.%08" PRIx32 ".new", path, tag);
    int file = FS(open, draft, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, old_mode < 0 ? 0666 : 0600);
    if (file < 0)
        return file;
    if (old_mode >= 0)
        FS(fchmod, file, old_mode & 0777);
    int result = write_all(file, bytes, length);
    if (result == 0)
        result = FS(fsync, file);
    FS(close, file);
    if (result == 0)
        result = FS(rename, draft, path);
    if (result < 0)
        FS(unlink, draft);
    return result;
}

bool file_replace(const char *path, const void *bytes, size_t length, Error *error)
{
    int mode = mode_of_path(path), result;
    if (mode >= 0 && !S_ISREG(mode)) {
        result = write_in_place(path, bytes, length);
    } else {
        /* A symbolic link stays one: it is its target that is replaced. */
        uv_fs_t request;
        bool resolved = uv_fs_realpath(nullptr, &request, path, nullptr) == 0;
        result = mode < 0 ? 0 : FS(access, path, W_OK);
        if (result == 0)
            result = write_and_rename(resolved ? request.ptr : path, mode, bytes, length);
        uv_fs_req_cleanup(&request);
    }
    return result == 0 || fail(error, "write", path, result);
}

bool file_exists(const char *path)
{
    return mode_of_path(path) >= 0;
}

bool file_remove(const char *path, Error *error)
{
    int result = FS(unlink, path);
    return result == 0 || result == UV_ENOENT || fail(error, "remove", path, result);
}

void folder_list(const char *path, const char *ending, void (*visit)(void *context, const char *name), void *context)
{
    uv_fs_t request;
    uv_dirent_t entry;
    if (uv_fs_scandir(nullptr, &request, path, 0, nullptr) >= 0) {
        while (uv_fs_scandir_next(&request, &entry) == 0) {
            size_t length = strlen(entry.name);
            if (length >= strlen(ending) && strcmp(entry.name + length - strlen(ending), ending) == 0)
                visit(context, entry.name);
        }
    }
    uv_fs_req_cleanup(&request);
}

bool folder_create(const char *path, Error *error)
{
    char parent[PATH_SIZE];
    TEXT_COPY(parent, path);
    /* A parent that cannot be made shows in the last step's error. */
    for (size_t i = 1; parent[0] && parent[i]; i++) {
        if (path[i] == '/' || path[i] == PATH_SEPARATOR) {
            parent[i] = '\0';
            FS(mkdir, parent, 0700);
            parent[i] = path[i];
        }
    }
    int result = FS(mkdir, path, 0700), mode = mode_of_path(path);
    return (mode >= 0 && S_ISDIR(mode)) || fail(error, "create the folder", path, result);
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error)
{
    char joined[PATH_SIZE];
    if (snprintf(joined, sizeof joined, "%s/%s", folder, name) >= PATH_SIZE)
        return error_set(error, "a path in %.200s would be longer than %d bytes", folder, PATH_SIZE - 1);
    memcpy(path, joined, strlen(joined) + 1);
    return true;
}
