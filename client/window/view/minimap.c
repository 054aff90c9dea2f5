#include "client/window/view/minimap.h"

#include "client/window/gfx/runner.h"
#include "client/window/view/fog.h"
#include "client/window/view/hud_parts.h"
#include "client/window/view/tokens.h"

enum { SIDE_UNITS = 168, RIM_UNITS = 7, MARGIN_UNITS = 14, SMALLEST_CELL = 3 };

/* Along one axis: where the maze begins, so that `focus` is as near to the middle as the maze's ends allow. */
static int maze_start(int start, int length, int maze_length, int focus)
{
    return start + CLAMP(length / 2 - focus, length - maze_length - 1, 0);
}

static void draw_dot(const Stage *stage, Placement place, int seat, float units)
{
    const Figure *figure = &stage->figures[seat];
    if (!figure->present || figure->player.status == PLAYER_RETIRED || figure->player.status == PLAYER_CRASHED)
        return;
    SDL_Point at = place_pixel(place, figure_point(figure));
    int radius = canvas_px(stage->canvas, units);
    if (seat == stage->featured)
        canvas_disc(stage->canvas, at.x, at.y, radius + canvas_px(stage->canvas, 2), stage->theme->text);
    canvas_disc(stage->canvas, at.x, at.y, radius,
                colour_fade(look_ink(stage->theme, stage_look(stage, seat)),
                            fog_clarity_of_rival(stage, figure_point(figure))));
}

void minimap_draw(Terrain *terrain, const Props *props, const Stage *stage)
{
    Canvas *canvas = stage->canvas;
    const Maze *maze = stage->maze;
    Rect on_screen = place_cells_in(stage->place, maze, stage->area);
    if (on_screen.w == maze->width && on_screen.h == maze->height && !stage->following)
        return;

    int side = canvas_px(canvas, SIDE_UNITS), rim = canvas_px(canvas, RIM_UNITS);
    int cell = MAX(side / MAX(maze->width, maze->height), MAX(canvas_px(canvas, SMALLEST_CELL), SMALLEST_CELL));
    int inset = rim + canvas_px(canvas, MARGIN_UNITS);
    Rect map = {.w = MIN(maze->width * cell + 1, side + 1), .h = MIN(maze->height * cell + 1, side + 1)};
    map.x = stage->frame.x + stage->frame.w - inset - map.w;
    map.y = stage->frame.y + stage->frame.h - inset - map.h;
    SDL_Point middle = {stage->area.x + stage->area.w / 2, stage->area.y + stage->area.h / 2};
    Point focus = {(float)(middle.x - stage->place.left) / stage->place.cell,
                   (float)(middle.y - stage->place.top) / stage->place.cell};
    Placement place = {maze_start(map.x, map.w, maze->width * cell, (int)(focus.x * (float)cell)),
                       maze_start(map.y, map.h, maze->height * cell, (int)(focus.y * (float)cell)), (float)cell};

    terrain_draw(terrain, stage, map, place, (Lighting){.remembered = 0.8f, .lit = 1, .lift = stage->fog->lift});
    hud_card_rim(canvas, rect_inset(map, -rim), rim);
    Rect clip = canvas_clip(canvas, rect_inset(map, -rim / 2));
    for (size_t i = 0; i < props->goal_count; i++)
        token_draw(canvas, TOKEN_FLAG, place_pixel(place, cell_point(maze, props->goals[i])), canvas_px(canvas, 14),
                   exit_clarity(stage, props->goals[i]));
    for (int seat = 0; seat < stage->seats; seat++)
        if (seat != stage->featured)
            draw_dot(stage, place, seat, 3);
    if (stage->featured != NO_SEAT)
        draw_dot(stage, place, stage->featured, 3.5f);
    canvas_unclip(canvas, clip);
}
