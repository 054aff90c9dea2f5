#include "common/settings/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/random.h"
#include "common/maze/code.h"
#include "common/settings/playlist.h"
#include "common/settings/table.h"

#define FOR_EACH_RULE(name) for (const Setting *name = settings_table; setting_is_rule(name); name++)

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

static int *field_of(Rules *rules, const Setting *rule)
{
    return (int *)((char *)rules + rule->offset);
}

static void copy_rules(Rules *to, const Rules *from, uint64_t bits)
{
    FOR_EACH_RULE (rule) {
        if (!(bits & setting_bit(rule)))
            continue;
        if (rule->kind == SETTING_SEED) {
            to->seed_source = from->seed_source;
            to->recipe.seed = from->recipe.seed;
        } else {
            *field_of(to, rule) = setting_int(rule, from);
        }
    }
}

Rules rules_default(void)
{
    Rules rules = {.seed_source = SEED_RANDOM};
    FOR_EACH_RULE (rule) {
        if (setting_is_int(rule))
            *field_of(&rules, rule) = rule->initial;
    }
    return rules;
}

void rules_apply(Rules *rules, const RuleChanges *changes)
{
    copy_rules(rules, &changes->values, changes->given);
}

void rule_changes_merge(RuleChanges *changes, const RuleChanges *later)
{
    rules_apply(&changes->values, later);
    changes->given |= later->given;
    changes->implied &= ~later->given;
    changes->coded = false;
}

RuleChanges rule_changes_all(const Rules *rules)
{
    RuleChanges changes = {.values = *rules};
    FOR_EACH_RULE (rule)
        changes.given |= setting_bit(rule);
    return changes;
}

const char *rule_name(int index)
{
    return index < setting_count && setting_is_rule(&settings_table[index]) ? settings_table[index].flag : nullptr;
}

void rule_value(const Rules *rules, int index, char value[RULE_TEXT_SIZE])
{
    const Setting *rule = &settings_table[index];
    if (rule->kind != SETTING_SEED)
        setting_format(rule, setting_int(rule, rules), value);
    else if (rules->seed_source == SEED_RANDOM || rules->seed_source == SEED_DAILY)
        text_copy(value, RULE_TEXT_SIZE, rules->seed_source == SEED_RANDOM ? "random" : "daily");
    else
        snprintf(value, RULE_TEXT_SIZE, "%" PRIu64, rules->recipe.seed);
}

void rules_settle_seed(Rules *rules, int round, uint64_t entropy, int64_t unix_seconds)
{
    if (rules->seed_source == SEED_RANDOM)
        rules->recipe.seed = scramble(entropy) >> (64 - RANDOM_SEED_BITS);
    else if (rules->seed_source == SEED_DAILY)
        rules->recipe.seed =
            hash_add((uint64_t)(unix_seconds / SECONDS_PER_DAY), (uint64_t)round) >> (64 - RANDOM_SEED_BITS);
    else if (rules->seed_source == SEED_SERIES)
        rules->recipe.seed += (uint64_t)round;
    rules->seed_source = SEED_FIXED;
}

static bool parse_seed(RuleChanges *said, const Setting *setting, const char *value, Error *error)
{
    if (strcasecmp(value, "random") == 0)
        said->values.seed_source = SEED_RANDOM;
    else if (strcasecmp(value, "daily") == 0)
        said->values.seed_source = SEED_DAILY;
    else if (parse_whole_number(value, strlen(value), &said->values.recipe.seed))
        said->values.seed_source = SEED_SERIES;
    else
        return setting_refuse(setting, value, error);
    said->given = setting_bit(setting);
    return true;
}

static bool parse_side(const char *text, size_t length, int *side)
{
    for (; length > 0 && text[0] == ' '; length--)
        text++;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    uint64_t number;
    if (!parse_whole_number(text, length, &number) || number < 1 || number > MAZE_MAX_SIDE)
        return false;
    *side = (int)number;
    return true;
}

