/* Ping costs no race time, and what is drawn is prompt and smooth. */
#include <math.h>
#include <stdlib.h>

#include "common/maze/solve.h"
#include "tests/sim/sim.h"
#include "tests/unit/check.h"

static constexpr Micros FRAME = MILLISECONDS(7);

TEST(perfect_bots_tie_at_any_ping)
{
    for (int seed = 0; seed < sim_seeds(20); seed++) {
        Sim *sim =
            sim_create(seed, seed % 2 ? "items=off countdown-ms=3000 steering=manual" : "items=off countdown-ms=3000");
        sim->settings.min_players = 3;
        sim_bot(sim, "near", SKILL_PERFECT);
        sim_bot(sim, "far", SKILL_PERFECT)->delay = MILLISECONDS(75);
        Machine *shaky = sim_bot(sim, "shaky", SKILL_PERFECT);
        shaky->delay = MILLISECONDS(200);
        shaky->jitter = MILLISECONDS(80);
        SIM_UNTIL(sim, sim->shelf.count == 1);

        const SimRound *round = &sim->shelf.rounds[0];
        assert_int_equal(round->results.count, 3);
        for (int i = 0; i < 3; i++) {
            assert_int_equal(round->results.items[i].steps, round->shortest);
            assert_int_equal(round->results.items[i].ticks, 8 * round->shortest);
            assert_int_equal(round->results.items[i].place, 1);
        }
        sim_free(sim);
    }
}

/* A person who watches the screen and, in the middle of each cell, presses the key for the next. */
typedef struct {
    Machine *machine;
    ClientStatus status;
    Scene scene;
    uint32_t presses;
} Person;

static void play_frame(Person *person)
{
    Scene *scene = &person->scene;
    client_look(person->machine->client, machine_now(person->machine), &person->status, scene);
    if (!scene->round || round_is_warm_up(scene->round) || !scene->started)
        return;
    uint32_t first_press = 30, due = first_press + person->presses * 8 - (person->presses > 0 ? 4 : 0);
    const Course *course = scene->round->course;
    if (scene->tick < due || person->presses == course->shortest)
        return;
    Cell cell = course->maze->start;
    for (uint32_t i = 0; i < person->presses; i++)
        cell = maze_neighbour(course->maze, cell, maze_best_move(course->maze, course->distances, cell));
    machine_steer(person->machine, maze_best_move(course->maze, course->distances, cell), NO_DIRECTION);
    person->presses++;
}

TEST(the_same_key_presses_give_the_same_time_at_any_ping_with_no_correction)
{
    for (int seed = 0; seed < sim_seeds(20); seed++) {
        Sim *sim = sim_create(seed, "size=15x11 items=off");
        sim->settings.min_players = 2;
        Person *people = allocate(2, sizeof(Person));
        people[0].machine = sim_person(sim, "near");
        people[1].machine = sim_person(sim, "far");
        people[0].machine->delay = 0;
        people[1].machine->delay = MILLISECONDS(75);
        people[1].machine->jitter = MILLISECONDS(20);
        for (int frame = 0; sim->shelf.count == 0; frame++) {
            assert_true(frame < 20000);
            play_frame(&people[0]);
            play_frame(&people[1]);
            sim_run(sim, FRAME);
        }
        const SimRound *round = &sim->shelf.rounds[0];
        for (int i = 0; i < 2; i++) {
            assert_int_equal(round->results.items[i].ticks, 30 + 8 * round->shortest);
            assert_int_equal(people[i].status.health.corrections, 0);
            scene_clear(&people[i].scene);
        }
        assert_in_range(people[1].status.health.ping_ms, 150, 190);
        free(people);
        sim_free(sim);
    }
}

TEST(a_press_moves_the_runner_in_the_next_frame_at_any_ping)
{
    for (Micros delay = 0; delay <= MILLISECONDS(75); delay += MILLISECONDS(75)) {
        Sim *sim = sim_create(1, "");
        sim->settings.min_players = 1;
        Person *person = NEW(Person);
        Machine *machine = person->machine = sim_person(sim, "Ada");
        machine->delay = delay;
        SIM_UNTIL(sim, is_in(machine, PHASE_RACE));
        const Course *course = client_live(machine->client)->round->course;
        client_look(machine->client, machine_now(machine), &person->status, &person->scene);
        assert_true(person->scene.figures[0].x + person->scene.figures[0].y == 0);

        machine_steer(machine, maze_best_move(course->maze, course->distances, course->maze->start), NO_DIRECTION);
        client_look(machine->client, machine_now(machine), &person->status, &person->scene);
        assert_true(person->scene.figures[0].x + person->scene.figures[0].y > 0.05f);
        scene_clear(&person->scene);
        free(person);
        sim_free(sim);
    }
}

