#include "client/window/view/camera.h"

#include <math.h>

#include "common/game/results.h"

/* Sizes of a cell, in units. */
enum {
    LARGEST_CELL = 72,
    FOLLOW_CELL = 50,
    OPEN_FOLLOW_CELL = 36, /* with no fog, seeing further is part of the race */
    DIRECTOR_SMALLEST_CELL = 22,
    GOOD_CELL = 18,
    GOOD_CELL_IN_FOG = 40, /* most of a fogged maze is blank, so it is worth less of the screen */
    GOOD_CELL_FOR_SNAKES = 11,
    CLOSEST_CELL = 120,
};
enum { DIRECTOR_CAST = 4, LEADER_TENURE_SECONDS = 2 };

static constexpr float glide_per_second = 8;
static constexpr float director_glide_per_second = 3.5f;

/* Whole pixels to a cell keep every wall alike. */
static float crisp(float cell)
{
    return cell >= 3 ? floorf(cell) : MAX(cell, 0.01f);
}

static float cell_to_fit(const Stage *stage, float width, float height, float largest_units)
{
    float cell = MIN((float)stage->frame.w / width, (float)stage->frame.h / height);
    return crisp(MIN(cell, largest_units * stage->canvas->scale));
}

/* The cells of room that the whole maze needs around it, for its outer wall and whoever stands there. */
static float border_of(const Stage *stage)
{
    return MAX((float)MIN(stage->maze->width, stage->maze->height) * 0.04f, 0.8f + 2 * (float)stage_overhang(stage));
}

static float whole_cell(const Stage *stage)
{
    float border = border_of(stage);
    return cell_to_fit(stage, (float)stage->maze->width + border, (float)stage->maze->height + border, LARGEST_CELL);
}

static bool fogged(const Stage *stage)
{
    return stage->scene->seen && stage->options->fog != FOG_NONE;
}

static bool whole_fits_well(const Stage *stage, bool for_racer)
{
    bool close_up_is_better = for_racer && fogged(stage) && !stage->maze->wrap; /* sight crosses an edge that wraps */
    float good = !stage_has_exit(stage) ? GOOD_CELL_FOR_SNAKES : close_up_is_better ? GOOD_CELL_IN_FOG : GOOD_CELL;
    return whole_cell(stage) >= good * stage->canvas->scale;
}

/* Along one axis: how far from the area's middle to put the middle of something, to keep it within the frame. */
static float shift_into_frame(int area_start, int area_length, int frame_start, int frame_length, float length)
{
    float slack = MAX((float)frame_length - length, 0) / 2;
    float frame_middle = (float)(frame_start - area_start) + (float)(frame_length - area_length) / 2;
    return CLAMP(0, frame_middle - slack, frame_middle + slack);
}

/* Shows a subject of so many pixels as near to the middle of the area as the margins allow. */
static Shot shot_of(const Stage *stage, Point subject, float cell, float width, float height)
{
    Rect area = stage->area, frame = stage->frame;
    return (Shot){{subject.x - shift_into_frame(area.x, area.w, frame.x, frame.w, width) / cell,
                   subject.y - shift_into_frame(area.y, area.h, frame.y, frame.h, height) / cell},
                  1 / cell};
}

static Shot whole_shot(const Stage *stage)
{
    float cell = whole_cell(stage), width = (float)stage->maze->width, height = (float)stage->maze->height;
    return shot_of(stage, (Point){(width - 1) / 2, (height - 1) / 2}, cell, (width + border_of(stage)) * cell,
                   (height + border_of(stage)) * cell);
}

/* Along one axis: stops short of showing much that is beyond the maze. */
static float within_maze(float centre, int cells, int pixels, float cell)
{
    float middle = (float)(cells - 1) / 2, travel = MAX(middle + 1.5f - (float)pixels / cell / 2, 0);
    return CLAMP(centre, middle - travel, middle + travel);
}

static Shot close_shot(const Stage *stage, Point subject, float cell)
{
    Rect frame = stage->frame;
    if (fogged(stage)) {
        float side = (float)MIN(frame.w, frame.h);
        return shot_of(stage, subject, cell, side, side);
    }
    subject = (Point){within_maze(subject.x, stage->maze->width, frame.w, cell),
                      within_maze(subject.y, stage->maze->height, frame.h, cell)};
    return shot_of(stage, subject, cell, (float)frame.w, (float)frame.h);
}

