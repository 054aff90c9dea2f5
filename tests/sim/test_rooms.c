/* Lobbies, matches and the owner's rights. */
#include <stdlib.h>

#include "tests/sim/sim.h"
#include "tests/unit/check.h"

typedef struct {
    Sim *sim;
    Machine *owner, *guest;
} Party;

static Party gather(Sim *sim)
{
    Party party = {sim, sim_person(sim, "Ada"), sim_person(sim, "Bo")};
    sim_run(sim, SECONDS(1));
    return party;
}

static const RoomInfo *room_of(const Machine *machine)
{
    return &status_of(machine)->room;
}

static void ask(Machine *machine, MessageType type)
{
    machine_ask(machine, (Message){.type = type});
}

static void set_rule(Machine *machine, const char *name, const char *value)
{
    Message message = {.type = MSG_RULE};
    TEXT_COPY(message.rule.name, name);
    TEXT_COPY(message.rule.value, value);
    machine_ask(machine, message);
}

static void autopilot(Machine *machine)
{
    machine->pilot.skill = SKILL_PERFECT;
    client_set_pilot(machine->client, (Pilot){bot_pilot_think, &machine->pilot, BOT_FORESIGHT});
}

TEST(a_match_goes_through_its_rounds_to_the_podium_and_a_rematch)
{
    Party party = gather(sim_create(1, "rounds=3 items=off finish-ms=1000 seed=7"));
    Sim *sim = party.sim;
    autopilot(party.guest);
    machine_ask(party.owner, (Message){.type = MSG_READY, .on = true});
    sim_run(sim, SECONDS(30));
    assert_true(is_in(party.owner, PHASE_LOBBY));
    machine_ask(party.guest, (Message){.type = MSG_READY, .on = true});
    SIM_UNTIL(sim, is_in(party.owner, PHASE_PODIUM));

    assert_int_equal(sim->shelf.count, 3);
    assert_string_not_equal(sim->shelf.rounds[0].code, sim->shelf.rounds[1].code);
    const MemberInfo *leader = &room_of(party.owner)->members[0];
    assert_string_equal(leader->who.name, "Bo");
    assert_int_equal(leader->points, 3 * (1 + 1 + 2));
    assert_int_equal(leader->wins, 3);
    assert_int_equal(leader[1].points, 0);

    ask(party.owner, MSG_START);
    assert_int_equal(room_of(party.owner)->members[0].points, 0);
    SIM_UNTIL(sim, sim->shelf.count == 4);
    assert_string_equal(sim->shelf.rounds[3].code, sim->shelf.rounds[0].code);
    assert_int_not_equal(sim->shelf.rounds[3].header.match_id, sim->shelf.rounds[0].header.match_id);
    sim_free(sim);
}

TEST(an_idle_player_cannot_hold_up_the_start)
{
    Party party = gather(sim_create(1, ""));
    Machine *third = sim_person(party.sim, "Cy");
    sim_run(party.sim, SECONDS(1));
    machine_ask(party.guest, (Message){.type = MSG_READY, .on = true});
    machine_ask(third, (Message){.type = MSG_READY, .on = true});
    sim_run(party.sim, SECONDS(14));
    assert_true(is_in(third, PHASE_LOBBY));
    sim_run(party.sim, SECONDS(2));
    assert_false(is_in(third, PHASE_LOBBY));
    sim_free(party.sim);
}

TEST(nor_can_one_who_keeps_changing_their_mind)
{
    Party party = gather(sim_create(1, ""));
    Machine *fidget = sim_person(party.sim, "Cy");
    machine_ask(party.owner, (Message){.type = MSG_READY, .on = true});
    machine_ask(party.guest, (Message){.type = MSG_READY, .on = true});
    Micros limit = party.sim->now + SECONDS(16);
    for (bool on = true; party.sim->now < limit; on = !on)
        machine_ask(fidget, (Message){.type = MSG_READY, .on = on});
    assert_false(is_in(party.owner, PHASE_LOBBY));
    sim_free(party.sim);
}

TEST(only_the_owner_may_use_the_owners_requests)
{
    Party party = gather(sim_create(1, ""));
    for (MessageType type = MSG_START; type <= MSG_BAN; type++) {
        int lines = status_of(party.guest)->chat_count;
        machine_ask(party.guest, (Message){.type = type, .member = type >= MSG_KICK ? status_of(party.owner)->id : 0});
        assert_int_equal(status_of(party.guest)->chat_count, lines + 1);
        assert_contains(last_chat(party.guest), "only the room's owner");
    }
    assert_true(is_in(party.owner, PHASE_LOBBY));
    assert_int_equal(room_of(party.owner)->member_count, 2);
    sim_free(party.sim);
}

