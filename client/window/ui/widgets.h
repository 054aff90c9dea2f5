/* widgets.h: labels, buttons and controls. A widget's label is also its name, so labels differ within a screen. */
#pragma once

#include "client/window/gfx/icons.h"
#include "client/window/ui/ui.h"

enum { UI_SMALL = 15, UI_BODY = 18, UI_LARGE = 24, UI_HEADING = 36 }; /* sizes of text */

TextStyle ui_plain(const Ui *ui);
TextStyle ui_dim(const Ui *ui);
TextStyle ui_small(Colour colour);
TextStyle ui_bold(float size, Colour colour);
TextStyle ui_aligned(TextStyle style, Align align);

/* One line, as text_draw. */
int ui_text(Ui *ui, Rect box, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);

/* Wraps the text into the top of the area, and cuts off what it filled. */
void ui_paragraph(Ui *ui, Rect *area, TextStyle style, const char *text);

/* Cuts a small icon off one side of a row. */
void ui_icon(Ui *ui, Rect *row, Direction side, Icon icon, Colour colour);

/* Draws a panel with an optional caption, and returns the room inside. */
Rect ui_card(Ui *ui, Rect box, const char *caption);
Rect ui_card_in(Ui *ui, Rect box, const char *caption, Colour fill);

/* The plate under anything that can be chosen. Shrinks *box to the room inside. */
UiState ui_plate(Ui *ui, Rect *box, UiId id);

bool ui_button(Ui *ui, Rect box, const char *label);

/* The screen's main action, always in the accent colour, with the key that asks for it. */
bool ui_main_button(Ui *ui, Rect box, const char *label, Action action);

/* A label and a value, which opens something when chosen. */
bool ui_link(Ui *ui, Rect box, const char *label, const char *value);

/* A label and a value that cannot be changed here. */
void ui_fact(Ui *ui, Rect box, const char *label, const char *value);

/* A value between two arrows. Returns -1, 0 or 1: the way to change it. */
int ui_stepper(Ui *ui, Rect box, const char *label, const char *value);

/* Steps *index round `count` choices, of which `value` names the present one. These return true on a change. */
bool ui_choice(Ui *ui, Rect box, const char *label, const char *value, int *index, int count);
bool ui_switch(Ui *ui, Rect box, const char *label, int *on);
bool ui_slider(Ui *ui, Rect box, const char *label, int *value, int most);

/* A bar filled to *fraction, which the mouse may drag. */
bool ui_track(Ui *ui, Rect box, UiId id, double *fraction);

/* Left and right, or a click, pick one of the names, which end in nullptr. */
bool ui_tabs(Ui *ui, Rect box, const char *const *names, int *index);

/* Cuts a key's picture off one side of a row. */
void ui_keycap(Ui *ui, Rect *row, Direction side, const char *key);

/* Adds a key and what it does to the hints along the bottom. True if that key is pressed or the hint is clicked, so
 * that whatever a key does is both said and open to the mouse. */
bool ui_hint(Ui *ui, Action action, const char *label);
int ui_hint_pair(Ui *ui, Action less, Action more, const char *label); /* -1, 0 or 1 */
void ui_hint_note(Ui *ui, const char *key, const char *label);         /* for keys that something else handles */
