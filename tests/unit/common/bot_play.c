#include "tests/unit/common/bot_play.h"

#include <stdlib.h>

Rules rules_sized(int width, int height, uint64_t seed)
{
    Rules rules = rules_default();
    rules.recipe.width = width;
    rules.recipe.height = height;
    rules.recipe.seed = seed;
    return rules;
}

Rules snake_rules(int width, int height, uint64_t seed)
{
    Rules rules = rules_sized(width, height, seed);
    rules.mode = MODE_SNAKE;
    return rules;
}

int step_with_bots(Game *game, const Course *course, Bot *const *bots)
{
    int inputs = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        Input input = bot_think(bots[seat], game);
        if (input != NO_INPUT) {
            game_input(game, course, seat, input);
            inputs++;
        }
    }
    game_step(game, course);
    return inputs;
}

Outing play_alone(const Course *course, Skill skill, uint64_t seed)
{
    Game *game = game_create(course, 1);
    Bot *bot = bot_create(course, 0, skill, seed);
    Outing outing = {.least_gap = UINT32_MAX};
    for (uint32_t last = 0; !game->over;) {
        if (step_with_bots(game, course, &bot) == 0)
            continue;
        if (outing.inputs++ > 0)
            outing.least_gap = MIN(outing.least_gap, game->tick - last);
        last = game->tick;
    }
    outing.player = game->players[0];
    bot_free(bot);
    free(game);
    return outing;
}

static int ascending(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

uint32_t median_of(uint32_t *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}
