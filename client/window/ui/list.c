#include "client/window/ui/list.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

enum { ROW_GAP = 4, SCROLL_BAR = 5, ROW_PADDING = 12, HEADING_HEIGHT = 26 };

static void scroll_bar(Ui *ui, Rect track, int *first, int shown, int count)
{
    UiId id = ui_id("scroll bar", (uint64_t)track.x << 16 | (uint64_t)track.y);
    if (ui_clicked(ui, rect_inset(track, -ui_px(ui, 4))))
        ui->dragged = id;
    if (ui->dragged == id && track.h > 0)
        *first = (int)((int64_t)(ui->mouse.y - track.y) * count / track.h) - shown / 2;
    *first = CLAMP(*first, 0, count - shown);

    int length = MAX(track.h * shown / count, ui_px(ui, 20));
    Rect thumb = {track.x, track.y + (int)((int64_t)(track.h - length) * *first / (count - shown)), track.w, length};
    canvas_round_rect(ui->canvas, track, track.w, ui_theme(ui)->raised);
    canvas_round_rect(ui->canvas, thumb, track.w, ui_theme(ui)->text_dim);
}

UiList ui_list(Ui *ui, Rect area, int count, float row_height, int *first)
{
    int gap = ui_px(ui, ROW_GAP), pitch = ui_px(ui, row_height) + gap;
    int shown = MAX((area.h + gap) / pitch, 1);
    area.h = shown * pitch - gap;
    if (count > shown) {
        *first -= ui_wheel(ui, area);
        scroll_bar(ui, ui_take(ui, &area, RIGHT, SCROLL_BAR), first, shown, count);
    } else {
        *first = 0;
    }
    /* One hidden row at each end gives the focus somewhere to go. */
    return (UiList){
        .index = MAX(*first - 1, 0) - 1,
        .ui = ui,
        .area = area,
        .outer_clip = canvas_clip(ui->canvas, area),
        .first = first,
        .end = MIN(*first + shown + 1, count),
        .shown = shown,
        .pitch = pitch,
    };
}

bool ui_list_next(UiList *list)
{
    Ui *ui = list->ui;
    if (++list->index >= list->end) {
        ui->within = (UiTarget){};
        canvas_unclip(ui->canvas, list->outer_clip);
        return false;
    }
    int slot = list->index - *list->first;
    list->row = (Rect){list->area.x, list->area.y + slot * list->pitch, list->area.w, list->pitch - ui_px(ui, ROW_GAP)};
    list->column = list->columns;
    ui->within = (UiTarget){.list = list->first, .scroll = slot < 0 ? -1 : slot >= list->shown};
    return true;
}

static void pad_row(UiList *list)
{
    ui_cut(list->ui, &list->row, LEFT, ROW_PADDING);
    ui_cut(list->ui, &list->row, RIGHT, ROW_PADDING);
}

UiList ui_table(Ui *ui, Rect area, const UiColumn *columns, int count, float row_height, int *first)
{
    UiList headings = {.ui = ui, .row = ui_cut(ui, &area, UP, HEADING_HEIGHT), .column = columns};
    UiList list = ui_list(ui, area, count, row_height, first);
    list.columns = columns;

    canvas_unclip(ui->canvas, list.outer_clip);
    headings.row.w = list.area.w;
    pad_row(&headings);
    while (headings.column->heading)
        ui_cell_text(&headings, ui_small(ui_theme(ui)->text_dim), "%s", headings.column->heading);
    canvas_clip(ui->canvas, list.area);
    return list;
}

void ui_stripe(UiList *list, bool marked)
{
    const Theme *theme = ui_theme(list->ui);
    Colour fill =
        marked ? colour_mix(theme->raised, theme->accent, 0.2f) : colour_mix(theme->panel, theme->raised, 0.6f);
    canvas_round_rect(list->ui->canvas, list->row, ui_px(list->ui, 8), fill);
    pad_row(list);
}

Rect ui_cell(UiList *list)
{
    Ui *ui = list->ui;
    const UiColumn *column = list->column++;
    if (column->width > 0)
        return ui_cut(ui, &list->row, LEFT, column->width);
    Rect cell = list->row;
    for (const UiColumn *later = column + 1; later->heading; later++)
        ui_cut(ui, &cell, RIGHT, later->width);
    list->row.x += cell.w;
    list->row.w -= cell.w;
    ui_cut(ui, &cell, RIGHT, 6);
    return cell;
}

void ui_cell_text(UiList *list, TextStyle style, const char *format, ...)
{
    char text[CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    style.align = list->column->align;
    text_draw(list->ui->canvas, ui_cell(list), text, style);
}

void ui_scroll_keys(Ui *ui, int *first)
{
    *first += ui_action(ui, ACTION_DOWN) - ui_action(ui, ACTION_UP);
}
