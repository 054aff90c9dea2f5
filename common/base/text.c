#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { ZERO_WIDTH_NON_JOINER = 0x200c, ZERO_WIDTH_JOINER = 0x200d, BLANK_BRAILLE = 0x2800, REPLACEMENT = 0xfffd };

/* Takes one code point off the text. An invalid byte reads as U+FFFD. */
static int32_t take_code_point(const char **text)
{
    int32_t point;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &point);
    *text += MAX(length, 1);
    return length > 0 ? point : REPLACEMENT;
}

static bool is_space(int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return (point >= '\t' && point <= '\r') || point == BLANK_BRAILLE || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/* The two joiners stay: Persian words and emoji need them. */
static bool is_unprintable(int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC || (point & 0xfffe) == 0xfffe ||
           (category == UTF8PROC_CATEGORY_CF && point != ZERO_WIDTH_JOINER && point != ZERO_WIDTH_NON_JOINER);
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    memmove(out, text, length);
    out[length] = '\0';
}

void text_clean(char *out, size_t size, const char *text, size_t characters)
{
    size_t length = 0, character_start = 0, count = 0;
    int32_t previous = ' ', break_state = 0;
    while (*text) {
        int32_t point = take_code_point(&text);
        if (is_space(point))
            point = ' ';
        if (is_unprintable(point) || (point == ' ' && previous == ' '))
            continue;
        if (length == 0 || utf8proc_grapheme_break_stateful(previous, point, &break_state)) {
            if (count++ == characters)
                break;
            character_start = length;
        }
        uint8_t bytes[4];
        size_t byte_count = (size_t)utf8proc_encode_char(point, bytes);
        if (length + byte_count >= size) {
            length = character_start;
            break;
        }
        memcpy(out + length, bytes, byte_count);
        length += byte_count;
        previous = point;
    }
    if (length > 0 && out[length - 1] == ' ')
        length--;
    out[length] = '\0';
}

bool text_is_utf8(const char *text, size_t length)
{
    return utf8proc_decompose((const uint8_t *)text, (utf8proc_ssize_t)length, nullptr, 0, 0) >= 0;
}

size_t text_character_length(const char *text)
{
    int32_t previous = 0, point, state = 0;
    size_t length = 0;
    while (text[length]) {
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text + length, -1, &point);
        if (size < 0)
            return MAX(length, 1);
        if (length > 0 && utf8proc_grapheme_break_stateful(previous, point, &state))
            break;
        previous = point;
        length += (size_t)size;
    }
    return length;
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += utf8proc_charwidth(take_code_point(&text));
    return columns;
}

void name_clean(char out[NAME_SIZE], const char *name, const char *fallback)
{
    text_clean(out, NAME_SIZE, name, NAME_CHARACTERS);
    if (name_equal(out, ""))
        text_copy(out, NAME_SIZE, fallback);
}

void name_with_number(char out[NAME_SIZE], const char *name, int number)
{
    char suffix[16], stem[NAME_SIZE];
    size_t suffix_length = (size_t)snprintf(suffix, sizeof suffix, " %d", number);
    text_clean(stem, NAME_SIZE - suffix_length, name, NAME_CHARACTERS - suffix_length);
    snprintf(out, NAME_SIZE, "%s%s", stem, suffix);
}

void name_of_game(char out[NAME_SIZE], const char *host)
{
    static const char suffix[] = "'s game";
    char stem[NAME_SIZE - (sizeof suffix - 1)];
    text_clean(stem, sizeof stem, host, NAME_CHARACTERS - (sizeof suffix - 1));
    char next = host[strlen(stem)], *last_word = strrchr(stem, ' ');
    if (next && next != ' ' && last_word)
        *last_word = '\0';
    snprintf(out, NAME_SIZE, "%s%s", stem, suffix);
}

char *name_key(const char *name)
{
    char clean[NAME_SIZE];
    text_clean(clean, sizeof clean, name, sizeof clean);
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)clean);
    /* Folding drops invisible characters, which can leave spaces side by side. */
    size_t size = strlen(folded) + 1;
    char *key = allocate(size, 1);
    text_clean(key, size, folded, size);
    free(folded);
    return key;
}

bool name_equal(const char *a, const char *b)
{
    char *key_a = name_key(a), *key_b = name_key(b);
    bool equal = strcmp(key_a, key_b) == 0;
    free(key_a);
    free(key_b);
    return equal;
}

size_t bom_length(const char *text, size_t length)
{
    return length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}
