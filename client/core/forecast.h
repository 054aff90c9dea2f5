/* forecast.h: a game beyond what the server has confirmed. Rivals carry on as they were, and the own player's inputs
 * take effect on the ticks that they are stamped with. */
#pragma once

#include "protocol/packed.h"

/* Sent, and not yet seen in a snapshot. */
typedef struct {
    int seat;
    int count;
    StampedInput inputs[MAX_INPUTS_AHEAD];
} Unconfirmed;

/* Advances a game of this round by one tick. An unconfirmed input whose tick has passed counts for the first tick that
 * is still open, as it will on the server. */
void forecast_step(const Round *round, const Unconfirmed *own, Game *game);
