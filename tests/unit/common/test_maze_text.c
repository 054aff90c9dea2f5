#include <stdio.h>
#include <stdlib.h>

#include "common/maze/solve.h"
#include "common/maze/text_form.h"
#include "tests/unit/check.h"
#include "tests/unit/common/maze_checks.h"

static Maze *must_read(const char *text)
{
    Error error;
    Maze *maze = maze_read_text(text, strlen(text), &error);
    if (!maze)
        fail_msg("%s, in:\n%s", error.text, text);
    return maze;
}

static void assert_reads_as(Buffer *text, const Maze *maze)
{
    Maze *again = must_read(buffer_text(text));
    assert_same_maze(again, maze);
    free(again);
    text->length = 0;
}

static void assert_survives_writing(const Maze *maze)
{
    Buffer text = {};
    uint8_t *route = maze_route(maze);
    maze_write_text(maze, nullptr, &text);
    assert_reads_as(&text, maze);
    maze_write_text(maze, route, &text);
    assert_reads_as(&text, maze);
    free(route);
    buffer_free(&text);
}

static void assert_survives_editors(const char *text, const Maze *maze)
{
    Buffer saved = {};
    buffer_printf(&saved, "\xef\xbb\xbf%s", text);
    assert_reads_as(&saved, maze);
    buffer_printf(&saved, "\n%s\n\r\n\n", text);
    assert_reads_as(&saved, maze);
    for (const char *at = text; *at; at++)
        if (*at != '\r')
            buffer_printf(&saved, "%s%c", *at == '\n' ? "\r" : "", *at);
    assert_reads_as(&saved, maze);
    for (const char *at = text; *at; at++)
        if (*at != '\r')
            buffer_printf(&saved, "%c", *at == '\n' ? '\r' : *at);
    assert_reads_as(&saved, maze);
    buffer_free(&saved);
}

static void assert_maze(const char *text, int width, int height, uint32_t shortest)
{
    Maze *maze = must_read(text);
    if (maze->width != width || maze->height != height || maze_shortest(maze) != shortest)
        fail_msg("read as %dx%d with %d moves:\n%s", maze->width, maze->height, (int)maze_shortest(maze), text);
    assert_survives_editors(text, maze);
    assert_survives_writing(maze);
    free(maze);
}

static void assert_ends(const char *text, Cell start, Cell goal)
{
    Maze *maze = must_read(text);
    assert_int_equal(maze->start, start);
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        assert_int_equal(maze_is_goal(maze, cell), cell == goal);
    free(maze);
}

static void assert_refused(const char *text, const char *cause)
{
    Error error;
    if (maze_read_text(text, strlen(text), &error))
        fail_msg("accepted:\n%s", text);
    assert_contains(error.text, cause);
}

TEST(thin_walls_come_in_several_styles)
{
    assert_maze("o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n", 2, 2, 3);
    assert_maze("+--+--+\n|     |\n+--+  +\n|     |\n+--+--+", 2, 2, 2);
    assert_maze("+-+-+\n|A|B|\n+ + +\n|   |\n+-+-+\n", 2, 2, 3);
    assert_maze("My maze: 2 | 2\n=====\n\n  +-+-+\n  |s e|\n  +-+-+  \nof 2 cells\n", 2, 1, 1);
    assert_maze("o   o\n|   |\no   o\n|   |\no---o\n", 1, 2, 1);
    assert_maze("+---+---+\n| S . G |\n+ . +   +\n|       |\n+---+---+\n", 2, 2, UNREACHABLE);
    assert_maze("+-+-+-+\n|S * G|\n+*+-+*+\n|*****|\n+-+-+-+\n", 3, 2, 2);
    assert_maze("+-+-+\n\n+-+-+\n", 2, 1, 1);
}

TEST(block_grids_count_every_symbol)
{
    assert_maze("#####\n#S.G#\n#####\n", 5, 3, 2);
    assert_maze("  \n#S#G# \n#.#.#   \n#.#.# \n   \n", 5, 3, UNREACHABLE);
    assert_maze("#.###  \n#...# \n###.#  \n", 5, 3, 4);
    assert_maze("sxe\noxo\nooo\n", 3, 3, 6);
    assert_maze("o o o\nxxxx*\no.o.o\n", 5, 3, 6);
    assert_maze("S#G\n #\n\n #\n", 3, 4, 6);
    assert_maze("S#G\n   ", 3, 2, 4);
    assert_maze("S \n##\nG  \n", 3, 3, 6);
    assert_maze("9 9  \nS \n##\nG  \n  \n", 2, 3, UNREACHABLE);
    assert_maze("W  S  W\nW  \xc2\xb7  W\nW     G\n", 3, 3, 3);
    assert_maze("W\xc2\xb7W\nW\xc2\xb7W\n", 3, 2, 1);
    assert_maze("#.#\n", 3, 1, 0);
}

