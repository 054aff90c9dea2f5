/* sketch.h: what the readers of the text forms share: lines, markers, and a maze whose ends are not yet settled. */
#pragma once

#include "common/maze/maze.h"

/* A line without its ending, and the text after it. Copy one to remember a place. */
typedef struct {
    const char *text, *rest, *end;
    int length, number;
} Line;

/* Moves to the next line; false at the end of the text. */
bool line_next(Line *line);

/* Beyond its ends a line holds spaces. */
static inline char line_at(const Line *line, int column)
{
    return column >= 0 && column < line->length ? line->text[column] : ' ';
}

/* The length without spaces and tabs at the end. */
int line_trimmed_length(const Line *line);

/* Whether every character of the line is among `characters`. */
bool line_has_only(const Line *line, const char *characters);

/* Sets the error to: line 3, column 7: "?" `complaint`. `offset` counts bytes. Returns false. */
bool line_complain(const Line *line, int offset, const char *complaint, Error *error);

#define START_MARKERS "SsA"
#define GOAL_MARKERS "GgEeB"
#define MARKERS START_MARKERS GOAL_MARKERS

bool is_one_of(char character, const char *characters);

/* While a maze is read, this bit marks a border cell that is open to the outside. */
enum { CELL_OPENING = 0x40 };

typedef struct {
    Maze *maze;
    bool thin_walls, has_start, has_goal;
} Sketch;

/* Gives the sketch its maze, unless that would be too large. `line` is where the drawing starts. */
bool sketch_begin(Sketch *sketch, int width, int height, const Line *line, Error *error);

/* Notes a start or goal marker; false if the character is neither. */
bool sketch_mark(Sketch *sketch, Cell cell, char character);

/* How thin walls are drawn. */
typedef struct {
    char post;
    int indent, pitch; /* the first post's column, and the step to the next */
} Style;

/* These take the place before the first line. A text with no thin walls has a style with no pitch. */
Style thin_walls_style(Line line);
bool thin_walls_read(Line text, Style style, Sketch *sketch, Error *error);
bool grid_read(Line text, Sketch *sketch, Error *error);