TEST(ownership_passes_when_the_owner_idles_or_quits)
{
    Party party = gather(sim_create(1, ""));
    int ada = status_of(party.owner)->id, bo = status_of(party.guest)->id;
    sim_run(party.sim, SECONDS(55));
    assert_int_equal(room_of(party.guest)->owner, ada);
    sim_run(party.sim, SECONDS(10));
    assert_int_equal(room_of(party.guest)->owner, bo);

    machine_ask(party.owner, (Message){.type = MSG_CHAT, .chat.text = "back"});
    assert_int_equal(room_of(party.guest)->owner, ada);
    client_leave(party.owner->client);
    machine_update(party.owner);
    sim_run(party.sim, SECONDS(1));
    assert_int_equal(room_of(party.guest)->owner, bo);
    ask(party.guest, MSG_START);
    assert_true(is_in(party.guest, PHASE_COUNTDOWN));
    sim_free(party.sim);
}

TEST(a_host_who_waited_alone_keeps_the_room_and_a_projector_never_gets_it)
{
    Sim *sim = sim_create(1, "");
    sim_spectator(sim, "projector");
    Machine *host = sim_person(sim, "Ada");
    sim_run(sim, SECONDS(300));
    sim_person(sim, "Bo");
    sim_run(sim, SECONDS(30));
    assert_int_equal(room_of(host)->owner, status_of(host)->id);
    sim_free(sim);
}

TEST(the_owner_changes_rules_and_is_told_of_bad_ones)
{
    Party party = gather(sim_create(1, "rounds=2"));
    set_rule(party.owner, "step-ms", "200");
    assert_int_equal(room_of(party.guest)->rules.step_ms, 200);
    assert_int_equal(client_live(party.guest->client)->round->course->rules.step_ms, 200);
    set_rule(party.owner, "size", "600x600");
    assert_contains(last_chat(party.owner), "512x512");
    set_rule(party.owner, "port", "80");
    assert_contains(last_chat(party.owner), "port");
    machine_ask(party.owner, (Message){.type = MSG_PRESET, .preset = "nonsense"});
    assert_contains(last_chat(party.owner), "nonsense");

    machine_ask(party.owner, (Message){.type = MSG_PRESET, .preset = "classic"});
    assert_string_equal(room_of(party.guest)->preset, "classic");
    assert_int_equal(room_of(party.guest)->rules.fog, 0);
    assert_int_equal(room_of(party.guest)->rules.rounds, 2);
    ask(party.owner, MSG_START);
    set_rule(party.owner, "fog", "3");
    assert_contains(last_chat(party.owner), "only in the lobby");
    sim_free(party.sim);
}

TEST(a_kicked_player_may_return_and_a_banned_one_may_not)
{
    for (MessageType type = MSG_KICK; type <= MSG_BAN; type++) {
        Party party = gather(sim_create(1, ""));
        machine_ask(party.owner, (Message){.type = type, .member = status_of(party.guest)->id});
        assert_int_equal(status_of(party.guest)->reason, type == MSG_BAN ? BYE_BANNED : BYE_KICKED);
        Machine *again = sim_person(party.sim, "Bo");
        again->peer = party.guest->peer;
        sim_run(party.sim, SECONDS(1));
        assert_int_equal(is_joined(again), type == MSG_KICK);
        sim_free(party.sim);
    }
}

TEST(a_guest_who_stands_in_as_owner_cannot_expel_the_host)
{
    Sim *sim = sim_create(1, "");
    Machine *host = sim_person(sim, "Ada"), *guest = sim_person(sim, "Bo");
    host->peer.loopback = true;
    SIM_UNTIL(sim, is_joined(guest) && room_of(guest)->owner == status_of(guest)->id);
    for (MessageType type = MSG_KICK; type <= MSG_BAN; type++) {
        machine_ask(guest, (Message){.type = type, .member = status_of(host)->id});
        assert_true(is_joined(host));
        assert_contains(last_chat(guest), "hosts this game");
    }
    sim_free(sim);
}

