#include <stdlib.h>

#include "common/base/buffer.h"
#include "common/settings/sources.h"
#include "tests/unit/check.h"

static Playlist read_levels(const char *text)
{
    Playlist playlist = {};
    Error error;
    if (!levels_read(&playlist.levels, text, strlen(text), "levels.ini", &error))
        fail_msg("%s", error.text);
    return playlist;
}

static void assert_example(const char *text)
{
    Playlist playlist = read_levels(text);
    assert_int_equal(playlist.levels.count, 2);
    assert_string_equal(playlist_level_name(&playlist, 0), "Level1");
    Rules first = playlist_rules(&playlist, 0, nullptr), second = playlist_rules(&playlist, 1, nullptr);
    assert_true(first.step_ms == 160 && first.recipe.width == 30 && first.recipe.height == 22);
    assert_true(first.recipe.obstacles == 6 && first.boost_ms == 2500 && first.recipe.wrap);
    assert_true(second.step_ms == 133 && second.recipe.width == 31 && !second.recipe.wrap);
    playlist_free(&playlist);
}

TEST(a_level_file_reads_the_same_however_it_was_saved)
{
    assert_example("[Level1]\nStepMs=160\nGridW=30\nGridH=22\nObstacle=6\nBoostMs=2500\nWrapWall=1\n[Level2]\n");
    assert_example("\xef\xbb\xbf[Level1]\r\nStepMs=160\r\nGridW=30\r\nGridH=22\r\n\r\nObstacle=6\r\nBoostMs=2500\r\n"
                   "WrapWall=1\r\n\r\n[Level2]");
    assert_example("[Level1]\rSTEPMS=160\rgridw=30\rgrid_h=22\robstacles=6\rboost-ms=2500\rwrap=YES\r[Level2]\r");
    assert_example("  [ Level1 ] ; first\n  StepMs = 160 ; quick\n\t\tSize: 30 x 22 # it's wide\n   Obstacle=\"6\"\n"
                   " ; BoostMs=1\n BoostMs=2500\t\n#Fog='\nWrapWall=on\n[Level2];empty\n");
}

TEST(comments_may_have_any_length)
{
    for (int length = 170; length < 20000; length += length < 420 ? 1 : 5000) {
        Buffer text = {};
        buffer_printf(&text, "[Level1] #%*sGridW=5\nStepMs=160 ;%*sStepMs=50\n%*sSize=30x22\nObstacle=6\n", length, "",
                      length, "", length, "");
        buffer_printf(&text, "BoostMs=2500\nWrapWall=1\n[Level2]\n;%*sWrapWall=1\n", length, "");
        assert_example(buffer_text(&text));
        buffer_free(&text);
    }
}

TEST(a_levels_name_is_kept_whole_and_made_safe)
{
    Playlist playlist =
        read_levels("[迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫]\n[No. #1; the \xe2\x80\xaestart\xe2\x80\xac]\n");
    assert_string_equal(playlist_level_name(&playlist, 0), "迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫");
    assert_string_equal(playlist_level_name(&playlist, 1), "No. #1; the start");
    playlist_free(&playlist);
}

static void assert_levels_refused(const char *text, size_t length, const char *message)
{
    Levels levels;
    Error error;
    assert_false(levels_read(&levels, text, length, "l.ini", &error));
    assert_contains(error.text, message);
    assert_null(levels.items);
}

