/* course.h: all that stays the same through a round: rules, maze and items. A course never changes once made, so
 * threads may share one. */
#pragma once

#include <stdatomic.h>

#include "common/maze/code.h"
#include "common/settings/rules.h"

enum { MAX_ITEMS = 64 };

typedef enum { ITEM_BOOST, ITEM_GLIMPSE, ITEM_COIN } ItemKind;

typedef struct {
    Cell cell;
    ItemKind kind;
} Item;

typedef struct Mode Mode;

typedef struct {
    atomic_int references;
    const Mode *mode;
    Rules rules;
    Maze *maze;
    char code[MAZE_CODE_SIZE]; /* "" where no code recreates the maze */
    uint32_t *distances;       /* from each cell to the exit */
    uint32_t shortest;         /* moves from the start to the exit; UNREACHABLE in a mode with no exit */
    uint32_t time_limit;       /* in ticks */
    uint16_t span;             /* the progress that crosses one cell */
    bool keeps_repeats;        /* the direction queue takes a press equal to its last entry */
    int item_count;
    Item items[MAX_ITEMS]; /* every player has a copy of each to pick up */
} Course;

/* False if no round can be played on these rules, and on this maze if one is given. Quick when none is. */
bool course_check(const Rules *rules, const Maze *maze, Error *error);

/* Generates the maze from rules->recipe, or copies the one given. The two must pass course_check. */
Course *course_build(const Rules *rules, const Maze *maze);

/* For a maze that arrived ready made, from a server or a replay. Takes the maze over; nullptr if it cannot be played.
 */
Course *course_adopt(const Rules *rules, Maze *maze, const char *code, Error *error);

Course *course_retain(Course *course);
void course_release(Course *course); /* accepts nullptr */

/* The index of the item on a cell, or -1. */
static inline int course_item_at(const Course *course, Cell cell)
{
    for (int i = 0; i < course->item_count; i++)
        if (course->items[i].cell == cell)
            return i;
    return -1;
}
