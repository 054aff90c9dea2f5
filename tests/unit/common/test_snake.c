#include <stdlib.h>

#include "common/base/random.h"
#include "common/base/ticks.h"
#include "common/game/results.h"
#include "common/game/snake_board.h"
#include "common/maze/solve.h"
#include "tests/unit/check.h"
#include "tests/unit/common/bot_play.h"

typedef struct {
    Course *course;
    Game *game;
} Table;

static Cell cell_at(Table table, int x, int y)
{
    return maze_cell(table.course->maze, x, y);
}

/* A game with no snakes laid and no beans. */
static Table clear_table(Rules rules, int seats)
{
    Table table = {.course = course_build(&rules, nullptr)};
    table.game = game_create(table.course, seats);
    snake_board(table.game)->bean_count = 0;
    for (int seat = 0; seat < seats; seat++)
        snake_lift(table.game, table.course, seat);
    return table;
}

static Table open_table(int seats)
{
    return clear_table(snake_rules(12, 12, 1), seats);
}

static void put_away(Table table)
{
    free(table.game);
    course_release(table.course);
}

static Direction direction_of(char letter)
{
    static const char letters[] = "URDL";
    return (Direction)(strchr(letters, letter) - letters);
}

/* Lays a snake from its tail at (x, y) by moves such as "RRD". */
static void lay(Table table, int seat, int x, int y, const char *moves)
{
    Player *head = &table.game->players[seat];
    head->cell = cell_at(table, x, y);
    *snake_of(table.game, seat) = (Snake){.tail = head->cell, .length = 1, .on_board = true};
    snake_hold(table.game, head->cell, true);
    for (; *moves; moves++) {
        head->heading = direction_of(*moves);
        snake_of(table.game, seat)->growing = true;
        snake_arrive(table.game, table.course, seat);
        snake_hold(table.game, head->cell, true);
    }
}

static void put_bean(Table table, int x, int y)
{
    SnakeBoard *board = snake_board(table.game);
    board->beans[board->bean_count++] = cell_at(table, x, y);
}

static void press(Table table, int seat, const char *keys)
{
    for (; *keys; keys++)
        game_input(table.game, table.course, seat, input_keys(direction_of(*keys), direction_of(*keys)));
}

/* At the first pace, a move takes 8 ticks. */
static void run(Table table, int ticks)
{
    while (ticks-- > 0)
        game_step(table.game, table.course);
}

#define assert_status(table, seat, expected) assert_int_equal((table).game->players[seat].status, expected)
#define assert_head(table, seat, x, y) assert_int_equal((table).game->players[seat].cell, cell_at(table, x, y))

TEST(a_snake_moves_unasked_until_the_wall_ends_its_round)
{
    Table table = open_table(1);
    lay(table, 0, 6, 5, "RR");
    run(table, 23);
    assert_status(table, 0, PLAYER_ACTIVE);
    run(table, 1);
    assert_status(table, 0, PLAYER_CRASHED);
    assert_true(table.game->over);
    assert_int_equal(table.game->players[0].progress, 0);
    int x = 11;
    for (SnakeWalk at = snake_walk(table.game, table.course, 0); at.left > 0; snake_walk_on(&at)) {
        assert_int_equal(at.cell, cell_at(table, x--, 5));
        assert_int_equal(at.forward, RIGHT);
    }
    assert_int_equal(x, 8);
    put_away(table);
}

TEST(an_edge_that_wraps_leads_to_the_other_side)
{
    Rules rules = snake_rules(12, 12, 1);
    rules.recipe.wrap = true;
    Table table = clear_table(rules, 1);
    lay(table, 0, 9, 5, "RR");
    run(table, 16);
    assert_status(table, 0, PLAYER_ACTIVE);
    assert_head(table, 0, 1, 5);
    put_away(table);
}

TEST(an_obstacle_ends_a_round)
{
    Table table = open_table(1);
    maze_block(table.course->maze, cell_at(table, 4, 5));
    lay(table, 0, 0, 5, "RR");
    run(table, 8);
    assert_status(table, 0, PLAYER_CRASHED);
    assert_head(table, 0, 3, 5);
    put_away(table);
}

