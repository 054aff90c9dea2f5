#include "client/window/view/terrain.h"

#include <math.h>
#include <stdlib.h>

#include "client/window/view/fog.h"
#include "common/game/sight.h"

enum { CHUNK_SHIFT = 6, CHUNK = 1 << CHUNK_SHIFT, LIGHT_SHIFT = 17 /* from 8.16 fixed point to a palette's row */ };
enum { SMALLEST_QUICK_CELL = 12 }; /* from this many pixels, a cell is nearly as quick to paint as to copy */

/* Pixels here count from the maze's top left corner. */
struct Chunk {
    bool used;
    int x, y;   /* in chunks */
    Rect stale; /* the pixels to paint again */
};

/* Locked pixels of the texture. */
typedef struct {
    Rect rect;
    uint32_t *pixels;
    int stride;
} Patch;

/* One tile's pixels along an axis. */
typedef struct {
    int corner;     /* which tile */
    int from, to;   /* the pixels that lie in the patch */
    int start, end; /* all of its pixels */
} Band;

void terrain_clear(Terrain *terrain, Canvas *canvas)
{
    sheet_release(canvas, &terrain->sheet);
    tiles_clear(&terrain->tiles);
    free(terrain->chunks);
    terrain->chunks = nullptr;
}

/* A tile starts in the middle of the cell before its corner. */
static int tile_start(int corner, float cell)
{
    return (int)floor(((double)corner - 0.5) * cell + 0.5);
}

/* Divides up to CHUNK pixels among the tiles of so many cells, and returns how many bands that makes. */
static int cut_into_bands(int from, int to, float cell, int cells, int overhang, Band bands[CHUNK])
{
    int count = 0;
    for (int corner = MAX((int)((float)from / cell) - 1, -overhang); corner <= cells + overhang; corner++) {
        int start = tile_start(corner, cell), end = tile_start(corner + 1, cell);
        if (start >= to)
            break;
        if (MAX(start, from) < MIN(end, to))
            bands[count++] = (Band){corner, MAX(start, from), MIN(end, to), start, end};
    }
    return count;
}

static int nearest_on_maze(int at, int cells, bool endless)
{
    return endless ? onto_maze(at, cells, true) : CLAMP(at, 0, cells - 1);
}

/* At the middles of the four cells around a corner, in reading order. */
static void lights_around(const Stage *stage, int x, int y, int lights[4])
{
    const Maze *maze = stage->maze;
    for (int i = 0; i < 4; i++) {
        int column = nearest_on_maze(x - 1 + i % 2, maze->width, stage_overhang(stage));
        int row = nearest_on_maze(y - 1 + i / 2, maze->height, stage_overhang(stage));
        lights[i] = stage->fog->light ? stage->fog->light[maze_cell(maze, column, row)] : LIGHT_FULL;
    }
}

static void paint_row(uint32_t *restrict out, const uint8_t *restrict shades, int count, const Palette *palette,
                      int light, int light_step)
{
    if (light_step == 0) {
        const uint32_t *colours = palette->pixels[light >> LIGHT_SHIFT];
#pragma GCC unroll 4
        for (int i = 0; i < count; i++)
            out[i] = colours[shades[i]];
        return;
    }
#pragma GCC unroll 4
    for (int i = 0; i < count; i++, light += light_step)
        out[i] = palette->pixels[light >> LIGHT_SHIFT][shades[i]];
}

static void paint_tile(Terrain *terrain, const Stage *stage, const Patch *patch, const Band *across, const Band *down)
{
    int lights[4], size = terrain->tiles.size, count = across->to - across->from;
    lights_around(stage, across->corner, down->corner, lights);
    int kind = tile_kind(stage->maze, across->corner, down->corner, stage->walls_shown, stage_overhang(stage));
    const uint8_t *shades = tile_shades(&terrain->tiles, kind);
    uint32_t *out =
        patch->pixels + (ptrdiff_t)(down->from - patch->rect.y) * patch->stride + (across->from - patch->rect.x);
    if (size == 1) {
        uint32_t pixel = terrain->palette.pixels[(lights[0] + lights[1] + lights[2] + lights[3]) / 8][shades[0]];
        for (int y = down->from; y < down->to; y++, out += patch->stride)
            for (int i = 0; i < count; i++)
                out[i] = pixel;
        return;
    }
    int skipped = across->from - across->start, per_pixel = (1 << 16) / size;
    for (int y = down->from - down->start; y < down->to - down->start; y++, out += patch->stride) {
        int left = (lights[0] << 16) + (lights[2] - lights[0]) * y * per_pixel;
        int right = (lights[1] << 16) + (lights[3] - lights[1]) * y * per_pixel;
        int step = (right - left) / size;
        paint_row(out, shades + (ptrdiff_t)y * size + skipped, count, &terrain->palette, left + step * skipped, step);
    }
}

