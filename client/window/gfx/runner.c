#include "client/window/gfx/runner.h"

#include "client/window/gfx/sprite.h"

enum { COLOURS = 8, BODIES = 8 };

/* Hues that stay apart under the common kinds of colour blindness. */
static const struct {
    const char *name;
    Colour colour, on_light;
} colours[COLOURS] = {
    {"Sky", OPAQUE_COLOUR(0x62c8ff), OPAQUE_COLOUR(0x0b84c9)},
    {"Amber", OPAQUE_COLOUR(0xffa51f), OPAQUE_COLOUR(0xc97400)},
    {"Jade", OPAQUE_COLOUR(0x16c296), OPAQUE_COLOUR(0x00805e)},
    {"Rose", OPAQUE_COLOUR(0xf78fc8), OPAQUE_COLOUR(0xcc4a94)},
    {"Lemon", OPAQUE_COLOUR(0xf8ec50), OPAQUE_COLOUR(0x948a00)},
    {"Violet", OPAQUE_COLOUR(0x8a70ff), OPAQUE_COLOUR(0x5a35d6)},
    {"Ember", OPAQUE_COLOUR(0xf2553a), OPAQUE_COLOUR(0xbf2c14)},
    {"Snow", OPAQUE_COLOUR(0xf4f6ff), OPAQUE_COLOUR(0x596078)},
};

static const char *const body_names[BODIES] = {"Round", "Square", "Peak", "Heart", "Diamond", "Star", "Bean", "Cup"};

static const Colour line_colour = OPAQUE_COLOUR(0x10122b), white = OPAQUE_COLOUR(0xffffff);
static constexpr float line_width = 3.5f;

/* A silhouette, with the heights of its eyes and of the top of its head. */
typedef struct {
    Shape parts[2];
    float eyes, top;
} Body;

static int body_index(int look)
{
    return (look + look / COLOURS) % BODIES;
}

static Body body_of(int look)
{
    switch (body_index(look)) {
    case 0:
        return (Body){{DISC(30, 0, 5)}, 1, -25};
    case 1:
        return (Body){{BOX(10, -18, -12, 18, 24)}, 1, -22};
    case 2:
        return (Body){{POLYGON(12, {0, -16}, {24, 22}, {-24, 22})}, 7, -24};
    case 3: {
        Shape lobe = STROKE(19, {-15, -5}, {0, 17});
        return (Body){{lobe, shape_mirrored(lobe)}, 0, -19};
    }
    case 4:
        return (Body){{POLYGON(11, {0, -18}, {25, 5}, {0, 27}, {-25, 5})}, 3, -25};
    case 5:
        return (Body){{shape_moved(shape_star(29, 16, 9), 0, 7)}, 4, -25};
    case 6:
        return (Body){{STROKE(23, {0, -6}, {0, 13})}, -3, -28};
    default:
        return (Body){{POLYGON(10, {-24, -11}, {24, -11}, {12, 24}, {-12, 24})}, -1, -21};
    }
}

/* Two shapes, about the top of the head. */
static void headgear_of(int look, Shape gear[2])
{
    const Shape kinds[COLOURS][2] = {
        {STROKE(2, {0, 4}, {0, -9}), DISC(6, 0, -12)},                                       /* an aerial */
        {POLYGON(3, {-22, 12}, {-22, -11}, {-5, 4})},                                        /* a cat's ears */
        {STROKE(2, {0, 4}, {0, -7}), POLYGON(4, {3, -8}, {9, -14}, {19, -14}, {13, -8})},    /* a leaf */
        {STROKE(6, {-9, 8}, {-14, -12})},                                                    /* a rabbit's ears */
        {POLYGON(2, {-11, 8}, {-14, -11}, {-6, -4}, {0, -15}, {6, -4}, {14, -11}, {11, 8})}, /* a crest */
        {STROKE(2, {-6, 8}, {-10, -8}, {-20, -13})},                                         /* feelers */
        {POLYGON(2, {-8, 6}, {0, -16}, {8, 6})},                                             /* a horn */
        {DISC(10, -19, 2)},                                                                  /* a bear's ears */
    };
    const Shape *kind = kinds[look % COLOURS];
    gear[0] = kind[0];
    gear[1] = kind[1].count ? kind[1] : shape_mirrored(kind[0]);
}

static void paint_feet(Picture *picture, Pose pose, Colour colour)
{
    static const float strides[WALK_FRAMES] = {0, 1, 0, -1};
    float stride = strides[pose.frame], ahead = (float)direction_dx(pose.facing);
    for (int foot = -1; foot <= 1; foot += 2) {
        float side = (float)foot, lift = MAX(stride * side, 0) * 7;
        float x = ahead != 0 ? side * (7 + 10 * stride * stride) + 2 * ahead : side * 13;
        Shape shape = STROKE(5, {x - 3, 39 - lift}, {x + 3, 39 - lift});
        picture_fill(picture, shape_grown(shape, line_width), line_colour);
        picture_fill(picture, shape, colour);
    }
}

