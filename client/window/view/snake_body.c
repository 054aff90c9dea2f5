#include "client/window/view/snake_body.h"

#include <math.h>

#include "client/window/gfx/sprite.h"
#include "common/game/snake.h"

enum { SMALLEST_DETAILED_CELL = 12, TAPERED_CELLS = 3, DABS_TO_A_CELL = 12, SUBPIXELS = 4 };

/* A snake at this moment: as it lies in a game, and `along` of the way through its move. */
typedef struct {
    const Game *game;
    int seat;
    float along;
} Lie;

/* The body's way through one cell, from the edge by which it came to the edge by which it left. */
typedef struct {
    Rect box;
    Direction in, out; /* of travel */
} Piece;

typedef struct {
    const Stage *stage;
    Colour colour;
    int radius;
} Brush;

static Lie lie_of(const Stage *stage, int seat)
{
    const Scene *scene = stage->scene;
    const Player *before = &scene->before->players[seat], *after = &scene->game->players[seat];
    float span = stage->course->span, moves = (float)(after->steps - before->steps);
    float from = (float)before->progress / span, to = moves + (float)after->progress / span;
    float along = from + (to - from) * scene->blend;
    Lie lie = along < moves ? (Lie){scene->before, seat, along} : (Lie){scene->game, seat, along - moves};
    const Player *head = &lie.game->players[seat];
    if (!maze_is_open(stage->maze, head->cell, head->heading))
        lie.along = MIN(lie.along, 0.25f);
    return lie;
}

static Piece piece_in(const Stage *stage, Cell cell, Direction in, Direction out)
{
    Point middle = cell_point(stage->maze, cell);
    SDL_Point low = place_pixel(stage->place, (Point){middle.x - 0.5f, middle.y - 0.5f});
    SDL_Point high = place_pixel(stage->place, (Point){middle.x + 0.5f, middle.y + 0.5f});
    return (Piece){{low.x, low.y, high.x - low.x, high.y - low.y}, in, out};
}

/* Returns the piece that the walk is on, and moves it on. */
static Piece take_piece(const Stage *stage, SnakeWalk *walk)
{
    Cell cell = walk->cell;
    Direction out = walk->forward;
    snake_walk_on(walk);
    return piece_in(stage, cell, walk->left > 0 ? walk->forward : out, out);
}

/* The pixel `part` of the way through a piece: along a line, or a quarter circle. */
static SDL_Point pixel_along(Piece piece, float part)
{
    float ahead = part - 0.5f, aside = 0;
    if (piece.in != piece.out) {
        ahead = (sinf(part * (float)M_PI_2) - 1) / 2;
        aside = (1 - cosf(part * (float)M_PI_2)) / 2;
    }
    float x = (float)direction_dx(piece.in) * ahead + (float)direction_dx(piece.out) * aside;
    float y = (float)direction_dy(piece.in) * ahead + (float)direction_dy(piece.out) * aside;
    return (SDL_Point){piece.box.x + piece.box.w / 2 + (int)lroundf(x * (float)piece.box.w),
                       piece.box.y + piece.box.h / 2 + (int)lroundf(y * (float)piece.box.h)};
}

/* A quarter of a ring about the corner between the two edges. */
static void paint_bend(Picture *picture, const Design *design)
{
    float radius = (float)design->details[2], middle = floorf((float)picture->width / 2);
    float half = (float)picture->width / 2;
    picture->unit = 1;
    picture->origin = (Point){middle, middle};
    Shape ring = DISC(half + radius, (float)design->details[0] * half, (float)design->details[1] * half);
    picture_fill(picture, shape_hollow(ring, 2 * radius), design->colour);
}

