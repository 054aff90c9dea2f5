#include "client/cli/print.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/base/ticks.h"
#include "common/game/results.h"
#include "protocol/json_fields.h"

Table table_start(const char *const *headings)
{
    Table table = {};
    while (headings[table.columns])
        table.columns++;
    for (int column = 0; headings[column]; column++) {
        table.to_the_right[column] = headings[column][0] == '>';
        table_cell(&table, "%s", headings[column] + table.to_the_right[column]);
    }
    return table;
}

void table_cell(Table *table, const char *format, ...)
{
    size_t start = table->cells.length;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&table->cells, format, arguments);
    va_end(arguments);
    buffer_append(&table->cells, "", 1);
    int *width = &table->widths[table->cell_count++ % (size_t)table->columns];
    int columns = text_columns((const char *)table->cells.data + start);
    *width = MAX(*width, columns);
}

void table_time(Table *table, int ticks)
{
    if (ticks == NO_TIME)
        table_cell(table, "-");
    else
        table_cell(table, "%.2f s", (double)ticks / TICKS_PER_SECOND);
}

void print_table(Table *table)
{
    const char *text = (const char *)table->cells.data;
    int owed = 0; /* spaces, written only once something follows them */
    for (size_t i = 0; i < table->cell_count; i++, text += strlen(text) + 1) {
        int column = (int)(i % (size_t)table->columns);
        int padding = table->widths[column] - text_columns(text);
        int before = table->to_the_right[column] ? padding : 0;
        owed += before;
        if (*text) {
            printf("%*s%s", owed, "", text);
            owed = 0;
        }
        owed += padding - before + 2;
        if (column == table->columns - 1) {
            putchar('\n');
            owed = 0;
        }
    }
    buffer_free(&table->cells);
}

void print_json(cJSON *json)
{
    Buffer text = {};
    json_print(&text, json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

cJSON *json_append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}
