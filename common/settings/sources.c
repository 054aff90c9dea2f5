#include "common/settings/sources.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/buffer.h"
#include "common/settings/ini_text.h"

typedef struct {
    Levels *levels;
    size_t capacity;
    uint64_t seen; /* a bit for each row that this level has named */
} LevelReader;

typedef struct {
    Settings *settings;
    RuleChanges *rules;
    const char *file;
    uint64_t seen;
} ConfigReader;

bool source_set(Settings *settings, RuleChanges *rules, const Setting *setting, const char *value, Error *error)
{
    if (setting_changes_rules(setting))
        return rule_changes_parse(rules, setting, value, error);
    /* A password replaces an earlier source's password file. */
    if (setting->kind == SETTING_SECRET)
        settings->password_file[0] = '\0';
    return setting_parse(setting, settings, value, error);
}

static bool refuse_key(const char *key, bool rules_only, Error *error)
{
    Buffer keys = {};
    FOR_EACH_SETTING (setting) {
        if (setting->key && (!rules_only || setting_changes_rules(setting)))
            buffer_printf(&keys, "%s%s", keys.length ? ", " : "", setting->key);
    }
    /* Only its first word: the rest could be a password that lacks its "=". */
    int shown = (int)MIN(strcspn(key, " \t"), 40);
    error_set(error, "unknown key \"%.*s\"; %s takes %s", shown, key, rules_only ? "a level" : "a config file",
              buffer_text(&keys));
    buffer_free(&keys);
    return false;
}

/* The row that an entry names, or nullptr. */
static const Setting *claim_key(const IniEntry *entry, bool rules_only, uint64_t *seen, Error *error)
{
    const Setting *setting = setting_find(entry->key);
    if (!setting || !setting->key || (rules_only && !setting_changes_rules(setting))) {
        refuse_key(entry->key, rules_only, error);
        return nullptr;
    }
    uint64_t bit = setting_bit(setting);
    if (*seen & bit) {
        error_set(error, "%s is set twice", setting->key);
        return nullptr;
    }
    *seen |= bit;
    return setting;
}

static bool take_level_entry(void *context, const IniEntry *entry, Error *error)
{
    LevelReader *reader = context;
    Levels *levels = reader->levels;
    if (entry->section) {
        if (levels->count == MAX_ROUNDS)
            return error_set(error, "a file can hold at most %d levels", MAX_ROUNDS);
        levels->items = grow(levels->items, &reader->capacity, (size_t)levels->count + 1, sizeof(Level));
        Level *level = &levels->items[levels->count++];
        *level = (Level){};
        text_clean(level->name, sizeof level->name, entry->section, sizeof level->name);
        reader->seen = 0;
        return level->name[0] || error_set(error, "a level needs a name, as in [Level1]");
    }
    if (levels->count == 0)
        return error_set(error, "a rule must come after the name of its level, such as [Level1]");
    const Setting *setting = claim_key(entry, true, &reader->seen, error);
    if (!setting)
        return false;
    return rule_changes_parse(&levels->items[levels->count - 1].changes, setting, entry->value, error) ||
           error_set(error, "%s %s", setting->key, error->text);
}

bool levels_read(Levels *levels, const char *text, size_t length, const char *file, Error *error)
{
    *levels = (Levels){};
    LevelReader reader = {.levels = levels};
    if (ini_text_read(text, length, file, take_level_entry, &reader, error))
        return levels->count > 0 || error_set(error, "%s has no levels; each starts with a line like [Level1]", file);
    free(levels->items);
    *levels = (Levels){};
    return false;
}

/* Both kinds of slash count, so that one config file serves every system. */
static void path_beside(Buffer *out, const char *file, const char *path)
{
    bool absolute = path[0] == '/' || path[0] == '\\' || (isalpha((unsigned char)path[0]) && path[1] == ':');
    size_t folder = absolute || !path[0] ? 0 : strlen(file);
    while (folder > 0 && file[folder - 1] != '/' && file[folder - 1] != '\\')
        folder--;
    buffer_printf(out, "%.*s%s", (int)folder, file, path);
}

static bool take_config_entry(void *context, const IniEntry *entry, Error *error)
{
    ConfigReader *reader = context;
    if (entry->section) {
        return strcasecmp(entry->section, "server") == 0 || strcasecmp(entry->section, "rules") == 0 ||
               error_set(error, "a config file has only the sections [Server] and [Rules]; levels go in a file of "
                                "their own, named by Levels=FILE");
    }
    const Setting *setting = claim_key(entry, false, &reader->seen, error);
    if (!setting)
        return false;
    if (entry->cut && setting_is_text(setting))
        return error_set(
            error, "a ; or # may have cut %s short; put the value in quotes, and any comment on a line of its own",
            setting->key);

    if (!*entry->value && setting_gives_password(setting))
        return error_set(error, "%s is empty; to let everybody in, remove the line", setting->key);
    Buffer value = {};
    path_beside(&value, setting->kind == SETTING_PATH ? reader->file : "", entry->value);
    bool ok = source_set(reader->settings, reader->rules, setting, buffer_text(&value), error);
    buffer_free(&value);
    return ok || error_set(error, "%s %s", setting->key, error->text);
}

bool config_read(Settings *settings, RuleChanges *rules, const char *text, size_t length, const char *file,
                 Error *error)
{
    ConfigReader reader = {.settings = settings, .rules = rules, .file = file};
    return ini_text_read(text, length, file, take_config_entry, &reader, error);
}
