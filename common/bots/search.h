/* search.h: the bookkeeping of A*. The caller takes the most promising cell and offers its neighbours, so it decides
 * what may be entered, when to stop, and how much to do at a time. A search costs what it visits, whatever the size of
 * the maze. */
#pragma once

#include "common/maze/maze.h"

typedef struct {
    Cell cell;
    Direction via;   /* the move that enters it */
    uint32_t moves;  /* from the origin */
    uint32_t rating; /* lowest first: the moves so far and an estimate of those to come */
} Lead;

typedef struct {
    const Maze *maze;
    uint8_t *entered; /* for each cell, 1 + its Lead's `via` once it has been taken */
    CellList taken;
    Lead *heap;
    size_t heap_count, heap_capacity;
} Search;

Search search_create(const Maze *maze);
void search_free(Search *search);

/* Forgets the last search. The origin is the first cell that search_take gives. */
void search_begin(Search *search, Cell origin);

/* Ignored if the cell has been taken. */
void search_offer(Search *search, Lead lead);

/* Gives each cell at most once; false when none is left. */
bool search_take(Search *search, Lead *lead);

/* Replaces the list with the route to a cell that has been taken, backward: that cell first and the origin last. */
void search_trace(const Search *search, Cell end, CellList *route);

/* The move by which the search entered a cell that has been taken. */
static inline Direction search_via(const Search *search, Cell cell)
{
    return (Direction)(search->entered[cell] - 1);
}

typedef struct {
    int dx, dy;
} Offset;

/* From one cell to another as the crow flies, across the edges where they wrap and that is nearer. */
Offset offset_between(const Maze *maze, Cell from, Cell to);

/* The moves between two cells if there were no walls. */
uint32_t moves_between(const Maze *maze, Cell from, Cell to);
