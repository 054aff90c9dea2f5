/* preferences.ini: one table drives both reading and writing it. */
#include <stdio.h>
#include <stdlib.h>

#include "client/window/preferences.h"
#include "common/game/round.h"
#include "common/settings/ini_text.h"
#include "common/settings/table.h"
#include "platform/files.h"

#define FILE_NAME "preferences.ini"

enum {
    LARGEST_FILE = 1 << 20,
    LONGEST_TEXT = 180, /* that fits on a line of INI */
    FURTHEST = 1 << 20, /* place or size of a window */
    MOST_COPIES = 100,
};

typedef struct {
    const char *section, *key;
    Setting setting;
    const char *like; /* the flag of the setting whose choices it has */
} Row;

static const Choice themes[] = {{"dark", ""}, {"light", ""}, {"high-contrast", ""}, {0}};

#define AT(field, ...) .setting = {.offset = offsetof(Preferences, field), __VA_ARGS__}
#define SWITCH(field) AT(field, .kind = SETTING_SWITCH)
#define NUMBER(field, low, high) AT(field, .kind = SETTING_NUMBER, .min = (low), .max = (high))

static const Row rows[] = {
    {"Player", "Name", AT(name, .kind = SETTING_NAME)},
    {"Player", "Look", NUMBER(look, 0, LOOK_COUNT - 1)},
    {"Display", "Theme", AT(theme, .kind = SETTING_CHOICE, .choices = themes, .max = COUNT_OF(themes) - 2)},
    {"Display", "ReducedMotion", SWITCH(reduced_motion)},
    {"Display", "Fullscreen", SWITCH(fullscreen)},
    {"Display", "Maximised", SWITCH(maximised)},
    {"Display", "Width", NUMBER(window.width, 1, FURTHEST)},
    {"Display", "Height", NUMBER(window.height, 1, FURTHEST)},
    {"Sound", "Music", SWITCH(volumes.music)},
    {"Sound", "MusicVolume", NUMBER(volumes.music_volume, 0, MAX_VOLUME)},
    {"Sound", "Effects", SWITCH(volumes.effects)},
    {"Sound", "EffectsVolume", NUMBER(volumes.effects_volume, 0, MAX_VOLUME)},
    {"Sound", "Muted", SWITCH(volumes.muted)},
    {"Solo", "Preset", AT(solo.preset, .kind = SETTING_NAME)},
    {"Solo", "Mode", AT(solo.mode), .like = "mode"},
    {"Solo", "StepMs", NUMBER(solo.step_ms, 0, 2000)},
    {"Solo", "Bots", NUMBER(solo.bots, 0, MAX_SEATS - 1)},
    {"Solo", "Skill", AT(solo.skill), .like = "skill"},
    {"Solo", "Ghost", SWITCH(solo.ghost)},
    {"Solo", "Daily", SWITCH(solo.daily)},
};

static const char *const slot_sections[SLOT_COUNT] = {"Keys", "SecondKeys", "Gamepad"};

static Setting setting_of(const Row *row)
{
    Setting setting = row->like ? *setting_find(row->like) : row->setting;
    setting.offset = row->setting.offset;
    return setting;
}

/* Text goes in quotes. INI has no escapes, so a quote inside them is written %22, and a percent sign %25. */
static void write_text(Buffer *out, const char *key, const char *text)
{
    Buffer escaped = {};
    for (; *text; text++)
        buffer_printf(&escaped, *text == '"' || *text == '%' ? "%%%x" : "%c", *text);
    if (escaped.length <= LONGEST_TEXT)
        buffer_printf(out, "%s=\"%s\"\n", key, buffer_text(&escaped));
    buffer_free(&escaped);
}

static void unescape(char out[ADDRESS_SIZE], const char *text)
{
    size_t length = 0;
    while (*text && length < ADDRESS_SIZE - 1) {
        bool quote = strncmp(text, "%22", 3) == 0;
        out[length++] = (char)(quote ? '"' : *text);
        text += quote || strncmp(text, "%25", 3) == 0 ? 3 : 1;
    }
    out[length] = '\0';
}

static void write_row(Buffer *out, const Row *row, const Preferences *preferences)
{
    Setting setting = setting_of(row);
    if (setting_is_text(&setting)) {
        write_text(out, row->key, (const char *)preferences + setting.offset);
        return;
    }
    char value[RULE_TEXT_SIZE];
    setting_format(&setting, setting_int(&setting, preferences), value);
    buffer_printf(out, "%s=%s\n", row->key, value);
    if (setting.offset == offsetof(Preferences, window.height) && preferences->window.x != WINDOW_CENTRED)
        buffer_printf(out, "Position=%d,%d\n", preferences->window.x, preferences->window.y);
}

static Buffer text_of(const Preferences *preferences)
{
    Buffer out = {};
    buffer_printf(&out, "# Maze Race writes this file anew whenever a preference changes.\nFormat=%d\n",
                  PREFERENCES_FORMAT);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (i == 0 || strcmp(rows[i].section, rows[i - 1].section) != 0)
            buffer_printf(&out, "\n[%s]\n", rows[i].section);
        write_row(&out, &rows[i], preferences);
    }
    buffer_printf(&out, "\n[Recent]\n");
    for (int i = 0; i < MAX_RECENT_ADDRESSES && *preferences->recent[i]; i++)
        write_text(&out, "Address", preferences->recent[i]);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_printf(&out, "\n[%s]\n", slot_sections[slot]);
        for (Action action = 0; action < ACTION_COUNT; action++)
            buffer_printf(&out, "%s=%s\n", action_name(action),
                          binding_name(slot, preferences->bindings.codes[action][slot]).text);
    }
    return out;
}

