/* hud_parts.h: what the pieces of the HUD share. Lengths are in units. */
#pragma once

#include "client/window/view/hud.h"
#include "common/game/results.h"

enum { HUD_MARGIN = 14, HUD_GAP = 8, HUD_ROW = 48 };

/* Opaque, so that it is cheap, and so that no wall runs through its text. */
void hud_card(Canvas *canvas, Rect box);
void hud_card_rim(Canvas *canvas, Rect box, int thickness); /* around a picture */

/* In pixels: it grows for long names. */
int hud_standings_width(Canvas *canvas, const RoundHeader *header);

/* The leaders, and `seat` however far behind it is. */
void hud_draw_standings(Canvas *canvas, const Scene *scene, const Results *standings, int seat, int x, int y);
