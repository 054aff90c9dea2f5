/* font_search.h: which of the system's font files to use. This is all that drawing asks of the operating system. */
#pragma once

#include "common/base/base.h"

typedef struct {
    const char *path; /* UTF-8; lasts as long as the search */
    int index;        /* of the face within the file */
    bool one_size;    /* pictures, which the caller scales */
} FontFile;

typedef struct FontSearch FontSearch;

FontSearch *font_search_create(void);
void font_search_free(FontSearch *search);

/* The most fitting font that has the character. Quick, except for the first call in each weight. */
bool font_search_find(FontSearch *search, uint32_t code_point, bool bold, FontFile *file);
