#include "client/window/preferences.h"

#include "common/bots/bot.h"

enum { GRIP_WIDTH = 120, GRIP_HEIGHT = 40 }; /* enough of a window's top edge to drag it by */

Preferences preferences_default(void)
{
    return (Preferences){
        .window = {WINDOW_CENTRED, WINDOW_CENTRED, 1280, 720},
        .volumes = {.music = true, .effects = true, .music_volume = 70, .effects_volume = 80},
        .bindings = bindings_default(),
        .solo = {.preset = "default", .mode = MODE_RACE, .bots = 3, .skill = SKILL_NORMAL},
    };
}

void preferences_remember_address(Preferences *preferences, const char *address)
{
    char clean[ADDRESS_SIZE];
    text_clean(clean, sizeof clean, address, ADDRESS_SIZE);
    if (!*clean)
        return;
    int replaced = 0;
    while (replaced < MAX_RECENT_ADDRESSES - 1 && SDL_strcasecmp(preferences->recent[replaced], clean) != 0)
        replaced++;
    memmove(preferences->recent[1], preferences->recent[0], (size_t)replaced * ADDRESS_SIZE);
    TEXT_COPY(preferences->recent[0], clean);
}

static bool can_be_gripped(WindowPlace place, const SDL_Rect *screen)
{
    SDL_Rect top = {place.x, place.y, place.width, GRIP_HEIGHT}, seen;
    return place.x != WINDOW_CENTRED && SDL_IntersectRect(&top, screen, &seen) && seen.h == GRIP_HEIGHT &&
           seen.w >= MIN(GRIP_WIDTH, place.width);
}

static WindowPlace shrink_to(WindowPlace place, const SDL_Rect *screen)
{
    return (WindowPlace){place.x, place.y, MIN(place.width, screen->w), MIN(place.height, screen->h)};
}

WindowPlace preferences_window_place(const Preferences *preferences, const SDL_Rect *screens, int screen_count)
{
    for (int i = 0; i < screen_count; i++) {
        WindowPlace place = shrink_to(preferences->window, &screens[i]);
        if (can_be_gripped(place, &screens[i]))
            return place;
    }
    if (screen_count == 0)
        return (WindowPlace){0, 0, preferences->window.width, preferences->window.height};
    WindowPlace place = shrink_to(preferences->window, screens);
    place.x = screens->x + (screens->w - place.width) / 2;
    place.y = screens->y + (screens->h - place.height) / 2;
    return place;
}