/* All that the runner can see is on screen, whatever the window's size. */
static Shot follow_shot(const Stage *stage)
{
    float sight = (float)(2 * stage->course->rules.fog + 2);
    float cell = cell_to_fit(stage, sight, sight, stage->course->rules.fog ? FOLLOW_CELL : OPEN_FOLLOW_CELL);
    return close_shot(stage, figure_point(&stage->figures[stage->featured]), cell);
}

static bool in_play(const Stage *stage, int seat)
{
    return stage->figures[seat].present && stage->figures[seat].player.status == PLAYER_ACTIVE;
}

/* The best placed of those still in play; but the lead must be worth a cut, so a leader keeps it for a while. */
static void choose_leader(Camera *camera, const Stage *stage, const Results *standings)
{
    camera->leader_tenure += stage->elapsed;
    if (camera->leader_tenure < LEADER_TENURE_SECONDS && in_play(stage, camera->leader))
        return;
    for (const Result *result = standings->items; result < standings->items + standings->count; result++) {
        if (!in_play(stage, result->seat))
            continue;
        if (result->seat != camera->leader)
            camera->leader_tenure = 0;
        camera->leader = result->seat;
        return;
    }
}

/* The leader, with as many of the next few as fit at a readable size. */
static Shot director_shot(Camera *camera, const Stage *stage, const Results *standings)
{
    const float room = 9, smallest = DIRECTOR_SMALLEST_CELL * stage->canvas->scale;
    Point low = figure_point(&stage->figures[camera->leader]), high = low;
    float cell = cell_to_fit(stage, room, room, FOLLOW_CELL);
    for (int i = 0, cast = 0; i < standings->count && cast < DIRECTOR_CAST; i++) {
        const Figure *figure = &stage->figures[standings->items[i].seat];
        if (!in_play(stage, standings->items[i].seat))
            continue;
        cast++;
        Point from = {MIN(low.x, figure->x), MIN(low.y, figure->y)};
        Point to = {MAX(high.x, figure->x), MAX(high.y, figure->y)};
        float wider = cell_to_fit(stage, to.x - from.x + room, to.y - from.y + room, FOLLOW_CELL);
        if (wider >= smallest) {
            low = from;
            high = to;
            cell = wider;
        }
    }
    /* The zoom holds until it is well out, rather than breathe with every step. */
    if (cell < camera->director_cell * 0.85f || cell > camera->director_cell * 1.4f)
        camera->director_cell = cell;
    if (whole_cell(stage) >= camera->director_cell * 0.85f)
        return whole_shot(stage);
    return close_shot(stage, (Point){(low.x + high.x) / 2, (low.y + high.y) / 2}, camera->director_cell);
}

static CameraMode mode_in_force(const Stage *stage)
{
    const ViewOptions *options = stage->options;
    if (options->reveal && options->camera != CAMERA_FREE)
        return CAMERA_WHOLE;
    if (options->camera == CAMERA_FOLLOW && (options->seat < 0 || options->seat >= stage->seats))
        return CAMERA_DIRECTOR;
    if (options->camera != CAMERA_PLAYER)
        return options->camera;
    /* The camera stays for a finisher's moment of glory. */
    const Player *own = stage->scene->own_seat == NO_SEAT ? nullptr : &stage->figures[stage->scene->own_seat].player;
    bool celebrating = own && own->status == PLAYER_FINISHED && stage->scene->tick < own->end_tick + TICKS_PER_SECOND;
    bool for_racer = stage->racing || celebrating;
    if (whole_fits_well(stage, for_racer))
        return CAMERA_WHOLE;
    return for_racer ? CAMERA_FOLLOW : CAMERA_DIRECTOR;
}

