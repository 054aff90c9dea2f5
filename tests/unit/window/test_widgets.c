#include "tests/unit/check.h"

#include "client/window/ui/list.h"

static SDL_Surface *surface;
static Bindings bindings;
static Ui ui;

/* A screen: a button, a list of rows to its right, and a stepper and a slider below. */
static struct {
    UiId focus;
    int rows, first, chosen, steps, volume;
    bool covered;
} page;

static const Rect button = {0, 0, 200, 40}, rows = {300, 0, 200, 128}, stepper = {0, 200, 500, 40},
                  slider = {0, 300, 500, 40};

static void pass(UiEvent event)
{
    ui_begin(&ui, &event, 0);
    ui.inert = page.covered;
    ui_use_focus(&ui, &page.focus);
    if (ui_button(&ui, button, "button"))
        page.chosen = -1;
    for (UiList list = ui_list(&ui, rows, page.rows, 40, &page.first); ui_list_next(&list);) {
        if (ui_plate(&ui, &list.row, ui_id("row", list.index)).chosen)
            page.chosen = list.index + 1;
    }
    page.steps += ui_stepper(&ui, stepper, "stepper", "value");
    ui_slider(&ui, slider, "slider", &page.volume, 100);
    ui_end(&ui);
}

static void act(Action action, int times)
{
    while (times-- > 0)
        pass((UiEvent){.actions = ACTION_BIT(action)});
}

static void mouse(Uint32 type, int x, int y)
{
    pass((UiEvent){.sdl.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static void move_mouse(int x, int y)
{
    pass((UiEvent){.sdl.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

static int start(void **state)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_Init(SDL_INIT_VIDEO);
    surface = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_ARGB8888);
    bindings = bindings_default();
    ui = (Ui){.canvas = canvas_create(SDL_CreateSoftwareRenderer(surface), &(Error){}),
              .input = input_create(&bindings)};
    page = (typeof(page)){.rows = 10, .volume = 50};
    pass((UiEvent){});
    return 0;
}

static int stop(void **state)
{
    SDL_Renderer *renderer = ui.canvas->renderer;
    input_free(ui.input);
    canvas_free(ui.canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return 0;
}

TEST(the_focus_walks_a_list_to_its_end_before_leaving_it)
{
    act(ACTION_RIGHT, 1);
    act(ACTION_DOWN, 9);
    act(ACTION_CONFIRM, 1);
    assert_int_equal(page.chosen, 10);
    assert_int_equal(page.first, 7);
    act(ACTION_DOWN, 1);
    assert_int_equal(page.focus, ui_id("stepper", 0));
}

TEST(a_growing_list_leaves_the_focus_alone)
{
    page.rows = 0;
    pass((UiEvent){});
    page.rows = 2;
    act(ACTION_CONFIRM, 1);
    assert_int_equal(page.chosen, -1);
}

TEST(the_focus_goes_next_door_when_its_row_does)
{
    act(ACTION_RIGHT, 1);
    act(ACTION_DOWN, 2);
    page.rows = 2;
    pass((UiEvent){});
    assert_int_equal(page.focus, ui_id("row", 1));
}

TEST(the_wheel_scrolls_and_a_hidden_row_takes_no_click)
{
    mouse(SDL_MOUSEBUTTONDOWN, 320, 140);
    assert_int_equal(page.chosen, 0);
    move_mouse(320, 10);
    pass((UiEvent){.sdl.wheel = {.type = SDL_MOUSEWHEEL, .y = -100}});
    mouse(SDL_MOUSEBUTTONDOWN, 320, 10);
    assert_int_equal(page.chosen, 8);
}

TEST(a_stepper_answers_to_keys_and_to_both_arrows)
{
    act(ACTION_DOWN, 1);
    act(ACTION_RIGHT, 3);
    act(ACTION_LEFT, 1);
    assert_int_equal(page.steps, 2);
    mouse(SDL_MOUSEBUTTONDOWN, 340, 220);
    assert_int_equal(page.steps, 1);
    mouse(SDL_MOUSEBUTTONDOWN, 480, 220);
    assert_int_equal(page.steps, 2);
}

TEST(a_slider_follows_a_drag_until_the_button_comes_up)
{
    mouse(SDL_MOUSEBUTTONDOWN, 20, 320);
    assert_int_equal(page.volume, 50);
    mouse(SDL_MOUSEBUTTONDOWN, 420, 320);
    move_mouse(900, 600);
    assert_int_equal(page.volume, 100);
    mouse(SDL_MOUSEBUTTONUP, 900, 600);
    move_mouse(0, 320);
    act(ACTION_LEFT, 1);
    assert_int_equal(page.volume, 90);
}

TEST(what_a_dialog_covers_hears_nothing)
{
    page.covered = true;
    act(ACTION_CONFIRM, 1);
    mouse(SDL_MOUSEBUTTONDOWN, 10, 10);
    assert_int_equal(page.chosen, 0);
}

#define PAGE_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAGE_TEST(the_focus_walks_a_list_to_its_end_before_leaving_it),
        PAGE_TEST(a_growing_list_leaves_the_focus_alone),
        PAGE_TEST(the_focus_goes_next_door_when_its_row_does),
        PAGE_TEST(the_wheel_scrolls_and_a_hidden_row_takes_no_click),
        PAGE_TEST(a_stepper_answers_to_keys_and_to_both_arrows),
        PAGE_TEST(a_slider_follows_a_drag_until_the_button_comes_up),
        PAGE_TEST(what_a_dialog_covers_hears_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
