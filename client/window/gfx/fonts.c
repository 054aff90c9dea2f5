#include "client/window/gfx/fonts.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "client/window/gfx/font_search.h"

enum { MAX_FACES = 24, RUN_SIZE = 1024, REPLACEMENT_CHARACTER = 0xfffd };

typedef struct {
    FontFile file;
    TTF_Font *font; /* nullptr if the file would not open */
    int pixels;     /* the size that it is set to */
} Face;

struct Fonts {
    FontSearch *search;
    Face faces[MAX_FACES];
    int face_count;
};

/* Characters that come from one face; with no face, one character that no font has. */
typedef struct {
    Face *face;
    char text[RUN_SIZE];
    int width;
} Run;

static Face *face_for(Fonts *fonts, int32_t code_point, bool bold)
{
    FontFile file;
    if (!font_search_find(fonts->search, code_point, bold, &file))
        return nullptr;
    Face *face = fonts->faces, *end = face + fonts->face_count;
    while (face < end && (face->file.index != file.index || strcmp(face->file.path, file.path) != 0))
        face++;
    if (face == fonts->faces + MAX_FACES)
        return nullptr;
    if (face == end) {
        *face = (Face){.file = file, .font = TTF_OpenFontIndex(file.path, 16, file.index)};
        fonts->face_count++;
        if (face->font)
            TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return face->font ? face : nullptr;
}

Fonts *fonts_create(Error *error)
{
    if (TTF_Init() != 0) {
        error_set(error, "cannot draw text: %s", TTF_GetError());
        return nullptr;
    }
    Fonts *fonts = NEW(Fonts);
    fonts->search = font_search_create();
    if (face_for(fonts, 'A', true))
        return fonts;
    fonts_free(fonts);
    error_set(error, "no font is installed: add one, such as Quicksand or DejaVu Sans");
    return nullptr;
}

void fonts_free(Fonts *fonts)
{
    for (int i = 0; i < fonts->face_count; i++)
        if (fonts->faces[i].font)
            TTF_CloseFont(fonts->faces[i].font);
    font_search_free(fonts->search);
    free(fonts);
    TTF_Quit();
}

/* Spaces, accents and joiners stay with the letters before them; but an emoji font's space is too wide. */
static bool belongs_to(const Face *face, int32_t code_point)
{
    return face && ((code_point == ' ' && !face->file.one_size) || utf8proc_charwidth(code_point) == 0) &&
           TTF_GlyphIsProvided32(face->font, code_point);
}

static void prepare_face(Face *face, int32_t first_code_point, int pixels)
{
    if (face->pixels != pixels)
        TTF_SetFontSize(face->font, pixels);
    face->pixels = pixels;
    int bidi = utf8proc_get_property(first_code_point)->bidi_class;
    bool arabic = bidi == UTF8PROC_BIDI_CLASS_AL, backward = arabic || bidi == UTF8PROC_BIDI_CLASS_R;
    TTF_SetFontDirection(face->font, backward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(face->font, arabic ? "Arab" : "Zyyy");
}

static int emoji_height(int pixels)
{
    return pixels * 11 / 10;
}

/* Takes the next run off the front of the text, and leaves its face ready to draw it. False at the end. */
static bool next_run(Fonts *fonts, const char **text, const char *end, Type type, Run *run)
{
    size_t length = 0;
    int32_t first = 0;
    while (*text < end && length + 4 < RUN_SIZE) {
        int32_t code_point;
        utf8proc_ssize_t bytes = utf8proc_iterate((const uint8_t *)*text, end - *text, &code_point);
        if (bytes < 0)
            code_point = REPLACEMENT_CHARACTER;
        Face *face = length && belongs_to(run->face, code_point) ? run->face : face_for(fonts, code_point, type.bold);
        if (face || utf8proc_charwidth(code_point) > 0) {
            if (length && (face != run->face || !face))
                break;
            first = length ? first : code_point;
            run->face = face;
            length += utf8proc_encode_char(code_point, (uint8_t *)run->text + length);
        }
        *text += MAX(bytes, 1);
    }
    if (!length)
        return false;
    run->text[length] = '\0';
    run->width = type.pixels * 3 / 4;
    if (run->face) {
        prepare_face(run->face, first, type.pixels);
        TTF_SizeUTF8(run->face->font, run->text, &run->width, nullptr);
        if (run->face->file.one_size)
            run->width = run->width * emoji_height(type.pixels) / MAX(TTF_FontHeight(run->face->font), 1);
    }
    return true;
}

bool fonts_cover(Fonts *fonts, const char *text, Type type)
{
    Run run;
    for (const char *end = text + strlen(text); next_run(fonts, &text, end, type, &run);)
        if (!run.face)
            return false;
    return true;
}

int fonts_measure(Fonts *fonts, const char *text, size_t length, Type type)
{
    int width = 0;
    Run run;
    for (const char *end = text + length; next_run(fonts, &text, end, type, &run);)
        width += run.width;
    return width;
}

/* By halves, so that every pixel counts. Frees the original. */
static SDL_Surface *shrunk(SDL_Surface *glyphs, int width, int height)
{
    while (glyphs && (glyphs->w != width || glyphs->h != height)) {
        SDL_Surface *smaller = SDL_CreateRGBSurfaceWithFormat(0, MAX(glyphs->w / 2, width), MAX(glyphs->h / 2, height),
                                                              32, glyphs->format->format);
        if (smaller)
            SDL_SoftStretchLinear(glyphs, nullptr, smaller, nullptr);
        SDL_FreeSurface(glyphs);
        glyphs = smaller;
    }
    return glyphs;
}

static void render_run(Picture *picture, const Run *run, int x, int baseline, Colour colour)
{
    SDL_Surface *glyphs = TTF_RenderUTF8_Blended(run->face->font, run->text, colour);
    int ascent = TTF_FontAscent(run->face->font);
    if (run->face->file.one_size) {
        glyphs = shrunk(glyphs, run->width, emoji_height(run->face->pixels));
        ascent = run->face->pixels * 9 / 10;
    }
    if (!glyphs)
        return;
    int top = baseline - ascent, width = MIN(glyphs->w, picture->width - x);
    for (int y = MAX(top, 0); width > 0 && y < MIN(top + glyphs->h, picture->height); y++)
        memcpy(picture->pixels + (ptrdiff_t)y * picture->width + x,
               (const char *)glyphs->pixels + (ptrdiff_t)(y - top) * glyphs->pitch, width * sizeof(uint32_t));
    SDL_FreeSurface(glyphs);
}

static void render_placeholder(Picture *picture, int x, int baseline, Type type, Colour colour)
{
    picture->origin = (Point){(float)x, (float)baseline};
    picture->unit = (float)type.pixels / 100;
    picture_fill(picture, shape_hollow(BOX(12, 22, -60, 53, -12), 9), colour);
}

Picture fonts_render(Fonts *fonts, const char *text, size_t length, Type type, Colour colour)
{
    int width = fonts_measure(fonts, text, length, type), half_height = type.pixels * 3 / 4 + 1;
    Picture picture = picture_create(MAX(width, 1), 2 * half_height);
    int x = 0, baseline = half_height + (type.pixels * 35 + 50) / 100;
    Run run;
    for (const char *end = text + length; next_run(fonts, &text, end, type, &run); x += run.width) {
        if (run.face)
            render_run(&picture, &run, x, baseline, colour);
        else
            render_placeholder(&picture, x, baseline, type, colour);
    }
    return picture;
}
