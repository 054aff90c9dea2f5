/* snake_arena.h: where a round of snake is played, and how it stands at GO. */
#pragma once

#include "common/game/snake.h"

/* A generated arena of the least size has this much room even with all the obstacles that it may have. */
enum { SNAKE_MIN_SIDE = 6, SNAKE_MAX_SIDE = 128, SNAKE_MIN_ROOM = MAX_SNAKES * SNAKE_START_LENGTH };

Maze *snake_arena_make(const Rules *rules, char code[MAZE_CODE_SIZE]);

/* False unless SNAKE_MIN_ROOM cells can be reached from the maze's start. */
bool snake_arena_check(const Maze *maze, Error *error);

/* Marks the fertile cells and lays out the snakes. */
void snake_arena_start(Game *game, const Course *course);