TEST(a_wrong_level_file_gets_its_line_and_cause)
{
    const char *const cases[][2] = {
        {"[A]\r\n\r\nStepMs=5\r\n", "l.ini:3: StepMs must be a whole number from 34 to 2000, not \"5\""},
        {"[A]\nSpeed=5\n", "l.ini:2: unknown key \"Speed\"; a level takes Mode, GridW"},
        {"[A]\nPort=5\n", "l.ini:2: unknown key \"Port\""},
        {"[A]\nFog=1\nfog=2\n", "l.ini:3: Fog is set twice"},
        {"[A]\nFog=\n", "l.ini:2: Fog must be"},
        {"Fog=1\n[A]\n", "l.ini:1: a rule must come after the name of its level"},
        {"My levels\n[A]\n", "l.ini:1: expected KEY=VALUE"},
        {"[A\nFog=1\n", "l.ini:1: a section's line"},
        {"[A] Fog=1\n", "l.ini:1: a section's line"},
        {"[]\n", "l.ini:1: a level needs a name"},
        {"; caf\xe9\n[Caf\xe9]\n", "l.ini:2: this is not UTF-8 text"},
        {"; nothing\n", "l.ini has no levels"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_levels_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    assert_levels_refused("\xff\xfe[\0A\0]\0", 8, "l.ini:1: this is not plain text; save the file as UTF-8");

    Buffer text = {};
    buffer_printf(&text, "[A]\nFog=%0300d\n", 1);
    assert_levels_refused(buffer_text(&text), text.length, "l.ini:2: the line is longer than");
    text.length = 0;
    for (int i = 0; i <= MAX_ROUNDS; i++)
        buffer_printf(&text, "[Level%d]\n", i);
    assert_levels_refused(buffer_text(&text), text.length, "at most 250 levels");
    buffer_free(&text);
}

static bool read_config(Settings *settings, const char *text, Error *error)
{
    RuleChanges rules = {};
    *settings = settings_default();
    return config_read(settings, &rules, text, strlen(text), "etc/server.ini", error);
}

TEST(a_password_is_read_whole_or_refused_unseen)
{
    const char *const whole[][2] = {
        {"Password=ab#c;d\n", "ab#c;d"},
        {"Password=;secret\n", ";secret"},
        {"Password=#secret\n", "#secret"},
        {"Password=a=b:c d\n", "a=b:c d"},
        {"Password = \" a ;b #c \" ; mine\n", " a ;b #c "},
        {"Password='say \"hi\" ;x'\n", "say \"hi\" ;x"},
        {"Password=\"half\n", "\"half"},
    };
    Settings settings;
    Error error;
    for (size_t i = 0; i < COUNT_OF(whole); i++) {
        assert_true(read_config(&settings, whole[i][0], &error));
        assert_string_equal(settings.password, whole[i][1]);
    }
    const char *const refused[] = {"Password=secret ;more\n", "Password=secret #1\n",      "Password= #secret\n",
                                   "Name=Room #1\n",          "Password secret\n",         "Password secret=1\n",
                                   "Pasword=secret\n",        "Password=\"a\" #secret\"\n"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(read_config(&settings, refused[i], &error));
        assert_contains(error.text, "etc/server.ini:1: ");
        assert_null(strstr(error.text, "secret"));
    }
}

TEST(a_config_files_paths_start_from_its_folder)
{
    Settings settings;
    Error error;
    assert_true(read_config(&settings, "Port=9\n[server]\nDataDir=/var/x\nBind=::1\n[Rules]\nLevels=my.ini\n", &error));
    assert_int_equal(settings.port, 9);
    assert_string_equal(settings.bind, "::1");
    assert_string_equal(settings.data_dir, "/var/x");
    assert_string_equal(settings.levels_file, "etc/my.ini");
    assert_false(read_config(&settings, "[Level1]\nFog=0\n", &error));
    assert_contains(error.text, "Levels=FILE");
}

TEST(a_levels_preset_does_not_decide_how_many_levels_are_played)
{
    Playlist playlist = read_levels("[A]\nPreset=sprint\n[B]\n");
    assert_int_equal(playlist_rules(&playlist, 0, nullptr).rounds, 2);
    assert_int_equal(playlist_rules(&playlist, 0, nullptr).step_ms, 83);
    playlist_free(&playlist);
    playlist = read_levels("[A]\nRounds=4\nPreset=sprint\n[B]\n");
    assert_int_equal(playlist_rules(&playlist, 0, nullptr).rounds, 4);
    playlist_free(&playlist);
}

TEST(an_empty_password_does_not_open_a_server)
{
    const char *const texts[] = {"Password=\n", "Password=\"\"\n", "PasswordFile=\n",
                                 "PasswordFile=secret.txt\nPassword=\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Settings settings;
        Error error;
        assert_false(read_config(&settings, texts[i], &error));
        assert_contains(error.text, "is empty");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(comments_may_have_any_length),
        cmocka_unit_test(a_levels_name_is_kept_whole_and_made_safe),
        cmocka_unit_test(a_wrong_level_file_gets_its_line_and_cause),
        cmocka_unit_test(a_password_is_read_whole_or_refused_unseen),
        cmocka_unit_test(a_config_files_paths_start_from_its_folder),
        cmocka_unit_test(a_levels_preset_does_not_decide_how_many_levels_are_played),
        cmocka_unit_test(an_empty_password_does_not_open_a_server),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
