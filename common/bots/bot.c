#include "common/bots/bot.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "common/bots/explorer.h"
#include "common/bots/snake_bot.h"
#include "common/bots/steer.h"
#include "common/maze/solve.h"

struct Bot {
    const Course *course;
    int seat;
    Pacer pacer;
    Explorer *explorer; /* in a race, below SKILL_PERFECT */
    SnakeBot *snake;
};

Bot *bot_create(const Course *course, int seat, Skill skill, uint64_t seed)
{
    Bot *bot = NEW(Bot);
    *bot = (Bot){.course = course, .seat = seat};
    seed = hash_add(seed, (uint64_t)seat);
    if (course->rules.mode == MODE_SNAKE)
        bot->snake = snake_bot_create(course, seat, skill, seed);
    else if (skill != SKILL_PERFECT)
        bot->explorer = explorer_create(course, skill, seed);
    return bot;
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    explorer_free(bot->explorer);
    snake_bot_free(bot->snake);
    free(bot);
}

/* One input covers two cells, which keeps up with the fastest runner. */
static Input follow_best_route(const Player *runner, const Course *course)
{
    const Maze *maze = course->maze;
    Cell at = player_next_cell(runner, course);
    Direction way = maze_best_move(maze, course->distances, at);
    if (way == NO_DIRECTION)
        return NO_INPUT;
    return steer_runner(runner, course, way, maze_best_move(maze, course->distances, maze_neighbour(maze, at, way)));
}

static Input decide(Bot *bot, const Game *game)
{
    const Player *player = &game->players[bot->seat];
    if (bot->snake)
        return steer_snake(player, snake_bot_choose(bot->snake, game));
    if (bot->explorer)
        return steer_runner(player, bot->course, explorer_choose(bot->explorer, player), NO_DIRECTION);
    return follow_best_route(player, bot->course);
}

Input bot_think(Bot *bot, const Game *game)
{
    if (game->over || game->players[bot->seat].status != PLAYER_ACTIVE)
        return NO_INPUT;
    return pacer_pass(&bot->pacer, game->tick, decide(bot, game));
}
