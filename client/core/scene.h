/* scene.h: one moment of a round, ready to draw. A live round, a replay, a ghost and the route reveal all fill the same
 * scene, so one view draws them all. A scene shares nothing that changes with its source, so another thread may draw
 * it while the source moves on. A zeroed scene is empty. */
#pragma once

#include "client/core/forecast.h"

/* Where to draw a player. Cell (3, 2) has its centre at x = 3, y = 2. Across an edge that wraps, a figure goes up to
 * half a cell outside the maze and comes in on the other side. */
typedef struct {
    bool present; /* false for an empty seat of the warm-up */
    float x, y;
    Direction facing; /* never NO_DIRECTION */
    bool moving;
    float walked;  /* in cells, for the walk cycle */
    Player player; /* its state as of this picture: status, items, score */
} Figure;

typedef struct {
    Cell cell;
    uint32_t tick; /* of arriving there */
} Footprint;

/* The cells that a player has stood on so far, in order, from its start. Each is next to the one before. */
typedef struct {
    Footprint *prints;
    size_t count, capacity;
} Trail;

typedef struct SceneHistory SceneHistory;

typedef struct {
    /* nullptr while there is no round. The scene's own copy, as far as it is known. In the warm-up, the entrants follow
     * the room's members. */
    Round *round;
    int own_seat; /* NO_SEAT when watching */

    double tick;      /* the clock to show: the own runner's if there is one */
    double countdown; /* seconds to GO, or to the end of a pause; 0 while running */
    bool waiting;     /* GO is not set yet */
    bool started;     /* GO has come, so the walls may be shown */
    bool paused;

    /* The game that everybody but a predicted own runner is drawn from: `blend` of the way from `before` to `game`,
     * one tick later. Use `game` for live standings, and both for what a mode keeps in game_extra. */
    Game *before, *game;
    float blend;

    Figure figures[MAX_SEATS];
    Trail trails[MAX_SEATS];

    /* For each cell, nonzero once fog has shown it: to the own runner while it races, otherwise to any. nullptr with no
     * fog. */
    uint8_t *seen;
    uint32_t seen_version; /* changes whenever `seen` does */

    SceneHistory *history;
} Scene;

/* Shows a round as a spectator would see it at any tick, forward or back. `tick` is held within the round. The source
 * may be another scene's round. */
void scene_show(Scene *scene, const Round *round, double tick);

/* How a client sees a live round. */
typedef struct {
    const Unconfirmed *own;
    double own_tick, rival_tick; /* either may be past what the round knows; rival_tick is the earlier */
    Micros now;
} Viewpoint;

/* As scene_show, but players whom late news has moved catch up along the corridors rather than jump. */
void scene_show_live(Scene *scene, const Round *round, const Viewpoint *viewpoint);

/* Empties the scene. */
void scene_clear(Scene *scene);
