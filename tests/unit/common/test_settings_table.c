#include "common/base/random.h"
#include "common/game/course.h"
#include "common/settings/help.h"
#include "common/settings/playlist.h"
#include "tests/unit/check.h"

static void set(RuleChanges *changes, const char *name, const char *value)
{
    Error error;
    if (!rule_changes_set(changes, name, value, &error))
        fail_msg("%s", error.text);
}

static void refused(RuleChanges *changes, const char *name, const char *value, const char *cause)
{
    Error error;
    uint64_t given = changes->given;
    assert_false(rule_changes_set(changes, name, value, &error));
    assert_contains(error.text, cause);
    assert_int_equal(changes->given, given);
}

static Rules applied(const RuleChanges *changes)
{
    Rules rules = rules_default();
    rules_apply(&rules, changes);
    return rules;
}

TEST(every_row_is_complete_and_found_by_its_names)
{
    bool past_rules = false;
    FOR_EACH_SETTING (setting) {
        assert_ptr_equal(setting_find(setting->flag), setting);
        assert_true(!setting->key || setting_find(setting->key) == setting);
        assert_true(setting->help && setting->commands);
        assert_true(!setting_changes_rules(setting) || (setting->label && setting->key));
        if (setting_is_int(setting))
            assert_in_range(setting->initial, setting->min, setting->max);
        assert_false(past_rules && setting_is_rule(setting));
        past_rules = !setting_is_rule(setting);
    }
    assert_ptr_equal(setting_find("STEP_ms"), setting_find("step-ms"));
    assert_null(setting_find("step"));
}

TEST(numbers_are_taken_up_to_their_limits_and_no_further)
{
    FOR_EACH_SETTING (setting) {
        if (setting->kind != SETTING_NUMBER)
            continue;
        union {
            Rules rules;
            Settings settings;
        } home;
        const int values[] = {setting->min - 1, setting->min, setting->max, setting->max + 1};
        for (int i = 0; i < 4; i++) {
            char text[RULE_TEXT_SIZE];
            Error error;
            setting_format(setting, values[i], text);
            assert_int_equal(setting_parse(setting, &home, text, &error), i == 1 || i == 2);
            if (i == 1 || i == 2)
                assert_int_equal(setting_int(setting, &home), values[i]);
        }
    }
}

TEST(a_wrong_value_names_the_allowed_ones)
{
    RuleChanges changes = {};
    const char *const not_numbers[] = {"",      "fast", "100ms",      "1e2",
                                       "100.5", "0x64", "4294967396", "18446744073709551716"};
    for (size_t i = 0; i < COUNT_OF(not_numbers); i++)
        refused(&changes, "step-ms", not_numbers[i], "step-ms must be a whole number from 34 to 2000");
    const char *const not_sizes[] = {"9", "x9", "9x", "0x9", "9x4097", "9x9x9", "-1x5"};
    for (size_t i = 0; i < COUNT_OF(not_sizes); i++)
        refused(&changes, "size", not_sizes[i], "WIDTHxHEIGHT");
    refused(&changes, "algorithm", "eller", "kruskal, backtracker, prim or wilson");
    refused(&changes, "items", "2", "on or off");
    refused(&changes, "seed", "18446744073709551616", "random, daily or");
    refused(&changes, "preset", "brutal", "easy, classic, hard");
    refused(&changes, "code", "HELLO", "not a maze code");
    refused(&changes, "port", "1", "no rule called");
}

TEST(switches_take_the_usual_words)
{
    const char *const words[] = {"OFF", "On", "0", "1", "False", "true", "no", "YES"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        RuleChanges changes = {};
        set(&changes, "WrapWall", words[i]);
        assert_int_equal(applied(&changes).recipe.wrap, i % 2);
    }
}

