#include <png.h>
#include <stdlib.h>

#include "client/cli/maze/printout.h"
#include "common/maze/generate.h"
#include "common/maze/solve.h"
#include "tests/unit/check.h"

typedef struct {
    png_image header;
    uint8_t *pixels;
    int pitch, wall;
} Image;

static Image draw(const Printout *printout)
{
    Buffer file = {};
    Error error;
    assert_true(printout_write_png(printout, &file, &error));
    Image image = {.header = {.version = PNG_IMAGE_VERSION}};
    assert_true(png_image_begin_read_from_memory(&image.header, file.data, file.length));
    image.header.format = PNG_FORMAT_RGB;
    image.pixels = allocate((size_t)image.header.width * image.header.height, 3);
    assert_true(png_image_finish_read(&image.header, nullptr, image.pixels, 0, nullptr));
    int tiles = printout->maze->width + 2;
    image.pitch = (int)(image.header.width - image.header.height) / (printout->maze->width - printout->maze->height);
    image.wall = (int)image.header.width - tiles * image.pitch;
    buffer_free(&file);
    return image;
}

/* The middle of a wall at even `halves`, and of a cell at odd ones. */
static size_t pixel_at(const Image *image, int halves)
{
    return (size_t)(halves / 2 + 1) * image->pitch + (halves % 2 * image->pitch + image->wall) / 2;
}

/* Of the cell's middle, or with a side, of its edge. */
static int colour_at(const Image *image, const Maze *maze, Cell cell, Direction side)
{
    size_t x = pixel_at(image, 2 * maze_x(maze, cell) + 1 + direction_dx(side));
    size_t y = pixel_at(image, 2 * maze_y(maze, cell) + 1 + direction_dy(side));
    const uint8_t *pixel = image->pixels + 3 * (y * image->header.width + x);
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static int floor_colour(const Printout *printout, Cell cell)
{
    if (cell == printout->maze->start)
        return START_COLOUR;
    if (maze_is_goal(printout->maze, cell))
        return GOAL_COLOUR;
    if (maze_is_blocked(printout->maze, cell))
        return WALL_COLOUR;
    return printout->route && printout->route[cell] ? ROUTE_COLOUR : PAPER_COLOUR;
}

static void assert_shows_its_maze(const Printout *printout)
{
    const Maze *maze = printout->maze;
    Image image = draw(printout);
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        assert_int_equal(colour_at(&image, maze, cell, NO_DIRECTION), floor_colour(printout, cell));
        FOR_EACH_DIRECTION (side) {
            int gap = printout->route && printout->route[cell] >> side & 1 ? ROUTE_COLOUR : PAPER_COLOUR;
            assert_int_equal(colour_at(&image, maze, cell, side), maze_is_open(maze, cell, side) ? gap : WALL_COLOUR);
        }
    }
    free(image.pixels);
}

TEST(the_pixels_show_every_wall_and_the_route_at_every_scale)
{
    static const int widths[] = {2, 30, 101, 400, 700, MAZE_MAX_SIDE};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        Recipe recipe = {.seed = i, .width = widths[i], .height = 5, .braid = 30, .wrap = (int)i % 2, .obstacles = 3};
        Maze *maze = maze_generate(&recipe);
        uint8_t *route = maze_route(maze);
        assert_shows_its_maze(&(Printout){.maze = maze});
        assert_shows_its_maze(&(Printout){.maze = maze, .route = route, .code = "11DK"});
        free(route);
        free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pixels_show_every_wall_and_the_route_at_every_scale),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
