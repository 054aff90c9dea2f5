/* The input is read as a level file, as a config file, and as a command line with a word on each line. */
#include <stdlib.h>
#include <string.h>

#include "common/game/course.h"
#include "common/settings/arguments.h"

/* Whatever was accepted must be within the table's ranges, and so be accepted again. */
static void check_rules(const RuleChanges *changes)
{
    Rules rules = rules_default();
    rules_apply(&rules, changes);
    RuleChanges again = {};
    Error error;
    for (int i = 0; rule_name(i); i++) {
        char value[RULE_TEXT_SIZE];
        rule_value(&rules, i, value);
        if (!rule_changes_set(&again, rule_name(i), value, &error))
            abort();
    }
    course_check(&rules, nullptr, &error);
}

static void read_as_command_line(const char *text, size_t size)
{
    char *words = strndup(text, size), *rest = words, *argv[32] = {nullptr};
    int argc = 1;
    while (rest && argc < (int)COUNT_OF(argv))
        argv[argc++] = strsep(&rest, "\n");
    Arguments arguments;
    Settings settings = settings_default();
    RuleChanges rules = {};
    Error error;
    arguments_read(&arguments, &settings, &rules, PROGRAM_GAME, argc, argv, &error);
    check_rules(&rules);
    free(words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    Error error;
    Levels levels;
    levels_read(&levels, text, size, "levels.ini", &error);
    for (int i = 0; i < levels.count; i++)
        check_rules(&levels.items[i].changes);
    free(levels.items);

    Settings settings = settings_default();
    RuleChanges rules = {};
    config_read(&settings, &rules, text, size, "folder/server.ini", &error);
    check_rules(&rules);

    read_as_command_line(text, size);
    return 0;
}
