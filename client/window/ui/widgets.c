#include "client/window/ui/widgets.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

enum { CORNER = 10, ICON_SIZE = 18, ARROW_WIDTH = 24, KEYCAP_HEIGHT = 24, KEYCAP_TEXT = 13, SLIDER_STEPS = 10 };

TextStyle ui_plain(const Ui *ui)
{
    return (TextStyle){.size = UI_BODY, .colour = ui_theme(ui)->text};
}

TextStyle ui_dim(const Ui *ui)
{
    return (TextStyle){.size = UI_BODY, .colour = ui_theme(ui)->text_dim};
}

TextStyle ui_small(Colour colour)
{
    return (TextStyle){.size = UI_SMALL, .colour = colour};
}

TextStyle ui_bold(float size, Colour colour)
{
    return (TextStyle){.size = size, .colour = colour, .bold = true};
}

TextStyle ui_aligned(TextStyle style, Align align)
{
    style.align = align;
    return style;
}

int ui_text(Ui *ui, Rect box, TextStyle style, const char *format, ...)
{
    char text[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(ui->canvas, box, text, style);
}

void ui_paragraph(Ui *ui, Rect *area, TextStyle style, const char *text)
{
    int height = text_draw_wrapped(ui->canvas, *area, text, style);
    ui_take(ui, area, UP, ui_units(ui, height));
}

void ui_icon(Ui *ui, Rect *row, Direction side, Icon icon, Colour colour)
{
    Rect box = ui_cut(ui, row, side, ICON_SIZE + 6);
    icon_draw(ui->canvas, ui_centre(ui, box, ICON_SIZE, ICON_SIZE), icon, colour);
}

Rect ui_card(Ui *ui, Rect box, const char *caption)
{
    return ui_card_in(ui, box, caption, ui_theme(ui)->panel);
}

Rect ui_card_in(Ui *ui, Rect box, const char *caption, Colour fill)
{
    const Theme *theme = ui_theme(ui);
    canvas_round_rect(ui->canvas, box, ui_px(ui, CORNER + 6), fill);
    canvas_outline(ui->canvas, box, ui_px(ui, CORNER + 6), ui_px(ui, 1), theme->border);
    Rect inside = rect_inset(box, ui_px(ui, UI_PADDING));
    if (caption)
        text_draw(ui->canvas, ui_take(ui, &inside, UP, 22), caption, ui_bold(UI_SMALL, theme->text_dim));
    return inside;
}

static Rect pad_sides(const Ui *ui, Rect box)
{
    ui_cut(ui, &box, LEFT, 12);
    ui_cut(ui, &box, RIGHT, 12);
    return box;
}

UiState ui_plate(Ui *ui, Rect *box, UiId id)
{
    const Theme *theme = ui_theme(ui);
    UiState state = ui_target(ui, *box, id);
    float glow = state.focused ? 0.16f : state.hovered ? 0.08f : 0;
    canvas_round_rect(ui->canvas, *box, ui_px(ui, CORNER), colour_mix(theme->raised, theme->accent, glow));
    if (state.focused)
        canvas_outline(ui->canvas, *box, ui_px(ui, CORNER), ui_px(ui, 2), theme->accent);
    *box = pad_sides(ui, *box);
    return state;
}

static void draw_button(Ui *ui, Rect box, const char *label, bool lit, bool hovered)
{
    const Theme *theme = ui_theme(ui);
    Colour fill = lit ? theme->accent : theme->raised, ink = lit ? theme->on_accent : theme->text;
    canvas_round_rect(ui->canvas, box, ui_px(ui, CORNER), colour_mix(fill, theme->text, hovered ? 0.12f : 0));
    if (!lit)
        canvas_outline(ui->canvas, box, ui_px(ui, CORNER), ui_px(ui, 1), theme->border);
    float size = box.h >= ui_px(ui, UI_BUTTON) ? UI_BODY + 2 : UI_BODY - 1;
    text_draw(ui->canvas, rect_inset(box, ui_px(ui, 4)), label, ui_aligned(ui_bold(size, ink), ALIGN_CENTRE));
}

bool ui_button(Ui *ui, Rect box, const char *label)
{
    UiState state = ui_target(ui, box, ui_id(label, 0));
    draw_button(ui, box, label, state.focused, state.hovered);
    return state.chosen;
}

bool ui_main_button(Ui *ui, Rect box, const char *label, Action action)
{
    draw_button(ui, box, label, true, ui_hovered(ui, box));
    Rect inside = pad_sides(ui, box);
    if (action != ACTION_COUNT)
        ui_keycap(ui, &inside, RIGHT, input_label(ui->input, action).text);
    bool chosen = ui_clicked(ui, box) || (action != ACTION_COUNT && ui_action(ui, action));
    if (chosen)
        ui->sound = SOUND_SELECT;
    return chosen;
}

/* Draws the label at the left, and leaves the rest of the row for the value. */
static void cut_label(Ui *ui, Rect *row, const char *label)
{
    ui_take(ui, row, LEFT, ui_units(ui, text_draw(ui->canvas, *row, label, ui_dim(ui))));
}

static void draw_value(Ui *ui, Rect box, const char *value, Align align)
{
    text_draw_fitted(ui->canvas, box, value, ui_aligned(ui_bold(UI_BODY, ui_theme(ui)->text), align));
}

bool ui_link(Ui *ui, Rect box, const char *label, const char *value)
{
    UiState state = ui_plate(ui, &box, ui_id(label, 0));
    cut_label(ui, &box, label);
    ui_icon(ui, &box, RIGHT, ICON_RIGHT, state.focused ? ui_theme(ui)->accent : ui_theme(ui)->text_dim);
    draw_value(ui, box, value, ALIGN_RIGHT);
    return state.chosen;
}

void ui_fact(Ui *ui, Rect box, const char *label, const char *value)
{
    box = pad_sides(ui, box);
    cut_label(ui, &box, label);
    draw_value(ui, box, value, ALIGN_RIGHT);
}

static int sideways(Ui *ui)
{
    int step = ui_action(ui, ACTION_RIGHT) - ui_action(ui, ACTION_LEFT);
    if (step)
        ui->sound = SOUND_MOVE;
    return step;
}

int ui_stepper(Ui *ui, Rect box, const char *label, const char *value)
{
    bool by_mouse = ui->event.sdl.type == SDL_MOUSEBUTTONDOWN;
    UiState state = ui_plate(ui, &box, ui_id(label, 0));
    cut_label(ui, &box, label);

    /* The arrows stay where they are unless the value needs more room, so that a second click finds them. */
    float needed = ui_units(ui, text_width(ui->canvas, value, ui_bold(UI_BODY, ui_theme(ui)->text)));
    Rect control = ui_cut(ui, &box, RIGHT, fmaxf(needed + 4, 112) + 2 * ARROW_WIDTH);
    int middle = control.x + control.w / 2;
    Colour ink = state.focused ? ui_theme(ui)->accent : ui_theme(ui)->text_dim;
    ui_icon(ui, &control, LEFT, ICON_LEFT, ink);
    ui_icon(ui, &control, RIGHT, ICON_RIGHT, ink);
    draw_value(ui, control, value, ALIGN_CENTRE);

    if (state.chosen)
        return by_mouse && ui->mouse.x < middle && ui->mouse.x >= box.x + box.w ? -1 : 1;
    return state.focused ? sideways(ui) : 0;
}

bool ui_choice(Ui *ui, Rect box, const char *label, const char *value, int *index, int count)
{
    int step = ui_stepper(ui, box, label, value);
    *index = (*index + step + count) % count;
    return step != 0;
}

bool ui_switch(Ui *ui, Rect box, const char *label, int *on)
{
    return ui_choice(ui, box, label, *on ? "On" : "Off", on, 2);
}

bool ui_track(Ui *ui, Rect box, UiId id, double *fraction)
{
    if (ui_clicked(ui, box))
        ui->dragged = id;
    bool dragged = ui->dragged == id && box.w > 0;
    if (dragged)
        *fraction = CLAMP((double)(ui->mouse.x - box.x) / box.w, 0, 1);

    const Theme *theme = ui_theme(ui);
    Rect bar = ui_centre(ui, box, 0, 6);
    canvas_round_rect(ui->canvas, bar, bar.h, theme->border);
    bar.w = (int)(bar.w * *fraction);
    canvas_round_rect(ui->canvas, bar, bar.h, theme->accent);
    canvas_disc(ui->canvas, bar.x + bar.w, bar.y + bar.h / 2, ui_px(ui, 8), theme->text);
    return dragged;
}

bool ui_slider(Ui *ui, Rect box, const char *label, int *value, int most)
{
    UiId id = ui_id(label, 0);
    int before = *value;
    Rect inside = pad_sides(ui, box);
    Rect track = pad_sides(ui, ui_cut(ui, &inside, RIGHT, 112 + 2 * ARROW_WIDTH));
    UiState state = ui_plate(ui, &box, id);
    if (state.chosen && !ui_hovered(ui, track))
        ui->dragged = 0;
    cut_label(ui, &box, label);

    double fraction = (double)*value / most;
    if (ui_track(ui, track, id, &fraction))
        *value = (int)lround(fraction * most);
    int stepped = *value + (state.focused ? sideways(ui) * most / SLIDER_STEPS : 0);
    *value = CLAMP(stepped, 0, most);
    return *value != before;
}

bool ui_tabs(Ui *ui, Rect box, const char *const *names, int *index)
{
    int count = 0, before = *index;
    while (names[count])
        count++;
    *index = (*index + sideways(ui) + ui_action(ui, ACTION_NEXT_PANEL) + count) % MAX(count, 1);
    for (int i = 0; i < count; i++) {
        Rect tab = ui_column(ui, box, i, count);
        if (ui_clicked(ui, tab))
            *index = i;
        draw_button(ui, tab, names[i], i == *index, ui_hovered(ui, tab));
    }
    return *index != before;
}

static float keycap_width(Ui *ui, const char *key)
{
    float width = ui_units(ui, text_width(ui->canvas, key, ui_bold(KEYCAP_TEXT, ui_theme(ui)->text)));
    return *key ? fmaxf(width + 14, KEYCAP_HEIGHT) : 0;
}

void ui_keycap(Ui *ui, Rect *row, Direction side, const char *key)
{
    if (!*key)
        return;
    const Theme *theme = ui_theme(ui);
    TextStyle style = ui_aligned(ui_bold(KEYCAP_TEXT, theme->text), ALIGN_CENTRE);
    Rect cap = ui_centre(ui, ui_cut(ui, row, side, keycap_width(ui, key)), 0, KEYCAP_HEIGHT);
    canvas_round_rect(ui->canvas, cap, ui_px(ui, 6), theme->raised);
    canvas_outline(ui->canvas, cap, ui_px(ui, 6), ui_px(ui, 1), theme->border);
    text_draw(ui->canvas, cap, key, style);
    ui_cut(ui, row, side, 5);
}

/* Draws one key, or two, and their label. Returns which was clicked, from 1, or 0. The label counts as the last. */
static int draw_hint(Ui *ui, const char *key, const char *second_key, const char *label, bool clickable)
{
    float width = ui_units(ui, text_width(ui->canvas, label, ui_small(ui_theme(ui)->text)));
    bool fits = ui_px(ui, keycap_width(ui, key) + keycap_width(ui, second_key) + width + 14) <= ui->hints.w;
    if (ui->inert || !fits || (!*key && !*second_key))
        return 0;
    Rect whole = ui->hints;
    ui_keycap(ui, &ui->hints, LEFT, key);
    int second_x = ui->hints.x;
    ui_keycap(ui, &ui->hints, LEFT, second_key);
    Rect words = ui_cut(ui, &ui->hints, LEFT, width + 2);
    whole.w = ui->hints.x - whole.x;
    bool lit = clickable && ui_hovered(ui, whole);
    text_draw(ui->canvas, words, label, ui_small(lit ? ui_theme(ui)->accent : ui_theme(ui)->text_dim));
    ui_cut(ui, &ui->hints, LEFT, 14);
    if (!clickable || !ui_clicked(ui, whole))
        return 0;
    return ui->mouse.x < second_x ? 1 : 2;
}

bool ui_hint(Ui *ui, Action action, const char *label)
{
    bool chosen = draw_hint(ui, input_label(ui->input, action).text, "", label, true) || ui_action(ui, action);
    if (chosen)
        ui->sound = action == ACTION_BACK ? SOUND_BACK : SOUND_SELECT;
    return chosen;
}

int ui_hint_pair(Ui *ui, Action less, Action more, const char *label)
{
    int clicked = draw_hint(ui, input_label(ui->input, less).text, input_label(ui->input, more).text, label, true);
    return (clicked == 2 || ui_action(ui, more)) - (clicked == 1 || ui_action(ui, less));
}

void ui_hint_note(Ui *ui, const char *key, const char *label)
{
    draw_hint(ui, key, "", label, false);
}
