/* log.h: the server's events on stdout, one flushed line each. docs/hosting.md lists them. */
#pragma once

#include "server/core/server.h"
#include "server/storage/archive.h"

void log_event(LogFormat format, const char *event, const Fact *facts);
void log_round_end(LogFormat format, const SavedRound *round);
