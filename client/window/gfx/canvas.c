#include "client/window/gfx/canvas.h"

#include <math.h>
#include <stdlib.h>

#include "client/window/gfx/fonts.h"
#include "client/window/gfx/sprite.h"

Canvas *canvas_create(SDL_Renderer *renderer, Error *error)
{
    Fonts *fonts = fonts_create(error);
    if (!fonts)
        return nullptr;
    Canvas *canvas = NEW(Canvas);
    SDL_RendererInfo info = {};
    SDL_GetRendererInfo(renderer, &info);
    *canvas = (Canvas){.renderer = renderer,
                       .software = info.flags & SDL_RENDERER_SOFTWARE,
                       .theme = theme_get(THEME_DARK),
                       .sprites = sprite_cache_create(),
                       .fonts = fonts};
    canvas_begin(canvas);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    if (!canvas)
        return;
    sprite_cache_empty(canvas);
    free(canvas->sprites);
    fonts_free(canvas->fonts);
    free(canvas);
}

void canvas_begin(Canvas *canvas)
{
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    canvas->scale = MIN((float)MAX(canvas->width, 1) / CANVAS_MIN_UNITS_WIDE,
                        (float)MAX(canvas->height, 1) / CANVAS_MIN_UNITS_HIGH);
    SDL_RenderSetClipRect(canvas->renderer, nullptr);
}

void canvas_reset(Canvas *canvas)
{
    sprite_cache_empty(canvas);
    canvas->generation++;
}

int canvas_px(const Canvas *canvas, float units)
{
    int pixels = (int)lroundf(units * canvas->scale);
    return units > 0 ? MAX(pixels, 1) : pixels;
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    Rect previous = canvas_bounds(canvas), both;
    if (SDL_RenderIsClipEnabled(canvas->renderer))
        SDL_RenderGetClipRect(canvas->renderer, &previous);
    if (!SDL_IntersectRect(&previous, &area, &both))
        both = (Rect){-1, -1, 1, 1}; /* SDL takes an empty clip for none */
    SDL_RenderSetClipRect(canvas->renderer, &both);
    return previous;
}

void canvas_unclip(Canvas *canvas, Rect previous)
{
    SDL_RenderSetClipRect(canvas->renderer, &previous);
}

void canvas_clear(Canvas *canvas)
{
    canvas_fill(canvas, canvas_bounds(canvas), canvas->theme->background);
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    if (rect.w <= 0 || rect.h <= 0 || colour.a == 0)
        return;
    SDL_SetRenderDrawBlendMode(canvas->renderer, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

static void paint_disc(Picture *picture, const Design *design)
{
    picture_fill(picture, shape_hollow(DISC(50, 0, 0), (float)design->details[0] / picture->unit), design->colour);
}

/* A thickness of 0 fills it. */
static Design disc_design(int radius, int thickness, Colour colour)
{
    return (Design){paint_disc, 2 * radius, 2 * radius, colour, {thickness < radius ? thickness : 0}};
}

/* Puts a quarter of a disc in each corner. */
static void draw_corners(Canvas *canvas, Rect rect, int radius, int thickness, Colour colour)
{
    if (radius <= 0)
        return;
    Design design = disc_design(radius, thickness, colour);
    const Sprite *disc = sprite_of(canvas, &design);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        sprite_copy(canvas, disc, (Rect){right * radius, low * radius, radius, radius},
                    rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius), colour.a);
    }
}

void canvas_round_rect(Canvas *canvas, Rect rect, int radius, Colour colour)
{
    radius = CLAMP(MIN(rect.w, rect.h) / 2, 0, radius);
    draw_corners(canvas, rect, radius, 0, colour);
    canvas_fill(canvas, (Rect){rect.x + radius, rect.y, rect.w - 2 * radius, radius}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + radius, rect.w, rect.h - 2 * radius}, colour);
    canvas_fill(canvas, (Rect){rect.x + radius, rect.y + rect.h - radius, rect.w - 2 * radius, radius}, colour);
}

void canvas_outline(Canvas *canvas, Rect rect, int radius, int thickness, Colour colour)
{
    radius = MIN(MAX(radius, thickness), MIN(rect.w, rect.h) / 2);
    thickness = MIN(thickness, radius);
    if (thickness <= 0)
        return;
    int across = rect.w - 2 * radius, down = rect.h - 2 * radius;
    draw_corners(canvas, rect, radius, thickness, colour);
    canvas_fill(canvas, (Rect){rect.x + radius, rect.y, across, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x + radius, rect.y + rect.h - thickness, across, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + radius, thickness, down}, colour);
    canvas_fill(canvas, (Rect){rect.x + rect.w - thickness, rect.y + radius, thickness, down}, colour);
}

void canvas_disc(Canvas *canvas, int x, int y, int radius, Colour colour)
{
    Design design = disc_design(radius, 0, colour);
    sprite_stamp(canvas, &design, x, y, (float)colour.a / 255);
}

static void paint_line(Picture *picture, const Design *design)
{
    float x = (float)design->details[0] / 2, y = (float)design->details[1] / 2;
    picture->unit = 1;
    picture_fill(picture, STROKE((float)design->details[2] / 2, {-x, -y}, {x, y}), design->colour);
}

void canvas_line(Canvas *canvas, int x1, int y1, int x2, int y2, int thickness, Colour colour)
{
    Rect box = {MIN(x1, x2) - thickness / 2, MIN(y1, y2) - thickness / 2, abs(x2 - x1) + thickness,
                abs(y2 - y1) + thickness};
    if (x1 == x2 || y1 == y2) {
        canvas_round_rect(canvas, box, thickness > 2 ? thickness : 0, colour);
        return;
    }
    Design design = {paint_line, box.w, box.h, colour, {x2 - x1, y2 - y1, thickness}};
    sprite_stamp(canvas, &design, box.x + box.w / 2, box.y + box.h / 2, (float)colour.a / 255);
}
