#include <stdlib.h>

#include "client/window/gfx/runner.h"
#include "client/window/view/tokens.h"
#include "common/base/random.h"
#include "common/game/snake.h"
#include "tests/unit/check.h"
#include "tests/unit/window/studio.h"

enum { WIDTH = 640, HEIGHT = 480, PIXELS = WIDTH * HEIGHT, WHOLE_ROUND = 100000 };

static Studio *studio;

static void fresh_view(void)
{
    view_free(studio->view);
    studio->view = view_create(studio->canvas);
}

static int reset(void **)
{
    fresh_view();
    scene_clear(&studio->scene);
    studio->options = (ViewOptions){};
    studio->hud = false;
    studio->canvas->theme = theme_get(THEME_DARK);
    return 0;
}

static uint32_t *settled_picture(void)
{
    assert_true(studio_settle(studio) > 0);
    return studio_pixels(studio);
}

/* Frees both. */
static int differences(uint32_t *a, uint32_t *b)
{
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += a[i] != b[i];
    free(a);
    free(b);
    return count;
}

/* Where a seat answers to the pointer; empty if nowhere. */
static Rect box_of(int seat)
{
    Rect box = {};
    for (int y = 0; y < HEIGHT; y += 2)
        for (int x = 0; x < WIDTH; x += 2)
            if (view_seat_at(studio->view, x, y) == seat)
                SDL_UnionRect(&box, &(Rect){x, y, 2, 2}, &box);
    return box;
}

static Round *race(int side, int seats, uint32_t ticks)
{
    Rules rules = studio_rules(side, side);
    return studio_play(&rules, seats, SKILL_NORMAL, ticks);
}

TEST(painting_only_what_changed_gives_the_same_picture_as_painting_everything)
{
    static const int sides[] = {9, 40, 40, 200};
    for (int i = 0; i < (int)COUNT_OF(sides); i++) {
        Rules rules = studio_rules(sides[i], sides[i]);
        rules.recipe.wrap = i % 2 == 0;
        rules.fog = 2 + i;
        Round *round = studio_play(&rules, 1, SKILL_EASY, 150);
        studio->options = (ViewOptions){.camera = i == 3 ? CAMERA_WHOLE : CAMERA_PLAYER, .minimap = true};
        for (uint32_t tick = 0; tick < round->ticks; tick += 2) {
            studio_show(studio, round, tick, 0);
            studio_frame(studio);
        }
        uint32_t *running = settled_picture();
        fresh_view();
        assert_int_equal(differences(running, settled_picture()), 0);
        round_free(round);
    }
}

TEST(a_seek_back_brings_the_fog_back)
{
    Round *round = race(30, 1, 600);
    studio->options.camera = CAMERA_WHOLE;
    studio_show(studio, round, 20, NO_SEAT);
    uint32_t *early = settled_picture();
    studio_show(studio, round, 600, NO_SEAT);
    studio_frame(studio);
    studio_show(studio, round, 20, NO_SEAT);
    assert_int_equal(differences(early, settled_picture()), 0);
    round_free(round);
}

static uint32_t *picture_of_maze(uint64_t seed, bool started)
{
    Rules rules = studio_rules(11, 11);
    rules.recipe.seed = seed;
    rules.recipe.obstacles = 4;
    rules.fog = 0;
    Round *round = studio_play(&rules, 2, SKILL_NORMAL, 0);
    studio_show(studio, round, 0, 0);
    studio->scene.started = started;
    round_free(round);
    return settled_picture();
}

TEST(nothing_of_the_maze_shows_before_go)
{
    studio->options = (ViewOptions){.minimap = true, .best_route = true};
    uint32_t *first = picture_of_maze(1, false);
    assert_int_equal(differences(first, picture_of_maze(2, false)), 0);
    first = picture_of_maze(1, true);
    assert_true(differences(first, picture_of_maze(2, true)) > 1000);
}

/* The pixels that change when the walls of one cell do. */
static int effect_of_blocking(Round *round, int x, int y)
{
    fresh_view();
    uint32_t *before = settled_picture();
    maze_block(round->course->maze, maze_cell(round->course->maze, x, y));
    fresh_view();
    return differences(before, settled_picture());
}

