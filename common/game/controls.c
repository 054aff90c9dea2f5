#include "common/game/controls.h"

#include <string.h>

void controls_take(Controls *controls, Input keys, bool keep_repeats)
{
    Direction press = input_press(keys);
    controls->held = (uint8_t)input_held(keys);
    if (press == NO_DIRECTION || controls->queued == QUEUE_SIZE)
        return;
    if (controls->queued == 0)
        controls->fresh = true;
    else if (!keep_repeats && controls->queue[controls->queued - 1] == press)
        return;
    controls->queue[controls->queued++] = (uint8_t)press;
}

Direction controls_pop(Controls *controls)
{
    Direction front = controls->queue[0];
    memmove(controls->queue, controls->queue + 1, QUEUE_SIZE - 1);
    controls->queue[QUEUE_SIZE - 1] = 0;
    controls->queued--;
    controls->fresh = false;
    controls->waited = 0;
    return front;
}
