/* camera.h: chooses what is on screen, and glides there. */
#pragma once

#include "client/window/view/stage.h"

/* What the middle of the area shows. Gliding in cells to a pixel, not the reverse, keeps the subject in sight. */
typedef struct {
    Point centre;
    float cells_per_pixel;
} Shot;

/* A zeroed camera cuts to its first shot. */
typedef struct {
    Shot shot;
    Rect area;
    float widest, closest; /* the limits of cells_per_pixel under the user's hand */
    Point followed;        /* where the runner was in the last frame */
    int leader;            /* whom the director favours */
    float leader_tenure;   /* in seconds */
    float director_cell;   /* the size of cell that the director has settled on */
} Camera;

/* Sets the stage's `featured`, `following` and `place`. */
void camera_aim(Camera *camera, Stage *stage);

void camera_pan(Camera *camera, float dx, float dy);
void camera_zoom(Camera *camera, float factor, int x, int y);
