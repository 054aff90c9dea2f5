/* The ways from one screen to the next, through the real network thread and server. */
#include "tests/unit/window/driver.h"

#include "common/maze/solve.h"
#include "platform/files.h"
#include "platform/system.h"

#define TINY "--size 4x3 --seed 5 --step-ms 34 --countdown-ms 0 --items off"

static const RoomInfo *room(void)
{
    return shell_room(&app->shell);
}

static void host(const char *arguments)
{
    launch(arguments);
    WAIT_FOR_TITLE("Lobby (1 racer)");
    WAIT_UNTIL(app->shell.scene.round && app->shell.scene.own_seat != NO_SEAT && app->shell.scene.started);
}

static const Player *own_runner(void)
{
    return &app->shell.scene.figures[app->shell.scene.own_seat].player;
}

static void run_to_the_exit(void)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT};
    WAIT_FOR_TITLE("Race (");
    for (int tries = 0; app->shell.screen == SCREEN_RACE; tries++) {
        const Course *course = app->shell.scene.round->course;
        const Player *own = own_runner();
        if (own->status == PLAYER_ACTIVE && !own->moving && own->controls.queued == 0)
            tap(keys[maze_best_move(course->maze, course->distances, own->cell)]);
        wait_a_frame(tries, "the finish");
    }
    WAIT_UNTIL(app->shell.status.saved_round == app->shell.scene.round->header.id);
}

static void choose_from_menu(const char *item)
{
    TAP(ESCAPE);
    click_on(item);
}

/* Somebody else, with no window. */
static NetworkStatus guest_status;
static Scene guest_scene;
#define GUEST_STATE(network) (network_look(network, &guest_status, &guest_scene), guest_status.client.state)

static void ignore(void *context)
{
}

static Network *guest(Role role)
{
    static Settings settings;
    settings = settings_default();
    settings.record = false;
    Network *network = network_start(&settings, ignore, nullptr);
    network_join(network, app->shell.status.address, &(Identity){.name = "Guest", .role = role});
    WAIT_UNTIL(GUEST_STATE(network) == CLIENT_JOINED);
    WAIT_UNTIL(app->shell.status.guests == 1 && room()->member_count == 2);
    return network;
}

static void dismiss(Network *network)
{
    network_stop(network);
    scene_clear(&guest_scene);
}

TEST(two_presses_of_enter_lead_from_the_first_run_to_a_race)
{
    launch("--name Ada --countdown-ms 0");
    TAP(RETURN);
    WAIT_FOR_TITLE("Lobby (1 racer)");
    TAP(RETURN);
    WAIT_FOR_TITLE("Race (round 1 of 5)");
    assert_string_equal(app->shell.status.client.name, "Ada");
}

TEST(a_match_ends_on_the_podium_and_one_key_starts_the_next)
{
    launch("solo --name Ada --rounds 1 " TINY);
    run_to_the_exit();
    assert_contains(window_title(), "Results: Ada finishes in ");
    TAP(RETURN);
    WAIT_FOR_TITLE("Podium");

    app->shell.game.screen_since = system_now() + SECONDS(60); /* so that the press is early on any machine */
    TAP(RETURN);
    shell_add_bot(&app->shell); /* which the server answers after any request for a rematch */
    WAIT_UNTIL(room()->member_count == 2 || room()->phase != PHASE_PODIUM);
    assert_int_equal(room()->phase, PHASE_PODIUM);

    app->shell.game.screen_since = system_now() - SECONDS(1);
    TAP(RETURN);
    WAIT_UNTIL(app->shell.screen == SCREEN_RACE);
}

TEST(the_arrows_belong_to_the_maze_or_to_the_rules_and_never_both)
{
    host("host");
    TAP(TAB);
    key_down(SDL_SCANCODE_RIGHT);
    assert_int_equal(app->shell.game.held, NO_DIRECTION);
    key_up(SDL_SCANCODE_RIGHT);
    WAIT_UNTIL(room()->rules.mode == MODE_SNAKE);
    assert_int_equal(own_runner()->steps, 0);

    TAP(ESCAPE);
    TAP(RIGHT);
    TAP(DOWN);
    WAIT_UNTIL(own_runner()->steps > 0);
    assert_int_equal(room()->rules.mode, MODE_SNAKE);
}

TEST(every_rule_of_the_table_can_be_reached_from_the_lobby)
{
    host("host");
    TAP(TAB);
    click_on("All rules…");
    int reached = 0, rules = 0;
    for (int row = 0; row < setting_count; row++) {
        for (int i = 0; rule_name(i); i++)
            reached |= has_focus(settings_table[i].label) << i;
        TAP(DOWN);
    }
    while (rule_name(rules))
        rules++;
    assert_int_equal(reached, (1 << rules) - 1);
}

