/* files.h: whole files, by UTF-8 path. These block. Errors name the path and the cause. */
#pragma once

#include "common/base/buffer.h"

/* Appends the file's bytes; a pipe will do. Refuses one longer than `limit`. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);

/* Whatever happens meanwhile, the file is wholly old or wholly new. A device or a pipe is simply written to. */
bool file_replace(const char *path, const void *bytes, size_t length, Error *error);

bool file_exists(const char *path);

/* True also if there was no such file. */
bool file_remove(const char *path, Error *error);

/* Calls `visit` with the name of each thing in the folder that ends so. A folder that cannot be read is empty. */
void folder_list(const char *path, const char *ending, void (*visit)(void *context, const char *name), void *context);

/* Creates the folder and its parents, for this user alone. */
bool folder_create(const char *path, Error *error);

/* "folder/name"; false if that is too long. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error);
