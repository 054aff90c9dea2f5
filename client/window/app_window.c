#include "client/window/app_window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/window/gfx/picture.h"

enum { MAX_SCREENS = 16, LEAST_RATE = 60, MOST_RATE = 240, ICON_PIXELS = 64 };

static bool start_video(Error *error)
{
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1"); /* we draw no list of candidates of our own */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
#ifdef __linux__
    /* Wayland cannot work without this folder, and its library would say so on stderr. */
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen");
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "there is no display to open a window on (%s)", SDL_GetError());

    /* With no display SDL falls back on a driver that shows nothing, which will do only if it was asked for. */
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = SDL_getenv("SDL_VIDEODRIVER");
    if ((!wanted || !*wanted) && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return error_set(error, "there is no display to open a window on; mazerace-server hosts without one");
    return true;
}

/* The drawing in packaging/icon.svg, by its own coordinates. */
static void set_icon(SDL_Window *window)
{
    const Colour night = OPAQUE_COLOUR(0x141a30), wall = OPAQUE_COLOUR(0x6fd3ff), route = OPAQUE_COLOUR(0x7dffb0);
    const Colour runner = OPAQUE_COLOUR(0xff7a45), white = OPAQUE_COLOUR(0xffffff);
    Picture icon = picture_create(ICON_PIXELS, ICON_PIXELS);
    icon.origin = (Point){0, 0};
    icon.unit = ICON_PIXELS / 256.0f;
    picture_fill(&icon, BOX(52, 60, 60, 196, 196), night);
    picture_fill(&icon, STROKE(8, {208, 140}, {208, 48}, {48, 48}, {48, 208}, {208, 208}), wall);
    picture_fill(&icon, STROKE(8, {160, 48}, {160, 96}), wall);
    picture_fill(&icon, STROKE(8, {48, 156}, {84, 156}), wall);
    picture_fill(&icon, STROKE(5, {116, 124}, {116, 174}, {216, 174}), route);
    picture_fill(&icon, STROKE(5, {202, 160}, {216, 174}, {202, 188}), route);
    picture_fill(&icon, BOX(24, 96, 94, 114, 110), runner);
    for (int eye = 0; eye < 2; eye++) {
        float x = 96 + 24 * (float)eye;
        picture_fill(&icon, DISC(11, x, 97), white);
        picture_fill(&icon, DISC(5.5f, x + 3, 100), night);
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon.pixels, icon.width, icon.height, 32, icon.width * (int)sizeof(uint32_t), SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
    free(icon.pixels);
}

/* The height of a title bar is known only once there is a window. It would push the hints off a low screen, and under
 * X11, move the window further down at every start. */
static void allow_for_frame(SDL_Window *window, WindowPlace place)
{
    int top = 0, bottom = 0;
    SDL_Rect screen;
    SDL_PumpEvents();
    SDL_GetWindowBordersSize(window, &top, nullptr, &bottom, nullptr);
    if (top == 0 || SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen) != 0)
        return;
    int height = MIN(place.height, screen.h - top - bottom);
    if (height != place.height)
        SDL_SetWindowSize(window, place.width, height);
    SDL_SetWindowPosition(window, place.x, CLAMP(place.y, screen.y + top, screen.y + screen.h - bottom - height));
}

bool app_window_open(AppWindow *window, const Preferences *preferences, Error *error)
{
    *window = (AppWindow){};
    if (!start_video(error))
        return false;

    SDL_Rect screens[MAX_SCREENS];
    int count = 0;
    while (count < MIN(SDL_GetNumVideoDisplays(), MAX_SCREENS) &&
           SDL_GetDisplayUsableBounds(count, &screens[count]) == 0)
        count++;
    WindowPlace place = preferences_window_place(preferences, screens, count);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (preferences->maximised ? SDL_WINDOW_MAXIMIZED : 0) |
                   (preferences->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = preferences->fullscreen;
    window->sdl = SDL_CreateWindow("Maze Race", place.x, place.y, place.width, place.height, flags);
    window->renderer = window->sdl ? SDL_CreateRenderer(window->sdl, -1, SDL_RENDERER_PRESENTVSYNC) : nullptr;
    if (!window->renderer)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    set_icon(window->sdl);
    if (!preferences->maximised && !preferences->fullscreen)
        allow_for_frame(window->sdl, place);
    return true;
}

void app_window_close(AppWindow *window)
{
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void app_window_sync(AppWindow *window, Preferences *preferences)
{
    if (window->fullscreen != (bool)preferences->fullscreen) {
        window->fullscreen = preferences->fullscreen;
        SDL_SetWindowFullscreen(window->sdl, window->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        return;
    }
    if (window->fullscreen || !app_window_is_visible(window))
        return;
    preferences->maximised = (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_MAXIMIZED) != 0;
    if (!preferences->maximised) {
        SDL_GetWindowPosition(window->sdl, &preferences->window.x, &preferences->window.y);
        SDL_GetWindowSize(window->sdl, &preferences->window.width, &preferences->window.height);
    }
}

void app_window_set_caption(AppWindow *window, const char *caption)
{
    char title[sizeof(Error)];
    snprintf(title, sizeof title, "Maze Race - %s", caption);
    if (strcmp(title, SDL_GetWindowTitle(window->sdl)) != 0)
        SDL_SetWindowTitle(window->sdl, title);
}

bool app_window_is_visible(const AppWindow *window)
{
    return !(SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

Micros app_window_frame_time(const AppWindow *window)
{
    SDL_DisplayMode mode = {};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode);
    /* A little fast, so that where vsync works it sets the pace. */
    return SECONDS(1) / (CLAMP(mode.refresh_rate, LEAST_RATE, MOST_RATE) + 1);
}

static float pixels_per_unit(const AppWindow *window)
{
    int units = 0, pixels = 0;
    SDL_GetWindowSize(window->sdl, &units, nullptr);
    SDL_GetRendererOutputSize(window->renderer, &pixels, nullptr);
    return units > 0 && pixels > 0 ? (float)pixels / (float)units : 1;
}

static int scaled(int length, float factor)
{
    return (int)((float)length * factor);
}

void app_window_mouse_to_pixels(const AppWindow *window, SDL_Event *event)
{
    float factor = pixels_per_unit(window);
    if (event->type == SDL_MOUSEMOTION) {
        SDL_MouseMotionEvent *motion = &event->motion;
        motion->x = scaled(motion->x, factor);
        motion->y = scaled(motion->y, factor);
        motion->xrel = scaled(motion->xrel, factor);
        motion->yrel = scaled(motion->yrel, factor);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        event->button.x = scaled(event->button.x, factor);
        event->button.y = scaled(event->button.y, factor);
    }
}

SDL_Rect app_window_from_pixels(const AppWindow *window, SDL_Rect pixels)
{
    float factor = 1 / pixels_per_unit(window);
    return (SDL_Rect){scaled(pixels.x, factor), scaled(pixels.y, factor), scaled(pixels.w, factor),
                      scaled(pixels.h, factor)};
}
