/* code.h: a recipe as a short code that people can read aloud. */
#pragma once

#include "common/maze/generate.h"

enum { MAZE_CODE_SIZE = 48 };

void maze_code_write(const Recipe *recipe, char code[MAZE_CODE_SIZE]);

/* Letter case, spaces and dashes do not matter. A mistyped code is refused. */
bool maze_code_read(const char *code, Recipe *recipe, Error *error);
