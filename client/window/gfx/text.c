#include "client/window/gfx/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/window/gfx/fonts.h"
#include "client/window/gfx/sprite.h"
#include "common/base/buffer.h"
#include "common/base/random.h"

#define ELLIPSIS "\xe2\x80\xa6"

/* Part of a string. */
typedef struct {
    const char *start;
    size_t length;
} Span;

/* What a cache entry says about a span. */
typedef enum { FACT_WIDTH = 1, FACT_FITTING_LENGTH, FACT_COVERED, FACT_PICTURE } Fact;

static Type type_of(const Canvas *canvas, TextStyle style)
{
    return (Type){MAX(canvas_px(canvas, style.size), 1), style.bold};
}

static uint64_t key_of(Span span, Type type, Fact fact, uint64_t detail)
{
    uint64_t key = hash_add(hash_add(scramble(fact), detail), (uint64_t)type.pixels * 2 + type.bold);
    for (size_t i = 0; i < span.length; i++)
        key = hash_add(key, (uint8_t)span.start[i]);
    return key;
}

static int span_width(Canvas *canvas, Span span, Type type)
{
    uint64_t key = key_of(span, type, FACT_WIDTH, 0);
    Sprite *known = sprite_find(canvas, key);
    if (!known) {
        known = sprite_add(canvas, key, nullptr);
        known->measure = fonts_measure(canvas->fonts, span.start, span.length, type);
    }
    return known->measure;
}

/* The last place at or before `limit` that is between two characters. */
static size_t character_boundary(Span span, size_t limit)
{
    if (limit >= span.length)
        return span.length;
    size_t boundary = 0;
    for (size_t next = 0; next <= limit; next += text_character_length(span.start + next))
        boundary = next;
    return boundary;
}

/* How many bytes of whole characters fit the width. */
static size_t fitting_length(Canvas *canvas, Span span, Type type, int width)
{
    uint64_t key = key_of(span, type, FACT_FITTING_LENGTH, (uint64_t)width);
    Sprite *known = sprite_find(canvas, key);
    if (!known) {
        size_t fits = 0, too_long = span.length + 1;
        while (fits + 1 < too_long) {
            size_t middle = MIN((fits + too_long) / 2, 2 * fits + 32); /* so that long text is not measured whole */
            if (fonts_measure(canvas->fonts, span.start, character_boundary(span, middle), type) <= width)
                fits = middle;
            else
                too_long = middle;
        }
        known = sprite_add(canvas, key, nullptr);
        known->measure = (int)character_boundary(span, fits);
    }
    return (size_t)known->measure;
}

static void draw_span(Canvas *canvas, Span span, Type type, Colour colour, int x, int middle)
{
    uint8_t alpha = colour.a;
    colour.a = 255;
    uint64_t key = key_of(span, type, FACT_PICTURE, colour_argb(colour));
    const Sprite *sprite = sprite_find(canvas, key);
    if (!sprite) {
        Picture picture = fonts_render(canvas->fonts, span.start, span.length, type, colour);
        sprite = sprite_add(canvas, key, &picture);
        free(picture.pixels);
    }
    int height = sprite->sheet.height;
    sprite_copy(canvas, sprite, (Rect){0, 0, sprite->sheet.width, height}, x, middle - height / 2, alpha);
}

static int aligned_left(Rect box, int width, Align align)
{
    return box.x + (box.w - width) * (int)align / 2;
}

static int draw_whole(Canvas *canvas, Rect box, Span span, TextStyle style)
{
    Type type = type_of(canvas, style);
    int width = span_width(canvas, span, type);
    if (width == 0 || width > box.w)
        return 0;
    draw_span(canvas, span, type, style.colour, aligned_left(box, width, style.align), box.y + box.h / 2);
    return width;
}

static int draw_with_ellipsis(Canvas *canvas, Rect box, Span span, TextStyle style)
{
    Type type = type_of(canvas, style);
    int room = box.w - span_width(canvas, (Span){ELLIPSIS, strlen(ELLIPSIS)}, type) - 1; /* widths are rounded */
    size_t length = fitting_length(canvas, span, type, room);
    while (length > 0 && span.start[length - 1] == ' ')
        length--;
    Buffer cut = {};
    buffer_printf(&cut, "%.*s" ELLIPSIS, (int)length, span.start);
    int width = draw_whole(canvas, box, (Span){buffer_text(&cut), cut.length}, style);
    buffer_free(&cut);
    return width;
}

static int tabular_advance(Canvas *canvas, const char *character, Type type)
{
    return span_width(canvas, (Span){SDL_isdigit(*character) ? "0" : character, 1}, type);
}

