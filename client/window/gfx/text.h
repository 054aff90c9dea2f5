/* text.h: UTF-8 text, rendered at its exact pixel size. A character that the main font lacks comes from another of the
 * system's fonts, or is shown as a box. Rendered text is cached, so drawing the same words every frame is cheap. */
#pragma once

#include "client/window/gfx/canvas.h"
#include "common/base/text.h"

enum { TEXT_SMALLEST = 12 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* in units: 14 is small print, 18 body text, 40 a heading */
    Colour colour;
    Align align;
    bool bold;
    bool tabular; /* for ASCII numbers that change, such as a clock: digits are of one width, and nothing is cut */
} TextStyle;

/* In pixels. */
int text_width(Canvas *canvas, const char *text, TextStyle style);
int text_line_height(const Canvas *canvas, TextStyle style);

/* Draws one line, centred in the box's height and cut with an ellipsis to its width. Returns the width drawn. */
int text_draw(Canvas *canvas, Rect box, const char *text, TextStyle style);

/* Draws from the top of the box, breaking at newlines and spaces, and inside a word that is too long for a line. The
 * last line that fits the box's height takes an ellipsis if more follows. Returns the height drawn. */
int text_draw_wrapped(Canvas *canvas, Rect box, const char *text, TextStyle style);
int text_wrapped_height(Canvas *canvas, int width, const char *text, TextStyle style);

/* For a player's words, whose length we do not choose: the type shrinks to fit, and then takes a second line if the box
 * has room. */
void text_draw_fitted(Canvas *canvas, Rect box, const char *text, TextStyle style);

typedef struct {
    char text[NAME_SIZE + 16];
} ShownName;

/* A player's name; with their number in front if part of it can only be shown as boxes, which all look alike. */
ShownName text_name(Canvas *canvas, const char *name, int number);
