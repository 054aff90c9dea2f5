/* tiles.h: the pieces that a maze's picture is made of. A tile is centred on a corner where four cells meet, so its
 * seams run down the middle of corridors, where losing a pixel does not show. That lets one set serve any zoom.
 * Tiles hold shades, not colours: a Palette turns a shade and an amount of light into a pixel. */
#pragma once

#include "client/window/gfx/theme.h"
#include "common/maze/maze.h"

/* A tile's kind has three groups of four bits: the walls that leave the corner, by Direction; and which of its cells,
 * in reading order, are obstacles, and are outside the maze. */
enum { TILE_KINDS = 1 << 12, SHADES = 128, LIGHT_STEPS = 128 };

/* A zeroed set is empty. */
typedef struct {
    int size; /* in pixels; 1 where cells are too small to show their walls */
    uint8_t *shades[TILE_KINDS];
} Tiles;

typedef struct {
    uint32_t pixels[LIGHT_STEPS][SHADES];
} Palette;

/* Makes the set suit cells of so many pixels. */
void tiles_fit(Tiles *tiles, float cell);
void tiles_clear(Tiles *tiles);

/* Of the corner at the top left of cell (x, y), up to the maze's width and height. An `endless` maze repeats
 * past its edges. */
int tile_kind(const Maze *maze, int x, int y, bool walls_shown, bool endless);

/* size x size shades, painted when first asked for. */
const uint8_t *tile_shades(Tiles *tiles, int kind);

/* Each number runs from 0 to 1. */
typedef struct {
    float remembered, lit; /* where each kind of light lies between the theme's remembered colours and its lit ones */
    float lift;            /* 1 lights everything */
} Lighting;

void palette_build(Palette *palette, const Theme *theme, Lighting lighting);
