/* text_form.h: mazes as people draw them in text files. docs/levels.md lists the forms. */
#pragma once

#include "common/base/buffer.h"
#include "common/maze/maze.h"

enum { MAZE_TEXT_MAX_BYTES = 160 << 20 }; /* holds the largest maze that we write */

/* nullptr if the text is not a maze; the error then gives the line and the cause. The goal may be out of reach. */
Maze *maze_read_text(const char *text, size_t length, Error *error);

/* Appends the maze in the +---+ form, which reads back as the same maze unless its edges wrap. `route`, from
 * maze_route, is drawn as *; it may be nullptr. */
void maze_write_text(const Maze *maze, const uint8_t *route, Buffer *out);
