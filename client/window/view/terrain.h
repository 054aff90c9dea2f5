/* terrain.h: the floor, the walls and the fog, as one opaque picture that costs a plain copy to draw.
 *
 * The picture is a texture a little larger than the area, and the world wraps around it in square chunks. A chunk is
 * painted when it scrolls into view, and the part of it whose light has changed is painted again. So a frame's cost
 * depends on the area and on what moved, never on the size of the maze.
 *
 * In a large window with no GPU the texture is one row of chunks, through which each frame is painted anew. */
#pragma once

#include "client/window/gfx/sprite.h"
#include "client/window/view/stage.h"
#include "client/window/view/tiles.h"

typedef struct Chunk Chunk;

/* A zeroed one is ready. Clear it when the maze changes. */
typedef struct {
    Sheet sheet;
    Chunk *chunks;
    int columns, rows;
    Tiles tiles;
    Palette palette;

    /* What the chunks were painted for. */
    const Theme *theme;
    Lighting lighting;
    float cell;
    bool walls_shown;
    unsigned fog_revision;
} Terrain;

/* Paints every pixel of the area. */
void terrain_draw(Terrain *terrain, const Stage *stage, Rect area, Placement place, Lighting lighting);
void terrain_clear(Terrain *terrain, Canvas *canvas);
