/* input.h: turns SDL's keyboard and gamepad events into what the player means. Give it every event, on every screen,
 * and take intents out until there are none:
 *
 *     input_feed(input, &event, now);
 *     while (input_next(input, now, &intent)) {
 *         if (intent.steers)
 *             network_steer(network, intent.press, intent.held);
 *         if (intent_has(&intent, ACTION_CHAT))
 *             ...
 *     }
 *
 * Call input_next once more each frame, for the repeats of a held key. */
#pragma once

#include "client/window/input/bindings.h"
#include "common/base/ticks.h"
#include "common/maze/maze.h"

typedef struct {
    Actions actions; /* all that the key just pressed is bound to; a screen picks out those it knows */
    bool repeat;     /* the key is being held; such an intent never steers */

    /* A direction was pressed, or the one held has changed. Pass a release on whatever screen is showing. */
    bool steers;
    Direction press, held;

    bool rebound; /* input_rebind has ended, with or without a change */
} Intent;

static inline bool intent_has(const Intent *intent, Action action)
{
    return intent->actions & ACTION_BIT(action);
}

typedef struct InputReader InputReader;

/* Needs SDL's video started; starts its gamepads, and turns text input off. Reads and rebinds `bindings` in place. */
InputReader *input_create(Bindings *bindings);
void input_free(InputReader *input);

void input_feed(InputReader *input, const SDL_Event *event, Micros now);
bool input_next(InputReader *input, Micros now, Intent *intent);

/* For smooth panning and zooming. */
bool input_is_held(const InputReader *input, Action action);

/* Says where the active text field is, in window units, or nullptr for none; cheap enough to call every frame. Opening
 * one releases all that is held. While it is open SDL's text input is on, nothing steers, and of the keyboard only
 * Enter, Escape, Tab, Up, Down and the function keys give intents. */
void input_set_text_field(InputReader *input, const SDL_Rect *field);

/* Binds the next key or button, as the slot requires, and gives an intent with `rebound` set. Escape cancels, as does a
 * button when a key is wanted; Delete clears the slot. */
void input_rebind(InputReader *input, Action action, Slot slot);
bool input_is_rebinding(const InputReader *input);
const char *input_rebind_refusal(const InputReader *input); /* why the last one changed nothing, or "" */

/* Whether a gamepad was used more recently than the keyboard or mouse. */
bool input_uses_gamepad(const InputReader *input);

/* What is printed on the key or button, by the player's layout or gamepad: "Z", "Enter", "Cross". "" if unbound. */
KeyLabel input_slot_label(const InputReader *input, Action action, Slot slot);

/* The label for a hint, on the device last used. "" if the action is not bound there. */
KeyLabel input_label(const InputReader *input, Action action);

/* All four directions in one hint: "Arrows / WASD", "Arrows / ZQSD", "D-pad / Stick". */
KeyLabel input_steering_label(const InputReader *input);
