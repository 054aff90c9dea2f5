/* list.h: rows that scroll, with optional columns. Only the rows on show cost anything.
 *
 *     for (UiList list = ui_list(ui, area, count, UI_ROW, &first); ui_list_next(&list);)
 *         ui_button(ui, list.row, names[list.index]);
 */
#pragma once

#include "client/window/ui/widgets.h"

/* A table's columns end with a zeroed one. */
typedef struct {
    const char *heading;
    float width; /* 0, in one column, for all that the others leave */
    Align align;
} UiColumn;

typedef struct {
    int index;
    Rect row; /* what the cells so far have left of it */

    Ui *ui;
    Rect area, outer_clip;
    int *first;
    int end, shown, pitch;
    const UiColumn *columns, *column;
} UiList;

/* *first is the top row on show. The wheel moves it, and so does the focus. Always walk a list to its end. */
UiList ui_list(Ui *ui, Rect area, int count, float row_height, int *first);
bool ui_list_next(UiList *list);

/* A list under headings. Begin each row with ui_plate or ui_stripe on list.row, then fill its cells from the left. */
UiList ui_table(Ui *ui, Rect area, const UiColumn *columns, int count, float row_height, int *first);
void ui_stripe(UiList *list, bool marked);
Rect ui_cell(UiList *list);
void ui_cell_text(UiList *list, TextStyle style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Lets up and down scroll a list whose rows take no focus. */
void ui_scroll_keys(Ui *ui, int *first);
