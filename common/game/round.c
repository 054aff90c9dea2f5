#include "common/game/round.h"

#include <stdlib.h>

Round *round_create(const RoundHeader *header, Course *course)
{
    Round *round = NEW(Round);
    round->header = *header;
    round->course = course_retain(course);
    return round;
}

void round_free(Round *round)
{
    if (!round)
        return;
    course_release(round->course);
    free(round->inputs);
    free(round);
}

void round_add_input(Round *round, TimedInput input)
{
    round->inputs = grow(round->inputs, &round->input_capacity, round->input_count + 1, sizeof input);
    round->inputs[round->input_count++] = input;
}

static size_t first_input_from(const Round *round, uint32_t tick)
{
    size_t low = 0, high = round->input_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (round->inputs[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void round_play(const Round *round, Game *game, uint32_t tick)
{
    size_t next = first_input_from(round, game->tick);
    while (game->tick < tick && !game->over) {
        for (; next < round->input_count && round->inputs[next].tick == game->tick; next++)
            game_input(game, round->course, round->inputs[next].seat, round->inputs[next].input);
        game_step(game, round->course);
    }
}
