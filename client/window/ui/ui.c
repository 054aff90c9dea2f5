#include "client/window/ui/ui.h"

#include <stdlib.h>

#include "common/base/random.h"

enum { OUT_OF_LINE = 1 << 16 }; /* further than any screen is wide */

UiId ui_id(const char *name, uint64_t number)
{
    for (; *name; name++)
        number = hash_add(number, (uint8_t)*name);
    return number | 1;
}

void ui_begin(Ui *ui, const UiEvent *event, Micros now)
{
    ui->event = event ? *event : (UiEvent){};
    ui->now = now;
    ui->painting = !event;
    ui->inert = false;
    ui->sound = SOUND_COUNT;
    ui->text_field = (Rect){};
    ui->repaint_at = NEVER;
    ui->focus = ui->owner = nullptr;
    ui->within = (UiTarget){};
    ui->target_count = 0;

    const SDL_Event *sdl = &ui->event.sdl;
    if (sdl->type == SDL_MOUSEMOTION)
        ui->mouse = (SDL_Point){sdl->motion.x, sdl->motion.y};
    if (sdl->type == SDL_MOUSEBUTTONDOWN)
        ui->mouse = (SDL_Point){sdl->button.x, sdl->button.y};
    if (sdl->type == SDL_MOUSEBUTTONUP)
        ui->dragged = 0;

    canvas_begin(ui->canvas);
    if (!ui->painting)
        canvas_clip(ui->canvas, (Rect){0, 0, 1, 1});
}

/* The space between two spans of a line; negative where they overlap. */
static int space_between(int start, int length, int other_start, int other_length)
{
    return MAX(other_start - start - length, start - other_start - other_length);
}

static int centre_distance(Rect a, Rect b)
{
    return abs(2 * a.x + a.w - 2 * b.x - b.w) + abs(2 * a.y + a.h - 2 * b.y - b.h);
}

/* How far a move is, or INT32_MAX if it does not lead that way. Straying sideways, or out of a list, counts for more.
 */
static int move_cost(const UiTarget *from, const UiTarget *to, Direction direction)
{
    Rect a = from->box, b = to->box;
    int ahead[] = {
        [UP] = a.y - b.y - b.h, [RIGHT] = b.x - a.x - a.w, [DOWN] = b.y - a.y - a.h, [LEFT] = a.x - b.x - b.w};
    bool same_list = from->list == to->list;
    if (ahead[direction] < 0 || (to->scroll && !same_list))
        return INT32_MAX;
    int aside = direction_dx(direction) ? space_between(a.y, a.h, b.y, b.h) : space_between(a.x, a.w, b.x, b.w);
    int straying = aside < 0 ? 0 : OUT_OF_LINE + aside;
    return ahead[direction] + straying + (same_list || !from->list ? 0 : 4 * a.h);
}

static const UiTarget *neighbour(const Ui *ui, const UiTarget *from, Direction direction)
{
    const UiTarget *best = nullptr;
    int best_cost = INT32_MAX;
    for (const UiTarget *to = ui->targets; to < ui->targets + ui->target_count; to++) {
        int cost = move_cost(from, to, direction);
        if (cost < best_cost)
            best = to, best_cost = cost;
    }
    return best;
}

/* The focused widget, or if that has gone, the one nearest to where it was. */
static const UiTarget *find_focus(const Ui *ui)
{
    const UiTarget *nearest = nullptr;
    for (const UiTarget *at = ui->targets; at < ui->targets + ui->target_count; at++) {
        if (at->scroll)
            continue;
        if (at->id == *ui->owner)
            return at;
        if (!nearest || centre_distance(at->box, ui->focus_box) < centre_distance(nearest->box, ui->focus_box))
            nearest = at;
    }
    return nearest;
}

