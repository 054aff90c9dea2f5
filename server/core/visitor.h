/* visitor.h: what one address may take of the server. Loopback is exempt from all but the limit on guesses. */
#pragma once

#include "server/core/state.h"

Visitor *visitor_find(Server *server, const Peer *peer);

/* Each of these is false, with the limit named, if the visitor has had its share. */
bool visitor_may_connect(const Server *server, Visitor *visitor, Error *error);
bool visitor_may_join(const Server *server, const Visitor *visitor, Error *error);
bool visitor_may_direct(const Server *server, Visitor *visitor, Error *error); /* start, restart or pause */
bool visitor_may_guess(const Server *server, const Visitor *visitor, Error *error);
void visitor_guessed_wrong(const Server *server, Visitor *visitor);

/* Forgets those that are gone and owe nothing. */
void visitors_sweep(Server *server);
