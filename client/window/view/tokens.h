/* tokens.h: the art for what is not a runner or a wall. Each is `size` pixels across, and centred on a pixel. */
#pragma once

#include "client/window/gfx/canvas.h"
#include "common/game/course.h"

typedef enum { TOKEN_BOOST, TOKEN_GLIMPSE, TOKEN_COIN, TOKEN_BEAN, TOKEN_START, TOKEN_EXIT, TOKEN_FLAG } Token;

Token token_of_item(ItemKind kind);
Colour token_colour(Token token);
Colour best_route_colour(const Theme *theme);
void token_draw(Canvas *canvas, Token token, SDL_Point at, int size, float opacity);

/* A soft pool of light. */
void glow_draw(Canvas *canvas, SDL_Point at, int size, Colour colour, float opacity);

/* An arrowhead, turned clockwise from pointing up. */
void arrow_draw(Canvas *canvas, SDL_Point at, int size, float radians, Colour colour);
