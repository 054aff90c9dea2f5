/* ui.h: the core of the immediate-mode interface: events, the focus and layout.
 *
 * A screen is one function that both draws and reacts. It runs once for each event, and once more to paint; the two
 * kinds of pass are alike except that only the last reaches the screen. Lengths are in the canvas's units, and
 * rectangles in pixels. */
#pragma once

#include "client/window/audio/audio.h"
#include "client/window/gfx/text.h"
#include "client/window/input/input.h"

/* Names a widget from one pass to the next. 0 is none. */
typedef uint64_t UiId;
UiId ui_id(const char *name, uint64_t number);

/* One thing that the player did. A zeroed one is nothing. Whatever reacts to an event takes it. */
typedef struct {
    Actions actions;
    SDL_Event sdl; /* mouse positions are in pixels */
} UiEvent;

enum { UI_MAX_TARGETS = 256 };

/* Somewhere that the focus can go. */
typedef struct {
    UiId id;
    Rect box;
    int *list;  /* the first row on show of the list that holds it, or nullptr */
    int scroll; /* the rows by which that list must move to show it */
} UiTarget;

typedef struct {
    Canvas *canvas;
    InputReader *input;
    SDL_Point mouse;
    UiId dragged; /* what the mouse button went down on, until it comes up */

    /* Of this pass */
    UiEvent event;
    Micros now;
    bool painting;
    bool inert; /* set this while laying out what a dialog covers */
    Rect hints; /* the room left for ui_hint */

    /* What this pass asks of the window */
    int sound; /* a Sound, or SOUND_COUNT */
    Rect text_field;
    Micros repaint_at;

    UiId *focus;
    Rect focus_box;
    UiTarget within; /* the list row being laid out */
    UiTarget targets[UI_MAX_TARGETS];
    int target_count;
    UiId *owner; /* the focus that the targets belong to */
} Ui;

/* A pass with no event paints. ui_end moves the focus by any direction that no widget took. */
void ui_begin(Ui *ui, const UiEvent *event, Micros now);
void ui_end(Ui *ui);

/* Keys move through the widgets that follow, and *focus remembers where they are: at 0, on the first. With nullptr
 * those widgets answer only to the mouse. A pass has at most one focus. */
void ui_use_focus(Ui *ui, UiId *focus);

/* Each is true at most once for an event. */
bool ui_action(Ui *ui, Action action);
bool ui_event(Ui *ui, SDL_EventType type);
bool ui_clicked(Ui *ui, Rect box);
int ui_wheel(Ui *ui, Rect box); /* notches up */

bool ui_hovered(const Ui *ui, Rect box);

typedef struct {
    bool focused, hovered, chosen;
    bool clicked_into; /* chosen by a click that also brought the focus here */
} UiState;

/* Makes a box one that can be focused, and chosen by a click or ACTION_CONFIRM. */
UiState ui_target(Ui *ui, Rect box, UiId id);

/* Asks for another frame although nothing has happened. */
void ui_repaint_in(Ui *ui, Micros delay);

/* Layout cuts pieces off a rectangle. */
enum { UI_GAP = 10, UI_PADDING = 16, UI_ROW = 40, UI_BUTTON = 48 };

static inline int ui_px(const Ui *ui, float units)
{
    return canvas_px(ui->canvas, units);
}

static inline float ui_units(const Ui *ui, int pixels)
{
    return (float)pixels / ui->canvas->scale;
}

static inline const Theme *ui_theme(const Ui *ui)
{
    return ui->canvas->theme;
}

Rect ui_cut(const Ui *ui, Rect *area, Direction side, float units);
Rect ui_take(const Ui *ui, Rect *area, Direction side, float units); /* and drops a UI_GAP after it */
Rect ui_centre(const Ui *ui, Rect area, float width, float height);  /* no larger than the area; 0 keeps that side */
Rect ui_column(const Ui *ui, Rect area, int index, int count);       /* one of so many equal ones, with gaps */
