/* prune.h: keeps a data folder's replays under a size. This blocks. */
#pragma once

#include "common/base/base.h"

enum { REPLAY_FOLDER_CAP = 256 << 20 };

/* Counts the files that we named and that are neither kept nor hold a record. If they pass nine tenths of `cap`,
 * removes the oldest down to that. Returns how many more bytes may be written before the next call: at least a tenth of
 * the cap, so that scans are rare. Removes nothing if the records cannot be read. */
int64_t prune_replays(const char *data_dir, int64_t cap);
