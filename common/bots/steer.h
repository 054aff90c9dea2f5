/* steer.h: from "go that way at the next cell" to the keys that do it. */
#pragma once

#include "common/game/game.h"

/* The input that makes a runner leave its next cell by `way`, or NO_INPUT if it will anyway or still has a press
 * queued. `then` is left held for the cell after that, and may be NO_DIRECTION. */
Input steer_runner(const Player *runner, const Course *course, Direction way, Direction then);

/* The same for a snake, which keeps its heading unless told otherwise. */
Input steer_snake(const Player *head, Direction way);

/* Keeps inputs to 30 a second. A zeroed one is ready. */
typedef struct {
    uint32_t quiet_tick; /* the one after its last input; 0 before the first */
} Pacer;

/* The input, or NO_INPUT if it comes too soon after the last. */
Input pacer_pass(Pacer *pacer, uint32_t tick, Input input);
