/* bot.h: a player with no person behind it. It says only what a person's keys could. */
#pragma once

#include "common/game/game.h"

/* A perfect bot knows the maze and never loses a tick. The others know only what fog has shown them. */
typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_PERFECT } Skill;

typedef struct Bot Bot;

/* A bot for one round. The course must outlive it. Equal arguments give equal play. */
Bot *bot_create(const Course *course, int seat, Skill skill, uint64_t seed);
void bot_free(Bot *bot); /* accepts nullptr */

/* The input for the game's next step, or NO_INPUT. Ask once a tick. A bot copes with being started in mid-round, with
 * missed ticks, and with a game that a correction has changed since it last looked. */
Input bot_think(Bot *bot, const Game *game);
