/* pilot.h: lets a program steer in place of a person. It thinks once for each tick, on the forecast game, a little
 * before a person would see that tick; so neither ping nor a late wake-up costs it time. */
#pragma once

#include "client/core/live.h"
#include "common/bots/bot.h"

typedef struct {
    /* The input for the game's next step, or NO_INPUT. A new round has a new header.id. */
    Input (*think)(void *context, const Round *round, const Game *game, int seat);
    void *context;
    int foresight; /* in ticks; where players collide it is cut short, since the forecast soon goes stale */
} Pilot;

enum { BOT_FORESIGHT = 24, SHORT_FORESIGHT = 2 };

/* A Pilot's context that plays each round with a Bot. Zero all but the skill and the seed. */
typedef struct {
    Skill skill;
    uint64_t seed;
    Bot *bot;
    Course *course;
    uint64_t round_id;
} BotPilot;

Input bot_pilot_think(void *bot_pilot, const Round *round, const Game *game, int seat);
void bot_pilot_clear(BotPilot *pilot);

/* A pilot at work. */
typedef struct {
    Pilot pilot; /* with no `think`, a person steers */
    Game *forecast;
    unsigned version;
    uint64_t round_id;
    uint32_t next_tick;
} Cockpit;

/* Thinks for each tick up to the pilot's foresight, and sends its inputs. Returns how soon to call again. */
Micros cockpit_update(Cockpit *cockpit, Live *live, Micros server_time, Buffer *out);
