/* Whatever people ask for, in whatever order, clients can follow the server. */
#include <stdlib.h>

#include "tests/sim/sim.h"
#include "tests/unit/check.h"

enum { MOST_MACHINES = 24 };

static Message any_request(Sim *sim)
{
    static const char *const rules[][2] = {
        {"mode", "snake"}, {"mode", "race"},     {"size", "80x60"},   {"size", "12x9"},
        {"step-ms", "50"}, {"spectate", "none"}, {"spectate", "all"}, {"steering", "manual"},
    };
    uint32_t pick = random_below(&sim->random, 1 << 16);
    Message rule = {.type = MSG_RULE};
    TEXT_COPY(rule.rule.name, rules[pick % COUNT_OF(rules)][0]);
    TEXT_COPY(rule.rule.value, rules[pick % COUNT_OF(rules)][1]);
    const Message requests[] = {
        rule,
        {.type = MSG_START},
        {.type = MSG_START},
        {.type = MSG_RESTART},
        {.type = MSG_STOP},
        {.type = MSG_PAUSE, .on = pick % 2},
        {.type = MSG_READY, .on = pick % 4 > 0},
        {.type = MSG_ROLE, .role = pick % 2},
        {.type = MSG_ADD_BOT, .skill = SKILL_HARD},
        {.type = MSG_KICK, .member = (int)(pick % MOST_MACHINES)},
    };
    return requests[random_below(&sim->random, COUNT_OF(requests))];
}

static void do_anything(Sim *sim, Machine *machine)
{
    uint32_t pick = random_below(&sim->random, 40);
    if (pick == 0) {
        client_leave(machine->client);
    } else if (pick < 3) {
        machine_cut(machine);
    } else if (pick < 6 && sim->machine_count < MOST_MACHINES) {
        Machine *added = pick == 3   ? sim_bot(sim, "Bot", SKILL_HARD)
                         : pick == 4 ? sim_spectator(sim, "Wall")
                                     : sim_person(sim, "Bo");
        added->delay = random_below(&sim->random, MILLISECONDS(100));
    } else if (pick < 12) {
        machine_steer(machine, pick % 4, pick % 5);
    } else {
        Message request = any_request(sim);
        client_request(machine->client, &request);
    }
    machine_update(machine);
}

static void play(uint64_t seed, ClientStatus *status, Scene *scene)
{
    Sim *sim = sim_create(seed, "rounds=2 time-limit=2 results-ms=500");
    sim->settings.room_size = 1 + (int)(seed % 10);
    sim_person(sim, "Ada");
    for (int turn = 0; turn < 300; turn++) {
        Machine *machine = sim->machines[random_below(&sim->random, (uint32_t)sim->machine_count)];
        for (uint32_t burst = random_below(&sim->random, 3); burst < 3; burst++)
            do_anything(sim, machine);
        sim_run(sim, random_below(&sim->random, MILLISECONDS(150)));
        if (turn % 2)
            sim_build_courses(sim);
        client_look(machine->client, machine_now(machine), status, scene);
    }
    for (int i = 0; i < sim->machine_count; i++) {
        ByeReason reason = status_of(sim->machines[i])->reason;
        if (has_ended(sim->machines[i]) && (reason == BYE_MALFORMED || reason == BYE_FLOOD))
            fail_msg("seed %d: %s", (int)seed, status_of(sim->machines[i])->why);
    }
    sim_free(sim);
}

TEST(no_order_of_requests_loses_a_client)
{
    Scene *scene = NEW(Scene);
    ClientStatus *status = NEW(ClientStatus);
    for (int seed = 0; seed < sim_seeds(10); seed++)
        play((uint64_t)seed, status, scene);
    scene_clear(scene);
    free(scene);
    free(status);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_of_requests_loses_a_client),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
