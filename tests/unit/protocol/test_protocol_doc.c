/* Holds the example bytes in docs/protocol.md against the code. */
#include <stdio.h>
#include <stdlib.h>

#include "common/maze/text_form.h"
#include "protocol/discovery.h"
#include "protocol/packed.h"
#include "protocol/secret.h"
#include "tests/unit/check.h"

static void assert_documented(const char *text)
{
    static char doc[1 << 16];
    FILE *file = fopen(SOURCE_DIR "/docs/protocol.md", "r");
    assert_non_null(file);
    doc[fread(doc, 1, sizeof doc - 1, file)] = '\0';
    fclose(file);
    if (!strstr(doc, text))
        fail_msg("docs/protocol.md lacks %s", text);
}

/* The bytes must stand in the doc as one piece of code, in hex. Empties the buffer. */
static void assert_bytes_documented(Buffer *bytes)
{
    Buffer hex = {};
    for (size_t i = 0; i < bytes->length; i++)
        buffer_printf(&hex, "%c%02x", i == 0 ? '`' : ' ', bytes->data[i]);
    buffer_printf(&hex, "`");
    assert_documented(buffer_text(&hex));
    buffer_free(&hex);
    buffer_free(bytes);
}

TEST(small_frames)
{
    Buffer bytes = {};
    put_message(&bytes, &(Message){.type = MSG_LEAVE});
    assert_bytes_documented(&bytes);
    put_stamped_input(&bytes, (StampedInput){2, 0, 300, input_keys(RIGHT, RIGHT)});
    assert_bytes_documented(&bytes);
    put_refusal(&bytes, (StampedInput){.serial = 2});
    assert_bytes_documented(&bytes);
    put_ping(&bytes, (Ping){5, true});
    assert_bytes_documented(&bytes);
    put_pong(&bytes, (Pong){5, SECONDS(2), 900});
    assert_bytes_documented(&bytes);
    put_advert(&bytes, 9,
               &(Advert){.id = 0x1122, .protocol = 1, .port = 7400, .players = 3, .phase = PHASE_RACE, .name = "Den"});
    assert_bytes_documented(&bytes);
}

TEST(a_maze_and_a_snapshot_on_it)
{
    static const char drawing[] = "+---+---+---+\n"
                                  "| S         |\n"
                                  "+   +---+   +\n"
                                  "|       | G |\n"
                                  "+---+---+---+\n";
    assert_documented(drawing);
    Error error;
    Rules rules = rules_default();
    Course *course = course_adopt(&rules, maze_read_text(drawing, strlen(drawing), &error), "", &error);
    Buffer bytes = {};
    put_maze_frames(&bytes, course->maze);
    assert_bytes_documented(&bytes);

    Round *round = round_create(&(RoundHeader){.seats = 2}, course);
    Game *game = game_create(course, 2);
    round_add_input(round, (TimedInput){0, 1, input_keys(RIGHT, RIGHT)});
    round_play(round, game, 4);
    put_snapshot(&bytes, game, round->inputs, 1);
    assert_bytes_documented(&bytes);
    free(game);
    round_free(round);
    course_release(course);
}

TEST(the_items_of_an_open_maze)
{
    Maze *maze = maze_create(14, 14, false);
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        FOR_EACH_DIRECTION (way)
            if (maze_neighbour(maze, cell, way) != NO_CELL)
                maze_set_open(maze, cell, way, true);
    maze->cells[maze_cell_count(maze) - 1] |= CELL_GOAL;
    Rules rules = rules_default();
    Course *course = course_adopt(&rules, maze, "", &(Error){});
    Buffer cells = {};
    for (int i = 0; i < course->item_count; i++)
        buffer_printf(&cells, "%s %u", i == 0 ? "items on cells" : ",", (unsigned)course->items[i].cell);
    buffer_printf(&cells, ".");
    assert_int_equal(course->item_count, 4);
    assert_documented(buffer_text(&cells));
    buffer_free(&cells);
    course_release(course);
}

TEST(a_proof)
{
    char proof[SECRET_SIZE];
    secret_prove(proof, "sesame", "00ff");
    assert_documented(proof);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_frames),
        cmocka_unit_test(a_maze_and_a_snapshot_on_it),
        cmocka_unit_test(the_items_of_an_open_maze),
        cmocka_unit_test(a_proof),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
