#include <math.h>
#include <stdlib.h>

#include "client/window/gfx/icons.h"
#include "client/window/gfx/runner.h"
#include "client/window/gfx/sprite.h"
#include "client/window/gfx/text.h"
#include "tests/unit/check.h"
#include "tests/unit/window/studio.h"

enum { WIDTH = CANVAS_MIN_UNITS_WIDE, HEIGHT = CANVAS_MIN_UNITS_HIGH, PATCH = 48 };

static const Colour black = OPAQUE_COLOUR(0), white = OPAQUE_COLOUR(0xffffff);
static const TextStyle body = {.size = 18, .colour = OPAQUE_COLOUR(0xffffff)};
static Studio *studio;

static Canvas *blank(void)
{
    canvas_begin(studio->canvas);
    canvas_fill(studio->canvas, canvas_bounds(studio->canvas), black);
    return studio->canvas;
}

static uint32_t pixel_at(int x, int y)
{
    uint32_t pixel;
    SDL_RenderReadPixels(studio->renderer, &(Rect){x, y, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
    return pixel & 0xffffff;
}

/* The smallest rectangle around all that is not black. */
static Rect inked(void)
{
    uint32_t *pixels = studio_pixels(studio);
    Rect box = {};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (pixels[i] & 0xffffff)
            SDL_UnionRect(&box, &(Rect){i % WIDTH, i / WIDTH, 1, 1}, &box);
    free(pixels);
    return box;
}

static void assert_inked_within(Rect box)
{
    Rect ink = inked(), both;
    assert_true(SDL_IntersectRect(&ink, &box, &both));
    assert_memory_equal(&ink, &both, sizeof ink);
}

TEST(a_rounded_rectangle_fills_its_box_and_has_smooth_corners)
{
    Rect box = {10, 20, 101, 61};
    canvas_round_rect(blank(), box, 20, white);
    Rect ink = inked();
    assert_memory_equal(&ink, &box, sizeof box);
    assert_int_equal(pixel_at(10, 20), 0);
    assert_int_equal(pixel_at(60, 50), 0xffffff);
    assert_in_range(pixel_at(15, 26) & 0xff, 20, 235);
}

TEST(no_part_of_a_translucent_shape_is_painted_twice)
{
    canvas_round_rect(blank(), (Rect){0, 0, 41, 41}, 100, colour_fade(white, 0.5f));
    canvas_outline(studio->canvas, (Rect){50, 0, 41, 41}, 8, 3, colour_fade(white, 0.5f));
    for (int i = 0; i < 100 * 41; i++)
        assert_in_range(pixel_at(i % 100, i / 100) & 0xff, 0, 130);
    assert_in_range(pixel_at(20, 20) & 0xff, 124, 130);
    assert_in_range(pixel_at(70, 2) & 0xff, 124, 130);
    assert_int_equal(pixel_at(70, 3), 0);
}

TEST(a_slanted_line_joins_its_ends)
{
    canvas_line(blank(), 90, 10, 10, 50, 4, white);
    assert_true(pixel_at(89, 10) && pixel_at(50, 30) && pixel_at(10, 49));
    assert_int_equal(pixel_at(10, 10), 0);
}

TEST(clips_nest_and_an_empty_one_lets_nothing_through)
{
    Canvas *canvas = blank();
    Rect outer = canvas_clip(canvas, (Rect){0, 0, 50, 50});
    Rect inner = canvas_clip(canvas, (Rect){60, 60, 10, 10});
    canvas_fill(canvas, canvas_bounds(canvas), white);
    assert_int_equal(inked().w, 0);
    canvas_unclip(canvas, inner);
    canvas_fill(canvas, canvas_bounds(canvas), white);
    assert_int_equal(inked().w, 50);
    canvas_unclip(canvas, outer);
}

TEST(every_icon_shows_and_keeps_to_its_box)
{
    for (Icon icon = 0; icon < ICON_COUNT; icon++) {
        icon_draw(blank(), (Rect){10, 10, 24, 24}, icon, white);
        assert_inked_within((Rect){10, 10, 24, 24});
    }
}

TEST(text_of_any_kind_keeps_to_its_box)
{
    static const char *const texts[] = {"Wolfeschlegelsteinhausenbergerdorff", "迷宫小能手迷宫小能手", "%s </svg> 😀🦊",
                                        "bad \xff\xfe bytes, and many of them", "مرحبا بك في المتاهة"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
            Rect box = {100, 100, 50 + 31 * (int)align, 30};
            TextStyle style = body;
            style.align = align;
            assert_in_range(text_draw(blank(), box, texts[i], style), 1, box.w);
            assert_inked_within(box);
        }
    }
    assert_int_equal(text_draw(blank(), (Rect){0, 0, 100, 30}, "", body), 0);
    assert_int_equal(text_draw(studio->canvas, (Rect){50, 0, -5, 30}, "no room", body), 0);
    assert_int_equal(inked().w, 0);
}

TEST(text_that_just_fits_is_not_cut)
{
    int width = text_width(blank(), "Just right", body);
    assert_int_equal(text_draw(studio->canvas, (Rect){0, 0, width, 30}, "Just right", body), width);
}

TEST(wrapping_breaks_at_spaces_and_newlines_and_inside_long_words)
{
    Canvas *canvas = blank();
    int line = text_line_height(canvas, body), width = text_width(canvas, "one two", body);
    assert_int_equal(text_wrapped_height(canvas, width, "one two one two", body), 2 * line);
    assert_int_equal(text_wrapped_height(canvas, 500, "one\n\ntwo", body), 3 * line);
    assert_int_equal(text_wrapped_height(canvas, 1, "ae\xcc\x81z", body), 3 * line);

    Rect box = {10, 10, width, 2 * line + 5};
    assert_int_equal(text_draw_wrapped(canvas, box, "averyveryverylongword and a good deal more", body), 2 * line);
    assert_inked_within(box);
}

TEST(a_missing_glyph_is_a_box_and_its_owner_gets_a_number)
{
    const char *unassigned = "\xf3\xa1\x80\x80";
    assert_true(text_draw(blank(), (Rect){0, 0, 100, 30}, unassigned, body) > 0);
    assert_inked_within((Rect){0, 0, 20, 30});
    assert_contains(text_name(studio->canvas, unassigned, 7).text, "#7 ");
    assert_string_equal(text_name(studio->canvas, "Ada", 7).text, "Ada");
}

TEST(an_emoji_is_the_size_of_the_text_around_it)
{
    const char *party = "🎉";
    if (strcmp(text_name(studio->canvas, party, 7).text, party) != 0)
        skip();
    assert_in_range(text_draw(blank(), (Rect){0, 0, 400, 40}, party, body), 12, 30);
    assert_inked_within((Rect){0, 5, 30, 30});
}

TEST(a_running_clock_keeps_its_width_and_adds_no_textures)
{
    TextStyle style = {.size = 30, .colour = white, .tabular = true};
    Canvas *canvas = blank();
    text_draw(canvas, (Rect){0, 0, 400, 40}, "0123456789.", style);
    int textures = canvas->textures, width = text_width(canvas, "00.00", style);
    for (int ticks = 600; ticks < 900; ticks++) {
        char time[TIME_TEXT_SIZE];
        hud_format_time(time, ticks);
        assert_int_equal(text_draw(canvas, (Rect){0, 0, 400, 40}, time, style), width);
    }
    assert_int_equal(canvas->textures, textures);
}

TEST(the_cache_is_bounded_in_count_and_in_bytes)
{
    Canvas *canvas = blank();
    for (int i = 0; i < 3 * SPRITE_CACHE_SLOTS; i++)
        canvas_disc(canvas, 10, 10, 1, (Colour){(uint8_t)i, (uint8_t)(i >> 8), 0, 255});
    assert_in_range(canvas->textures, SPRITE_CACHE_SLOTS / 2, SPRITE_CACHE_SLOTS);
    for (int i = 0; i < 100; i++)
        canvas_disc(canvas, 10, 10, 128, (Colour){(uint8_t)i, 0, 0, 255});
    assert_in_range(canvas->textures, 1, SPRITE_CACHE_BYTES / (256 * 256 * 4) + 1);
    canvas_reset(canvas);
    assert_int_equal(canvas->textures, 0);
}

static double linear(uint8_t channel)
{
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour)
{
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

static double contrast(Colour a, Colour b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

TEST(every_theme_is_readable)
{
    for (ThemeId id = 0; id < THEME_COUNT; id++) {
        const Theme *t = theme_get(id);
        const Colour inks[] = {t->text,   t->text_dim, t->accent, t->good,  t->warning,
                               t->danger, t->gold,     t->silver, t->bronze};
        const Colour grounds[] = {t->background, t->panel, t->raised};
        for (size_t i = 0; i < COUNT_OF(inks) * COUNT_OF(grounds); i++)
            if (contrast(inks[i / 3], grounds[i % 3]) < (id == THEME_HIGH_CONTRAST ? 7 : 4.5))
                fail_msg("%s: ink %zu on ground %zu", t->name, i / 3, i % 3);
        assert_true(contrast(t->on_accent, t->accent) >= 4.5);
        assert_true(contrast(t->lit.wall, t->lit.tile) >= 4);
        assert_true(contrast(t->remembered.wall, t->remembered.tile) >= 2);
    }
}

static void grey_picture_of(Pose pose, uint8_t grey[PATCH * PATCH])
{
    uint32_t pixels[PATCH * PATCH];
    Rect box = {0, 0, PATCH, PATCH};
    canvas_fill(studio->canvas, box, theme_get(THEME_DARK)->lit.tile);
    runner_draw(studio->canvas, box, pose, 1);
    SDL_RenderReadPixels(studio->renderer, &box, SDL_PIXELFORMAT_ARGB8888, pixels, PATCH * sizeof(uint32_t));
    for (int i = 0; i < PATCH * PATCH; i++)
        grey[i] = (uint8_t)(((pixels[i] >> 16 & 0xff) * 3 + (pixels[i] >> 8 & 0xff) * 6 + (pixels[i] & 0xff)) / 10);
}

static int clear_differences(const uint8_t *a, const uint8_t *b)
{
    int count = 0;
    for (int i = 0; i < PATCH * PATCH; i++)
        count += abs(a[i] - b[i]) > 40;
    return count;
}

TEST(any_two_looks_differ_in_greyscale_and_the_first_eight_in_both_ways)
{
    static uint8_t greys[LOOK_COUNT][PATCH * PATCH];
    for (int look = 0; look < LOOK_COUNT; look++) {
        grey_picture_of((Pose){.look = look, .facing = DOWN}, greys[look]);
        for (int other = 0; other < look; other++) {
            if (clear_differences(greys[look], greys[other]) < 40)
                fail_msg("looks %d and %d are alike", other, look);
            int shared =
                (look_colour_name(look) == look_colour_name(other)) + (look_shape_name(look) == look_shape_name(other));
            assert_in_range(shared, 0, look < 8 ? 0 : 1);
        }
    }
}

TEST(a_runner_has_four_facings_and_each_step_of_its_walk_shows)
{
    static uint8_t a[PATCH * PATCH], b[PATCH * PATCH];
    FOR_EACH_DIRECTION (facing) {
        for (int frame = 0; frame < WALK_FRAMES; frame++) {
            grey_picture_of((Pose){.facing = facing, .frame = frame}, a);
            grey_picture_of((Pose){.facing = facing, .frame = (frame + 1) % WALK_FRAMES}, b);
            assert_true(clear_differences(a, b) > 20);
            grey_picture_of((Pose){.facing = (facing + 1) % 4, .frame = frame}, b);
            assert_true(clear_differences(a, b) > 20);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rounded_rectangle_fills_its_box_and_has_smooth_corners),
        cmocka_unit_test(no_part_of_a_translucent_shape_is_painted_twice),
        cmocka_unit_test(a_slanted_line_joins_its_ends),
        cmocka_unit_test(clips_nest_and_an_empty_one_lets_nothing_through),
        cmocka_unit_test(every_icon_shows_and_keeps_to_its_box),
        cmocka_unit_test(text_of_any_kind_keeps_to_its_box),
        cmocka_unit_test(text_that_just_fits_is_not_cut),
        cmocka_unit_test(wrapping_breaks_at_spaces_and_newlines_and_inside_long_words),
        cmocka_unit_test(a_missing_glyph_is_a_box_and_its_owner_gets_a_number),
        cmocka_unit_test(an_emoji_is_the_size_of_the_text_around_it),
        cmocka_unit_test(a_running_clock_keeps_its_width_and_adds_no_textures),
        cmocka_unit_test(the_cache_is_bounded_in_count_and_in_bytes),
        cmocka_unit_test(every_theme_is_readable),
        cmocka_unit_test(any_two_looks_differ_in_greyscale_and_the_first_eight_in_both_ways),
        cmocka_unit_test(a_runner_has_four_facings_and_each_step_of_its_walk_shows),
    };
    studio = studio_open(WIDTH, HEIGHT);
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    studio_close(studio);
    return failures;
}
