/* A unit is half a cell, so that walls and the middles of cells both lie on whole numbers. */
#include "client/cli/maze/printout.h"

typedef enum { LAYER_WALLS, LAYER_OBSTACLES, LAYER_ROUTE } Layer;

/* A straight line across the picture, on which a layer draws strokes. */
typedef struct {
    Layer layer;
    bool vertical;
    int index; /* of the row or column that it runs through or, for walls, before */
} Track;

/* Bit 0 if the track is drawn along the first half of its cell number `along`, and bit 1 for the second half. */
static unsigned drawn_halves(const Printout *printout, Track track, int along)
{
    const Maze *maze = printout->maze;
    int last = (track.vertical ? maze->width : maze->height) - 1, index = MIN(track.index, last);
    Cell cell = track.vertical ? maze_cell(maze, index, along) : maze_cell(maze, along, index);
    if (track.layer == LAYER_OBSTACLES)
        return maze_is_blocked(maze, cell) ? 3 : 0;
    if (track.layer == LAYER_ROUTE) {
        Direction back = track.vertical ? UP : LEFT;
        return (printout->route[cell] >> back & 1) | (printout->route[cell] >> direction_opposite(back) & 1) << 1;
    }
    Direction side = track.vertical ? LEFT : UP;
    return maze_is_open(maze, cell, track.index > last ? direction_opposite(side) : side) ? 0 : 3;
}

/* One path for each track, since XML readers refuse an attribute of many megabytes. */
static void write_track(const Printout *printout, Track track, Buffer *out)
{
    int cells = track.vertical ? printout->maze->height : printout->maze->width;
    int across = 2 * track.index + (track.layer != LAYER_WALLS), from = -1, pen = -1;
    unsigned halves = 0;
    for (int at = 0; at <= 2 * cells; at++, halves >>= 1) {
        if (at % 2 == 0 && at < 2 * cells)
            halves = drawn_halves(printout, track, at / 2);
        if (halves & 1 && from < 0)
            from = at;
        if (halves & 1 || from < 0)
            continue;
        if (pen < 0)
            buffer_printf(out, track.vertical ? "<path d=\"M%d %dv%d" : "<path d=\"M%d %dh%d",
                          track.vertical ? across : from, track.vertical ? from : across, at - from);
        else
            buffer_printf(out, track.vertical ? "m0 %dv%d" : "m%d 0h%d", from - pen, at - from);
        pen = at;
        from = -1;
    }
    if (pen >= 0)
        buffer_printf(out, "\"/>\n");
}

static void write_layer(const Printout *printout, Layer layer, Buffer *out)
{
    static const struct {
        const char *id, *width, *cap;
        int colour;
    } styles[] = {
        [LAYER_WALLS] = {"walls", ".25", "round", WALL_COLOUR},
        [LAYER_OBSTACLES] = {"obstacles", "2", "butt", WALL_COLOUR},
        [LAYER_ROUTE] = {"solution", ".5", "round", ROUTE_COLOUR},
    };
    buffer_printf(out, "<g id=\"%s\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\" stroke-linecap=\"%s\">\n",
                  styles[layer].id, styles[layer].colour, styles[layer].width, styles[layer].cap);
    for (int y = 0; y < printout->maze->height + (layer == LAYER_WALLS); y++)
        write_track(printout, (Track){.layer = layer, .index = y}, out);
    for (int x = 0; x < printout->maze->width + (layer == LAYER_WALLS) && layer != LAYER_OBSTACLES; x++)
        write_track(printout, (Track){.layer = layer, .vertical = true, .index = x}, out);
    buffer_printf(out, "</g>\n");
}

static void write_ends(const Maze *maze, Buffer *out)
{
    buffer_printf(out, "<g id=\"goals\" fill=\"#%06x\">\n", GOAL_COLOUR);
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        if (maze_is_goal(maze, cell))
            buffer_printf(out, "<rect x=\"%d.4\" y=\"%d.4\" width=\"1.2\" height=\"1.2\"/>\n", 2 * maze_x(maze, cell),
                          2 * maze_y(maze, cell));
    buffer_printf(out, "</g>\n<circle id=\"start\" cx=\"%d\" cy=\"%d\" r=\".65\" fill=\"#%06x\"/>\n",
                  2 * maze_x(maze, maze->start) + 1, 2 * maze_y(maze, maze->start) + 1, START_COLOUR);
}

void printout_write_svg(const Printout *printout, Buffer *out)
{
    const Maze *maze = printout->maze;
    int cell_size = printout_cell_micrometres(maze), width = 2 * maze->width + 4, height = 2 * maze->height + 4;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.2fmm\" height=\"%.2fmm\" "
                  "viewBox=\"-2 -2 %d %d\">\n<title>Maze %s</title>\n"
                  "<rect x=\"-2\" y=\"-2\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                  width * cell_size / 2000.0, height * cell_size / 2000.0, width, height,
                  printout->code ? printout->code : "from a file", width, height, PAPER_COLOUR);
    write_layer(printout, LAYER_OBSTACLES, out);
    write_layer(printout, LAYER_WALLS, out);
    if (printout->route)
        write_layer(printout, LAYER_ROUTE, out);
    write_ends(maze, out);
    if (printout->code && maze->width >= 8) /* a narrower maze has no room for it */
        buffer_printf(out,
                      "<text x=\"%d\" y=\"%d.4\" text-anchor=\"end\" font-family=\"monospace\" font-size=\"1\" "
                      "fill=\"#%06x\">%s</text>\n",
                      2 * maze->width, 2 * maze->height + 1, WALL_COLOUR, printout->code);
    buffer_printf(out, "</svg>\n");
}
