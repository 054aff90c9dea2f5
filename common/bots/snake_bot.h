/* snake_bot.h: a snake that goes for beans and keeps a way out. */
#pragma once

#include "common/bots/bot.h"
#include "common/bots/search.h"

typedef struct SnakeBot SnakeBot;

/* SKILL_PERFECT plays as SKILL_HARD. */
SnakeBot *snake_bot_create(const Course *course, int seat, Skill skill, uint64_t seed);
void snake_bot_free(SnakeBot *bot); /* accepts nullptr */

/* The way out of the head's next cell, or NO_DIRECTION while it is too early to say or there is none. */
Direction snake_bot_choose(SnakeBot *bot, const Game *game);

/* Replaces the list with a snake as it will lie when its present move is done, head first. */
void snake_bot_body(const Game *game, const Course *course, int seat, CellList *body);
