#include "client/window/gfx/picture.h"

#include <math.h>

Shape shape_star(float outer, float inner, float radius)
{
    Shape star = {.count = 10, .solid = true, .radius = radius};
    for (int i = 0; i < star.count; i++) {
        float angle = (float)i * (float)M_PI / 5, reach = i % 2 ? inner : outer;
        star.points[i] = (Point){sinf(angle) * reach, -cosf(angle) * reach};
    }
    return star;
}

Shape shape_grown(Shape shape, float by)
{
    shape.radius += by;
    return shape;
}

Shape shape_moved(Shape shape, float dx, float dy)
{
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = (Point){shape.points[i].x + dx, shape.points[i].y + dy};
    return shape;
}

Shape shape_hollow(Shape shape, float thickness)
{
    shape.hollow = thickness;
    return shape;
}

Shape shape_feathered(Shape shape, float over)
{
    shape.feather = over;
    return shape;
}

Shape shape_mirrored(Shape shape)
{
    for (int i = 0; i < shape.count; i++)
        shape.points[i].x = -shape.points[i].x;
    return shape;
}

Shape shape_turned(Shape shape, float radians)
{
    float sine = sinf(radians), cosine = cosf(radians);
    for (int i = 0; i < shape.count; i++) {
        Point p = shape.points[i];
        shape.points[i] = (Point){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
    }
    return shape;
}

static float squared_distance_to_segment(Point p, Point a, Point b)
{
    float ex = b.x - a.x, ey = b.y - a.y, dx = p.x - a.x, dy = p.y - a.y;
    float along = (dx * ex + dy * ey) / (ex * ex + ey * ey + 1e-9f);
    along = CLAMP(along, 0, 1);
    dx -= ex * along;
    dy -= ey * along;
    return dx * dx + dy * dy;
}

/* Negative inside. */
static float distance_to(const Shape *shape, Point p)
{
    float nearest = INFINITY;
    bool inside = false;
    Point a = shape->points[shape->solid ? shape->count - 1 : 0];
    for (int i = 0; i < shape->count; i++) {
        Point b = shape->points[i];
        float squared = squared_distance_to_segment(p, a, b);
        nearest = MIN(nearest, squared);
        if (shape->solid && (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
        a = b;
    }
    float distance = (inside ? -sqrtf(nearest) : sqrtf(nearest)) - shape->radius;
    return shape->hollow > 0 ? fabsf(distance + shape->hollow / 2) - shape->hollow / 2 : distance;
}

Picture picture_create(int width, int height)
{
    return (Picture){.width = width,
                     .height = height,
                     .pixels = allocate((size_t)width * height, sizeof(uint32_t)),
                     .origin = {(float)width / 2, (float)height / 2},
                     .unit = (float)width / 100};
}

/* The pixels that a shape may touch. */
static Rect reach_of(const Picture *picture, const Shape *shape)
{
    Point low = shape->points[0], high = low;
    for (int i = 1; i < shape->count; i++) {
        low = (Point){MIN(low.x, shape->points[i].x), MIN(low.y, shape->points[i].y)};
        high = (Point){MAX(high.x, shape->points[i].x), MAX(high.y, shape->points[i].y)};
    }
    float unit = picture->unit, margin = (shape->radius + shape->feather / 2) * unit + 1;
    int left = (int)(picture->origin.x + low.x * unit - margin), top = (int)(picture->origin.y + low.y * unit - margin);
    int right = (int)(picture->origin.x + high.x * unit + margin) + 1;
    int bottom = (int)(picture->origin.y + high.y * unit + margin) + 1;
    left = MAX(left, 0);
    top = MAX(top, 0);
    return (Rect){left, top, MIN(right, picture->width) - left, MIN(bottom, picture->height) - top};
}

static uint32_t laid_over(uint32_t pixel, Colour colour, float coverage)
{
    if (coverage >= 1 && colour.a == 255)
        return colour_argb(colour);
    float above = coverage * (float)colour.a, alpha = above + (float)(pixel >> 24) * (1 - above / 255);
    Colour below = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, 0};
    Colour result = colour_mix(below, colour, above / (alpha + 1e-6f));
    result.a = (uint8_t)(alpha + 0.5f);
    return colour_argb(result);
}

static uint32_t rubbed_out(uint32_t pixel, float coverage)
{
    return (pixel & 0xffffff) | (uint32_t)((float)(pixel >> 24) * (1 - coverage)) << 24;
}

/* With no colour, it erases. */
static void paint(Picture *picture, const Shape *shape, const Colour *colour)
{
    Rect reach = reach_of(picture, shape);
    float step = 1 / picture->unit, edge = MAX(shape->feather, step);
    for (int y = reach.y; y < reach.y + reach.h; y++) {
        uint32_t *row = picture->pixels + (ptrdiff_t)y * picture->width;
        for (int x = reach.x; x < reach.x + reach.w;) {
            Point p = {((float)x + 0.5f - picture->origin.x) * step, ((float)y + 0.5f - picture->origin.y) * step};
            float distance = distance_to(shape, p), coverage = CLAMP(0.5f - distance / edge, 0, 1);
            if (shape->feather > 0)
                coverage *= coverage * (3 - 2 * coverage);
            /* No edge is nearer than `distance`, so the pixels up to there are all like this one. */
            int run = 1 + (int)MAX((fabsf(distance) - edge / 2) * picture->unit, 0);
            int end = MIN(x + run, reach.x + reach.w);
            for (; coverage > 0 && x < end; x++)
                row[x] = colour ? laid_over(row[x], *colour, coverage) : rubbed_out(row[x], coverage);
            x = end;
        }
    }
}

void picture_fill(Picture *picture, Shape shape, Colour colour)
{
    paint(picture, &shape, &colour);
}

void picture_erase(Picture *picture, Shape shape)
{
    paint(picture, &shape, nullptr);
}
