#include <math.h>

#include "client/window/gfx/runner.h"
#include "client/window/gfx/text.h"
#include "client/window/view/figures.h"
#include "client/window/view/tokens.h"

enum { MOST_WHILE_RACING = 4, MOST_WHILE_WATCHING = 12, LONG_NAME_UNITS = 104, HEIGHT_UNITS = 19, PADDING_UNITS = 7 };

/* A tag stays hidden for the first half of this, so one that has room for only a moment does not blink. */
static constexpr float fade_seconds = 0.3f;

/* Rectangles that no further tag may touch. */
typedef struct {
    Rect taken[MOST_WHILE_WATCHING + 2];
    int count;
} Layout;

static ShownName name_of(const Stage *stage, int seat)
{
    const Entrant *entrant = &stage->scene->round->header.entrants[seat];
    return text_name(stage->canvas, entrant->name, entrant->id);
}

static TextStyle tag_style(Canvas *canvas, const char *text)
{
    TextStyle style = {.size = 13, .bold = true, .align = ALIGN_CENTRE};
    if (text_width(canvas, text, style) > canvas_px(canvas, LONG_NAME_UNITS))
        style.size = TEXT_SMALLEST;
    return style;
}

static Rect tag_box(const Stage *stage, Rect runner, const char *text)
{
    Canvas *canvas = stage->canvas;
    int width = text_width(canvas, text, tag_style(canvas, text));
    int height = canvas_px(canvas, HEIGHT_UNITS);
    Rect box = rect_around(runner.x + runner.w / 2, runner.y - height / 2, width + 2 * canvas_px(canvas, PADDING_UNITS),
                           height);
    if (box.y < stage->frame.y) /* where the clock would hide it */
        box.y = runner.y + runner.h;
    return stage_keep_in_sight(stage, box);
}

static void draw_tag(const Stage *stage, Rect box, const char *text, Colour fill, Colour ink, float opacity)
{
    TextStyle style = tag_style(stage->canvas, text);
    style.colour = colour_fade(ink, opacity);
    canvas_round_rect(stage->canvas, box, box.h, colour_fade(fill, opacity));
    text_draw(stage->canvas, rect_inset(box, canvas_px(stage->canvas, PADDING_UNITS)), text, style);
}

static bool claim(Layout *layout, Rect box)
{
    for (int i = 0; i < layout->count; i++)
        if (SDL_HasIntersection(&layout->taken[i], &box))
            return false;
    layout->taken[layout->count++] = box;
    return true;
}

/* One's own runner says "You" until the race is on, and then wears only a marker, which hides less of the maze. */
static void mark_featured(const Stage *stage, Layout *layout, Rect runner)
{
    const Scene *scene = stage->scene;
    bool own = stage->featured == scene->own_seat;
    Rect box;
    if (own && scene->started && stage->racing) {
        int size = canvas_px(stage->canvas, 20);
        box = rect_around(runner.x + runner.w / 2, runner.y - size * 2 / 5, size, size);
        arrow_draw(stage->canvas, (SDL_Point){box.x + size / 2, box.y + size / 2}, size, (float)M_PI,
                   (Colour)OPAQUE_COLOUR(0xffffff));
    } else {
        ShownName name = own ? (ShownName){"You"} : name_of(stage, stage->featured);
        box = tag_box(stage, runner, name.text);
        draw_tag(stage, box, name.text, stage->theme->text, stage->theme->background, 1);
    }
    if (stage->racing && scene->started && stage_has_exit(stage))
        runner = rect_inset(runner, -runner.w / 2); /* the walls that the next turn depends on */
    SDL_UnionRect(&box, &runner, &layout->taken[layout->count++]);
}

/* In a crowd, a tag would seem to belong to a neighbour that it covers. */
static bool covers_a_runner(const Stage *stage, const Cast *cast, int seat, Rect box)
{
    for (int other = 0; other < stage->seats; other++) {
        Rect face = rect_inset(cast->boxes[other], cast->boxes[other].w * 2 / 5);
        if (other != seat && SDL_HasIntersection(&face, &box))
            return true;
    }
    return false;
}

static void offer_tag(Tags *tags, Stage *stage, const Cast *cast, Layout *layout, int seat)
{
    if (seat == stage->featured || !SDL_HasIntersection(&cast->boxes[seat], &stage->area)) {
        tags->shown[seat] = 0;
        return;
    }
    bool racing = stage->racing && stage->scene->started;
    ShownName name = name_of(stage, seat);
    Rect box = tag_box(stage, cast->boxes[seat], name.text);
    if (layout->count > (racing ? MOST_WHILE_RACING : MOST_WHILE_WATCHING) || covers_a_runner(stage, cast, seat, box) ||
        !claim(layout, box)) {
        tags->shown[seat] = 0;
        return;
    }
    stage_fade(stage, &tags->shown[seat], 1, fade_seconds);
    /* A racer must see the wall behind a tag. */
    draw_tag(stage, box, name.text, colour_fade(stage->theme->panel, racing ? 0.6f : 0.9f),
             colour_mix(look_ink(stage->theme, stage_look(stage, seat)), stage->theme->text, 0.3f),
             ease(tags->shown[seat] * 2 - 1) * cast->opacities[seat]);
}

void tags_draw(Tags *tags, Stage *stage, const Cast *cast)
{
    Layout layout = {};
    if (stage->featured != NO_SEAT && cast->boxes[stage->featured].w > 0)
        mark_featured(stage, &layout, cast->boxes[stage->featured]);

    /* Tags on show keep their places, so that they do not flicker. */
    Tags before = *tags;
    for (int showing = 1; showing >= 0; showing--)
        for (int seat = 0; seat < stage->seats; seat++)
            if ((before.shown[seat] > 0) == showing)
                offer_tag(tags, stage, cast, &layout, seat);
}
