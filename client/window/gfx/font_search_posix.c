#include "client/window/gfx/font_search.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

typedef enum { WISH_PLAIN, WISH_BOLD, WISH_EMOJI, WISH_COUNT } Wish;

enum { FIRST_EMOJI = 0x1f300, LAST_EMOJI = 0x1faff };

struct FontSearch {
    FcConfig *config;
    FcFontSet *ranked[WISH_COUNT];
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
static FcFontSet *rank_fonts(FcConfig *config, Wish kind)
{
    static const char *const names[] = {[WISH_PLAIN] = "Quicksand Medium,Quicksand,sans\\-serif:medium",
                                        [WISH_BOLD] = "Quicksand,sans\\-serif:bold",
                                        [WISH_EMOJI] = "emoji"};
    FcPattern *wish = FcNameParse((const FcChar8 *)names[kind]);
    FcConfigSubstitute(config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult result;
    FcFontSet *ranked = FcFontSort(config, wish, FcTrue, nullptr, &result);
    FcPatternDestroy(wish);
    return ranked;
}

static bool has_trait(const FcPattern *font, const char *trait)
{
    FcBool value;
    return FcPatternGetBool(font, trait, 0, &value) == FcResultMatch && value;
}

/* A bitmap font is of no use, unless its pictures are large enough to scale down, as those of colour emoji are. */
static bool can_draw(const FcPattern *font, uint32_t code_point)
{
    FcCharSet *characters;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code_point) && (has_trait(font, FC_OUTLINE) || has_trait(font, FC_COLOR));
}

bool font_search_find(FontSearch *search, uint32_t code_point, bool bold, FontFile *file)
{
    Wish wish = code_point >= FIRST_EMOJI && code_point <= LAST_EMOJI ? WISH_EMOJI : bold ? WISH_BOLD : WISH_PLAIN;
    if (!search->ranked[wish] && search->config)
        search->ranked[wish] = rank_fonts(search->config, wish);
    const FcFontSet *ranked = search->ranked[wish];
    for (int i = 0; ranked && i < ranked->nfont; i++) {
        FcChar8 *path;
        if (can_draw(ranked->fonts[i], code_point) &&
            FcPatternGetString(ranked->fonts[i], FC_FILE, 0, &path) == FcResultMatch) {
            *file = (FontFile){.path = (const char *)path, .one_size = !has_trait(ranked->fonts[i], FC_OUTLINE)};
            FcPatternGetInteger(ranked->fonts[i], FC_INDEX, 0, &file->index);
            return true;
        }
    }
    return false;
}
