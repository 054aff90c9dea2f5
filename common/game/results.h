/* results.h: places and points, for a finished game or for live standings. */
#pragma once

#include "common/game/game.h"

enum { NO_TIME = -1 };

typedef struct {
    int seat;
    int place; /* from 1; equals share one */
    int ticks; /* NO_TIME without a finish */
    int steps;
    int score;
    int points;
    bool assisted;
} Result;

typedef struct {
    int count;
    Result items[MAX_SEATS]; /* best first */
} Results;

void game_results(const Game *game, const Course *course, Results *results);
