/* Draws one line of pixels at a time, so that memory does not grow with the picture's area. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "client/cli/maze/printout.h"

typedef enum { INK_PAPER, INK_WALL, INK_ROUTE, INK_START, INK_GOAL, INK_COUNT } Ink;

enum { PICTURE_PIXELS = 2400, MIN_PITCH = 4, MAX_PITCH = 96, MAX_PIXELS = 8400 };

/* Sizes in pixels. Each cell is a tile `pitch` wide, of which the first `wall` are its upper and left walls. */
typedef struct {
    const Printout *printout;
    int pitch, wall, route;
    int width, height;
} Raster;

static Raster raster_for(const Printout *printout)
{
    const Maze *maze = printout->maze;
    int tiles = MAX(maze->width, maze->height) + 2, pitch = CLAMP(PICTURE_PIXELS / tiles, MIN_PITCH, MAX_PITCH);
    if (tiles * pitch > MAX_PIXELS) /* viewers refuse much more, so a wall and a corridor get one pixel each */
        pitch = 2;
    int wall = MAX(pitch / 8, 1), floor = pitch - wall;
    return (Raster){
        .printout = printout,
        .pitch = pitch,
        .wall = wall,
        .route = pitch / 4 + (floor - pitch / 4) % 2, /* so that it lies in the very middle */
        .width = (maze->width + 2) * pitch + wall,
        .height = (maze->height + 2) * pitch + wall,
    };
}

/* Paints a stripe of this width down the middle of a tile's floor. */
static void paint_centred(const Raster *raster, uint8_t *tile, int width, Ink ink)
{
    memset(tile + (raster->pitch + raster->wall - width) / 2, ink, (size_t)width);
}

static void paint_walls(const Raster *raster, uint8_t *tile, Cell cell, int line)
{
    const Maze *maze = raster->printout->maze;
    bool above = line < raster->wall, below = line >= raster->pitch;
    if (maze_is_blocked(maze, cell) || (above && !maze_is_open(maze, cell, UP)) ||
        (below && !maze_is_open(maze, cell, DOWN)))
        memset(tile, INK_WALL, (size_t)raster->pitch + (size_t)raster->wall);
    if (!maze_is_open(maze, cell, LEFT))
        memset(tile, INK_WALL, (size_t)raster->wall);
    if (!maze_is_open(maze, cell, RIGHT))
        memset(tile + raster->pitch, INK_WALL, (size_t)raster->wall);
}

static void paint_route(const Raster *raster, uint8_t *tile, unsigned sides, int line)
{
    int span = raster->pitch + raster->wall, near = (span - raster->route) / 2, far = near + raster->route;
    if (line < near || line >= far) {
        if (sides >> (line < near ? UP : DOWN) & 1)
            paint_centred(raster, tile, raster->route, INK_ROUTE);
        return;
    }
    int from = sides >> LEFT & 1 ? 0 : near, to = sides >> RIGHT & 1 ? span : far;
    memset(tile + from, INK_ROUTE, (size_t)(to - from));
}

/* Distances are doubled here, since the middle of the floor may fall between two pixels. */
static void paint_ends(const Raster *raster, uint8_t *tile, Cell cell, int line)
{
    const Maze *maze = raster->printout->maze;
    int middle = raster->pitch + raster->wall - 1, dy = 2 * line - middle, size = raster->pitch * 5 / 8;
    for (int x = raster->wall; x < raster->pitch; x++) {
        int dx = 2 * x - middle;
        if (cell == maze->start && dx * dx + dy * dy <= size * size)
            tile[x] = INK_START;
        else if (maze_is_goal(maze, cell) && MAX(abs(dx), abs(dy)) <= size)
            tile[x] = INK_GOAL;
    }
}

/* `line` counts from the top of the row's upper wall to the bottom of its lower one. */
static void paint_row(const Raster *raster, uint8_t *pixels, int y, int line)
{
    const Printout *printout = raster->printout;
    const Maze *maze = printout->maze;
    uint8_t *tile = pixels + raster->pitch;
    for (Cell cell = maze_cell(maze, 0, y); cell < maze_cell(maze, 0, y + 1); cell++, tile += raster->pitch) {
        paint_walls(raster, tile, cell, line);
        if (printout->route && printout->route[cell])
            paint_route(raster, tile, printout->route[cell], line);
        if (cell == maze->start || maze_is_goal(maze, cell))
            paint_ends(raster, tile, cell, line);
    }
}

/* A line through a wall belongs to the rows on both sides of it. */
static void paint_line(const Raster *raster, uint8_t *pixels, int line)
{
    memset(pixels, INK_PAPER, (size_t)raster->width);
    int y = line / raster->pitch - 1, height = raster->printout->maze->height;
    line %= raster->pitch;
    if (y > 0 && y <= height && line < raster->wall)
        paint_row(raster, pixels, y - 1, line + raster->pitch);
    if (y >= 0 && y < height)
        paint_row(raster, pixels, y, line);
}

static void write_header(png_structp png, png_infop info, const Raster *raster)
{
    static const int colours[INK_COUNT] = {PAPER_COLOUR, WALL_COLOUR, ROUTE_COLOUR, START_COLOUR, GOAL_COLOUR};
    png_color palette[INK_COUNT];
    for (int ink = 0; ink < INK_COUNT; ink++)
        palette[ink] =
            (png_color){(png_byte)(colours[ink] >> 16), (png_byte)(colours[ink] >> 8), (png_byte)colours[ink]};
    png_set_IHDR(png, info, (png_uint_32)raster->width, (png_uint_32)raster->height, 4, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, INK_COUNT);
    png_uint_32 per_metre = (png_uint_32)(raster->pitch * 1000000 / printout_cell_micrometres(raster->printout->maze));
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_text title = {
        .compression = PNG_TEXT_COMPRESSION_NONE,
        .key = (png_charp) "Maze code",
        .text = (png_charp)raster->printout->code,
    };
    png_set_text(png, info, &title, raster->printout->code != nullptr);
    png_set_compression_level(png, 3); /* higher levels take several times as long over a large maze */
    png_write_info(png, info);
    png_set_packing(png);
}

static void on_bytes(png_structp png, png_bytep bytes, size_t length)
{
    buffer_append(png_get_io_ptr(png), bytes, length);
}

static void on_error(png_structp png, png_const_charp message)
{
    error_set(png_get_error_ptr(png), "cannot make the PNG: %s", message);
    png_longjmp(png, 1);
}

static bool encode(png_structp png, png_infop info, const Raster *raster, uint8_t *pixels)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_header(png, info, raster);
    for (int line = 0; line < raster->height; line++) {
        paint_line(raster, pixels, line);
        png_write_row(png, pixels);
    }
    png_write_end(png, nullptr);
    return true;
}

bool printout_write_png(const Printout *printout, Buffer *out, Error *error)
{
    Raster raster = raster_for(printout);
    uint8_t *pixels = allocate((size_t)raster.width, 1);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, on_bytes, nullptr);
    bool written = info ? encode(png, info, &raster, pixels) : error_set(error, "libpng did not start");
    png_destroy_write_struct(&png, &info);
    free(pixels);
    return written;
}