TEST(any_rules_survive_being_written_as_text)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        Rules rules = {.seed_source = SEED_SERIES, .recipe.seed = seed ? random_next(&random) : UINT64_MAX};
        FOR_EACH_SETTING (rule) {
            if (setting_is_rule(rule) && setting_is_int(rule))
                *(int *)((char *)&rules + rule->offset) = rule->min + random_below(&random, rule->max - rule->min + 1);
        }
        RuleChanges changes = {};
        for (int i = 0; rule_name(i); i++) {
            char value[RULE_TEXT_SIZE];
            rule_value(&rules, i, value);
            set(&changes, rule_name(i), value);
        }
        Rules back = applied(&changes);
        assert_int_equal(back.recipe.seed, rules.recipe.seed);
        FOR_EACH_SETTING (rule) {
            if (setting_is_rule(rule) && setting_is_int(rule))
                assert_int_equal(setting_int(rule, &back), setting_int(rule, &rules));
        }
    }
}

TEST(a_named_rule_beats_a_preset_in_either_order)
{
    RuleChanges first = {}, last = {};
    set(&first, "fog", "9");
    set(&first, "preset", "Classic");
    set(&last, "preset", "classic");
    set(&last, "fog", "9");
    assert_true(applied(&first).fog == 9 && applied(&last).fog == 9);
    assert_true(!applied(&first).items && !applied(&last).items);
}

TEST(a_route_length_moves_the_exit_unless_the_exit_is_named)
{
    RuleChanges alone = {}, named = {};
    set(&alone, "route-length", "40");
    assert_int_equal(applied(&alone).recipe.exit, EXIT_ROUTE);
    set(&named, "exit", "centre");
    set(&named, "route-length", "40");
    assert_int_equal(applied(&named).recipe.exit, EXIT_CENTRE);
}

TEST(a_code_fixes_the_recipe_within_its_source)
{
    char code[MAZE_CODE_SIZE], again[MAZE_CODE_SIZE];
    maze_code_write(&(Recipe){.seed = 77, .width = 9, .height = 7, .algorithm = ALGORITHM_PRIM}, code);
    RuleChanges changes = {};
    set(&changes, "preset", "hard");
    set(&changes, "code", code);
    set(&changes, "preset", "easy");
    set(&changes, "size", "9x7");
    set(&changes, "seed", "77");
    refused(&changes, "braid", "10", "the maze code sets braid to 0, not 10");
    refused(&changes, "route-length", "10", "the maze code sets exit to corner, not route");
    Rules rules = applied(&changes);
    rules_settle_seed(&rules, 3, 1, 1);
    maze_code_write(&rules.recipe, again);
    assert_string_equal(again, code);

    RuleChanges other = {};
    set(&other, "size", "11x7");
    refused(&other, "code", code, "the maze code sets width to 9, not 11");
    rule_changes_merge(&changes, &other);
    assert_int_equal(applied(&changes).recipe.width, 11);
}

static uint64_t settled(const char *seed, int round, uint64_t entropy, int64_t unix_seconds)
{
    RuleChanges changes = {};
    set(&changes, "seed", seed);
    Rules rules = applied(&changes);
    rules_settle_seed(&rules, round, entropy, unix_seconds);
    assert_int_equal(rules.seed_source, SEED_FIXED);
    return rules.recipe.seed;
}

TEST(seeds_settle_by_their_source)
{
    enum { DAY = 86400, MIDNIGHT = 20000 * DAY };
    assert_int_equal(settled("40", 2, 1, 1), 42);
    assert_int_not_equal(settled("random", 0, 1, 0), settled("random", 0, 2, 0));
    assert_true(settled("random", 0, UINT64_MAX, 0) < 1 << RANDOM_SEED_BITS);
    assert_int_equal(settled("daily", 0, 1, MIDNIGHT), settled("daily", 0, 2, MIDNIGHT + DAY - 1));
    assert_int_not_equal(settled("daily", 0, 1, MIDNIGHT), settled("daily", 0, 1, MIDNIGHT - 1));
    /* Today's second round must not give away tomorrow's first. */
    assert_int_not_equal(settled("daily", 1, 1, MIDNIGHT), settled("daily", 0, 1, MIDNIGHT + DAY));
}

