#include "tests/unit/window/driver.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/system.h"
#include "tests/unit/window/scratch.h"

enum { MAX_ARGUMENTS = 40, MOST_TRIES = 6000 };

App *app;
static Launch launched;

int driver_setup(void **state)
{
    int failed = scratch_create(state);
    setenv("XDG_CONFIG_HOME", *state, true);
    setenv("XDG_DATA_HOME", *state, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    system_start(&(int){}, &(char **){(char *[]){nullptr}});
    return failed;
}

int driver_teardown(void **state)
{
    quit();
    SDL_Quit();
    return scratch_remove(state);
}

bool try_to_launch(const char *arguments, Error *error)
{
    static char line[2 * PATH_SIZE];
    snprintf(line, sizeof line, "mazerace %s", arguments);
    char *words[MAX_ARGUMENTS] = {}, *rest;
    int count = 0;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(nullptr, " ", &rest))
        words[count++] = word;
    assert_int_equal(launch_read(&launched, PROGRAM_GAME, count, words), LAUNCH_GO);
    TEXT_COPY(launched.settings.bind, "127.0.0.1");
    launched.settings.port = 0;
    launched.settings.discovery = false;
    app = app_create(&launched, error);
    if (app)
        app_step(app);
    else
        launch_free(&launched);
    return app;
}

void launch(const char *arguments)
{
    Error error;
    if (!try_to_launch(arguments, &error))
        fail_msg("%s", error.text);
}

void quit(void)
{
    if (!app)
        return;
    app_free(app);
    launch_free(&launched);
    app = nullptr;
}

void send_event(SDL_Event event)
{
    SDL_PushEvent(&event);
    app_step(app);
}

static void send_key(Uint32 kind, SDL_Scancode key)
{
    send_event((SDL_Event){.key = {.type = kind, .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void key_down(SDL_Scancode key)
{
    send_key(SDL_KEYDOWN, key);
}

void key_up(SDL_Scancode key)
{
    send_key(SDL_KEYUP, key);
}

void tap(SDL_Scancode key)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
    key_up(key);
}

void type(const char *text)
{
    assert_true(SDL_IsTextInputActive());
    SDL_Event event = {.type = SDL_TEXTINPUT};
    TEXT_COPY(event.text.text, text);
    send_event(event);
}

void click(int x, int y)
{
    send_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    send_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

Rect widget(const char *label)
{
    const Ui *ui = &app->shell.ui;
    for (int i = 0; i < ui->target_count; i++) {
        if (ui->targets[i].id == ui_id(label, 0))
            return ui->targets[i].box;
    }
    fail_msg("there is no \"%s\" on \"%s\"", label, window_title());
    return (Rect){};
}

void click_on(const char *label)
{
    Rect box = app_window_from_pixels(&app->window, widget(label));
    click(box.x + box.w - box.h / 2, box.y + box.h / 2);
}

bool has_focus(const char *label)
{
    return app->shell.ui.owner && *app->shell.ui.owner == ui_id(label, 0);
}

void wait_a_frame(int tries, const char *condition)
{
    if (tries >= MOST_TRIES)
        fail_msg("%s never came true on \"%s\"", condition, window_title());
    system_sleep(MILLISECONDS(5));
    app_step(app);
}

const char *window_title(void)
{
    return SDL_GetWindowTitle(app->window.sdl);
}
