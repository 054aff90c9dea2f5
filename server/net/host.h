/* host.h: the server core on a libuv loop, with its sockets, its clock and its archive. mazerace-server runs one, and
 * so does a player who hosts. */
#pragma once

#include <uv.h>

#include "server/net/log.h"

typedef struct Host Host;

typedef struct {
    const Settings *settings;
    const Playlist *playlist; /* copied */
    /* The server has the process to itself, so it may put the loop to sleep between ticks. One
     * that shares it with a player takes a free port if its own is busy. */
    bool dedicated;
    Log *log;                          /* optional; it must last until the loop has finished */
    void (*after_turn)(void *context); /* optional: after each turn of the loop; it may call host_stop */
    void *context;
} HostOptions;

/* nullptr, with the cause, if it cannot listen. */
Host *host_start(uv_loop_t *loop, const HostOptions *options, Error *error);

int host_port(const Host *host);
const char *host_bound_address(const Host *host); /* nullptr if it listens on all */
Server *host_server(Host *host);

/* Tells the clients why. The loop then runs on until their sockets are closed and every round is saved. */
void host_stop(Host *host, const char *why);
