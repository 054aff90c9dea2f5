/* Who gets in, under what name, and what one client can cost the others. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/sim/sim.h"
#include "tests/sim/wire.h"
#include "tests/unit/check.h"

static Machine *settled(Machine *machine)
{
    SIM_UNTIL(machine->sim, status_of(machine)->state != CLIENT_CONNECTING);
    return machine;
}

static void assert_ended(Machine *machine, ByeReason reason, const char *why)
{
    SIM_UNTIL(machine->sim, has_ended(machine));
    assert_string_equal(bye_names[status_of(machine)->reason], bye_names[reason]);
    assert_contains(status_of(machine)->why, why);
}

static void send_raw(Machine *machine, const void *bytes, size_t length)
{
    wire_send(machine->wire, &machine->wire->up, bytes, length);
}

static Machine *with_password(Sim *sim, const char *password, const Machine *same_host)
{
    ClientOptions options = {};
    TEXT_COPY(options.password, password);
    Machine *machine = sim_add(sim, options);
    if (same_host)
        machine->peer = same_host->peer;
    return machine;
}

TEST(only_the_lan_is_admitted_unless_the_server_is_public)
{
    for (int is_public = 0; is_public <= 1; is_public++) {
        Sim *sim = sim_create(1, "");
        sim->settings.is_public = is_public;
        Machine *stranger = sim_person(sim, "Eve");
        stranger->peer.local = false;
        if (is_public)
            assert_true(is_joined(settled(stranger)));
        else
            assert_ended(stranger, BYE_NOT_ALLOWED, "--public");
        sim_free(sim);
    }
}

TEST(a_password_is_checked_and_guesses_are_limited)
{
    Sim *sim = sim_create(1, "");
    TEXT_COPY(sim->settings.password, "sesame");
    Machine *guesser = with_password(sim, "", nullptr);
    assert_ended(guesser, BYE_PASSWORD, "needs a password");
    for (int i = 0; i < 5; i++)
        assert_ended(with_password(sim, "wrong", guesser), BYE_PASSWORD, "is wrong");
    assert_ended(with_password(sim, "sesame", guesser), BYE_PASSWORD, "too many");
    assert_true(is_joined(settled(with_password(sim, "sesame", nullptr))));
    sim_run(sim, SECONDS(10));
    assert_true(is_joined(settled(with_password(sim, "sesame", guesser))));
    assert_null(strstr(buffer_text(&sim->log), "sesame"));
    sim_free(sim);
}

TEST(limits_on_an_address_wear_off_while_the_server_is_empty)
{
    Sim *sim = sim_create(1, "");
    TEXT_COPY(sim->settings.password, "sesame");
    Machine *typist = with_password(sim, "wrong", nullptr);
    for (int i = 0; i < 100; i++) {
        sim_run(sim, SECONDS(10));
        assert_ended(with_password(sim, "wrong", typist), BYE_PASSWORD, "is wrong");
    }
    sim_free(sim);
}

TEST(strangers_cannot_fill_the_log)
{
    Sim *sim = sim_create(1, "");
    for (int i = 0; i < SIM_MAX_MACHINES; i++)
        sim_person(sim, "Eve")->peer.local = false;
    assert_ended(sim->machines[SIM_MAX_MACHINES - 1], BYE_NOT_ALLOWED, "--public");
    int lines = 0;
    for (const char *at = buffer_text(&sim->log); (at = strstr(at, "refuse")); at++)
        lines++;
    assert_in_range(lines, 1, SIM_MAX_MACHINES / 2 + 1);
    sim_free(sim);
}

static void count_rooms(void *count, const Message *message)
{
    *(int *)count += message->type == MSG_ROOM;
}

TEST(a_locked_server_shows_its_rooms_only_with_the_password)
{
    Sim *sim = sim_create(1, "");
    TEXT_COPY(sim->settings.password, "sesame");
    int without = 0, with = 0;
    assert_ended(sim_add(sim, (ClientOptions){.inquire = count_rooms, .context = &without}), BYE_LEFT, "");
    assert_ended(sim_add(sim, (ClientOptions){.password = "sesame", .inquire = count_rooms, .context = &with}),
                 BYE_LEFT, "");
    assert_int_equal(without, 0);
    assert_int_equal(with, 1);
    sim_free(sim);
}

TEST(both_versions_are_shown_with_the_side_that_must_update)
{
    for (int step = -1; step <= 1; step += 2) {
        Sim *sim = sim_create(1, "");
        Machine *machine = sim_person(sim, "Ada");
        machine->delay = MILLISECONDS(20);
        SIM_UNTIL(sim, machine->wire && machine->wire->up.first);
        pipe_clear(&machine->wire->up);
        Buffer hello = {};
        put_message(&hello,
                    &(Message){.type = MSG_HELLO, .hello = {.protocol = PROTOCOL_VERSION + step, .version = "9.9"}});
        send_raw(machine, hello.data, hello.length);
        assert_ended(machine, BYE_VERSION, step < 0 ? "update this game" : "the host must update");
        assert_contains(status_of(machine)->why, "9.9");
        assert_contains(status_of(machine)->why, MAZERACE_VERSION);
        buffer_free(&hello);
        sim_free(sim);
    }
}

TEST(a_full_server_says_so_but_gives_a_held_seat_back)
{
    Sim *sim = sim_create(1, "");
    sim->settings.max_clients = 2;
    Machine *ada = settled(sim_person(sim, "Ada"));
    settled(sim_person(sim, "Bo"));
    int id = status_of(ada)->id;
    machine_cut(ada);
    sim_run(sim, MILLISECONDS(2));
    ada->stalled_until = sim->now + SECONDS(2);
    assert_ended(sim_person(sim, "Cy"), BYE_FULL, "takes 2 players");
    SIM_UNTIL(sim, is_joined(ada));
    assert_int_equal(status_of(ada)->id, id);
    sim_free(sim);
}

TEST(one_address_gets_its_share_and_loopback_gets_all)
{
    for (int loopback = 0; loopback <= 1; loopback++) {
        Sim *sim = sim_create(1, "");
        sim->settings.max_clients = 8;
        Machine *first = sim_person(sim, "noisy");
        first->peer.loopback = loopback;
        int joined = is_joined(settled(first));
        for (int i = 1; i < 8; i++) {
            Machine *another = sim_person(sim, "noisy");
            another->peer = first->peer;
            joined += is_joined(settled(another));
            machine_kill(another); /* a held seat counts too */
        }
        assert_int_equal(joined, loopback ? 8 : 4);
        assert_int_equal(is_joined(settled(sim_person(sim, "Ada"))), !loopback);
        sim_free(sim);
    }
}

