/* ticker.h: wakes a loop for each tick, always after reading what has arrived, so that a late wake-up makes no input
 * late. Deadlines are absolute, so nothing drifts. */
#pragma once

#include <uv.h>

#include "common/base/ticks.h"

typedef struct Ticker Ticker;

/* `advance` is called after each turn of the loop, and returns when it is next due, or NEVER. */
Ticker *ticker_start(uv_loop_t *loop, Micros (*advance)(void *context, Micros now), void *context);

/* Has the loop sleep through to the next deadline, instead of waking for each packet. Wake-ups are a large part of a
 * busy server's cost, and an input that names its tick loses nothing by waiting for it. Holds for one turn. */
void ticker_doze(Ticker *ticker);

void ticker_stop(Ticker *ticker);
