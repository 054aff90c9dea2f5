/* fonts.h: one line of text as pixels, with each character taken from a font that has it. Nothing here is cached. */
#pragma once

#include "client/window/gfx/picture.h"

typedef struct {
    int pixels; /* to the em */
    bool bold;
} Type;

Fonts *fonts_create(Error *error); /* nullptr if the system has none */
void fonts_free(Fonts *fonts);

bool fonts_cover(Fonts *fonts, const char *text, Type type); /* false if any character would be a box */
int fonts_measure(Fonts *fonts, const char *text, size_t length, Type type);

/* A picture as wide as fonts_measure says, with capitals centred in its height. Free its pixels. */
Picture fonts_render(Fonts *fonts, const char *text, size_t length, Type type, Colour colour);
