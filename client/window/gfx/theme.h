/* theme.h: every colour on screen, by what it is for. */
#pragma once

#include <SDL.h>

#include "common/base/base.h"

typedef SDL_Color Colour;

typedef enum { THEME_DARK, THEME_LIGHT, THEME_HIGH_CONTRAST, THEME_COUNT } ThemeId;

/* The maze under one kind of light. */
typedef struct {
    Colour floor, tile, wall, wall_side; /* a tile lies on the floor of each cell */
} Masonry;

/* All are opaque but `scrim`. Each colour for text is readable on `background`, `panel` and `raised`. */
typedef struct {
    const char *name;
    bool light;

    Colour background; /* also what fog hides */
    Colour panel;      /* a card on the background */
    Colour raised;     /* a button, row or field on a card */
    Colour border;
    Colour scrim; /* laid over whatever is behind a dialog */

    Colour text, text_dim;
    Colour accent, on_accent; /* the focus and the main action; text on top of it */
    Colour good, warning, danger;
    Colour gold, silver, bronze;

    Masonry lit, remembered;
    Colour hidden_tile; /* all that shows through fog */
} Theme;

const Theme *theme_get(ThemeId id);

/* Gold, silver or bronze for the first three places. */
Colour medal_colour(const Theme *theme, int place, Colour otherwise);

/* From 0xRRGGBB, for an initialiser. */
#define OPAQUE_COLOUR(hex) {(hex) >> 16, (hex) >> 8 & 0xff, (hex) & 0xff, 0xff}

/* `amount` runs from 0, all `from`, to 1, all `to`. */
Colour colour_mix(Colour from, Colour to, float amount);

/* The colour with its alpha multiplied by `opacity`. */
Colour colour_fade(Colour colour, float opacity);

static inline uint32_t colour_argb(Colour colour)
{
    return (uint32_t)colour.a << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}
