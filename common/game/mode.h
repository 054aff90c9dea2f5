/* mode.h: what makes a race a race and snake snake. Rooms, the network, replays and storage see only this. */
#pragma once

#include "common/game/game.h"

struct Mode {
    const char *name;
    int max_seats;
    int min_side, max_side; /* of its mazes */

    /* Players affect one another, so a client draws them all at its predicted tick. */
    bool players_collide;
    /* Rounds are won on Player.score, which results and records then show. Otherwise they are won on time, and each
     * unit of score is a bonus point. */
    bool plays_for_score;

    /* The maze for rules that pass recipe_check. Writes its code, or "" if no code recreates it. */
    Maze *(*make_maze)(const Rules *rules, char code[MAZE_CODE_SIZE]);
    /* Fills in the course's fields from `distances` on, but for `span`. False if its maze cannot be played. */
    bool (*prepare)(Course *course, Error *error);

    size_t (*extra_size)(const Course *course); /* of game_extra, which starts zeroed; nullptr for none */
    uint64_t (*hash_extra)(const Game *game, const Course *course);

    void (*start)(Game *game, const Course *course);
    /* Moves everybody on to game->tick, which has just gone up, and sets game->over if that decides the round. */
    void (*step)(Game *game, const Course *course);
    /* Where players collide: puts what lies about to be eaten back as the certain game has it, in a guess that is only
     * to be shown. */
    void (*withhold_food)(Game *guess, const Game *certain);
    /* Higher is better; equals share a place. */
    int64_t (*merit)(const Game *game, const Course *course, int seat);
};

extern const Mode race_mode, snake_mode;

const Mode *mode_of(const Rules *rules);