TEST(moving_seats_to_a_second_address_gains_no_more_than_two_shares)
{
    Sim *sim = sim_create(1, "");
    sim->settings.max_per_address = 2;
    Machine *second = settled(sim_person(sim, "noisy"));
    Peer first = sim_person(sim, "noisy")->peer;
    for (int i = 0; i < 8; i++) {
        Machine *mover = sim_person(sim, "noisy");
        mover->peer = first;
        settled(mover)->peer = second->peer;
        machine_cut(mover);
        sim_run(sim, MILLISECONDS(500));
        machine_kill(mover);
    }
    assert_int_equal(server_client_count(sim->server), 4);
    sim_free(sim);
}

TEST(stalled_handshakes_lock_nobody_out_and_end_after_five_seconds)
{
    Sim *sim = sim_create(1, "");
    sim->settings.max_clients = 4;
    for (int i = 0; i < 100; i++)
        sim_person(sim, "stalled")->deaf = true;
    sim_run(sim, MILLISECONDS(100));
    assert_true(is_joined(settled(sim_person(sim, "Ada"))));
    assert_true(sim->machines[99]->wire->connection != nullptr);
    sim_run(sim, SECONDS(6));
    assert_null(sim->machines[99]->wire->connection);
    sim_free(sim);
}

TEST(names_that_look_alike_get_a_number)
{
    static const char *const names[][2] = {
        {"Ada", "Ada"},
        {"ADA", "ADA 2"},
        {"Ａｄａ", "Ａｄａ 3"},
        {"A\u200bda", "Ada 4"},
        {"\u200d ", "Player"},
        {"x\ny\x1b[2J%s", "x y[2J%s"},
        {"迷宫", "迷宫"},
        {"abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrst"},
        {"abcdefghijklmnopqrst", "abcdefghijklmnopqr 2"},
    };
    Sim *sim = sim_create(1, "");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(status_of(settled(sim_person(sim, names[i][0])))->name, names[i][1]);
    const RoomInfo *room = &status_of(sim->machines[COUNT_OF(names) - 1])->room;
    for (int i = 0; i < room->member_count; i++)
        assert_int_equal(room->members[i].who.look, i);
    sim_free(sim);
}

