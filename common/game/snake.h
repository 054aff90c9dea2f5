/* snake.h: the state of a round of snake, for those who draw or play it. snake.c holds the rules.
 *
 * A snake's head is its Player: `progress` of course->span along the way from `cell` toward `heading`. Its body runs
 * from that cell back to the tail, whose tip is the same part of the way out of the last cell, unless the snake is
 * `growing`. A move is judged as it begins, so a head never passes into what it hits.
 *
 * A snake that has crashed or retired is in nobody's way, but its body can still be read as it last lay. */
#pragma once

#include "common/game/game.h"

enum {
    MAX_SNAKES = 8,
    MAX_BEANS = 8,
    SNAKE_START_LENGTH = 3,
    BEANS_PER_PACE = 5, /* the pace rises, and a boost appears, each time that so many have been eaten */
    TOP_PACE_LEVEL = 12,
};

typedef struct {
    Cell tail;
    uint32_t length; /* in cells, from Player.cell to `tail` */
    uint32_t newest; /* where its latest move is kept */
    bool under_way;  /* a move has begun; unlike Player.moving, this outlasts a crash or retirement */
    bool growing;    /* the tail stays put during this move */
    bool on_board;   /* others can run into it */
} Snake;

typedef struct {
    Snake snakes[MAX_SNAKES];
    Cell beans[MAX_BEANS]; /* the first `bean_count`; NO_CELL for one that has found no room */
    Cell boost;            /* NO_CELL while there is none */
    uint32_t boost_ends;   /* the tick at which it goes uneaten */
    uint32_t bean_count;
    uint32_t eaten; /* beans, by everybody */
    uint64_t random;
    uint64_t words[]; /* see snake_board.c */
} SnakeBoard;

/* The game must be one of snake_mode. */
static inline SnakeBoard *snake_board(const Game *game)
{
    return game_extra(game);
}

static inline Snake *snake_of(const Game *game, int seat)
{
    return &snake_board(game)->snakes[seat];
}

/* From 0 to TOP_PACE_LEVEL; the same for every snake. */
static inline int snake_pace_level(const Game *game)
{
    return (int)MIN(snake_board(game)->eaten / BEANS_PER_PACE, TOP_PACE_LEVEL);
}

/* The progress that this snake makes in its next tick: never more than half a cell's. */
int snake_pace(const Game *game, const Course *course, int seat);

/* Whether a snake holds the cell. A head holds the cell that it is entering; a tail does not hold one that it is
 * leaving. */
bool snake_holds(const Game *game, Cell cell);

bool snake_bean_at(const Game *game, Cell cell);

/* A place on a snake's body. To visit all of it, from Player.cell to the tail:
 *     for (SnakeWalk at = snake_walk(game, course, seat); at.left > 0; snake_walk_on(&at)) */
typedef struct {
    Cell cell;
    Direction forward; /* out of this cell toward the head; at the head, its heading */
    uint32_t left;     /* cells from here to the tail, both counted: 1 on the tail, 0 past it */

    const Maze *maze;
    const uint64_t *moves;
    uint32_t index;
} SnakeWalk;

SnakeWalk snake_walk(const Game *game, const Course *course, int seat);
void snake_walk_on(SnakeWalk *walk);