TEST(the_own_body_ends_a_round_but_the_own_leaving_tail_is_safe)
{
    static const char *const bodies[] = {"RRDL", "RDL"};
    for (int i = 0; i < 2; i++) {
        Table table = open_table(1);
        lay(table, 0, 4 + i, 5, bodies[i]);
        press(table, 0, "URDL");
        run(table, 32);
        assert_status(table, 0, i == 0 ? PLAYER_CRASHED : PLAYER_ACTIVE);
        assert_head(table, 0, 5, 6);
        put_away(table);
    }
}

/* Seat `second` gets the snake at (x, y); the other lies from (3, 5) to (5, 5), heading right. */
static Table duel(int second, int x, int y, const char *moves)
{
    Table table = open_table(2);
    lay(table, !second, 3, 5, "RR");
    lay(table, second, x, y, moves);
    return table;
}

static void check_duel(Table table, int second, PlayerStatus first_status, PlayerStatus second_status)
{
    run(table, 8);
    assert_status(table, !second, first_status);
    assert_status(table, second, second_status);
    put_away(table);
}

TEST(a_rivals_body_ends_a_round_and_the_last_one_alive_wins)
{
    for (int seat = 0; seat < 2; seat++) {
        check_duel(duel(seat, 4, 2, "DD"), seat, PLAYER_FINISHED, PLAYER_CRASHED);
        check_duel(duel(seat, 5, 2, "DD"), seat, PLAYER_FINISHED, PLAYER_CRASHED);
    }
}

TEST(a_rivals_leaving_tail_is_safe_unless_it_stays_to_grow)
{
    for (int seat = 0; seat < 2; seat++) {
        check_duel(duel(seat, 3, 2, "DD"), seat, PLAYER_ACTIVE, PLAYER_ACTIVE);
        Table table = duel(seat, 3, 2, "DD");
        put_bean(table, 6, 5);
        check_duel(table, seat, PLAYER_FINISHED, PLAYER_CRASHED);
    }
}

TEST(heads_that_meet_or_swap_cells_both_lose)
{
    for (int seat = 0; seat < 2; seat++) {
        check_duel(duel(seat, 9, 5, "LL"), seat, PLAYER_CRASHED, PLAYER_CRASHED);
        check_duel(duel(seat, 8, 5, "LL"), seat, PLAYER_CRASHED, PLAYER_CRASHED);
        check_duel(duel(seat, 6, 2, "DD"), seat, PLAYER_CRASHED, PLAYER_CRASHED);
    }
}

/* In a cramped maze a snake can start one cell long, and then its head is also the tail that it is leaving. */
TEST(snakes_of_one_cell_cannot_pass_through_each_other)
{
    Table table = open_table(2);
    lay(table, 0, 5, 5, "");
    lay(table, 1, 6, 5, "");
    table.game->players[0].heading = RIGHT;
    table.game->players[1].heading = LEFT;
    check_duel(table, 1, PLAYER_CRASHED, PLAYER_CRASHED);
}

TEST(heads_that_meet_out_of_step_both_lose)
{
    for (int seat = 0; seat < 2; seat++) {
        Table table = duel(seat, 10, 5, "LL");
        table.game->players[seat].boost_ticks = 100;
        check_duel(table, seat, PLAYER_CRASHED, PLAYER_CRASHED);
    }
}

TEST(two_quick_turns_are_made_on_successive_steps)
{
    Table table = open_table(1);
    lay(table, 0, 3, 5, "RR");
    run(table, 3);
    press(table, 0, "UL");
    run(table, 13);
    assert_head(table, 0, 6, 4);
    run(table, 8);
    assert_head(table, 0, 5, 4);
    assert_status(table, 0, PLAYER_ACTIVE);
    put_away(table);
}

TEST(a_reversal_is_ignored_and_delays_no_turn)
{
    Table table = open_table(1);
    lay(table, 0, 3, 5, "RR");
    press(table, 0, "LRUD");
    run(table, 16);
    assert_head(table, 0, 5, 3);
    assert_status(table, 0, PLAYER_ACTIVE);
    put_away(table);
}

