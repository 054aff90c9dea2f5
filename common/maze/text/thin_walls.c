/* Reads drawings with thin walls, where lines of posts alternate with lines of cells:
 *
 *     +---+---+
 *     | S   G |
 *     +---+---+
 */
#include <string.h>

#include "common/maze/text/sketch.h"

enum { MAX_PITCH = 4 };

typedef struct {
    Style style;
    Sketch *sketch;
    Line line;
    Error *error;
} Reader;

/* The style of a line that starts with two posts; one with no pitch for any other line. */
static Style style_of(const Line *line)
{
    Style style = {};
    while (style.indent < line->length && line->text[style.indent] == ' ')
        style.indent++;
    style.post = line_at(line, style.indent);
    for (int pitch = 2; pitch <= MAX_PITCH && is_one_of(style.post, "+o"); pitch++) {
        if (!is_one_of(line_at(line, style.indent + pitch - 1), "-. *" MARKERS))
            break;
        if (line_at(line, style.indent + pitch) == style.post) {
            style.pitch = pitch;
            break;
        }
    }
    return style;
}

/* In a block grid an o is floor, so it makes a post only in a line with a dash. */
Style thin_walls_style(Line line)
{
    while (line_next(&line)) {
        Style style = style_of(&line);
        if (style.pitch && (style.post == '+' || memchr(line.text, '-', (size_t)line.length)))
            return style;
    }
    return (Style){};
}

static bool looks_like_cells(const Line *line)
{
    return line->length > 0 && memchr(line->text, '|', (size_t)line->length) && line_has_only(line, "|. *#" MARKERS);
}

/* Finds the first and last lines of posts. What lies beyond them is ignored, unless it is a piece of the drawing. */
static bool find_drawing(Line line, char post, Line *top, Line *bottom, Error *error)
{
    Line above = {};
    *top = *bottom = (Line){};
    for (Line previous = line; line_next(&line); previous = line) {
        Style style = style_of(&line);
        if (!style.pitch || style.post != post)
            continue;
        if (top->number == 0) {
            above = previous;
            *top = line;
        }
        *bottom = line;
    }
    Line below = *bottom;
    if (looks_like_cells(&above))
        return error_set(error, "line %d: these cells have no line of posts above them", above.number);
    if (line_next(&below) && looks_like_cells(&below))
        return error_set(error, "line %d: these cells have no line of posts below them", below.number);
    return true;
}

static bool complain(const Reader *reader, int column, const char *complaint)
{
    return line_complain(&reader->line, column, complaint, reader->error);
}

/* Reads the characters of one wall. `before` and `after` are the cells that it parts, or NO_CELL for the outside. */
static bool read_wall(const Reader *reader, int column, Cell before, Cell after, Direction side)
{
    Sketch *sketch = reader->sketch;
    bool outer = before == NO_CELL || after == NO_CELL, closed = false, marked = false;
    Cell inside = MIN(before, after);
    for (int end = column + (side == DOWN ? reader->style.pitch - 1 : 1); column < end; column++) {
        char character = line_at(&reader->line, column);
        if (character == (side == DOWN ? '-' : '|') || character == '.')
            closed = true;
        else if (outer && sketch_mark(sketch, inside, character))
            marked = true;
        else if (character != ' ' && character != '*')
            return complain(reader, column,
                            side == DOWN ? "stands where a wall (-) or a gap belongs"
                                         : "stands where a wall (|) or a gap belongs");
    }
    if (outer && (marked || !closed)) {
        sketch->maze->cells[inside] |= CELL_OPENING;
    } else if (!closed) {
        sketch->maze->cells[before] |= (uint8_t)(1 << side);
        sketch->maze->cells[after] |= (uint8_t)(1 << direction_opposite(side));
    }
    return true;
}

static bool read_cell(const Reader *reader, int column, Cell cell)
{
    for (int end = column + reader->style.pitch - 1; column < end; column++) {
        char character = line_at(&reader->line, column);
        if (character == '#')
            reader->sketch->maze->cells[cell] |= CELL_BLOCKED;
        else if (!is_one_of(character, " *.") && !sketch_mark(reader->sketch, cell, character))
            return complain(reader, column, "is not a start (S), a goal (G) or anything else that a cell may hold");
    }
    return true;
}

static Cell cell_or_outside(const Maze *maze, int x, int y)
{
    return x >= 0 && x < maze->width && y >= 0 && y < maze->height ? maze_cell(maze, x, y) : NO_CELL;
}

/* The line above row y. */
static bool read_posts(const Reader *reader, int y)
{
    const Maze *maze = reader->sketch->maze;
    for (int x = 0, column = reader->style.indent; x <= maze->width; x++, column += reader->style.pitch) {
        if (line_at(&reader->line, column) != reader->style.post)
            return complain(reader, column, "stands where a post belongs");
        if (x < maze->width &&
            !read_wall(reader, column + 1, cell_or_outside(maze, x, y - 1), cell_or_outside(maze, x, y), DOWN))
            return false;
    }
    return true;
}

static bool read_cells(const Reader *reader, int y)
{
    const Maze *maze = reader->sketch->maze;
    for (int x = 0, column = reader->style.indent; x <= maze->width; x++, column += reader->style.pitch) {
        if (!read_wall(reader, column, cell_or_outside(maze, x - 1, y), cell_or_outside(maze, x, y), RIGHT))
            return false;
        if (x < maze->width && !read_cell(reader, column + 1, maze_cell(maze, x, y)))
            return false;
    }
    return true;
}

static bool check_margins(const Reader *reader)
{
    int left = reader->style.indent, right = left + reader->sketch->maze->width * reader->style.pitch;
    for (int column = 0; column < reader->line.length; column = column + 1 == left ? right + 1 : column + 1)
        if ((column < left || column > right) && !is_one_of(reader->line.text[column], " \t"))
            return complain(reader, column, "lies outside the drawing, whose first line sets its width");
    return true;
}

/* An empty line is a row with no walls, but between two solid walls it can only part two drawings. */
static bool parts_drawings(const Line *above, Line line)
{
    return line_trimmed_length(&line) == 0 && line_has_only(above, "+o-") && line_next(&line) &&
           line_has_only(&line, "+o-");
}

static bool close_obstacles(const Sketch *sketch, const Line *top, Error *error)
{
    Maze *maze = sketch->maze;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        if (!maze_is_blocked(maze, cell))
            continue;
        if (maze_is_goal(maze, cell) || (sketch->has_start && cell == maze->start))
            return error_set(error, "line %d: an obstacle (#) cannot be a start or a goal",
                             top->number + 2 * maze_y(maze, cell) + 1);
        maze_block(maze, cell);
    }
    return true;
}

bool thin_walls_read(Line text, Style style, Sketch *sketch, Error *error)
{
    Line top, bottom;
    if (!find_drawing(text, style.post, &top, &bottom, error))
        return false;
    Reader reader = {.style = style, .sketch = sketch, .line = top, .error = error};
    int width = (line_trimmed_length(&top) - style.indent - 1) / style.pitch;
    int height = (bottom.number - top.number + 1) / 2;
    if (!sketch_begin(sketch, width, height, &top, error))
        return false;
    Line above = top;
    for (int row = 0; row <= 2 * height; row++) {
        if (height > 1 && row % 2 == 1 && parts_drawings(&above, reader.line))
            return error_set(error, "line %d: a second drawing starts here; a file holds one maze", above.number + 2);
        if (!(row % 2 ? read_cells : read_posts)(&reader, row / 2) || !check_margins(&reader))
            return false;
        above = reader.line;
        line_next(&reader.line);
    }
    return close_obstacles(sketch, &top, error);
}
