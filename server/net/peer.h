/* peer.h: who is at a socket address, and whether that is on our LAN. */
#pragma once

#include <uv.h>

#include "server/core/server.h"

/* Local means loopback, private, link-local, shared (100.64/10), or on the subnet of one of this machine's interfaces.
 */
Peer peer_of(const struct sockaddr *address);

/* Whether the peer is on the subnet of the interface that has the address `own`; of any interface if that is nullptr.
 */
bool peer_is_on_subnet(const Peer *peer, const Peer *own);
