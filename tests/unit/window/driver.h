/* driver.h: plays the real window, one frame at a time, on SDL's dummy driver and on loopback alone. */
#pragma once

#include "client/window/app.h"
#include "tests/unit/check.h"

extern App *app;

/* As cmocka's setup and teardown: fresh config and data folders under the path in *state, and no app left over. */
int driver_setup(void **state);
int driver_teardown(void **state);
#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, driver_setup, driver_teardown)

/* Starts the app with a command line such as "solo --size 5x5", and steps it once. try_to_launch may fail. */
void launch(const char *arguments);
bool try_to_launch(const char *arguments, Error *error);
void quit(void);

/* Each of these ends with a step. */
void send_event(SDL_Event event);
void key_down(SDL_Scancode key);
void key_up(SDL_Scancode key);
void tap(SDL_Scancode key);
void type(const char *text);
void click(int x, int y);
#define TAP(key) tap(SDL_SCANCODE_##key)

/* Where a widget of the panel that has the focus is, by its label. */
Rect widget(const char *label);
void click_on(const char *label);
bool has_focus(const char *label);

/* Steps until the condition holds, and fails the test if it has not within half a minute. */
#define WAIT_UNTIL(condition)                    \
    for (int tries_ = 0; !(condition); tries_++) \
    wait_a_frame(tries_, #condition)
void wait_a_frame(int tries, const char *condition);

const char *window_title(void);
#define WAIT_FOR_TITLE(part) WAIT_UNTIL(strstr(window_title(), part))
