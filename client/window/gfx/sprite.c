#include "client/window/gfx/sprite.h"

#include <stdlib.h>

#include "common/base/random.h"

enum { WAYS = 8 }; /* slots in which a key may be */

struct SpriteCache {
    Sprite slots[SPRITE_CACHE_SLOTS]; /* last_used is 0 in a free one */
    uint64_t clock;
    size_t bytes;
};

bool sheet_prepare(Canvas *canvas, Sheet *sheet, int width, int height, SheetKind kind)
{
    static const int access[] = {[SHEET_SPRITE] = SDL_TEXTUREACCESS_STATIC,
                                 [SHEET_OPAQUE] = SDL_TEXTUREACCESS_STREAMING,
                                 [SHEET_LAYER] = SDL_TEXTUREACCESS_TARGET};
    if (sheet->texture && sheet->generation == canvas->generation && sheet->width == width && sheet->height == height)
        return false;
    sheet_release(canvas, sheet);
    uint32_t format = kind == SHEET_OPAQUE ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    *sheet = (Sheet){SDL_CreateTexture(canvas->renderer, format, access[kind], width, height), width, height,
                     canvas->generation};
    SDL_SetTextureBlendMode(sheet->texture, kind == SHEET_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    canvas->textures += sheet->texture != nullptr;
    return true;
}

void sheet_release(Canvas *canvas, Sheet *sheet)
{
    if (sheet->texture) {
        SDL_DestroyTexture(sheet->texture);
        canvas->textures--;
    }
    *sheet = (Sheet){};
}

bool sheet_is_costly(const Canvas *canvas, Rect area)
{
    return canvas->software && area.w * area.h > 1600 * 900;
}

SpriteCache *sprite_cache_create(void)
{
    return NEW(SpriteCache);
}

static size_t bytes_of(const Sprite *sprite)
{
    return (size_t)sprite->sheet.width * sprite->sheet.height * sizeof(uint32_t);
}

static void drop(Canvas *canvas, Sprite *sprite)
{
    canvas->sprites->bytes -= bytes_of(sprite);
    sheet_release(canvas, &sprite->sheet);
    *sprite = (Sprite){};
}

static void drop_unused_since(Canvas *canvas, uint64_t time)
{
    for (int i = 0; i < SPRITE_CACHE_SLOTS; i++)
        if (canvas->sprites->slots[i].last_used <= time)
            drop(canvas, &canvas->sprites->slots[i]);
}

void sprite_cache_empty(Canvas *canvas)
{
    drop_unused_since(canvas, UINT64_MAX);
}

/* Drops the older half of the cache's history, again and again, until it is within its budget. Beyond 1440 rows
 * of pixels a screen's sprites would overflow that, so it grows. */
static void trim(Canvas *canvas)
{
    SpriteCache *cache = canvas->sprites;
    size_t budget = (size_t)(SPRITE_CACHE_BYTES * MAX(canvas->scale / 2, 1));
    while (cache->bytes > budget) {
        uint64_t oldest = cache->clock;
        for (int i = 0; i < SPRITE_CACHE_SLOTS; i++)
            if (cache->slots[i].last_used)
                oldest = MIN(oldest, cache->slots[i].last_used);
        drop_unused_since(canvas, oldest + (cache->clock - oldest) / 2);
    }
}

static Sprite *ways_for(SpriteCache *cache, uint64_t key)
{
    return &cache->slots[key % (SPRITE_CACHE_SLOTS / WAYS) * WAYS];
}

Sprite *sprite_find(Canvas *canvas, uint64_t key)
{
    Sprite *ways = ways_for(canvas->sprites, key);
    for (int i = 0; i < WAYS; i++)
        if (ways[i].key == key && ways[i].last_used) {
            ways[i].last_used = ++canvas->sprites->clock;
            return &ways[i];
        }
    return nullptr;
}

Sprite *sprite_add(Canvas *canvas, uint64_t key, const Picture *picture)
{
    trim(canvas);
    Sprite *ways = ways_for(canvas->sprites, key), *sprite = ways;
    for (int i = 1; i < WAYS; i++)
        if (ways[i].last_used < sprite->last_used)
            sprite = &ways[i];
    drop(canvas, sprite);
    sprite->key = key;
    sprite->last_used = ++canvas->sprites->clock;
    if (picture) {
        sheet_prepare(canvas, &sprite->sheet, picture->width, picture->height, SHEET_SPRITE);
        SDL_UpdateTexture(sprite->sheet.texture, nullptr, picture->pixels, picture->width * (int)sizeof(uint32_t));
        canvas->sprites->bytes += bytes_of(sprite);
    }
    return sprite;
}

const Sprite *sprite_of(Canvas *canvas, const Design *design)
{
    Design opaque = *design;
    opaque.colour.a = 255;
    uint64_t key = hash_add(scramble((uintptr_t)design->paint), colour_argb(opaque.colour));
    key = hash_add(key, (uint64_t)design->width << 32 | (uint32_t)design->height);
    for (size_t i = 0; i < COUNT_OF(design->details); i++)
        key = hash_add(key, (uint64_t)design->details[i]);

    const Sprite *sprite = sprite_find(canvas, key);
    if (!sprite) {
        Picture picture = picture_create(MAX(design->width, 1), MAX(design->height, 1));
        design->paint(&picture, &opaque);
        sprite = sprite_add(canvas, key, &picture);
        free(picture.pixels);
    }
    return sprite;
}

void sprite_copy(Canvas *canvas, const Sprite *sprite, Rect part, int x, int y, uint8_t alpha)
{
    SDL_SetTextureAlphaMod(sprite->sheet.texture, alpha);
    SDL_RenderCopy(canvas->renderer, sprite->sheet.texture, &part, &(Rect){x, y, part.w, part.h});
}

void sprite_stamp(Canvas *canvas, const Design *design, int x, int y, float opacity)
{
    Rect place = rect_around(x, y, design->width, design->height), bounds = canvas_bounds(canvas);
    if (opacity > 0 && SDL_HasIntersection(&place, &bounds))
        sprite_copy(canvas, sprite_of(canvas, design), (Rect){0, 0, place.w, place.h}, place.x, place.y,
                    (uint8_t)(MIN(opacity, 1) * 255 + 0.5f));
}
