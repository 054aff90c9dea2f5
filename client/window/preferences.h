/* preferences.h: what the window remembers between runs, in preferences.ini in the config folder. docs/formats.md
 * describes the file. Every number is an int so that a table can point at it. */
#pragma once

#include "client/window/audio/audio.h"
#include "client/window/input/bindings.h"
#include "common/settings/rules.h"
#include "common/settings/settings.h"

enum { PREFERENCES_FORMAT = 1, MAX_RECENT_ADDRESSES = 8, WINDOW_CENTRED = INT32_MIN };

typedef struct {
    int x, y; /* WINDOW_CENTRED until the window has been somewhere */
    int width, height;
} WindowPlace;

typedef struct {
    char preset[NAME_SIZE];
    int mode;    /* ModeId */
    int step_ms; /* 0 for the preset's own */
    int bots;
    int skill; /* Skill */
    int ghost; /* race against the best run so far */
    int daily; /* today's mazes instead of fresh ones */
} SoloChoices;

typedef struct {
    char name[NAME_SIZE]; /* "" until the player picks one: use system_user_name */
    int look;
    int theme; /* ThemeId */
    int reduced_motion;
    int fullscreen, maximised;
    WindowPlace window; /* when neither of those */
    Volumes volumes;
    Bindings bindings;
    SoloChoices solo;
    char recent[MAX_RECENT_ADDRESSES][ADDRESS_SIZE]; /* newest first; the rest are "" */
} Preferences;

Preferences preferences_default(void);

/* Always fills in usable preferences: the defaults, with all that could be read from the folder's file. False, with a
 * warning for the player, if the file is there but damaged, unreadable or from a newer version. */
bool preferences_load(Preferences *preferences, const char *folder, Error *warning);

/* Creates the folder, and replaces the file atomically if anything differs. A file that preferences_load would warn of
 * is first copied to a name of its own beside it, and if that fails it is left alone. */
bool preferences_save(const Preferences *preferences, const char *folder, Error *error);

/* Puts an address at the top of the recent ones. */
void preferences_remember_address(Preferences *preferences, const char *address);

/* Where to open the window, given each screen's usable bounds: the saved place if enough of it is on a screen to take
 * hold of, and otherwise the middle of the first. Never larger than that screen. */
WindowPlace preferences_window_place(const Preferences *preferences, const SDL_Rect *screens, int screen_count);
