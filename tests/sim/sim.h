/* sim.h: the real server and client cores on a simulated network and clock. One seed gives one history. */
#pragma once

#include "client/core/client.h"
#include "common/base/random.h"
#include "server/core/server.h"

enum { SIM_MAX_ROUNDS = 32, SIM_MAX_MACHINES = 128, SIM_MAX_ORDERS = 8 };

typedef struct Sim Sim;
typedef struct Wire Wire;

/* A round that was played to its end, as somebody recorded it. */
typedef struct {
    RoundHeader header;
    Results results;
    uint64_t hash;
    uint32_t shortest;
    char code[MAZE_CODE_SIZE];
    Buffer replay;
} SimRound;

typedef struct {
    int count;
    SimRound rounds[SIM_MAX_ROUNDS];
} Shelf;

/* A client's machine and its link. Tests may change the conditions at any time. */
typedef struct {
    Micros delay, jitter; /* each way; the jitter is added, from nothing up to this */
    bool split;           /* bytes arrive in pieces of any size */
    Micros stalled_until; /* nothing gets through, and nothing is lost */
    bool deaf;            /* it has stopped reading */
    Micros clock_offset;
    Peer peer;

    Sim *sim;
    Client *client;
    BotPilot pilot;
    Shelf shelf;
    Wire *wire;
    unsigned attempt;
    Micros due;
    bool dead;
} Machine;

struct Sim {
    Settings settings; /* set these two before the first join */
    Playlist playlist;

    Micros now;
    Random random;
    Server *server;
    Micros server_due, server_clock_offset, server_frozen_until;
    Shelf shelf;
    Buffer log; /* a line for each event: its name, then key=value */
    size_t most_unsent;
    int order_count;
    CourseOrder orders[SIM_MAX_ORDERS]; /* wait for sim_build_courses */

    int machine_count;
    Machine *machines[SIM_MAX_MACHINES];
    Wire *wires;
};

/* The rules are "name=value" words on top of a small, quick round. */
Sim *sim_create(uint64_t seed, const char *rules);
void sim_free(Sim *sim);

/* Each machine is at its own LAN address, 1 ms away. It dials on the next run. */
Machine *sim_add(Sim *sim, ClientOptions options);
Machine *sim_person(Sim *sim, const char *name);
Machine *sim_spectator(Sim *sim, const char *name);
Machine *sim_bot(Sim *sim, const char *name, Skill skill);

void sim_run(Sim *sim, Micros duration);

/* Runs until the condition holds, and fails the test after ten simulated minutes. */
#define SIM_UNTIL(sim, condition)                                                 \
    for (Micros began_ = (sim)->now; !(condition); sim_run(sim, MILLISECONDS(5))) \
        if ((sim)->now - began_ > SECONDS(600))                                   \
    fail_msg("never: %s\n%s", #condition, buffer_text(&(sim)->log))

void sim_build_courses(Sim *sim);
void sim_stop_server(Sim *sim);
void sim_kill_server(Sim *sim); /* with no goodbye */

static inline Micros machine_now(const Machine *machine)
{
    return machine->sim->now + machine->clock_offset;
}

static inline const ClientStatus *status_of(const Machine *machine)
{
    return client_status(machine->client);
}

static inline bool is_joined(const Machine *machine)
{
    return status_of(machine)->state == CLIENT_JOINED;
}

static inline bool has_ended(const Machine *machine)
{
    return status_of(machine)->state == CLIENT_ENDED;
}

static inline bool is_in(const Machine *machine, Phase phase)
{
    return is_joined(machine) && status_of(machine)->room.phase == (int)phase;
}

/* Lets a machine act on what a test has just asked of its client. */
void machine_update(Machine *machine);

/* Sends a request, and runs until it has been answered. */
void machine_ask(Machine *machine, Message message);
void machine_steer(Machine *machine, Direction press, Direction held);
const char *last_chat(const Machine *machine);

/* The connection breaks and both ends know it; or it goes dead and neither does. */
void machine_cut(Machine *machine);
void machine_black_hole(Machine *machine);

/* The program dies without a word, and its connection closes. */
void machine_kill(Machine *machine);

const Result *result_named(const SimRound *round, const char *name);

/* How many seeds a property test tries: `usual`, or MAZERACE_SEEDS. */
int sim_seeds(int usual);
