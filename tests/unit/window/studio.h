/* studio.h: a view on a window that nobody sees, and rounds played by bots to show in it. */
#pragma once

#include "client/window/view/hud.h"
#include "common/bots/bot.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Canvas *canvas;
    View *view;

    Scene scene;
    ViewOptions options;
    bool hud;
    Micros now;
} Studio;

/* On the dummy driver and the software renderer. Ends the program if that fails. */
Studio *studio_open(int width, int height);
void studio_close(Studio *studio);

/* The default rules on a maze of this size, from a fixed seed. */
Rules studio_rules(int width, int height);

/* Bots play for at most so many ticks. */
Round *studio_play(const Rules *rules, int seats, Skill skill, uint32_t ticks);

/* Sets the scene as the player in `own_seat`, which may be NO_SEAT, sees it. */
void studio_show(Studio *studio, const Round *round, double tick, int own_seat);

/* Draws and presents a frame, a sixtieth of a second after the last. Returns whether the view is still moving. */
bool studio_frame(Studio *studio);

/* Draws until the view is still, and returns how many frames that took; or gives up and returns -1. */
int studio_settle(Studio *studio);

/* The last frame as 0xAARRGGBB pixels. The caller frees them. */
uint32_t *studio_pixels(Studio *studio);

/* How many pixels of the last frame have exactly this colour. */
int studio_count(Studio *studio, Colour colour);
