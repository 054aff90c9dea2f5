/* table.h: the one table of settings. The command line, the environment, config and level files, the lobby's controls,
 * messages and the manuals all walk it. */
#pragma once

#include "common/settings/commands.h"
#include "common/settings/rules.h"
#include "common/settings/settings.h"

typedef enum {
    /* Stored as an int. */
    SETTING_NUMBER,
    SETTING_CHOICE, /* the index of one of `choices` */
    SETTING_SWITCH, /* on or off */
    SETTING_FLAG,   /* a switch that the command line turns on by naming it */
    /* Stored as a string of fewer than `max` bytes. */
    SETTING_TEXT,
    SETTING_NAME,
    SETTING_PATH,
    SETTING_SECRET,
    /* Rules with a syntax of their own. */
    SETTING_SEED,
    SETTING_SIZE,
    SETTING_CODE,
    SETTING_PRESET,
} SettingKind;

/* In the order that the manuals show them. */
typedef enum {
    GROUP_SOURCES, /* ways to set many rules at once */
    GROUP_MAZE,
    GROUP_PLAY,
    GROUP_MATCH,
    GROUP_GENERAL,
    GROUP_SERVING,
    GROUP_BOTS,
    GROUP_OUTPUT, /* for the command line alone */
    GROUP_COUNT,
} SettingGroup;

typedef struct {
    const char *name;
    const char *meaning;
} Choice;

typedef struct {
    const char *flag;  /* "step-ms" */
    char letter;       /* of its short flag, if it has one */
    const char *key;   /* in INI files, "StepMs"; nullptr if no file can hold it */
    const char *label; /* for a control: "Step time" */
    const char *help;  /* one sentence with no full stop */
    SettingGroup group;
    uint32_t commands; /* a bit for each Command that takes it */

    SettingKind kind;
    size_t offset; /* in Rules for a rule, otherwise in Settings */
    int initial, min, max;
    int stride;              /* how far a control moves a number; 0 means 1 */
    const char *placeholder; /* "MS": stands for the value in a manual */
    const Choice *choices;   /* ends with a nullptr name */
} Setting;

/* The rules come first, in rule_name's order, then the shorthands that set several of them, then the rest. */
extern const Setting settings_table[];
extern const int setting_count;
#define FOR_EACH_SETTING(name) for (const Setting *name = settings_table; name < settings_table + setting_count; name++)

extern const char *const group_titles[GROUP_COUNT];

enum { SETTING_VARIABLE_SIZE = 48, SETTING_ALLOWED_SIZE = 160 };

/* By flag or INI key, whatever the letter case, dashes, underscores and spaces. nullptr if there is none. */
const Setting *setting_find(const char *name);

/* For a set of rows, such as RuleChanges.given. */
static inline uint64_t setting_bit(const Setting *setting)
{
    return UINT64_C(1) << (setting - settings_table);
}

/* It has a field of its own in Rules. */
static inline bool setting_is_rule(const Setting *setting)
{
    return setting->group >= GROUP_MAZE && setting->group <= GROUP_MATCH;
}

/* A rule or a shorthand for some: rule_changes_set takes it. */
static inline bool setting_changes_rules(const Setting *setting)
{
    return setting_is_rule(setting) || setting->kind >= SETTING_SEED;
}

/* No source may give such a setting empty: a secret that failed to arrive would leave a server open to all. */
static inline bool setting_gives_password(const Setting *setting)
{
    return setting->kind == SETTING_SECRET || setting == setting_find("password-file");
}

static inline bool setting_is_text(const Setting *setting)
{
    return setting->kind >= SETTING_TEXT && setting->kind <= SETTING_SECRET;
}

static inline bool setting_is_int(const Setting *setting)
{
    return setting->kind <= SETTING_FLAG;
}

static inline bool setting_is_for(const Setting *setting, Command command)
{
    return setting->commands >> command & 1;
}

/* `home` is the Rules or Settings that holds it. For rows that are stored as an int. */
static inline int setting_int(const Setting *setting, const void *home)
{
    return *(const int *)((const char *)home + setting->offset);
}

/* "MAZERACE_STEP_MS"; false if the environment cannot set it. */
bool setting_variable(const Setting *setting, char variable[SETTING_VARIABLE_SIZE]);

/* "a whole number from 34 to 2000", "glide or manual"; "" for free text. */
void setting_allowed(const Setting *setting, char allowed[SETTING_ALLOWED_SIZE]);

/* An int as people write it: "133", "glide", "on". */
void setting_format(const Setting *setting, int value, char text[RULE_TEXT_SIZE]);

/* Where a control goes from `value` on a press of +1 or -1: choices and switches go round, numbers stop at their
 * limits. */
int setting_nudge(const Setting *setting, int value, int direction);

/* Reads an int or a string into its Rules or Settings. The error, "must be ...", is worded to follow the setting's
 * name, and never repeats a secret. */
bool setting_parse(const Setting *setting, void *home, const char *value, Error *error);

/* The error of setting_parse for a value that is not allowed. Returns false. */
bool setting_refuse(const Setting *setting, const char *value, Error *error);

/* rule_changes_set for a row already found, with setting_parse's kind of error. */
bool rule_changes_parse(RuleChanges *changes, const Setting *setting, const char *value, Error *error);

/* Decimal digits and nothing else. */
bool parse_whole_number(const char *text, size_t length, uint64_t *number);
