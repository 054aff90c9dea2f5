#include "tests/sim/sim.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/sim/shelf.h"
#include "tests/sim/wire.h"
#include "tests/unit/check.h"

enum { KERNEL_BYTES = 64 << 10 };

static void port_send(void *link, const void *bytes, size_t length)
{
    Wire *wire = link;
    wire_send(wire, &wire->down, bytes, length);
    wire->machine->sim->most_unsent = MAX(wire->machine->sim->most_unsent, wire->down.bytes);
}

static size_t port_unsent(void *link)
{
    return MAX(((Wire *)link)->down.bytes, KERNEL_BYTES) - KERNEL_BYTES;
}

static void port_close(void *link)
{
    Wire *wire = link;
    wire->connection = nullptr;
    wire_send(wire, &wire->down, "", 0);
}

static void port_log(void *context, const char *event, const Fact *facts)
{
    Buffer *log = &((Sim *)context)->log;
    buffer_printf(log, "%s", event);
    for (const Fact *fact = facts; fact->key; fact++) {
        if (fact->text)
            buffer_printf(log, " %s=%s", fact->key, fact->text);
        else
            buffer_printf(log, " %s=%" PRId64, fact->key, fact->number);
    }
    buffer_printf(log, "\n");
}

static void port_random(void *context, void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)random_next(&((Sim *)context)->random);
}

static int64_t port_unix_seconds(void *context)
{
    return 1800000000 + ((Sim *)context)->now / SECONDS(1);
}

static void port_order_course(void *context, CourseOrder order)
{
    Sim *sim = context;
    assert_true(sim->order_count < SIM_MAX_ORDERS);
    sim->orders[sim->order_count++] = order;
}

void sim_build_courses(Sim *sim)
{
    for (int i = 0; i < sim->order_count; i++)
        server_deliver_course(sim->server, sim->orders[i].ticket,
                              course_build(&sim->orders[i].rules, sim->orders[i].maze));
    sim->order_count = 0;
}

Sim *sim_create(uint64_t seed, const char *rules)
{
    Sim *sim = NEW(Sim);
    sim->settings = settings_default();
    sim->random.state = seed;
    sim->now = SECONDS(1000);
    sim->server_due = NEVER;
    char words[512], *rest;
    snprintf(words, sizeof words, "size=9x7 rounds=1 countdown-ms=500 %s", rules);
    for (char *name = strtok_r(words, "=", &rest); name; name = strtok_r(nullptr, "= ", &rest)) {
        Error error;
        if (!rule_changes_set(&sim->playlist.overrides, name, strtok_r(nullptr, " ", &rest), &error))
            fail_msg("%s", error.text);
    }
    return sim;
}

void sim_stop_server(Sim *sim)
{
    if (sim->server)
        server_destroy(sim->server, "the test is over");
    sim->server = nullptr;
    sim->server_due = NEVER;
}

void sim_kill_server(Sim *sim)
{
    sim_stop_server(sim);
    for (int i = 0; i < sim->machine_count; i++)
        machine_cut(sim->machines[i]);
}

static void free_wire(Wire **link)
{
    Wire *wire = *link;
    *link = wire->next;
    pipe_clear(&wire->up);
    pipe_clear(&wire->down);
    free(wire);
}

void sim_free(Sim *sim)
{
    sim_stop_server(sim);
    while (sim->wires)
        free_wire(&sim->wires);
    for (int i = 0; i < sim->machine_count; i++) {
        client_free(sim->machines[i]->client);
        bot_pilot_clear(&sim->machines[i]->pilot);
        shelf_clear(&sim->machines[i]->shelf);
        free(sim->machines[i]);
    }
    shelf_clear(&sim->shelf);
    playlist_free(&sim->playlist);
    buffer_free(&sim->log);
    free(sim);
}

static Micros server_now(const Sim *sim)
{
    return sim->now + sim->server_clock_offset;
}

Machine *sim_add(Sim *sim, ClientOptions options)
{
    if (sim->machine_count == 0) {
        ServerPort port = {sim,
                           port_send,
                           port_unsent,
                           port_close,
                           port_log,
                           port_random,
                           port_unix_seconds,
                           port_order_course,
                           shelf_recorder(&sim->shelf)};
        sim->server = server_create(&sim->settings, &sim->playlist, port, server_now(sim));
    }
    assert_true(sim->machine_count < SIM_MAX_MACHINES);
    Machine *machine = sim->machines[sim->machine_count++] = NEW(Machine);
    machine->sim = sim;
    machine->delay = MILLISECONDS(1);
    machine->clock_offset = random_below(&sim->random, SECONDS(1000));
    machine->peer = (Peer){.ip = {[10] = 0xff, 0xff, 10, 0, 0, (uint8_t)sim->machine_count}, .local = true};
    snprintf(machine->peer.text, sizeof machine->peer.text, "10.0.0.%d", sim->machine_count);
    options.recorder = shelf_recorder(&machine->shelf);
    machine->client = client_create(&options, machine_now(machine));
    machine->due = sim->now + sim->machine_count; /* so that they arrive in order */
    return machine;
}

static Machine *add_named(Sim *sim, const char *name, Join join)
{
    TEXT_COPY(join.name, name);
    return sim_add(sim, (ClientOptions){.join = join});
}

Machine *sim_person(Sim *sim, const char *name)
{
    return add_named(sim, name, (Join){.role = ROLE_RACER});
}

Machine *sim_spectator(Sim *sim, const char *name)
{
    return add_named(sim, name, (Join){.role = ROLE_SPECTATOR});
}

