/* Reads block grids and matrices, where every symbol is a cell and a wall is a blocked cell. */
#include <string.h>

#include "common/maze/text/sketch.h"

#define SEPARATORS " \t,;\"" /* a spreadsheet may put quotes around its fields */
#define WALLS "#Wx"
#define DIGITS "0123456789"

enum { SPACED_STRIDE = 3 };

typedef struct {
    Line first;
    int height;
    bool padded; /* spaces at the end of a row are not cells */
    bool matrix; /* separators are not cells */
    bool spaced; /* two spaces follow each symbol */
} Grid;

/* A walk over the symbols of one row. */
typedef struct {
    const Line *line;
    int offset, next, end;
    char symbol;
} Row;

static Row row_begin(const Grid *grid, const Line *line)
{
    return (Row){.line = line, .end = grid->padded ? line_trimmed_length(line) : line->length};
}

static bool row_next(const Grid *grid, Row *row)
{
    static const char middle_dot[] = "\xc2\xb7";
    const char *text = row->line->text;
    while (grid->matrix && row->next < row->end && is_one_of(text[row->next], SEPARATORS))
        row->next++;
    if (row->next >= row->end)
        return false;
    row->offset = row->next;
    row->symbol = text[row->offset];
    if (row->offset + 1 < row->end && memcmp(text + row->offset, middle_dot, 2) == 0) {
        row->symbol = '.';
        row->next++;
    }
    row->next += grid->spaced ? SPACED_STRIDE : 1;
    return true;
}

static int row_width(const Grid *grid, const Line *line)
{
    int width = 0;
    for (Row row = row_begin(grid, line); row_next(grid, &row);)
        width++;
    return width;
}

static int grid_width(const Grid *grid)
{
    int width = 0;
    Line line = grid->first;
    for (int y = 0; y < grid->height; y++, line_next(&line)) {
        int symbols = row_width(grid, &line);
        width = MAX(width, symbols);
    }
    return width;
}

/* Whether all symbols but spaces stand at every third place, and some row has more than one. */
static bool is_spaced(const Grid *grid)
{
    bool several = false;
    Line line = grid->first;
    for (int y = 0; y < grid->height; y++, line_next(&line)) {
        Row row = row_begin(grid, &line);
        for (int x = 0; row_next(grid, &row); x++) {
            if (row.symbol != ' ' && x % SPACED_STRIDE != 0)
                return false;
            several |= row.symbol != ' ' && x > 0;
        }
    }
    return several;
}

/* The first symbol that is not a letter marker tells a matrix from a block grid. */
static bool is_matrix(Line line)
{
    while (line_next(&line))
        for (int i = 0; i < line.length; i++)
            if (!is_one_of(line.text[i], SEPARATORS MARKERS))
                return is_one_of(line.text[i], DIGITS);
    return false;
}

/* The rows after `line`, without empty lines before or after them. */
static Grid grid_after(Line line, bool padded)
{
    Grid grid = {.padded = padded, .matrix = is_matrix(line)};
    while (line_next(&line)) {
        Row row = row_begin(&grid, &line);
        if (!row_next(&grid, &row))
            continue;
        if (grid.height == 0)
            grid.first = line;
        grid.height = line.number - grid.first.number + 1;
    }
    grid.spaced = !grid.matrix && is_spaced(&grid);
    return grid;
}

static bool read_two_numbers(const Line *line, int numbers[2])
{
    int count = 0;
    for (int i = 0; i < line->length; i++) {
        if (!is_one_of(line->text[i], DIGITS))
            continue;
        if (count == 0 || !is_one_of(line->text[i - 1], DIGITS))
            count++;
        if (count > 2)
            return false;
        numbers[count - 1] = MIN(numbers[count - 1], MAZE_MAX_SIDE) * 10 + line->text[i] - '0';
    }
    return count == 2 && line_has_only(line, DIGITS SEPARATORS);
}

static bool ends_in_walls(const Grid *grid, const Line *line, int width)
{
    return line->length > 0 && row_width(grid, line) == width && is_one_of(line->text[0], WALLS) &&
           is_one_of(line->text[line_trimmed_length(line) - 1], WALLS);
}

