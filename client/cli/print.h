/* print.h: what commands write to standard output: aligned tables and JSON. */
#pragma once

#include <cJSON.h>

#include "common/base/buffer.h"

enum { TABLE_MAX_COLUMNS = 10 };

typedef struct {
    Buffer cells; /* each ends in a NUL */
    size_t cell_count;
    int columns;
    bool to_the_right[TABLE_MAX_COLUMNS];
    int widths[TABLE_MAX_COLUMNS];
} Table;

/* The headings end with nullptr. One that starts with '>' aligns its column to the right. */
Table table_start(const char *const *headings);
#define TABLE(...) table_start((const char *const[]){__VA_ARGS__, nullptr})

/* Fills the next cell, row by row. The text must be safe to show. */
void table_cell(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* A time as "11.20 s", or "-" for NO_TIME. */
void table_time(Table *table, int ticks);

/* These print their argument and free it. */
void print_table(Table *table);
void print_json(cJSON *json);

/* Appends a new object to a JSON array. */
cJSON *json_append_object(cJSON *array);
