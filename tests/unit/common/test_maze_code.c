#include <stdio.h>
#include <stdlib.h>

#include "common/base/random.h"
#include "common/maze/code.h"
#include "tests/unit/check.h"
#include "tests/unit/common/maze_checks.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void assert_reads_as(const char *code, const Recipe *recipe)
{
    Recipe found;
    Error error;
    if (!maze_code_read(code, &found, &error))
        fail_msg("%s", error.text);
    assert_memory_equal(&found, recipe, sizeof found);
}

static void assert_refused(const char *code, const char *cause)
{
    Recipe found;
    Error error;
    if (maze_code_read(code, &found, &error))
        fail_msg("%s was accepted", code);
    assert_contains(error.text, cause);
}

/* People keep codes. A change that fails this test gives them another maze: never update these values. */
static const struct {
    const char *code;
    Recipe recipe; /* seed, width, height, algorithm, braid, exit, route length, wrap, obstacles */
    uint64_t hash;
} golden[] = {
    {"11DK", {1, 31, 21, ALGORITHM_KRUSKAL, 50, EXIT_CORNER, 0, false, 0}, 0xf03f1632b1547f85},
    {"10XDWT5HHQ", {987654321, 31, 21, ALGORITHM_KRUSKAL, 50, EXIT_CORNER, 0, false, 0}, 0x30026daaf0adbe2e},
    {"001AAE", {42, 31, 21, ALGORITHM_KRUSKAL, 0, EXIT_CORNER, 0, false, 0}, 0xcddb94426285698a},
    {"480W07KS", {7, 15, 15, ALGORITHM_BACKTRACKER, 0, EXIT_CORNER, 0, false, 0}, 0x1d856dccee7541b0},
    {"AMXV04ZZZZZZ62", {1073741823, 40, 30, ALGORITHM_PRIM, 100, EXIT_CENTRE, 0, false, 0}, 0x216f5acb7220b654},
    {"FHMJ600MAMZE", {20820, 19, 13, ALGORITHM_WILSON, 70, EXIT_CORNER, 0, false, 0}, 0x6efa5417cbd54827},
    {"1KNBHW05HK", {5, 30, 22, ALGORITHM_KRUSKAL, 50, EXIT_CORNER, 0, true, 6}, 0xcb5405d73f751c0d},
    {"7M4T9CTH3F33DN", {99, 27, 19, ALGORITHM_BACKTRACKER, 80, EXIT_ROUTE, 60, true, 40}, 0x39d5df17cb0e0965},
    {"B6E1HG075MJ4P3YD", {3, 100, 2, ALGORITHM_PRIM, 25, EXIT_ROUTE, 150, true, 20}, 0x2b2cb7b157677da4},
    {"CR3Y10D7X20FZZZZZZZZZZZZ59",
     {UINT64_MAX, 64, 65, ALGORITHM_WILSON, 0, EXIT_CENTRE, 0, true, 500},
     0x9d89c73b257710a1},
};

TEST(golden_codes_keep_their_mazes)
{
    for (size_t i = 0; i < COUNT_OF(golden); i++) {
        char code[MAZE_CODE_SIZE];
        maze_code_write(&golden[i].recipe, code);
        assert_string_equal(code, golden[i].code);
        assert_reads_as(code, &golden[i].recipe);
        Maze *maze = maze_generate(&golden[i].recipe);
        assert_int_equal(maze_hash(maze), golden[i].hash);
        free(maze);
    }
}

TEST(every_recipe_comes_back)
{
    char code[MAZE_CODE_SIZE];
    for (uint64_t number = 0; number < recipes_to_try(3000); number++) {
        Recipe recipe = any_recipe(number);
        maze_code_write(&recipe, code);
        assert_reads_as(code, &recipe);
    }
    Recipe longest = {UINT64_MAX, 4096, 4095, ALGORITHM_WILSON, 99, EXIT_ROUTE, INT32_MAX, true, 5000000};
    maze_code_write(&longest, code);
    assert_reads_as(code, &longest);
}

TEST(usual_codes_are_short)
{
    static const struct {
        int width, height, braid;
        size_t length;
    } cases[] = {{31, 21, 50, 10}, {31, 21, 0, 10}, {40, 30, 50, 12}, {512, 512, 0, 12}, {45, 31, 30, 14}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char code[MAZE_CODE_SIZE];
        Recipe recipe = {.seed = (1 << RANDOM_SEED_BITS) - 1, cases[i].width, cases[i].height, .braid = cases[i].braid};
        maze_code_write(&recipe, code);
        assert_int_equal(strlen(code), cases[i].length);
    }
}

TEST(case_spaces_dashes_and_look_alikes_do_not_matter)
{
    Recipe recipe = {.seed = 1, .width = 31, .height = 21, .braid = 50};
    static const char *const spellings[] = {"11dk", " 11 DK\r\n", "11-DK", "IIDK", "lldk"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_reads_as(spellings[i], &recipe);
}

/* Puts `put` in place of the `removed` characters at `at`. */
static void assert_edit_refused(const char *code, int at, int removed, const char *put)
{
    char typed[2 * MAZE_CODE_SIZE];
    snprintf(typed, sizeof typed, "%.*s%s%s", at, code, put, code + at + removed);
    if (strcmp(typed, code) != 0)
        assert_refused(typed, "typing mistake");
}

TEST(one_wrong_missing_extra_or_swapped_character_is_refused)
{
    for (uint64_t number = 0; number < recipes_to_try(60); number++) {
        Recipe usual = {.seed = scramble(number) >> (64 - RANDOM_SEED_BITS), .width = 31, .height = 21, .braid = 50};
        Recipe recipe = number % 2 ? any_recipe(number) : usual;
        char code[MAZE_CODE_SIZE];
        maze_code_write(&recipe, code);
        for (int at = 0; code[at]; at++) {
            for (const char *wrong = alphabet; *wrong; wrong++) {
                assert_edit_refused(code, at, 1, (char[]){*wrong, 0});
                assert_edit_refused(code, at, 0, (char[]){*wrong, 0});
                assert_edit_refused(code, at + 1, 0, (char[]){*wrong, 0});
            }
            assert_edit_refused(code, at, 1, "");
            if (code[at + 1])
                assert_edit_refused(code, at, 2, (char[]){code[at + 1], code[at], 0});
        }
    }
}

TEST(what_is_no_code_is_refused_with_the_cause)
{
    assert_refused("", "not a maze code");
    assert_refused("0000000000", "typing mistake");
    assert_refused("ABCDU12345", "no U");
    assert_refused("12\x1b[0m", "digits and letters");
    assert_refused("012345678901234567890123456789012345678901234567890123456789", "too long");
    char code[MAZE_CODE_SIZE];
    maze_code_write(&(Recipe){.width = 9, .height = 9, .algorithm = 7}, code);
    assert_refused(code, "later version");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(golden_codes_keep_their_mazes),
        cmocka_unit_test(every_recipe_comes_back),
        cmocka_unit_test(usual_codes_are_short),
        cmocka_unit_test(case_spaces_dashes_and_look_alikes_do_not_matter),
        cmocka_unit_test(one_wrong_missing_extra_or_swapped_character_is_refused),
        cmocka_unit_test(what_is_no_code_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
