#include <math.h>

#include "client/window/gfx/runner.h"
#include "client/window/view/figures.h"
#include "client/window/view/snake_body.h"
#include "client/window/view/tokens.h"
#include "common/game/snake.h"

enum { FADE_TICKS = TICKS_PER_SECOND / 2, BOOST_WARNING_TICKS = 2 * TICKS_PER_SECOND };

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
    Colour edge = colour_mix(skin, (Colour)OPAQUE_COLOUR(0x10122b), 0.8f), spots = colour_mix(skin, edge, 0.3f);
    if (figure->player.boost_ticks > 0)
        edge = spots = stage->theme->text;
    snake_body_draw(
        stage, seat,
        (Hide){colour_mix(floor, skin, opacity), colour_mix(floor, edge, opacity), colour_mix(floor, spots, opacity)});

    int size = stage_size(stage, 1.5f, 20);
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
    Point ahead = {figure->x + 1.1f * (float)direction_dx(figure->facing),
                   figure->y + 1.1f * (float)direction_dy(figure->facing)};
    arrow_draw(stage->canvas, place_pixel(stage->place, ahead), stage_size(stage, 0.75f, 14),
               (float)figure->facing * (float)M_PI_2, look_colour(stage_look(stage, seat)));
}

static void draw_food(const Stage *stage, Token token, Cell cell)
{
    if (cell == NO_CELL)
        return;
    SDL_Point at = place_pixel(stage->place, cell_point(stage->maze, cell));
    glow_draw(stage->canvas, at, stage_size(stage, 2, 28), token_colour(token), 1);
    at.y += (int)lroundf(stage_wave(stage, 1, (float)(cell % 8) / 8) * stage->place.cell * 0.06f);
    token_draw(stage->canvas, token, at, stage_size(stage, 0.9f, 12), 1);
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