TEST(a_typed_rule_is_checked_before_it_is_sent)
{
    host("host");
    TAP(TAB);
    click_on("All rules…");
    TAP(DOWN);
    TAP(RETURN);
    type("9");
    TAP(RETURN);
    assert_contains(app->shell.subject.problem.text, "34 to 2000");
    type("0");
    TAP(RETURN);
    WAIT_UNTIL(room()->rules.step_ms == 90);
    assert_true(has_focus("Step time"));
}

TEST(the_owner_adds_a_bot_removes_it_and_kicks_a_guest)
{
    host("host");
    Network *other = guest(ROLE_RACER);
    TAP(B);
    WAIT_FOR_TITLE("Lobby (3 racers)");
    TAP(TAB);
    TAP(TAB);
    TAP(DOWN);
    TAP(DOWN);
    TAP(RETURN);
    click_on("Remove this bot");
    WAIT_FOR_TITLE("Lobby (2 racers)");
    TAP(RETURN);
    click_on("Kick");
    WAIT_UNTIL(GUEST_STATE(other) == CLIENT_ENDED);
    assert_int_equal(guest_status.client.reason, BYE_KICKED);
    dismiss(other);
}

TEST(chat_reaches_the_others)
{
    host("host");
    Network *other = guest(ROLE_SPECTATOR);
    TAP(T);
    type("你好 %s");
    TAP(RETURN);
    assert_false(SDL_IsTextInputActive());
    const ClientStatus *heard = &guest_status.client;
    WAIT_UNTIL(GUEST_STATE(other) && heard->chat_count > 0 &&
               strcmp(heard->chat[(heard->chat_count - 1) % CHAT_HISTORY].text, "你好 %s") == 0);
    dismiss(other);
}

TEST(a_host_who_leaves_may_keep_the_game_running_and_come_back)
{
    host("host");
    Network *other = guest(ROLE_RACER);
    choose_from_menu("Leave game");
    click_on("Keep it running");
    WAIT_UNTIL(GUEST_STATE(other) == CLIENT_JOINED && guest_status.client.room.member_count == 1);

    click_on("Solo");
    click_on("Play");
    assert_contains(app->shell.notice.text, "Guests are still playing");
    TAP(ESCAPE);
    click_on("Back to your game");
    WAIT_FOR_TITLE("Lobby (2 racers)");
    WAIT_UNTIL(app->shell.status.guests == 1);

    choose_from_menu("Leave game");
    click_on("End it for everybody");
    WAIT_UNTIL(GUEST_STATE(other) == CLIENT_ENDED);
    dismiss(other);
}

TEST(a_closed_window_serves_until_its_last_guest_leaves)
{
    host("host");
    Network *other = guest(ROLE_RACER);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    send_event((SDL_Event){.type = SDL_QUIT});
    click_on("Keep it running");
    WAIT_UNTIL(GUEST_STATE(other) == CLIENT_JOINED && guest_status.client.room.member_count == 1);
    assert_true(app_step(app));
    dismiss(other);
    WAIT_UNTIL(app->shell.life == LIFE_OVER);
}

TEST(a_solo_round_waits_behind_the_menu_and_restarts)
{
    launch("solo " TINY);
    WAIT_FOR_TITLE("Race (");
    uint64_t first = app->shell.scene.round->header.id;
    TAP(ESCAPE);
    WAIT_UNTIL(app->shell.scene.paused);
    click_on("Restart round");
    WAIT_UNTIL(app->shell.scene.round && app->shell.scene.round->header.id != first);
    WAIT_FOR_TITLE("Race (");
}

