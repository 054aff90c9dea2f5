#include "tests/unit/check.h"
#include "tests/unit/window/studio.h"

enum { WIDTH = 640, HEIGHT = 480, PIXELS = WIDTH * HEIGHT };

static Studio *studio;

TEST(times_read_as_on_a_stopwatch)
{
    static const struct {
        double ticks;
        const char *text;
    } cases[] = {{-5, "0.00"},        {1, "0.02"},       {741, "12.35"},
                 {3599.9, "1:00.00"}, {3741, "1:02.35"}, {216000, "60:00.00"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[TIME_TEXT_SIZE];
        hud_format_time(text, cases[i].ticks);
        assert_string_equal(text, cases[i].text);
    }
}

TEST(the_hud_keeps_to_its_margins_during_a_race)
{
    Rules rules = studio_rules(40, 40);
    Round *round = studio_play(&rules, MAX_SEATS, SKILL_NORMAL, 100);
    Canvas *canvas = studio->canvas;
    HudOptions options = {.seat = MAX_SEATS - 1, .standings = true};
    studio_show(studio, round, 100, options.seat);
    Margins margins = hud_margins(canvas, &studio->scene, &options);
    canvas_clear(canvas);
    hud_draw(canvas, &studio->scene, canvas_bounds(canvas), &options);
    assert_true(studio_count(studio, canvas->theme->panel) > 10000);
    canvas_fill(canvas, (Rect){0, 0, WIDTH, margins.top}, canvas->theme->background);
    canvas_fill(canvas, (Rect){0, 0, margins.left, HEIGHT}, canvas->theme->background);
    assert_int_equal(studio_count(studio, canvas->theme->background), PIXELS);
    round_free(round);
}

TEST(the_network_graph_marks_a_correction_until_it_scrolls_away)
{
    Canvas *canvas = studio->canvas;
    NetworkGraph graph = {};
    for (int i = 0; i < NETWORK_GRAPH_SAMPLES + 10; i++) {
        canvas_clear(canvas);
        hud_draw_network(canvas, &graph, &(NetworkHealth){.ping_ms = 30, .corrections = i >= 5}, canvas_bounds(canvas),
                         SECONDS(i));
        if (i % 4 == 0)
            assert_int_equal(studio_count(studio, canvas->theme->danger) > 0, i >= 5 && i < NETWORK_GRAPH_SAMPLES + 4);
    }
}

TEST(the_time_left_hides_none_of_a_snake_arena)
{
    Rules rules = studio_rules(30, 22);
    rules.mode = MODE_SNAKE;
    rules.time_limit_s = 15;
    Round *round = studio_play(&rules, 2, SKILL_NORMAL, 100);
    Canvas *canvas = studio->canvas;
    HudOptions options = {.seat = 0};
    scene_clear(&studio->scene);
    studio_show(studio, round, 100, NO_SEAT);
    canvas_clear(canvas);
    hud_draw(canvas, &studio->scene, canvas_bounds(canvas), &options);
    assert_true(studio_count(studio, canvas->theme->warning) > 0);
    canvas_fill(canvas, (Rect){0, 0, WIDTH, hud_margins(canvas, &studio->scene, &options).top},
                canvas->theme->background);
    assert_int_equal(studio_count(studio, canvas->theme->background), PIXELS);
    round_free(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_read_as_on_a_stopwatch),
        cmocka_unit_test(the_hud_keeps_to_its_margins_during_a_race),
        cmocka_unit_test(the_network_graph_marks_a_correction_until_it_scrolls_away),
        cmocka_unit_test(the_time_left_hides_none_of_a_snake_arena),
    };
    studio = studio_open(WIDTH, HEIGHT);
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    studio_close(studio);
    return failures;
}
