#include "client/window/gfx/icons.h"

#include <math.h>

#include "client/window/gfx/sprite.h"

/* Shapes to paint, and then shapes to cut out of them. Each list ends at its first empty shape. */
typedef struct {
    Shape ink[5], holes[3];
} Drawing;

static Drawing drawing_of(Icon icon)
{
    switch (icon) {
    case ICON_LOCK:
        return (Drawing){{BOX(10, -25, 2, 25, 34), shape_hollow(STROKE(25, {0, -20}, {0, 10}), 10)},
                         {STROKE(6, {0, 12}, {0, 24})}};
    case ICON_TICK:
        return (Drawing){.ink = {STROKE(8, {-34, 3}, {-11, 26}, {35, -25})}};
    case ICON_CROWN:
        return (Drawing){.ink = {POLYGON(6, {-40, -20}, {-19, 2}, {0, -32}, {19, 2}, {40, -20}, {31, 30}, {-31, 30})}};
    case ICON_BOT:
        return (Drawing){
            {BOX(14, -23, -4, 23, 26), STROKE(4, {0, -34}, {0, -10}), DISC(8, 0, -37), STROKE(8, {-41, 11}, {41, 11})},
            {DISC(8, -15, 6), DISC(8, 15, 6), STROKE(3, {-10, 26}, {10, 26})}};
    case ICON_EYE:
        return (Drawing){{POLYGON(8, {-40, 0}, {-24, -17}, {0, -24}, {24, -17}, {40, 0}, {24, 17}, {0, 24}, {-24, 17})},
                         {shape_hollow(DISC(22, 0, 0), 10)}};
    case ICON_PLAY:
        return (Drawing){.ink = {POLYGON(8, {-22, -31}, {32, 0}, {-22, 31})}};
    case ICON_PAUSE:
        return (Drawing){.ink = {BOX(6, -25, -31, -14, 31), BOX(6, 14, -31, 25, 31)}};
    case ICON_STAR:
        return (Drawing){.ink = {shape_moved(shape_star(42, 19, 6), 0, 4)}};
    case ICON_FLAG:
        return (Drawing){
            .ink = {STROKE(6, {-29, -38}, {-29, 40}), POLYGON(5, {-28, -35}, {34, -35}, {18, -13}, {34, 9}, {-28, 9})}};
    case ICON_CLOCK:
        return (Drawing){.ink = {shape_hollow(DISC(45, 0, 0), 10), STROKE(5, {0, -22}, {0, 2}, {16, 12})}};
    case ICON_BOLT:
        return (Drawing){.ink = {POLYGON(4, {12, -43}, {-27, 7}, {-3, 7}, {-12, 43}, {27, -7}, {3, -7})}};
    case ICON_WARNING:
        return (Drawing){{POLYGON(9, {0, -33}, {39, 33}, {-39, 33})}, {STROKE(5, {0, -13}, {0, 9}), DISC(6, 0, 26)}};
    default:
        return (Drawing){
            .ink = {shape_turned(STROKE(8, {-28, 14}, {0, -14}, {28, 14}), (float)(icon - ICON_UP) * (float)M_PI_2)}};
    }
}

static void paint_icon(Picture *picture, const Design *design)
{
    Drawing drawing = drawing_of((Icon)design->details[0]);
    for (size_t i = 0; i < COUNT_OF(drawing.ink) && drawing.ink[i].count; i++)
        picture_fill(picture, drawing.ink[i], design->colour);
    for (size_t i = 0; i < COUNT_OF(drawing.holes) && drawing.holes[i].count; i++)
        picture_erase(picture, drawing.holes[i]);
}

void icon_draw(Canvas *canvas, Rect box, Icon icon, Colour colour)
{
    int side = MIN(box.w, box.h);
    sprite_stamp(canvas, &(Design){paint_icon, side, side, colour, {(int)icon}}, box.x + box.w / 2, box.y + box.h / 2,
                 (float)colour.a / 255);
}

void bot_badge_draw(Canvas *canvas, Rect box)
{
    canvas_round_rect(canvas, box, box.w / 3, canvas->theme->panel);
    icon_draw(canvas, rect_inset(box, canvas_px(canvas, 1)), ICON_BOT, canvas->theme->text);
}