TEST(solo_snake_pauses_when_the_window_loses_the_focus)
{
    launch("solo --mode snake --step-ms 2000 --countdown-ms 0");
    WAIT_FOR_TITLE("Race (");
    send_event((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    WAIT_UNTIL(app->shell.scene.paused);
    TAP(RETURN);
    WAIT_FOR_TITLE("Race (");
}

TEST(the_autopilot_finishes_an_assisted_run)
{
    launch("solo " TINY);
    WAIT_FOR_TITLE("Race (");
    TAP(O);
    WAIT_FOR_TITLE("Results");
    assert_true(app->shell.status.client.results.items[0].assisted);
}

TEST(a_round_can_be_raced_as_a_ghost_watched_and_kept)
{
    launch("solo " TINY);
    run_to_the_exit();
    uint64_t maze = maze_hash(app->shell.scene.round->course->maze), run = app->shell.scene.round->header.id;
    TAP(G);
    WAIT_FOR_TITLE("Race (round 1 of 1)");
    assert_int_equal(maze_hash(app->shell.scene.round->course->maze), maze);
    assert_int_equal(app->shell.ghost.round->header.id, run);
    choose_from_menu("Leave game");
    assert_true(has_focus("Host a game"));

    click_on("Solo");
    assert_true(app->shell.solo_record.exists);
    TAP(ESCAPE);

    click_on("Records");
    TAP(RETURN);
    WAIT_FOR_TITLE("Replay (ended)");
    double end = app->shell.viewer.tick;
    TAP(COMMA);
    assert_true(app->shell.viewer.tick == end - 1);
    TAP(J);
    assert_true(app->shell.viewer.tick < end - 1);
    assert_contains(window_title(), "Replay (paused)");
    TAP(K);
    TAP(ESCAPE);
    TAP(ESCAPE);

    click_on("Replays");
    int index = shelf_find(app->shell.replays.shelf, run); /* the ghost race is listed too if it lasted a tick */
    assert_in_range(index, 0, 1);
    if (index == 1)
        TAP(DOWN);
    assert_true(app->shell.replays.entries[index].kept);
    TAP(K);
    assert_false(app->shell.replays.entries[index].kept);
}

TEST(a_dropped_replay_that_is_cut_or_damaged_says_so)
{
    launch("solo " TINY);
    run_to_the_exit();
    Buffer bytes = {};
    Error error;
    char path[PATH_SIZE];
    assert_true(file_read(app->shell.status.replay, REPLAY_MAX_BYTES, &bytes, &error));
    assert_true(path_join(path, *state, "dropped", &error));
    choose_from_menu("Leave game");

    assert_true(file_replace(path, bytes.data, bytes.length - 3, &error));
    send_event((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    assert_contains(window_title(), "cut short");
    TAP(ESCAPE);

    bytes.data[bytes.length / 2] ^= 1;
    assert_true(file_replace(path, bytes.data, bytes.length, &error));
    send_event((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    assert_contains(window_title(), "Main menu");
    assert_contains(app->shell.notice.text, "damaged");
    buffer_free(&bytes);
}

TEST(a_locked_game_asks_for_its_password_until_it_is_right)
{
    Settings settings = settings_default();
    TEXT_COPY(settings.bind, "127.0.0.1");
    TEXT_COPY(settings.password, "open  sesame");
    settings.port = settings.discovery = settings.record = 0;
    Network *other = network_start(&settings, ignore, nullptr);
    assert_true(
        network_host(other, &(Playlist){}, false, &(Identity){.name = "Host", .password = "open  sesame"}, &(Error){}));
    launch("");
    WAIT_UNTIL(GUEST_STATE(other) == CLIENT_JOINED);

    click_on("Join by address");
    type(guest_status.address);
    TAP(RETURN);
    WAIT_FOR_TITLE("Password");
    type("wrong");
    TAP(RETURN);
    WAIT_UNTIL(*app->shell.subject.problem.text);
    type("open  sesame");
    TAP(RETURN);
    WAIT_FOR_TITLE("Lobby (2 racers)");
    assert_string_equal(app->shell.preferences.recent[0], guest_status.address);

    dismiss(other);
    WAIT_FOR_TITLE("Main menu");
    assert_string_not_equal(app->shell.news.text, "");
}

TEST(a_mistyped_address_comes_back_to_be_mended)
{
    launch("");
    click_on("Join by address");
    type("127.0.0.1:74oo");
    TAP(RETURN);
    WAIT_UNTIL(*app->shell.subject.problem.text);
    TAP(BACKSPACE);
    assert_string_equal(app->shell.subject.field.text, "127.0.0.1:74o");
}

TEST(a_join_from_the_command_line_fails_if_there_is_no_such_game)
{
    launch("join 127.0.0.1:99999");
    WAIT_UNTIL(app->shell.life == LIFE_FAILED);
    assert_contains(app->shell.news.text, "port");
}

TEST(a_name_is_saved_but_the_command_line_wins)
{
    launch("");
    click_on("name");
    type("迷宫 Ada");
    TAP(RETURN);
    quit();
    launch("--name Bo");
    assert_string_equal(app->shell.name, "Bo");
    quit();
    launch("");
    assert_string_equal(app->shell.name, "迷宫 Ada");
}

TEST(the_keys_reach_every_setting)
{
    launch("");
    click_on("Settings");
    for (int i = 0; i < 20 && !has_focus("Keys and gamepad buttons"); i++)
        TAP(DOWN);
    TAP(RETURN);
    assert_contains(window_title(), "Controls");
    TAP(RETURN);
    TAP(I);
    assert_int_equal(app->shell.preferences.bindings.codes[ACTION_UP][SLOT_KEY], SDL_SCANCODE_I);
}

static void press_button(SDL_Joystick *pad, SDL_GameControllerButton button, int times)
{
    for (int change = 1; change <= 2 * times; change++) {
        SDL_JoystickSetVirtualButton(pad, button, change % 2);
        app_step(app);
    }
}

TEST(a_gamepad_alone_can_type_a_name)
{
    launch("");
    SDL_Joystick *pad = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    app_step(app);
    press_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 7);
    press_button(pad, SDL_CONTROLLER_BUTTON_A, 1);
    press_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 4);
    press_button(pad, SDL_CONTROLLER_BUTTON_A, 1);
    press_button(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 2);
    press_button(pad, SDL_CONTROLLER_BUTTON_A, 2);
    press_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 2);
    press_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 3);
    press_button(pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_string_equal(app->shell.name, "AA");
    SDL_JoystickClose(pad);
}

TEST(the_mouse_steers_by_dragging)
{
    launch("solo " TINY);
    WAIT_FOR_TITLE("Race (");
    const Course *course = app->shell.scene.round->course;
    Direction way = maze_best_move(course->maze, course->distances, course->maze->start);
    send_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 300, .y = 300}});
    send_event((SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .x = 300 + 50 * direction_dx(way), .y = 300 + 50 * direction_dy(way)}});
    WAIT_UNTIL(own_runner()->steps > 0);
    send_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    assert_int_equal(app->shell.game.held, NO_DIRECTION);
}

