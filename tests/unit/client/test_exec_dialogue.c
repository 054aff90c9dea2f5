#include <cJSON.h>
#include <stdlib.h>

#include "client/cli/exec_dialogue.h"
#include "common/game/snake.h"
#include "common/maze/solve.h"
#include "tests/unit/check.h"

typedef struct {
    Dialogue dialogue;
    Game *game;
    Buffer said;
} Talk;

static void begin(Talk *talk, Rules rules, int seats)
{
    Course *course = course_build(&rules, nullptr);
    free(talk->game);
    talk->game = game_create(course, seats);
    dialogue_begin_round(&talk->dialogue, course, 0);
    course_release(course);
}

static void end(Talk *talk)
{
    dialogue_free(&talk->dialogue);
    buffer_free(&talk->said);
    free(talk->game);
}

/* Plays a tick, and returns what was said to the program in it. */
static const char *tick(Talk *talk)
{
    talk->said.length = 0;
    Input input = dialogue_think(&talk->dialogue, talk->game, &talk->said);
    if (input != NO_INPUT)
        game_input(talk->game, talk->dialogue.course, 0, input);
    game_step(talk->game, talk->dialogue.course);
    return buffer_text(&talk->said);
}

static void answer(Talk *talk, Direction way)
{
    static const char *const lines[] = {"{\"move\":\"up\"}", "{\"move\":\"right\"}\r",
                                        " {\"move\": \"Down\", \"why\": 1}", "{\"move\":\"left\"}", "{\"move\":null}"};
    Error error;
    assert_true(dialogue_hear(&talk->dialogue, lines[way], &error));
}

/* The last line said, which the caller deletes. */
static cJSON *turn_in(const char *said)
{
    cJSON *turn = cJSON_ParseWithOpts(strstr(said, "{\"type\":\"turn\""), nullptr, true);
    assert_non_null(turn);
    return turn;
}

static int number(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItem(object, key)->valueint;
}

TEST(a_program_hears_of_each_cell_once_and_only_in_sight_and_its_moves_are_made)
{
    for (int steering = STEERING_GLIDE; steering <= STEERING_MANUAL; steering++) {
        Rules rules = rules_default();
        rules.steering = steering;
        Talk talk = {};
        begin(&talk, rules, 1);
        const Course *course = talk.dialogue.course;
        bool *told = allocate(maze_cell_count(course->maze), sizeof *told);
        int exits = 0;
        while (!talk.game->over) {
            Cell from = talk.game->players[0].cell;
            if (!*tick(&talk))
                continue;
            cJSON *turn = turn_in(buffer_text(&talk.said)), *seen;
            cJSON_ArrayForEach(seen, cJSON_GetObjectItem(turn, "cells"))
            {
                Cell cell = maze_cell(course->maze, number(seen, "x"), number(seen, "y"));
                assert_in_range(abs(number(seen, "x") - maze_x(course->maze, from)), 0, rules.fog);
                assert_in_range(abs(number(seen, "y") - maze_y(course->maze, from)), 0, rules.fog);
                assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(seen, "open")),
                                 maze_open_sides(course->maze, cell));
                assert_false(told[cell]);
                told[cell] = true;
                exits += cJSON_HasObjectItem(seen, "exit");
            }
            Cell at = maze_cell(course->maze, number(turn, "x"), number(turn, "y"));
            assert_false(maze_is_goal(course->maze, at));
            answer(&talk, maze_best_move(course->maze, course->distances, at));
            cJSON_Delete(turn);
        }
        assert_int_equal(exits, 1);
        assert_int_equal(talk.game->players[0].status, PLAYER_FINISHED);
        assert_int_equal(talk.game->players[0].steps, course->shortest);
        free(told);
        end(&talk);
    }
}

TEST(the_beacon_and_the_hint_are_told_only_when_a_person_would_see_them)
{
    Rules rules = rules_default();
    rules.recipe.width = 5;
    rules.recipe.height = 1;
    Talk talk = {};
    begin(&talk, rules, 1);
    assert_contains(tick(&talk), "\"beacon\":[1.00,0.00],\"hint\":null");
    answer(&talk, NO_DIRECTION);
    rules.beacon = false;
    begin(&talk, rules, 1);
    talk.game->players[0].glimpse_ticks = 5;
    assert_contains(tick(&talk), "\"beacon\":null,\"hint\":\"right\"");
    end(&talk);
}

TEST(one_question_is_open_at_a_time_and_an_answer_from_the_last_round_moves_nobody)
{
    Rules rules = rules_default();
    rules.recipe.height = 1;
    Talk talk = {};
    begin(&talk, rules, 1);
    assert_contains(tick(&talk), "{\"type\":\"round\",\"mode\":\"race\",\"width\":31,\"height\":1,");
    begin(&talk, rules, 1);
    for (int i = 0; i < 100; i++)
        assert_string_equal(tick(&talk), "");
    answer(&talk, RIGHT);
    assert_contains(tick(&talk), "\"round\"");
    tick(&talk);
    assert_false(talk.game->players[0].moving);
    end(&talk);
}

TEST(a_runner_sent_into_a_wall_is_asked_again)
{
    Talk talk = {};
    begin(&talk, rules_default(), 1);
    tick(&talk);
    answer(&talk, UP);
    while (!*tick(&talk))
        assert_in_range(talk.game->tick, 0, 15);
    assert_contains(buffer_text(&talk.said), "\"x\":0,\"y\":0");
    assert_contains(buffer_text(&talk.said), "\"cells\":[]");
    end(&talk);
}

TEST(a_snake_is_told_of_the_whole_arena_and_turns_as_asked)
{
    Rules rules = rules_default();
    rules.mode = MODE_SNAKE;
    Talk talk = {};
    begin(&talk, rules, 3);
    cJSON *turn = turn_in(tick(&talk));
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(turn, "cells")), 31 * 21);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(turn, "body")), SNAKE_START_LENGTH);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(turn, "rivals")), 2);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(turn, "beans")), 3);
    cJSON_Delete(turn);
    answer(&talk, DOWN);
    assert_contains(tick(&talk), "\"tick\":1,");
    answer(&talk, UP);
    while (talk.game->tick < 8)
        tick(&talk);
    assert_int_equal(talk.game->players[0].heading, UP);
    end(&talk);
}

TEST(what_is_no_answer_is_named_and_changes_nothing)
{
    static const char *const lines[] = {
        "", "up", "{}", "[1]", "{\"move\":3}", "{\"move\":\"north\"}", "{\"move\":null} x", "\x1b[2J\xff"};
    Talk talk = {};
    begin(&talk, rules_default(), 1);
    tick(&talk);
    Error error;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_false(dialogue_hear(&talk.dialogue, lines[i], &error));
        assert_contains(error.text, "expected {\"move\"");
        assert_null(strchr(error.text, '\x1b'));
    }
    answer(&talk, UP);
    assert_false(dialogue_hear(&talk.dialogue, "{\"move\":null}", &error));
    assert_contains(error.text, "without being asked");
    end(&talk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_hears_of_each_cell_once_and_only_in_sight_and_its_moves_are_made),
        cmocka_unit_test(the_beacon_and_the_hint_are_told_only_when_a_person_would_see_them),
        cmocka_unit_test(one_question_is_open_at_a_time_and_an_answer_from_the_last_round_moves_nobody),
        cmocka_unit_test(a_runner_sent_into_a_wall_is_asked_again),
        cmocka_unit_test(a_snake_is_told_of_the_whole_arena_and_turns_as_asked),
        cmocka_unit_test(what_is_no_answer_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
