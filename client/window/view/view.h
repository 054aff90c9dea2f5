/* view.h: draws a Scene: a live round, a spectated one, a replay or the route reveal. A view remembers only what motion
 * needs (its camera, the fog's fading, effects) and starts afresh by itself when the scene's round changes. */
#pragma once

#include "client/core/scene.h"
#include "client/window/gfx/canvas.h"
#include "common/base/ticks.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND }; /* how long a finisher cheers at the exit */

typedef enum {
    CAMERA_PLAYER,   /* the whole maze if it fits at a good size; else the own runner, or with none, the director */
    CAMERA_WHOLE,    /* the whole maze, however small that makes it */
    CAMERA_FOLLOW,   /* the runner in ViewOptions.seat */
    CAMERA_FREE,     /* starts from where the camera is, and moves by view_pan and view_zoom */
    CAMERA_DIRECTOR, /* frames the leaders of those still racing */
} CameraMode;

/* A round with no fog has none under any of these. */
typedef enum {
    FOG_OWN,      /* what the own runner sees and remembers; with no own runner still racing, as FOG_EXPLORED */
    FOG_EXPLORED, /* what Scene.seen holds, lit around every runner */
    FOG_NONE,
} FogMode;

/* Zeroed options suit a racer. */
typedef struct {
    CameraMode camera;
    int seat; /* for CAMERA_FOLLOW */
    FogMode fog;
    bool best_route; /* from the own or followed runner to the exit */
    bool minimap;    /* at the bottom right, whenever part of the maze is off screen */
    bool reduced_motion;

    /* The route reveal plays from when this turns true, in about half of the rules' results_ms, and then stays. The fog
     * lifts, and the camera shows the whole maze unless it is CAMERA_FREE. */
    bool reveal;

    const Scene *ghost; /* another round on the same maze, or nullptr */
    int ghost_seat;

    /* Pixels at the edges of the area that something else covers: see hud_margins. The world runs on under them, but
     * the camera frames the rest. Changes are eased, so a result table can push the maze aside. */
    struct Margins {
        int left, top, right, bottom;
    } margins;
} ViewOptions;

typedef struct Margins Margins;
typedef struct View View;

View *view_create(Canvas *canvas);
void view_free(View *view); /* accepts nullptr */

/* Paints every pixel of the area, also for an empty scene. Returns true while the picture would change with `now`
 * alone; after false, nothing needs drawing until the scene or the options change. */
bool view_draw(View *view, const Scene *scene, Rect area, const ViewOptions *options, Micros now);

/* For CAMERA_FREE. Pan drags the world by so many pixels; zoom keeps the canvas's pixel (x, y) where it is. */
void view_pan(View *view, float dx, float dy);
void view_zoom(View *view, float factor, int x, int y);

/* As of the last frame: whom the camera is about, and whose runner is at a pixel of the canvas. Or NO_SEAT. */
int view_featured_seat(const View *view);
int view_seat_at(const View *view, int x, int y);
