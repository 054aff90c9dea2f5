/* clock.h: the two views of the server's clock that a client lives by. The player's runs ahead, so that an input
 * arrives just before its tick. The rivals' runs behind, so that news of a tick arrives before it is drawn. Each is
 * measured on its own, so the way there and the way back need not take equally long. A zeroed clock knows nothing. */
#pragma once

#include "client/core/status.h"
#include "protocol/packed.h"

enum { CLOCK_SAMPLES = 32 };

typedef struct {
    Micros values[CLOCK_SAMPLES];
    unsigned count; /* ever taken */
} Samples;

typedef struct {
    Samples arrivals; /* the server's time when a ping arrived, less our time when it left */
    Samples ages;     /* our time when news arrived, less the server's time of its tick */
    Micros lead, lag; /* what to add to our time for each view; eased toward their targets */
    Micros lead_target, lag_target;
    Micros eased_at;

    Micros round_trip, smooth_round_trip, last_arrival;
    Micros sent[CLOCK_SAMPLES], last_ping;
    uint8_t next_ping;
    int urgent_pings; /* still to send */
} Clock;

/* Forgets what was measured, and measures again at once. */
void clock_reset(Clock *clock);

/* Measures again soon, because an input was late. */
void clock_doubt(Clock *clock);

static inline bool clock_is_set(const Clock *clock)
{
    return clock->arrivals.count > 0;
}

bool clock_is_settled(const Clock *clock);

/* Appends a ping if one is due, or nearly due and there is other output to ride along with. */
void clock_ping(Clock *clock, Buffer *out, Micros now);
void clock_pong(Clock *clock, Pong pong, Micros now);

/* News of this tick of the server's has just arrived. */
void clock_news(Clock *clock, int64_t tick, Micros now);

/* Moves `lead` and `lag` on, slowly enough that nothing is seen to jump. */
void clock_ease(Clock *clock, Micros now);

void clock_health(const Clock *clock, NetworkHealth *health);
