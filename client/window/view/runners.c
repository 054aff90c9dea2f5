#include <math.h>
#include <stdlib.h>

#include "client/window/gfx/runner.h"
#include "client/window/view/figures.h"
#include "client/window/view/fog.h"
#include "client/window/view/tokens.h"

enum { MOST_IN_ONE_SPOT = 5, STREAKS = 3 };

static constexpr float golden_angle = 2.39996f;

static Pose pose_of(const Figure *figure, int look)
{
    if (figure->player.status == PLAYER_FINISHED)
        return (Pose){look, DOWN, .mood = MOOD_HAPPY};
    /* Two steps to a cell would be a blur at racing speed, so a walk cycle spans two cells. */
    return (Pose){look, figure->facing, .frame = figure->moving ? (int)(figure->walked * 2) % WALK_FRAMES : 0};
}

/* Runners do not block one another, so each keeps to a spot of its own within the cell. Before GO, with no walls in the
 * way, the crowd stands well apart and closes up in the last second. */
static Point stance(const Stage *stage, int seat, int rank)
{
    Point point = figure_point(&stage->figures[seat]);
    if (seat == stage->featured || stage->seats == 1)
        return point;
    const Scene *scene = stage->scene;
    float apart = scene->started ? 0 : scene->waiting ? 1 : ease((float)scene->countdown * 1.5f);
    Point way = {cosf((float)seat * golden_angle), sinf((float)seat * golden_angle)};
    Point near = {point.x + way.x * 0.17f, point.y + way.y * 0.12f};
    if (apart == 0)
        return near;

    /* In a corner, the crowd fills only the quarter that is inside the maze. */
    float last_x = (float)stage->maze->width - 1, last_y = (float)stage->maze->height - 1;
    bool fold_x = point.x == 0 || point.x == last_x, fold_y = point.y == 0 || point.y == last_y;
    float arc = 2 * (float)M_PI / (float)((fold_x + 1) * (fold_y + 1));
    float angle = fmodf((float)rank * golden_angle / (2 * (float)M_PI), 1) * arc - (fold_x && !fold_y ? arc / 2 : 0);
    float radius = 0.55f + sqrtf((float)rank * (stage->seats > 16 ? 0.55f : 1.1f) / arc);
    Point far = {point.x + cosf(angle) * radius * (point.x == last_x ? -1.f : 1.f),
                 point.y + sinf(angle) * radius * (point.y == last_y ? -1.f : 1.f)};
    far = (Point){CLAMP(far.x, 0, last_x), CLAMP(far.y, 0, last_y)};
    return (Point){near.x + (far.x - near.x) * apart, near.y + (far.y - near.y) * apart};
}

static int hop_height(const Stage *stage, const Figure *figure, int size)
{
    double since = stage->scene->tick - figure->player.end_tick;
    if (figure->player.status != PLAYER_FINISHED || since < 0 || since > CELEBRATION_TICKS ||
        stage->options->reduced_motion || stage->options->reveal || stage->scene->game->over)
        return 0;
    return (int)(fabs(sin(since / CELEBRATION_TICKS * 5 * M_PI)) * size * 0.3);
}

static void draw_streaks(const Stage *stage, const Figure *figure, SDL_Point at, int size, float opacity)
{
    int dx = direction_dx(figure->facing), dy = direction_dy(figure->facing);
    for (int i = 0; i < STREAKS; i++) {
        int side = (i - 1) * size / 5, near = size * 2 / 5;
        int far = near + (int)((float)size * ((i == 1 ? 0.6f : 0.35f) + 0.12f * stage_wave(stage, 6, (float)i / 3)));
        canvas_line(stage->canvas, at.x - dx * near + dy * side, at.y - dy * near + dx * side,
                    at.x - dx * far + dy * side, at.y - dy * far + dx * side, MAX(size / 28, 1) * 2,
                    colour_fade(token_colour(TOKEN_BOOST), opacity));
    }
}

static void draw_runner(const Stage *stage, int seat, Rect box, float opacity)
{
    const Figure *figure = &stage->figures[seat];
    SDL_Point middle = {box.x + box.w / 2, box.y + box.h / 2};

    if (figure->player.boost_ticks > 0 && figure->moving)
        draw_streaks(stage, figure, middle, box.w, opacity);
    box.y -= hop_height(stage, figure, box.w);
    runner_draw(stage->canvas, box, pose_of(figure, stage_look(stage, seat)), opacity);
}