TEST(fog_hides_what_has_not_been_seen)
{
    Round *round = race(20, 1, 0);
    studio->options = (ViewOptions){.camera = CAMERA_WHOLE, .minimap = true};
    studio_show(studio, round, 0, 0);
    int sight = round->course->rules.fog;
    assert_int_equal(effect_of_blocking(round, sight + 2, 0), 0);
    assert_true(effect_of_blocking(round, sight, 0) > 0);
    studio->options.fog = FOG_NONE;
    assert_true(effect_of_blocking(round, 15, 15) > 0);
    round_free(round);
}

TEST(a_rival_out_of_sight_is_hidden_from_a_racer_only)
{
    Round *round = race(20, 2, 0);
    studio->options = (ViewOptions){.camera = CAMERA_WHOLE, .minimap = true};
    studio_show(studio, round, 0, 0);
    Figure *rival = &studio->scene.figures[1];
    rival->present = false;
    uint32_t *alone = settled_picture();
    rival->present = true;
    rival->x = (float)round->course->rules.fog + 1;
    assert_int_equal(differences(alone, settled_picture()), 0);

    studio->options.fog = FOG_EXPLORED;
    studio_frame(studio);
    assert_true(box_of(1).w > 0);
    round_free(round);
}

TEST(the_own_runner_is_on_top_of_a_crowd)
{
    Round *round = race(20, MAX_SEATS, 0);
    studio_show(studio, round, 0, 5);
    studio_settle(studio);
    int in_a_crowd = studio_count(studio, look_colour(5));
    for (int seat = 0; seat < MAX_SEATS; seat++)
        studio->scene.figures[seat].present = seat == 5;
    studio_settle(studio);
    assert_in_range(studio_count(studio, look_colour(5)), 100, in_a_crowd);
    round_free(round);
}

TEST(every_camera_keeps_its_runner_on_screen)
{
    Round *round = race(120, 4, 400);
    static const CameraMode cameras[] = {CAMERA_PLAYER, CAMERA_FOLLOW, CAMERA_DIRECTOR};
    for (size_t i = 0; i < COUNT_OF(cameras); i++) {
        studio->options = (ViewOptions){.camera = cameras[i], .seat = 2};
        for (int tick = 0; tick <= 400; tick += 2) {
            studio_show(studio, round, tick, i == 0 ? 1 : NO_SEAT);
            studio_frame(studio);
        }
        int featured = view_featured_seat(studio->view);
        assert_true(cameras[i] == CAMERA_DIRECTOR ? featured != NO_SEAT : featured == (int)i + 1);
        assert_true(box_of(featured).w > 20);
    }
    round_free(round);
}

TEST(a_runner_that_crosses_a_wrapping_edge_never_leaves_the_screen)
{
    Rules rules = studio_rules(200, 200);
    rules.recipe.wrap = true;
    Round *round = studio_play(&rules, 1, SKILL_NORMAL, 0);
    studio_show(studio, round, 0, 0);
    studio_frame(studio);
    studio->scene.figures[0].x = 199.4f;
    studio_frame(studio);
    assert_true(box_of(0).w > 20);
    round_free(round);
}

TEST(the_far_side_of_a_wrapping_maze_shows_past_its_edge)
{
    for (int wrap = 0; wrap < 2; wrap++) {
        Rules rules = studio_rules(200, 200);
        rules.recipe.wrap = wrap;
        Round *round = studio_play(&rules, 1, SKILL_NORMAL, 1);
        studio_show(studio, round, 1, 0);
        studio->scene.figures[0].x = studio->scene.figures[0].y = 0;
        uint32_t *pixels = settled_picture();
        Rect runner = box_of(0);
        uint32_t beyond = pixels[(runner.y + runner.h * 3 / 2) * WIDTH + runner.x - runner.w * 3 / 4];
        assert_int_equal(beyond != colour_argb(studio->canvas->theme->background), wrap);
        free(pixels);
        round_free(round);
    }
}

