/* An owner may be anybody, so whatever rules the lobby accepts must be playable by the server and every client. */
#include "tests/sim/sim.h"
#include "tests/unit/check.h"

static const struct {
    const char *name, *values[6];
} extremes[] = {
    {"mode", {"race", "snake"}},
    {"width", {"1", "2", "3", "5", "8", "12"}},
    {"height", {"1", "2", "3", "5", "8", "12"}},
    {"algorithm", {"kruskal", "backtracker", "prim", "wilson"}},
    {"braid", {"0", "100"}},
    {"exit", {"corner", "centre", "route"}},
    {"route-length", {"1", "16777215"}},
    {"wrap", {"on", "off"}},
    {"obstacles", {"0", "1", "4", "23", "62", "142"}},
    {"step-ms", {"34", "2000"}},
    {"steering", {"glide", "manual"}},
    {"arena", {"open", "maze"}},
    {"fog", {"0", "1", "16"}},
    {"boost-ms", {"0", "60000"}},
    {"finish-ms", {"0", "600000"}},
    {"seed", {"daily", "0", "18446744073709551615"}},
    {"countdown-ms", {"0"}},
    {"results-ms", {"0"}},
};

static Message any_rule(Random *random)
{
    Message message = {.type = MSG_RULE};
    size_t row = random_below(random, COUNT_OF(extremes));
    const char *value = nullptr;
    while (!value)
        value = extremes[row].values[random_below(random, COUNT_OF(extremes[row].values))];
    TEXT_COPY(message.rule.name, extremes[row].name);
    TEXT_COPY(message.rule.value, value);
    return message;
}

TEST(any_rules_that_the_lobby_accepts_can_be_played)
{
    for (int seed = 0; seed < sim_seeds(30); seed++) {
        Sim *sim = sim_create((uint64_t)seed, "time-limit=2");
        Machine *owner = sim_person(sim, "Ada");
        SIM_UNTIL(sim, is_joined(owner));
        for (int i = 0; i < 8; i++)
            client_request(owner->client, &(Message){.type = MSG_ADD_BOT, .skill = i % (SKILL_PERFECT + 1)});
        for (int i = 0; i < 40; i++) {
            Message rule = any_rule(&sim->random);
            client_request(owner->client, &rule);
        }
        machine_ask(owner, (Message){.type = MSG_START});
        SIM_UNTIL(sim, owner->shelf.count > 0 || has_ended(owner));
        if (has_ended(owner))
            fail_msg("seed %d: %s", seed, status_of(owner)->why);
        assert_int_equal(owner->shelf.rounds[0].hash, sim->shelf.rounds[0].hash);
        sim_free(sim);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rules_that_the_lobby_accepts_can_be_played),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
