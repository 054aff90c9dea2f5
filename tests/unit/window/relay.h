/* relay.h: a slow wire on loopback. It carries one TCP connection to a port, holding each byte back on the way. */
#pragma once

#include "common/base/ticks.h"

typedef struct Relay Relay;

Relay *relay_start(int to_port, Micros round_trip);
int relay_port(const Relay *relay);

/* Closes both ends and the port with no word of warning, as the death of the far process would. */
void relay_stop(Relay *relay);
