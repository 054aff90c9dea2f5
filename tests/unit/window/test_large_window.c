/* With no GPU, a large window paints anew what a smaller one keeps in textures. */
#include <stdlib.h>

#include "client/window/gfx/sprite.h"
#include "tests/unit/check.h"
#include "tests/unit/window/studio.h"

enum { WIDTH = 2560, HEIGHT = 1440, PIXELS = WIDTH * HEIGHT, WHOLE_ROUND = 100000 };

typedef struct {
    uint32_t *pixels;
    int own_textures; /* the view's, without the sprites */
} Shot;

static Shot shot_of(const Round *round, ViewOptions options, bool software)
{
    Studio *studio = studio_open(WIDTH, HEIGHT);
    assert_true(sheet_is_costly(studio->canvas, canvas_bounds(studio->canvas)));
    studio->canvas->software = software;
    studio->options = options;
    studio_show(studio, round, round->ticks, 0);
    assert_true(studio_settle(studio) > 0);
    Shot shot = {studio_pixels(studio)};
    sprite_cache_empty(studio->canvas);
    shot.own_textures = studio->canvas->textures;
    studio_close(studio);
    return shot;
}

/* Frees both. Blending through a layer may round a channel differently. */
static int pixels_unlike(Shot a, Shot b, int tolerance)
{
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        bool unlike = false;
        for (int shift = 0; shift < 24; shift += 8)
            unlike |= abs((int)(a.pixels[i] >> shift & 0xff) - (int)(b.pixels[i] >> shift & 0xff)) > tolerance;
        count += unlike;
    }
    free(a.pixels);
    free(b.pixels);
    return count;
}

TEST(the_maze_looks_the_same_painted_row_by_row)
{
    for (int wrap = 0; wrap < 2; wrap++) {
        Rules rules = studio_rules(40, 40);
        rules.recipe.wrap = wrap;
        Round *round = studio_play(&rules, 1, SKILL_EASY, 400);
        ViewOptions options = {.camera = CAMERA_PLAYER, .minimap = true, .reduced_motion = true};
        assert_int_equal(pixels_unlike(shot_of(round, options, true), shot_of(round, options, false), 0), 0);
        round_free(round);
    }
}

TEST(short_routes_need_no_layer_and_look_the_same)
{
    Rules rules = studio_rules(15, 11);
    Round *round = studio_play(&rules, 4, SKILL_NORMAL, WHOLE_ROUND);
    ViewOptions options = {.reveal = true, .reduced_motion = true};
    Shot anew = shot_of(round, options, true), kept = shot_of(round, options, false);
    assert_int_equal(anew.own_textures, kept.own_textures - 1);
    /* A layer's smoothed edges take a little of the floor's colour. */
    assert_in_range(pixels_unlike(anew, kept, 8), 0, PIXELS / 1000);
    round_free(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maze_looks_the_same_painted_row_by_row),
        cmocka_unit_test(short_routes_need_no_layer_and_look_the_same),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
