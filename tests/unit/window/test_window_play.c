/* The window in a running round, under the keys, frame rates and networks that players really have. */
#include "tests/unit/window/driver.h"

#include <stdio.h>

#include "client/window/gfx/runner.h"
#include "platform/system.h"
#include "tests/unit/window/hosting.h"
#include "tests/unit/window/relay.h"

#define CORRIDOR "--size 400x1 --items off --steering manual --countdown-ms 0"

static const Figure *own(void)
{
    return &app->shell.scene.figures[app->shell.scene.own_seat];
}

static void wait_for_go(void)
{
    WAIT_FOR_TITLE("Race (");
}

static void start_running(void)
{
    launch("host " CORRIDOR);
    WAIT_FOR_TITLE("Lobby");
    TAP(RETURN);
    wait_for_go();
    key_down(SDL_SCANCODE_RIGHT);
    WAIT_UNTIL(own()->x > 2);
}

static void assert_runner_stops(void)
{
    WAIT_UNTIL(!own()->player.moving);
    assert_int_equal(own()->player.controls.held, NO_DIRECTION);
    assert_int_equal(own()->player.status, PLAYER_ACTIVE);
}

TEST(a_key_held_as_the_focus_goes_counts_as_released)
{
    start_running();
    send_event((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_runner_stops();
}

TEST(chat_releases_the_keys_and_is_the_only_time_that_text_input_is_on)
{
    start_running();
    assert_false(SDL_IsTextInputActive());
    TAP(T);
    assert_true(SDL_IsTextInputActive());
    key_down(SDL_SCANCODE_D);
    assert_runner_stops();
    TAP(ESCAPE);
    assert_false(SDL_IsTextInputActive());
}

static SDL_Joystick *plug_in_gamepad(void)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    app_step(app);
    return pad;
}

static void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, down);
        app_step(app);
    }
}

TEST(a_gamepad_alone_hosts_and_races_and_survives_being_unplugged)
{
    launch(CORRIDOR);
    SDL_Joystick *pad = plug_in_gamepad();
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    WAIT_FOR_TITLE("Lobby");
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    wait_for_go();

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX / 4);
    double drifting_since = app->shell.scene.tick;
    WAIT_UNTIL(app->shell.scene.tick > drifting_since + 15);
    assert_true(own()->x == 0);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    WAIT_UNTIL(own()->x > 2);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    assert_runner_stops();

    tap_button(plug_in_gamepad(), SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    WAIT_UNTIL(own()->facing == LEFT);
}

/* With the key held from before GO, so that the time depends on nothing but the speed. */
static int ticks_at_frame_rate(int rate)
{
    launch("solo --size 9x1 --items off --countdown-ms 1000");
    WAIT_UNTIL(app->shell.screen == SCREEN_RACE && app->shell.scene.countdown > 0);
    key_down(SDL_SCANCODE_RIGHT);
    for (int frame = 0; app->shell.screen == SCREEN_RACE; frame++) {
        assert_true(frame < 60 * rate);
        const Scene *scene = &app->shell.scene;
        if (scene->started && own()->x < 7)
            assert_float_equal(own()->x, scene->tick * PROGRESS_PER_TICK / scene->round->course->span, 0.15);
        system_sleep(SECONDS(1) / rate);
        app_step(app);
    }
    int ticks = app->shell.status.client.results.items[0].ticks;
    quit();
    return ticks;
}

TEST(the_running_speed_is_the_same_at_30_and_at_240_frames_a_second)
{
    assert_int_equal(ticks_at_frame_rate(30), 64);
    assert_int_equal(ticks_at_frame_rate(240), 64);
}

static void ignore(void *context)
{
}

/* Another host, joined through a relay, with its round under way. */
typedef struct {
    Network *network;
    Relay *relay;
} Remote;

static Remote join_remote(Micros round_trip)
{
    Playlist playlist =
        playlist_of("size=9x1 items=off steering=manual fog=0 beacon=off countdown-ms=0 time-limit=600");
    Settings settings = loopback_settings();
    settings.min_players = 1;
    Remote remote = {network_start(&settings, ignore, nullptr)};
    assert_true(network_host(remote.network, &playlist, false, &(Identity){.name = "Host"}, &(Error){}));
    static NetworkStatus status;
    Scene scene = {};
    network_look(remote.network, &status, &scene);
    scene_clear(&scene);
    network_leave(remote.network, true);

    remote.relay = relay_start((int)strtol(strchr(status.address, ':') + 1, nullptr, 10), round_trip);
    char command[64];
    snprintf(command, sizeof command, "join 127.0.0.1:%d", relay_port(remote.relay));
    launch(command);
    app->shell.preferences.reduced_motion = true;
    wait_for_go();
    return remote;
}

static void part_from(Remote remote)
{
    quit();
    relay_stop(remote.relay);
    network_stop(remote.network);
}