TEST(the_fifth_bean_grows_scores_raises_the_pace_and_brings_a_boost_for_a_while)
{
    Table table = open_table(1);
    SnakeBoard *board = snake_board(table.game);
    lay(table, 0, 0, 5, "RR");
    put_bean(table, 3, 5);
    board->eaten = BEANS_PER_PACE - 1;
    run(table, 7);
    assert_true(snake_of(table.game, 0)->growing);
    assert_int_equal(snake_pace(table.game, table.course, 0), PROGRESS_PER_TICK);
    run(table, 1);
    assert_int_equal(table.game->players[0].score, 1);
    assert_int_equal(snake_of(table.game, 0)->length, 4);
    assert_int_equal(snake_of(table.game, 0)->tail, cell_at(table, 0, 5));
    assert_true(snake_pace(table.game, table.course, 0) > PROGRESS_PER_TICK);
    assert_int_not_equal(board->boost, NO_CELL);
    board->boost_ends = table.game->tick + 1;
    run(table, 1);
    assert_int_equal(board->boost, NO_CELL);
    put_away(table);
}

TEST(a_boost_lasts_boost_ms)
{
    Rules rules = snake_rules(12, 12, 1);
    rules.boost_ms = 500;
    Table table = clear_table(rules, 1);
    lay(table, 0, 0, 5, "RR");
    snake_board(table.game)->boost = cell_at(table, 3, 5);
    snake_board(table.game)->boost_ends = 100;
    run(table, 8 + 31);
    const Player *head = &table.game->players[0];
    assert_int_equal((head->steps - 1) * table.course->span + head->progress,
                     30 * BOOSTED_PROGRESS_PER_TICK + PROGRESS_PER_TICK);
    put_away(table);
}

TEST(a_retired_snake_goes)
{
    Table table = open_table(3);
    lay(table, 0, 3, 5, "RR");
    lay(table, 1, 5, 1, "DD");
    lay(table, 2, 0, 0, "RR");
    run(table, 3);
    game_input(table.game, table.course, 0, INPUT_RETIRE);
    run(table, 20);
    assert_status(table, 1, PLAYER_ACTIVE);
    assert_false(snake_holds(table.game, cell_at(table, 6, 5)));
    assert_false(table.game->over);
    put_away(table);
}

TEST(places_go_by_survival_and_then_by_beans)
{
    Table table = open_table(4);
    lay(table, 0, 9, 0, "RR");
    lay(table, 1, 7, 1, "RR");
    lay(table, 2, 7, 2, "RR");
    lay(table, 3, 0, 3, "RR");
    table.game->players[0].score = 9;
    table.game->players[2].score = 1;
    run(table, 16);
    assert_true(table.game->over);
    Results results;
    game_results(table.game, table.course, &results);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(results.items[i].seat, 3 - i);
        assert_int_equal(results.items[i].place, i + 1);
    }
    put_away(table);
}

/* A tour of every cell of a 6x6 arena: back and forth along the rows, and home up the first column. */
static Direction tour(int x, int y)
{
    if (x == 0)
        return y == 0 ? RIGHT : UP;
    if (y % 2 == 0)
        return x == 5 ? DOWN : RIGHT;
    return x == 1 && y < 5 ? DOWN : LEFT;
}

TEST(a_full_arena_is_a_win)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Table table = clear_table(snake_rules(6, 6, seed), 1);
        lay(table, 0, 0, 0, "RR");
        put_bean(table, 4, 4);
        for (; !table.game->over; run(table, 1)) {
            Cell front = player_next_cell(&table.game->players[0], table.course);
            game_input(table.game, table.course, 0, input_keys(tour(front % 6, front / 6), NO_DIRECTION));
        }
        assert_status(table, 0, PLAYER_FINISHED);
        assert_int_equal(snake_of(table.game, 0)->length, 36);
        put_away(table);
    }
}

static Rules varied_rules(uint64_t seed)
{
    Random random = {seed};
    Rules rules = snake_rules(6 + random_below(&random, 14), 6 + random_below(&random, 10), seed);
    rules.arena = random_below(&random, 2);
    rules.recipe.wrap = random_below(&random, 2);
    rules.recipe.obstacles = rules.recipe.width * rules.recipe.height * random_below(&random, 3) / 6;
    rules.step_ms = 34 + random_below(&random, 100);
    rules.time_limit_s = 20;
    return rules;
}

