#include "client/window/view/view.h"

#include <stdlib.h>

#include "client/window/view/camera.h"
#include "client/window/view/effects.h"
#include "client/window/view/fog.h"
#include "client/window/view/minimap.h"
#include "client/window/view/reveal.h"

/* After a rest or a stall, motion picks up where it was. */
static constexpr Micros LONGEST_STEP = MILLISECONDS(100);
static constexpr Micros STEP_AFTER_REST = MILLISECONDS(16);

struct View {
    Canvas *canvas;
    Micros drawn_at;
    bool moving;

    /* The rest belongs to this round. */
    Course *course;
    uint64_t round_id;
    int featured;
    Cast cast;

    Camera camera;
    Fog fog;
    Terrain terrain, minimap;
    Props props;
    Tags tags;
    Effects effects;
    Reveal reveal;
};

View *view_create(Canvas *canvas)
{
    View *view = NEW(View);
    view->canvas = canvas;
    view->featured = NO_SEAT;
    return view;
}

static void forget_round(View *view)
{
    course_release(view->course);
    view->course = nullptr;
    view->featured = NO_SEAT;
    view->cast = (Cast){};
    view->camera = (Camera){};
    view->tags = (Tags){};
    view->effects = (Effects){};
    fog_clear(&view->fog);
    terrain_clear(&view->terrain, view->canvas);
    terrain_clear(&view->minimap, view->canvas);
    props_clear(&view->props);
    reveal_clear(&view->reveal, view->canvas);
}

void view_free(View *view)
{
    if (view)
        forget_round(view);
    free(view);
}

static Stage set_stage(const View *view, const Scene *scene, Rect area, const ViewOptions *options, Micros now)
{
    Margins margins = options->margins;
    Micros elapsed = CLAMP(now - view->drawn_at, 0, view->moving ? LONGEST_STEP : STEP_AFTER_REST);
    Stage stage = {
        .canvas = view->canvas,
        .theme = view->canvas->theme,
        .scene = scene,
        .options = options,
        .course = view->course,
        .maze = view->course->maze,
        .area = area,
        .frame = {area.x + margins.left, area.y + margins.top, MAX(area.w - margins.left - margins.right, 1),
                  MAX(area.h - margins.top - margins.bottom, 1)},
        .fog = &view->fog,
        .figures = scene->figures,
        .seats = scene->game->seats,
        .racing = scene->own_seat != NO_SEAT && scene->figures[scene->own_seat].player.status == PLAYER_ACTIVE &&
                  !options->reveal,
        .now = now,
        .elapsed = (float)elapsed / SECONDS(1),
    };
    /* Snakes set off by themselves at GO, and an early look at their arena wins nothing. */
    stage.walls_shown = scene->started || !stage_has_exit(&stage);
    return stage;
}

static void draw_round(View *view, Stage *stage)
{
    bool routes = stage->options->reveal && stage_has_exit(stage);
    camera_aim(&view->camera, stage);
    fog_update(&view->fog, stage);
    if (routes)
        reveal_advance(&view->reveal, stage);
    else if (view->reveal.begun)
        reveal_clear(&view->reveal, view->canvas);

    terrain_draw(&view->terrain, stage, stage->area, stage->place,
                 (Lighting){.lit = 1 - view->reveal.dimming, .lift = view->fog.lift});
    props_draw_floor(&view->props, stage);
    if (routes)
        reveal_draw(&view->reveal, stage);
    props_draw_exits(&view->props, stage);
    effects_draw(&view->effects, stage, &view->cast);

    view->cast = (Cast){};
    if (stage_has_exit(stage))
        runners_draw(stage, &view->cast);
    else
        snakes_draw(stage, &view->cast);
    tags_draw(&view->tags, stage, &view->cast);
    effects_draw_captions(&view->effects, stage);

    props_draw_beacon(&view->props, stage);
    if (stage->options->minimap && !stage->options->reveal)
        minimap_draw(&view->minimap, &view->props, stage);
}

bool view_draw(View *view, const Scene *scene, Rect area, const ViewOptions *options, Micros now)
{
    const Round *round = scene->round;
    if (view->course && (!round || round->course != view->course || round->header.id != view->round_id))
        forget_round(view);
    if (!round || !scene->game || SDL_RectEmpty(&area)) {
        canvas_fill(view->canvas, area, view->canvas->theme->background);
        return view->moving = false;
    }
    if (!view->course) {
        view->course = course_retain(round->course);
        view->round_id = round->header.id;
    }

    Stage stage = set_stage(view, scene, area, options, now);
    Rect clip = canvas_clip(view->canvas, area);
    draw_round(view, &stage);
    canvas_unclip(view->canvas, clip);
    view->featured = stage.featured;
    view->drawn_at = now;
    return view->moving = stage.moving;
}

void view_pan(View *view, float dx, float dy)
{
    camera_pan(&view->camera, dx, dy);
}

void view_zoom(View *view, float factor, int x, int y)
{
    camera_zoom(&view->camera, factor, x, y);
}

int view_featured_seat(const View *view)
{
    return view->featured;
}

int view_seat_at(const View *view, int x, int y)
{
    SDL_Point pixel = {x, y};
    if (view->featured != NO_SEAT && SDL_PointInRect(&pixel, &view->cast.boxes[view->featured]))
        return view->featured;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (SDL_PointInRect(&pixel, &view->cast.boxes[seat]))
            return seat;
    return NO_SEAT;
}
