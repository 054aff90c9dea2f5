#include <math.h>

#include "client/window/gfx/runner.h"
#include "client/window/view/figures.h"
#include "client/window/view/pen.h"
#include "client/window/view/tokens.h"
#include "common/game/snake.h"

enum { FADE_TICKS = TICKS_PER_SECOND / 2, BOOST_WARNING_TICKS = 2 * TICKS_PER_SECOND, TAPERED_CELLS = 3 };
enum { SMALLEST_SPOTTED_CELL = 12, MOST_SPOTS = 400 };

/* A snake at this moment: as it lies in a game, and `along` of the way through its move. */
typedef struct {
    const Game *game;
    int seat;
    float along;
} Lie;

static Lie lie_of(const Stage *stage, int seat)
{
    const Scene *scene = stage->scene;
    const Player *before = &scene->before->players[seat], *after = &scene->game->players[seat];
    float span = stage->course->span, moves = (float)(after->steps - before->steps);
    float from = (float)before->progress / span, to = moves + (float)after->progress / span;
    float along = from + (to - from) * scene->blend;
    Lie lie = along < moves ? (Lie){scene->before, seat, along} : (Lie){scene->game, seat, along - moves};
    const Player *head = &lie.game->players[seat];
    if (!maze_is_open(stage->maze, head->cell, head->heading))
        lie.along = MIN(lie.along, 0.25f);
    return lie;
}

/* From the head back, thinning over the last few cells. */
static void draw_body(const Stage *stage, Lie lie, Colour colour, int thickness)
{
    SnakeWalk at = snake_walk(lie.game, stage->course, lie.seat);
    Pen pen = {stage, colour, .thickness = thickness};
    pen_down(&pen, cell_point(stage->maze, at.cell));
    pen_go(&pen, at.forward, lie.along);
    pen_up(&pen);

    pen_down(&pen, cell_point(stage->maze, at.cell));
    float left = (float)at.left - 1 - (snake_of(lie.game, lie.seat)->growing ? 0 : lie.along);
    for (snake_walk_on(&at); at.left > 0; snake_walk_on(&at)) {
        Direction back = direction_opposite(at.forward);
        if (left >= TAPERED_CELLS + 1) {
            pen_go(&pen, back, 1);
            left -= 1;
            continue;
        }
        for (int part = 0; part < 8 && left > 0; part++) {
            pen_up(&pen);
            pen.thickness = MAX(thickness - (int)(stage->place.cell * 0.3f * MAX(1 - left / TAPERED_CELLS, 0)), 2);
            pen_down(&pen, pen.at);
            pen_go(&pen, back, MIN(left, 0.125f));
            left -= 0.125f;
        }
    }
    pen_up(&pen);
}

/* They travel with the body, a cell apart. */
static void draw_spots(const Stage *stage, Lie lie, Colour colour)
{
    int radius = stage_size(stage, 0.24f, 0) / 2;
    SnakeWalk at = snake_walk(lie.game, stage->course, lie.seat);
    for (int count = 0; at.left > 1 && count < MOST_SPOTS; snake_walk_on(&at), count++) {
        Point point = cell_point(stage->maze, at.cell);
        point.x += (float)direction_dx(at.forward) * lie.along;
        point.y += (float)direction_dy(at.forward) * lie.along;
        point.x -= (float)stage->maze->width * floorf((point.x + 0.5f) / (float)stage->maze->width);
        point.y -= (float)stage->maze->height * floorf((point.y + 0.5f) / (float)stage->maze->height);
        SDL_Point pixel = place_pixel(stage->place, point);
        canvas_disc(stage->canvas, pixel.x, pixel.y, radius, colour);
    }
}

/* How much of a snake is left to see. One that is out fades, unless that ended the round. */
static float presence(const Stage *stage, const Player *head)
{
    const Game *game = stage->scene->game;
    if (head->status == PLAYER_ACTIVE || head->status == PLAYER_FINISHED)
        return 1;
    if (game->over && head->end_tick + FADE_TICKS >= game->tick)
        return 0.7f;
    return 1 - ease((float)(stage->scene->tick - head->end_tick) / FADE_TICKS);
}

