#include "client/window/view/hud_parts.h"

#include <math.h>
#include <stdio.h>

enum { CARD_RADIUS = 12 };

void hud_format_time(char text[TIME_TEXT_SIZE], double ticks)
{
    int hundredths = (int)lround(fmax(ticks, 0) * 100 / TICKS_PER_SECOND), seconds = hundredths / 100;
    if (seconds < 60)
        snprintf(text, TIME_TEXT_SIZE, "%d.%02d", seconds, hundredths % 100);
    else
        snprintf(text, TIME_TEXT_SIZE, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths % 100);
}

static void draw_card_edge(Canvas *canvas, Rect box)
{
    canvas_outline(canvas, box, canvas_px(canvas, CARD_RADIUS), canvas_px(canvas, 1),
                   colour_mix(canvas->theme->panel, canvas->theme->border, 0.7f));
}

void hud_card(Canvas *canvas, Rect box)
{
    canvas_round_rect(canvas, box, canvas_px(canvas, CARD_RADIUS), canvas->theme->panel);
    draw_card_edge(canvas, box);
}

void hud_card_rim(Canvas *canvas, Rect box, int thickness)
{
    canvas_outline(canvas, box, canvas_px(canvas, CARD_RADIUS), thickness, canvas->theme->panel);
    draw_card_edge(canvas, box);
}
