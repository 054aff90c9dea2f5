/* Windows has no fontconfig, so the fonts are tried in a fixed order: ours, beside the program, then the system's. */
#include "client/window/gfx/font_search.h"

#include <SDL_ttf.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/system.h"

static const struct {
    bool ours;
    const char *files[2]; /* by `bold` */
} families[] = {
    {true, {"Quicksand-Medium.ttf", "Quicksand-Bold.ttf"}},
    {true, {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"}},
    {false, {"segoeui.ttf", "segoeuib.ttf"}},
    {false, {"msyh.ttc", "msyhbd.ttc"}},     /* Chinese */
    {false, {"YuGothM.ttc", "YuGothB.ttc"}}, /* Japanese */
    {false, {"malgun.ttf", "malgunbd.ttf"}}, /* Korean */
    {false, {"Nirmala.ttf", "NirmalaB.ttf"}},
    {false, {"Nirmala.ttc", "Nirmala.ttc"}},
    {false, {"LeelawUI.ttf", "LeelaUIb.ttf"}}, /* Thai */
    {false, {"seguisym.ttf", "seguisym.ttf"}},
    {false, {"seguiemj.ttf", "seguiemj.ttf"}},
};

typedef struct {
    char path[PATH_SIZE];
    bool tried;
    TTF_Font *font; /* nullptr if the file is not there */
} Candidate;

struct FontSearch {
    Candidate candidates[COUNT_OF(families)][2];
};

FontSearch *font_search_create(void)
{
    TTF_Init();
    FontSearch *search = NEW(FontSearch);
    char *beside = SDL_GetBasePath(), *windows = system_variable("WINDIR");
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const char *folder = families[i].ours ? beside : windows;
        for (int bold = 0; folder && bold < 2; bold++)
            snprintf(search->candidates[i][bold].path, PATH_SIZE, "%s\\fonts\\%s", folder, families[i].files[bold]);
    }
    SDL_free(beside);
    free(windows);
    return search;
}

void font_search_free(FontSearch *search)
{
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        TTF_CloseFont(search->candidates[i][false].font);
        TTF_CloseFont(search->candidates[i][true].font);
    }
    free(search);
    TTF_Quit();
}

bool font_search_find(FontSearch *search, uint32_t code_point, bool bold, FontFile *file)
{
    enum { ANY_SIZE = 16 };
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        Candidate *candidate = &search->candidates[i][bold];
        if (!candidate->tried)
            candidate->font = TTF_OpenFont(candidate->path, ANY_SIZE);
        candidate->tried = true;
        if (candidate->font && TTF_GlyphIsProvided32(candidate->font, code_point)) {
            *file = (FontFile){.path = candidate->path};
            return true;
        }
    }
    return false;
}
