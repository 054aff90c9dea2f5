/* labels.h: what is printed on a key or a button. */
#pragma once

#include "client/window/input/bindings.h"

KeyLabel key_label(SDL_Scancode key); /* on the layout in use */
KeyLabel button_label(int button, SDL_GameControllerType gamepad);

/* The four directions of one slot in a word: "Arrows", "WASD", "D-pad". "" unless all four are bound. */
KeyLabel directions_label(const Bindings *bindings, Slot slot);
