/* live.h: a client's side of the running round: what the server has confirmed, and the own inputs on their way. */
#pragma once

#include "client/core/clock.h"
#include "client/core/forecast.h"

enum { HELD_UNKNOWN = -1 };

typedef struct {
    Recorder recorder; /* with no `begin`, nothing is recorded */
    void *recording;
    Micros recorded_at;

    RoundInfo *announced; /* a round whose maze is still arriving */
    Buffer maze_parts;

    Round *round; /* nullptr while there is none */
    Game *game;   /* at round->ticks */
    Schedule schedule;
    uint8_t serial;
    bool current; /* announced on this connection, so inputs for it mean something */

    Unconfirmed own;
    uint8_t next_number;
    uint32_t last_stamp;
    int held_sent; /* a Direction, or HELD_UNKNOWN */
    int corrections;
    unsigned version; /* changes whenever a forecast would have to be made again */
} Live;

void live_init(Live *live, Recorder recorder);
void live_clear(Live *live);

/* The server has dropped the inputs that were on their way, and released the keys. */
void live_forget_inputs(Live *live);
void live_take_seat(Live *live, int seat);

void live_announce(Live *live, const RoundInfo *info);

/* A maze part, a snapshot or a refusal. False if it is malformed. */
bool live_receive(Live *live, Frame *frame, Clock *clock, Micros now);

/* The round's tick at a time on the server's clock, before the schedule holds it in. */
double live_free_tick(const Live *live, Micros server_time);

/* The same, held within the schedule, and to at most `ahead` of what is confirmed. */
double live_tick(const Live *live, Micros server_time, int ahead);

/* Whether the server would take an input from us at this time on its clock. */
bool live_takes_input(const Live *live, Micros server_time);

/* Stamps an input with this tick, or the last stamp if that is later, and appends it. */
void live_send(Live *live, Buffer *out, uint32_t tick, Input input);
