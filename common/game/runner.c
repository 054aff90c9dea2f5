#include "common/game/runner.h"

/* The one way on from a corridor cell, or NO_DIRECTION at a junction or a dead end. */
static Direction way_onward(const Maze *maze, Cell cell, Direction heading)
{
    unsigned ways = maze->cells[cell] & CELL_SIDES & ~(1u << direction_opposite(heading));
    return __builtin_popcount(ways) == 1 ? (Direction)__builtin_ctz(ways) : NO_DIRECTION;
}

/* At the centre of a cell: a queued direction comes first, then the held key, then the corridor. */
static Direction choose_way(Player *runner, const Course *course)
{
    const Maze *maze = course->maze;
    bool glides = course->rules.steering == STEERING_GLIDE;
    if (maze_is_open(maze, runner->cell, controls_front(&runner->controls)))
        return controls_pop(&runner->controls);
    Direction held = runner->controls.held;
    if (maze_is_open(maze, runner->cell, held) && !(glides && held == direction_opposite(runner->heading)))
        return held;
    return glides && runner->moving ? way_onward(maze, runner->cell, runner->heading) : NO_DIRECTION;
}

static void leave_centre(Player *runner, const Course *course)
{
    Direction way = choose_way(runner, course);
    runner->moving = way != NO_DIRECTION;
    if (runner->moving)
        runner->heading = (uint8_t)way;
    else
        runner->progress = 0;
}

/* The same spot, described from the other end of the passage. */
static void turn_back(Player *runner, const Course *course)
{
    runner->cell = maze_neighbour(course->maze, runner->cell, runner->heading);
    runner->progress = (uint16_t)(course->span - runner->progress);
    runner->heading = (uint8_t)controls_pop(&runner->controls);
    runner->turned_back = !runner->turned_back;
}

/* Progress beyond the centre carries into the next passage. */
static bool advance(Player *runner, const Course *course, int gain)
{
    runner->progress = (uint16_t)(runner->progress + gain);
    if (runner->progress < course->span)
        return false;
    bool entered = !runner->turned_back;
    runner->progress = (uint16_t)(runner->progress - course->span);
    runner->cell = maze_neighbour(course->maze, runner->cell, runner->heading);
    runner->turned_back = false;
    runner->steps += entered;
    leave_centre(runner, course);
    return entered;
}

bool runner_step(Player *runner, const Course *course)
{
    Controls *controls = &runner->controls;
    int gain = runner->boost_ticks > 0 ? BOOSTED_PROGRESS_PER_TICK : PROGRESS_PER_TICK;

    if (!runner->moving)
        leave_centre(runner, course);
    else if (controls->fresh && controls_front(controls) == direction_opposite(runner->heading))
        turn_back(runner, course);
    controls->fresh = false;

    int queued = controls->queued;
    bool entered = runner->moving && advance(runner, course, gain);

    bool same_front = queued > 0 && controls->queued == queued;
    if (same_front) {
        controls->waited = (uint16_t)(controls->waited + gain);
        if (controls->waited >= course->span)
            controls_pop(controls);
    }
    return entered;
}
