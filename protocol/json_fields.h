/* json_fields.h: one description of a struct serves to write it as JSON and to read it back, strictly. */
#pragma once

#include <cJSON.h>

#include "common/base/buffer.h"

typedef enum {
    FIELD_END,
    FIELD_INT,   /* int, from `low` to `high`; where `low` is -1, that value is null */
    FIELD_INT64, /* int64_t, from `low` to `high` */
    FIELD_ID,    /* uint64_t, as 16 hex digits: a JSON number cannot hold it */
    FIELD_BOOL,
    FIELD_TEXT,  /* char[size], cleaned and cut to `high` characters */
    FIELD_WORD,  /* int, as one of `words` */
    FIELD_RULES, /* Rules, as an object of strings */
    FIELD_LIST,  /* up to `high` structs of `size` bytes, described by `fields` and counted by the int at `count_at` */
} FieldKind;

typedef struct JsonField {
    const char *key;
    FieldKind kind;
    bool required; /* otherwise a missing field is left as it was */
    size_t at, size, count_at;
    int64_t low, high;
    const char *const *words;       /* ends in nullptr */
    const struct JsonField *fields; /* ends in FIELD_END */
} JsonField;

void fields_write(cJSON *object, const JsonField *fields, const void *source);

/* Keys that the description lacks are ignored; one that it has may not come twice. */
bool fields_read(const cJSON *object, const JsonField *fields, void *target, Error *error);

/* Appends the JSON on one line, and frees it. */
void json_print(Buffer *out, cJSON *json);
