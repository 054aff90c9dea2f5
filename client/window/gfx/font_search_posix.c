#include "client/window/gfx/font_search.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct FontSearch {
    FcConfig *config;
    FcFontSet *ranked[2]; /* by `bold` */
};

FontSearch *font_search_create(void)
{
    FontSearch *search = NEW(FontSearch);
    search->config = FcInitLoadConfigAndFonts();
    return search;
}

void font_search_free(FontSearch *search)
{
    for (size_t i = 0; i < COUNT_OF(search->ranked); i++)
        if (search->ranked[i])
            FcFontSetDestroy(search->ranked[i]);
    if (search->config)
        FcConfigDestroy(search->config);
    free(search);
}

/* Best first, leaving out fonts that add no character to those before them. */
static FcFontSet *rank_fonts(FcConfig *config, bool bold)
{
    const char *name = bold ? "Quicksand,sans\\-serif:bold" : "Quicksand Medium,Quicksand,sans\\-serif:medium";
    FcPattern *wish = FcNameParse((const FcChar8 *)name);
    FcConfigSubstitute(config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult result;
    FcFontSet *ranked = FcFontSort(config, wish, FcTrue, NULL, &result);
    FcPatternDestroy(wish);
    return ranked;
}

/* A bitmap font is of no use: it comes in fixed sizes. */
static bool can_draw(const FcPattern *font, uint32_t code_point)
{
    FcCharSet *characters;
    FcBool outline;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code_point) &&
           FcPatternGetBool(font, FC_OUTLINE, 0, &outline) == FcResultMatch && outline;
}

bool font_search_find(FontSearch *search, uint32_t code_point, bool bold, FontFile *file)
{
    if (!search->ranked[bold] && search->config)
        search->ranked[bold] = rank_fonts(search->config, bold);
    const FcFontSet *ranked = search->ranked[bold];
    for (int i = 0; ranked && i < ranked->nfont; i++) {
        FcChar8 *path;
        if (can_draw(ranked->fonts[i], code_point) &&
            FcPatternGetString(ranked->fonts[i], FC_FILE, 0, &path) == FcResultMatch) {
            *file = (FontFile){.path = (const char *)path};
            FcPatternGetInteger(ranked->fonts[i], FC_INDEX, 0, &file->index);
            return true;
        }
    }
    return false;
}
