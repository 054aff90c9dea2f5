#include "client/core/pilot.h"

#include "common/base/random.h"
#include "common/game/mode.h"

Input bot_pilot_think(void *bot_pilot, const Round *round, const Game *game, int seat)
{
    BotPilot *pilot = bot_pilot;
    if (!pilot->bot || pilot->round_id != round->header.id || pilot->course != round->course) {
        bot_pilot_clear(pilot);
        pilot->round_id = round->header.id;
        pilot->course = course_retain(round->course);
        pilot->bot = bot_create(round->course, seat, pilot->skill, hash_add(pilot->seed, round->header.id));
    }
    return bot_think(pilot->bot, game);
}

void bot_pilot_clear(BotPilot *pilot)
{
    bot_free(pilot->bot);
    course_release(pilot->course);
    pilot->bot = nullptr;
    pilot->course = nullptr;
}

static const Game *forecast_for(Cockpit *cockpit, const Live *live, uint32_t tick)
{
    if (!cockpit->forecast || cockpit->version != live->version)
        game_copy(&cockpit->forecast, live->game);
    cockpit->version = live->version;
    while (cockpit->forecast->tick < tick && !cockpit->forecast->over)
        forecast_step(live->round, &live->own, cockpit->forecast);
    return cockpit->forecast;
}

Micros cockpit_update(Cockpit *cockpit, Live *live, Micros server_time, Buffer *out)
{
    const Round *round = live->round;
    if (!round || round_is_warm_up(round) || live->game->over)
        return NEVER;
    if (cockpit->round_id != round->header.id)
        cockpit->next_tick = 0;
    cockpit->round_id = round->header.id;

    int foresight = MIN(cockpit->pilot.foresight, round->course->mode->players_collide ? SHORT_FORESIGHT : INT32_MAX);
    Micros horizon = server_time + ticks_to_micros(foresight);
    uint32_t now = (uint32_t)live_tick(live, server_time, MAX_TICKS_AHEAD);
    uint32_t last = (uint32_t)live_tick(live, horizon, MAX_TICKS_AHEAD);
    uint32_t tick = MAX(MAX(cockpit->next_tick, now), round->ticks);
    for (; tick <= last && live_takes_input(live, horizon); cockpit->next_tick = ++tick) {
        const Game *game = forecast_for(cockpit, live, tick);
        if (game->over || game->players[live->own.seat].status != PLAYER_ACTIVE)
            break;
        Input input = cockpit->pilot.think(cockpit->pilot.context, round, game, live->own.seat);
        if (input != NO_INPUT)
            live_send(live, out, tick, input);
    }
    return ticks_to_micros(MAX(foresight / 4, 1));
}
