/* hud.h: what a round shows around the world: place, clock, round and score along the top, standings down the left, and
 * the countdown in the middle. The bottom edge is left to the caller. All of it follows from the scene's own clock. */
#pragma once

#include "client/core/status.h"
#include "client/window/view/view.h"

typedef struct {
    int seat; /* whose place and score to show: view_featured_seat */
    bool standings;
    bool reduced_motion;
} HudOptions;

void hud_draw(Canvas *canvas, const Scene *scene, Rect area, const HudOptions *options);

/* What hud_draw covers, for ViewOptions.margins. */
Margins hud_margins(Canvas *canvas, const Scene *scene, const HudOptions *options);

/* "12.35" or "1:02.35". */
enum { TIME_TEXT_SIZE = 24 };
void hud_format_time(char text[TIME_TEXT_SIZE], double ticks);

enum { NETWORK_GRAPH_SAMPLES = 60 };

/* The last few seconds of a connection. A zeroed one is empty. */
typedef struct {
    NetworkHealth samples[NETWORK_GRAPH_SAMPLES]; /* sample n is at n % NETWORK_GRAPH_SAMPLES */
    int count;
    Micros next_sample;
} NetworkGraph;

/* Takes a sample if one is due, and draws the graph at the area's top right, under the HUD's top row. */
void hud_draw_network(Canvas *canvas, NetworkGraph *graph, const NetworkHealth *health, Rect area, Micros now);
