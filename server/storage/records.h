/* records.h: reading a data folder's records. These calls block, any thread may make them, and they create nothing: a
 * folder with no database simply has no records. Players are told apart by name_key. Bots and assisted runs appear in
 * matches only. */
#pragma once

#include "common/game/results.h"
#include "common/game/round.h"

enum { MODE_NAME_SIZE = 16, RULES_TEXT_SIZE = 256 };

typedef struct {
    char name[NAME_SIZE];
    bool bot;
    int rounds;
    int wins; /* rounds won against somebody */
    int points;
} Tally;

/* The best run on a course. A time counts for one maze, and a score for all the arenas that the same rules make. */
typedef struct {
    char name[NAME_SIZE];
    bool is_score;
    int value; /* ticks, or the score */
    int64_t unix_seconds;
    char replay[PATH_SIZE]; /* its path; "" if the file is gone */
    int seat;               /* the player's, in that replay */

    char mode[MODE_NAME_SIZE];
    char code[MAZE_CODE_SIZE]; /* "" for a maze from a file, and for a score */
    char level[NAME_SIZE];
    int width, height;
    char rules[RULES_TEXT_SIZE]; /* those that affect a run: "step-ms=133 steering=glide ..." */
    int rounds;                  /* how many set a time or a score on this course */
} Best;

typedef struct {
    int64_t unix_seconds; /* of its last round */
    char room[NAME_SIZE];
    char mode[MODE_NAME_SIZE];
    int rounds, of;   /* saved here, and planned */
    Tally *standings; /* best first */
    int standing_count;
} PastMatch;

typedef struct {
    int rounds;         /* all that were ever saved */
    Tally *players;     /* most wins first */
    Best *bests;        /* one for each course, latest first; mazes that came up only once follow the rest */
    PastMatch *matches; /* latest first */
    int player_count, best_count, match_count;
} Records;

/* Each list stops at `limit`. Call records_free whatever the result. */
bool records_read(const char *data_dir, int limit, Records *records, Error *error);
void records_free(Records *records);

/* A player's best time or high score on the course, or with a NULL name anybody's. False if there is none, or if the
 * records cannot be read. */
bool records_find_best(const char *data_dir, const Course *course, const char *name, Best *best);