/* Where walls mark all four corners, spaces beyond them were left by an editor and are no floor. */
static Grid grid_within_corners(Line text)
{
    Grid visible = grid_after(text, true);
    Line last = visible.first;
    for (int y = 1; y < visible.height; y++)
        line_next(&last);
    int width = grid_width(&visible);
    bool framed = width > 0 && ends_in_walls(&visible, &visible.first, width) && ends_in_walls(&visible, &last, width);
    return framed ? visible : grid_after(text, false);
}

/* A first line of two numbers is a header, unless it makes more sense as a row of a matrix two cells wide. */
static Grid find_grid(Line text)
{
    Line line = text;
    while (line_next(&line) && line_trimmed_length(&line) == 0)
        continue;
    int size[2] = {};
    if (!read_two_numbers(&line, size))
        return grid_within_corners(text);
    Grid whole = grid_after(text, false), below = grid_after(line, true);
    bool could_be_row = MAX(size[0], size[1]) <= 3 && (below.matrix || below.height == 0) && grid_width(&whole) == 2;
    return could_be_row && (size[0] != below.height || size[1] != grid_width(&below)) ? whole : below;
}

/* The block grid's symbol for a matrix's; 0 for none. */
static char block_symbol(char symbol)
{
    if (is_one_of(symbol, "0123"))
        return " #SG"[symbol - '0'];
    return is_one_of(symbol, MARKERS) ? symbol : '\0';
}

static const char *complaint_about(const Grid *grid, char symbol, int y)
{
    if (y == 0 && grid->height > 1 && !is_one_of(symbol, "+-|"))
        return "is not a wall, floor or a marker; if this line is a title, remove it";
    if (grid->matrix)
        return "is not a wall (1), floor (0), a start (2) or a goal (3)";
    if (is_one_of(symbol, "+-|"))
        return "belongs to thin walls, but no line has posts (+ or o) with 1 to 3 characters between them";
    return "is not a wall (#), floor (a space or .), a start (S) or a goal (G)";
}

/* A spreadsheet's empty field could be floor or nothing at all, and would shift the rest of its row. */
static bool follows_empty_field(const Row *row, int x)
{
    int commas = 0;
    for (int i = row->offset - 1; i >= 0 && is_one_of(row->line->text[i], SEPARATORS); i--)
        commas += is_one_of(row->line->text[i], ",;");
    return commas > (x > 0);
}

/* With no maze in the sketch yet, only checks the symbols. */
static bool read_rows(const Grid *grid, Sketch *sketch, Error *error)
{
    Line line = grid->first;
    for (int y = 0; y < grid->height; y++, line_next(&line)) {
        int x = 0;
        for (Row row = row_begin(grid, &line); row_next(grid, &row); x++) {
            char symbol = grid->matrix ? block_symbol(row.symbol) : row.symbol;
            bool wall = is_one_of(symbol, WALLS);
            if (!wall && !is_one_of(symbol, " .o*" MARKERS))
                return line_complain(&line, row.offset, complaint_about(grid, row.symbol, y), error);
            if (grid->matrix && follows_empty_field(&row, x))
                return line_complain(&line, row.offset, "follows an empty field; write 0 for floor", error);
            if (sketch->maze && wall)
                sketch->maze->cells[maze_cell(sketch->maze, x, y)] = CELL_BLOCKED;
            else if (sketch->maze)
                sketch_mark(sketch, maze_cell(sketch->maze, x, y), symbol);
        }
        if (grid->matrix && x == 0)
            return error_set(error, "line %d: an empty line in the middle of a matrix", line.number);
    }
    return true;
}

static void join_floor(Maze *maze)
{
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++) {
        if (maze_is_blocked(maze, cell))
            continue;
        FOR_EACH_DIRECTION (side) {
            Cell next = maze_neighbour(maze, cell, side);
            if (next == NO_CELL)
                maze->cells[cell] |= CELL_OPENING;
            else if (!maze_is_blocked(maze, next))
                maze->cells[cell] |= (uint8_t)(1 << side);
        }
    }
}

bool grid_read(Line text, Sketch *sketch, Error *error)
{
    Grid grid = find_grid(text), trimmed = grid_after(text, true);
    if (grid.height == 0 || trimmed.height == 0)
        return error_set(error, "line 1: there is no drawing of a maze here");
    /* Symbols come before size, so that a long text that is no maze is not called a maze that is too large. */
    if (!read_rows(&grid, sketch, error) || !sketch_begin(sketch, grid_width(&grid), grid.height, &grid.first, error))
        return false;
    read_rows(&grid, sketch, error);
    join_floor(sketch->maze);
    return true;
}
