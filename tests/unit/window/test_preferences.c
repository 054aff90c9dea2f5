#include "tests/unit/check.h"

#include <signal.h>
#include <sys/resource.h>

#include "client/window/gfx/theme.h"
#include "client/window/preferences.h"
#include "common/bots/bot.h"
#include "platform/files.h"
#include "tests/unit/window/scratch.h"

static Error error;

static const char *path_in(const char *folder, const char *name)
{
    static char path[PATH_SIZE];
    assert_true(path_join(path, folder, name, &error));
    return path;
}

static void write_file(const char *folder, const char *text)
{
    assert_true(file_replace(path_in(folder, "preferences.ini"), text, strlen(text), &error));
}

static void assert_file(const char *folder, const char *name, const char *expected)
{
    Buffer text = {};
    assert_true(file_read(path_in(folder, name), 1 << 20, &text, &error));
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static Preferences load(const char *folder)
{
    Preferences preferences;
    if (!preferences_load(&preferences, folder, &error))
        fail_msg("%s", error.text);
    return preferences;
}

/* What tests/fixtures/preferences-1 holds: nothing in it is a default. */
static Preferences unusual(void)
{
    Preferences preferences = {
        .name = "Zoë \"5%\" ;'迷宫",
        .look = 37,
        .theme = THEME_HIGH_CONTRAST,
        .reduced_motion = true,
        .fullscreen = true,
        .maximised = true,
        .window = {-1900, 24, 1000, 640},
        .volumes = {.music_volume = 35, .effects_volume = 100, .muted = true},
        .bindings = bindings_default(),
        .solo = {"hard", MODE_SNAKE, 90, 7, SKILL_HARD, true},
        .recent = {"attic.local:7411", "[fe80::1%22]:7400"},
    };
    preferences.bindings.codes[ACTION_CHAT][SLOT_KEY] = SDL_SCANCODE_SEMICOLON;
    preferences.bindings.codes[ACTION_UP][SLOT_SECOND_KEY] = SDL_SCANCODE_KP_8;
    preferences.bindings.codes[ACTION_MUTE][SLOT_KEY] = UNBOUND;
    preferences.bindings.codes[ACTION_CHAT][SLOT_BUTTON] = BUTTON_LEFT_TRIGGER;
    return preferences;
}

static void assert_same(Preferences a, Preferences b)
{
    assert_string_equal(a.solo.preset, b.solo.preset);
    memcpy(a.solo.preset, b.solo.preset, NAME_SIZE); /* the default's tail may follow the terminator */
    assert_memory_equal(&a, &b, sizeof a);
}

TEST(the_first_run_has_the_defaults_and_every_change_is_kept)
{
    char folder[PATH_SIZE];
    TEXT_COPY(folder, path_in(*state, "not/made/yet"));
    assert_same(load(folder), preferences_default());
    Preferences changed = unusual();
    assert_true(preferences_save(&changed, folder, &error));
    assert_same(load(folder), changed);
}

TEST(format_1_opens_whole)
{
    assert_same(load(SOURCE_DIR "/tests/fixtures/preferences-1"), unusual());
}

TEST(a_file_edited_by_hand_is_read_and_left_alone_until_something_changes)
{
    const char *text = "\xef\xbb\xbf; mine\r\n[ player ]\r\n  NAME = Ada Byron \r\n\r\n[sound]\r\nmusic: No # shh\r\n"
                       "[keys]\r\nchat=left shift";
    write_file(*state, text);
    Preferences preferences = load(*state);
    assert_string_equal(preferences.name, "Ada Byron");
    assert_false(preferences.volumes.music);
    assert_int_equal(preferences.bindings.codes[ACTION_CHAT][SLOT_KEY], SDL_SCANCODE_LSHIFT);
    assert_true(preferences_save(&preferences, *state, &error));
    assert_file(*state, "preferences.ini", text);
}

TEST(a_damaged_or_newer_file_is_named_and_kept)
{
    static const char *const cases[][2] = {
        {"Format=2\n[Player]\nName=Ada\nHat=tall\n", "Format 2 is from a newer Maze Race"},
        {"[Player]\nLook=999\nName=Ada\n", "Look must be a whole number from 0 to 63"},
        {"[Player]\nName=Ada\n\1\2\3", "preferences.ini:3"},
        {"[Player]\nName=Ada\n[Display]\nPosition=12\n", "Position must be X,Y"},
        {"[Player]\nName=Ada\n[Keys]\nChat=Banana\n", "Chat names no key"},
        {"[Player]\nName=Ada\n[Keys]\nBack=none\n", "Back would be left with no key"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file(*state, cases[i][0]);
        Preferences preferences, expected = preferences_default();
        assert_false(preferences_load(&preferences, *state, &error));
        assert_contains(error.text, cases[i][1]);
        TEXT_COPY(expected.name, "Ada");
        assert_same(preferences, expected);

        preferences.look = 1;
        assert_true(preferences_save(&preferences, *state, &error));
        assert_same(load(*state), preferences);
        char copy[32];
        snprintf(copy, sizeof copy, "preferences.ini.kept-%zu", i + 1);
        assert_file(*state, copy, cases[i][0]);
    }
}

TEST(a_full_disk_leaves_the_old_file_whole)
{
    write_file(*state, "[Player]\nName=Ada\n");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    Preferences changed = unusual();
    bool saved = preferences_save(&changed, *state, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(error.text, "preferences.ini");
    assert_file(*state, "preferences.ini", "[Player]\nName=Ada\n");
}

TEST(recent_addresses_are_newest_first_without_doubles)
{
    Preferences preferences = preferences_default();
    for (char host[] = "a"; host[0] <= 'j'; host[0]++)
        preferences_remember_address(&preferences, host);
    preferences_remember_address(&preferences, " F\n");
    preferences_remember_address(&preferences, "  ");
    char order[MAX_RECENT_ADDRESSES + 1] = "";
    for (int i = 0; i < MAX_RECENT_ADDRESSES; i++)
        order[i] = preferences.recent[i][0];
    assert_string_equal(order, "Fjihgedc");
}

TEST(the_window_always_opens_on_a_screen)
{
    const SDL_Rect screens[] = {{0, 30, 1920, 1050}, {-1280, 0, 1280, 720}};
    static const WindowPlace cases[][2] = {
        {{WINDOW_CENTRED, WINDOW_CENTRED, 1280, 720}, {320, 195, 1280, 720}},
        {{-1200, 50, 800, 600}, {-1200, 50, 800, 600}},
        {{5000, 50, 800, 600}, {560, 255, 800, 600}},
        {{1910, 50, 800, 600}, {560, 255, 800, 600}},
        {{100, -300, 800, 600}, {560, 255, 800, 600}},
        {{9000, 9000, 3840, 2160}, {0, 30, 1920, 1050}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        WindowPlace place = preferences_window_place(&(Preferences){.window = cases[i][0]}, screens, 2);
        assert_memory_equal(&place, &cases[i][1], sizeof place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_first_run_has_the_defaults_and_every_change_is_kept),
        SCRATCH_TEST(format_1_opens_whole),
        SCRATCH_TEST(a_file_edited_by_hand_is_read_and_left_alone_until_something_changes),
        SCRATCH_TEST(a_damaged_or_newer_file_is_named_and_kept),
        SCRATCH_TEST(a_full_disk_leaves_the_old_file_whole),
        SCRATCH_TEST(recent_addresses_are_newest_first_without_doubles),
        SCRATCH_TEST(the_window_always_opens_on_a_screen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
