/* page.h: the frames that screens and dialogs are laid out in. Each sets aside the row for ui_hint. */
#pragma once

#include "client/window/ui/widgets.h"

enum { UI_HINTS_HEIGHT = 40 };

/* Paints the whole window, and returns a column of at most `width` under the heading, which may be nullptr. */
Rect ui_page(Ui *ui, const char *heading, float width);

/* Cuts a row for the hints that follow off the bottom of the area. */
void ui_hint_bar(Ui *ui, Rect *area);

/* Dims all that is drawn so far, and returns the room inside a card of this size. */
Rect ui_dialog(Ui *ui, const char *heading, float width, float height);

/* What stands in the middle of a list that has nothing in it. */
void ui_empty(Ui *ui, Rect area, const char *heading, const char *advice);

/* A line of news at the top of the area. */
void ui_banner(Ui *ui, Rect area, Icon icon, Colour colour, const char *text);
float ui_banner_height(Ui *ui, Rect area, const char *text);

/* The hints for a screen of widgets. True if the player asks to go back. */
bool ui_menu_hints(Ui *ui, const char *confirm, const char *back);
