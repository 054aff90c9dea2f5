#include "client/window/view/tiles.h"

#include <math.h>
#include <stdlib.h>

#include "client/window/gfx/picture.h"
#include "client/window/view/fog.h"
#include "common/game/sight.h"

/* Shades run from the background up to the top of a wall, so an edge is smoothed by the shades between. ON_TILE is
 * added where the floor's pattern lies, whatever covers it, and is all that fog lets through. */
enum { SHADE_VOID = 0, SHADE_FLOOR = 16, SHADE_SIDE = 36, SHADE_OBSTACLE = 44, SHADE_WALL = 63, ON_TILE = 64 };
enum { BLOCKED_BITS = 4, OUTSIDE_BITS = 8, SMALLEST_WITH_WALLS = 3, SMALLEST_WITH_DEPTH = 12 };

void tiles_clear(Tiles *tiles)
{
    for (int kind = 0; kind < TILE_KINDS; kind++)
        free(tiles->shades[kind]);
    *tiles = (Tiles){};
}

void tiles_fit(Tiles *tiles, float cell)
{
    int size = cell < SMALLEST_WITH_WALLS ? 1 : (int)ceilf(cell);
    if (size != tiles->size)
        tiles_clear(tiles);
    tiles->size = size;
}

int tile_kind(const Maze *maze, int x, int y, bool walls_shown, bool endless)
{
    int closed[4], kind = 0;
    for (int corner = 0; corner < 4; corner++) {
        int column = onto_maze(x - 1 + corner % 2, maze->width, endless);
        int row = onto_maze(y - 1 + corner / 2, maze->height, endless);
        bool inside = column >= 0 && row >= 0;
        int cell = inside && walls_shown ? maze->cells[maze_cell(maze, column, row)] : CELL_SIDES;
        closed[corner] = ~cell;
        kind |= (!inside) << (OUTSIDE_BITS + corner) | ((cell & CELL_BLOCKED) != 0) << (BLOCKED_BITS + corner);
    }
    int up = closed[0] >> RIGHT | closed[1] >> LEFT, down = closed[2] >> RIGHT | closed[3] >> LEFT;
    int left = closed[0] >> DOWN | closed[2] >> UP, right = closed[1] >> DOWN | closed[3] >> UP;
    return kind | (up & 1) << UP | (right & 1) << RIGHT | (down & 1) << DOWN | (left & 1) << LEFT;
}

/* Tiles are painted as pictures, with the shade in one channel. */
static Colour ink(int shade, uint8_t alpha)
{
    return (Colour){.b = (uint8_t)shade, .a = alpha};
}

/* The quarter of a cell that lies in the tile, kept `gap` from the cell's edges. */
static Shape quarter(int corner, float size, float gap, float radius)
{
    float x = corner % 2 ? 1 : -1, y = corner / 2 ? 1 : -1, near = gap + radius;
    return BOX(radius, x * near, y * near, x * size, y * size);
}

static void paint_walls(Picture *picture, int kind, Shape style, float dy, Colour colour)
{
    FOR_EACH_DIRECTION (way) {
        if (!(kind >> way & 1))
            continue;
        float reach = (float)picture->width;
        style.count = 2;
        style.points[0] = (Point){0, dy};
        style.points[1] = (Point){(float)direction_dx(way) * reach, (float)direction_dy(way) * reach + dy};
        picture_fill(picture, style, colour);
    }
}

