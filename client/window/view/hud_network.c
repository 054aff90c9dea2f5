#include <stdio.h>

#include "client/window/gfx/text.h"
#include "client/window/view/hud_parts.h"

static constexpr Micros SAMPLE_INTERVAL = MILLISECONDS(100);

enum { BAR_UNITS = 3, PLOT_UNITS = 36, LINE_UNITS = 19, PADDING_UNITS = 10, LINES = 4, SMALLEST_SCALE_MS = 20 };

static const NetworkHealth *sample(const NetworkGraph *graph, int index)
{
    return &graph->samples[index % NETWORK_GRAPH_SAMPLES];
}

/* A bar for each sample's ping; a full red one where a correction came. */
static void draw_plot(Canvas *canvas, const NetworkGraph *graph, Rect plot)
{
    const Theme *theme = canvas->theme;
    int first = MAX(graph->count - NETWORK_GRAPH_SAMPLES, 0), width = plot.w / NETWORK_GRAPH_SAMPLES;
    float scale = SMALLEST_SCALE_MS;
    for (int i = first; i < graph->count; i++)
        scale = MAX(scale, sample(graph, i)->ping_ms);
    canvas_fill(canvas, plot, theme->raised);
    for (int i = first; i < graph->count; i++) {
        const NetworkHealth *health = sample(graph, i);
        bool corrected = i > first && health->corrections > sample(graph, i - 1)->corrections;
        int height = corrected ? plot.h : MAX((int)(health->ping_ms / scale * (float)plot.h * 0.85f), 1);
        Colour colour = corrected ? theme->danger : health->margin_ms < 0 ? theme->warning : theme->accent;
        canvas_fill(canvas,
                    (Rect){plot.x + plot.w - (graph->count - i) * width, plot.y + plot.h - height, width, height},
                    colour);
    }
}

static void draw_reading(Canvas *canvas, Rect *line, const char *label, double value, const char *unit)
{
    char text[32];
    snprintf(text, sizeof text, "%.0f%s", value, unit);
    text_draw(canvas, *line, label, (TextStyle){.size = 13, .colour = canvas->theme->text_dim});
    text_draw(canvas, *line, text, (TextStyle){13, canvas->theme->text, ALIGN_RIGHT, .bold = true});
    line->y += line->h;
}

void hud_draw_network(Canvas *canvas, NetworkGraph *graph, const NetworkHealth *health, Rect area, Micros now)
{
    if (now >= graph->next_sample) {
        graph->samples[graph->count++ % NETWORK_GRAPH_SAMPLES] = *health;
        graph->next_sample = now + SAMPLE_INTERVAL;
    }
    int padding = canvas_px(canvas, PADDING_UNITS);
    Rect plot = {.y = area.y + canvas_px(canvas, HUD_MARGIN + HUD_ROW + HUD_GAP) + padding,
                 .w = canvas_px(canvas, BAR_UNITS) * NETWORK_GRAPH_SAMPLES,
                 .h = canvas_px(canvas, PLOT_UNITS)};
    plot.x = area.x + area.w - canvas_px(canvas, HUD_MARGIN) - padding - plot.w;
    Rect line = {plot.x, plot.y + plot.h + padding / 2, plot.w, canvas_px(canvas, LINE_UNITS)};

    hud_card(canvas, rect_inset((Rect){plot.x, plot.y, plot.w, plot.h + LINES * line.h}, -padding));
    draw_plot(canvas, graph, plot);
    draw_reading(canvas, &line, "Ping", health->ping_ms, " ms");
    draw_reading(canvas, &line, "Input margin", health->margin_ms, " ms");
    draw_reading(canvas, &line, "Rivals behind by", health->rival_delay_ms, " ms");
    draw_reading(canvas, &line, "Corrections", health->corrections, "");
}