TEST(a_full_room_overflows_into_the_next)
{
    Sim *sim = sim_create(1, "");
    sim->settings.room_size = 2;
    static const char *const rooms[] = {"main", "main", "main 2", "main 2", "main 3"};
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        assert_string_equal(status_of(settled(sim_person(sim, "Ada")))->room.name, rooms[i]);
    assert_string_equal(status_of(settled(sim_spectator(sim, "Eve")))->room.name, "main");
    assert_string_equal(status_of(settled(sim_add(sim, (ClientOptions){.join.room = "MAIN 3"})))->room.name, "main 3");
    assert_string_equal(status_of(settled(sim_add(sim, (ClientOptions){.join.room = "den"})))->room.name, "den");
    sim_free(sim);
}

TEST(a_malformed_frame_ends_that_connection_only)
{
    static const struct {
        const char *bytes;
        size_t length;
    } frames[] = {
        {"\x00", 1},
        {"\x81\x20", 2},
        {"\xff\xff\xff\xff", 4},
        {"\x01\x63", 2},
        {"\x03\x01{]", 4},
        {"\x02\x02\x00", 3},
        {"\x05\x02\x01\x00\x00\x1a", 6},
        {"\x13\x01{\"type\":\"welcome\"}", 20},
        {"\x13\x01{\"type\":\"results\"}", 20},
    };
    Sim *sim = sim_create(1, "");
    Machine *ada = settled(sim_person(sim, "Ada"));
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        Machine *vandal = settled(sim_person(sim, "vandal"));
        send_raw(vandal, frames[i].bytes, frames[i].length);
        assert_ended(vandal, BYE_MALFORMED, "");
    }
    sim_run(sim, SECONDS(1));
    assert_true(is_joined(ada));
    assert_int_equal(status_of(ada)->room.member_count, 1);
    sim_free(sim);
}

static void send_input(Machine *machine, uint32_t tick, Input input)
{
    Buffer frame = {};
    put_stamped_input(&frame,
                      (StampedInput){.serial = client_live(machine->client)->serial, .tick = tick, .input = input});
    send_raw(machine, frame.data, frame.length);
    buffer_free(&frame);
}

TEST(a_flood_is_cut_off)
{
    Sim *sim = sim_create(1, "");
    Machine *machine = settled(sim_person(sim, "Ada"));
    for (int i = 0; i < 500; i++)
        send_input(machine, 0, INPUT_RELEASE);
    assert_ended(machine, BYE_FLOOD, "100 inputs");
    sim_free(sim);
}

TEST(a_spectator_steers_nobody_and_no_input_is_back_dated_or_taken_from_far_ahead)
{
    Sim *sim = sim_create(1, "");
    sim->settings.min_players = 1;
    Machine *ada = sim_person(sim, "Ada"), *eve = sim_spectator(sim, "Eve");
    SIM_UNTIL(sim, is_in(ada, PHASE_RACE));
    sim_run(sim, SECONDS(1));
    const Round *round = client_live(eve->client)->round;
    uint32_t before = round->ticks;
    send_input(eve, before, input_keys(DOWN, DOWN));
    send_input(ada, before + MAX_TICKS_AHEAD + 20, input_keys(DOWN, DOWN));
    send_input(ada, 0, input_keys(UP, UP));
    sim_run(sim, SECONDS(4));
    assert_true(round->input_count >= 1);
    assert_int_equal(round->inputs[0].input, input_keys(UP, UP));
    assert_true(round->inputs[0].tick >= before);
    for (size_t i = 0; i < round->input_count; i++)
        assert_int_not_equal(round->inputs[i].input, input_keys(DOWN, DOWN));
    sim_free(sim);
}

