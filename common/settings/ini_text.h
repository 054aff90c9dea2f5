/* ini_text.h: INI text, however an editor saved it: any line endings, a BOM, indented lines, and comments of any
 * length. A comment starts at a ; or # that begins a line or follows a space, except within a value in quotes. */
#pragma once

#include "common/base/base.h"

enum { INI_TEXT_MAX_BYTES = 16 << 20 };

typedef struct {
    const char *section;     /* set, and nothing else is, where a section begins */
    const char *key, *value; /* without any quotes around the value */
    bool cut;                /* a comment follows, and no quotes prove that it was not meant as part of the value */
} IniEntry;

typedef bool IniHandler(void *context, const IniEntry *entry, Error *error);

/* Hands over each entry in turn, and stops at the first fault or refusal. The error starts with "FILE:LINE: ". */
bool ini_text_read(const char *text, size_t length, const char *file, IniHandler *handler, void *context, Error *error);
