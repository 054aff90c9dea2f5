/* bindings.h: what a player can ask for, and which keys and gamepad buttons ask for it. Keys are scancodes, so they
 * keep their place on any layout. Two actions share a key only if no screen listens for both. */
#pragma once

#include <SDL.h>

#include "common/base/base.h"

typedef enum {
    /* Steer, move through menus, pan the camera. In the order of Direction. */
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    /* On every screen */
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_FULLSCREEN,
    ACTION_MUTE,
    /* In menus and the lobby */
    ACTION_NEXT_PANEL,
    /* In a room */
    ACTION_CHAT,
    ACTION_NETWORK_GRAPH,
    ACTION_PAUSE, /* a replay too */
    ACTION_RESTART,
    /* In the lobby */
    ACTION_ADD_BOT,
    ACTION_SWITCH_ROLE,
    /* Racing */
    ACTION_BEST_ROUTE,
    ACTION_AUTOPILOT,
    /* Racing or watching */
    ACTION_CAMERA,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    /* Watching, live or in a replay */
    ACTION_FOLLOW_PREVIOUS,
    ACTION_FOLLOW_NEXT,
    /* In a replay */
    ACTION_SEEK_BACK,
    ACTION_SEEK_FORWARD,
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_SLOWER,
    ACTION_FASTER,
    /* In the list of replays */
    ACTION_KEEP,
    ACTION_GHOST, /* in a replay too */
    ACTION_COUNT,
} Action;

/* Each action has two keys and one gamepad button. */
typedef enum { SLOT_KEY, SLOT_SECOND_KEY, SLOT_BUTTON, SLOT_COUNT } Slot;

/* A button is an SDL_GameControllerButton or one of these. The left stick always steers and cannot be bound. */
enum {
    BUTTON_LEFT_TRIGGER = 32,
    BUTTON_RIGHT_TRIGGER,
    BUTTON_RIGHT_STICK_UP,
    BUTTON_RIGHT_STICK_RIGHT,
    BUTTON_RIGHT_STICK_DOWN,
    BUTTON_RIGHT_STICK_LEFT,
    BUTTON_COUNT,
};

enum { UNBOUND = -1 };

typedef struct {
    int codes[ACTION_COUNT][SLOT_COUNT]; /* SDL_Scancode or button, by the slot; or UNBOUND */
} Bindings;

/* A bit for each Action. */
typedef uint64_t Actions;
#define ACTION_BIT(action) ((Actions)1 << (action))

const char *action_title(Action action); /* "Best route" */
const char *action_name(Action action);  /* "BestRoute", in the preferences file */

/* The actions that come again while their key is held. */
Actions actions_that_repeat(void);

Bindings bindings_default(void);

/* All that a key (either key slot) or a button (SLOT_BUTTON) is bound to. */
Actions bindings_find(const Bindings *bindings, Slot slot, int code);

/* Binds a slot, or clears it with UNBOUND. An action that would clash takes over what the slot held before. Refuses a
 * change that would fail bindings_check. */
bool bindings_set(Bindings *bindings, Action action, Slot slot, int code, Error *error);

/* False if no key is left for moving, confirming or going back. */
bool bindings_check(const Bindings *bindings, Error *error);

typedef struct {
    char text[48];
} KeyLabel;

/* The names in the preferences file, which do not depend on the layout: "W", "Left Shift", "dpup", "none". */
KeyLabel binding_name(Slot slot, int code);
bool binding_parse(Slot slot, const char *name, int *code);
