/* Links that drop, machines that sleep and hosts that go. */
#include "tests/sim/sim.h"
#include "tests/unit/check.h"

typedef struct {
    Sim *sim;
    Machine *ada, *bot;
} Race;

/* Ada is a person; the bot takes about a minute to finish. */
static Race start_race(void)
{
    Sim *sim = sim_create(1, "size=41x41 braid=0 algorithm=backtracker items=off seed=1");
    sim->settings.min_players = 2;
    Race race = {sim, sim_person(sim, "Ada"), sim_bot(sim, "bot", SKILL_PERFECT)};
    SIM_UNTIL(sim, is_in(race.ada, PHASE_RACE));
    return race;
}

static const Player *ada_as_seen_by(const Machine *machine)
{
    return &client_live(machine->client)->game->players[0];
}

static void assert_bot_lost_no_tick(Race race)
{
    SIM_UNTIL(race.sim, race.sim->shelf.count == 1);
    const SimRound *round = &race.sim->shelf.rounds[0];
    assert_int_equal(result_named(round, "bot")->ticks, 8 * round->shortest);
}

TEST(a_player_whose_wifi_drops_gets_seat_position_and_points_back)
{
    Sim *sim = sim_create(1, "rounds=2 finish-ms=1000 results-ms=500 items=off");
    sim->settings.min_players = 1;
    Machine *ada = sim_person(sim, "Ada");
    ada->pilot.skill = SKILL_PERFECT;
    client_set_pilot(ada->client, (Pilot){bot_pilot_think, &ada->pilot, SHORT_FORESIGHT});
    SIM_UNTIL(sim, sim->shelf.count == 1 && is_in(ada, PHASE_RACE) && ada_as_seen_by(ada)->steps > 0 &&
                       !client_live(ada->client)->game->over);
    client_set_pilot(ada->client, (Pilot){});
    sim_run(sim, SECONDS(2));
    int id = status_of(ada)->id;
    Cell cell = ada_as_seen_by(ada)->cell;

    machine_black_hole(ada);
    ada->stalled_until = sim->now + SECONDS(5);
    sim_run(sim, SECONDS(4));
    assert_int_equal(status_of(ada)->state, CLIENT_RECONNECTING);
    sim_run(sim, SECONDS(2));
    assert_true(is_in(ada, PHASE_RACE));
    assert_int_equal(status_of(ada)->id, id);
    assert_int_equal(status_of(ada)->room.member_count, 1);
    assert_int_equal(status_self(status_of(ada))->points, 3);
    assert_int_equal(ada_as_seen_by(ada)->cell, cell);
    assert_contains(buffer_text(&sim->log), "resume name=Ada");

    client_set_pilot(ada->client, (Pilot){bot_pilot_think, &ada->pilot, SHORT_FORESIGHT});
    SIM_UNTIL(sim, ada->shelf.count == 2);
    assert_int_not_equal(result_named(&ada->shelf.rounds[1], "Ada")->ticks, NO_TIME);
    sim_free(sim);
}

TEST(a_disconnect_releases_held_keys_and_the_seat_is_held_for_a_minute)
{
    Race race = start_race();
    machine_steer(race.ada, UP, UP);
    sim_run(race.sim, SECONDS(1));
    assert_int_equal(ada_as_seen_by(race.bot)->controls.held, UP);
    machine_kill(race.ada);
    sim_run(race.sim, SECONDS(1));
    assert_int_equal(ada_as_seen_by(race.bot)->controls.held, NO_DIRECTION);
    assert_true(status_of(race.bot)->room.members[0].away);
    sim_run(race.sim, SECONDS(58));
    assert_int_equal(server_client_count(race.sim->server), 2);
    sim_run(race.sim, SECONDS(2));
    assert_int_equal(server_client_count(race.sim->server), 1);
    assert_bot_lost_no_tick(race);
    sim_free(race.sim);
}

TEST(a_run_is_marked_as_assisted_though_the_link_breaks_just_then)
{
    Sim *sim = sim_create(1, "time-limit=10");
    sim->settings.min_players = 1;
    Machine *ada = sim_person(sim, "Ada");
    SIM_UNTIL(sim, is_in(ada, PHASE_RACE));
    machine_black_hole(ada);
    client_mark_assisted(ada->client, machine_now(ada));
    SIM_UNTIL(sim, sim->shelf.count == 2);
    assert_true(result_named(&sim->shelf.rounds[0], "Ada")->assisted);
    assert_false(result_named(&sim->shelf.rounds[1], "Ada")->assisted);
    sim_free(sim);
}

TEST(a_silent_client_is_dropped_after_ten_seconds_and_gives_up_after_a_minute)
{
    Race race = start_race();
    race.ada->stalled_until = race.sim->now + SECONDS(100);
    sim_run(race.sim, SECONDS(8));
    assert_null(strstr(buffer_text(&race.sim->log), "drop"));
    sim_run(race.sim, SECONDS(3));
    assert_contains(buffer_text(&race.sim->log), "drop name=Ada room=main reason=timeout");
    sim_run(race.sim, SECONDS(55));
    assert_true(has_ended(race.ada));
    assert_contains(status_of(race.ada)->why, "for a minute");
    sim_free(race.sim);
}

