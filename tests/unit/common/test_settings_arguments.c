#include "common/settings/arguments.h"
#include "tests/unit/check.h"

typedef struct {
    bool ok;
    Arguments arguments;
    Settings settings;
    RuleChanges rules;
    Error error;
} Parsed;

static Parsed parse(Program program, char *const *argv)
{
    Parsed parsed = {.settings = settings_default()};
    int argc = 0;
    while (argv[argc])
        argc++;
    parsed.ok = arguments_read(&parsed.arguments, &parsed.settings, &parsed.rules, program, argc, argv, &parsed.error);
    return parsed;
}
#define GAME(...) parse(PROGRAM_GAME, (char *[]){"mazerace", __VA_ARGS__, nullptr})
#define SERVER(...) parse(PROGRAM_SERVER, (char *[]){"mazerace-server", __VA_ARGS__, nullptr})

static void assert_refused(Parsed parsed, const char *cause)
{
    assert_false(parsed.ok);
    assert_contains(parsed.error.text, cause);
    assert_null(strstr(parsed.error.text, "hunter"));
}

TEST(options_stand_anywhere_in_either_form)
{
    Parsed parsed = GAME("--count=3", "bot", "--watch", "host", "--name", "-Ada\n");
    assert_true(parsed.ok && parsed.settings.watch);
    assert_int_equal(parsed.arguments.command, COMMAND_BOT);
    assert_string_equal(parsed.arguments.operand, "host");
    assert_int_equal(parsed.settings.count, 3);
    assert_string_equal(parsed.settings.name, "-Ada");

    parsed = GAME("maze", "--wrap", "-o", "-", "--items", "off", "--beacon");
    assert_true(parsed.ok && parsed.rules.values.recipe.wrap && parsed.rules.values.beacon);
    assert_string_equal(parsed.settings.output, "-");
    assert_string_equal(GAME("verify", "--", "--odd").arguments.operand, "--odd");
    assert_false(SERVER("--public=off").settings.is_public);
}

TEST(help_needs_no_operand)
{
    Parsed parsed = GAME("--help", "join");
    assert_true(parsed.ok && parsed.arguments.ask == ASK_HELP && parsed.arguments.command == COMMAND_JOIN);
    assert_int_equal(GAME("help", "maze").arguments.command, COMMAND_MAZE);
    assert_int_equal(SERVER("--version").arguments.ask, ASK_VERSION);
}

TEST(wrong_usage_names_its_cause_and_never_a_password)
{
    assert_refused(GAME("hots"), "unknown command \"hots\"");
    assert_refused(GAME("join"), "ADDRESS is missing");
    assert_refused(GAME("join", "a", "b"), "unexpected argument \"b\"");
    assert_refused(GAME("join", "a", "--fog", "0"), "mazerace join does not take --fog");
    assert_refused(GAME("maze", "--password=hunter2"), "does not take --password");
    assert_refused(SERVER("host"), "unexpected argument");
    assert_refused(SERVER("--port"), "--port needs a value: a whole number from 0 to 65535");
    assert_refused(SERVER("--port", "-1"), "--port must be a whole number");
    assert_refused(SERVER("--name", "--public"), "--name needs a value");
    assert_refused(SERVER("--password", ""), "--password needs a value");
    assert_refused(SERVER("--pasword=hunter2"), "unknown option --pasword;");
    assert_refused(SERVER("-phunter2"), "unknown option -p;");
    assert_refused(SERVER("--password", "my", "hunter2"), "in quotes");
    char long_password[PASSWORD_SIZE + 1] = "hunter";
    memset(long_password + 6, '2', PASSWORD_SIZE - 6);
    assert_refused(SERVER("--password", long_password), "at most 127 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_stand_anywhere_in_either_form),
        cmocka_unit_test(help_needs_no_operand),
        cmocka_unit_test(wrong_usage_names_its_cause_and_never_a_password),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