TEST(the_free_camera_pans_with_the_pointer_and_zooms_about_it)
{
    Round *round = race(30, 1, 300);
    studio->options.camera = CAMERA_FREE;
    studio_show(studio, round, 300, NO_SEAT);
    studio_frame(studio);
    Rect before = box_of(0);
    view_pan(studio->view, 20, -10);
    studio_frame(studio);
    Rect after = box_of(0);
    assert_true(after.x == before.x + 20 && after.y == before.y - 10);

    int x = after.x + after.w / 2, y = after.y + after.h / 2;
    view_zoom(studio->view, 3, x, y);
    studio_frame(studio);
    assert_int_equal(view_seat_at(studio->view, x, y), 0);
    assert_true(box_of(0).w > 2 * before.w);
    round_free(round);
}

TEST(a_view_paints_all_of_its_area_and_nothing_else)
{
    const Colour marker = OPAQUE_COLOUR(0x123456);
    const Rect area = {101, 53, 333, 222};
    Round *round = race(40, 8, 200);
    for (int step = 0; step < 3; step++) {
        if (step > 0)
            studio_show(studio, round, 200, 0);
        ViewOptions options = {.minimap = true, .reveal = step == 2, .reduced_motion = true};
        canvas_fill(studio->canvas, canvas_bounds(studio->canvas), marker);
        view_draw(studio->view, &studio->scene, area, &options, 0);
        assert_int_equal(studio_count(studio, marker), PIXELS - area.w * area.h);
    }
    round_free(round);
}

TEST(a_view_that_says_it_is_still_is)
{
    Round *round = race(12, 4, WHOLE_ROUND);
    studio->hud = true;
    for (uint32_t tick = round->ticks - 10; tick <= round->ticks; tick++) {
        studio_show(studio, round, tick, 0);
        studio_frame(studio);
    }
    for (int reveal = 0; reveal < 2; reveal++) {
        studio->options.reveal = reveal;
        assert_true(studio_frame(studio)); /* confetti, and then the routes */
        uint32_t *still = settled_picture();
        studio->now += SECONDS(5);
        assert_false(studio_frame(studio));
        assert_int_equal(differences(still, studio_pixels(studio)), 0);
    }
    round_free(round);
}

TEST(the_reveal_draws_every_route_and_reduced_motion_shows_them_at_once)
{
    Round *round = race(12, 4, WHOLE_ROUND);
    studio_show(studio, round, round->ticks, NO_SEAT);
    studio->options = (ViewOptions){.reveal = true, .reduced_motion = true};
    studio_frame(studio);
    for (int seat = 0; seat < 4; seat++)
        assert_true(studio_count(studio, look_colour(seat)) > (int)round->course->shortest * 40);
    round_free(round);
}

TEST(everything_comes_back_after_the_renderer_loses_its_textures)
{
    Round *round = race(30, 4, 400);
    studio_show(studio, round, 400, 0);
    studio->hud = true;
    for (int reveal = 0; reveal < 2; reveal++) {
        studio->options = (ViewOptions){.minimap = true, .reveal = reveal, .reduced_motion = true};
        uint32_t *before = settled_picture();
        canvas_reset(studio->canvas);
        assert_int_equal(differences(before, settled_picture()), 0);
    }

    /* This renderer never really loses one, so show that the maze is painted anew by altering it unannounced. */
    uint32_t *before = studio_pixels(studio);
    maze_block(round->course->maze, maze_cell(round->course->maze, 29, 0));
    canvas_reset(studio->canvas);
    assert_true(differences(before, settled_picture()) > 0);
    round_free(round);
}

TEST(a_hundred_rounds_leak_no_texture)
{
    for (int i = 0; i < 100; i++) {
        Round *round = race(20 + i % 3, 2, 20);
        studio_show(studio, round, 20, 0);
        for (int reveal = 0; reveal < 2; reveal++) {
            studio->options = (ViewOptions){.minimap = true, .reveal = reveal, .reduced_motion = true};
            view_draw(studio->view, &studio->scene, (Rect){0, 0, 120, 90}, &studio->options, 0);
        }
        round_free(round);
    }
    canvas_reset(studio->canvas);
    assert_in_range(studio->canvas->textures, 1, 3); /* the maze, the minimap and the routes */
    fresh_view();
    assert_int_equal(studio->canvas->textures, 0);
}

