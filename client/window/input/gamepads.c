#include "client/window/input/gamepads.h"

#include "common/maze/maze.h"

/* An axis counts from half way, far past any drift, and goes on counting until well back from there. */
enum { AXIS_PRESS = SDL_JOYSTICK_AXIS_MAX / 2, AXIS_RELEASE = SDL_JOYSTICK_AXIS_MAX / 3 };

static bool is_down(const Gamepad *pad, int button)
{
    return pad->down >> button & 1;
}

static void set_down(Gamepad *pad, int button, bool down)
{
    pad->down = (pad->down & ~((Buttons)1 << button)) | (Buttons)down << button;
}

static bool axis_counts(const Gamepad *pad, int button, int value)
{
    return value > (is_down(pad, button) ? AXIS_RELEASE : AXIS_PRESS);
}

/* A stick holds one direction at most. That one has a head start, so a thumb near a diagonal does not flicker. */
static void move_stick(Gamepad *pad, int up_button, int x, int y)
{
    Direction best = NO_DIRECTION;
    int best_lean = 0;
    FOR_EACH_DIRECTION (direction) {
        int button = up_button + (int)direction;
        int lean = x * direction_dx(direction) + y * direction_dy(direction);
        if (!axis_counts(pad, button, lean))
            continue;
        lean += is_down(pad, button) ? lean / 3 : 0;
        if (lean > best_lean) {
            best = direction;
            best_lean = lean;
        }
    }
    FOR_EACH_DIRECTION (direction)
        set_down(pad, up_button + (int)direction, direction == best);
}

/* One push of a stick arrives as two events. Asking SDL for the other axis keeps the first from being a wrong turn. */
static int axis_value(const Gamepad *pad, const SDL_ControllerAxisEvent *event, SDL_GameControllerAxis axis)
{
    return event->axis == axis ? event->value : SDL_GameControllerGetAxis(pad->controller, axis);
}

static void move_axis(Gamepad *pad, const SDL_ControllerAxisEvent *event)
{
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        int button = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? BUTTON_LEFT_TRIGGER : BUTTON_RIGHT_TRIGGER;
        set_down(pad, button, axis_counts(pad, button, event->value));
        return;
    }
    bool left = event->axis <= SDL_CONTROLLER_AXIS_LEFTY;
    move_stick(pad, left ? BUTTON_LEFT_STICK_UP : BUTTON_RIGHT_STICK_UP,
               axis_value(pad, event, left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX),
               axis_value(pad, event, left ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_RIGHTY));
}

/* The place that holds a controller, or with nullptr a free one. */
static Gamepad *place_of(Gamepads *gamepads, const SDL_GameController *controller)
{
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (gamepads->pads[i].controller == controller)
            return &gamepads->pads[i];
    return nullptr;
}

static Gamepad *find(Gamepads *gamepads, SDL_JoystickID id)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller ? place_of(gamepads, controller) : nullptr;
}

static void plug_in(Gamepads *gamepads, int device)
{
    Gamepad *place = place_of(gamepads, nullptr);
    if (place && !find(gamepads, SDL_JoystickGetDeviceInstanceID(device)))
        place->controller = SDL_GameControllerOpen(device);
}

static void unplug(Gamepad *pad)
{
    SDL_GameControllerClose(pad->controller);
    *pad = (Gamepad){};
}

GamepadChange gamepads_feed(Gamepads *gamepads, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug_in(gamepads, event->cdevice.which);

    bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    Gamepad *pad = is_button                                    ? find(gamepads, event->cbutton.which)
                   : event->type == SDL_CONTROLLERAXISMOTION    ? find(gamepads, event->caxis.which)
                   : event->type == SDL_CONTROLLERDEVICEREMOVED ? find(gamepads, event->cdevice.which)
                                                                : nullptr;
    if (!pad)
        return (GamepadChange){};

    Buttons before = pad->down;
    if (is_button)
        set_down(pad, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        move_axis(pad, &event->caxis);
    else
        unplug(pad);
    return (GamepadChange){
        .pad = (int)(pad - gamepads->pads), .pressed = pad->down & ~before, .released = before & ~pad->down};
}

void gamepads_close(Gamepads *gamepads)
{
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (gamepads->pads[i].controller)
            unplug(&gamepads->pads[i]);
}
