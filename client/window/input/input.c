#include "client/window/input/input.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/window/input/gamepads.h"
#include "client/window/input/labels.h"

enum { KEYBOARD = -1, MAX_HELD = 16, MAX_WAITING = 16 };
static constexpr Micros REPEAT_DELAY = MILLISECONDS(350);
static constexpr Micros REPEAT_INTERVAL = MILLISECONDS(80);

/* A key or a button that is down. */
typedef struct {
    int device; /* KEYBOARD, or a gamepad's place */
    int code;
    Actions actions;
} Press;

struct InputReader {
    Bindings *bindings;
    Gamepads gamepads;
    bool uses_gamepad;
    SDL_GameControllerType gamepad_type;

    Press held[MAX_HELD]; /* oldest first */
    int held_count;
    Direction steering; /* the held direction that the last intent gave */
    Micros repeat_at;   /* of the newest held */

    Intent waiting[MAX_WAITING];
    int waiting_count;

    bool typing;
    SDL_Rect field;

    bool rebinding;
    Action rebind_action;
    Slot rebind_slot;
    Error refusal;
};

InputReader *input_create(Bindings *bindings)
{
    InputReader *input = NEW(InputReader);
    input->bindings = bindings;
    input->steering = NO_DIRECTION;
    input->repeat_at = NEVER;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* if that fails, the keyboard still works */
    SDL_StopTextInput();
    return input;
}

void input_free(InputReader *input)
{
    gamepads_close(&input->gamepads);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    free(input);
}

static Direction direction_in(Actions actions)
{
    FOR_EACH_DIRECTION (direction)
        if (actions & ACTION_BIT(ACTION_UP + (int)direction))
            return direction;
    return NO_DIRECTION;
}

static Direction newest_direction(const InputReader *input)
{
    Direction direction = NO_DIRECTION;
    for (int i = input->held_count - 1; i >= 0 && direction == NO_DIRECTION; i--)
        direction = direction_in(input->held[i].actions);
    return direction;
}

static void queue(InputReader *input, Intent intent)
{
    if (input->waiting_count < MAX_WAITING)
        input->waiting[input->waiting_count++] = intent;
}

/* Follows every change to the held keys; `pressed` is what the change asks for. */
static void report(InputReader *input, Actions pressed)
{
    Intent intent = {
        .actions = pressed,
        .press = input->typing ? NO_DIRECTION : direction_in(pressed),
        .held = input->typing ? NO_DIRECTION : newest_direction(input),
    };
    intent.steers = intent.press != NO_DIRECTION || intent.held != input->steering;
    input->steering = intent.held;
    if (intent.actions || intent.steers)
        queue(input, intent);
}

static void release_all(InputReader *input)
{
    input->held_count = 0;
    input->repeat_at = NEVER;
    report(input, 0);
}

static void release(InputReader *input, int device, int code)
{
    for (int i = 0; i < input->held_count; i++) {
        if (input->held[i].device != device || input->held[i].code != code)
            continue;
        input->held_count--;
        if (i == input->held_count)
            input->repeat_at = NEVER;
        memmove(&input->held[i], &input->held[i + 1], (input->held_count - i) * sizeof(Press));
        report(input, 0);
        return;
    }
}

static void stop_rebinding(InputReader *input)
{
    input->rebinding = false;
    queue(input, (Intent){.rebound = true, .press = NO_DIRECTION, .held = NO_DIRECTION});
}

static void offer_binding(InputReader *input, Press press)
{
    bool is_key = press.device == KEYBOARD;
    bool fits = is_key == (input->rebind_slot != SLOT_BUTTON);
    bool clears = is_key && press.code == SDL_SCANCODE_DELETE;
    /* Back is the one action that may take Escape, or it could never have it again. */
    bool escapes = is_key && press.code == SDL_SCANCODE_ESCAPE && !(fits && input->rebind_action == ACTION_BACK);
    bool cancels = escapes || (!is_key && !fits);
    if (!cancels && !clears && (!fits || (!is_key && press.code >= BUTTON_COUNT)))
        return;
    if (!cancels)
        bindings_set(input->bindings, input->rebind_action, input->rebind_slot, clears ? UNBOUND : press.code,
                     &input->refusal);
    stop_rebinding(input);
}

static void take_press(InputReader *input, Press press, Micros now)
{
    input->uses_gamepad = press.device != KEYBOARD;
    if (input->rebinding) {
        offer_binding(input, press);
        return;
    }
    release(input, press.device, press.code);
    if (!press.actions || input->held_count == MAX_HELD)
        return;
    input->held[input->held_count++] = press;
    input->repeat_at = press.actions & actions_that_repeat() ? now + REPEAT_DELAY : NEVER;
    report(input, press.actions);
}

/* In a text field these keys keep their usual meaning, whatever they are bound to. */
static Actions actions_while_typing(const InputReader *input, int key)
{
    switch (key) {
    case SDL_SCANCODE_RETURN:
        return ACTION_BIT(ACTION_CONFIRM);
    case SDL_SCANCODE_ESCAPE:
        return ACTION_BIT(ACTION_BACK);
    case SDL_SCANCODE_TAB:
        return ACTION_BIT(ACTION_NEXT_PANEL);
    case SDL_SCANCODE_UP:
        return ACTION_BIT(ACTION_UP);
    case SDL_SCANCODE_DOWN:
        return ACTION_BIT(ACTION_DOWN);
    default:
        return key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12 ? bindings_find(input->bindings, SLOT_KEY, key) : 0;
    }
}

