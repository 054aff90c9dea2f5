#include "protocol/json_fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/settings/rules.h"

static cJSON *write_rules(const Rules *rules)
{
    cJSON *object = cJSON_CreateObject();
    char value[RULE_TEXT_SIZE];
    for (int i = 0; rule_name(i); i++) {
        rule_value(rules, i, value);
        cJSON_AddItemToObjectCS(object, rule_name(i), cJSON_CreateString(value));
    }
    return object;
}

static cJSON *write_list(const JsonField *field, const char *source)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < *(const int *)(source + field->count_at); i++) {
        cJSON *item = cJSON_CreateObject();
        fields_write(item, field->fields, source + field->at + i * field->size);
        cJSON_AddItemToArray(list, item);
    }
    return list;
}

/* cJSON would print a double and parse it back to check, at ten times the cost. */
static cJSON *write_integer(int64_t value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    return cJSON_CreateRaw(digits);
}

static cJSON *write_value(const JsonField *field, const char *source)
{
    const void *value = source + field->at;
    char hex[17];
    switch (field->kind) {
    case FIELD_INT:
        return *(const int *)value == -1 ? cJSON_CreateNull() : write_integer(*(const int *)value);
    case FIELD_INT64:
        return write_integer(*(const int64_t *)value);
    case FIELD_ID:
        snprintf(hex, sizeof hex, "%016" PRIx64, *(const uint64_t *)value);
        return cJSON_CreateString(hex);
    case FIELD_BOOL:
        return cJSON_CreateBool(*(const bool *)value);
    case FIELD_TEXT:
        return cJSON_CreateString(value);
    case FIELD_WORD:
        return cJSON_CreateString(field->words[*(const int *)value]);
    case FIELD_RULES:
        return write_rules(value);
    default:
        return write_list(field, source);
    }
}

void fields_write(cJSON *object, const JsonField *fields, const void *source)
{
    for (const JsonField *field = fields; field->kind != FIELD_END; field++)
        cJSON_AddItemToObjectCS(object, field->key, write_value(field, source));
}

static bool read_integer(const cJSON *json, const JsonField *field, void *value, Error *error)
{
    double number = cJSON_IsNull(json) && field->low == -1 ? -1 : cJSON_GetNumberValue(json); /* NaN if no number */
    if (!(number >= (double)field->low && number <= (double)field->high) || number != (double)(int64_t)number)
        return error_set(error, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, field->key, field->low,
                         field->high);
    if (field->kind == FIELD_INT)
        *(int *)value = (int)number;
    else
        *(int64_t *)value = (int64_t)number;
    return true;
}

static bool read_string(const char *text, const JsonField *field, void *value, Error *error)
{
    if (!text)
        return error_set(error, "\"%s\" must be a string", field->key);
    if (field->kind == FIELD_TEXT) {
        text_clean(value, field->size, text, (size_t)field->high);
        return true;
    }
    if (field->kind == FIELD_ID) {
        *(uint64_t *)value = strtoull(text, nullptr, 16);
        return (strlen(text) == 16 && strspn(text, "0123456789abcdef") == 16) ||
               error_set(error, "\"%s\" must be 16 hex digits", field->key);
    }
    for (int i = 0; field->words[i]; i++) {
        if (strcmp(text, field->words[i]) == 0) {
            *(int *)value = i;
            return true;
        }
    }
    return error_set(error, "\"%s\" cannot be \"%.40s\"", field->key, text);
}

static bool read_rules(const cJSON *json, Rules *rules, Error *error)
{
    if (!cJSON_IsObject(json))
        return error_set(error, "the rules must be an object");
    RuleChanges changes = {};
    for (const cJSON *rule = json->child; rule; rule = rule->next) {
        if (!cJSON_IsString(rule))
            return error_set(error, "each rule's value must be a string");
        if (!rule_changes_set(&changes, rule->string, rule->valuestring, error))
            return false;
    }
    *rules = rules_default();
    rules_apply(rules, &changes);
    return true;
}

static bool read_list(const cJSON *json, const JsonField *field, char *target, Error *error)
{
    int count = cJSON_GetArraySize(json);
    if (!cJSON_IsArray(json) || count < field->low || count > field->high)
        return error_set(error, "\"%s\" must be a list of %" PRId64 " to %" PRId64, field->key, field->low,
                         field->high);
    *(int *)(target + field->count_at) = count;
    char *item = target + field->at;
    for (const cJSON *element = json->child; element; element = element->next, item += field->size)
        if (!fields_read(element, field->fields, item, error))
            return false;
    return true;
}

static bool read_value(const cJSON *json, const JsonField *field, char *target, Error *error)
{
    void *value = target + field->at;
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_INT64:
        return read_integer(json, field, value, error);
    case FIELD_BOOL:
        *(bool *)value = cJSON_IsTrue(json);
        return cJSON_IsBool(json) || error_set(error, "\"%s\" must be true or false", field->key);
    case FIELD_RULES:
        return read_rules(json, value, error);
    case FIELD_LIST:
        return read_list(json, field, target, error);
    default:
        return read_string(cJSON_GetStringValue(json), field, value, error);
    }
}

bool fields_read(const cJSON *object, const JsonField *fields, void *target, Error *error)
{
    if (!cJSON_IsObject(object))
        return error_set(error, "expected a JSON object");
    for (const JsonField *field = fields; field->kind != FIELD_END; field++) {
        const cJSON *json = cJSON_GetObjectItemCaseSensitive(object, field->key);
        if (!json && field->required)
            return error_set(error, "\"%s\" is missing", field->key);
        for (const cJSON *later = json ? json->next : nullptr; later; later = later->next)
            if (strcmp(later->string, field->key) == 0)
                return error_set(error, "\"%s\" is given twice", field->key);
        if (json && !read_value(json, field, target, error))
            return false;
    }
    return true;
}

void json_print(Buffer *out, cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    buffer_append(out, text, strlen(text));
    cJSON_free(text);
    cJSON_Delete(json);
}