TEST(bots_race_and_give_up_their_places_to_people)
{
    Sim *sim = sim_create(1, "finish-ms=1000");
    sim->settings.room_size = 4;
    Party party = gather(sim);
    Machine *remote = sim_bot(sim, "remote", SKILL_PERFECT);
    sim_run(sim, SECONDS(1));
    machine_ask(party.owner, (Message){.type = MSG_ADD_BOT, .skill = SKILL_PERFECT});
    machine_ask(party.owner, (Message){.type = MSG_ADD_BOT, .skill = SKILL_EASY});
    assert_contains(last_chat(party.owner), "all 4 places");
    ask(party.owner, MSG_START);
    SIM_UNTIL(sim, sim->shelf.count == 1);
    assert_int_equal(result_named(&sim->shelf.rounds[0], "Perfect bot")->place, 1);
    assert_int_equal(result_named(&sim->shelf.rounds[0], "remote")->place, 1);

    Machine *cy = sim_person(sim, "Cy");
    sim_run(sim, SECONDS(1));
    assert_int_equal(status_self(status_of(remote))->role, ROLE_RACER);
    Machine *di = sim_person(sim, "Di");
    sim_run(sim, SECONDS(1));
    assert_string_equal(room_of(cy)->name, "main");
    assert_string_equal(room_of(di)->name, "main");
    assert_int_equal(status_self(status_of(remote))->role, ROLE_SPECTATOR);
    machine_ask(remote, (Message){.type = MSG_ROLE, .role = ROLE_RACER});
    assert_contains(last_chat(remote), "all 4 places");
    sim_free(sim);
}

TEST(a_latecomer_watches_and_races_in_the_next_round)
{
    Sim *sim = sim_create(1, "rounds=2 size=21x15 results-ms=500");
    Machine *first = sim_bot(sim, "first", SKILL_PERFECT);
    SIM_UNTIL(sim, is_in(first, PHASE_RACE));
    sim_run(sim, SECONDS(1));
    Machine *late = sim_bot(sim, "late", SKILL_PERFECT);
    SIM_UNTIL(sim, late->shelf.count == 2);
    assert_int_equal(late->shelf.rounds[0].hash, sim->shelf.rounds[0].hash);
    assert_null(result_named(&sim->shelf.rounds[0], "late"));
    assert_int_equal(result_named(&sim->shelf.rounds[1], "late")->place, 1);
    sim_free(sim);
}

TEST(a_pause_stops_the_clock_and_costs_no_ticks)
{
    Party party = gather(sim_create(1, "size=21x15 items=off"));
    Sim *sim = party.sim;
    autopilot(party.owner);
    autopilot(party.guest);
    ask(party.owner, MSG_START);
    machine_ask(party.owner, (Message){.type = MSG_PAUSE, .on = true}); /* in the countdown */
    sim_run(sim, SECONDS(5));
    machine_ask(party.owner, (Message){.type = MSG_PAUSE, .on = false});
    sim_run(sim, SECONDS(2));
    machine_ask(party.owner, (Message){.type = MSG_PAUSE, .on = true});
    const Round *round = client_live(party.guest->client)->round;
    uint32_t paused_at = round->ticks;
    sim_run(sim, SECONDS(20));
    assert_in_range(paused_at, 50, 90);
    assert_int_equal(round->ticks, paused_at);
    machine_ask(party.owner, (Message){.type = MSG_PAUSE, .on = false});
    SIM_UNTIL(sim, sim->shelf.count == 1);
    assert_int_equal(result_named(&sim->shelf.rounds[0], "Bo")->ticks, 8 * sim->shelf.rounds[0].shortest);
    sim_free(sim);
}

TEST(a_pause_ends_when_nobody_is_left_who_could_end_it)
{
    Sim *sim = sim_create(1, "");
    Machine *owner = sim_person(sim, "Ada"), *projector = sim_spectator(sim, "Wall");
    sim_bot(sim, "Bot", SKILL_PERFECT);
    sim_run(sim, SECONDS(1));
    ask(owner, MSG_START);
    SIM_UNTIL(sim, is_in(owner, PHASE_RACE));
    machine_ask(owner, (Message){.type = MSG_PAUSE, .on = true});
    ask(owner, MSG_LEAVE);
    SIM_UNTIL(sim, is_in(projector, PHASE_RESULTS));
    sim_free(sim);
}

TEST(an_owner_cannot_keep_the_server_busy_with_new_mazes)
{
    Party party = gather(sim_create(1, "size=512x512"));
    int orders = 0;
    for (Micros end = party.sim->now + SECONDS(10); party.sim->now < end; party.sim->order_count = 0) {
        client_request(party.owner->client, &(Message){.type = MSG_STOP});
        ask(party.owner, MSG_START);
        orders += party.sim->order_count;
    }
    assert_in_range(orders, 10, 20);
    assert_contains(last_chat(party.owner), "slow down");
    sim_free(party.sim);
}