static void draw_snake(const Stage *stage, int seat, Cast *cast)
{
    const Figure *figure = &stage->figures[seat];
    float opacity = figure->present ? presence(stage, &figure->player) : 0;
    if (opacity <= 0)
        return;
    /* Its pieces overlap, so it fades by taking the floor's colour. */
    Colour floor = stage->theme->lit.tile, skin = look_colour(stage_look(stage, seat));
    Colour edge = colour_mix(skin, (Colour)OPAQUE_COLOUR(0x10122b), 0.62f);
    Colour spots = colour_mix(skin, edge, 0.35f);
    if (figure->player.boost_ticks > 0)
        edge = spots = stage->theme->text;

    Lie lie = lie_of(stage, seat);
    int thickness = stage_size(stage, 0.76f, 0), outline = MAX(thickness / 12, 1);
    if (thickness > 6)
        draw_body(stage, lie, colour_mix(floor, edge, opacity), thickness);
    draw_body(stage, lie, colour_mix(floor, skin, opacity), thickness > 6 ? thickness - 2 * outline : thickness);
    if (stage->place.cell >= SMALLEST_SPOTTED_CELL)
        draw_spots(stage, lie, colour_mix(floor, spots, opacity));

    int size = stage_size(stage, 1.6f, 20);
    SDL_Point head = place_pixel(stage->place, figure_point(figure));
    cast->boxes[seat] = rect_around(head.x, head.y - size / 20, size, size);
    cast->opacities[seat] = opacity;
}

static void draw_head(const Stage *stage, int seat, const Cast *cast)
{
    const Figure *figure = &stage->figures[seat];
    PlayerStatus status = figure->player.status;
    Mood mood = status == PLAYER_ACTIVE ? MOOD_CALM : status == PLAYER_FINISHED ? MOOD_HAPPY : MOOD_DAZED;
    runner_draw(stage->canvas, cast->boxes[seat],
                (Pose){stage_look(stage, seat), figure->facing, FRAME_HEAD_ONLY, mood},
                ease(cast->opacities[seat] * 1.5f));
    if (stage->scene->started)
        return;
    /* It will set off by itself, so it says which way. */
    Point ahead = {figure->x + 1.4f * (float)direction_dx(figure->facing),
                   figure->y + 1.4f * (float)direction_dy(figure->facing)};
    arrow_draw(stage->canvas, place_pixel(stage->place, ahead), stage_size(stage, 0.9f, 14),
               (float)figure->facing * (float)M_PI_2, look_colour(stage_look(stage, seat)));
}

static void draw_food(const Stage *stage, Token token, Cell cell)
{
    if (cell == NO_CELL)
        return;
    SDL_Point at = place_pixel(stage->place, cell_point(stage->maze, cell));
    glow_draw(stage->canvas, at, stage_size(stage, 2, 28), token_colour(token), 1);
    at.y += (int)lroundf(stage_wave(stage, 1, (float)(cell % 8) / 8) * stage->place.cell * 0.06f);
    token_draw(stage->canvas, token, at, stage_size(stage, 1, 12), 1);
}

void snakes_draw(const Stage *stage, Cast *cast)
{
    const SnakeBoard *board = snake_board(stage->scene->game);
    for (uint32_t i = 0; i < board->bean_count; i++)
        draw_food(stage, TOKEN_BEAN, board->beans[i]);
    if (stage->scene->tick + BOOST_WARNING_TICKS < board->boost_ends || stage_wave(stage, 2.5f, 0) > -0.5f)
        draw_food(stage, TOKEN_BOOST, board->boost);

    /* Those that are out lie under the living. */
    for (int living = 0; living < 2; living++)
        for (int seat = 0; seat < stage->seats; seat++)
            if ((stage->figures[seat].player.status == PLAYER_ACTIVE) == living)
                draw_snake(stage, seat, cast);
    for (int seat = 0; seat < stage->seats; seat++)
        draw_head(stage, seat, cast);
}
