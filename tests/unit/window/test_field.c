#include "tests/unit/check.h"

#include "client/window/ui/field.h"
#include "common/base/random.h"

#define FAMILY "👨‍👩‍👧"
#define E_ACUTE "e\xcc\x81"

static int start(void **state)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    return SDL_Init(SDL_INIT_VIDEO);
}

static int stop(void **state)
{
    SDL_Quit();
    return 0;
}

static void press(Field *field, SDL_Keycode key, int modifiers)
{
    field_press(field, (SDL_Keysym){.sym = key, .mod = modifiers});
}

TEST(typing_replaces_the_first_text_unless_the_caret_has_moved)
{
    Field field = field_create("Ada", NAME_SIZE, NAME_CHARACTERS);
    field_insert(&field, "Bo");
    assert_string_equal(field.text, "Bo");

    field = field_create("Ada", NAME_SIZE, NAME_CHARACTERS);
    press(&field, SDLK_RIGHT, 0);
    field_insert(&field, "m");
    press(&field, SDLK_HOME, 0);
    field_insert(&field, "M");
    assert_string_equal(field.text, "MAdam");
}

TEST(keys_move_and_erase_by_whole_characters)
{
    Field field = field_create("迷" FAMILY E_ACUTE "z", CHAT_SIZE, CHAT_CHARACTERS);
    press(&field, SDLK_END, 0);
    press(&field, SDLK_LEFT, 0);
    press(&field, SDLK_BACKSPACE, 0);
    assert_string_equal(field.text, "迷" FAMILY "z");
    press(&field, SDLK_LEFT, 0);
    press(&field, SDLK_DELETE, 0);
    assert_string_equal(field.text, "迷z");
}

TEST(limits_cut_between_characters)
{
    assert_string_equal(field_create("迷宫赛跑", 100, 3).text, "迷宫赛");
    assert_string_equal(field_create("迷宫赛跑", 9, 100).text, "迷宫");
    assert_string_equal(field_create("a" FAMILY, 12, 100).text, "a");
}

TEST(a_paste_loses_its_line_break_and_whatever_is_not_text)
{
    Field field = field_create("", CHAT_SIZE, CHAT_CHARACTERS);
    SDL_SetClipboardText("a\tb\xff\x1b"
                         "c\r\n");
    press(&field, SDLK_v, KMOD_LCTRL);
    assert_string_equal(field.text, "a b c");
    press(&field, SDLK_v, KMOD_LCTRL | KMOD_RALT);
    assert_string_equal(field.text, "a b c");
}

TEST(a_secret_is_never_copied)
{
    Field field = field_create("open", CHAT_SIZE, CHAT_CHARACTERS);
    press(&field, SDLK_c, KMOD_LCTRL);
    field = field_create("sesame", CHAT_SIZE, CHAT_CHARACTERS);
    field.secret = true;
    press(&field, SDLK_x, KMOD_LCTRL);
    press(&field, SDLK_v, KMOD_LCTRL);
    assert_string_equal(field.text, "open");
}

TEST(no_run_of_keys_breaks_the_text_or_its_limit)
{
    static const char *const pieces[] = {"a", "迷", FAMILY, E_ACUTE, "\xcc\x81", "\xe8\xbf", "🇳"};
    static const SDL_Keycode keys[] = {SDLK_LEFT, SDLK_RIGHT, SDLK_BACKSPACE, SDLK_DELETE, SDLK_HOME, SDLK_END};
    Random random = {7};
    Field field = field_create("", 40, 10);
    for (int i = 0; i < 20000; i++) {
        if (random_below(&random, 2))
            field_insert(&field, pieces[random_below(&random, COUNT_OF(pieces))]);
        else
            press(&field, keys[random_below(&random, COUNT_OF(keys))], 0);
        assert_in_range(strlen(field.text), field.caret, 39);
        assert_int_not_equal(field.text[field.caret] & 0xc0, 0x80);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_replaces_the_first_text_unless_the_caret_has_moved),
        cmocka_unit_test(keys_move_and_erase_by_whole_characters),
        cmocka_unit_test(limits_cut_between_characters),
        cmocka_unit_test(a_paste_loses_its_line_break_and_whatever_is_not_text),
        cmocka_unit_test(a_secret_is_never_copied),
        cmocka_unit_test(no_run_of_keys_breaks_the_text_or_its_limit),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
