#include "client/window/ui/field.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/buffer.h"

static int count_characters(const char *text, size_t bytes)
{
    int count = 0;
    for (size_t at = 0; at < bytes; at += text_character_length(text + at))
        count++;
    return count;
}

static size_t character_before(const Field *field)
{
    size_t start = 0;
    for (size_t at = 0; at < field->caret; at += text_character_length(field->text + at))
        start = at;
    return start;
}

static size_t character_after(const Field *field)
{
    return field->caret + text_character_length(field->text + field->caret);
}

/* Erases the selection instead, if there is one. */
static void erase(Field *field, size_t from, size_t to)
{
    if (field->selected)
        from = 0, to = strlen(field->text);
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
    field->selected = false;
}

Field field_create(const char *text, size_t size, int characters)
{
    Field field = {.size = MIN(size, sizeof field.text), .characters = characters};
    field_insert(&field, text);
    field.selected = field.caret > 0;
    return field;
}

static bool insert_character(Field *field, const char *bytes, size_t length)
{
    size_t used = strlen(field->text);
    if (used + length >= field->size || count_characters(field->text, used) >= field->characters)
        return false;
    char *at = field->text + field->caret;
    memmove(at + length, at, used - field->caret + 1);
    memcpy(at, bytes, length);
    field->caret += length;
    return true;
}

void field_insert(Field *field, const char *text)
{
    erase(field, field->caret, field->caret);
    for (size_t length; (length = text_character_length(text)) > 0; text += length) {
        utf8proc_int32_t point;
        if (utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &point) < 0)
            continue;
        bool control = utf8proc_category(point) == UTF8PROC_CATEGORY_CC;
        if (!insert_character(field, control ? " " : text, control ? 1 : length))
            return;
    }
}

/* A line copied from elsewhere often brings its line break along. */
static void paste(Field *field)
{
    char *text = SDL_GetClipboardText();
    for (size_t end = strlen(text); end > 0 && strchr("\r\n", text[end - 1]); end--)
        text[end - 1] = '\0';
    field_insert(field, text);
    SDL_free(text);
}

static void move_caret(Field *field, size_t to)
{
    field->caret = to;
    field->selected = false;
}

static void press_shortcut(Field *field, SDL_Keycode key)
{
    if (key == SDLK_a)
        field->selected = *field->text;
    if (key == SDLK_v)
        paste(field);
    if ((key == SDLK_c || key == SDLK_x) && field->selected && !field->secret)
        SDL_SetClipboardText(field->text);
    if (key == SDLK_x)
        erase(field, field->caret, field->caret);
}

void field_press(Field *field, SDL_Keysym key)
{
    if (key.sym == SDLK_BACKSPACE)
        erase(field, key.mod & KMOD_CTRL ? 0 : character_before(field), field->caret);
    else if (key.sym == SDLK_DELETE)
        erase(field, field->caret, character_after(field));
    else if (key.sym == SDLK_HOME || (key.sym == SDLK_LEFT && field->selected))
        move_caret(field, 0);
    else if (key.sym == SDLK_END || (key.sym == SDLK_RIGHT && field->selected))
        move_caret(field, strlen(field->text));
    else if (key.sym == SDLK_LEFT)
        move_caret(field, character_before(field));
    else if (key.sym == SDLK_RIGHT)
        move_caret(field, character_after(field));
    else if (key.sym == SDLK_INSERT && key.mod & KMOD_SHIFT)
        paste(field);
    else if (key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT)) /* AltGr comes as Ctrl with Alt on Windows */
        press_shortcut(field, key.sym);
}