static void draw_piece(const Brush *brush, Piece piece)
{
    Rect box = piece.box;
    int x = box.x + box.w / 2, y = box.y + box.h / 2, radius = brush->radius;
    if (!SDL_HasIntersection(&box, &brush->stage->area))
        return;
    if (piece.in == piece.out) {
        Rect across = {box.x, y - radius, box.w, 2 * radius}, down = {x - radius, box.y, 2 * radius, box.h};
        canvas_fill(brush->stage->canvas, direction_dx(piece.in) ? across : down, brush->colour);
        return;
    }
    int size = MAX(box.w, box.h);
    Design bend = {
        paint_bend,
        size,
        size,
        brush->colour,
        {direction_dx(piece.out) - direction_dx(piece.in), direction_dy(piece.out) - direction_dy(piece.in), radius}};
    sprite_stamp(brush->stage->canvas, &bend, x, y, 1);
}

static void paint_dab(Picture *picture, const Design *design)
{
    picture->unit = 1;
    picture_fill(picture, DISC((float)design->details[0] / SUBPIXELS, 0, 0), design->colour);
}

/* Draws part of a piece as a row of discs. `to_tip` is how many cells of tail lie behind the piece's start. */
static void dab_piece(const Brush *brush, Piece piece, float from, float to, float to_tip)
{
    for (int i = 0; from <= to; i++) {
        float part = MIN(from + (float)i / DABS_TO_A_CELL, to), thinning = MAX(1 - (to_tip + part) / TAPERED_CELLS, 0);
        float radius = MAX((float)brush->radius - brush->stage->place.cell * 0.22f * thinning * thinning, 1);
        SDL_Point at = pixel_along(piece, part);
        Design dab = {paint_dab, 2 * brush->radius, 2 * brush->radius, brush->colour, {(int)(radius * SUBPIXELS)}};
        sprite_stamp(brush->stage->canvas, &dab, at.x, at.y, 1);
        if (part == to)
            return;
    }
}

/* Whole pieces are quick to draw. Only the two ends, which are cut off and tapered, need dabbing. */
static void draw_coat(const Brush *brush, Lie lie)
{
    const Stage *stage = brush->stage;
    SnakeWalk walk = snake_walk(lie.game, stage->course, lie.seat);
    float tip = 0.5f + (snake_of(lie.game, lie.seat)->growing ? 0 : lie.along); /* in cells from the tail's back edge */
    float head = (float)walk.left - 0.5f + lie.along;
    if (lie.along > 0.5f)
        dab_piece(brush,
                  piece_in(stage, maze_neighbour(stage->maze, walk.cell, walk.forward), walk.forward, walk.forward), 0,
                  lie.along - 0.5f, (float)walk.left - tip);
    while (walk.left > 0) {
        float start = (float)walk.left - 1;
        Piece piece = take_piece(stage, &walk);
        if (start - tip >= TAPERED_CELLS && start + 1 <= head)
            draw_piece(brush, piece);
        else
            dab_piece(brush, piece, MAX(tip - start, 0), MIN(head - start, 1), start - tip);
    }
}

/* They travel with the body, a cell apart. */
static void draw_spots(const Stage *stage, Lie lie, Colour colour)
{
    int radius = stage_size(stage, 0.26f, 0) / 2;
    for (SnakeWalk walk = snake_walk(lie.game, stage->course, lie.seat); walk.left > 2;) {
        SDL_Point at = pixel_along(take_piece(stage, &walk), lie.along);
        canvas_disc(stage->canvas, at.x, at.y, radius, colour);
    }
}

void snake_body_draw(const Stage *stage, int seat, Hide hide)
{
    Lie lie = lie_of(stage, seat);
    int radius = MAX((int)(stage->place.cell * 0.4f), 1), outline = 0;
    bool detailed = stage->place.cell >= SMALLEST_DETAILED_CELL;
    if (detailed) {
        outline = MAX(radius / 5, 1);
        draw_coat(&(Brush){stage, hide.edge, radius}, lie);
    }
    draw_coat(&(Brush){stage, hide.skin, radius - outline}, lie);
    if (detailed)
        draw_spots(stage, lie, hide.spots);
}
