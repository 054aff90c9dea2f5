/* spool.h: lines on their way to a file, written in order by a thread of their own. A reader that stops, such as a
 * pager or a paused terminal, then holds up nothing else. */
#pragma once

#include <stdio.h>

#include "common/base/buffer.h"

enum { SPOOL_BYTES = 4 << 20 };

typedef struct Spool Spool;

Spool *spool_open(FILE *file);

/* False, and nothing is added, once SPOOL_BYTES are waiting. */
bool spool_add(Spool *spool, const Buffer *lines);

/* Adds these last lines whatever is waiting, and waits until all are written. The file stays open. */
void spool_close(Spool *spool, const Buffer *last);
