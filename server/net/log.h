/* log.h: the server's events, one flushed line each. docs/hosting.md lists them. Logging never waits for the reader.
 * If that falls too far behind, events are left out, and a warning in their place counts them. */
#pragma once

#include <stdio.h>

#include "server/core/server.h"
#include "server/storage/archive.h"

typedef struct Log Log;

Log *log_open(FILE *file, LogFormat format);
void log_close(Log *log); /* waits until the reader has taken everything */

/* A nullptr log is silent. */
void log_event(Log *log, const char *event, const Fact *facts);
void log_warning(Log *log, const char *text);
void log_round_end(Log *log, const SavedRound *round);
