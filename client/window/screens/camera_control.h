/* camera_control.h: a watcher's hold on the view, for live rounds and replays alike. A zeroed camera is automatic. */
#pragma once

#include "client/window/ui/ui.h"
#include "client/window/view/view.h"

typedef struct {
    CameraMode mode;
    int seat;        /* with CAMERA_FOLLOW */
    Micros moved_at; /* when held keys last had their say */
} CameraChoice;

/* Answers to the keys and the mouse over the area, and adds their hints. The scene must have a round. */
void camera_control(CameraChoice *camera, Ui *ui, View *view, const Scene *scene, Rect area);

/* A watcher keeps the kind of camera; a racer starts on their own runner. */
void camera_next_round(CameraChoice *camera, bool racing);
