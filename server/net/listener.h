/* listener.h: the server's listening socket. */
#pragma once

#include "server/net/peer.h"

typedef struct {
    uv_tcp_t socket; /* its `data` is the caller's */
    int port;
    bool everywhere; /* on every address, of IPv4 and IPv6 */
    Peer bound;      /* otherwise on this one */
} Listener;

/* `bind` is a host name or an address, or "" for all of them. nullptr, with the cause, if it cannot listen. */
Listener *listener_open(uv_loop_t *loop, const char *bind, int port, uv_connection_cb on_connection, Error *error);
void listener_close(Listener *listener);
