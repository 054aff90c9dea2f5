#include "server/storage/course_key.h"

#include "common/base/buffer.h"
#include "common/base/random.h"
#include "common/game/mode.h"
#include "common/settings/table.h"

static void describe(Buffer *text, const Rules *rules, const char *name)
{
    char value[RULE_TEXT_SIZE];
    rule_value(rules, (int)(setting_find(name) - settings_table), value);
    buffer_printf(text, "%s%s=%s", text->length > 0 ? " " : "", name, value);
}

static void describe_timed_run(Buffer *text, const Rules *rules)
{
    describe(text, rules, "steering");
    describe(text, rules, "fog");
    if (rules->fog)
        describe(text, rules, "beacon");
    if (rules->items)
        describe(text, rules, "glimpse-ms");
}

static void describe_arena(Buffer *text, const Rules *rules)
{
    describe(text, rules, "arena");
    describe(text, rules, "wrap");
    describe(text, rules, "obstacles");
    if (rules->arena == ARENA_MAZE)
        describe(text, rules, "algorithm");
}

/* As opposed to one from a file. */
static bool rules_made_maze(const Course *course)
{
    Error ignored;
    if (!course_check(&course->rules, nullptr, &ignored))
        return false;
    Course *made = course_build(&course->rules, nullptr);
    bool same = made && maze_hash(made->maze) == maze_hash(course->maze);
    course_release(made);
    return same;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_add(hash, (uint8_t)*text);
    return hash;
}

CourseKey course_key(const Course *course)
{
    const Rules *rules = &course->rules;
    CourseKey key = {.one_maze = !course->mode->plays_for_score || !rules_made_maze(course)};
    Buffer text = {};
    describe(&text, rules, "step-ms");
    describe(&text, rules, "items");
    if (rules->items)
        describe(&text, rules, "boost-ms");
    if (!course->mode->plays_for_score)
        describe_timed_run(&text, rules);
    else if (rules->time_limit_s > 0)
        describe(&text, rules, "time-limit");
    if (!key.one_maze)
        describe_arena(&text, rules);
    TEXT_COPY(key.rules, buffer_text(&text));
    buffer_free(&text);

    const Maze *maze = course->maze;
    uint64_t layout = key.one_maze ? maze_hash(maze) : hash_add((uint64_t)maze->width, (uint64_t)maze->height);
    key.key = (int64_t)hash_text(hash_text(hash_add(layout, RULES_VERSION), course->mode->name), key.rules);
    return key;
}