TEST(later_sources_win)
{
    Playlist original = {.levels = {allocate(2, sizeof(Level)), 2}};
    TEXT_COPY(original.levels.items[1].name, "Two");
    RuleChanges lobby = {};
    RuleChanges *sources[] = {&original.config, &original.levels.items[1].changes, &original.overrides, &lobby};
    const char *const fogs[] = {"5", "6", "7", "8"};
    for (int i = 0; i < 4; i++) {
        set(sources[i], "fog", fogs[i]);
        assert_int_equal(playlist_rules(&original, 1, &lobby).fog, 5 + i);
    }
    Playlist playlist = playlist_copy(&original);
    playlist_free(&original);
    assert_string_equal(playlist_level_name(&playlist, 3), "Two");
    assert_int_equal(playlist_rules(&playlist, 0, nullptr).rounds, 2);
    set(&playlist.config, "rounds", "7");
    assert_int_equal(playlist_rules(&playlist, 0, nullptr).rounds, 7);
    playlist_free(&playlist);
}

TEST(every_preset_is_playable_and_holds_only_differences)
{
    Rules defaults = rules_default();
    assert_int_equal(preset_find("default")->changes.given, 0);
    for (int i = 0; i < presets()->count; i++) {
        const RuleChanges *changes = &presets()->items[i].changes;
        Rules rules = applied(changes);
        Error error;
        assert_true(course_check(&rules, nullptr, &error));
        FOR_EACH_SETTING (rule) {
            if (changes->given & setting_bit(rule))
                assert_int_not_equal(setting_int(rule, &rules), setting_int(rule, &defaults));
        }
    }
}

TEST(controls_go_round_choices_and_stop_at_the_limits_of_numbers)
{
    assert_int_equal(setting_nudge(setting_find("algorithm"), ALGORITHM_KRUSKAL, -1), ALGORITHM_WILSON);
    assert_int_equal(setting_nudge(setting_find("items"), 1, 1), 0);
    assert_int_equal(setting_nudge(setting_find("braid"), 50, 1), 60);
    assert_int_equal(setting_nudge(setting_find("step-ms"), 40, -1), 34);
}

TEST(help_lists_just_a_commands_options_within_80_columns)
{
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        Buffer help = {};
        help_write(&help, command);
        const char *text = buffer_text(&help);
        for (const char *line = text; *line; line = strchr(line, '\n') + 1)
            assert_in_range(strcspn(line, "\n"), 0, 80);
        FOR_EACH_SETTING (setting) {
            Buffer entry = {};
            buffer_printf(&entry, "\n  ");
            help_synopsis(&entry, setting);
            assert_int_equal(strstr(text, buffer_text(&entry)) != nullptr,
                             command != COMMAND_TITLE && setting_is_for(setting, command));
            buffer_free(&entry);
        }
        buffer_free(&help);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_complete_and_found_by_its_names),
        cmocka_unit_test(numbers_are_taken_up_to_their_limits_and_no_further),
        cmocka_unit_test(a_wrong_value_names_the_allowed_ones),
        cmocka_unit_test(switches_take_the_usual_words),
        cmocka_unit_test(any_rules_survive_being_written_as_text),
        cmocka_unit_test(a_named_rule_beats_a_preset_in_either_order),
        cmocka_unit_test(a_route_length_moves_the_exit_unless_the_exit_is_named),
        cmocka_unit_test(a_code_fixes_the_recipe_within_its_source),
        cmocka_unit_test(seeds_settle_by_their_source),
        cmocka_unit_test(later_sources_win),
        cmocka_unit_test(every_preset_is_playable_and_holds_only_differences),
        cmocka_unit_test(controls_go_round_choices_and_stop_at_the_limits_of_numbers),
        cmocka_unit_test(help_lists_just_a_commands_options_within_80_columns),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
