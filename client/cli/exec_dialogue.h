/* exec_dialogue.h: what is said to a program that plays, and what its answers mean. No I/O: exec.c carries the lines.
 * The program is asked one question at a time, about the cell at which its player next chooses a way. */
#pragma once

#include "common/base/buffer.h"
#include "common/bots/steer.h"

/* A zeroed one is ready for dialogue_begin_round. */
typedef struct {
    Course *course;
    int seat;
    Cell beacon;
    Pacer pacer;

    uint8_t *seen;    /* for each cell */
    Cell looked_from; /* NO_CELL before the first look */
    Buffer news;      /* the cells seen since the last question, as JSON */

    bool awaiting; /* an answer, perhaps from an earlier round */
    Cell asked_at; /* what the last question was about, or NO_CELL */
    uint32_t asked_tick;
    Direction answer;
} Dialogue;

void dialogue_begin_round(Dialogue *dialogue, Course *course, int seat);
void dialogue_free(Dialogue *dialogue);

/* Like bot_think, and appends any lines that are due to `out`. */
Input dialogue_think(Dialogue *dialogue, const Game *game, Buffer *out);

/* Takes a line from the program, without its line feed. False, with nothing changed, if it is no answer. */
bool dialogue_hear(Dialogue *dialogue, const char *line, Error *error);
