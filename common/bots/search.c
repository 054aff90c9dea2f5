#include "common/bots/search.h"

#include <stdlib.h>

Search search_create(const Maze *maze)
{
    return (Search){.maze = maze, .entered = allocate(maze_cell_count(maze), 1)};
}

void search_free(Search *search)
{
    free(search->entered);
    free(search->taken.cells);
    free(search->heap);
}

void search_begin(Search *search, Cell origin)
{
    while (search->taken.count > 0)
        search->entered[search->taken.cells[--search->taken.count]] = 0;
    search->heap_count = 0;
    search_offer(search, (Lead){.cell = origin, .via = NO_DIRECTION});
}

/* Among equals the one that has come furthest goes first, which crosses open ground without fanning out. */
static bool goes_before(const Lead *a, const Lead *b)
{
    return a->rating != b->rating ? a->rating < b->rating : a->moves > b->moves;
}

void search_offer(Search *search, Lead lead)
{
    if (search->entered[lead.cell])
        return;
    Lead *heap = search->heap = grow(search->heap, &search->heap_capacity, search->heap_count + 1, sizeof lead);
    size_t at = search->heap_count++;
    for (; at > 0 && goes_before(&lead, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
}

static Lead pop(Search *search)
{
    Lead *heap = search->heap, best = heap[0], last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; child = 2 * at + 1) {
        child += child + 1 < search->heap_count && goes_before(&heap[child + 1], &heap[child]);
        if (!goes_before(&heap[child], &last))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

bool search_take(Search *search, Lead *lead)
{
    do {
        if (search->heap_count == 0)
            return false;
        *lead = pop(search);
    } while (search->entered[lead->cell]);
    search->entered[lead->cell] = (uint8_t)(1 + lead->via);
    cell_list_add(&search->taken, lead->cell);
    return true;
}

void search_trace(const Search *search, Cell end, CellList *route)
{
    route->count = 0;
    cell_list_add(route, end);
    while (search_via(search, end) != NO_DIRECTION) {
        end = maze_neighbour(search->maze, end, direction_opposite(search_via(search, end)));
        cell_list_add(route, end);
    }
}

static int nearer_way(int difference, int size, bool wrap)
{
    if (!wrap || 2 * abs(difference) <= size)
        return difference;
    return difference > 0 ? difference - size : difference + size;
}

Offset offset_between(const Maze *maze, Cell from, Cell to)
{
    return (Offset){nearer_way(maze_x(maze, to) - maze_x(maze, from), maze->width, maze->wrap),
                    nearer_way(maze_y(maze, to) - maze_y(maze, from), maze->height, maze->wrap)};
}

uint32_t moves_between(const Maze *maze, Cell from, Cell to)
{
    Offset offset = offset_between(maze, from, to);
    return (uint32_t)(abs(offset.dx) + abs(offset.dy));
}