static Rect box_at(const Stage *stage, Point point, bool featured)
{
    int size = featured ? stage_size(stage, 1.08f, 28) : stage_size(stage, 0.9f, stage->seats > 16 ? 16 : 22);
    SDL_Point at = place_pixel(stage->place, point);
    return rect_around(at.x, at.y - size / 10, size, size);
}

static void draw_ghost(const Stage *stage)
{
    const Scene *ghost = stage->options->ghost;
    int seat = stage->options->ghost_seat;
    if (!ghost || !ghost->round || seat < 0 || seat >= ghost->round->header.seats || stage->options->reveal)
        return;
    const Figure *figure = &ghost->figures[seat];
    Rect box = box_at(stage, figure_point(figure), false);
    float clarity = fog_clarity_of_rival(stage, figure_point(figure));
    glow_draw(stage->canvas, (SDL_Point){box.x + box.w / 2, box.y + box.h / 2}, box.w * 3 / 2, stage->theme->text,
              0.6f * clarity);
    runner_draw(stage->canvas, box, pose_of(figure, ghost->round->header.entrants[seat].look), 0.5f * clarity);
}

/* The exit belongs to the winner: the others leave it once they have cheered. */
static float presence(const Stage *stage, int seat)
{
    const Player *runner = &stage->figures[seat].player;
    if (runner->status != PLAYER_FINISHED || seat == stage->featured)
        return 1;
    bool beaten = false;
    for (const Figure *other = stage->figures; other < stage->figures + stage->seats; other++)
        beaten |= other->player.status == PLAYER_FINISHED && other->player.end_tick < runner->end_tick;
    if (!beaten)
        return 1;
    return stage->options->reveal ? 0
                                  : 1 - ease((float)(stage->scene->tick - runner->end_tick - CELEBRATION_TICKS) / 20);
}

/* Past a few in one spot, more would only be painted over. */
static bool buried(const Cast *cast, const int *order, int count, Rect box)
{
    int others = 0;
    for (int i = 0; i < count; i++) {
        Rect other = cast->boxes[order[i]];
        others += abs(other.x - box.x) < box.w * 2 / 5 && abs(other.y - box.y) < box.h * 2 / 5;
    }
    return others >= MOST_IN_ONE_SPOT;
}

void runners_draw(const Stage *stage, Cast *cast)
{
    int order[MAX_SEATS], count = 0; /* the rivals on screen, from the top down */
    for (int seat = 0, rank = 0; seat < stage->seats; seat++) {
        const Figure *figure = &stage->figures[seat];
        if (!figure->present || (figure->player.status == PLAYER_RETIRED && !stage->options->reveal))
            continue;
        bool featured = seat == stage->featured;
        rank += !featured;
        Rect box = box_at(stage, stance(stage, seat, rank), featured);
        float opacity =
            stage->walls_shown ? fog_clarity_of_rival(stage, figure_point(figure)) * presence(stage, seat) : 1;
        if (opacity <= 0 || !SDL_HasIntersection(&box, &stage->area) || (!featured && buried(cast, order, count, box)))
            continue;
        cast->boxes[seat] = box;
        cast->opacities[seat] = opacity;
        if (featured)
            continue;
        int at = count++;
        for (; at > 0 && cast->boxes[order[at - 1]].y > box.y; at--)
            order[at] = order[at - 1];
        order[at] = seat;
    }
    draw_ghost(stage);
    Rect own = stage->featured == NO_SEAT ? (Rect){} : cast->boxes[stage->featured];
    if (own.w > 0)
        glow_draw(stage->canvas, (SDL_Point){own.x + own.w / 2, own.y + own.h * 3 / 5}, own.w * 7 / 4,
                  look_ink(stage->theme, stage_look(stage, stage->featured)), 1);
    for (int i = 0; i < count; i++)
        draw_runner(stage, order[i], cast->boxes[order[i]], cast->opacities[order[i]]);
    if (own.w > 0)
        draw_runner(stage, stage->featured, own, 1);
}
