/* round.h: the record of one round: who played, on what, and every input. All else about it follows from these by the
 * rules, so the server, clients and replay files all hold a round in this form. */
#pragma once

#include "common/base/text.h"
#include "common/game/game.h"

enum { LOOK_COUNT = 64 };

typedef struct {
    int id; /* of the room's member */
    char name[NAME_SIZE];
    int look; /* which colour and shape, below LOOK_COUNT; unique in a round */
    bool bot;
} Entrant;

typedef struct {
    uint64_t id; /* random, and the same for everybody who holds this round */
    uint64_t match_id;
    int64_t unix_seconds;
    char room[NAME_SIZE];
    char level[NAME_SIZE]; /* "" without a level file */
    int number, of;        /* round 2 of 5; number is 0 for the lobby's unscored warm-up */
    int seats;
    Entrant entrants[MAX_SEATS];
} RoundHeader;

/* An input given to the step from `tick` to `tick + 1`. */
typedef struct {
    uint32_t tick;
    uint8_t seat;
    Input input;
} TimedInput;

typedef struct {
    RoundHeader header;
    Course *course;
    uint32_t ticks;     /* how far the round is known: every input before this tick is here */
    TimedInput *inputs; /* in the order applied */
    size_t input_count, input_capacity;
} Round;

/* Retains the course. */
Round *round_create(const RoundHeader *header, Course *course);
void round_free(Round *round); /* accepts nullptr */
void round_add_input(Round *round, TimedInput input);

static inline bool round_is_warm_up(const Round *round)
{
    return round->header.number == 0;
}

/* Steps a game of this round forward to `tick`, or until it is over, giving it the round's inputs on the way. */
void round_play(const Round *round, Game *game, uint32_t tick);

/* Where a core hands the rounds that it plays or watches. `game` is the state at round->ticks. Nothing may be kept
 * past a call except by copying or retaining it. Warm-ups are not recorded. */
typedef struct {
    void *context;
    void *(*begin)(void *context, const Round *round);                       /* returns the recording */
    void (*progress)(void *recording, const Round *round, const Game *game); /* about once a second */
    void (*end)(void *recording, const Round *round, const Game *game); /* the round was cut short unless game->over */
} Recorder;
