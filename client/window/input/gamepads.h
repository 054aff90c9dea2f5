/* gamepads.h: opens gamepads as they are plugged in, and makes buttons of their sticks and triggers. */
#pragma once

#include "client/window/input/bindings.h"

enum {
    MAX_GAMEPADS = 8,
    BUTTON_LEFT_STICK_UP = BUTTON_COUNT, /* the other directions follow, in the order of Direction */
};

/* A bit for each button. */
typedef uint64_t Buttons;

typedef struct {
    SDL_GameController *controller; /* nullptr for a free place */
    Buttons down;
} Gamepad;

/* A zeroed one is ready. */
typedef struct {
    Gamepad pads[MAX_GAMEPADS];
} Gamepads;

typedef struct {
    int pad;
    Buttons pressed, released;
} GamepadChange;

/* Takes any event. Unplugging a gamepad releases its buttons. */
GamepadChange gamepads_feed(Gamepads *gamepads, const SDL_Event *event);
void gamepads_close(Gamepads *gamepads);
