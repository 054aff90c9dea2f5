/* random.h: seeded numbers that are the same on every machine and in every release. Maze codes and replays depend on
 * these exact values. Not for secrets. */
#pragma once

#include <stdint.h>

#define GOLDEN_RATIO_64 0x9e3779b97f4a7c15u

/* Any value is a valid state: start one as (Random){seed}. */
typedef struct {
    uint64_t state;
} Random;

/* A one-to-one scramble in which every bit of the input moves every bit of the output (SplitMix64's constants). */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9u;
    value = (value ^ value >> 27) * 0x94d049bb133111ebu;
    return value ^ value >> 31;
}

/* Folds a value into a running hash. Also derives independent seeds: hash_add(seed, purpose). */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    return scramble(hash * GOLDEN_RATIO_64 + value + 1);
}

static inline uint64_t random_next(Random *random)
{
    random->state += GOLDEN_RATIO_64;
    return scramble(random->state);
}

/* A number from 0 to bound - 1. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}
