#include "common/game/course.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/base/ticks.h"
#include "common/game/mode.h"

/* Eight ticks are 133 1/3 ms, which no whole number of milliseconds says. */
enum { EIGHT_TICKS_MS = 133 };

static uint16_t span_of(int step_ms)
{
    return (uint16_t)(step_ms == EIGHT_TICKS_MS ? 8 * PROGRESS_PER_TICK : step_ms * PROGRESS_PER_MS);
}

static bool size_fits(const Mode *mode, int width, int height, Error *error)
{
    if (MIN(width, height) < mode->min_side)
        return error_set(error, "a %dx%d maze is too small to play: the least in %s mode is %dx%d", width, height,
                         mode->name, mode->min_side, mode->min_side);
    return MAX(width, height) <= mode->max_side ||
           error_set(error, "a %dx%d maze is too large to play: the limit in %s mode is %dx%d", width, height,
                     mode->name, mode->max_side, mode->max_side);
}

Course *course_adopt(const Rules *rules, Maze *maze, const char *code, Error *error)
{
    Course *course = NEW(Course);
    atomic_init(&course->references, 1);
    course->mode = mode_of(rules);
    course->rules = *rules;
    course->maze = maze;
    course->span = span_of(rules->step_ms);
    TEXT_COPY(course->code, code);
    if (!size_fits(course->mode, maze->width, maze->height, error) || !course->mode->prepare(course, error)) {
        course_release(course);
        return nullptr;
    }
    if (rules->time_limit_s > 0)
        course->time_limit = (uint32_t)rules->time_limit_s * TICKS_PER_SECOND;
    return course;
}

bool course_check(const Rules *rules, const Maze *maze, Error *error)
{
    if (!maze)
        return size_fits(mode_of(rules), rules->recipe.width, rules->recipe.height, error) &&
               recipe_check(&rules->recipe, error);
    Course *course = course_adopt(rules, maze_copy(maze), "", error);
    bool playable = course != nullptr;
    course_release(course);
    return playable;
}

Course *course_build(const Rules *rules, const Maze *maze)
{
    char code[MAZE_CODE_SIZE] = "";
    Maze *own = maze ? maze_copy(maze) : mode_of(rules)->make_maze(rules, code);
    Error ruled_out;
    return course_adopt(rules, own, code, &ruled_out);
}

Course *course_retain(Course *course)
{
    atomic_fetch_add(&course->references, 1);
    return course;
}

void course_release(Course *course)
{
    if (!course || atomic_fetch_sub(&course->references, 1) > 1)
        return;
    free(course->distances);
    free(course->maze);
    free(course);
}
