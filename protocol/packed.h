/* packed.h: the frames that flow all through a round, as packed bytes. Each put appends a whole frame; each get reads a
 * whole payload, and is false if it is malformed. */
#pragma once

#include "common/base/ticks.h"
#include "common/game/round.h"
#include "protocol/frame.h"

enum {
    MAX_TICKS_AHEAD = 120,     /* of the server, for an input's stamp */
    MAX_INPUTS_AHEAD = 64,     /* from one player, waiting for their ticks */
    QUIET_SNAPSHOT_TICKS = 15, /* between snapshots with no news */
    MAX_SNAPSHOT_TICKS = 16,
};

typedef struct {
    uint8_t serial; /* of the round */
    uint8_t number; /* counts up, and wraps */
    uint32_t tick;
    Input input;
} StampedInput;

void put_stamped_input(Buffer *out, StampedInput input);
bool get_stamped_input(Reader *payload, StampedInput *input);

/* The server will not apply the input with this serial and number. */
void put_refusal(Buffer *out, StampedInput input);
bool get_refusal(Reader *payload, StampedInput *input);

typedef struct {
    uint8_t number;
    bool urgent; /* answer on the next tick, rather than along with something else */
} Ping;

typedef struct {
    uint8_t number;
    Micros arrived; /* on the server's clock, where tick n falls at ticks_to_micros(n) */
    Micros held;    /* from then until this answer left */
} Pong;

void put_ping(Buffer *out, Ping ping);
bool get_ping(Reader *payload, Ping *ping);
void put_pong(Buffer *out, Pong pong);
bool get_pong(Reader *payload, Pong *pong);

/* A maze goes in parts, so that a large one holds up nothing else. */
void put_maze_frames(Buffer *out, const Maze *maze);

/* Adds a part to `parts`. After the last one, *maze is set and `parts` is empty again. */
bool get_maze_frame(Reader *payload, Buffer *parts, Maze **maze);

/* The game's tick, the inputs that led to it since the last snapshot, and where those players now are. */
void put_snapshot(Buffer *out, const Game *game, const TimedInput *inputs, size_t count);

/* Adds the snapshot's inputs to the round and plays the game up to it; one that the round already has changes nothing.
 * False if it is malformed, or if the game then differs from the server's. */
bool snapshot_apply(Reader *payload, Round *round, Game *game);
