/* app_window.h: the SDL window and its renderer. */
#pragma once

#include "client/window/preferences.h"
#include "common/base/ticks.h"

typedef struct {
    SDL_Window *sdl;
    SDL_Renderer *renderer;
    bool fullscreen;
} AppWindow;

/* Starts SDL's video and opens the window where it last was. Close it whatever the result. */
bool app_window_open(AppWindow *window, const Preferences *preferences, Error *error);
void app_window_close(AppWindow *window);

/* Goes in or out of full screen as the preferences say, and notes in them where the window is. */
void app_window_sync(AppWindow *window, Preferences *preferences);

void app_window_set_caption(AppWindow *window, const char *caption);
bool app_window_is_visible(const AppWindow *window);

/* The least time between frames that its screen can show. */
Micros app_window_frame_time(const AppWindow *window);

/* Between the window's units, which the mouse and input methods use, and the renderer's pixels. */
void app_window_mouse_to_pixels(const AppWindow *window, SDL_Event *event);
SDL_Rect app_window_from_pixels(const AppWindow *window, SDL_Rect pixels);
