/* Whole matches in both modes over a network that does everything wrong. MAZERACE_SEEDS sets how many. */
#include <stdio.h>
#include <stdlib.h>

#include "protocol/replay.h"
#include "tests/sim/sim.h"
#include "tests/unit/check.h"

enum { ROUNDS = 2 };

typedef struct {
    int resumed, joined_late, compared;
} Tally;

static uint32_t roll(Sim *sim, uint32_t sides)
{
    return random_below(&sim->random, sides);
}

static Sim *random_room(uint64_t seed, const char *mode)
{
    static const char *const algorithms[] = {"kruskal", "backtracker", "prim", "wilson"};
    Random random = {seed};
    char rules[256];
    snprintf(rules, sizeof rules,
             "mode=%s rounds=%d size=%ux%u algorithm=%s wrap=%u obstacles=%u steering=%s step-ms=%u arena=%s "
             "finish-ms=1000 time-limit=5",
             mode, ROUNDS, 10 + random_below(&random, 5), 10 + random_below(&random, 3), algorithms[seed % 4],
             random_below(&random, 2), random_below(&random, 6), seed % 3 ? "glide" : "manual",
             40 + random_below(&random, 100), seed % 5 ? "open" : "maze");
    Sim *sim = sim_create(seed, rules);
    sim->settings.min_players = 2;
    sim->settings.matches = 1;
    sim->settings.snapshot_ticks = seed % 7 ? 3 : 1 + (int)roll(sim, 15);

    /* The last results stay up, while a person is there, for long enough that everybody can come back to them. */
    Error error;
    sim->playlist.levels = (Levels){allocate(ROUNDS, sizeof(Level)), ROUNDS};
    for (int round = 0; round < ROUNDS; round++)
        assert_true(rule_changes_set(&sim->playlist.levels.items[round].changes, "results-ms",
                                     round + 1 < ROUNDS ? "500" : "30000", &error));
    return sim;
}

static void add_somebody(Sim *sim, bool must_race)
{
    uint32_t kind = roll(sim, must_race ? 3 : 4);
    Machine *machine = kind == 3   ? sim_spectator(sim, "watcher")
                       : kind == 2 ? sim_person(sim, "person")
                                   : sim_bot(sim, "bot", roll(sim, 4));
    machine->delay = roll(sim, MILLISECONDS(100));
    machine->jitter = roll(sim, MILLISECONDS(50));
    machine->split = roll(sim, 2);
}

static void do_mischief(Sim *sim, Machine *machine)
{
    switch (roll(sim, 40)) {
    case 0:
        machine_cut(machine);
        break;
    case 1:
        machine_black_hole(machine);
        break;
    case 2:
        machine->stalled_until = sim->now + roll(sim, SECONDS(4));
        break;
    case 3:
        machine->clock_offset += roll(sim, 2) ? SECONDS(3600) : -(Micros)roll(sim, SECONDS(5));
        break;
    case 4:
        sim->server_frozen_until = sim->now + roll(sim, MILLISECONDS(600));
        sim->server_clock_offset += roll(sim, 2) * SECONDS(3600);
        break;
    case 5:
        if (sim->machine_count < 6)
            add_somebody(sim, false);
        break;
    default:
        machine_steer(machine, roll(sim, 5), roll(sim, 5));
    }
}

static void assert_same_results(const Results *a, const Results *b)
{
    assert_int_equal(a->count, b->count);
    for (int i = 0; i < a->count; i++)
        assert_memory_equal(&a->items[i], &b->items[i], offsetof(Result, assisted) + sizeof(bool));
}

static void assert_replay_gives(const Buffer *file, const Results *results)
{
    Replay replay;
    Error error;
    if (!replay_read(file->data, file->length, &replay, &error))
        fail_msg("%s", error.text);
    assert_int_equal(replay.state, REPLAY_COMPLETE);
    assert_same_results(&replay.results, results);
    round_free(replay.round);
}

static void assert_agrees(const Sim *sim, const Machine *machine, Tally *tally)
{
    if (has_ended(machine))
        fail_msg("a client gave up: %s", status_of(machine)->why);
    for (const SimRound *own = machine->shelf.rounds; own < machine->shelf.rounds + machine->shelf.count; own++) {
        const SimRound *truth = &sim->shelf.rounds[own->header.number - 1];
        assert_int_equal(own->header.id, truth->header.id);
        assert_int_equal(own->hash, truth->hash);
        assert_replay_gives(&own->replay, &truth->results);
        tally->compared++;
        tally->joined_late +=
            !result_named(truth, status_of(machine)->name) && status_self(status_of(machine))->role == ROLE_RACER;
    }
}

static bool all_have_the_last_results(const Sim *sim)
{
    for (int i = 0; i < sim->machine_count; i++) {
        const Machine *machine = sim->machines[i];
        const Round *round = client_live(machine->client)->round;
        if (!has_ended(machine) &&
            !(is_joined(machine) && status_of(machine)->has_results && round->header.number == ROUNDS))
            return false;
    }
    return true;
}

static void play_match(uint64_t seed, const char *mode, Tally *tally)
{
    Sim *sim = random_room(seed, mode);
    Scene *scene = NEW(Scene);
    ClientStatus *status = NEW(ClientStatus);
    add_somebody(sim, true);
    add_somebody(sim, true);
    Machine *projector = sim_spectator(sim, "projector");
    SIM_UNTIL(sim, is_joined(sim->machines[0]) && is_joined(sim->machines[1]));
    for (int step = 0; sim->shelf.count < ROUNDS; step++) {
        assert_true(step < 10000);
        Machine *victim = sim->machines[roll(sim, (uint32_t)sim->machine_count)];
        if (victim != projector && status_of(victim)->state != CLIENT_CONNECTING)
            do_mischief(sim, victim);
        client_look(sim->machines[0]->client, machine_now(sim->machines[0]), status, scene);
        sim_run(sim, roll(sim, MILLISECONDS(150)));
    }
    SIM_UNTIL(sim, all_have_the_last_results(sim));

    for (int round = 0; round < ROUNDS; round++)
        assert_replay_gives(&sim->shelf.rounds[round].replay, &sim->shelf.rounds[round].results);
    for (int i = 0; i < sim->machine_count; i++) {
        assert_agrees(sim, sim->machines[i], tally);
        assert_same_results(&status_of(sim->machines[i])->results, &sim->shelf.rounds[ROUNDS - 1].results);
    }
    assert_int_equal(server_client_count(sim->server), sim->machine_count); /* nobody has a double */
    tally->resumed += strstr(buffer_text(&sim->log), "resume") != nullptr;
    scene_clear(scene);
    free(scene);
    free(status);
    sim_free(sim);
}

static void play_matches(const char *mode, int count)
{
    Tally tally = {};
    for (int seed = 0; seed < count; seed++)
        play_match((uint64_t)seed, mode, &tally);
    print_message("%d %s matches: %d with a resumed seat, %d latecomers' rounds, %d rounds compared\n", count, mode,
                  tally.resumed, tally.joined_late, tally.compared);
    assert_true(tally.resumed > count / 2 && tally.joined_late > count / 4);
}

TEST(races_end_with_everybody_agreeing)
{
    play_matches("race", sim_seeds(100));
}

TEST(snake_matches_end_with_everybody_agreeing)
{
    play_matches("snake", MAX(sim_seeds(100) / 4, 25));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(races_end_with_everybody_agreeing),
        cmocka_unit_test(snake_matches_end_with_everybody_agreeing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