/* The cells held are exactly the living bodies, which never overlap; beans lie on open ground with a way through. */
static void check_board(const Game *game, const Course *course)
{
    uint8_t bodies[20 * 16] = {};
    for (int seat = 0; seat < game->seats; seat++) {
        const Player *head = &game->players[seat];
        if (head->status != PLAYER_ACTIVE)
            continue;
        bodies[player_next_cell(&game->players[seat], course)] += head->moving;
        for (SnakeWalk at = snake_walk(game, course, seat); at.left > 0; snake_walk_on(&at)) {
            bodies[at.cell] += at.left > 1 || !head->moving || snake_of(game, seat)->growing;
            assert_true(at.left > 1 || at.cell == snake_of(game, seat)->tail);
            assert_false(snake_bean_at(game, at.cell) && bodies[at.cell] && at.left > 1);
        }
    }
    for (Cell cell = 0; cell < maze_cell_count(course->maze); cell++)
        if (bodies[cell] != snake_holds(game, cell) ||
            (maze_is_blocked(course->maze, cell) && snake_bean_at(game, cell)))
            fail_msg("cell %u is wrong at tick %u", cell, game->tick);
}

/* The same game with its seats in reverse order. */
static Game *reversed_start(const Game *game, const Course *course)
{
    Table table = {(Course *)course, game_create(course, game->seats)};
    for (int seat = 0; seat < game->seats; seat++)
        snake_lift(table.game, course, seat);
    for (int seat = 0; seat < game->seats; seat++) {
        const Snake *snake = snake_of(game, seat);
        char moves[SNAKE_START_LENGTH] = {};
        memset(moves, "URDL"[game->players[seat].heading], snake->length - 1);
        lay(table, game->seats - 1 - seat, maze_x(course->maze, snake->tail), maze_y(course->maze, snake->tail), moves);
        table.game->players[game->seats - 1 - seat].heading = game->players[seat].heading;
    }
    return table.game;
}

TEST(swapping_seats_changes_no_outcome_and_the_board_stays_whole)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Rules rules = varied_rules(seed);
        Course *course = course_build(&rules, nullptr);
        int seats = 2 + seed % 7;
        Game *game = game_create(course, seats), *mirror = reversed_start(game, course);
        Bot *bots[MAX_SNAKES];
        for (int seat = 0; seat < seats; seat++)
            bots[seat] = bot_create(course, seat, seat % 3, seed);
        while (!game->over) {
            check_board(game, course);
            for (int seat = 0; seat < seats; seat++) {
                Input input = seat == 2 && game->tick == seed ? INPUT_RETIRE : bot_think(bots[seat], game);
                if (input != NO_INPUT) {
                    game_input(game, course, seat, input);
                    game_input(mirror, course, seats - 1 - seat, input);
                }
            }
            game_step(game, course);
            game_step(mirror, course);
        }
        assert_true(mirror->over);
        for (int seat = 0; seat < seats; seat++) {
            assert_memory_equal(&game->players[seat], &mirror->players[seats - 1 - seat], sizeof(Player));
            bot_free(bots[seat]);
        }
        free(mirror);
        put_away((Table){course, game});
    }
}

TEST(in_an_open_arena_all_have_the_same_room_and_the_seed_deals_the_starts)
{
    int first_seat_on_top = 0;
    for (uint64_t seed = 0; seed < 210; seed++) {
        Rules rules = snake_rules(30, 22, seed);
        rules.items = false;
        Table table = {.course = course_build(&rules, nullptr)};
        table.game = game_create(table.course, 2 + seed % 7);
        snake_board(table.game)->bean_count = 0;
        first_seat_on_top += table.game->players[0].cell < table.game->players[1].cell;
        run(table, 1000);
        for (int seat = 0; seat < table.game->seats; seat++) {
            assert_status(table, seat, PLAYER_CRASHED);
            assert_int_equal(table.game->players[seat].steps, 24);
        }
        put_away(table);
    }
    assert_in_range(first_seat_on_top, 80, 130);
}

TEST(a_maze_arena_has_no_dead_end_exit_or_fog_and_gives_time_to_react)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rules rules = snake_rules(30, 22, seed);
        rules.arena = ARENA_MAZE;
        Table table = {.course = course_build(&rules, nullptr)};
        table.game = game_create(table.course, MAX_SNAKES);
        assert_int_equal(table.course->rules.fog, 0);
        for (Cell cell = 0; cell < 30 * 22; cell++)
            assert_true(maze_open_sides(table.course->maze, cell) > 1 && !maze_is_goal(table.course->maze, cell));
        run(table, 3 * 8 - 1);
        for (int seat = 0; seat < MAX_SNAKES; seat++)
            assert_status(table, seat, PLAYER_ACTIVE);
        put_away(table);
    }
}

