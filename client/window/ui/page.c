#include "client/window/ui/page.h"

#include "common/base/random.h"

enum { MARGIN = 20, BACKDROP_CELL = 48, DIALOG_HEADING = 34 };

/* A faint maze: each corner grows one wall, to the right or down. */
static void draw_backdrop(Ui *ui)
{
    Canvas *canvas = ui->canvas;
    canvas_clear(canvas);
    Colour ink = colour_mix(canvas->theme->background, canvas->theme->text, 0.035f);
    int cell = MAX(ui_px(ui, BACKDROP_CELL), BACKDROP_CELL / 4), wall = ui_px(ui, 6);
    for (int y = 0; y * cell < canvas->height + cell; y++) {
        for (int x = 0; x * cell < canvas->width + cell; x++) {
            bool across = hash_add((uint64_t)x, (uint64_t)y << 16) & 1;
            Rect stroke = {x * cell - cell / 2, y * cell - cell / 2, wall + across * cell, wall + !across * cell};
            canvas_fill(canvas, stroke, ink);
        }
    }
}

Rect ui_page(Ui *ui, const char *heading, float width)
{
    if (ui->painting)
        draw_backdrop(ui);
    Rect area = canvas_bounds(ui->canvas);
    ui_hint_bar(ui, &area);
    area = ui_centre(ui, rect_inset(area, ui_px(ui, MARGIN)), width, 860);
    if (heading)
        text_draw(ui->canvas, ui_take(ui, &area, UP, 52), heading, ui_bold(UI_HEADING, ui_theme(ui)->text));
    return area;
}

void ui_hint_bar(Ui *ui, Rect *area)
{
    ui->hints = ui_cut(ui, area, DOWN, UI_HINTS_HEIGHT);
    canvas_fill(ui->canvas, ui->hints, ui_theme(ui)->panel);
    ui_cut(ui, &ui->hints, LEFT, MARGIN);
}

Rect ui_dialog(Ui *ui, const char *heading, float width, float height)
{
    Rect area = canvas_bounds(ui->canvas);
    ui_hint_bar(ui, &area);
    canvas_fill(ui->canvas, area, ui_theme(ui)->scrim);
    float border = UI_PADDING + 8;
    Rect card = ui_centre(ui, area, width + 2 * border, height + 2 * border + DIALOG_HEADING + UI_GAP);
    Rect inside = rect_inset(ui_card(ui, card, nullptr), ui_px(ui, 8));
    text_draw(ui->canvas, ui_take(ui, &inside, UP, DIALOG_HEADING), heading, ui_bold(UI_LARGE, ui_theme(ui)->text));
    return inside;
}

void ui_empty(Ui *ui, Rect area, const char *heading, const char *advice)
{
    area = ui_centre(ui, area, 480, 190);
    ui_paragraph(ui, &area, ui_aligned(ui_bold(UI_LARGE, ui_theme(ui)->text), ALIGN_CENTRE), heading);
    ui_paragraph(ui, &area, ui_aligned(ui_dim(ui), ALIGN_CENTRE), advice);
}

static Rect banner_box(Ui *ui, Rect area, const char *text)
{
    int padding = ui_px(ui, UI_GAP), around = 3 * padding + ui_px(ui, 30);
    int width = MIN(text_width(ui->canvas, text, ui_plain(ui)) + padding, area.w - around);
    int height = text_wrapped_height(ui->canvas, width, text, ui_plain(ui));
    return (Rect){area.x + (area.w - width - around) / 2, area.y, width + around, height + 2 * padding};
}

float ui_banner_height(Ui *ui, Rect area, const char *text)
{
    return ui_units(ui, banner_box(ui, area, text).h);
}

void ui_banner(Ui *ui, Rect area, Icon icon, Colour colour, const char *text)
{
    Canvas *canvas = ui->canvas;
    const Theme *theme = canvas->theme;
    int padding = ui_px(ui, UI_GAP);
    Rect box = banner_box(ui, area, text);
    canvas_round_rect(canvas, box, padding, colour_mix(theme->panel, colour, 0.14f));
    canvas_outline(canvas, box, padding, ui_px(ui, 2), colour);
    box = rect_inset(box, padding);
    ui_icon(ui, &box, LEFT, icon, colour);
    ui_cut(ui, &box, LEFT, 6);
    text_draw_wrapped(canvas, box, text, ui_plain(ui));
}

bool ui_menu_hints(Ui *ui, const char *confirm, const char *back)
{
    ui_hint_note(ui, input_steering_label(ui->input).text, "Move");
    if (confirm)
        ui_hint_note(ui, input_label(ui->input, ACTION_CONFIRM).text, confirm);
    return back && ui_hint(ui, ACTION_BACK, back);
}