TEST(a_racer_who_leaves_does_not_keep_the_round_open)
{
    Race race = start_race();
    client_leave(race.ada->client);
    machine_update(race.ada);
    assert_bot_lost_no_tick(race);
    assert_int_equal(client_live(race.bot->client)->round->header.number, 1);
    sim_run(race.sim, MILLISECONDS(100));
    assert_int_equal(client_live(race.bot->client)->game->tick, 8 * race.sim->shelf.rounds[0].shortest);
    sim_free(race.sim);
}

TEST(everybody_learns_why_when_the_host_stops_or_is_killed)
{
    for (int killed = 0; killed <= 1; killed++) {
        Race race = start_race();
        (killed ? sim_kill_server : sim_stop_server)(race.sim);
        sim_run(race.sim, MILLISECONDS(200));
        assert_true(has_ended(race.ada));
        assert_int_equal(status_of(race.ada)->reason, killed ? BYE_LOST : BYE_CLOSING);
        assert_contains(status_of(race.ada)->why, killed ? "host is gone" : "the test is over");
        sim_free(race.sim);
    }
}

TEST(a_spectator_who_joins_as_the_last_racer_leaves_finds_a_working_lobby)
{
    for (Micros head_start = 0; head_start < MILLISECONDS(80); head_start += MILLISECONDS(4)) {
        Sim *sim = sim_create(1, "");
        sim->settings.min_players = 1;
        Machine *ada = sim_person(sim, "Ada");
        SIM_UNTIL(sim, is_in(ada, PHASE_RACE));
        Machine *eve = sim_spectator(sim, "Eve");
        sim_run(sim, head_start);
        client_leave(ada->client);
        machine_update(ada);
        sim_run(sim, SECONDS(1));
        assert_true(is_in(eve, PHASE_LOBBY));
        machine_ask(eve, (Message){.type = MSG_ROLE, .role = ROLE_RACER});
        SIM_UNTIL(sim, is_in(eve, PHASE_RACE) && client_live(eve->client)->own.seat == 0);
        sim_free(sim);
    }
}

TEST(a_jump_of_the_servers_clock_is_not_caught_up_and_drops_nobody)
{
    Race race = start_race();
    const Round *round = client_live(race.ada->client)->round;
    race.sim->server_clock_offset += SECONDS(3600);
    sim_run(race.sim, SECONDS(3));
    assert_in_range(round->ticks, 165, 200);
    assert_null(strstr(buffer_text(&race.sim->log), "drop"));
    assert_bot_lost_no_tick(race);
    sim_free(race.sim);
}

TEST(a_host_that_sleeps_for_ten_minutes_wakes_where_it_was)
{
    Race race = start_race();
    sim_run(race.sim, SECONDS(1));
    uint32_t before = client_live(race.ada->client)->round->ticks;
    race.sim->server_clock_offset += SECONDS(600);
    race.ada->clock_offset += SECONDS(600); /* the host's own window */
    sim_run(race.sim, SECONDS(3));
    assert_true(is_in(race.ada, PHASE_RACE));
    assert_in_range(client_live(race.ada->client)->round->ticks - before, 165, 210);
    machine_steer(race.ada, UP, UP);
    sim_run(race.sim, SECONDS(1));
    assert_int_equal(ada_as_seen_by(race.bot)->controls.held, UP);
    assert_int_equal(client_live(race.ada->client)->corrections, 0);
    sim_free(race.sim);
}

TEST(a_key_pressed_while_the_server_hangs_still_counts)
{
    Race race = start_race();
    race.sim->server_frozen_until = race.sim->now + MILLISECONDS(1500);
    sim_run(race.sim, MILLISECONDS(1400));
    machine_steer(race.ada, UP, UP);
    sim_run(race.sim, SECONDS(4));
    assert_int_equal(ada_as_seen_by(race.bot)->controls.held, UP);
    assert_int_equal(client_live(race.ada->client)->own.count, 0);
    sim_free(race.sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_whose_wifi_drops_gets_seat_position_and_points_back),
        cmocka_unit_test(a_disconnect_releases_held_keys_and_the_seat_is_held_for_a_minute),
        cmocka_unit_test(a_run_is_marked_as_assisted_though_the_link_breaks_just_then),
        cmocka_unit_test(a_silent_client_is_dropped_after_ten_seconds_and_gives_up_after_a_minute),
        cmocka_unit_test(a_racer_who_leaves_does_not_keep_the_round_open),
        cmocka_unit_test(everybody_learns_why_when_the_host_stops_or_is_killed),
        cmocka_unit_test(a_spectator_who_joins_as_the_last_racer_leaves_finds_a_working_lobby),
        cmocka_unit_test(a_jump_of_the_servers_clock_is_not_caught_up_and_drops_nobody),
        cmocka_unit_test(a_host_that_sleeps_for_ten_minutes_wakes_where_it_was),
        cmocka_unit_test(a_key_pressed_while_the_server_hangs_still_counts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