/* From 0 to 256: how much shows of a pixel, along one axis. The overhang starts dim, so that the edge is plain. */
static uint32_t share_shown(int pixel, float cell, int cells, int overhang)
{
    float at = (float)pixel / cell, beyond = MAX(-at, at - (float)cells);
    return beyond < 0.1f ? 256 : (uint32_t)(150 * ease(2 * (1 - beyond / ((float)overhang + 0.5f))));
}

static void fade_overhang(const Terrain *terrain, const Stage *stage, const Patch *patch)
{
    const uint32_t background = colour_argb(stage->theme->background), red_blue = 0xff00ff, green = 0xff00;
    uint32_t across[CHUNK];
    for (int x = 0; x < patch->rect.w; x++)
        across[x] = share_shown(patch->rect.x + x, terrain->cell, stage->maze->width, stage_overhang(stage));
    for (int y = 0; y < patch->rect.h; y++) {
        uint32_t down = share_shown(patch->rect.y + y, terrain->cell, stage->maze->height, stage_overhang(stage));
        uint32_t *row = patch->pixels + (ptrdiff_t)y * patch->stride;
        for (int x = 0; x < patch->rect.w; x++) {
            uint32_t share = MIN(across[x], down), rest = 256 - share;
            if (rest > 0)
                row[x] = 0xff000000 | (((row[x] & red_blue) * share + (background & red_blue) * rest) >> 8 & red_blue) |
                         (((row[x] & green) * share + (background & green) * rest) >> 8 & green);
        }
    }
}

static void paint_patch(Terrain *terrain, const Stage *stage, const Patch *patch)
{
    Rect rect = patch->rect;
    Band columns[CHUNK], rows[CHUNK];
    int overhang = stage_overhang(stage);
    int across = cut_into_bands(rect.x, rect.x + rect.w, terrain->cell, stage->maze->width, overhang, columns);
    int down = cut_into_bands(rect.y, rect.y + rect.h, terrain->cell, stage->maze->height, overhang, rows);
    bool covered = across && down && columns[across - 1].to - columns[0].from == rect.w &&
                   rows[down - 1].to - rows[0].from == rect.h;
    for (int y = 0; y < rect.h && !covered; y++)
        SDL_memset4(patch->pixels + (ptrdiff_t)y * patch->stride, colour_argb(stage->theme->background), rect.w);
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            paint_tile(terrain, stage, patch, &columns[column], &rows[row]);
    if (overhang > 0)
        fade_overhang(terrain, stage, patch);
}

static int modulo(int value, int by)
{
    int rest = value % by;
    return rest < 0 ? rest + by : rest;
}

static Chunk *chunk_at(const Terrain *terrain, int x, int y)
{
    return &terrain->chunks[modulo(y, terrain->rows) * terrain->columns + modulo(x, terrain->columns)];
}

static Rect chunk_pixels(int x, int y)
{
    return (Rect){x * CHUNK, y * CHUNK, CHUNK, CHUNK};
}

static void refresh_chunk(Terrain *terrain, const Stage *stage, int x, int y)
{
    Chunk *chunk = chunk_at(terrain, x, y);
    if (!chunk->used || chunk->x != x || chunk->y != y)
        *chunk = (Chunk){true, x, y, chunk_pixels(x, y)};
    if (SDL_RectEmpty(&chunk->stale))
        return;
    Patch patch = {.rect = chunk->stale};
    Rect texels = {modulo(patch.rect.x, terrain->columns * CHUNK), modulo(patch.rect.y, terrain->rows * CHUNK),
                   patch.rect.w, patch.rect.h};
    if (SDL_LockTexture(terrain->sheet.texture, &texels, (void **)&patch.pixels, &patch.stride) != 0)
        return;
    patch.stride /= (int)sizeof(uint32_t);
    paint_patch(terrain, stage, &patch);
    SDL_UnlockTexture(terrain->sheet.texture);
    chunk->stale = (Rect){};
}

