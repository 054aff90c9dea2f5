/* own_addresses.h: this machine's addresses, as a host tells them to friends. */
#pragma once

#include "client/net/finder.h"

/* Writes at most `most`, the likeliest to work first, and returns how many. None is on loopback. */
int own_addresses(char (*addresses)[NUMERIC_ADDRESS_SIZE], int most, int port);
