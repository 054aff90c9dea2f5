/* connection.h: what goes out to one client. It gathers through a tick and leaves in one send. */
#pragma once

#include "server/core/state.h"

Connection *connection_create(Server *server, void *link, const Peer *peer);

/* Closes the link too. The connection must have ended, and be out of Server.to_flush. */
void connection_free(Connection *connection);

/* Each of these four accepts nullptr, for a member who is not connected. */
void connection_want_flush(Connection *connection);
void connection_send(Connection *connection, const Message *message);
void connection_notice(Connection *connection, const char *text); /* a line of chat from the server */

/* Says why, after all else. The connection hears nothing more, and is freed at the end of the tick. */
void connection_end(Connection *connection, ByeReason reason, const char *text);

/* Sends what has gathered. Returns whether more of the feed is still waiting. */
bool connection_flush(Connection *connection);

/* Ends a connection that has outstayed a limit on time. */
void connection_check_timeouts(Connection *connection);
