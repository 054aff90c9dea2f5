/* sprite.h: textures, counted, and the bounded cache of small ones. A sprite is painted at its exact size and in its
 * own colours, because a plain copy is the only kind that is quick without a GPU. */
#pragma once

#include "client/window/gfx/picture.h"

enum { SPRITE_CACHE_SLOTS = 4096, SPRITE_CACHE_BYTES = 4 << 20 };

/* A texture for its owner to paint. A zeroed one is empty. */
typedef struct {
    SDL_Texture *texture;
    int width, height;
    unsigned generation;
} Sheet;

typedef enum {
    SHEET_SPRITE, /* translucent, and set once */
    SHEET_OPAQUE, /* written to through SDL_LockTexture */
    SHEET_LAYER,  /* translucent, and a render target */
} SheetKind;

/* Gives the sheet a 32-bit texture of this size. Returns true if it is a new one, whose pixels are not yet set. The
 * texture stays nullptr if the renderer refuses, and SDL then ignores all drawing with it. */
bool sheet_prepare(Canvas *canvas, Sheet *sheet, int width, int height, SheetKind kind);
void sheet_release(Canvas *canvas, Sheet *sheet);

/* Whether a sheet over this area would take so much of the program's own memory that it is better to paint anew. */
bool sheet_is_costly(const Canvas *canvas, Rect area);

/* An entry of the cache, valid until the cache is next used. */
typedef struct {
    Sheet sheet;
    int measure; /* for whoever made the entry */
    uint64_t key, last_used;
} Sprite;

SpriteCache *sprite_cache_create(void);
void sprite_cache_empty(Canvas *canvas);

Sprite *sprite_find(Canvas *canvas, uint64_t key); /* or nullptr */

/* Makes room by dropping what has gone unused longest. With no picture, the entry holds only its `measure`. */
Sprite *sprite_add(Canvas *canvas, uint64_t key, const Picture *picture);

/* All that decides a sprite's pixels. */
typedef struct Design {
    void (*paint)(Picture *picture, const struct Design *design);
    int width, height;
    Colour colour; /* painted as opaque: its alpha is the caller's to apply */
    int details[4];
} Design;

/* Paints the design unless it is cached. */
const Sprite *sprite_of(Canvas *canvas, const Design *design);

void sprite_copy(Canvas *canvas, const Sprite *sprite, Rect part, int x, int y, uint8_t alpha);

/* The whole design, centred on a pixel. */
void sprite_stamp(Canvas *canvas, const Design *design, int x, int y, float opacity);
