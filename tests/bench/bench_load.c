/* The load for run.py: real clients on the client core, who wander without pause and never finish.
 *
 *   bench_load PORT RACERS SPECTATORS
 *
 * Prints "ready" once all are in a running race, answers each line on stdin with its totals, and ends when that closes.
 */
#include <stdio.h>
#include <stdlib.h>

#include "client/net/link.h"
#include "common/base/random.h"
#include "platform/loop.h"
#include "platform/system.h"

enum { INPUTS_PER_SECOND = 3, JOINS_PER_BATCH = 16, BATCH_MS = 16 };

typedef struct {
    Link *link;
    Random random;
    uint32_t first_tick; /* so that a room's runners do not step in time with one another */
    uint32_t inputs;
} Wanderer;

typedef struct {
    uv_timer_t timer;
    uv_pipe_t requests;
    Address address;
    int racers, count, started;
    Wanderer *wanderers;
} Load;

static bool leads_to_goal(const Maze *maze, Cell cell, Direction way)
{
    return maze_is_open(maze, cell, way) && maze_is_goal(maze, maze_neighbour(maze, cell, way));
}

static Input think(void *context, const Round *round, const Game *game, int seat)
{
    Wanderer *wanderer = context;
    const Maze *maze = round->course->maze;
    const Player *runner = &game->players[seat];
    Direction way = random_below(&wanderer->random, 4);
    Input input;
    if (game->tick < wanderer->first_tick) {
        return NO_INPUT;
    } else if (!runner->moving) {
        while (!maze_is_open(maze, runner->cell, way) || leads_to_goal(maze, runner->cell, way))
            way = random_below(&wanderer->random, 4);
        input = input_keys(way, way);
    } else if (leads_to_goal(maze, runner->cell, runner->heading)) {
        input = input_keys(direction_opposite(runner->heading), NO_DIRECTION);
    } else if (wanderer->inputs * TICKS_PER_SECOND < game->tick * INPUTS_PER_SECOND &&
               random_below(&wanderer->random, 10) == 0) {
        input = input_keys(NO_DIRECTION, way);
    } else {
        return NO_INPUT;
    }
    wanderer->inputs++;
    return input;
}

static int count_racing(const Load *load, long *moves)
{
    int racing = 0;
    for (int i = 0; i < load->started; i++) {
        const Client *client = link_client(load->wanderers[i].link);
        const Live *live = client_live(client);
        const ClientStatus *status = client_status(client);
        if (status->state != CLIENT_JOINED || status->room.phase != PHASE_RACE || !live->round)
            continue;
        racing++;
        *moves += live->own.seat == NO_SEAT ? 0 : live->game->players[live->own.seat].steps;
    }
    return racing;
}

static void on_timer(uv_timer_t *timer)
{
    Load *load = (Load *)timer;
    for (int end = MIN(load->started + JOINS_PER_BATCH, load->count); load->started < end; load->started++) {
        Wanderer *wanderer = &load->wanderers[load->started];
        ClientOptions options = {
            .join = {.role = load->started < load->racers ? ROLE_RACER : ROLE_SPECTATOR, .bot = true}};
        name_with_number(options.join.name, "Load", load->started);
        wanderer->random.state = (uint64_t)load->started;
        wanderer->first_tick = random_below(&wanderer->random, TICKS_PER_SECOND);
        wanderer->link = link_open(timer->loop, &load->address, &options, (LinkOwner){});
        client_set_pilot(link_client(wanderer->link), (Pilot){think, wanderer, BOT_FORESIGHT});
    }
    long moves = 0;
    if (load->started == load->count && count_racing(load, &moves) == load->count) {
        puts("ready");
        uv_timer_stop(timer);
    }
}

static void on_alloc(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char line[16];
    *buffer = uv_buf_init(line, sizeof line);
}

static void on_request(uv_stream_t *requests, ssize_t length, const uv_buf_t *buffer)
{
    if (length < 0)
        exit(EXIT_SUCCESS);
    long moves = 0;
    int racing = count_racing(requests->data, &moves);
    printf("{\"clients\":%d,\"moves\":%ld}\n", racing, moves);
}

int main(int argc, char **argv)
{
    system_start(&argc, &argv);
    if (argc != 4) {
        fputs("usage: bench_load PORT RACERS SPECTATORS\n", stderr);
        return EXIT_USAGE;
    }
    system_raise_descriptor_limit();
    setvbuf(stdout, nullptr, _IOLBF, 0);
    static Load load = {.address.host = "127.0.0.1"};
    load.address.port = (int)strtol(argv[1], nullptr, 10);
    load.racers = (int)strtol(argv[2], nullptr, 10);
    load.count = load.racers + (int)strtol(argv[3], nullptr, 10);
    load.wanderers = allocate((size_t)load.count, sizeof(Wanderer));
    uv_timer_init(uv_default_loop(), &load.timer);
    uv_timer_start(&load.timer, on_timer, 0, BATCH_MS);
    uv_pipe_init(uv_default_loop(), &load.requests, 0);
    uv_pipe_open(&load.requests, 0);
    load.requests.data = &load;
    uv_read_start((uv_stream_t *)&load.requests, on_alloc, on_request);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
