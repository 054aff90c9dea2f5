/* field.h: a line of text being typed. Editing goes by whole characters, as a reader sees them. */
#pragma once

#include "client/window/ui/widgets.h"
#include "common/base/text.h"

typedef struct {
    char text[CHAT_SIZE];
    size_t caret;  /* in bytes */
    bool selected; /* all of it, so that typing replaces it */
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE];

    size_t size; /* the limits: bytes with the NUL, and characters */
    int characters;
    bool secret;
} Field;

/* Starts with the text selected. */
Field field_create(const char *text, size_t size, int characters);

/* Inserts as many whole characters as fit. Control codes become spaces, and bytes that are not UTF-8 are left out. */
void field_insert(Field *field, const char *text);

/* Backspace, Delete, Left, Right, Home, End, and Ctrl with A, C, X or V. */
void field_press(Field *field, SDL_Keysym key);

/* Draws the field and gives it the keyboard. A right click pastes. */
void ui_field(Ui *ui, Rect box, Field *field, const char *placeholder);

/* Keys on screen, for typing with a gamepad. True when its Done key is chosen. */
enum { KEYPAD_HEIGHT = 5 * (UI_ROW + 4) };
bool ui_keypad(Ui *ui, Rect area, Field *field, bool *capitals);
