/* link.h: a client core on a libuv loop. It opens the connections that the core wants, trying each of the host's
 * addresses in turn, and keeps the core's time. */
#pragma once

#include <uv.h>

#include "client/core/client.h"
#include "protocol/address.h"

typedef struct Link Link;

typedef struct {
    /* Optional: held around every use of the client, so that another thread may use it too. */
    uv_mutex_t *lock;
    /* Optional: the client has taken some event. Called outside the lock; it may close the link. */
    void (*changed)(void *context);
    void *context;
} LinkOwner;

Link *link_open(uv_loop_t *loop, const Address *address, const ClientOptions *options, LinkOwner owner);

/* Valid until link_close. */
Client *link_client(Link *link);

/* Sends what was asked of the client from outside. */
void link_update(Link *link);

/* Leaves the game, and frees the link and its client. */
void link_close(Link *link);
