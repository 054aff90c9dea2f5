/* icons.h: small pictures in one colour, sharp at any size. */
#pragma once

#include "client/window/gfx/canvas.h"

typedef enum {
    ICON_LOCK,
    ICON_TICK,
    ICON_CROWN,
    ICON_BOT,
    ICON_EYE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STAR,
    ICON_FLAG,
    ICON_CLOCK,
    ICON_BOLT,
    ICON_WARNING,
    ICON_UP, /* chevrons, in the order of Direction */
    ICON_RIGHT,
    ICON_DOWN,
    ICON_LEFT,
    ICON_COUNT,
} Icon;

/* Fills the largest square in the middle of the box. */
void icon_draw(Canvas *canvas, Rect box, Icon icon, Colour colour);

/* The robot on a plate of its own, to go over the corner of a portrait. */
void bot_badge_draw(Canvas *canvas, Rect box);