typedef struct {
    Preferences *preferences;
    char section[NAME_SIZE];
    int recent_count;
    Error fault; /* the first; reading goes on past a bad value */
} Reading;

static bool same(const char *a, const char *b)
{
    return SDL_strcasecmp(a, b) == 0;
}

static bool read_format(const char *value, Error *error)
{
    uint64_t format;
    if (!parse_whole_number(value, strlen(value), &format) || format == 0)
        return error_set(error, "must be a whole number from 1");
    return format <= PREFERENCES_FORMAT ||
           error_set(error, "%s is from a newer Maze Race; this one knows format %d", value, PREFERENCES_FORMAT);
}

static bool read_position(WindowPlace *place, const char *value, Error *error)
{
    char *comma, *end = nullptr;
    long x = strtol(value, &comma, 10), y = *comma == ',' ? strtol(comma + 1, &end, 10) : 0;
    if (comma == value || !end || end == comma + 1 || *end || MIN(x, y) < -FURTHEST || MAX(x, y) > FURTHEST)
        return error_set(error, "must be X,Y");
    place->x = (int)x;
    place->y = (int)y;
    return true;
}

static bool read_binding(Bindings *bindings, Slot slot, const char *key, const char *value, Error *error)
{
    Action action = 0;
    while (!same(key, action_name(action)))
        if (++action == ACTION_COUNT)
            return error_set(error, "is not an action");
    int code;
    if (!binding_parse(slot, value, &code))
        return error_set(error, "names no %s: \"%s\"", slot == SLOT_BUTTON ? "button" : "key", value);
    bindings->codes[action][slot] = code;
    return true;
}

static bool read_value(Reading *reading, const char *key, const char *value, Error *error)
{
    Preferences *preferences = reading->preferences;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (same(reading->section, rows[i].section) && same(key, rows[i].key)) {
            Setting setting = setting_of(&rows[i]);
            return setting_parse(&setting, preferences, value, error);
        }
    }
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (same(reading->section, slot_sections[slot]))
            return read_binding(&preferences->bindings, slot, key, value, error);
    if (same(reading->section, "") && same(key, "Format"))
        return read_format(value, error);
    if (same(reading->section, "Display") && same(key, "Position"))
        return read_position(&preferences->window, value, error);
    if (!same(reading->section, "Recent") || !same(key, "Address"))
        return error_set(error, "is not a preference in [%s]", reading->section);
    if (*value && reading->recent_count < MAX_RECENT_ADDRESSES)
        text_clean(preferences->recent[reading->recent_count++], ADDRESS_SIZE, value, ADDRESS_SIZE);
    return true;
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    Reading *reading = context;
    if (entry->section) {
        TEXT_COPY(reading->section, entry->section);
        return true;
    }
    char value[ADDRESS_SIZE];
    unescape(value, entry->value);
    if (!read_value(reading, entry->key, value, error) && !*reading->fault.text)
        error_set(&reading->fault, "%s %s", entry->key, error->text);
    return true;
}

static bool read_text(Preferences *preferences, Buffer *text, const char *path, Error *warning)
{
    Reading reading = {.preferences = preferences};
    bool is_ini = ini_text_read(buffer_text(text), text->length, path, read_entry, &reading, warning);
    Error unusable;
    if (!bindings_check(&preferences->bindings, &unusable)) {
        preferences->bindings = bindings_default();
        if (!*reading.fault.text)
            reading.fault = unusable;
    }
    return *reading.fault.text ? error_set(warning, "%s: %s", path, reading.fault.text) : is_ini;
}

bool preferences_load(Preferences *preferences, const char *folder, Error *warning)
{
    *preferences = preferences_default();
    char path[PATH_SIZE];
    if (!path_join(path, folder, FILE_NAME, warning))
        return false;
    Buffer text = {};
    bool whole = !file_exists(path) ||
                 (file_read(path, LARGEST_FILE, &text, warning) && read_text(preferences, &text, path, warning));
    buffer_free(&text);
    return whole;
}

/* Copies the file to the first free name of preferences.ini.kept-1, -2 and so on. */
static bool keep_copy(const char *path, Error *error)
{
    char copy[PATH_SIZE + 16];
    for (int number = 1; number <= MOST_COPIES; number++) {
        snprintf(copy, sizeof copy, "%s.kept-%d", path, number);
        if (file_exists(copy))
            continue;
        Buffer bytes = {};
        bool kept = file_read(path, LARGEST_FILE, &bytes, error) && file_replace(copy, bytes.data, bytes.length, error);
        buffer_free(&bytes);
        return kept;
    }
    return error_set(error, "cannot keep another copy of %s: there are %d already", path, MOST_COPIES);
}

bool preferences_save(const Preferences *preferences, const char *folder, Error *error)
{
    Preferences stored;
    bool whole = preferences_load(&stored, folder, error);
    Buffer before = text_of(&stored), after = text_of(preferences);
    char path[PATH_SIZE];
    bool saved = strcmp(buffer_text(&before), buffer_text(&after)) == 0 ||
                 (path_join(path, folder, FILE_NAME, error) && folder_create(folder, error) &&
                  (whole || keep_copy(path, error)) && file_replace(path, after.data, after.length, error));
    buffer_free(&before);
    buffer_free(&after);
    return saved;
}