static void paint_eye(Picture *picture, Pose pose, float x, float y)
{
    if (pose.mood == MOOD_HAPPY) {
        picture_fill(picture, STROKE(2.4f, {x - 5, y + 2}, {x, y - 4}, {x + 5, y + 2}), line_colour);
    } else if (pose.mood == MOOD_DAZED) {
        picture_fill(picture, STROKE(2.2f, {x - 4, y - 4}, {x + 4, y + 4}), line_colour);
        picture_fill(picture, STROKE(2.2f, {x + 4, y - 4}, {x - 4, y + 4}), line_colour);
    } else {
        picture_fill(picture, STROKE(5, {x, y - 3}, {x, y + 2}), line_colour);
        picture_fill(picture, DISC(2.1f, x - 1.2f, y - 3.5f), white);
    }
}

static void paint_face(Picture *picture, Pose pose, float y, Colour shade)
{
    if (pose.facing == UP && pose.frame != FRAME_HEAD_ONLY) {
        picture_fill(picture, DISC(7, 0, y + 16), shade); /* only a tail shows from behind */
        picture_fill(picture, DISC(5, 0, y + 15), white);
        return;
    }
    float x = 8 * (float)direction_dx(pose.facing), apart = x != 0 ? 8 : 10.5f;
    y -= pose.facing == UP ? 6 : 0;
    paint_eye(picture, pose, x - apart, y);
    paint_eye(picture, pose, x + apart, y);
    if (pose.mood == MOOD_HAPPY)
        picture_fill(picture, POLYGON(3, {x - 5, y + 11}, {x + 5, y + 11}, {x, y + 15}), line_colour);
    else
        picture_fill(picture, STROKE(1.6f, {x - 4, y + 12}, {x - 1.5f, y + 14}, {x + 1.5f, y + 14}, {x + 4, y + 12}),
                     line_colour);
}

/* Leans a part of the body into the walk. */
static Shape posed(Shape shape, Pose pose, float dy)
{
    float lean = pose.frame % 2 ? 0.06f * (float)(2 - pose.frame) : 0;
    return shape_moved(shape_turned(shape, lean + 0.08f * (float)direction_dx(pose.facing)), 0, dy);
}

static void paint_runner(Picture *picture, const Design *design)
{
    Pose pose = {design->details[0], (Direction)design->details[1], design->details[2], (Mood)design->details[3]};
    Body body = body_of(pose.look);
    Colour colour = look_colour(pose.look), shade = colour_mix(colour, line_colour, 0.3f);
    float bob = pose.frame % 2 ? -3 : 0;

    Shape parts[4];
    headgear_of(pose.look, parts);
    int count = 2 + (body.parts[1].count ? 2 : 1);
    for (int i = 0; i < count; i++)
        parts[i] = posed(i < 2 ? shape_moved(parts[i], 0, body.top) : body.parts[i - 2], pose, bob);

    if (pose.frame != FRAME_HEAD_ONLY)
        paint_feet(picture, pose, shade);
    for (int i = 0; i < count; i++)
        picture_fill(picture, shape_grown(parts[i], line_width), line_colour);
    for (int i = 0; i < count; i++)
        picture_fill(picture, parts[i], i < 2 ? colour_mix(colour, white, 0.3f) : shade);
    for (int i = 2; i < count; i++)
        picture_fill(picture, shape_moved(shape_grown(parts[i], -2), 0, -2.5f), colour);
    paint_face(picture, pose, body.eyes + bob, shade);
}

void runner_draw(Canvas *canvas, Rect box, Pose pose, float opacity)
{
    int side = MIN(box.w, box.h);
    Design design = {paint_runner, side, side, .details = {pose.look, (int)pose.facing, pose.frame, (int)pose.mood}};
    sprite_stamp(canvas, &design, box.x + box.w / 2, box.y + box.h / 2, opacity);
}

void runner_portrait(Canvas *canvas, Rect box, int look)
{
    runner_draw(canvas, box, (Pose){.look = look, .facing = DOWN}, 1);
}

Colour look_colour(int look)
{
    return colours[look % COLOURS].colour;
}

Colour look_ink(const Theme *theme, int look)
{
    return theme->light ? colours[look % COLOURS].on_light : look_colour(look);
}

const char *look_colour_name(int look)
{
    return colours[look % COLOURS].name;
}

const char *look_shape_name(int look)
{
    return body_names[body_index(look)];
}