TEST(pausing_is_limited_but_resuming_is_not)
{
    Party party = gather(sim_create(1, ""));
    ask(party.owner, MSG_START);
    sim_run(party.sim, SECONDS(1));
    for (int i = 0; i < 40; i++)
        machine_ask(party.owner, (Message){.type = MSG_PAUSE, .on = i % 2 == 0});
    assert_contains(last_chat(party.owner), "slow down");
    assert_int_equal(client_live(party.guest->client)->schedule.until, UNTIL_OVER);
    sim_free(party.sim);
}

TEST(a_restart_runs_the_same_maze_and_a_stop_returns_to_the_lobby)
{
    Party party = gather(sim_create(1, ""));
    ask(party.owner, MSG_RESTART);
    assert_contains(last_chat(party.owner), "no round");
    ask(party.owner, MSG_START);
    sim_run(party.sim, SECONDS(2));
    const Live *live = client_live(party.guest->client);
    uint64_t maze = maze_hash(live->round->course->maze), id = live->round->header.id;
    ask(party.owner, MSG_RESTART);
    assert_int_equal(maze_hash(live->round->course->maze), maze);
    assert_int_not_equal(live->round->header.id, id);
    assert_int_equal(live->round->header.number, 1);
    ask(party.owner, MSG_STOP);
    assert_true(is_in(party.guest, PHASE_LOBBY) && round_is_warm_up(live->round));
    assert_int_equal(party.sim->shelf.count, 0);
    sim_free(party.sim);
}

TEST(a_key_held_through_the_countdown_counts_at_go_and_help_is_marked)
{
    Party party = gather(sim_create(1, "time-limit=2"));
    ask(party.owner, MSG_START);
    const Live *live = client_live(party.owner->client);
    Direction way = maze_is_open(live->round->course->maze, 0, RIGHT) ? RIGHT : DOWN;
    machine_steer(party.owner, way, way);
    client_mark_assisted(party.owner->client, machine_now(party.owner));
    SIM_UNTIL(party.sim, party.sim->shelf.count == 1);
    assert_int_equal(live->round->inputs[0].tick, 0);
    assert_int_equal(live->round->inputs[1].tick, 0);
    assert_true(result_named(&party.sim->shelf.rounds[0], "Ada")->steps > 0);
    assert_true(result_named(&party.sim->shelf.rounds[0], "Ada")->assisted);
    assert_false(result_named(&party.sim->shelf.rounds[0], "Bo")->assisted);
    sim_free(party.sim);
}

TEST(the_lobby_has_a_maze_to_run_around_in_that_scores_nothing)
{
    Party party = gather(sim_create(1, ""));
    Scene *scene = NEW(Scene);
    ClientStatus *status = NEW(ClientStatus);
    machine_steer(party.guest, RIGHT, NO_DIRECTION);
    machine_steer(party.guest, DOWN, NO_DIRECTION);
    sim_run(party.sim, SECONDS(1));
    client_look(party.owner->client, machine_now(party.owner), status, scene);
    assert_string_equal(scene->round->header.entrants[1].name, "Bo");
    assert_true(scene->figures[1].present && scene->figures[1].player.steps > 0 && !scene->figures[2].present);
    sim_run(party.sim, SECONDS(700));
    assert_int_equal(party.sim->shelf.count, 0);
    assert_true(is_in(party.owner, PHASE_LOBBY) && !client_live(party.owner->client)->game->over);
    scene_clear(scene);
    free(scene);
    free(status);
    sim_free(party.sim);
}

TEST(chat_carries_the_senders_real_name_and_is_limited)
{
    Party party = gather(sim_create(1, ""));
    for (int i = 0; i < 10; i++)
        machine_ask(party.guest, (Message){.type = MSG_CHAT, .chat = {.from = "Ada", .text = "hi\x1b!"}});
    assert_string_equal(status_of(party.owner)->chat[0].from, "Bo");
    assert_string_equal(last_chat(party.owner), "hi!");
    assert_int_equal(status_of(party.owner)->chat_count, 7);
    assert_contains(last_chat(party.guest), "slow down");
    sim_free(party.sim);
}

TEST(a_room_can_bar_spectators)
{
    Party party = gather(sim_create(1, ""));
    Machine *early = sim_spectator(party.sim, "early");
    sim_run(party.sim, SECONDS(1));
    set_rule(party.owner, "spectate", "none");
    Machine *late = sim_spectator(party.sim, "late");
    machine_ask(party.guest, (Message){.type = MSG_ROLE, .role = ROLE_SPECTATOR});
    assert_contains(last_chat(party.guest), "no spectators");
    ask(party.owner, MSG_START);
    assert_contains(status_of(early)->why, "no spectators");
    assert_contains(status_of(late)->why, "no spectators");
    sim_free(party.sim);
}