static bool parse_size(RuleChanges *said, const Setting *setting, const char *value, Error *error)
{
    const char *cross = strpbrk(value, "xX");
    if (!cross || !parse_side(value, (size_t)(cross - value), &said->values.recipe.width) ||
        !parse_side(cross + 1, strlen(cross + 1), &said->values.recipe.height))
        return setting_refuse(setting, value, error);
    said->given = setting_bit(setting_find("width")) | setting_bit(setting_find("height"));
    return true;
}

static bool parse_code(RuleChanges *said, const char *value, Error *error)
{
    if (!maze_code_read(value, &said->values.recipe, error))
        return error_set(error, "cannot be used: %s", error->text);
    said->values.seed_source = SEED_FIXED;
    said->coded = true;
    FOR_EACH_RULE (rule) {
        if (rule->group == GROUP_MAZE)
            said->given |= setting_bit(rule);
    }
    if (said->values.recipe.exit != EXIT_ROUTE)
        said->given &= ~setting_bit(setting_find("route-length"));
    return true;
}

static bool parse_preset(RuleChanges *said, const Setting *setting, const char *value, Error *error)
{
    const Level *preset = preset_find(value);
    if (!preset)
        return setting_refuse(setting, value, error);
    *said = preset->changes;
    said->implied = said->given;
    return true;
}

static bool parse_rule(RuleChanges *said, const Setting *rule, const char *value, Error *error)
{
    said->given = setting_bit(rule);
    if (rule->offset == offsetof(Rules, recipe.route_length)) {
        said->values.recipe.exit = EXIT_ROUTE;
        said->implied = setting_bit(setting_find("exit"));
        said->given |= said->implied;
    }
    return setting_parse(rule, &said->values, value, error);
}

/* What one name and value say by themselves. */
static bool parse_alone(RuleChanges *said, const Setting *setting, const char *value, Error *error)
{
    switch (setting->kind) {
    case SETTING_SEED:
        return parse_seed(said, setting, value, error);
    case SETTING_SIZE:
        return parse_size(said, setting, value, error);
    case SETTING_CODE:
        return parse_code(said, value, error);
    case SETTING_PRESET:
        return parse_preset(said, setting, value, error);
    default:
        return parse_rule(said, setting, value, error);
    }
}

/* False if the two differ on any of the rules in `bits`. */
static bool agrees_with_code(const Rules *coded, const Rules *other, uint64_t bits, Error *error)
{
    for (int i = 0; rule_name(i); i++) {
        char from_code[RULE_TEXT_SIZE], wanted[RULE_TEXT_SIZE];
        rule_value(coded, i, from_code);
        rule_value(other, i, wanted);
        if (bits >> i & 1 && settings_table[i].group == GROUP_MAZE && strcmp(from_code, wanted) != 0)
            return error_set(error, "cannot be used: the maze code sets %s to %s, not %s", rule_name(i), from_code,
                             wanted);
    }
    return true;
}

bool rule_changes_parse(RuleChanges *changes, const Setting *setting, const char *value, Error *error)
{
    RuleChanges said = {};
    if (!parse_alone(&said, setting, value, error))
        return false;

    uint64_t stated = changes->given & ~changes->implied;
    uint64_t contested = setting->kind == SETTING_PRESET ? 0 : said.given & stated;
    if (said.coded && !agrees_with_code(&said.values, &changes->values, contested, error))
        return false;
    if (changes->coded && !agrees_with_code(&changes->values, &said.values, contested, error))
        return false;
    said.given &= ~(said.implied & stated);
    if (changes->coded)
        said.given &= ~setting_bit(setting_find("seed")); /* it is the code's, and must stay fixed */

    rules_apply(&changes->values, &said);
    changes->given |= said.given;
    changes->implied = (changes->implied & ~said.given) | (said.implied & said.given);
    changes->coded |= said.coded;
    return true;
}

bool rule_changes_set(RuleChanges *changes, const char *name, const char *value, Error *error)
{
    const Setting *setting = setting_find(name);
    if (!setting || !setting_changes_rules(setting))
        return error_set(error, "there is no rule called \"%.60s\"", name);
    return rule_changes_parse(changes, setting, value, error) || error_set(error, "%s %s", name, error->text);
}
