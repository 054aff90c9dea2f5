#include "tests/unit/check.h"

#include "client/window/input/input.h"

static Bindings bindings;
static InputReader *input;
static Micros now;

static int start(void **state)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    bindings = bindings_default();
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return -1;
    input = input_create(&bindings);
    return 0;
}

static int stop(void **state)
{
    input_free(input);
    SDL_Quit();
    return 0;
}

static void key_event(Uint32 type, SDL_Scancode key, int modifiers, bool repeat)
{
    SDL_Event event = {.key = {.type = type, .repeat = repeat, .keysym = {.scancode = key, .mod = modifiers}}};
    input_feed(input, &event, now);
}

#define DOWN_KEY(name) key_event(SDL_KEYDOWN, SDL_SCANCODE_##name, KMOD_NONE, false)
#define UP_KEY(name) key_event(SDL_KEYUP, SDL_SCANCODE_##name, KMOD_NONE, false)
#define TAP(name) (DOWN_KEY(name), UP_KEY(name))

static Intent next(void)
{
    Intent intent;
    assert_true(input_next(input, now, &intent));
    return intent;
}

#define assert_quiet() assert_false(input_next(input, now, &(Intent){}))

#define assert_steers(pressed, holding)           \
    do {                                          \
        Intent intent_ = next();                  \
        assert_true(intent_.steers);              \
        assert_int_equal(intent_.press, pressed); \
        assert_int_equal(intent_.held, holding);  \
    } while (0)

#define assert_asks(action) assert_true(next().actions &ACTION_BIT(action))

TEST(the_newest_held_key_wins_and_the_older_one_comes_back)
{
    DOWN_KEY(RIGHT);
    assert_steers(RIGHT, RIGHT);
    DOWN_KEY(W);
    assert_steers(UP, UP);
    DOWN_KEY(A);
    assert_steers(LEFT, LEFT);
    UP_KEY(W);
    assert_quiet();
    UP_KEY(A);
    assert_steers(NO_DIRECTION, RIGHT);
    UP_KEY(RIGHT);
    assert_steers(NO_DIRECTION, NO_DIRECTION);
}

TEST(a_tap_within_one_frame_is_not_lost)
{
    TAP(DOWN);
    assert_steers(DOWN, DOWN);
    assert_steers(NO_DIRECTION, NO_DIRECTION);
}

TEST(repeats_move_through_menus_but_never_steer)
{
    DOWN_KEY(DOWN);
    next();
    key_event(SDL_KEYDOWN, SDL_SCANCODE_DOWN, KMOD_NONE, true);
    assert_quiet();
    for (int i = 0; i < 3; i++) {
        now += MILLISECONDS(i == 0 ? 350 : 80) - 1;
        assert_quiet();
        now++;
        Intent intent = next();
        assert_true(intent.repeat && intent_has(&intent, ACTION_DOWN) && !intent.steers);
    }
    now += SECONDS(5);
    next();
    assert_quiet(); /* a stalled frame is not made up for */

    UP_KEY(DOWN);
    next();
    DOWN_KEY(RETURN);
    next();
    now += SECONDS(5);
    assert_quiet();
}

TEST(losing_focus_releases_every_key)
{
    DOWN_KEY(LEFT);
    next();
    input_feed(input, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}, now);
    assert_steers(NO_DIRECTION, NO_DIRECTION);
    assert_false(input_is_held(input, ACTION_LEFT));
    now += SECONDS(5);
    assert_quiet();
}

TEST(a_text_field_releases_keys_and_takes_the_letters)
{
    assert_false(SDL_IsTextInputActive());
    DOWN_KEY(D);
    next();
    input_set_text_field(input, &(SDL_Rect){1, 2, 300, 40});
    assert_true(SDL_IsTextInputActive());
    assert_steers(NO_DIRECTION, NO_DIRECTION);

    UP_KEY(D), TAP(W), TAP(SPACE), TAP(M), TAP(LEFT);
    assert_quiet();
    TAP(UP);
    Intent intent = next();
    assert_true(intent_has(&intent, ACTION_UP) && !intent.steers);
    TAP(KP_ENTER);
    assert_asks(ACTION_CONFIRM);

    input_set_text_field(input, nullptr);
    assert_false(SDL_IsTextInputActive());
    DOWN_KEY(W);
    assert_steers(UP, UP);
}

TEST(shortcuts_are_not_actions_but_steering_survives_them)
{
    key_event(SDL_KEYDOWN, SDL_SCANCODE_V, KMOD_LCTRL, false);
    key_event(SDL_KEYDOWN, SDL_SCANCODE_TAB, KMOD_LALT, false);
    assert_quiet();
    key_event(SDL_KEYDOWN, SDL_SCANCODE_RETURN, KMOD_LALT, false);
    assert_true(next().actions == ACTION_BIT(ACTION_FULLSCREEN));
    key_event(SDL_KEYDOWN, SDL_SCANCODE_UP, KMOD_RCTRL, false);
    assert_steers(UP, UP);
}

TEST(no_two_defaults_clash)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            Bindings again = bindings;
            assert_true(bindings_set(&again, action, slot, bindings.codes[action][slot], &(Error){}));
            assert_memory_equal(&again, &bindings, sizeof again);
        }
    }
}

TEST(rebinding_swaps_with_the_action_that_had_the_key)
{
    input_rebind(input, ACTION_CHAT, SLOT_KEY);
    TAP(P);
    Intent intent = next();
    assert_true(intent.rebound && !intent.actions);
    assert_string_equal(input_label(input, ACTION_CHAT).text, "P");
    assert_string_equal(input_label(input, ACTION_PAUSE).text, "T");
    TAP(P);
    assert_true(next().actions == ACTION_BIT(ACTION_CHAT));
}

