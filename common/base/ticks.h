/* ticks.h: the units of time. Nothing here reads a clock. */
#pragma once

#include <stdint.h>

enum { TICKS_PER_SECOND = 60 };

/* Microseconds on some steady clock. */
typedef int64_t Micros;
#define MILLISECONDS(count) ((Micros)(count) * 1000)
#define SECONDS(count) ((Micros)(count) * 1000000)
constexpr Micros NEVER = INT64_MAX;

/* Rounds up, so that micros_to_ticks gives the same tick back. */
static inline Micros ticks_to_micros(int64_t ticks)
{
    return (ticks * SECONDS(1) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static inline int64_t micros_to_ticks(Micros time)
{
    return time * TICKS_PER_SECOND / SECONDS(1);
}

/* To the nearest tick. */
static inline uint32_t ms_to_ticks(int ms)
{
    return (uint32_t)(((int64_t)ms * TICKS_PER_SECOND + 500) / 1000);
}
