/* explorer.h: finding the exit under fog. An explorer knows the cells that it has had in sight, the beacon's direction
 * if the beacon is on, and the best route while a glimpse lasts. Nothing else about the maze can affect it. */
#pragma once

#include "common/bots/bot.h"

typedef struct Explorer Explorer;

/* The skill is below SKILL_PERFECT. */
Explorer *explorer_create(const Course *course, Skill skill, uint64_t seed);
void explorer_free(Explorer *explorer); /* accepts nullptr */

/* The way out of the runner's next cell, or NO_DIRECTION while it is still making up its mind. Ask once a tick: each
 * call does a bounded share of any long search. */
Direction explorer_choose(Explorer *explorer, const Player *runner);

/* The goal cell that the beacon points to. */
Cell explorer_beacon(const Maze *maze);