TEST(rebinding_can_be_cancelled_or_cleared_but_never_locks_the_player_out)
{
    input_rebind(input, ACTION_UP, SLOT_KEY);
    TAP(ESCAPE);
    assert_true(next().rebound);
    assert_string_equal(input_label(input, ACTION_UP).text, "Up");

    input_rebind(input, ACTION_UP, SLOT_KEY);
    TAP(DELETE);
    assert_string_equal(input_label(input, ACTION_UP).text, "W");
    assert_string_equal(input_steering_label(input).text, "WASD");

    input_rebind(input, ACTION_CHAT, SLOT_SECOND_KEY);
    TAP(W);
    assert_string_equal(input_rebind_refusal(input), "Up would be left with no key");
    assert_string_equal(input_label(input, ACTION_UP).text, "W");
}

TEST(every_key_and_button_has_a_name_that_reads_back)
{
    for (Slot slot = SLOT_SECOND_KEY; slot < SLOT_COUNT; slot++) {
        for (int code = UNBOUND; code < (slot == SLOT_BUTTON ? BUTTON_COUNT : SDL_NUM_SCANCODES); code++) {
            int read;
            if (slot != SLOT_BUTTON && code == SDL_SCANCODE_UNKNOWN)
                continue;
            assert_true(binding_parse(slot, binding_name(slot, code).text, &read));
            assert_int_equal(read, code);
        }
    }
}

static void pump(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        input_feed(input, &event, now);
}

static SDL_Joystick *plug_in(void)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pump();
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
    pump();
}

static void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(pad, button, down);
    pump();
}

static void lean(SDL_Joystick *pad, int x_percent, int y_percent)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x_percent * 327));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y_percent * 327));
    pump();
}

TEST(a_gamepad_works_again_after_it_is_unplugged_with_a_button_held)
{
    for (int time = 0; time < 12; time++) {
        SDL_Joystick *pad = plug_in();
        set_button(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        assert_steers(LEFT, LEFT);
        unplug(pad);
        assert_steers(NO_DIRECTION, NO_DIRECTION);
        assert_quiet();
    }
}

TEST(drift_moves_nothing_and_a_wavering_thumb_presses_once)
{
    SDL_Joystick *pad = plug_in();
    for (int drift = -40; drift <= 40; drift += 5)
        lean(pad, drift, -drift);
    assert_quiet();
    assert_false(input_uses_gamepad(input));

    lean(pad, 55, 0), lean(pad, 45, 0), lean(pad, 55, 0), lean(pad, 68, 72), lean(pad, 72, 68), lean(pad, 68, 72);
    assert_steers(RIGHT, RIGHT);
    assert_quiet();
    lean(pad, 40, 90);
    assert_steers(DOWN, DOWN);
    assert_quiet();
    lean(pad, 10, 20);
    assert_steers(NO_DIRECTION, NO_DIRECTION);

    lean(pad, -55, -83); /* the lesser axis arrives first */
    assert_steers(UP, UP);
    assert_quiet();
    unplug(pad);
}

TEST(hints_follow_the_device_last_used)
{
    SDL_Joystick *pad = plug_in();
    assert_string_equal(input_label(input, ACTION_CONFIRM).text, "Enter");
    assert_string_equal(input_steering_label(input).text, "Arrows / WASD");
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_asks(ACTION_CONFIRM);
    assert_string_equal(input_label(input, ACTION_CONFIRM).text, "A");
    assert_string_equal(input_label(input, ACTION_CHAT).text, "");
    assert_string_equal(input_steering_label(input).text, "D-pad / Stick");
    TAP(Z);
    assert_string_equal(input_label(input, ACTION_BACK).text, "Esc");
    unplug(pad);
}

TEST(a_trigger_can_be_bound_like_a_button)
{
    SDL_Joystick *pad = plug_in();
    input_rebind(input, ACTION_CHAT, SLOT_BUTTON);
    TAP(Z);
    lean(pad, 100, 0);
    assert_true(input_is_rebinding(input));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    pump();
    assert_true(next().rebound);
    assert_string_equal(input_label(input, ACTION_CHAT).text, "RT");
    unplug(pad);
}

#define INPUT_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        INPUT_TEST(the_newest_held_key_wins_and_the_older_one_comes_back),
        INPUT_TEST(a_tap_within_one_frame_is_not_lost),
        INPUT_TEST(repeats_move_through_menus_but_never_steer),
        INPUT_TEST(losing_focus_releases_every_key),
        INPUT_TEST(a_text_field_releases_keys_and_takes_the_letters),
        INPUT_TEST(shortcuts_are_not_actions_but_steering_survives_them),
        INPUT_TEST(no_two_defaults_clash),
        INPUT_TEST(rebinding_swaps_with_the_action_that_had_the_key),
        INPUT_TEST(rebinding_can_be_cancelled_or_cleared_but_never_locks_the_player_out),
        INPUT_TEST(every_key_and_button_has_a_name_that_reads_back),
        INPUT_TEST(a_gamepad_works_again_after_it_is_unplugged_with_a_button_held),
        INPUT_TEST(drift_moves_nothing_and_a_wavering_thumb_presses_once),
        INPUT_TEST(hints_follow_the_device_last_used),
        INPUT_TEST(a_trigger_can_be_bound_like_a_button),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
