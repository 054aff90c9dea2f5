/* game.h: the state of one round and the one step function, shared by the server, prediction, bots and replays.
 * Equal state and inputs give an equal result on every machine: stepping uses no clock, I/O or allocation.
 * A Game holds no pointers, so a copy of its bytes is a snapshot. */
#pragma once

#include "common/game/controls.h"
#include "common/game/course.h"

enum {
    RULES_VERSION = 1, /* goes up when the same inputs would give another result */
    MAX_SEATS = 64,
    NO_SEAT = -1,
    /* Progress is counted in thirds of a millisecond, in which both a tick and any step time are whole. */
    PROGRESS_PER_MS = 3,
    PROGRESS_PER_TICK = 50,
    BOOSTED_PROGRESS_PER_TICK = 75,
};

typedef enum { PLAYER_ACTIVE, PLAYER_FINISHED, PLAYER_CRASHED, PLAYER_RETIRED } PlayerStatus;

/* A runner, or the head of a snake. It is `progress` of course->span along the way from `cell` toward `heading`. */
typedef struct {
    uint64_t items_taken; /* a bit for each of the course's items */
    Cell cell;
    uint32_t steps;    /* cells entered */
    uint32_t end_tick; /* when the status stopped being PLAYER_ACTIVE */
    uint32_t score;    /* coins in a race, beans in snake */
    uint16_t progress;
    uint16_t boost_ticks, glimpse_ticks; /* still to run */
    uint8_t heading;                     /* Direction; NO_DIRECTION until the first move */
    uint8_t status;                      /* PlayerStatus */
    bool moving;
    bool turned_back; /* heading for the cell that it last stood on */
    bool assisted;
    Controls controls;
} Player;

typedef struct {
    uint32_t size;     /* in bytes, with the players and the mode's own state after them */
    uint32_t tick;     /* steps taken since GO */
    uint32_t deadline; /* the tick at which the round ends at the latest */
    int seats;
    bool over;
    Player players[];
} Game;

/* The state at GO, for 1 to course->mode->max_seats players. Release with free. */
Game *game_create(const Course *course, int seats);

/* Makes *copy equal to the game, allocating or resizing it as needed. */
void game_copy(Game **copy, const Game *game);

/* Gives a player's input to the next step. */
void game_input(Game *game, const Course *course, int seat, Input input);

/* Advances one tick; does nothing once the game is over. */
void game_step(Game *game, const Course *course);

/* Covers all that can affect later steps. Replays hold it, so its values change only with RULES_VERSION. */
uint64_t game_hash(const Game *game, const Course *course);

/* The mode's own state, which follows the players. */
static inline void *game_extra(const Game *game)
{
    return (void *)&game->players[game->seats];
}

/* The cell at which a player next chooses its way: the one that it is entering, or the one that it stands on. */
static inline Cell player_next_cell(const Player *player, const Course *course)
{
    return player->moving ? maze_neighbour(course->maze, player->cell, player->heading) : player->cell;
}

/* The cell that a player last stood on. */
static inline Cell player_last_cell(const Player *player, const Course *course)
{
    return player->turned_back ? maze_neighbour(course->maze, player->cell, player->heading) : player->cell;
}