TEST(matrices_come_with_any_separator)
{
    assert_maze("213\n000\n", 3, 2, 4);
    assert_maze("s 1 e \n0 0 0 \n", 3, 2, 4);
    assert_maze("2, 1, 3,\n0, 0, 0,\n,,,\n", 3, 2, 4);
    assert_maze("2;1;3\n0\t0\t0\n", 3, 2, 4);
    assert_maze("2 3\n2 1 3\n0 0 0\n", 3, 2, 4);
    assert_maze("2 2\n0 0\n1 0\n", 2, 2, 2);
    assert_maze("2 1\n0 0\n1 3\n", 2, 3, 3);
    assert_maze("\"2\",\"1\",\"3\"\n\"0\",\"0\",\"0\"\n", 3, 2, 4);
    assert_maze("2 3\n", 2, 1, 1);
}

TEST(markers_come_first_then_two_openings_then_the_corners)
{
    assert_ends("#.S#\n#AE#\n", 2, 6);
    assert_ends("+-+ +\n|   |\n+ +-+\n    |\n+-+-+\n", 1, 2);
    assert_ends("+-+-+\n|\n+ +-+\n    |\n+-+-+\n", 1, 2);
    assert_ends("+-+ +\n|   |\n+ +-+\ns   |\n+-+-+\n", 2, 1);
    assert_ends("+---+ E +\n|       |\n+   +---+\n        |\n+---+---+\n", 2, 1);
    assert_ends("+-+ +\n|S  |\n+ +-+\n    |\n+-+-+\n", 0, 2);
    assert_ends("+-+ +\n|\n+ +-+\n|   |\n+-+-+\n", 0, 3);
    assert_ends("+ + +\n|   |\n+ +-+\n    |\n+-+-+\n", 0, 3);
    assert_ends("####\n#.. \n ..#\n####\n", 7, 8);
    assert_ends("####\n#..G\n ..#\n####\n", 8, 7);
    assert_ends("####\n##.#\n#..#\n####\n", 6, 10);
}

TEST(unmarked_contest_sizes_follow_the_micromouse_convention)
{
    for (int side = 16; side <= 32; side += 8) {
        Maze *unmarked = maze_generate_open(&(Recipe){.width = side, .height = side});
        Buffer text = {};
        maze_write_text(unmarked, nullptr, &text);
        *strchr(buffer_text(&text), 'S') = ' ';
        *strchr(buffer_text(&text), 'G') = ' ';
        assert_maze(buffer_text(&text), side, side, side == 24 ? 46 : side - 2);
        buffer_free(&text);
        free(unmarked);
    }
}

