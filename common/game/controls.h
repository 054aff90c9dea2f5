/* controls.h: what a player can say, and the direction queue that it goes into. */
#pragma once

#include "common/maze/maze.h"

/* Below INPUT_ASSIST, a key event: press * 5 + held, where either may be NO_DIRECTION. `press` joins the direction
 * queue, and `held` is the key held from now on. These numbers are on the wire and in replays. */
typedef uint8_t Input;
enum {
    INPUT_RELEASE = NO_DIRECTION * 5 + NO_DIRECTION,
    INPUT_ASSIST = 25, /* marks the run as helped by the route key or the autopilot */
    INPUT_RETIRE = 26, /* the player has left for good; only the server says so */
    INPUT_COUNT = 27,
    NO_INPUT = 31,
};

static inline Input input_keys(Direction press, Direction held)
{
    return (Input)(press * 5 + held);
}

static inline Direction input_press(Input keys)
{
    return keys / 5;
}

static inline Direction input_held(Input keys)
{
    return keys % 5;
}

enum { QUEUE_SIZE = 4 };

typedef struct {
    uint8_t queue[QUEUE_SIZE]; /* Direction */
    uint8_t queued;
    uint8_t held;    /* Direction */
    bool fresh;      /* the front entry was pressed into an empty queue since the last step */
    uint16_t waited; /* by the front entry, in units of progress */
} Controls;

/* Takes a key event. A press equal to the last entry is dropped unless `keep_repeats`; so is one past QUEUE_SIZE. */
void controls_take(Controls *controls, Input keys, bool keep_repeats);

static inline Direction controls_front(const Controls *controls)
{
    return controls->queued > 0 ? (Direction)controls->queue[0] : NO_DIRECTION;
}

/* Removes the front entry, which must exist, and returns it. */
Direction controls_pop(Controls *controls);