static void take_event(Ui *ui, Rect box, Field *field)
{
    const SDL_Event *event = &ui->event.sdl;
    if (ui_event(ui, SDL_TEXTINPUT)) {
        field->composing[0] = '\0';
        field_insert(field, event->text.text);
    } else if (ui_event(ui, SDL_TEXTEDITING)) {
        TEXT_COPY(field->composing, event->edit.text);
    } else if (*field->composing && !input_uses_gamepad(ui->input)) {
        ui->event.actions = 0; /* the keys belong to the input method */
    } else if (ui_event(ui, SDL_KEYDOWN)) {
        field_press(field, event->key.keysym);
    } else if (ui_hovered(ui, box) && ui_event(ui, SDL_MOUSEBUTTONDOWN)) {
        if (event->button.button == SDL_BUTTON_RIGHT)
            paste(field);
        else
            move_caret(field, strlen(field->text));
    }
}

/* Adds text to what is shown, and returns the width so far. */
static int show(Ui *ui, Buffer *shown, const Field *field, const char *text, size_t length)
{
    if (field->secret) {
        for (int left = count_characters(text, length); left > 0; left--)
            buffer_printf(shown, "•");
    } else {
        buffer_printf(shown, "%.*s", (int)length, text);
    }
    return text_width(ui->canvas, buffer_text(shown), ui_plain(ui));
}

void ui_field(Ui *ui, Rect box, Field *field, const char *placeholder)
{
    take_event(ui, box, field);
    if (!ui->inert)
        ui->text_field = box;

    Canvas *canvas = ui->canvas;
    const Theme *theme = canvas->theme;
    canvas_round_rect(canvas, box, ui_px(ui, 10), theme->background);
    canvas_outline(canvas, box, ui_px(ui, 10), ui_px(ui, 2), theme->accent);
    Rect line = ui_centre(ui, box, ui_units(ui, box.w) - 24, 26);

    Buffer shown = {};
    int composing_from = show(ui, &shown, field, field->text, field->caret);
    int caret = show(ui, &shown, field, field->composing, strlen(field->composing));
    int width = show(ui, &shown, field, field->text + field->caret, strlen(field->text + field->caret));
    int pen = ui_px(ui, 2), x = line.x - MAX(caret + pen - line.w, 0);

    Rect outer = canvas_clip(canvas, line);
    if (field->selected)
        canvas_fill(canvas, (Rect){x, line.y, width, line.h}, colour_mix(theme->background, theme->accent, 0.35f));
    if (width == 0)
        text_draw(canvas, (Rect){x + 2 * pen, line.y, line.w - 2 * pen, line.h}, placeholder, ui_dim(ui));
    text_draw(canvas, (Rect){x, line.y, width, line.h}, buffer_text(&shown), ui_plain(ui));
    canvas_fill(canvas, (Rect){x + composing_from, line.y + line.h - pen, caret - composing_from, pen}, theme->text);
    canvas_fill(canvas, (Rect){x + caret, line.y, pen, line.h}, theme->accent);
    canvas_unclip(canvas, outer);
    buffer_free(&shown);
}

bool ui_keypad(Ui *ui, Rect area, Field *field, bool *capitals)
{
    static const char *const rows[] = {"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:_"};
    for (size_t r = 0; r < COUNT_OF(rows); r++) {
        Rect row = ui_cut(ui, &area, UP, UI_ROW);
        ui_cut(ui, &area, UP, 4);
        int count = (int)strlen(rows[r]);
        for (int i = 0; i < count; i++) {
            char key[] = {(char)(*capitals ? toupper(rows[r][i]) : rows[r][i]), '\0'};
            if (ui_button(ui, ui_column(ui, row, i, count), key))
                field_insert(field, key);
        }
    }
    Rect row = ui_cut(ui, &area, UP, UI_ROW);
    *capitals ^= ui_button(ui, ui_column(ui, row, 0, 4), "Shift");
    if (ui_button(ui, ui_column(ui, row, 1, 4), "Space"))
        field_insert(field, " ");
    if (ui_button(ui, ui_column(ui, row, 2, 4), "Erase"))
        field_press(field, (SDL_Keysym){.sym = SDLK_BACKSPACE});
    return ui_button(ui, ui_column(ui, row, 3, 4), "Done");
}
