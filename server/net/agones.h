/* agones.h: a server's life in an Agones fleet, told to the sidecar over HTTP on 127.0.0.1. Its health is reported from
 * the game's own loop, so a server that hangs falls silent. Every function accepts a nullptr Agones. */
#pragma once

#include <uv.h>

#include "server/net/log.h"

typedef struct Agones Agones;

/* Sets *agones to nullptr outside a fleet: that is, without AGONES_SDK_HTTP_PORT. False if that variable is no port. */
bool agones_start(Agones **agones, uv_loop_t *loop, Log *log, Error *error);

/* An occupied server is allocated, so that the fleet leaves it alone; an empty one is ready. Cheap to repeat. */
void agones_set_occupied(Agones *agones, bool occupied);

/* Asks to be deleted. The loop stays alive until agones_stop, which the SIGTERM that follows should lead to. */
void agones_finish(Agones *agones);
void agones_stop(Agones *agones);
