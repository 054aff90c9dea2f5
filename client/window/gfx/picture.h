/* picture.h: paints anti-aliased shapes into memory. All of the game's art is made of this one kind of shape, from its
 * distance to each pixel, so it is sharp at any size. */
#pragma once

#include "client/window/gfx/canvas.h"

/* A shape's point (x, y) falls on pixel origin + (x, y) * unit. */
typedef struct {
    int width, height;
    uint32_t *pixels; /* ARGB, not premultiplied */
    Point origin;
    float unit;
} Picture;

enum { SHAPE_POINTS = 10 };

/* Everything within `radius` of a path: a disc for one point, a capsule for two, a rounded polygon if `solid`. */
typedef struct {
    Point points[SHAPE_POINTS];
    int count;
    bool solid;
    float radius;
    float hollow;  /* if set, only a rim of this thickness inside the edge */
    float feather; /* if set, the edge fades over this distance */
} Shape;

#define SHAPE_PATH(...) .points = {__VA_ARGS__}, .count = sizeof((Point[]){__VA_ARGS__}) / sizeof(Point)
#define STROKE(r, ...) ((Shape){SHAPE_PATH(__VA_ARGS__), .radius = (r)})
#define POLYGON(r, ...) ((Shape){SHAPE_PATH(__VA_ARGS__), .solid = true, .radius = (r)})
#define DISC(r, x, y) STROKE(r, {x, y})
#define BOX(r, left, top, right, bottom) POLYGON(r, {left, top}, {right, top}, {right, bottom}, {left, bottom})

Shape shape_star(float outer, float inner, float radius);
Shape shape_grown(Shape shape, float by);
Shape shape_moved(Shape shape, float dx, float dy);
Shape shape_hollow(Shape shape, float thickness);
Shape shape_feathered(Shape shape, float over);
Shape shape_mirrored(Shape shape);
Shape shape_turned(Shape shape, float radians); /* clockwise about (0, 0) */

/* Transparent, with (0, 0) in the middle and 100 units across its width. Free its pixels. */
Picture picture_create(int width, int height);

void picture_fill(Picture *picture, Shape shape, Colour colour);
void picture_erase(Picture *picture, Shape shape);