/* Character by character, so that a running clock adds nothing to the cache. */
static int draw_tabular(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    Type type = type_of(canvas, style);
    int width = text_width(canvas, text, style), x = aligned_left(box, width, style.align);
    for (; *text; text++) {
        int advance = tabular_advance(canvas, text, type), own = span_width(canvas, (Span){text, 1}, type);
        draw_span(canvas, (Span){text, 1}, type, style.colour, x + (advance - own) / 2, box.y + box.h / 2);
        x += advance;
    }
    return width;
}

int text_width(Canvas *canvas, const char *text, TextStyle style)
{
    Type type = type_of(canvas, style);
    if (!style.tabular)
        return span_width(canvas, (Span){text, strlen(text)}, type);
    int width = 0;
    for (; *text; text++)
        width += tabular_advance(canvas, text, type);
    return width;
}

int text_line_height(const Canvas *canvas, TextStyle style)
{
    return canvas_px(canvas, style.size * 1.35f);
}

int text_draw(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    if (style.tabular)
        return draw_tabular(canvas, box, text, style);
    Span span = {text, strlen(text)};
    return text_width(canvas, text, style) <= box.w ? draw_whole(canvas, box, span, style)
                                                    : draw_with_ellipsis(canvas, box, span, style);
}

/* Takes a line off the front of the text. It always makes progress, however narrow the line. */
static Span take_line(Canvas *canvas, const char **text, Type type, int width)
{
    Span paragraph = {*text, strcspn(*text, "\n")};
    Span line = {*text, fitting_length(canvas, paragraph, type, width)};
    if (line.length < paragraph.length) {
        size_t space = line.length;
        while (space > 0 && line.start[space] != ' ')
            space--;
        line.length = space > 0 ? space : line.length;
        for (size_t limit = 1; line.length == 0; limit++)
            line.length = character_boundary(paragraph, limit);
    }
    *text += line.length;
    *text += strspn(*text, " ");
    *text += **text == '\n';
    return line;
}

int text_draw_wrapped(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    Rect row = {box.x, box.y, box.w, MAX(text_line_height(canvas, style), 1)};
    for (bool last = false; *text && !last; row.y += row.h) {
        Span line = take_line(canvas, &text, type_of(canvas, style), box.w);
        last = row.y - box.y + 2 * row.h > box.h;
        if (last && *text)
            draw_with_ellipsis(canvas, row, (Span){line.start, strcspn(line.start, "\n")}, style);
        else
            draw_whole(canvas, row, line, style);
    }
    return row.y - box.y;
}

int text_wrapped_height(Canvas *canvas, int width, const char *text, TextStyle style)
{
    int lines = 0;
    for (; *text; lines++)
        take_line(canvas, &text, type_of(canvas, style), width);
    return lines * text_line_height(canvas, style);
}

void text_draw_fitted(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    static const float sizes[] = {36, 30, 24, 18, 15, 13, TEXT_SMALLEST}; /* few, since each costs a font */
    for (size_t i = 0; i < COUNT_OF(sizes) && text_width(canvas, text, style) > box.w; i++)
        style.size = MIN(style.size, sizes[i]);
    int pitch = canvas_px(canvas, TEXT_SMALLEST + 1);
    if (text_width(canvas, text, style) <= box.w || box.h < 2 * pitch) {
        text_draw(canvas, box, text, style);
        return;
    }
    const char *rest = text;
    Span first = take_line(canvas, &rest, type_of(canvas, style), box.w);
    if (text_width(canvas, rest, style) > box.w) {
        first.length = fitting_length(canvas, (Span){text, strlen(text)}, type_of(canvas, style), box.w);
        rest = text + first.length;
    }
    int middle = box.y + box.h / 2;
    draw_whole(canvas, (Rect){box.x, middle - pitch, box.w, pitch}, first, style);
    text_draw(canvas, (Rect){box.x, middle, box.w, pitch}, rest, style);
}

ShownName text_name(Canvas *canvas, const char *name, int number)
{
    const Type type = {16, true};
    uint64_t key = key_of((Span){name, strlen(name)}, type, FACT_COVERED, 0);
    Sprite *known = sprite_find(canvas, key);
    if (!known) {
        known = sprite_add(canvas, key, nullptr);
        known->measure = fonts_cover(canvas->fonts, name, type);
    }
    ShownName shown;
    if (known->measure)
        TEXT_COPY(shown.text, name);
    else
        snprintf(shown.text, sizeof shown.text, "#%d %s", number, name);
    return shown;
}
