#include "common/bots/steer.h"

#include "common/game/runner.h"

/* Where the runner goes from its next cell if nothing more is said, found by letting a copy of it get there. */
static Direction way_unaided(Player runner, const Course *course)
{
    if (runner.moving)
        runner.progress = (uint16_t)(course->span - 1);
    runner_step(&runner, course);
    return runner.moving ? (Direction)runner.heading : NO_DIRECTION;
}

Input steer_runner(const Player *runner, const Course *course, Direction way, Direction then)
{
    if (runner->controls.queued > 0 || way_unaided(*runner, course) == way)
        return NO_INPUT;
    if (way == NO_DIRECTION)
        return runner->controls.held == NO_DIRECTION ? NO_INPUT : INPUT_RELEASE;
    bool turns_back = runner->moving && way == direction_opposite(runner->heading);
    return input_keys(way, turns_back ? NO_DIRECTION : then);
}

Input steer_snake(const Player *head, Direction way)
{
    bool turns = way != NO_DIRECTION && way != head->heading && way != direction_opposite(head->heading);
    return turns && head->controls.queued == 0 ? input_keys(way, NO_DIRECTION) : NO_INPUT;
}

Input pacer_pass(Pacer *pacer, uint32_t tick, Input input)
{
    bool too_soon = pacer->quiet_tick > 0 && (tick == pacer->quiet_tick || tick + 1 == pacer->quiet_tick);
    if (input == NO_INPUT || too_soon)
        return NO_INPUT;
    pacer->quiet_tick = tick + 1;
    return input;
}
