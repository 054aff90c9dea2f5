/* rules.h: everything that decides how a round is played. Each field is a row of the settings table. */
#pragma once

#include "common/maze/generate.h"

typedef enum { MODE_RACE, MODE_SNAKE } ModeId;
typedef enum { STEERING_GLIDE, STEERING_MANUAL } Steering;
typedef enum { ARENA_OPEN, ARENA_MAZE } Arena;
typedef enum { SPECTATE_ALL, SPECTATE_EXPLORED, SPECTATE_NONE } Spectate;

/* Where recipe.seed comes from. */
typedef enum {
    SEED_RANDOM, /* a new one for each round */
    SEED_SERIES, /* --seed N: N for a match's first round, N + 1 for its second */
    SEED_DAILY,  /* each round's own, the same for everyone all through a UTC day */
    SEED_FIXED,  /* --code: the same for every round */
} SeedSource;

typedef struct {
    int mode; /* ModeId */
    Recipe recipe;
    int seed_source; /* SeedSource */
    int step_ms;     /* to cross a cell */
    int steering;    /* Steering */
    int fog;         /* how many cells a runner sees; 0 for no fog */
    int beacon;
    int items;
    int boost_ms;
    int glimpse_ms;
    int arena;        /* Arena, for snake */
    int finish_ms;    /* how long the rest have once somebody finishes */
    int time_limit_s; /* 0 lets it grow with the maze */
    int rounds;
    int countdown_ms;
    int results_ms;
    int spectate; /* Spectate */
} Rules;

/* What one source (a file, a level, the lobby) says about the rules. A zeroed one says nothing. */
typedef struct {
    Rules values;
    uint64_t given;   /* a bit for each rule's row */
    uint64_t implied; /* those of them that nobody named, such as a preset's: they yield to any that is named */
    bool coded;       /* it holds a maze code, which nothing else from this source may contradict */
} RuleChanges;

enum { RULE_TEXT_SIZE = 48, MAX_ROUNDS = 250 };

Rules rules_default(void);
void rules_apply(Rules *rules, const RuleChanges *changes);

/* Sets one rule by its flag ("step-ms") or INI key ("StepMs"), or several by "size", "code" or "preset". The error
 * names the allowed values, and then nothing has changed. */
bool rule_changes_set(RuleChanges *changes, const char *name, const char *value, Error *error);

/* Lays a later source over an earlier one. */
void rule_changes_merge(RuleChanges *changes, const RuleChanges *later);

/* Changes that turn any rules into these. */
RuleChanges rule_changes_all(const Rules *rules);

/* Rules as names and values, for messages and replays: rule_changes_set on each pair gives the same rules back, except
 * that SEED_FIXED reads as SEED_SERIES. rule_name is the flag, and nullptr past the last rule. */
const char *rule_name(int index);
void rule_value(const Rules *rules, int index, char value[RULE_TEXT_SIZE]);

/* Picks recipe.seed for a match's round (from 0) and makes it SEED_FIXED. `entropy` is any fresh random number. */
void rules_settle_seed(Rules *rules, int round, uint64_t entropy, int64_t unix_seconds);
