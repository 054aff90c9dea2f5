#include "client/window/view/tokens.h"

#include <math.h>

#include "client/window/gfx/sprite.h"

enum { ARROW_ANGLES = 96 };

static const Colour dark = OPAQUE_COLOUR(0x10122b), white = OPAQUE_COLOUR(0xffffff), leaf = OPAQUE_COLOUR(0x5fdc7a);

Token token_of_item(ItemKind kind)
{
    switch (kind) {
    case ITEM_BOOST:
        return TOKEN_BOOST;
    case ITEM_GLIMPSE:
        return TOKEN_GLIMPSE;
    case ITEM_COIN:
        return TOKEN_COIN;
    }
    __builtin_unreachable();
}

Colour token_colour(Token token)
{
    static const Colour colours[] = {
        [TOKEN_BOOST] = OPAQUE_COLOUR(0x4fe8d2), [TOKEN_GLIMPSE] = OPAQUE_COLOUR(0xe39bff),
        [TOKEN_COIN] = OPAQUE_COLOUR(0xffcf3d),  [TOKEN_BEAN] = OPAQUE_COLOUR(0xff5a6e),
        [TOKEN_START] = OPAQUE_COLOUR(0x7f8ce8), [TOKEN_EXIT] = OPAQUE_COLOUR(0xffcf3d),
        [TOKEN_FLAG] = OPAQUE_COLOUR(0xffcf3d),
    };
    return colours[token];
}

Colour best_route_colour(const Theme *theme)
{
    return colour_mix(token_colour(TOKEN_EXIT), theme->gold, 0.35f);
}

static void paint_outlined(Picture *picture, Shape shape, Colour colour)
{
    picture_fill(picture, shape_grown(shape, 6), dark);
    picture_fill(picture, shape, colour);
}

/* Outlined, with a darker edge below. */
static void paint_solid(Picture *picture, Shape shape, Colour colour)
{
    paint_outlined(picture, shape, colour_mix(colour, dark, 0.3f));
    picture_fill(picture, shape_moved(shape_grown(shape, -3), 0, -3), colour);
}

static void paint_chequers(Picture *picture, float left, float top, float square, int columns, int rows)
{
    for (int row = 0; row < rows; row++) {
        for (int column = row % 2; column < columns; column += 2) {
            float x = left + (float)column * square, y = top + (float)row * square;
            picture_fill(picture, BOX(0, x, y, x + square, y + square), dark);
        }
    }
}

static void paint_token(Picture *picture, const Design *design)
{
    Token token = (Token)design->details[0];
    Colour colour = token_colour(token);
    switch (token) {
    case TOKEN_BOOST:
        paint_solid(picture, POLYGON(14, {0, -29}, {29, 0}, {0, 29}, {-29, 0}), colour);
        picture_fill(picture, POLYGON(2, {7, -26}, {-15, 3}, {-2, 3}, {-7, 24}, {15, -5}, {2, -5}), dark);
        break;
    case TOKEN_GLIMPSE:
        paint_solid(picture, STROKE(31, {-11, 0}, {11, 0}), colour);
        picture_fill(picture, STROKE(19, {-10, -2}, {10, -2}), white);
        picture_fill(picture, DISC(15, 0, -2), dark);
        picture_fill(picture, DISC(5, -5, -8), white);
        break;
    case TOKEN_COIN:
        paint_solid(picture, DISC(36, 0, 0), colour);
        picture_fill(picture, shape_moved(shape_star(19, 8, 3), 0, -1), colour_mix(colour, dark, 0.4f));
        break;
    case TOKEN_BEAN:
        paint_solid(picture, STROKE(24, {-17, -3}, {-5, 12}, {16, 14}), colour);
        paint_outlined(picture, POLYGON(5, {-11, -27}, {-1, -37}, {13, -36}, {3, -26}), leaf);
        picture_fill(picture, STROKE(4, {-28, -6}, {-24, 5}), colour_fade(white, 0.8f));
        break;
    case TOKEN_START:
        picture_fill(picture, shape_hollow(DISC(46, 0, 0), 8), colour);
        picture_fill(picture, DISC(20, 0, 0), colour_fade(colour, 0.6f));
        break;
    case TOKEN_EXIT:
        picture_fill(picture, BOX(14, -35, -35, 35, 35), colour);
        picture_fill(picture, BOX(3, -35, -35, 35, 35), white);
        paint_chequers(picture, -38, -38, 19, 4, 4);
        break;
    case TOKEN_FLAG:
        paint_solid(picture, DISC(43, 0, 0), colour);
        picture_fill(picture, STROKE(3.5f, {-16, -22}, {-16, 22}), dark);
        picture_fill(picture, POLYGON(3, {-15, -21}, {21, -21}, {12, -8}, {21, 4}, {-15, 4}), dark);
        break;
    }
}

void token_draw(Canvas *canvas, Token token, SDL_Point at, int size, float opacity)
{
    sprite_stamp(canvas, &(Design){paint_token, size, size, .details = {(int)token}}, at.x, at.y, opacity);
}

static void paint_glow(Picture *picture, const Design *design)
{
    picture_fill(picture, shape_feathered(DISC(26, 0, 0), 48), colour_fade(design->colour, 0.5f));
}

void glow_draw(Canvas *canvas, SDL_Point at, int size, Colour colour, float opacity)
{
    sprite_stamp(canvas, &(Design){paint_glow, size, size, .colour = colour}, at.x, at.y, opacity);
}

static void paint_arrow(Picture *picture, const Design *design)
{
    float radians = (float)design->details[0] * 2 * (float)M_PI / ARROW_ANGLES;
    paint_outlined(picture, shape_turned(POLYGON(8, {0, -28}, {25, 18}, {0, 8}, {-25, 18}), radians), design->colour);
}

void arrow_draw(Canvas *canvas, SDL_Point at, int size, float radians, Colour colour)
{
    int angle = (int)lroundf(radians / (2 * (float)M_PI) * ARROW_ANGLES + ARROW_ANGLES) % ARROW_ANGLES;
    sprite_stamp(canvas, &(Design){paint_arrow, size, size, colour, {angle}}, at.x, at.y, (float)colour.a / 255);
}