TEST(what_is_no_maze_gets_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "line 1: there is no drawing"},
        {"  \n\n \n", "line 1: there is no drawing"},
        {"12 12\n", "no drawing"},
        {"S", "line 1: a maze needs at least two cells"},
        {"###\n###\n", "no floor"},
        {"Hello\n", "line 1, column 1: \"H\" is not a wall"},
        {"###\n\xc2\xb7.?\n", "line 2, column 3: \"?\""},
        {"Level 1\n#S.G#\n", "if this line is a title"},
        {"#\x1b[2J\n", "U+001B"},
        {"\xff\xfe#", "not UTF-8"},
        {"101\n151\n", "line 2, column 2: \"5\" is not a wall (1)"},
        {"1,0,1\n1,,1\n", "line 2, column 4: \"1\" follows an empty field"},
        {"101\n\n101\n", "line 2: an empty line"},
        {"+----+\n|    |\n+----+\n", "1 to 3 characters"},
        {"+-+-+\n", "two cells"},
        {"+-+-+\n|S?G|\n+-+-+\n", "line 2, column 3: \"?\" stands where a wall (|)"},
        {"+-+-+\n|S 7|\n+-+-+\n", "line 2, column 4: \"7\" is not a start"},
        {"+-+-+\n|   |\n+-+S+\n|   |\n+-+-+\n", "line 3, column 4: \"S\" stands where a wall (-)"},
        {"+-+-+\n|   |\n+-+\n", "line 3: the end of the line stands where a post belongs"},
        {"+-+-+\n|   |\n+-o-+\n|   |\n+-+-+\n", "line 3, column 3"},
        {"+-+-+\n|   |\n+-+-+-+\n", "line 3, column 6: \"-\" lies outside"},
        {" +-+-+\n?|   |\n +-+-+\n", "line 2, column 1: \"?\" lies outside"},
        {"+-+-+\n|   |\n|   |\n+-+-+\n", "line 3, column 1"},
        {"+-+-+\n|   |\n+-+ +\n|   |\n", "line 4: these cells have no line of posts below"},
        {"--+-+\n|   |\n+-+ +\n|   |\n+-+-+\n", "line 2: these cells have no line of posts above"},
        {"+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+\n", "line 5: a second drawing"},
        {"+--+--+\n|#S  G|\n+--+--+\n", "line 2: an obstacle"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(a_drawing_may_reach_the_size_limit_but_not_pass_it)
{
    Buffer text = {};
    memset(buffer_extend(&text, MAZE_MAX_SIDE), '.', MAZE_MAX_SIDE);
    assert_maze(buffer_text(&text), MAZE_MAX_SIDE, 1, MAZE_MAX_SIDE - 1);
    buffer_printf(&text, ".");
    assert_refused(buffer_text(&text), "4097x1 cells, and the limit is 4096x4096");
    buffer_free(&text);
}

TEST(written_text_marks_the_ends_the_obstacles_and_the_route)
{
    Maze *maze = must_read("S#G\n...\nG#.\n");
    maze->cells[6] ^= CELL_GOAL;
    uint8_t *route = maze_route(maze);
    Buffer text = {};
    maze_write_text(maze, route, &text);
    assert_string_equal(buffer_text(&text), "+---+---+---+\n"
                                            "| S |###| G |\n"
                                            "+   +---+   +\n"
                                            "| *   *   * |\n"
                                            "+   +---+   +\n"
                                            "|   |###|   |\n"
                                            "+---+---+---+\n");
    buffer_free(&text);
    free(route);
    free(maze);
}

TEST(generated_mazes_read_back_the_same)
{
    for (uint64_t number = 0; number < recipes_to_try(600); number++) {
        Recipe recipe = any_recipe(number);
        recipe.wrap = false;
        Maze *maze = maze_generate(&recipe);
        assert_survives_writing(maze);
        free(maze);
    }
}

static Buffer must_load(const char *folder, const char *name)
{
    char path[PATH_SIZE], chunk[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Buffer text = {};
    for (size_t length = sizeof chunk; length == sizeof chunk; buffer_append(&text, chunk, length))
        length = fread(chunk, 1, sizeof chunk, file);
    fclose(file);
    return text;
}

/* The folder's expected.tsv has a heading, and then for each file: name, width, height, and moves or "none". */
TEST(sample_files_give_their_sizes_and_routes)
{
    const char *folder = getenv("MAZERACE_MAZES");
    if (!folder)
        skip();
    Buffer table = must_load(folder, "expected.tsv");
    int files = 0;
    strtok(buffer_text(&table), "\n");
    for (const char *name; (name = strtok(nullptr, "\t")); files++) {
        int width = (int)strtol(strtok(nullptr, "\t"), nullptr, 10),
            height = (int)strtol(strtok(nullptr, "\t"), nullptr, 10);
        const char *moves = strtok(nullptr, "\n");
        Buffer text = must_load(folder, name);
        assert_maze(buffer_text(&text), width, height, moves[0] == 'n' ? UNREACHABLE : strtoul(moves, nullptr, 10));
        buffer_free(&text);
    }
    assert_true(files > 0);
    buffer_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thin_walls_come_in_several_styles),
        cmocka_unit_test(block_grids_count_every_symbol),
        cmocka_unit_test(matrices_come_with_any_separator),
        cmocka_unit_test(markers_come_first_then_two_openings_then_the_corners),
        cmocka_unit_test(unmarked_contest_sizes_follow_the_micromouse_convention),
        cmocka_unit_test(what_is_no_maze_gets_its_line_and_cause),
        cmocka_unit_test(a_drawing_may_reach_the_size_limit_but_not_pass_it),
        cmocka_unit_test(written_text_marks_the_ends_the_obstacles_and_the_route),
        cmocka_unit_test(generated_mazes_read_back_the_same),
        cmocka_unit_test(sample_files_give_their_sizes_and_routes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