TEST(one_who_stops_reading_is_dropped_alone_and_costs_bounded_memory)
{
    Sim *sim = sim_create(1, "size=512x512");
    sim->settings.min_players = 1;
    Machine *deaf = settled(sim_spectator(sim, "deaf")), *ada = settled(sim_person(sim, "Ada"));
    deaf->deaf = true;
    deaf->dead = true;
    sim_build_courses(sim);
    for (int second = 0; second < 12; second++) {
        send_raw(deaf, "\x03\x03\x00\x00", 4); /* it still pings */
        sim_run(sim, SECONDS(1));
    }
    assert_contains(buffer_text(&sim->log), "drop name=deaf room=main reason=slow");
    assert_true(sim->most_unsent < 128 << 10);
    assert_true(is_in(ada, PHASE_RACE));
    assert_null(strstr(buffer_text(&sim->log), "drop name=Ada"));
    sim_free(sim);
}

static void note_id(void *id, const Listing *listing)
{
    if (strcmp(listing->who->name, "Eve") == 0 && strcmp(listing->room, "main") == 0)
        *(int *)id = listing->who->id;
}

TEST(the_operator_lists_announces_and_bans_from_every_room)
{
    Sim *sim = sim_create(1, "");
    Machine *ada = settled(sim_person(sim, "Ada")), *eve = settled(sim_person(sim, "Eve"));
    int id = NOBODY;
    server_list(sim->server, note_id, &id);
    Advert advert;
    server_advertise(sim->server, &advert);
    assert_int_equal(advert.players, 2);
    assert_int_equal(server_people_online(sim->server), 2);
    server_announce(sim->server, "pizza\n is here");
    assert_false(server_kick(sim->server, 999, false));
    assert_true(server_kick(sim->server, id, true));
    assert_ended(eve, BYE_BANNED, "operator");
    assert_string_equal(last_chat(ada), "pizza is here");
    Machine *again = sim_add(sim, (ClientOptions){.join.room = "den"});
    again->peer = eve->peer;
    assert_ended(again, BYE_BANNED, "from this server");
    sim_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_lan_is_admitted_unless_the_server_is_public),
        cmocka_unit_test(a_password_is_checked_and_guesses_are_limited),
        cmocka_unit_test(limits_on_an_address_wear_off_while_the_server_is_empty),
        cmocka_unit_test(strangers_cannot_fill_the_log),
        cmocka_unit_test(a_locked_server_shows_its_rooms_only_with_the_password),
        cmocka_unit_test(both_versions_are_shown_with_the_side_that_must_update),
        cmocka_unit_test(a_full_server_says_so_but_gives_a_held_seat_back),
        cmocka_unit_test(one_address_gets_its_share_and_loopback_gets_all),
        cmocka_unit_test(moving_seats_to_a_second_address_gains_no_more_than_two_shares),
        cmocka_unit_test(stalled_handshakes_lock_nobody_out_and_end_after_five_seconds),
        cmocka_unit_test(names_that_look_alike_get_a_number),
        cmocka_unit_test(a_full_room_overflows_into_the_next),
        cmocka_unit_test(a_malformed_frame_ends_that_connection_only),
        cmocka_unit_test(a_flood_is_cut_off),
        cmocka_unit_test(a_spectator_steers_nobody_and_no_input_is_back_dated_or_taken_from_far_ahead),
        cmocka_unit_test(one_who_stops_reading_is_dropped_alone_and_costs_bounded_memory),
        cmocka_unit_test(the_operator_lists_announces_and_bans_from_every_room),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
