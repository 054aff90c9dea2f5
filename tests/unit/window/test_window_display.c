/* The window on the screens and keyboards that players really have. SDL's dummy driver has one pixel to a unit and a US
 * layout, so this program stands in for the two SDL functions that would say otherwise. */
#include "tests/unit/window/driver.h"

#include <dlfcn.h>

#include "platform/system.h"

static int pixels_per_unit = 1;
static bool french;

#define REAL(function) ((typeof(function) *)dlsym(RTLD_NEXT, #function))

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    REAL(SDL_GetWindowSize)(window, w, h);
    if (w)
        *w /= pixels_per_unit;
    if (h)
        *h /= pixels_per_unit;
}

SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode)
{
    if (french && (scancode == SDL_SCANCODE_W || scancode == SDL_SCANCODE_A))
        return scancode == SDL_SCANCODE_W ? SDLK_z : SDLK_q;
    return REAL(SDL_GetKeyFromScancode)(scancode);
}

static void resize(int width, int height)
{
    SDL_SetWindowSize(app->window.sdl, width, height);
    app_step(app);
    assert_int_equal(app->shell.ui.canvas->width, width);
}

TEST(on_a_french_keyboard_the_key_in_the_w_position_is_called_z_and_moves_up)
{
    french = true;
    launch("");
    assert_string_equal(input_steering_label(app->shell.ui.input).text, "Arrows / ZQSD");
    assert_string_equal(input_slot_label(app->shell.ui.input, ACTION_UP, SLOT_SECOND_KEY).text, "Z");
    TAP(DOWN);
    TAP(DOWN);
    TAP(W);
    assert_true(has_focus("Solo"));
    french = false;
}

TEST(with_two_pixels_to_a_unit_text_uses_them_all_and_clicks_land)
{
    launch("");
    resize(960, 720);
    TextStyle style = ui_plain(&app->shell.ui);
    int coarse = text_width(app->shell.ui.canvas, "Join by address", style);

    pixels_per_unit = 2;
    resize(1920, 1440);
    assert_in_range(text_width(app->shell.ui.canvas, "Join by address", style), 1.9 * coarse, 2.1 * coarse);
    Rect button = widget("Records");
    click((button.x + button.w / 2) / 2, (button.y + button.h / 2) / 2);
    assert_int_equal(app->shell.screen, SCREEN_RECORDS);
    pixels_per_unit = 1;
}

static void squeeze(void)
{
    static const SDL_Point sizes[] = {{1, 1}, {1, 600}, {800, 1}, {17, 9}, {800, 600}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        int frames = app->frames;
        resize(sizes[i].x, sizes[i].y);
        send_event((SDL_Event){.type = SDL_MOUSEMOTION});
        assert_true(app->frames > frames);
    }
}

TEST(every_screen_and_dialog_survives_a_window_of_one_pixel)
{
    launch("--size 3x3 --step-ms 34 --countdown-ms 0 --rounds 1 --finish-ms 0");
    static const char *const buttons[] = {"Solo", "Join by address", "Replays", "Records", "Settings", "name"};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        squeeze();
        click_on(buttons[i]);
        squeeze();
        TAP(ESCAPE);
    }
    click_on("Host a game");
    WAIT_FOR_TITLE("Lobby");
    static const SDL_Scancode dialogs[] = {SDL_SCANCODE_T, SDL_SCANCODE_ESCAPE};
    for (size_t i = 0; i < COUNT_OF(dialogs); i++) {
        tap(dialogs[i]);
        squeeze();
        assert_int_not_equal(app->shell.dialog, DIALOG_NONE);
        TAP(ESCAPE);
    }
    TAP(B);
    TAP(RETURN);
    WAIT_UNTIL(app->shell.screen == SCREEN_RACE);
    squeeze();
    WAIT_FOR_TITLE("Results");
    squeeze();
    TAP(RETURN);
    WAIT_FOR_TITLE("Podium");
    squeeze();
}

TEST(a_window_saved_off_every_screen_comes_back)
{
    char folder[PATH_SIZE];
    system_config_dir(folder);
    Preferences preferences = preferences_default();
    preferences.window = (WindowPlace){-9000, 7000, 640, 480};
    assert_true(preferences_save(&preferences, folder, &(Error){}));

    launch("");
    Rect screen, window, seen;
    SDL_GetDisplayBounds(0, &screen);
    SDL_GetWindowPosition(app->window.sdl, &window.x, &window.y);
    SDL_GetWindowSize(app->window.sdl, &window.w, &window.h);
    assert_true(SDL_IntersectRect(&screen, &window, &seen));
    assert_true(seen.w == 640 && seen.h == 480);
}

TEST(a_still_menu_and_a_minimised_race_paint_nothing)
{
    launch("");
    int frames = app->frames;
    for (int i = 0; i < 20; i++)
        wait_a_frame(i, "");
    assert_in_range(app->frames, frames, frames + 1);

    SDL_HideWindow(app->window.sdl);
    frames = app->frames;
    assert_true(shell_play_solo(&app->shell, &(Playlist){}, 1));
    WAIT_FOR_TITLE("Countdown");
    assert_int_equal(app->frames, frames);
}

TEST(an_address_works_as_it_is_pasted_or_the_dialog_says_what_is_wrong)
{
    launch("");
    click_on("Join by address");
    type("127.0.0.1:74OO");
    TAP(RETURN);
    WAIT_UNTIL(*app->shell.subject.problem.text);
    assert_contains(app->shell.subject.problem.text, "port");
    TAP(ESCAPE);

    click_on("Host a game");
    WAIT_FOR_TITLE("Lobby");
    char pasted[ADDRESS_SIZE + 8];
    snprintf(pasted, sizeof pasted, "  %s \r\n", app->shell.status.address);
    SDL_SetClipboardText(pasted);
    shell_leave(&app->shell, true);
    send_event((SDL_Event){.type = SDL_MOUSEMOTION});
    click_on("Join by address");
    send_event((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}});
    TAP(RETURN);
    WAIT_FOR_TITLE("Lobby (1 racer)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(on_a_french_keyboard_the_key_in_the_w_position_is_called_z_and_moves_up),
        APP_TEST(with_two_pixels_to_a_unit_text_uses_them_all_and_clicks_land),
        APP_TEST(every_screen_and_dialog_survives_a_window_of_one_pixel),
        APP_TEST(a_window_saved_off_every_screen_comes_back),
        APP_TEST(a_still_menu_and_a_minimised_race_paint_nothing),
        APP_TEST(an_address_works_as_it_is_pasted_or_the_dialog_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
