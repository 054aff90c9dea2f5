#include "client/core/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/core/spot.h"
#include "common/game/mode.h"
#include "common/game/sight.h"

enum { SEEN = 1, STOOD_ON = 2 };

struct SceneHistory {
    /* The latest state that is certain and not past the picture. It only moves forward, and each frame's guesswork
     * starts afresh from it. */
    Game *anchor;
    size_t certain_prints[MAX_SEATS];
    Game *guess;

    int eyes;                         /* whose sight Scene.seen holds; NO_SEAT for everybody's */
    size_t sighted_prints[MAX_SEATS]; /* how much of each trail it covers */

    bool drawn_before;
    Micros drawn_at;
    Spot drawn[MAX_SEATS];
};

void scene_clear(Scene *scene)
{
    if (scene->history) {
        free(scene->history->anchor);
        free(scene->history->guess);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        free(scene->trails[seat].prints);
    free(scene->history);
    free(scene->seen);
    free(scene->before);
    free(scene->game);
    round_free(scene->round);
    *scene = (Scene){.own_seat = NO_SEAT, .seen_version = scene->seen_version + 1};
}

static void leave_print(Trail *trail, const Game *game, const Course *course, int seat)
{
    Cell cell = player_last_cell(&game->players[seat], course);
    if (trail->count > 0 && trail->prints[trail->count - 1].cell == cell)
        return;
    trail->prints = grow(trail->prints, &trail->capacity, trail->count + 1, sizeof(Footprint));
    trail->prints[trail->count++] = (Footprint){cell, game->tick};
}

static void forget_sight(Scene *scene, int eyes)
{
    if (scene->seen)
        memset(scene->seen, 0, maze_cell_count(scene->round->course->maze));
    memset(scene->history->sighted_prints, 0, sizeof scene->history->sighted_prints);
    scene->history->eyes = eyes;
    scene->seen_version++;
}

static void rewind_to_start(Scene *scene)
{
    SceneHistory *history = scene->history;
    free(history->anchor);
    history->anchor = game_create(scene->round->course, scene->round->header.seats);
    for (int seat = 0; seat < history->anchor->seats; seat++) {
        scene->trails[seat].count = 0;
        leave_print(&scene->trails[seat], history->anchor, scene->round->course, seat);
        history->certain_prints[seat] = 1;
    }
    forget_sight(scene, NO_SEAT);
}

/* Brings the scene's copy of the round up to date. */
static void follow(Scene *scene, const Round *source)
{
    const Round *own = scene->round;
    if (!own || own->course != source->course || own->header.id != source->header.id || own->ticks > source->ticks) {
        scene_clear(scene);
        scene->round = round_create(&source->header, source->course);
        scene->history = NEW(SceneHistory);
        if (source->course->rules.fog > 0)
            scene->seen = allocate(maze_cell_count(source->course->maze), 1);
        rewind_to_start(scene);
    }
    while (scene->round->input_count < source->input_count)
        round_add_input(scene->round, source->inputs[scene->round->input_count]);
    scene->round->ticks = source->ticks;
}

static void move_anchor(Scene *scene, uint32_t tick)
{
    SceneHistory *history = scene->history;
    if (history->anchor->tick > tick)
        rewind_to_start(scene);
    Game *anchor = history->anchor;
    for (int seat = 0; seat < anchor->seats; seat++)
        scene->trails[seat].count = history->certain_prints[seat];
    while (anchor->tick < tick && !anchor->over) {
        round_play(scene->round, anchor, anchor->tick + 1);
        for (int seat = 0; seat < anchor->seats; seat++)
            leave_print(&scene->trails[seat], anchor, scene->round->course, seat);
    }
    for (int seat = 0; seat < anchor->seats; seat++)
        history->certain_prints[seat] = scene->trails[seat].count;
}

/* Steps the guess up to a tick, extending the trail of one seat, or of all for NO_SEAT. */
static void guess_until(Scene *scene, const Unconfirmed *own, uint32_t tick, int tracked)
{
    Game *guess = scene->history->guess;
    while (guess->tick < tick && !guess->over) {
        forecast_step(scene->round, own, guess);
        for (int seat = 0; seat < guess->seats; seat++)
            if (tracked == NO_SEAT || tracked == seat)
                leave_print(&scene->trails[seat], guess, scene->round->course, seat);
    }
}

/* Where players collide a guess is often wrong, so a crash or a meal shows only once the server has confirmed it. */
static void withhold_verdicts(Game *guess, const Game *certain, const Mode *mode)
{
    mode->withhold_food(guess, certain);
    guess->over = certain->over;
    for (int seat = 0; seat < guess->seats; seat++) {
        Player *player = &guess->players[seat];
        player->moving &= player->status == PLAYER_ACTIVE;
        player->status = certain->players[seat].status;
        player->score = certain->players[seat].score;
    }
}

static void look_around(Scene *scene, Cell cell)
{
    if (scene->seen[cell] & STOOD_ON)
        return;
    const Course *course = scene->round->course;
    Cell cells[MAX_CELLS_IN_SIGHT];
    for (int i = sight_from(course->maze, cell, course->rules.fog, cells); i-- > 0;)
        scene->seen[cells[i]] |= SEEN;
    scene->seen[cell] |= STOOD_ON;
    scene->seen_version++;
}

static void update_sight(Scene *scene)
{
    SceneHistory *history = scene->history;
    bool racing = scene->own_seat != NO_SEAT && history->anchor->players[scene->own_seat].status == PLAYER_ACTIVE;
    int eyes = racing ? scene->own_seat : NO_SEAT;
    if (eyes != history->eyes)
        forget_sight(scene, eyes);
    for (int seat = 0; seat < scene->game->seats; seat++) {
        if (racing && seat != eyes)
            continue;
        for (size_t i = history->sighted_prints[seat]; i < scene->trails[seat].count; i++)
            look_around(scene, scene->trails[seat].prints[i].cell);
        history->sighted_prints[seat] = history->certain_prints[seat];
    }
}

/* The spot to draw: the true one, unless getting there from the last frame's would be a jump. */
static Spot catch_up(const Course *course, Spot drawn, Spot truth, float seconds)
{
    const float top_speed = (float)(BOOSTED_PROGRESS_PER_TICK * TICKS_PER_SECOND) / (float)course->span;
    const float unnoticed = top_speed * 2 / TICKS_PER_SECOND, closing_rate = 6;
    Walk walk;
    if (!walk_plan(course->maze, drawn, truth, &walk))
        return truth;
    float reach = (top_speed + walk.length * closing_rate) * seconds;
    return walk.length <= reach + unnoticed ? truth : walk_spot(course->maze, &walk, reach);
}

static void place_figure(Scene *scene, int seat, const Player *before, const Player *after, float blend, Micros now)
{
    const Course *course = scene->round->course;
    SceneHistory *history = scene->history;
    Spot spot = spot_of(after, course);
    Walk walk;
    if (walk_plan(course->maze, spot_of(before, course), spot, &walk))
        spot = walk_spot(course->maze, &walk, walk.length * blend);
    if (history->drawn_before && now != NEVER && !course->mode->players_collide)
        spot = catch_up(course, history->drawn[seat], spot, (float)(now - history->drawn_at) / SECONDS(1));
    history->drawn[seat] = spot;

    Figure *figure = &scene->figures[seat];
    *figure = (Figure){
        .present = true,
        .facing = after->heading == NO_DIRECTION ? DOWN : after->heading,
        .moving = after->moving || (before->moving && blend < 1),
        .walked = (float)after->steps + (float)after->progress / course->span,
        .player = *after,
    };
    spot_position(course->maze, spot, &figure->x, &figure->y);
}

static void place_predicted_runner(Scene *scene, const Viewpoint *viewpoint)
{
    Game *guess = scene->history->guess;
    int seat = scene->own_seat;
    guess_until(scene, viewpoint->own, (uint32_t)viewpoint->own_tick, seat);
    Player before = guess->players[seat];
    forecast_step(scene->round, viewpoint->own, guess);
    place_figure(scene, seat, &before, &guess->players[seat], (float)fmod(viewpoint->own_tick, 1), viewpoint->now);
}

/* The picture lies `blend` of the way through the step from `tick`. */
static void compose(Scene *scene, const Viewpoint *viewpoint, uint32_t tick, float blend)
{
    SceneHistory *history = scene->history;
    const Mode *mode = scene->round->course->mode;
    bool collide = mode->players_collide, live = viewpoint->now != NEVER;
    scene->own_seat = viewpoint->own->seat;
    scene->tick = viewpoint->own_tick;
    scene->blend = blend;

    move_anchor(scene, MIN(tick, scene->round->ticks));
    game_copy(&history->guess, history->anchor);
    guess_until(scene, viewpoint->own, tick, NO_SEAT);
    game_copy(&scene->before, history->guess);
    game_copy(&scene->game, history->guess);
    forecast_step(scene->round, viewpoint->own, scene->game);
    if (live && collide) {
        withhold_verdicts(scene->before, history->anchor, mode);
        withhold_verdicts(scene->game, history->anchor, mode);
    }

    for (int seat = 0; seat < scene->game->seats; seat++) {
        if (seat == scene->own_seat && !collide)
            place_predicted_runner(scene, viewpoint);
        else
            place_figure(scene, seat, &scene->before->players[seat], &scene->game->players[seat], blend,
                         viewpoint->now);
        if (blend == 1)
            leave_print(&scene->trails[seat], scene->game, scene->round->course, seat);
    }
    history->drawn_before = live;
    history->drawn_at = viewpoint->now;
    if (scene->seen)
        update_sight(scene);
}

void scene_show(Scene *scene, const Round *round, double tick)
{
    static const Unconfirmed nobody = {.seat = NO_SEAT};
    follow(scene, round);
    tick = fmin(fmax(tick, 0), round->ticks);
    /* A whole tick is shown as the end of the step before it, so nothing from after it leaks into the picture. */
    uint32_t step = (uint32_t)fmax(ceil(tick) - 1, 0);
    compose(scene, &(Viewpoint){&nobody, tick, tick, NEVER}, step, (float)(tick - step));
    scene->started = true;
    scene->waiting = scene->paused = false;
    scene->countdown = 0;
}

void scene_show_live(Scene *scene, const Round *round, const Viewpoint *viewpoint)
{
    follow(scene, round);
    bool all_predicted = round->course->mode->players_collide && viewpoint->own->seat != NO_SEAT;
    double tick = all_predicted ? viewpoint->own_tick : viewpoint->rival_tick;
    compose(scene, viewpoint, (uint32_t)tick, (float)(tick - floor(tick)));
}
