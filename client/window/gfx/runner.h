/* runner.h: the characters. Each of the LOOK_COUNT looks is a body shape and a colour, and each colour has its own
 * headgear, so that any two differ in greyscale too. The first eight differ in both shape and colour. */
#pragma once

#include "client/window/gfx/canvas.h"
#include "common/maze/maze.h"

enum { WALK_FRAMES = 4, FRAME_HEAD_ONLY = WALK_FRAMES };

typedef enum { MOOD_CALM, MOOD_HAPPY, MOOD_DAZED } Mood;

typedef struct {
    int look;
    Direction facing;
    int frame; /* of the walk; 0 also stands still. FRAME_HEAD_ONLY is for a snake */
    Mood mood;
} Pose;

/* Both fill the largest square in the middle of the box. */
void runner_draw(Canvas *canvas, Rect box, Pose pose, float opacity);
void runner_portrait(Canvas *canvas, Rect box, int look);

Colour look_colour(int look);

/* The look's colour, adjusted to stand out as text or a line on the theme's panels and floor. */
Colour look_ink(const Theme *theme, int look);

/* For a picker: "Sky" and "Round". */
const char *look_colour_name(int look);
const char *look_shape_name(int look);
