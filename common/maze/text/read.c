/* Picks the reader for a text, and then supplies the start or goal that the drawing leaves unmarked. */
#include <stdlib.h>

#include "common/base/text.h"
#include "common/maze/text/sketch.h"
#include "common/maze/text_form.h"

/* Where the start and the goals go if the drawing does not say. */
typedef struct {
    Cell start, goals[4];
    int goal_count;
} Ends;

/* Clears the marks of the openings, and returns true if there were exactly two. */
static bool take_openings(const Sketch *sketch, Ends *ends)
{
    Maze *maze = sketch->maze;
    Cell first = NO_CELL, last = NO_CELL;
    int count = 0;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        if (maze->cells[cell] & CELL_OPENING) {
            maze->cells[cell] ^= CELL_OPENING;
            first = MIN(first, cell);
            last = cell;
            count++;
        }
    }
    if (count != 2)
        return false;
    bool backwards = sketch->has_start ? maze->start == last : maze_is_goal(maze, first);
    *ends = (Ends){.start = backwards ? last : first, .goals = {backwards ? first : last}, .goal_count = 1};
    return true;
}

static bool is_micromouse(const Sketch *sketch)
{
    const Maze *maze = sketch->maze;
    return sketch->thin_walls && maze->width == maze->height && (maze->width == 16 || maze->width == 32);
}

static Ends micromouse_ends(const Maze *maze)
{
    Cell centre = maze_cell(maze, maze->width / 2, maze->height / 2), above = centre - (Cell)maze->width;
    return (Ends){
        .start = maze_cell(maze, 0, maze->height - 1),
        .goals = {above - 1, above, centre - 1, centre},
        .goal_count = 4,
    };
}

static Ends first_and_last_floor(const Maze *maze)
{
    Ends ends = {.start = NO_CELL, .goal_count = 1};
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        if (!maze_is_blocked(maze, cell)) {
            ends.start = MIN(ends.start, cell);
            ends.goals[0] = cell;
        }
    }
    return ends;
}

static bool settle_ends(const Sketch *sketch, Error *error)
{
    Maze *maze = sketch->maze;
    Ends ends;
    if (!take_openings(sketch, &ends))
        ends = is_micromouse(sketch) ? micromouse_ends(maze) : first_and_last_floor(maze);
    if (!sketch->has_start)
        maze->start = ends.start;
    bool on_floor = maze->start != NO_CELL && !maze_is_blocked(maze, maze->start);
    for (int i = 0; i < ends.goal_count && !sketch->has_goal; i++) {
        on_floor &= !maze_is_blocked(maze, ends.goals[i]);
        maze->cells[ends.goals[i]] |= CELL_GOAL;
    }
    return on_floor || error_set(error, "line 1: there is no floor where the start and the goal belong");
}

Maze *maze_read_text(const char *text, size_t length, Error *error)
{
    if (length > MAZE_TEXT_MAX_BYTES) {
        error_set(error, "a maze's text is at most %d MiB", MAZE_TEXT_MAX_BYTES >> 20);
        return nullptr;
    }
    Line top = length > 0 ? (Line){.rest = text + bom_length(text, length), .end = text + length} : (Line){};
    Style style = thin_walls_style(top);
    Sketch sketch = {.thin_walls = style.pitch > 0};
    bool drawn = sketch.thin_walls ? thin_walls_read(top, style, &sketch, error) : grid_read(top, &sketch, error);
    if (drawn && settle_ends(&sketch, error))
        return sketch.maze;
    free(sketch.maze);
    return nullptr;
}