/* On a line between two cell centres, with no wall across it. */
static void assert_in_a_corridor(const Maze *maze, const Figure *figure)
{
    float x = roundf(figure->x), y = roundf(figure->y), dx = figure->x - x, dy = figure->y - y;
    assert_true(fabsf(dx) < 1e-4f || fabsf(dy) < 1e-4f);
    Direction way = fabsf(dx) > fabsf(dy) ? (dx > 0 ? RIGHT : LEFT) : (dy > 0 ? DOWN : UP);
    assert_true(fabsf(dx + dy) < 1e-4f || maze_is_open(maze, maze_cell(maze, (int)x, (int)y), way));
}

typedef struct {
    float longest_move;
    double worst_delay_ms;
    int corrections;
} Smoothness;

/* A person mashes keys among three bots, and every frame that they see is checked. */
static Smoothness watch_a_race(uint64_t seed, Micros jitter, bool stalls)
{
    Sim *sim = sim_create(seed, "size=15x11 time-limit=20");
    sim->settings.min_players = 4;
    Person *person = NEW(Person);
    Machine *machine = person->machine = sim_person(sim, "Ada");
    for (int i = 0; i < 3; i++)
        sim_bot(sim, "bot", SKILL_EASY);
    for (int i = 0; i < 4; i++)
        sim->machines[i]->jitter = jitter;
    SIM_UNTIL(sim, is_in(machine, PHASE_RACE));
    Micros race_began = sim->now; /* a little after the server's GO */

    Smoothness smoothness = {};
    Figure last[4];
    for (int frame = 0; sim->shelf.count == 0; frame++, sim_run(sim, FRAME)) {
        if (random_below(&sim->random, 20) == 0)
            machine_steer(machine, random_below(&sim->random, 4), random_below(&sim->random, 5));
        if (stalls && frame % 400 == 200)
            machine->stalled_until = sim->now + MILLISECONDS(250);
        const Scene *scene = &person->scene;
        client_look(machine->client, machine_now(machine), &person->status, &person->scene);
        for (int seat = 0; seat < 4; seat++) {
            const Figure *figure = &scene->figures[seat];
            assert_in_a_corridor(scene->round->course->maze, figure);
            if (frame > 0)
                smoothness.longest_move =
                    fmaxf(smoothness.longest_move, fabsf(figure->x - last[seat].x) + fabsf(figure->y - last[seat].y));
            last[seat] = *figure;
        }
        double server_ms = (double)(sim->now - race_began + 2 * machine->delay + MILLISECONDS(5)) / 1000;
        double drawn_ms = ((double)scene->before->tick + scene->blend) * 1000 / TICKS_PER_SECOND;
        smoothness.worst_delay_ms = fmax(smoothness.worst_delay_ms, server_ms - drawn_ms);
    }
    smoothness.corrections = person->status.health.corrections;
    scene_clear(&person->scene);
    free(person);
    sim_free(sim);
    return smoothness;
}

TEST(on_a_lan_rivals_are_drawn_within_100_ms_of_the_server)
{
    for (int seed = 0; seed < sim_seeds(5); seed++) {
        Smoothness seen = watch_a_race(seed, MILLISECONDS(2), false);
        assert_in_range(seen.worst_delay_ms, 60, 100);
        assert_true(seen.longest_move < 0.4f);
        assert_int_equal(seen.corrections, 0);
    }
}

TEST(with_jitter_nobody_is_drawn_in_a_wall_or_jumps)
{
    for (int seed = 0; seed < sim_seeds(10); seed++)
        assert_true(watch_a_race(seed, MILLISECONDS(50), false).longest_move < 0.5f);
}

TEST(corrections_after_a_stall_fade_along_the_corridor)
{
    int corrections = 0;
    for (int seed = 0; seed < sim_seeds(10); seed++) {
        Smoothness seen = watch_a_race(seed, MILLISECONDS(50), true);
        assert_true(seen.longest_move < 1);
        corrections += seen.corrections;
    }
    assert_true(corrections > 0);
}

TEST(rivals_freeze_after_30_silent_ticks)
{
    Sim *sim = sim_create(1, "size=31x21");
    sim->settings.min_players = 1;
    Person *person = NEW(Person);
    Machine *watcher = sim_spectator(sim, "Eve");
    sim_bot(sim, "bot", SKILL_PERFECT);
    SIM_UNTIL(sim, is_in(watcher, PHASE_RACE));
    watcher->stalled_until = sim->now + SECONDS(2);
    sim_run(sim, MILLISECONDS(1500));
    client_look(watcher->client, machine_now(watcher), &person->status, &person->scene);
    assert_int_equal(person->scene.tick, client_live(watcher->client)->round->ticks + 30);
    scene_clear(&person->scene);
    free(person);
    sim_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_bots_tie_at_any_ping),
        cmocka_unit_test(the_same_key_presses_give_the_same_time_at_any_ping_with_no_correction),
        cmocka_unit_test(a_press_moves_the_runner_in_the_next_frame_at_any_ping),
        cmocka_unit_test(on_a_lan_rivals_are_drawn_within_100_ms_of_the_server),
        cmocka_unit_test(with_jitter_nobody_is_drawn_in_a_wall_or_jumps),
        cmocka_unit_test(corrections_after_a_stall_fade_along_the_corridor),
        cmocka_unit_test(rivals_freeze_after_30_silent_ticks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
