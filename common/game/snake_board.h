/* snake_board.h: how the rules of snake change its state. Only snake*.c need this. */
#pragma once

#include "common/game/snake.h"

size_t snake_board_size(const Course *course);
uint64_t snake_board_hash(const Game *game, const Course *course);

void snake_hold(Game *game, Cell cell, bool held);

/* Beans, boosts and starts go only on fertile cells. No cell is fertile at first. */
void snake_make_fertile(Game *game, const Course *course, Cell cell);
bool snake_is_fertile(const Game *game, const Course *course, Cell cell);

/* Whether snakes hold every fertile cell. */
bool snake_board_full(const Game *game, const Course *course);

/* A fertile cell with no snake, bean or boost on it, from the seed; NO_CELL if there is none. */
Cell snake_pick_free_cell(Game *game, const Course *course);

/* Completes a move: the head's cell becomes the next one along its heading, and the tail follows unless the snake is
 * growing. What the snake holds does not change, since that was settled when the move began. */
void snake_arrive(Game *game, const Course *course, int seat);

/* Takes a snake out of everybody's way. */
void snake_lift(Game *game, const Course *course, int seat);
