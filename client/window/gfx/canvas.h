/* canvas.h: a renderer to draw on, in real pixels, with smooth shapes. Lay out in units, which canvas_px turns into
 * pixels: a window always has room for 960 x 720 of them.
 * Any colour may be translucent, but without a GPU a large translucent area costs ten times an opaque one. */
#pragma once

#include "client/window/gfx/theme.h"

typedef SDL_Rect Rect;
typedef SDL_FPoint Point;

enum { CANVAS_MIN_UNITS_WIDE = 960, CANVAS_MIN_UNITS_HIGH = 720 };

typedef struct SpriteCache SpriteCache;
typedef struct Fonts Fonts;

typedef struct {
    SDL_Renderer *renderer;
    bool software;      /* no GPU: textures are in the program's own memory */
    const Theme *theme; /* may be set at any time between frames */
    int width, height;  /* in pixels, as of canvas_begin */
    float scale;        /* pixels to a unit, as of canvas_begin */

    int textures;        /* alive now, the views' included */
    unsigned generation; /* textures made in an earlier one are lost */
    SpriteCache *sprites;
    Fonts *fonts;
} Canvas;

/* Starts with the dark theme. nullptr if the system has no font. Free views first, then the canvas, then the renderer.
 */
Canvas *canvas_create(SDL_Renderer *renderer, Error *error);
void canvas_free(Canvas *canvas); /* accepts nullptr */

/* Starts a frame: takes up the renderer's size and lifts any clip. It does not clear, since a view paints every pixel
 * of its area. The caller presents. */
void canvas_begin(Canvas *canvas);

/* Call on SDL_RENDER_TARGETS_RESET and SDL_RENDER_DEVICE_RESET. Every texture is made again when it is next needed. */
void canvas_reset(Canvas *canvas);

/* Units to pixels; at least 1 for any positive length. */
int canvas_px(const Canvas *canvas, float units);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* Confines drawing to the part of `area` within the present clip. Returns that clip, for canvas_unclip. */
Rect canvas_clip(Canvas *canvas, Rect area);
void canvas_unclip(Canvas *canvas, Rect previous);

void canvas_clear(Canvas *canvas); /* to the theme's background */
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);

/* The radius is held to half of the shorter side, so a large one makes a pill. An outline lies inside its rectangle. */
void canvas_round_rect(Canvas *canvas, Rect rect, int radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, int radius, int thickness, Colour colour);
void canvas_disc(Canvas *canvas, int x, int y, int radius, Colour colour);

/* With round ends. A slanted line costs the area of its bounding box. */
void canvas_line(Canvas *canvas, int x1, int y1, int x2, int y2, int thickness, Colour colour);

static inline Rect rect_inset(Rect rect, int by)
{
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

static inline Rect rect_around(int x, int y, int width, int height)
{
    return (Rect){x - width / 2, y - height / 2, width, height};
}
