/* How well each skill plays, and what bots cost in CPU time. Prints JSON lines. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/base/ticks.h"
#include "common/bots/bot.h"
#include "common/game/snake.h"

static const char *const skill_names[] = {"easy", "normal", "hard", "perfect"};

static double cpu_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

typedef struct {
    Player first;
    uint32_t ticks;
    double mean_us, worst_us; /* of a tick: every bot's thought and the step */
} Outcome;

static Outcome play(const Rules *rules, int seats, Skill skill)
{
    Course *course = course_build(rules, nullptr);
    Game *game = game_create(course, seats);
    Bot *bots[MAX_SEATS];
    for (int seat = 0; seat < seats; seat++)
        bots[seat] = bot_create(course, seat, skill, rules->recipe.seed);
    Outcome outcome = {};
    while (!game->over) {
        double before = seats > 1 ? cpu_us() : 0;
        for (int seat = 0; seat < seats; seat++) {
            Input input = bot_think(bots[seat], game);
            if (input != NO_INPUT)
                game_input(game, course, seat, input);
        }
        game_step(game, course);
        double spent = seats > 1 ? cpu_us() - before : 0;
        outcome.mean_us += (spent - outcome.mean_us) / game->tick;
        outcome.worst_us = MAX(outcome.worst_us, spent);
    }
    outcome.first = game->players[0];
    outcome.ticks = game->tick;
    for (int seat = 0; seat < seats; seat++)
        bot_free(bots[seat]);
    free(game);
    course_release(course);
    return outcome;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report_spread(const char *bench, Skill skill, double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    printf("{\"bench\":\"%s\",\"skill\":\"%s\",\"seeds\":%d,\"p10\":%.1f,\"median\":%.1f,\"p90\":%.1f}\n", bench,
           skill_names[skill], count, values[count / 10], values[count / 2], values[count * 9 / 10]);
}

static void race_strength(Skill skill)
{
    enum { SEEDS = 200 };
    double seconds[SEEDS];
    Rules rules = rules_default();
    for (int seed = 0; seed < SEEDS; seed++) {
        rules.recipe.seed = (uint64_t)seed;
        seconds[seed] = (double)play(&rules, 1, skill).ticks / TICKS_PER_SECOND;
    }
    report_spread("bot_race_seconds", skill, seconds, SEEDS);
}

static Rules rules_for(ModeId mode, int width, int height)
{
    Rules rules = rules_default();
    rules.mode = mode;
    rules.recipe.width = width;
    rules.recipe.height = height;
    return rules;
}

static void snake_strength(Skill skill)
{
    enum { SEEDS = 100 };
    double lengths[SEEDS];
    Rules rules = rules_for(MODE_SNAKE, 30, 22);
    rules.time_limit_s = 900;
    for (int seed = 0; seed < SEEDS; seed++) {
        rules.recipe.seed = (uint64_t)seed;
        lengths[seed] = SNAKE_START_LENGTH + play(&rules, 1, skill).first.score;
    }
    report_spread("bot_snake_length_in_900_s", skill, lengths, SEEDS);
}

static void cost(const char *bench, Rules rules, int seats, Skill skill)
{
    rules.time_limit_s = 600;
    Outcome outcome = play(&rules, seats, skill);
    printf("{\"bench\":\"%s\",\"skill\":\"%s\",\"bots\":%d,\"width\":%d,\"height\":%d,\"ticks\":%u,"
           "\"mean_tick_us\":%.1f,\"worst_tick_us\":%.0f}\n",
           bench, skill_names[skill], seats, rules.recipe.width, rules.recipe.height, outcome.ticks, outcome.mean_us,
           outcome.worst_us);
}

int main(void)
{
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    for (Skill skill = SKILL_EASY; skill <= SKILL_PERFECT; skill++) {
        race_strength(skill);
        cost("bot_race_cost", rules_for(MODE_RACE, RACE_MAX_SIDE, RACE_MAX_SIDE), MAX_SEATS, skill);
    }
    cost("bot_snake_cost", rules_for(MODE_SNAKE, 30, 22), MAX_SNAKES, SKILL_HARD);
    cost("bot_snake_cost", rules_for(MODE_SNAKE, 128, 128), MAX_SNAKES, SKILL_HARD);
    for (Skill skill = SKILL_EASY; skill <= SKILL_HARD; skill++)
        snake_strength(skill);
    return 0;
}