/* A cell's light reaches into the four tiles at its corners. */
static void mark_stale(Terrain *terrain, int column, int row)
{
    int left = tile_start(column, terrain->cell), right = tile_start(column + 2, terrain->cell);
    int top = tile_start(row, terrain->cell), bottom = tile_start(row + 2, terrain->cell);
    for (int y = top >> CHUNK_SHIFT; y <= (bottom - 1) >> CHUNK_SHIFT; y++) {
        for (int x = left >> CHUNK_SHIFT; x <= (right - 1) >> CHUNK_SHIFT; x++) {
            Chunk *chunk = chunk_at(terrain, x, y);
            Rect whole = chunk_pixels(x, y), part;
            if (chunk->x == x && chunk->y == y &&
                SDL_IntersectRect(&whole, &(Rect){left, top, right - left, bottom - top}, &part))
                SDL_UnionRect(&chunk->stale, &part, &chunk->stale);
        }
    }
}

/* A cell near an edge may show again in the overhang at the opposite one. */
static void mark_copies_stale(Terrain *terrain, const Stage *stage, Cell cell)
{
    const Maze *maze = stage->maze;
    int reach = 2 * stage_overhang(stage);
    for (int row = (maze_y(maze, cell) + reach) % maze->height - reach; row < maze->height + reach; row += maze->height)
        for (int column = (maze_x(maze, cell) + reach) % maze->width - reach; column < maze->width + reach;
             column += maze->width)
            mark_stale(terrain, column, row);
}

/* Forgets whatever was painted for another size, zoom, theme or light. */
static void prepare(Terrain *terrain, const Stage *stage, Rect area, float cell, Lighting lighting)
{
    const Fog *fog = stage->fog;
    terrain->columns = (area.w + CHUNK - 1) / CHUNK + 1;
    bool one_row = sheet_is_costly(stage->canvas, area) && cell >= SMALLEST_QUICK_CELL;
    terrain->rows = one_row ? 1 : (area.h + CHUNK - 1) / CHUNK + 1;
    /* The spare pixel makes the width odd. SDL's software renderer then copies rows with memcpy, and not with its own
     * MMX loop, which is slow once the camera has scrolled out of alignment. */
    bool lost = sheet_prepare(stage->canvas, &terrain->sheet, terrain->columns * CHUNK + 1, terrain->rows * CHUNK,
                              SHEET_OPAQUE);
    bool recoloured = terrain->theme != stage->theme || terrain->lighting.lift != lighting.lift ||
                      terrain->lighting.lit != lighting.lit || terrain->lighting.remembered != lighting.remembered;
    if (recoloured)
        palette_build(&terrain->palette, stage->theme, lighting);
    if (lost || recoloured || terrain->cell != cell || terrain->walls_shown != stage->walls_shown ||
        fog->revision - terrain->fog_revision > 1) {
        free(terrain->chunks);
        terrain->chunks = allocate((size_t)terrain->columns * terrain->rows, sizeof(Chunk));
        tiles_fit(&terrain->tiles, cell);
    } else {
        for (size_t i = 0; i < fog->changed.count; i++)
            mark_copies_stale(terrain, stage, fog->changed.cells[i]);
    }
    terrain->theme = stage->theme;
    terrain->cell = cell;
    terrain->lighting = lighting;
    terrain->walls_shown = stage->walls_shown;
    terrain->fog_revision = fog->revision;
}

/* Rows that lie together in the texture, where they may wrap around its side. */
static void copy_rows(const Terrain *terrain, const Stage *stage, Rect rows, Placement place)
{
    int width = terrain->columns * CHUNK;
    Rect piece = {.y = modulo(rows.y - place.top, terrain->rows * CHUNK), .h = rows.h};
    for (int x = rows.x; x < rows.x + rows.w; x += piece.w) {
        piece.x = modulo(x - place.left, width);
        piece.w = MIN(rows.x + rows.w - x, width - piece.x);
        SDL_RenderCopy(stage->canvas->renderer, terrain->sheet.texture, &piece, &(Rect){x, rows.y, piece.w, piece.h});
    }
}

void terrain_draw(Terrain *terrain, const Stage *stage, Rect area, Placement place, Lighting lighting)
{
    if (SDL_RectEmpty(&area))
        return;
    prepare(terrain, stage, area, place.cell, lighting);
    int left = area.x - place.left, height = terrain->rows * CHUNK;
    for (Rect rows = area; rows.y < area.y + area.h; rows.y += rows.h) {
        int top = rows.y - place.top;
        rows.h = MIN(area.y + area.h - rows.y, height - modulo(top, height));
        for (int y = top >> CHUNK_SHIFT; y <= (top + rows.h - 1) >> CHUNK_SHIFT; y++)
            for (int x = left >> CHUNK_SHIFT; x <= (left + area.w - 1) >> CHUNK_SHIFT; x++)
                refresh_chunk(terrain, stage, x, y);
        copy_rows(terrain, stage, rows, place);
    }
}
