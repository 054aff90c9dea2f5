#include "client/core/spot.h"

#include <math.h>

Spot spot_of(const Player *player, const Course *course)
{
    /* A snake can be on its way into a wall. It is drawn up to the wall and no further. */
    float most = maze_is_open(course->maze, player->cell, player->heading) ? 1 : 0.25f;
    return (Spot){player->cell, player->heading, fminf((float)player->progress / course->span, most)};
}

/* The same place, described from the other end of its passage if it lies in one. */
static Spot from_other_end(const Maze *maze, Spot spot)
{
    if (spot.along == 0 || !maze_is_open(maze, spot.cell, spot.way))
        return spot;
    return (Spot){maze_neighbour(maze, spot.cell, spot.way), direction_opposite(spot.way), 1 - spot.along};
}

void spot_position(const Maze *maze, Spot spot, float *x, float *y)
{
    if (spot.along > 0.5f)
        spot = from_other_end(maze, spot);
    *x = (float)maze_x(maze, spot.cell) + (float)direction_dx(spot.way) * spot.along;
    *y = (float)maze_y(maze, spot.cell) + (float)direction_dy(spot.way) * spot.along;
}

/* Looks for exactly `count` moves from one cell to the other. Its depth is at most MAX_DETOUR. */
static bool find_turns(const Maze *maze, Cell from, Cell to, Direction back, Direction *turns, int count)
{
    if (count == 0)
        return from == to;
    FOR_EACH_DIRECTION (way) {
        *turns = way;
        if (way != back && maze_is_open(maze, from, way) &&
            find_turns(maze, maze_neighbour(maze, from, way), to, direction_opposite(way), turns + 1, count - 1))
            return true;
    }
    return false;
}

bool walk_plan(const Maze *maze, Spot from, Spot to, Walk *walk)
{
    const Spot starts[] = {from, from_other_end(maze, from)}, ends[] = {to, from_other_end(maze, to)};
    for (int i = 0; i < 2; i++) {
        if (starts[i].cell == to.cell && starts[i].way == to.way) {
            *walk = (Walk){starts[i], to, .direct = true, .length = fabsf(to.along - starts[i].along)};
            return true;
        }
    }
    walk->length = INFINITY;
    for (int count = 0; count <= MAX_DETOUR && (float)count < walk->length; count++) {
        for (int i = 0; i < 4; i++) {
            Walk trial = {.from = starts[i / 2], .to = ends[i % 2], .turn_count = count};
            trial.length = trial.from.along + (float)count + trial.to.along;
            if (trial.length < walk->length &&
                find_turns(maze, trial.from.cell, trial.to.cell, NO_DIRECTION, trial.turns, count))
                *walk = trial;
        }
    }
    return isfinite(walk->length);
}

Spot walk_spot(const Maze *maze, const Walk *walk, float distance)
{
    Spot spot = walk->from;
    if (distance >= walk->length)
        return walk->to;
    if (walk->direct || distance <= spot.along) {
        spot.along += walk->direct && walk->to.along > spot.along ? distance : -distance;
        return spot;
    }
    distance -= spot.along;
    for (int i = 0; i < walk->turn_count; i++) {
        if (distance < 1)
            return (Spot){spot.cell, walk->turns[i], distance};
        spot.cell = maze_neighbour(maze, spot.cell, walk->turns[i]);
        distance -= 1;
    }
    return (Spot){walk->to.cell, walk->to.way, distance};
}