TEST(players_rotate_into_a_mode_with_too_few_seats)
{
    Sim *sim = sim_create(1, "mode=snake size=20x20 rounds=5 time-limit=1");
    sim->settings.min_players = 10;
    for (int i = 0; i < 10; i++)
        sim_bot(sim, "bot", SKILL_EASY);
    SIM_UNTIL(sim, sim->shelf.count == 5);
    for (int i = 0; i < 10; i++) {
        int played = 0;
        for (int round = 0; round < 5; round++)
            played += result_named(&sim->shelf.rounds[round], status_of(sim->machines[i])->name) != nullptr;
        assert_int_equal(played, 4);
    }
    sim_free(sim);
}

TEST(a_large_maze_is_built_off_the_tick_and_go_waits_for_everybody_to_have_it)
{
    Party party = gather(sim_create(1, "size=512x512"));
    Sim *sim = party.sim;
    ask(party.owner, MSG_START);
    ask(party.owner, MSG_STOP);
    ask(party.owner, MSG_START);
    assert_int_equal(sim->order_count, 2);
    sim_build_courses(sim);
    party.guest->stalled_until = sim->now + SECONDS(2);
    sim_run(sim, MILLISECONDS(1900));
    assert_null(strstr(buffer_text(&sim->log), "round_start"));
    sim_run(sim, MILLISECONDS(500));
    assert_contains(buffer_text(&sim->log), "round_start");
    assert_int_equal(client_live(party.guest->client)->round->course->maze->width, 512);
    sim_free(sim);
}

TEST(a_server_plays_just_the_matches_asked_for_and_then_needs_no_timer)
{
    Sim *sim = sim_create(1, "");
    sim->settings.room_size = sim->settings.min_players = 1;
    sim->settings.matches = 2;
    for (int i = 0; i < 3; i++)
        sim_bot(sim, "bot", SKILL_PERFECT);
    SIM_UNTIL(sim, server_is_finished(sim->server));
    sim_run(sim, SECONDS(30));
    assert_int_equal(sim->shelf.count, 2);
    for (int i = 0; i < 3; i++) {
        client_leave(sim->machines[i]->client);
        machine_update(sim->machines[i]);
    }
    sim_run(sim, SECONDS(1));
    assert_true(sim->server_due == NEVER);
    sim_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_goes_through_its_rounds_to_the_podium_and_a_rematch),
        cmocka_unit_test(an_idle_player_cannot_hold_up_the_start),
        cmocka_unit_test(nor_can_one_who_keeps_changing_their_mind),
        cmocka_unit_test(only_the_owner_may_use_the_owners_requests),
        cmocka_unit_test(ownership_passes_when_the_owner_idles_or_quits),
        cmocka_unit_test(a_host_who_waited_alone_keeps_the_room_and_a_projector_never_gets_it),
        cmocka_unit_test(the_owner_changes_rules_and_is_told_of_bad_ones),
        cmocka_unit_test(a_kicked_player_may_return_and_a_banned_one_may_not),
        cmocka_unit_test(a_guest_who_stands_in_as_owner_cannot_expel_the_host),
        cmocka_unit_test(bots_race_and_give_up_their_places_to_people),
        cmocka_unit_test(a_latecomer_watches_and_races_in_the_next_round),
        cmocka_unit_test(a_pause_stops_the_clock_and_costs_no_ticks),
        cmocka_unit_test(a_pause_ends_when_nobody_is_left_who_could_end_it),
        cmocka_unit_test(an_owner_cannot_keep_the_server_busy_with_new_mazes),
        cmocka_unit_test(pausing_is_limited_but_resuming_is_not),
        cmocka_unit_test(a_restart_runs_the_same_maze_and_a_stop_returns_to_the_lobby),
        cmocka_unit_test(a_key_held_through_the_countdown_counts_at_go_and_help_is_marked),
        cmocka_unit_test(the_lobby_has_a_maze_to_run_around_in_that_scores_nothing),
        cmocka_unit_test(chat_carries_the_senders_real_name_and_is_limited),
        cmocka_unit_test(a_room_can_bar_spectators),
        cmocka_unit_test(players_rotate_into_a_mode_with_too_few_seats),
        cmocka_unit_test(a_large_maze_is_built_off_the_tick_and_go_waits_for_everybody_to_have_it),
        cmocka_unit_test(a_server_plays_just_the_matches_asked_for_and_then_needs_no_timer),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
