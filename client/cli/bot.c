/* mazerace bot: any number of headless players on one loop. */
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/exec.h"
#include "client/net/link.h"
#include "platform/loop.h"
#include "platform/system.h"

enum { JOINS_PER_BATCH = 32, BATCH_MS = 16 }; /* so that thousands do not all shake hands at once */

typedef struct Troupe Troupe;

typedef struct {
    Troupe *troupe;
    Link *link; /* nullptr before joining and after leaving */
    BotPilot pilot;
    Exec *exec;
    uint64_t exec_round;
} Actor;

struct Troupe {
    uv_loop_t loop;
    uv_timer_t joiner;
    const Launch *launch;
    Address address;
    Actor *actors;
    int started;
    int status;
};

static void dismiss(Actor *actor)
{
    if (actor->link)
        link_close(actor->link);
    exec_stop(actor->exec);
    bot_pilot_clear(&actor->pilot);
    actor->link = nullptr;
    actor->exec = nullptr;
}

/* The first failure speaks for the rest, and no more bots join after it. */
static void fail(Actor *actor, const Error *why)
{
    Troupe *troupe = actor->troupe;
    if (troupe->status == EXIT_SUCCESS)
        troupe->status = system_complain(EXIT_FAILURE, why);
    uv_timer_stop(&troupe->joiner);
    dismiss(actor);
}

static void on_exec_failed(void *actor, const Error *why)
{
    fail(actor, why);
}

static void on_changed(void *context)
{
    Actor *actor = context;
    const ClientStatus *status = client_status(link_client(actor->link));
    if (status->state != CLIENT_ENDED)
        return;
    if (status->reason == BYE_CLOSING) {
        uv_timer_stop(&actor->troupe->joiner);
        dismiss(actor);
        return;
    }
    Error error;
    error_set(&error, "%s: %s", actor->troupe->launch->operand, status->why);
    fail(actor, &error);
}

static Input think_by_exec(void *context, const Round *round, const Game *game, int seat)
{
    Actor *actor = context;
    if (actor->exec_round != round->header.id)
        exec_begin_round(actor->exec, round->course, seat);
    actor->exec_round = round->header.id;
    return exec_think(actor->exec, game);
}

static void join(Troupe *troupe, Actor *actor, int number)
{
    const Settings *settings = &troupe->launch->settings;
    ClientOptions options = {.join = {.role = settings->watch ? ROLE_SPECTATOR : ROLE_RACER, .bot = true}};
    char name[NAME_SIZE];
    name_clean(name, settings->name, "Bot");
    if (settings->count > 1)
        name_with_number(options.join.name, name, number);
    else
        TEXT_COPY(options.join.name, name);
    TEXT_COPY(options.join.room, settings->room);
    TEXT_COPY(options.password, settings->password);

    *actor = (Actor){.troupe = troupe, .pilot.skill = settings->skill};
    system_random(&actor->pilot.seed, sizeof actor->pilot.seed);
    actor->link =
        link_open(&troupe->loop, &troupe->address, &options, (LinkOwner){.changed = on_changed, .context = actor});
    if (settings->watch)
        return;
    Pilot pilot = {bot_pilot_think, &actor->pilot, BOT_FORESIGHT};
    if (settings->exec[0]) {
        actor->exec = exec_start(&troupe->loop, settings->exec, on_exec_failed, actor);
        pilot = (Pilot){think_by_exec, actor, SHORT_FORESIGHT};
    }
    client_set_pilot(link_client(actor->link), pilot);
}

static void join_batch(uv_timer_t *timer)
{
    Troupe *troupe = CONTAINER_OF(timer, Troupe, joiner);
    int count = troupe->launch->settings.count;
    for (int end = MIN(troupe->started + JOINS_PER_BATCH, count); troupe->started < end; troupe->started++)
        join(troupe, &troupe->actors[troupe->started], troupe->started + 1);
    if (troupe->started == count)
        uv_timer_stop(timer);
}

static void on_signal(void *context)
{
    Troupe *troupe = context;
    uv_timer_stop(&troupe->joiner);
    for (int i = 0; i < troupe->started; i++)
        dismiss(&troupe->actors[i]);
}

int command_bot(const Launch *launch)
{
    Troupe troupe = {.launch = launch};
    Error error;
    if (!address_parse(launch->operand, &troupe.address, &error))
        return system_complain(EXIT_USAGE, &error);
    system_raise_descriptor_limit();
    troupe.actors = allocate((size_t)launch->settings.count, sizeof(Actor));
    loop_start(&troupe.loop);
    StopSignals signals;
    stop_signals_start(&signals, &troupe.loop, on_signal, &troupe);
    uv_timer_init(&troupe.loop, &troupe.joiner);
    uv_timer_start(&troupe.joiner, join_batch, 0, BATCH_MS);
    loop_finish(&troupe.loop);
    free(troupe.actors);
    return troupe.status;
}
