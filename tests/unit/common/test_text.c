#include <stdlib.h>

#include "common/base/buffer.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "tests/unit/check.h"

static void assert_cleans_to(const char *text, size_t characters, const char *expected)
{
    char out[CHAT_SIZE];
    text_clean(out, sizeof out, text, characters);
    assert_string_equal(out, expected);
}

TEST(cleaning_leaves_one_printable_line)
{
    assert_cleans_to("  a\r\n\tb\u00a0c  ", 99, "a b c");
    assert_cleans_to("\x1b[31mred\x07\xc2\x9b", 99, "[31mred");
    assert_cleans_to("a\xe2\x80\xae"
                     "b\xe2\x80\xa8"
                     "c",
                     99, "ab c");
    assert_cleans_to("bad\xff\xe4\xb8", 99, "bad\ufffd\ufffd\ufffd");
    assert_cleans_to("%s </svg> '; --", 99, "%s </svg> '; --");
}

TEST(text_is_cut_only_between_characters)
{
    assert_cleans_to("e\u0301e\u0301e\u0301", 2, "e\u0301e\u0301");
    assert_cleans_to("👩\u200d🚀🇫🇷x", 2, "👩\u200d🚀🇫🇷");
    char small[8];
    text_clean(small, sizeof small, "ab👩\u200d🚀", 99);
    assert_string_equal(small, "ab");
    text_copy(small, sizeof small, "迷宫赛");
    assert_string_equal(small, "迷宫");
    assert_int_equal(text_columns("a迷宫"), 5);
}

TEST(names_are_one_if_they_differ_by_case_width_or_invisibles)
{
    assert_true(name_equal("Straße", "STRASSE"));
    assert_true(name_equal("Ａda", "a\u200d\ufe0fda"));
    assert_true(name_equal("A \u200d da", "a da"));
    assert_false(name_equal("Ada", "Adá"));
    char name[NAME_SIZE];
    name_clean(name, "\u3164\u200d", "Player");
    assert_string_equal(name, "Player");
}

TEST(cleaning_any_bytes_twice_changes_nothing_more)
{
    static const char *const pieces[] = {"a", " ", "\n", "\u0301", "\u200d", "👩", "迷", "\xff", "\xe4", "\x1b", "🇫"};
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Buffer text = {};
        for (uint32_t count = random_below(&random, 60); count > 0; count--)
            buffer_printf(&text, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        char once[NAME_SIZE], twice[NAME_SIZE], numbered[NAME_SIZE];
        name_clean(once, buffer_text(&text), "Player");
        name_clean(twice, once, "Player");
        assert_string_equal(once, twice);
        name_with_number(numbered, once, 12);
        assert_string_equal(numbered + strlen(numbered) - 3, " 12");
        buffer_free(&text);
    }
}

TEST(a_game_is_named_after_whole_words_of_its_host)
{
    static const char *const cases[][2] = {{"Ada", "Ada's game"},
                                           {"Ada Lovelace", "Ada Lovelace's game"},
                                           {"Wolfgang Amadeus", "Wolfgang's game"},
                                           {"Grace Brewste Hopper", "Grace Brewste's game"},
                                           {"Wolfeschlegelsteinha", "Wolfeschlegel's game"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_SIZE];
        name_of_game(name, cases[i][0]);
        assert_string_equal(name, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_leaves_one_printable_line),
        cmocka_unit_test(text_is_cut_only_between_characters),
        cmocka_unit_test(names_are_one_if_they_differ_by_case_width_or_invisibles),
        cmocka_unit_test(a_game_is_named_after_whole_words_of_its_host),
        cmocka_unit_test(cleaning_any_bytes_twice_changes_nothing_more),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
