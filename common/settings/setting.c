/* One row of the table: finding it, and turning its values into text and back. */
#include <ctype.h>
#include <inttypes.h>
#include <stdckdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/settings/playlist.h"
#include "common/settings/table.h"

/* Off, on, off, on... */
static const char *const switch_words[] = {"off", "on", "0", "1", "false", "true", "no", "yes"};

static bool same_name(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, "-_ ");
        b += strspn(b, "-_ ");
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return false;
        if (!*a)
            return true;
    }
}

const Setting *setting_find(const char *name)
{
    FOR_EACH_SETTING (setting) {
        if (same_name(name, setting->flag) || (setting->key && same_name(name, setting->key)))
            return setting;
    }
    return nullptr;
}

bool setting_variable(const Setting *setting, char variable[SETTING_VARIABLE_SIZE])
{
    snprintf(variable, SETTING_VARIABLE_SIZE, "MAZERACE_%s", setting->flag);
    for (char *c = variable; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    return setting->group != GROUP_OUTPUT;
}

/* Builds "a, b or c". */
static void list_word(char list[SETTING_ALLOWED_SIZE], const char *word, bool last)
{
    size_t length = strlen(list);
    snprintf(list + length, SETTING_ALLOWED_SIZE - length, "%s%s", length == 0 ? "" : last ? " or " : ", ", word);
}

void setting_allowed(const Setting *setting, char allowed[SETTING_ALLOWED_SIZE])
{
    allowed[0] = '\0';
    switch (setting->kind) {
    case SETTING_NUMBER:
        snprintf(allowed, SETTING_ALLOWED_SIZE, "a whole number from %d to %d", setting->min, setting->max);
        break;
    case SETTING_CHOICE:
        for (int i = 0; i <= setting->max; i++)
            list_word(allowed, setting->choices[i].name, i == setting->max);
        break;
    case SETTING_SWITCH:
    case SETTING_FLAG:
        snprintf(allowed, SETTING_ALLOWED_SIZE, "on or off (1 or 0)");
        break;
    case SETTING_SEED:
        snprintf(allowed, SETTING_ALLOWED_SIZE, "random, daily or a whole number from 0 to %" PRIu64, UINT64_MAX);
        break;
    case SETTING_SIZE:
        snprintf(allowed, SETTING_ALLOWED_SIZE, "WIDTHxHEIGHT, each from 1 to %d", MAZE_MAX_SIDE);
        break;
    case SETTING_PRESET:
        for (int i = 0; i < presets()->count; i++)
            list_word(allowed, presets()->items[i].name, i == presets()->count - 1);
        break;
    default:
        break;
    }
}

void setting_format(const Setting *setting, int value, char text[RULE_TEXT_SIZE])
{
    if (setting->kind == SETTING_NUMBER)
        snprintf(text, RULE_TEXT_SIZE, "%d", value);
    else
        text_copy(text, RULE_TEXT_SIZE, setting->choices ? setting->choices[value].name : switch_words[value != 0]);
}

int setting_nudge(const Setting *setting, int value, int direction)
{
    if (setting->kind != SETTING_NUMBER)
        return (value + direction + setting->max + 1) % (setting->max + 1);
    int moved = value + direction * MAX(setting->stride, 1);
    return CLAMP(moved, setting->min, setting->max);
}

bool parse_whole_number(const char *text, size_t length, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < length; i++) {
        if (!isdigit((unsigned char)text[i]) || ckd_mul(number, *number, 10) || ckd_add(number, *number, text[i] - '0'))
            return false;
    }
    return length > 0;
}

/* -1 for a value that is not allowed. */
static int read_int(const Setting *setting, const char *value)
{
    if (setting->kind == SETTING_NUMBER) {
        uint64_t number;
        bool whole = parse_whole_number(value, strlen(value), &number);
        return whole && number >= (uint64_t)setting->min && number <= (uint64_t)setting->max ? (int)number : -1;
    }
    if (setting->kind == SETTING_CHOICE) {
        for (int i = 0; i <= setting->max; i++) {
            if (strcasecmp(value, setting->choices[i].name) == 0)
                return i;
        }
        return -1;
    }
    for (int i = 0; i < (int)COUNT_OF(switch_words); i++) {
        if (strcasecmp(value, switch_words[i]) == 0)
            return i % 2;
    }
    return -1;
}

bool setting_refuse(const Setting *setting, const char *value, Error *error)
{
    char allowed[SETTING_ALLOWED_SIZE];
    setting_allowed(setting, allowed);
    return error_set(error, "must be %s, not \"%.60s\"", allowed, value);
}

bool setting_parse(const Setting *setting, void *home, const char *value, Error *error)
{
    void *field = (char *)home + setting->offset;
    if (setting->kind == SETTING_NAME) {
        name_clean(field, value, "");
    } else if (setting_is_text(setting)) {
        size_t length = strlen(value);
        if (length >= (size_t)setting->max)
            return error_set(error, "must be at most %d bytes long", setting->max - 1);
        memcpy(field, value, length + 1);
    } else {
        int number = read_int(setting, value);
        if (number < 0)
            return setting_refuse(setting, value, error);
        *(int *)field = number;
    }
    return true;
}

Settings settings_default(void)
{
    Settings settings = {};
    FOR_EACH_SETTING (setting) {
        if (!setting_is_rule(setting) && setting_is_int(setting))
            *(int *)((char *)&settings + setting->offset) = setting->initial;
    }
    return settings;
}
