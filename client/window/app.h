/* app.h: the game's window, from opening to closing. app_run is all that a program needs; a test takes the same steps
 * one frame at a time, and gives it events through SDL's queue. */
#pragma once

#include "client/window/app_window.h"
#include "client/window/audio/cues.h"
#include "client/window/screens/shell.h"

typedef struct {
    Shell shell;
    AppWindow window;
    Audio *audio; /* nullptr until the first frame is on screen */
    Cues cues;
    int frames; /* painted so far */

    atomic_bool network_news;
    bool stale, was_moving;
    Micros repaint_at;

    char config_dir[PATH_SIZE];
    Preferences saved;
    Micros save_at;
} App;

/* Opens the window and starts what the launch asks for. The launch must outlive the app. */
App *app_create(const Launch *launch, Error *error);

/* Handles the events that are waiting, looks at the network, and paints if anything has changed. It never sleeps.
 * False once the app is over: see Shell.life. */
bool app_step(App *app);

/* Saves the preferences, and leaves any game. */
void app_free(App *app);

/* Returns the exit status. */
int app_run(const Launch *launch);