static void glide(Camera *camera, Stage *stage, Shot target, float rate)
{
    Shot *shot = &camera->shot;
    float zoom_gap = fabsf(target.cells_per_pixel - shot->cells_per_pixel) / target.cells_per_pixel;
    float gap = hypotf(target.centre.x - shot->centre.x, target.centre.y - shot->centre.y) / target.cells_per_pixel;
    if (shot->cells_per_pixel == 0 || stage->options->reduced_motion || (gap < 0.5f && zoom_gap < 0.002f)) {
        *shot = target;
        return;
    }
    float part = 1 - expf(-rate * stage->elapsed);
    shot->centre.x += (target.centre.x - shot->centre.x) * part;
    shot->centre.y += (target.centre.y - shot->centre.y) * part;
    shot->cells_per_pixel += (target.cells_per_pixel - shot->cells_per_pixel) * (zoom_gap < 0.002f ? 1 : part);
    stage->moving = true;
}

/* When the runner comes in at the opposite edge, the camera cuts with it rather than sweep across the maze. */
static void follow(Camera *camera, Stage *stage)
{
    Shot target = follow_shot(stage);
    Point runner = figure_point(&stage->figures[stage->featured]),
          step = way_from(stage->maze, camera->followed, runner);
    if (fabsf(runner.x - camera->followed.x - step.x) > 1)
        camera->shot.centre.x = target.centre.x;
    if (fabsf(runner.y - camera->followed.y - step.y) > 1)
        camera->shot.centre.y = target.centre.y;
    camera->followed = runner;
    glide(camera, stage, target, glide_per_second);
}

static void direct(Camera *camera, Stage *stage)
{
    Results standings;
    game_results(stage->scene->game, stage->course, &standings);
    choose_leader(camera, stage, &standings);
    stage->featured = camera->leader;
    glide(camera, stage, director_shot(camera, stage, &standings), director_glide_per_second);
}

static Placement placement_of(Shot shot, Rect area)
{
    float cell = 1 / shot.cells_per_pixel;
    if (fabsf(cell - roundf(cell)) < 1e-4f * cell)
        cell = roundf(cell);
    return (Placement){area.x + area.w / 2 - (int)lroundf((shot.centre.x + 0.5f) * cell),
                       area.y + area.h / 2 - (int)lroundf((shot.centre.y + 0.5f) * cell), cell};
}

void camera_aim(Camera *camera, Stage *stage)
{
    CameraMode mode = mode_in_force(stage);
    Shot *shot = &camera->shot;
    if (!SDL_RectEquals(&camera->area, &stage->area) && mode != CAMERA_FREE)
        *shot = (Shot){};
    camera->area = stage->area;
    camera->widest = 1.25f / whole_cell(stage);
    camera->closest = MIN(1 / (CLOSEST_CELL * stage->canvas->scale), camera->widest);

    stage->following = mode == CAMERA_FOLLOW;
    bool follows_seat = stage->following && stage->options->camera == CAMERA_FOLLOW;
    stage->featured = follows_seat ? stage->options->seat : stage->scene->own_seat;
    if (mode == CAMERA_DIRECTOR) {
        direct(camera, stage);
    } else if (mode == CAMERA_FOLLOW) {
        follow(camera, stage);
    } else if (mode == CAMERA_WHOLE || shot->cells_per_pixel == 0) {
        glide(camera, stage, whole_shot(stage), glide_per_second);
    } else {
        shot->centre.x = CLAMP(shot->centre.x, -1, (float)stage->maze->width);
        shot->centre.y = CLAMP(shot->centre.y, -1, (float)stage->maze->height);
    }
    stage->place = placement_of(*shot, stage->area);
}

void camera_pan(Camera *camera, float dx, float dy)
{
    camera->shot.centre.x -= dx * camera->shot.cells_per_pixel;
    camera->shot.centre.y -= dy * camera->shot.cells_per_pixel;
}

void camera_zoom(Camera *camera, float factor, int x, int y)
{
    if (camera->shot.cells_per_pixel == 0 || !(factor > 0))
        return;
    float dx = (float)(x - camera->area.x) - (float)camera->area.w / 2;
    float dy = (float)(y - camera->area.y) - (float)camera->area.h / 2;
    camera_pan(camera, -dx, -dy);
    camera->shot.cells_per_pixel = CLAMP(camera->shot.cells_per_pixel / factor, camera->closest, camera->widest);
    camera_pan(camera, dx, dy);
}
