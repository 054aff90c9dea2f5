#include "common/maze/text/sketch.h"

#include <utf8proc.h>

bool line_next(Line *line)
{
    if (line->rest == line->end)
        return false;
    const char *at = line->text = line->rest;
    while (at < line->end && *at != '\n' && *at != '\r')
        at++;
    line->length = (int)(at - line->text);
    at += at < line->end && *at == '\r';
    at += at < line->end && *at == '\n';
    line->rest = at;
    line->number++;
    return true;
}

int line_trimmed_length(const Line *line)
{
    int length = line->length;
    while (length > 0 && is_one_of(line->text[length - 1], " \t"))
        length--;
    return length;
}

bool line_has_only(const Line *line, const char *characters)
{
    for (int i = 0; i < line->length; i++)
        if (!is_one_of(line->text[i], characters))
            return false;
    return true;
}

bool line_complain(const Line *line, int offset, const char *complaint, Error *error)
{
    if (offset >= line->length)
        return error_set(error, "line %d: the end of the line %s", line->number, complaint);
    int column = 1;
    for (int i = 0; i < offset; i++)
        column += (line->text[i] & 0xc0) != 0x80;
    const char *at = line->text + offset;
    utf8proc_int32_t character;
    int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)at, line->length - offset, &character);
    if (size < 0)
        return error_set(error, "line %d, column %d: this is not UTF-8 text", line->number, column);
    if (character < ' ' || character > '~')
        return error_set(error, "line %d, column %d: character U+%04X %s", line->number, column, character, complaint);
    return error_set(error, "line %d, column %d: \"%c\" %s", line->number, column, *at, complaint);
}

bool is_one_of(char character, const char *characters)
{
    while (*characters && *characters != character)
        characters++;
    return *characters;
}

bool sketch_begin(Sketch *sketch, int width, int height, const Line *line, Error *error)
{
    if (MAX(width, height) > MAZE_MAX_SIDE)
        return error_set(error, "line %d: this maze is %dx%d cells, and the limit is %dx%d", line->number, width,
                         height, MAZE_MAX_SIDE, MAZE_MAX_SIDE);
    if (width * height < 2)
        return error_set(error, "line %d: a maze needs at least two cells", line->number);
    sketch->maze = maze_create(width, height, false);
    return true;
}

bool sketch_mark(Sketch *sketch, Cell cell, char character)
{
    if (is_one_of(character, GOAL_MARKERS)) {
        sketch->maze->cells[cell] |= CELL_GOAL;
        sketch->has_goal = true;
    } else if (is_one_of(character, START_MARKERS) && !sketch->has_start) {
        sketch->maze->start = cell;
        sketch->has_start = true;
    }
    return is_one_of(character, MARKERS);
}
