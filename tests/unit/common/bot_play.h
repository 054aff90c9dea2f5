/* bot_play.h: whole rounds played by bots, for tests. */
#pragma once

#include "common/bots/bot.h"

/* The default rules on a maze of this size and seed. */
Rules rules_sized(int width, int height, uint64_t seed);
Rules snake_rules(int width, int height, uint64_t seed);

/* Gives each seat's bot its turn, then steps. Returns how many inputs they gave. */
int step_with_bots(Game *game, const Course *course, Bot *const *bots);

typedef struct {
    Player player;
    int inputs;
    uint32_t least_gap; /* in ticks, between two inputs */
} Outing;

/* One bot's round to its end. */
Outing play_alone(const Course *course, Skill skill, uint64_t seed);

/* Sorts the values. */
uint32_t median_of(uint32_t *values, size_t count);