void ui_end(Ui *ui)
{
    const UiTarget *focused = ui->owner && *ui->owner ? find_focus(ui) : nullptr;
    if (!focused)
        return;
    FOR_EACH_DIRECTION (direction) {
        const UiTarget *next = ui_action(ui, (Action)direction) ? neighbour(ui, focused, direction) : nullptr;
        if (!next)
            continue;
        focused = next;
        ui->sound = SOUND_MOVE;
        if (next->list)
            *next->list += next->scroll;
    }
    if (*ui->owner != focused->id)
        ui_repaint_in(ui, 0);
    *ui->owner = focused->id;
    ui->focus_box = focused->box;
}

void ui_use_focus(Ui *ui, UiId *focus)
{
    ui->focus = ui->inert ? nullptr : focus;
    if (ui->focus)
        ui->owner = focus;
}

bool ui_action(Ui *ui, Action action)
{
    if (ui->inert || !(ui->event.actions & ACTION_BIT(action)))
        return false;
    ui->event.actions = 0;
    return true;
}

bool ui_event(Ui *ui, SDL_EventType type)
{
    if (ui->inert || ui->event.sdl.type != type)
        return false;
    ui->event.sdl.type = 0;
    return true;
}

bool ui_hovered(const Ui *ui, Rect box)
{
    return !ui->inert && !ui->within.scroll && SDL_PointInRect(&ui->mouse, &box);
}

bool ui_clicked(Ui *ui, Rect box)
{
    return ui_hovered(ui, box) && ui->event.sdl.button.button == SDL_BUTTON_LEFT && ui_event(ui, SDL_MOUSEBUTTONDOWN);
}

int ui_wheel(Ui *ui, Rect box)
{
    return ui_hovered(ui, box) && ui_event(ui, SDL_MOUSEWHEEL) ? ui->event.sdl.wheel.y : 0;
}

UiState ui_target(Ui *ui, Rect box, UiId id)
{
    UiState state = {.hovered = ui_hovered(ui, box), .chosen = ui_clicked(ui, box)};
    if (state.chosen)
        ui->dragged = id;
    if (ui->focus && ui->target_count < UI_MAX_TARGETS) {
        ui->targets[ui->target_count++] = (UiTarget){id, box, ui->within.list, ui->within.scroll};
        state.clicked_into = state.chosen && *ui->focus != id;
        if (state.chosen || (!*ui->focus && !ui->within.scroll))
            *ui->focus = id;
        state.focused = *ui->focus == id;
        state.chosen |= state.focused && ui_action(ui, ACTION_CONFIRM);
    }
    if (state.chosen)
        ui->sound = SOUND_SELECT;
    return state;
}

void ui_repaint_in(Ui *ui, Micros delay)
{
    ui->repaint_at = MIN(ui->repaint_at, ui->now + delay);
}

Rect ui_cut(const Ui *ui, Rect *area, Direction side, float units)
{
    Rect piece = *area;
    bool across = direction_dx(side);
    int *start = across ? &area->x : &area->y, *length = across ? &area->w : &area->h;
    int size = MIN(ui_px(ui, units), MAX(*length, 0));
    *(across ? &piece.w : &piece.h) = size;
    *length -= size;
    if (side == UP || side == LEFT)
        *start += size;
    else
        *(across ? &piece.x : &piece.y) += *length;
    return piece;
}

Rect ui_take(const Ui *ui, Rect *area, Direction side, float units)
{
    Rect piece = ui_cut(ui, area, side, units);
    ui_cut(ui, area, side, UI_GAP);
    return piece;
}

Rect ui_centre(const Ui *ui, Rect area, float width, float height)
{
    return rect_around(area.x + area.w / 2, area.y + area.h / 2, width > 0 ? MIN(ui_px(ui, width), area.w) : area.w,
                       height > 0 ? MIN(ui_px(ui, height), area.h) : area.h);
}

Rect ui_column(const Ui *ui, Rect area, int index, int count)
{
    int gap = ui_px(ui, UI_GAP);
    int left = (area.w + gap) * index / count, right = (area.w + gap) * (index + 1) / count - gap;
    return (Rect){area.x + left, area.y, right - left, area.h};
}