static Actions key_actions(const InputReader *input, int key, int modifiers)
{
    if (key == SDL_SCANCODE_RETURN && modifiers & KMOD_LALT)
        return ACTION_BIT(ACTION_FULLSCREEN);
    Actions actions = input->typing ? actions_while_typing(input, key) : bindings_find(input->bindings, SLOT_KEY, key);
    /* Alt+Tab and Ctrl+V are not ours, but a brushed Ctrl key must not cost a turn. */
    bool is_shortcut = modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI) && key < SDL_SCANCODE_LCTRL;
    return is_shortcut && direction_in(actions) == NO_DIRECTION ? 0 : actions;
}

static void feed_key(InputReader *input, const SDL_KeyboardEvent *event, Micros now)
{
    int key = event->keysym.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : (int)event->keysym.scancode;
    if (event->type == SDL_KEYUP)
        release(input, KEYBOARD, key);
    else if (!event->repeat && key != SDL_SCANCODE_UNKNOWN)
        take_press(input, (Press){KEYBOARD, key, key_actions(input, key, event->keysym.mod)}, now);
}

static Actions button_actions(const InputReader *input, int button)
{
    return button >= BUTTON_LEFT_STICK_UP ? ACTION_BIT(ACTION_UP + button - BUTTON_LEFT_STICK_UP)
                                          : bindings_find(input->bindings, SLOT_BUTTON, button);
}

static void feed_gamepad(InputReader *input, GamepadChange change, Micros now)
{
    /* Presses go first, so that a stick rolled from one direction to the next is never seen to let go. */
    for (Buttons left = change.pressed; left; left &= left - 1) {
        int button = __builtin_ctzll(left);
        input->gamepad_type = SDL_GameControllerGetType(input->gamepads.pads[change.pad].controller);
        take_press(input, (Press){change.pad, button, button_actions(input, button)}, now);
    }
    for (Buttons left = change.released; left; left &= left - 1)
        release(input, change.pad, __builtin_ctzll(left));
}

void input_feed(InputReader *input, const SDL_Event *event, Micros now)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        feed_key(input, &event->key, now);
    else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        release_all(input);
    else
        feed_gamepad(input, gamepads_feed(&input->gamepads, event), now);

    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_CONTROLLERDEVICEREMOVED)
        input->uses_gamepad = false;
    if (event->type == SDL_MOUSEBUTTONDOWN && input->rebinding)
        stop_rebinding(input);
}

bool input_next(InputReader *input, Micros now, Intent *intent)
{
    if (input->waiting_count > 0) {
        *intent = input->waiting[0];
        memmove(input->waiting, input->waiting + 1, --input->waiting_count * sizeof(Intent));
        return true;
    }
    if (now < input->repeat_at)
        return false;
    input->repeat_at = now + REPEAT_INTERVAL;
    *intent = (Intent){.actions = input->held[input->held_count - 1].actions & actions_that_repeat(),
                       .repeat = true,
                       .press = NO_DIRECTION,
                       .held = input->steering};
    return true;
}

bool input_is_held(const InputReader *input, Action action)
{
    for (int i = 0; i < input->held_count; i++)
        if (input->held[i].actions & ACTION_BIT(action))
            return true;
    return false;
}

void input_set_text_field(InputReader *input, const SDL_Rect *field)
{
    if (field && !SDL_RectEquals(field, &input->field)) {
        input->field = *field;
        SDL_SetTextInputRect(&input->field);
    }
    if (input->typing == (field != nullptr))
        return;
    input->typing = field != nullptr;
    release_all(input);
    if (input->typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void input_rebind(InputReader *input, Action action, Slot slot)
{
    release_all(input);
    input->rebinding = true;
    input->rebind_action = action;
    input->rebind_slot = slot;
    input->refusal = (Error){};
}

bool input_is_rebinding(const InputReader *input)
{
    return input->rebinding;
}

const char *input_rebind_refusal(const InputReader *input)
{
    return input->refusal.text;
}

bool input_uses_gamepad(const InputReader *input)
{
    return input->uses_gamepad;
}

KeyLabel input_slot_label(const InputReader *input, Action action, Slot slot)
{
    int code = input->bindings->codes[action][slot];
    if (code == UNBOUND)
        return (KeyLabel){""};
    return slot == SLOT_BUTTON ? button_label(code, input->gamepad_type) : key_label((SDL_Scancode)code);
}

KeyLabel input_label(const InputReader *input, Action action)
{
    if (input->uses_gamepad)
        return input_slot_label(input, action, SLOT_BUTTON);
    bool has_first = input->bindings->codes[action][SLOT_KEY] != UNBOUND;
    return input_slot_label(input, action, has_first ? SLOT_KEY : SLOT_SECOND_KEY);
}

KeyLabel input_steering_label(const InputReader *input)
{
    KeyLabel first = directions_label(input->bindings, input->uses_gamepad ? SLOT_BUTTON : SLOT_KEY);
    KeyLabel second = input->uses_gamepad ? (KeyLabel){"Stick"} : directions_label(input->bindings, SLOT_SECOND_KEY);
    KeyLabel both;
    snprintf(both.text, sizeof both.text, "%s%s%s", first.text, *first.text && *second.text ? " / " : "", second.text);
    return both;
}