TEST(a_spectator_follows_pans_and_goes_back_to_the_automatic_camera)
{
    host("host --countdown-ms 0");
    TAP(B);
    TAP(B);
    TAP(V);
    WAIT_UNTIL(!shell_is_racer(&app->shell) && shell_racer_count(&app->shell) == 2);
    TAP(RETURN);
    WAIT_FOR_TITLE("Watching");
    TAP(E);
    TAP(E);
    assert_int_equal(view_featured_seat(app->shell.view), 1);
    key_down(SDL_SCANCODE_LEFT);
    key_up(SDL_SCANCODE_LEFT);
    assert_int_equal(app->shell.camera.mode, CAMERA_FREE);
    TAP(C);
    assert_int_equal(app->shell.camera.mode, CAMERA_PLAYER);
}

TEST(solo_choices_shape_the_round)
{
    launch("--countdown-ms 0 --size 12x12 --step-ms 34");
    click_on("Solo");
    click_on("Game");
    click_on("Rivals");
    click_on("Play");
    WAIT_UNTIL(app->shell.screen == SCREEN_RACE && app->shell.scene.round);
    assert_int_equal(app->shell.scene.round->course->rules.mode, MODE_SNAKE);
    assert_int_equal(app->shell.scene.round->header.seats, 1 + app->shell.preferences.solo.bots);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(two_presses_of_enter_lead_from_the_first_run_to_a_race),
        APP_TEST(a_match_ends_on_the_podium_and_one_key_starts_the_next),
        APP_TEST(the_arrows_belong_to_the_maze_or_to_the_rules_and_never_both),
        APP_TEST(every_rule_of_the_table_can_be_reached_from_the_lobby),
        APP_TEST(a_typed_rule_is_checked_before_it_is_sent),
        APP_TEST(the_owner_adds_a_bot_removes_it_and_kicks_a_guest),
        APP_TEST(chat_reaches_the_others),
        APP_TEST(a_host_who_leaves_may_keep_the_game_running_and_come_back),
        APP_TEST(a_closed_window_serves_until_its_last_guest_leaves),
        APP_TEST(a_solo_round_waits_behind_the_menu_and_restarts),
        APP_TEST(solo_snake_pauses_when_the_window_loses_the_focus),
        APP_TEST(the_autopilot_finishes_an_assisted_run),
        APP_TEST(a_round_can_be_raced_as_a_ghost_watched_and_kept),
        APP_TEST(a_dropped_replay_that_is_cut_or_damaged_says_so),
        APP_TEST(a_locked_game_asks_for_its_password_until_it_is_right),
        APP_TEST(a_mistyped_address_comes_back_to_be_mended),
        APP_TEST(a_join_from_the_command_line_fails_if_there_is_no_such_game),
        APP_TEST(a_name_is_saved_but_the_command_line_wins),
        APP_TEST(the_keys_reach_every_setting),
        APP_TEST(a_gamepad_alone_can_type_a_name),
        APP_TEST(the_mouse_steers_by_dragging),
        APP_TEST(a_spectator_follows_pans_and_goes_back_to_the_automatic_camera),
        APP_TEST(solo_choices_shape_the_round),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
