#include "client/core/forecast.h"

void forecast_step(const Round *round, const Unconfirmed *own, Game *game)
{
    for (int i = 0; i < own->count; i++)
        if (MAX(own->inputs[i].tick, round->ticks) == game->tick)
            game_input(game, round->course, own->seat, own->inputs[i].input);
    round_play(round, game, game->tick + 1);
}
