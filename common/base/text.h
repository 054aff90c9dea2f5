/* text.h: users' text, made safe to show anywhere. All text is UTF-8. A "character" is what a reader sees as one:
 * a letter with its accents, or a whole emoji. */
#pragma once

#include "common/base/base.h"

enum {
    NAME_CHARACTERS = 20,
    NAME_SIZE = 96,
    CHAT_CHARACTERS = 200,
    CHAT_SIZE = 804,
};

/* Copies as many whole code points as fit. */
void text_copy(char *out, size_t size, const char *text);
#define TEXT_COPY(array, text) text_copy(array, sizeof(array), text)

/* Copies one line's worth of printable text: no invalid bytes, control codes or direction overrides, and single
 * spaces, with none at the ends. Cuts between characters, at `characters` or at the size. `out` may not be `text`. */
void text_clean(char *out, size_t size, const char *text, size_t characters);

bool text_is_utf8(const char *text, size_t length);

/* The length in bytes of the first character; 0 at the end. A byte that is not UTF-8 is a character by itself. */
size_t text_character_length(const char *text);

/* How many terminal columns the text fills. */
int text_columns(const char *text);

/* A clean name of legal length; `fallback` if nothing visible is left. */
void name_clean(char out[NAME_SIZE], const char *name, const char *fallback);

/* "Ada 2": the name is cut to make room for the number. */
void name_with_number(char out[NAME_SIZE], const char *name, int number);

/* "Ada's game", from a clean name. A long one is cut, between words if it has several. */
void name_of_game(char out[NAME_SIZE], const char *host);

/* Equal for names that differ only by case, width or invisible characters. The caller frees it. */
char *name_key(const char *name);
bool name_equal(const char *a, const char *b);

/* How many bytes of a UTF-8 byte order mark the text starts with: 3 or 0. */
size_t bom_length(const char *text, size_t length);