TEST(a_ghost_and_the_best_route_show_when_asked_for)
{
    Round *round = race(10, 1, 100);
    Scene ghost = {};
    scene_show(&ghost, round, 24);
    studio_show(studio, round, 4, 0);
    uint32_t *plain = settled_picture();
    studio->options.ghost = &ghost;
    assert_true(differences(plain, settled_picture()) > 200);

    assert_int_equal(studio_count(studio, best_route_colour(studio->canvas->theme)), 0);
    studio->options.best_route = true;
    studio_frame(studio);
    assert_true(studio_count(studio, best_route_colour(studio->canvas->theme)) > (int)round->course->shortest * 40);
    scene_clear(&ghost);
    round_free(round);
}

TEST(a_snake_covers_as_much_ground_as_it_is_long_even_across_the_edges)
{
    Rules rules = studio_rules(16, 12);
    rules.mode = MODE_SNAKE;
    rules.recipe.wrap = true;
    Round *round = studio_play(&rules, 1, SKILL_HARD, 2400);
    for (int tick = 1800; tick < 2400; tick += 37) {
        studio_show(studio, round, tick + 0.4, NO_SEAT);
        studio_frame(studio);
        int cell = HEIGHT / 13, length = (int)snake_of(studio->scene.game, 0)->length;
        assert_in_range(studio_count(studio, look_colour(0)), (length - 2) * cell * cell * 4 / 10,
                        length * cell * cell * 8 / 10);
    }
    round_free(round);
}

/* Seat 0's name on its tag, or else in the standings beside a long time. */
static uint32_t *picture_of_name(const char *text, const char *last, bool tag)
{
    Round *round = race(20, 2, 0);
    snprintf(round->header.entrants[0].name, NAME_SIZE, "%s%s", text, last);
    scene_clear(&studio->scene);
    studio_show(studio, round, 0, NO_SEAT);
    round_free(round);
    Canvas *canvas = studio->canvas;
    if (tag) {
        studio->options = (ViewOptions){.camera = CAMERA_WHOLE};
        assert_true(studio_settle(studio) > 0);
    } else {
        studio->scene.game->players[0] = (Player){.status = PLAYER_FINISHED, .end_tick = 9 * 60 * TICKS_PER_SECOND};
        canvas_clear(canvas);
        hud_draw(canvas, &studio->scene, canvas_bounds(canvas), &(HudOptions){.seat = NO_SEAT, .standings = true});
    }
    return studio_pixels(studio);
}

TEST(the_longest_names_show_to_their_last_character)
{
    static const char *const names[] = {"Bartholomew Feather", "WWWWWWWWWWWWWWWWWWW", "A MMMMMMMMMMMMMMMMM",
                                        "迷宫小能手迷宫小能手迷宫小能手迷宫小能"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (int tag = 0; tag < 2; tag++) {
            uint32_t *first = picture_of_name(names[i], "M", tag);
            assert_true(differences(first, picture_of_name(names[i], "W", tag)) > 0);
        }
    }
}

TEST(a_tag_in_the_top_row_keeps_out_of_the_margin)
{
    Round *round = race(20, 1, 0);
    studio_show(studio, round, 0, NO_SEAT);
    studio->options = (ViewOptions){.camera = CAMERA_WHOLE, .margins.top = 60};
    uint32_t *pixels = settled_picture();
    int above = 0, below = 0;
    for (int i = 0; i < PIXELS; i++)
        *(i / WIDTH < 58 ? &above : &below) += pixels[i] != colour_argb(studio->canvas->theme->background);
    assert_int_equal(above, 0);
    assert_true(below > 0);
    free(pixels);
    round_free(round);
}

static Round *random_round(Random *random)
{
    static const int sides[] = {1, 2, 3, 8, 30, 100};
    Rules rules;
    Error error;
    do {
        rules =
            studio_rules(sides[random_below(random, COUNT_OF(sides))], sides[random_below(random, COUNT_OF(sides))]);
        rules.mode = random_below(random, 3) == 0 ? MODE_SNAKE : MODE_RACE;
        rules.recipe.seed = random_next(random);
        rules.recipe.wrap = (int)random_below(random, 2);
        rules.recipe.obstacles = (int)random_below(random, 3);
        rules.fog = (int)random_below(random, 17);
    } while (!course_check(&rules, nullptr, &error));
    return studio_play(&rules, 1 + (int)random_below(random, rules.mode == MODE_SNAKE ? MAX_SNAKES : MAX_SEATS),
                       SKILL_EASY, 200);
}

