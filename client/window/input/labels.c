#include "client/window/input/labels.h"

#include "common/base/text.h"

static KeyLabel label_of(const char *text)
{
    KeyLabel label;
    TEXT_COPY(label.text, text);
    return label;
}

KeyLabel key_label(SDL_Scancode key)
{
    if (key == SDL_SCANCODE_RETURN)
        return label_of("Enter");
    if (key == SDL_SCANCODE_ESCAPE)
        return label_of("Esc");
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *name ? label_of(name) : binding_name(SLOT_KEY, (int)key);
}

KeyLabel button_label(int button, SDL_GameControllerType gamepad)
{
    static const struct {
        const char *usual, *playstation, *nintendo;
    } names[BUTTON_COUNT] = {
        [SDL_CONTROLLER_BUTTON_A] = {.usual = "A", .playstation = "Cross"},
        [SDL_CONTROLLER_BUTTON_B] = {.usual = "B", .playstation = "Circle"},
        [SDL_CONTROLLER_BUTTON_X] = {.usual = "X", .playstation = "Square"},
        [SDL_CONTROLLER_BUTTON_Y] = {.usual = "Y", .playstation = "Triangle"},
        [SDL_CONTROLLER_BUTTON_BACK] = {"Select", "Share", "-"},
        [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "+"},
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {.usual = "L3"},
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {.usual = "R3"},
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L"},
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R"},
        [BUTTON_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
        [BUTTON_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.usual = "D-pad up"},
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.usual = "D-pad right"},
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.usual = "D-pad down"},
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.usual = "D-pad left"},
        [BUTTON_RIGHT_STICK_UP] = {.usual = "RS up"},
        [BUTTON_RIGHT_STICK_RIGHT] = {.usual = "RS right"},
        [BUTTON_RIGHT_STICK_DOWN] = {.usual = "RS down"},
        [BUTTON_RIGHT_STICK_LEFT] = {.usual = "RS left"},
    };
    bool playstation =
        gamepad == SDL_CONTROLLER_TYPE_PS3 || gamepad == SDL_CONTROLLER_TYPE_PS4 || gamepad == SDL_CONTROLLER_TYPE_PS5;
    if (playstation && names[button].playstation)
        return label_of(names[button].playstation);
    if (gamepad == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO && names[button].nintendo)
        return label_of(names[button].nintendo);
    return names[button].usual ? label_of(names[button].usual) : binding_name(SLOT_BUTTON, button);
}

KeyLabel directions_label(const Bindings *bindings, Slot slot)
{
    static const Action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const int arrows[] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT};
    static const int d_pad[] = {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    int codes[COUNT_OF(order)];
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        codes[i] = bindings->codes[order[i]][slot];
        if (codes[i] == UNBOUND)
            return label_of("");
    }
    if (slot == SLOT_BUTTON)
        return label_of(memcmp(codes, d_pad, sizeof codes) == 0 ? "D-pad" : "");
    if (memcmp(codes, arrows, sizeof codes) == 0)
        return label_of("Arrows");

    char word[COUNT_OF(order) * (sizeof(KeyLabel) + 1)] = "";
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        KeyLabel key = key_label((SDL_Scancode)codes[i]);
        if (i > 0 && text_columns(key.text) > 1)
            SDL_strlcat(word, " ", sizeof word);
        SDL_strlcat(word, key.text, sizeof word);
    }
    return label_of(word);
}