/* The mean column of the pixels on screen that have the own runner's colour. */
static double runner_on_screen(void)
{
    const Canvas *canvas = app->shell.ui.canvas;
    uint32_t *pixels = allocate((size_t)canvas->width * canvas->height, sizeof *pixels);
    assert_int_equal(
        SDL_RenderReadPixels(canvas->renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, pixels, canvas->width * 4), 0);
    uint32_t colour = colour_argb(look_colour(app->shell.scene.round->header.entrants[0].look));
    double sum = 0, count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        sum += pixels[i] == colour ? i % canvas->width : 0;
        count += pixels[i] == colour;
    }
    free(pixels);
    assert_true(count > 100);
    return sum / count;
}

static void assert_a_press_moves_the_next_frame(Micros round_trip)
{
    Remote remote = join_remote(round_trip);
    WAIT_UNTIL(app->shell.status.client.health.ping_ms >= (float)round_trip / 1000);
    int seen_to_move = 0;
    for (int cell = 0; cell < 7; cell++) {
        double before = runner_on_screen();
        int frames = app->frames;
        TAP(RIGHT);
        assert_int_equal(app->frames, frames + 1);
        /* The first press also turns the runner round, which would move pixels by itself. */
        seen_to_move += cell > 0 && runner_on_screen() > before + 1;
        WAIT_UNTIL(app->shell.scene.round->input_count == 2 * ((size_t)cell + 1)); /* the press and its release */
        /* A press at the very moment of stopping would just keep it going, so wait until it has stood for some ticks.
         */
        WAIT_UNTIL(app->shell.scene.game->players[0].cell == (Cell)cell + 1 && own()->x == cell + 1);
    }
    /* On a busy machine the server can pass a press's tick before the frame is drawn. tests/sim, which owns its clock,
     * allows no such miss. */
    assert_in_range(seen_to_move, 4, 6);
    part_from(remote);
}

TEST(a_press_moves_pixels_in_the_next_frame_with_no_delay)
{
    assert_a_press_moves_the_next_frame(0);
}

TEST(a_press_moves_pixels_in_the_next_frame_at_150_ms)
{
    assert_a_press_moves_the_next_frame(MILLISECONDS(150));
}

/* The relay takes one connection only, so coming back after a drop would not hide it. */
TEST(a_window_that_blocks_for_longer_than_the_silence_limit_stays_connected)
{
    Remote remote = join_remote(0);
    static const int seconds_blocked[] = {1, 11};
    for (size_t i = 0; i < COUNT_OF(seconds_blocked); i++) {
        system_sleep(SECONDS(seconds_blocked[i]));
        TAP(RIGHT);
        assert_int_equal(app->shell.status.client.state, CLIENT_JOINED);
    }
    WAIT_UNTIL(own()->x == 2);
    part_from(remote);
}

TEST(when_the_host_dies_the_title_screen_says_why)
{
    Remote remote = join_remote(0);
    relay_stop(remote.relay);
    WAIT_FOR_TITLE("Main menu");
    assert_contains(app->shell.news.text, "the host is gone");
    network_stop(remote.network);
}

/* A round takes over half a second, so only MAZERACE_SEEDS=100 plays a hundred here; the view's own test always does.
 * Emptying the sprite cache, which is bounded, leaves the textures that something else holds. */
TEST(rounds_and_matches_leak_no_texture)
{
    const char *wanted = getenv("MAZERACE_SEEDS");
    int rounds = wanted ? (int)MIN(strtol(wanted, nullptr, 10), 100) : 0, held = -1;
    launch("solo --size 2x2 --step-ms 34 --countdown-ms 0 --results-ms 60000 --rounds 2 --record off");
    for (int round = 1; round <= MAX(rounds, 8); round++) {
        wait_for_go();
        TAP(O);
        WAIT_FOR_TITLE("Results");
        TAP(RETURN);
        if (round % 2 == 1)
            continue;
        WAIT_FOR_TITLE("Podium");
        canvas_reset(app->shell.ui.canvas);
        held = held < 0 ? app->shell.ui.canvas->textures : held;
        assert_int_equal(app->shell.ui.canvas->textures, held);
        shell_request(&app->shell, MSG_START);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(a_key_held_as_the_focus_goes_counts_as_released),
        APP_TEST(chat_releases_the_keys_and_is_the_only_time_that_text_input_is_on),
        APP_TEST(a_gamepad_alone_hosts_and_races_and_survives_being_unplugged),
        APP_TEST(the_running_speed_is_the_same_at_30_and_at_240_frames_a_second),
        APP_TEST(a_press_moves_pixels_in_the_next_frame_with_no_delay),
        APP_TEST(a_press_moves_pixels_in_the_next_frame_at_150_ms),
        APP_TEST(a_window_that_blocks_for_longer_than_the_silence_limit_stays_connected),
        APP_TEST(when_the_host_dies_the_title_screen_says_why),
        APP_TEST(rounds_and_matches_leak_no_texture),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
