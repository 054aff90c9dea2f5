#include "client/core/clock.h"

#include <stdlib.h>

enum { SETTLED_SAMPLES = 6, BURST_PINGS = 10, ARRIVAL_WINDOW = 16, USUAL_NEWS_TICKS = 4, EASING_DIVISOR = 10 };

static constexpr Micros INPUT_MARGIN = MILLISECONDS(21);
static constexpr Micros NEWS_MARGIN = MILLISECONDS(6);
/* Anything slower is a stall, which no margin should try to cover. */
static constexpr Micros MAX_JITTER = MILLISECONDS(400);
static constexpr Micros MAX_EASED = MILLISECONDS(500);
static constexpr Micros CLOCK_JUMP = MILLISECONDS(40);

typedef struct {
    Micros low, high;
} Range;

static void take_sample(Samples *samples, Micros value)
{
    samples->values[samples->count++ % CLOCK_SAMPLES] = value;
}

/* Of the latest samples, leaving out the single worst: one stall should not slow everything for seconds after. */
static Range usual_range(const Samples *samples, unsigned window)
{
    Micros low = INT64_MAX, high = INT64_MIN, second = INT64_MIN;
    for (unsigned back = 1; back <= MIN(samples->count, window); back++) {
        Micros value = samples->values[(samples->count - back) % CLOCK_SAMPLES];
        low = MIN(low, value);
        second = MAX(second, MIN(high, value));
        high = MAX(high, value);
    }
    return (Range){low, MIN(samples->count >= SETTLED_SAMPLES ? second : high, low + MAX_JITTER)};
}

void clock_reset(Clock *clock)
{
    clock->arrivals.count = clock->ages.count = 0;
    clock->urgent_pings = BURST_PINGS;
}

void clock_doubt(Clock *clock)
{
    clock->urgent_pings = MAX(clock->urgent_pings, 2);
}

bool clock_is_settled(const Clock *clock)
{
    return clock->arrivals.count >= SETTLED_SAMPLES;
}

void clock_ping(Clock *clock, Buffer *out, Micros now)
{
    bool urgent = clock->urgent_pings > 0 || !clock_is_settled(clock);
    Micros interval = MILLISECONDS(clock->urgent_pings > 0 ? 25 : urgent ? 200 : out->length > 0 ? 600 : 1000);
    if (now - clock->last_ping < interval)
        return;
    clock->urgent_pings = MAX(clock->urgent_pings - 1, 0);
    clock->sent[clock->next_ping % CLOCK_SAMPLES] = clock->last_ping = now;
    put_ping(out, (Ping){.number = clock->next_ping++, .urgent = urgent});
}

static void take_age(Clock *clock, Micros age)
{
    take_sample(&clock->ages, age);
    Range ages = usual_range(&clock->ages, CLOCK_SAMPLES);
    clock->lag_target = -(ages.high + (ages.high - ages.low) / 4 + NEWS_MARGIN);
}

void clock_pong(Clock *clock, Pong pong, Micros now)
{
    if ((uint8_t)(clock->next_ping - 1 - pong.number) >= CLOCK_SAMPLES)
        return;
    Micros sent = clock->sent[pong.number % CLOCK_SAMPLES];
    Micros arrival = pong.arrived - sent, round_trip = MAX(now - sent - pong.held, 0);

    /* However the network behaves, the offset between the two clocks lies between arrival - round_trip and arrival. So
     * where two pings disagree on it, one of the clocks has jumped. */
    if (clock_is_set(clock) && (arrival - round_trip > clock->last_arrival + CLOCK_JUMP ||
                                clock->last_arrival - clock->round_trip > arrival + CLOCK_JUMP))
        clock_reset(clock);
    clock->smooth_round_trip = clock_is_set(clock) ? (clock->smooth_round_trip * 3 + round_trip) / 4 : round_trip;
    clock->last_arrival = arrival;
    clock->round_trip = round_trip;

    take_sample(&clock->arrivals, arrival);
    Range arrivals = usual_range(&clock->arrivals, ARRIVAL_WINDOW);
    clock->lead_target = arrivals.high + (arrivals.high - arrivals.low) / 2 + INPUT_MARGIN;
    take_age(clock, now - (pong.arrived + pong.held) + ticks_to_micros(USUAL_NEWS_TICKS));
    if (clock->arrivals.count <= SETTLED_SAMPLES) {
        clock->lead = clock->lead_target;
        clock->lag = clock->lag_target;
    }
}

void clock_news(Clock *clock, int64_t tick, Micros now)
{
    Micros age = now - ticks_to_micros(tick);
    bool catching_up = age + clock->lag_target > SECONDS(1);
    if (clock_is_set(clock) && !catching_up)
        take_age(clock, age);
}

static Micros eased(Micros value, Micros target, Micros most)
{
    return llabs(target - value) > MAX_EASED ? target : value + CLAMP(target - value, -most, most);
}

void clock_ease(Clock *clock, Micros now)
{
    Micros most = MAX(now - clock->eased_at, 0) / EASING_DIVISOR;
    clock->lead = eased(clock->lead, clock->lead_target, most);
    clock->lag = eased(clock->lag, clock->lag_target, most);
    clock->eased_at = now;
}

void clock_health(const Clock *clock, NetworkHealth *health)
{
    Micros offset = clock->last_arrival - clock->round_trip / 2;
    health->ping_ms = (float)clock->smooth_round_trip / 1000;
    health->margin_ms = (float)(clock->lead - clock->last_arrival) / 1000;
    health->rival_delay_ms = (float)(offset - clock->lag) / 1000;
}
