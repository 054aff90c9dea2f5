/* exec.h: another program as a bot, through JSON lines on its stdin and stdout. docs/bots.md has the dialogue.
 * Nothing here waits for the program, and nothing that it does can use more than a bounded amount of memory. */
#pragma once

#include <uv.h>

#include "common/game/game.h"

typedef struct Exec Exec;

/* Runs the command through the shell. `failed` is called at most once, from the loop, when the program cannot play on:
 * it has not started, has ended, hangs or keeps printing rubbish. The caller still has to stop it. */
Exec *exec_start(uv_loop_t *loop, const char *command, void (*failed)(void *context, const Error *why), void *context);

/* Ends the program and all that it started, and frees everything as the loop runs on. Accepts nullptr. */
void exec_stop(Exec *exec);

/* Call before the first exec_think of each round. Retains the course. */
void exec_begin_round(Exec *exec, Course *course, int seat);

/* Like bot_think. */
Input exec_think(Exec *exec, const Game *game);