TEST(beans_keep_out_of_blind_alleys_and_closed_rooms)
{
    Rules rules = snake_rules(6, 6, 0);
    Maze *maze = maze_generate_open(&rules.recipe);
    for (int x = 0; x < 5; x++)
        maze_set_open(maze, maze_cell(maze, x, 4), DOWN, false);
    maze_set_open(maze, maze_cell(maze, 1, 5), RIGHT, false);
    for (; rules.recipe.seed < 100; rules.recipe.seed++) {
        Table table = {.course = course_build(&rules, maze)};
        table.game = game_create(table.course, 4);
        for (int i = 0; i < 4; i++)
            assert_in_range(snake_board(table.game)->beans[i], 0, 6 * 5 - 1);
        put_away(table);
    }
    free(maze);
}

TEST(a_given_maze_needs_only_room_to_start)
{
    Rules rules = snake_rules(6, 6, 1);
    rules.recipe.braid = 0;
    Error error;
    Maze *tree = maze_generate(&rules.recipe), *closed = maze_create(8, 8, false);
    assert_true(course_check(&rules, tree, &error));
    Table table = {.course = course_build(&rules, tree)};
    table.game = game_create(table.course, MAX_SNAKES);
    check_board(table.game, table.course);
    put_away(table);

    assert_false(course_check(&rules, closed, &error));
    assert_contains(error.text, "needs 24 cells");
    rules.recipe.width = 5;
    assert_false(course_check(&rules, nullptr, &error));
    assert_contains(error.text, "6x6");
    rules.recipe.width = 129;
    assert_false(course_check(&rules, nullptr, &error));
    assert_contains(error.text, "128x128");
    free(tree);
    free(closed);
}

/* Replays hold such hashes, so this one changes only with RULES_VERSION. */
TEST(a_scripted_round_has_a_fixed_hash)
{
    Rules rules = snake_rules(12, 12, 4);
    rules.recipe.wrap = true;
    Table table = {.course = course_build(&rules, nullptr)};
    table.game = game_create(table.course, 1);
    for (Random random = {1}; table.game->tick < 6000 && !table.game->over; run(table, 20))
        press(table, 0, random_below(&random, 2) ? "R" : "D");
    assert_true(table.game->players[0].score >= BEANS_PER_PACE);
    assert_int_equal(game_hash(table.game, table.course), 0x2c146fed96401877);
    put_away(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snake_moves_unasked_until_the_wall_ends_its_round),
        cmocka_unit_test(an_edge_that_wraps_leads_to_the_other_side),
        cmocka_unit_test(an_obstacle_ends_a_round),
        cmocka_unit_test(the_own_body_ends_a_round_but_the_own_leaving_tail_is_safe),
        cmocka_unit_test(a_rivals_body_ends_a_round_and_the_last_one_alive_wins),
        cmocka_unit_test(a_rivals_leaving_tail_is_safe_unless_it_stays_to_grow),
        cmocka_unit_test(heads_that_meet_or_swap_cells_both_lose),
        cmocka_unit_test(snakes_of_one_cell_cannot_pass_through_each_other),
        cmocka_unit_test(heads_that_meet_out_of_step_both_lose),
        cmocka_unit_test(two_quick_turns_are_made_on_successive_steps),
        cmocka_unit_test(a_reversal_is_ignored_and_delays_no_turn),
        cmocka_unit_test(the_fifth_bean_grows_scores_raises_the_pace_and_brings_a_boost_for_a_while),
        cmocka_unit_test(a_boost_lasts_boost_ms),
        cmocka_unit_test(a_retired_snake_goes),
        cmocka_unit_test(places_go_by_survival_and_then_by_beans),
        cmocka_unit_test(a_full_arena_is_a_win),
        cmocka_unit_test(swapping_seats_changes_no_outcome_and_the_board_stays_whole),
        cmocka_unit_test(in_an_open_arena_all_have_the_same_room_and_the_seed_deals_the_starts),
        cmocka_unit_test(a_maze_arena_has_no_dead_end_exit_or_fog_and_gives_time_to_react),
        cmocka_unit_test(beans_keep_out_of_blind_alleys_and_closed_rooms),
        cmocka_unit_test(a_given_maze_needs_only_room_to_start),
        cmocka_unit_test(a_scripted_round_has_a_fixed_hash),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