static void paint_masonry(Picture *picture, int kind, int thickness)
{
    float size = (float)picture->width, half = (float)thickness / 2;
    bool deep = picture->width >= SMALLEST_WITH_DEPTH;
    float depth = deep ? roundf(size * 0.075f) : 0, raised = -floorf(depth / 2);
    for (int corner = 0; corner < 4; corner++) {
        if (!(kind >> (OUTSIDE_BITS + corner) & 1))
            picture_fill(picture, quarter(corner, size, 0, 0), ink(SHADE_FLOOR, 255));
    }
    if (deep)
        paint_walls(picture, kind, (Shape){.radius = half + depth / 2, .feather = size * 0.2f}, raised + depth * 1.6f,
                    ink(SHADE_VOID, 130));
    for (int corner = 0; corner < 4; corner++) {
        if (!(kind >> (BLOCKED_BITS + corner) & 1))
            continue;
        picture_fill(picture, quarter(corner, size, 0, 0), ink(SHADE_SIDE, 255));
        picture_fill(picture, quarter(corner, size, size * 0.24f, size * 0.1f), ink(SHADE_OBSTACLE, 255));
    }
    if (deep)
        paint_walls(picture, kind, (Shape){.radius = half}, raised + depth, ink(SHADE_SIDE, 255));
    paint_walls(picture, kind, (Shape){.radius = half}, raised, ink(deep ? SHADE_WALL : SHADE_OBSTACLE, 255));
}

static uint8_t *paint_tile(int kind, int size)
{
    uint8_t *shades = allocate((size_t)size * size, 1);
    if (size == 1) {
        shades[0] = (uint8_t)(SHADE_FLOOR + 2 * __builtin_popcount(kind & 0xff));
        return shades;
    }
    /* The walls' edges fall between pixels. */
    int thickness = MAX((size * 15 + 50) / 100, 1), edge = (size - thickness + 1) / 2;
    float middle = (float)edge + (float)thickness / 2;
    Picture masonry = picture_create(size, size), pattern = picture_create(size, size);
    masonry.origin = pattern.origin = (Point){middle, middle};
    masonry.unit = pattern.unit = 1;
    picture_fill(&masonry, DISC((float)size, 0, 0), ink(SHADE_VOID, 255));
    paint_masonry(&masonry, kind, thickness);
    for (int corner = 0; corner < 4 && size >= SMALLEST_WITH_DEPTH; corner++)
        if (!(kind >> (OUTSIDE_BITS + corner) & 1))
            picture_fill(&pattern, quarter(corner, (float)size, (float)size * 0.04f, (float)size * 0.14f), ink(0, 255));
    for (int i = 0; i < size * size; i++)
        shades[i] = (uint8_t)((masonry.pixels[i] & 0xff) + (pattern.pixels[i] >> 31) * ON_TILE);
    free(masonry.pixels);
    free(pattern.pixels);
    return shades;
}

const uint8_t *tile_shades(Tiles *tiles, int kind)
{
    if (!tiles->shades[kind])
        tiles->shades[kind] = paint_tile(kind, tiles->size);
    return tiles->shades[kind];
}

static Colour shade_colour(const Theme *theme, const Masonry *masonry, int shade)
{
    Colour floor = shade & ON_TILE ? masonry->tile : masonry->floor;
    float height = (float)(shade % ON_TILE);
    if (height < SHADE_FLOOR)
        return colour_mix(theme->background, floor, height / SHADE_FLOOR);
    if (height < SHADE_SIDE)
        return colour_mix(floor, masonry->wall_side, (height - SHADE_FLOOR) / (SHADE_SIDE - SHADE_FLOOR));
    return colour_mix(masonry->wall_side, masonry->wall, (height - SHADE_SIDE) / (SHADE_WALL - SHADE_SIDE));
}

void palette_build(Palette *palette, const Theme *theme, Lighting lighting)
{
    for (int shade = 0; shade < SHADES; shade++) {
        Colour hidden = shade & ON_TILE ? theme->hidden_tile : theme->background;
        Colour dim = shade_colour(theme, &theme->remembered, shade), bright = shade_colour(theme, &theme->lit, shade);
        Colour remembered = colour_mix(dim, bright, lighting.remembered), lit = colour_mix(dim, bright, lighting.lit);
        for (int step = 0; step < LIGHT_STEPS; step++) {
            float light = (float)step / (LIGHT_STEPS - 1) * LIGHT_FULL / LIGHT_REMEMBERED;
            Colour colour = light < 1 ? colour_mix(hidden, remembered, ease((light - 0.1f) / 0.8f))
                                      : colour_mix(remembered, lit, ease(light - 1));
            palette->pixels[step][shade] = colour_argb(colour_mix(colour, lit, ease(lighting.lift)));
        }
    }
}