/* Chiefly for the sanitizers. */
TEST(any_round_under_any_options_in_any_window_comes_to_rest)
{
    static const SDL_Point windows[] = {{1, 1}, {3, 200}, {200, 150}, {321, 47}};
    const char *wanted = getenv("MAZERACE_SEEDS");
    for (uint64_t seed = 0; seed < (wanted ? strtoull(wanted, nullptr, 10) : 24); seed++) {
        Random random = {seed};
        Round *round = random_round(&random);
        int own = (int)random_below(&random, round->header.seats + 1) - 1;
        SDL_SetWindowSize(studio->window, windows[seed % 4].x, windows[seed % 4].y);
        studio->hud = true;
        for (int step = 0; step < 8; step++) {
            uint64_t bits = random_next(&random);
            studio->canvas->theme = theme_get(random_below(&random, THEME_COUNT));
            studio->options = (ViewOptions){.camera = random_below(&random, 5),
                                            .seat = (int)random_below(&random, 70) - 2,
                                            .fog = random_below(&random, 3),
                                            .best_route = bits & 1,
                                            .minimap = bits & 2,
                                            .reduced_motion = bits & 4,
                                            .reveal = bits & 8};
            studio_show(studio, round, random_below(&random, 2000) / 10.0, own);
            studio->scene.started = bits & 48;
            view_zoom(studio->view, bits & 64 ? 50 : 0.02f, 5, 5);
            view_pan(studio->view, (float)random_below(&random, 2000) - 1000, 30);
            studio_frame(studio);
            studio->now += SECONDS(1);
        }
        studio->now += SECONDS(10);
        assert_true(studio_settle(studio) > 0);
        round_free(round);
    }
    SDL_SetWindowSize(studio->window, WIDTH, HEIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(painting_only_what_changed_gives_the_same_picture_as_painting_everything, reset),
        cmocka_unit_test_setup(a_seek_back_brings_the_fog_back, reset),
        cmocka_unit_test_setup(nothing_of_the_maze_shows_before_go, reset),
        cmocka_unit_test_setup(fog_hides_what_has_not_been_seen, reset),
        cmocka_unit_test_setup(a_rival_out_of_sight_is_hidden_from_a_racer_only, reset),
        cmocka_unit_test_setup(the_own_runner_is_on_top_of_a_crowd, reset),
        cmocka_unit_test_setup(every_camera_keeps_its_runner_on_screen, reset),
        cmocka_unit_test_setup(a_runner_that_crosses_a_wrapping_edge_never_leaves_the_screen, reset),
        cmocka_unit_test_setup(the_far_side_of_a_wrapping_maze_shows_past_its_edge, reset),
        cmocka_unit_test_setup(the_free_camera_pans_with_the_pointer_and_zooms_about_it, reset),
        cmocka_unit_test_setup(a_view_paints_all_of_its_area_and_nothing_else, reset),
        cmocka_unit_test_setup(a_view_that_says_it_is_still_is, reset),
        cmocka_unit_test_setup(the_reveal_draws_every_route_and_reduced_motion_shows_them_at_once, reset),
        cmocka_unit_test_setup(everything_comes_back_after_the_renderer_loses_its_textures, reset),
        cmocka_unit_test_setup(a_hundred_rounds_leak_no_texture, reset),
        cmocka_unit_test_setup(a_ghost_and_the_best_route_show_when_asked_for, reset),
        cmocka_unit_test_setup(a_snake_covers_as_much_ground_as_it_is_long_even_across_the_edges, reset),
        cmocka_unit_test_setup(the_longest_names_show_to_their_last_character, reset),
        cmocka_unit_test_setup(a_tag_in_the_top_row_keeps_out_of_the_margin, reset),
        cmocka_unit_test_setup(any_round_under_any_options_in_any_window_comes_to_rest, reset),
    };
    studio = studio_open(WIDTH, HEIGHT);
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    studio_close(studio);
    return failures;
}
