#include <stdlib.h>

#include "common/game/results.h"
#include "common/game/snake.h"
#include "tests/unit/check.h"
#include "tests/unit/common/bot_play.h"

static uint32_t median_length(Rules rules, Skill skill, int seeds)
{
    uint32_t lengths[100];
    for (int seed = 0; seed < seeds; seed++) {
        rules.recipe.seed = seed;
        Course *course = course_build(&rules, nullptr);
        lengths[seed] = SNAKE_START_LENGTH + play_alone(course, skill, seed).player.score;
        course_release(course);
    }
    return median_of(lengths, seeds);
}

static bool grows_to(uint32_t length, uint64_t seed)
{
    Rules rules = snake_rules(30, 22, seed);
    Course *course = course_build(&rules, nullptr);
    Game *game = game_create(course, 1);
    Bot *bot = bot_create(course, 0, SKILL_HARD, seed);
    while (!game->over && snake_of(game, 0)->length < length)
        step_with_bots(game, course, &bot);
    bool grown = snake_of(game, 0)->length >= length;
    bot_free(bot);
    free(game);
    course_release(course);
    return grown;
}

/* Once 51 have got there, the rest cannot pull the median below it. */
TEST(over_100_seeds_on_30x22_the_median_length_of_hard_is_at_least_150)
{
    int grown = 0;
    for (uint64_t seed = 0; seed < 100 && grown < 51; seed++)
        grown += grows_to(150, seed);
    assert_int_equal(grown, 51);
}

TEST(each_skill_grows_longer_than_the_one_below)
{
    Rules rules = snake_rules(12, 10, 0);
    uint32_t normal = median_length(rules, SKILL_NORMAL, 21);
    assert_in_range(normal, median_length(rules, SKILL_EASY, 21) + 1, median_length(rules, SKILL_HARD, 21) - 1);
}

TEST(hard_copes_with_walls_obstacles_wrapping_and_the_fastest_pace)
{
    for (int variant = 0; variant < 8; variant++) {
        Rules rules = snake_rules(14, 12, 0);
        rules.time_limit_s = 120;
        rules.arena = variant & 1;
        rules.recipe.wrap = variant >> 1 & 1;
        rules.recipe.obstacles = 8;
        rules.step_ms = variant & 4 ? 34 : 133;
        assert_in_range(median_length(rules, SKILL_HARD, 5), 30, 14 * 12);
    }
}

TEST(a_solo_round_never_stalls)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rules rules = snake_rules(8, 7, seed);
        rules.arena = seed % 2;
        Course *course = course_build(&rules, nullptr);
        assert_int_not_equal(play_alone(course, SKILL_PERFECT, seed).player.status, PLAYER_ACTIVE);
        course_release(course);
    }
}

TEST(hard_outlives_easy_from_either_seat)
{
    int wins[2] = {};
    for (int seed = 0; seed < 40; seed++) {
        Rules rules = snake_rules(20, 16, seed);
        Course *course = course_build(&rules, nullptr);
        Game *game = game_create(course, 2);
        int hard = seed % 2;
        Bot *bots[2];
        for (int seat = 0; seat < 2; seat++)
            bots[seat] = bot_create(course, seat, seat == hard ? SKILL_HARD : SKILL_EASY, seed);
        while (!game->over)
            step_with_bots(game, course, bots);
        Results results;
        game_results(game, course, &results);
        wins[hard] += results.items[0].seat == hard;
        bot_free(bots[0]);
        bot_free(bots[1]);
        free(game);
        course_release(course);
    }
    assert_in_range(wins[0], 13, 20);
    assert_in_range(wins[1], 13, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_100_seeds_on_30x22_the_median_length_of_hard_is_at_least_150),
        cmocka_unit_test(each_skill_grows_longer_than_the_one_below),
        cmocka_unit_test(hard_copes_with_walls_obstacles_wrapping_and_the_fastest_pace),
        cmocka_unit_test(a_solo_round_never_stalls),
        cmocka_unit_test(hard_outlives_easy_from_either_seat),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
