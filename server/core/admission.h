/* admission.h: from a new connection to a place in a room, or to a report, or to the reason why not. */
#pragma once

#include "server/core/state.h"

/* Ends a new connection that may not even say hello. */
void admission_screen(Connection *connection, const Peer *peer);

/* A message from a connection that is not yet a member. */
void admission_handle(Connection *connection, const Message *message);

/* Adds the next rooms to a report that is under way. */
void admission_continue_report(Connection *connection);
