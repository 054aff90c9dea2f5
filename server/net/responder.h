/* responder.h: answers probes from the LAN. A server never announces itself. */
#pragma once

#include "server/net/peer.h"

typedef struct Responder Responder;

/* `bound` is the one address that the game listens on, or nullptr for all. nullptr, with the cause, if the port cannot
 * be had. */
Responder *responder_start(uv_loop_t *loop, const Server *server, int game_port, const Peer *bound, Error *error);
void responder_stop(Responder *responder); /* accepts nullptr */