Machine *sim_bot(Sim *sim, const char *name, Skill skill)
{
    Machine *machine = add_named(sim, name, (Join){.role = ROLE_RACER, .bot = true});
    machine->pilot = (BotPilot){.skill = skill, .seed = random_next(&sim->random)};
    client_set_pilot(machine->client, (Pilot){bot_pilot_think, &machine->pilot, BOT_FORESIGHT});
    return machine;
}

static void hang_up(Machine *machine)
{
    if (machine->wire)
        wire_send(machine->wire, &machine->wire->up, "", 0);
    machine->wire = nullptr;
}

void machine_update(Machine *machine)
{
    Sim *sim = machine->sim;
    Micros due = machine->dead ? NEVER : client_update(machine->client, machine_now(machine));
    machine->due = due == NEVER ? NEVER : due - machine->clock_offset;
    Buffer *outbox = client_outbox(machine->client);
    if (machine->wire && outbox->length > 0)
        wire_send(machine->wire, &machine->wire->up, outbox->data, outbox->length);
    outbox->length = 0;
    if (machine->dead || machine->attempt == client_attempt(machine->client))
        return;
    hang_up(machine);
    machine->attempt = client_attempt(machine->client);
    if (machine->attempt) {
        Wire **last = &sim->wires;
        while (*last)
            last = &(*last)->next;
        *last = machine->wire = NEW(Wire);
        **last = (Wire){.machine = machine, .connects_at = sim->now + 2 * machine->delay};
    }
}

static void advance_server(Sim *sim)
{
    Micros due = sim->server ? server_advance(sim->server, server_now(sim)) : NEVER;
    sim->server_due = due == NEVER ? NEVER : due - sim->server_clock_offset;
}

static Micros connect_due(const Wire *wire)
{
    const Machine *machine = wire->machine;
    return wire->dead ? NEVER : MAX(MAX(wire->connects_at, machine->stalled_until), machine->sim->server_frozen_until);
}

static void connect_wire(Sim *sim, Wire *wire)
{
    Machine *machine = wire->machine;
    wire->connects_at = NEVER;
    if (sim->server) {
        wire->connection = server_connect(sim->server, wire, &machine->peer, server_now(sim));
        client_link_up(machine->client, machine_now(machine));
        advance_server(sim);
    } else {
        client_link_down(machine->client, true, "refused", machine_now(machine));
    }
    machine_update(machine);
}

static void deliver(Sim *sim, Wire *wire)
{
    Machine *machine = wire->machine;
    if (machine->wire == wire && connect_due(wire) <= sim->now)
        connect_wire(sim, wire);
    while (wire_due(wire, &wire->up) <= sim->now) {
        Packet *packet = pipe_take(&wire->up);
        if (wire->connection && packet->length > 0)
            server_receive(wire->connection, packet->bytes, packet->length, server_now(sim));
        else if (wire->connection)
            server_link_lost(wire->connection);
        free(packet);
    }
    while (wire_due(wire, &wire->down) <= sim->now) {
        Packet *packet = pipe_take(&wire->down);
        if (machine->wire == wire) {
            if (packet->length > 0)
                client_receive(machine->client, packet->bytes, packet->length, machine_now(machine));
            else
                client_link_down(machine->client, false, "closed", machine_now(machine));
            machine_update(machine);
        }
        free(packet);
    }
}

static Micros next_event(Sim *sim)
{
    Micros next = MAX(sim->server_due, sim->server_frozen_until);
    for (Wire **link = &sim->wires; *link;) {
        Wire *wire = *link;
        if (wire->machine->wire != wire && !wire->connection) {
            free_wire(link);
            continue;
        }
        next = MIN(next, MIN(wire_due(wire, &wire->up), wire_due(wire, &wire->down)));
        next = MIN(next, wire->machine->wire == wire ? connect_due(wire) : NEVER);
        link = &wire->next;
    }
    for (int i = 0; i < sim->machine_count; i++)
        next = MIN(next, sim->machines[i]->due);
    return next;
}

void sim_run(Sim *sim, Micros duration)
{
    Micros end = sim->now + duration;
    for (Micros next; (next = next_event(sim)) <= end;) {
        sim->now = MAX(sim->now, next);
        for (Wire *wire = sim->wires; wire; wire = wire->next)
            deliver(sim, wire);
        if (MAX(sim->server_due, sim->server_frozen_until) <= sim->now)
            advance_server(sim);
        for (int i = 0; i < sim->machine_count; i++)
            if (sim->machines[i]->due <= sim->now)
                machine_update(sim->machines[i]);
    }
    sim->now = end;
}

void machine_ask(Machine *machine, Message message)
{
    client_request(machine->client, &message);
    machine_update(machine);
    sim_run(machine->sim, 2 * (machine->delay + machine->jitter) + MILLISECONDS(150));
}

void machine_steer(Machine *machine, Direction press, Direction held)
{
    client_steer(machine->client, press, held, machine_now(machine));
    machine_update(machine);
}

const char *last_chat(const Machine *machine)
{
    const ClientStatus *status = status_of(machine);
    return status->chat_count > 0 ? status->chat[(status->chat_count - 1) % CHAT_HISTORY].text : "";
}

void machine_cut(Machine *machine)
{
    Wire *wire = machine->wire;
    if (!wire)
        return;
    pipe_clear(&wire->up);
    pipe_clear(&wire->down);
    wire_send(wire, &wire->up, "", 0);
    wire_send(wire, &wire->down, "", 0);
}

void machine_black_hole(Machine *machine)
{
    if (machine->wire)
        machine->wire->dead = true;
}

void machine_kill(Machine *machine)
{
    hang_up(machine);
    machine->dead = true;
}

int sim_seeds(int usual)
{
    const char *wanted = getenv("MAZERACE_SEEDS");
    return wanted ? (int)strtol(wanted, nullptr, 10) : usual;
}
