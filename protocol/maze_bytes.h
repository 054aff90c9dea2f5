/* maze_bytes.h: a maze as bytes, on the wire and in replays. */
#pragma once

#include "common/maze/maze.h"
#include "protocol/bytes.h"

void put_maze(Buffer *out, const Maze *maze);

/* nullptr, with the reader failed, unless the bytes are a well-formed maze of at most RACE_MAX_SIDE a side. */
Maze *get_maze(Reader *reader);
