#include "client/window/input/bindings.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"

/* Where an action is listened for. */
enum {
    MENU = 1,
    LOBBY = 2,
    RACING = 4,
    WATCHING = 8,
    REPLAY = 16,
    ROOM = LOBBY | RACING | WATCHING,
    ROUND = RACING | WATCHING | REPLAY,
    EVERYWHERE = MENU | ROOM | REPLAY,
};

enum { REPEATS = true, ONCE = false };

#define BY_NUMBER "Code "
#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static const struct {
    const char *name, *title;
    int screens;
    bool repeats;
    int defaults[SLOT_COUNT];
} actions[ACTION_COUNT] = {
    [ACTION_UP] = {"Up", "Up", EVERYWHERE, REPEATS, {KEY(UP), KEY(W), PAD(DPAD_UP)}},
    [ACTION_RIGHT] = {"Right", "Right", EVERYWHERE, REPEATS, {KEY(RIGHT), KEY(D), PAD(DPAD_RIGHT)}},
    [ACTION_DOWN] = {"Down", "Down", EVERYWHERE, REPEATS, {KEY(DOWN), KEY(S), PAD(DPAD_DOWN)}},
    [ACTION_LEFT] = {"Left", "Left", EVERYWHERE, REPEATS, {KEY(LEFT), KEY(A), PAD(DPAD_LEFT)}},
    [ACTION_CONFIRM] = {"Confirm", "Confirm", EVERYWHERE, ONCE, {KEY(RETURN), KEY(SPACE), PAD(A)}},
    [ACTION_BACK] = {"Back", "Back", EVERYWHERE, ONCE, {KEY(ESCAPE), UNBOUND, PAD(B)}},
    [ACTION_FULLSCREEN] = {"Fullscreen", "Fullscreen", EVERYWHERE, ONCE, {KEY(F11), UNBOUND, UNBOUND}},
    [ACTION_MUTE] = {"Mute", "Mute", EVERYWHERE, ONCE, {KEY(M), UNBOUND, UNBOUND}},
    [ACTION_NEXT_PANEL] = {"NextPanel", "Next panel", MENU | LOBBY, ONCE, {KEY(TAB), UNBOUND, PAD(RIGHTSHOULDER)}},
    [ACTION_CHAT] = {"Chat", "Chat", ROOM, ONCE, {KEY(T), UNBOUND, UNBOUND}},
    [ACTION_NETWORK_GRAPH] = {"NetworkGraph", "Network graph", ROOM, ONCE, {KEY(F3), KEY(N), PAD(LEFTSTICK)}},
    [ACTION_PAUSE] = {"Pause", "Pause", ROOM | REPLAY, ONCE, {KEY(P), KEY(PAUSE), PAD(START)}},
    [ACTION_RESTART] = {"Restart", "Restart", ROOM, ONCE, {KEY(R), UNBOUND, PAD(BACK)}},
    [ACTION_ADD_BOT] = {"AddBot", "Add a bot", LOBBY, ONCE, {KEY(B), UNBOUND, PAD(X)}},
    [ACTION_SWITCH_ROLE] = {"SwitchRole", "Race or watch", LOBBY, ONCE, {KEY(V), UNBOUND, PAD(Y)}},
    [ACTION_BEST_ROUTE] = {"BestRoute", "Best route", RACING, ONCE, {KEY(H), UNBOUND, PAD(X)}},
    [ACTION_AUTOPILOT] = {"Autopilot", "Autopilot", RACING, ONCE, {KEY(O), UNBOUND, PAD(LEFTSHOULDER)}},
    [ACTION_CAMERA] = {"Camera", "Camera", ROUND, ONCE, {KEY(C), UNBOUND, PAD(Y)}},
    [ACTION_ZOOM_IN] = {"ZoomIn", "Zoom in", ROUND, REPEATS, {KEY(EQUALS), KEY(KP_PLUS), BUTTON_RIGHT_STICK_UP}},
    [ACTION_ZOOM_OUT] = {"ZoomOut", "Zoom out", ROUND, REPEATS, {KEY(MINUS), KEY(KP_MINUS), BUTTON_RIGHT_STICK_DOWN}},
    [ACTION_FOLLOW_PREVIOUS] =
        {"FollowPrevious", "Follow previous", WATCHING | REPLAY, REPEATS, {KEY(Q), UNBOUND, PAD(LEFTSHOULDER)}},
    [ACTION_FOLLOW_NEXT] =
        {"FollowNext", "Follow next", WATCHING | REPLAY, REPEATS, {KEY(E), KEY(TAB), PAD(RIGHTSHOULDER)}},
    [ACTION_SEEK_BACK] = {"SeekBack", "Seek back", REPLAY, REPEATS, {KEY(J), KEY(PAGEUP), BUTTON_LEFT_TRIGGER}},
    [ACTION_SEEK_FORWARD] =
        {"SeekForward", "Seek forward", REPLAY, REPEATS, {KEY(L), KEY(PAGEDOWN), BUTTON_RIGHT_TRIGGER}},
    [ACTION_STEP_BACK] = {"StepBack", "Step back", REPLAY, REPEATS, {KEY(COMMA), UNBOUND, BUTTON_RIGHT_STICK_LEFT}},
    [ACTION_STEP_FORWARD] =
        {"StepForward", "Step forward", REPLAY, REPEATS, {KEY(PERIOD), UNBOUND, BUTTON_RIGHT_STICK_RIGHT}},
    [ACTION_SLOWER] = {"Slower", "Slower", REPLAY, ONCE, {KEY(LEFTBRACKET), UNBOUND, PAD(LEFTSTICK)}},
    [ACTION_FASTER] = {"Faster", "Faster", REPLAY, ONCE, {KEY(RIGHTBRACKET), UNBOUND, PAD(RIGHTSTICK)}},
    [ACTION_KEEP] = {"Keep", "Keep a replay", MENU | REPLAY, ONCE, {KEY(K), UNBOUND, PAD(BACK)}},
    [ACTION_GHOST] = {"Ghost", "Race the ghost", MENU | REPLAY, ONCE, {KEY(G), UNBOUND, PAD(X)}},
};

const char *action_title(Action action)
{
    return actions[action].title;
}

const char *action_name(Action action)
{
    return actions[action].name;
}

Actions actions_that_repeat(void)
{
    Actions found = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (actions[action].repeats)
            found |= ACTION_BIT(action);
    return found;
}

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.codes[action], actions[action].defaults, sizeof actions[action].defaults);
    return bindings;
}

static bool same_device(Slot a, Slot b)
{
    return (a == SLOT_BUTTON) == (b == SLOT_BUTTON);
}

Actions bindings_find(const Bindings *bindings, Slot slot, int code)
{
    Actions found = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Slot other = 0; other < SLOT_COUNT; other++)
            if (same_device(slot, other) && bindings->codes[action][other] == code)
                found |= ACTION_BIT(action);
    return found;
}

/* The actions that share a screen with this one, itself among them. */
static Actions neighbours(Action action)
{
    Actions found = 0;
    for (Action other = 0; other < ACTION_COUNT; other++)
        if (actions[action].screens & actions[other].screens)
            found |= ACTION_BIT(other);
    return found;
}

/* Takes `code` from every action in `losers`, and gives each `spare` instead if that clashes with nothing. */
static void displace(Bindings *bindings, Actions losers, Slot slot, int code, int spare)
{
    for (Action loser = 0; loser < ACTION_COUNT; loser++) {
        for (Slot place = 0; place < SLOT_COUNT; place++) {
            int *held = &bindings->codes[loser][place];
            if (losers & ACTION_BIT(loser) && same_device(slot, place) && *held == code)
                *held = bindings_find(bindings, slot, spare) & neighbours(loser) ? UNBOUND : spare;
        }
    }
}

bool bindings_set(Bindings *bindings, Action action, Slot slot, int code, Error *error)
{
    Bindings changed = *bindings;
    changed.codes[action][slot] = UNBOUND;
    if (code != UNBOUND)
        displace(&changed, neighbours(action), slot, code, bindings->codes[action][slot]);
    changed.codes[action][slot] = code;
    if (!bindings_check(&changed, error))
        return false;
    *bindings = changed;
    return true;
}

bool bindings_check(const Bindings *bindings, Error *error)
{
    for (Action needed = ACTION_UP; needed <= ACTION_BACK; needed++)
        if (bindings->codes[needed][SLOT_KEY] == UNBOUND && bindings->codes[needed][SLOT_SECOND_KEY] == UNBOUND)
            return error_set(error, "%s would be left with no key", action_title(needed));
    return true;
}

static const char *button_name(int button)
{
    static const char *const axes[] = {"lefttrigger",     "righttrigger",   "rightstickup",
                                       "rightstickright", "rightstickdown", "rightstickleft"};
    return button >= BUTTON_LEFT_TRIGGER ? axes[button - BUTTON_LEFT_TRIGGER]
                                         : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
}

KeyLabel binding_name(Slot slot, int code)
{
    const char *name = code == UNBOUND       ? "none"
                       : slot == SLOT_BUTTON ? button_name(code)
                                             : SDL_GetScancodeName((SDL_Scancode)code);
    /* SDL leaves some keys unnamed, gives two the same name, calls others by what starts a comment, and names three
     * differently on Windows. */
    bool varies = slot != SLOT_BUTTON &&
                  (code == SDL_SCANCODE_LGUI || code == SDL_SCANCODE_RGUI || code == SDL_SCANCODE_APPLICATION);
    bool by_number = !name || strpbrk(name, ";#") || varies ||
                     (code != UNBOUND && slot != SLOT_BUTTON && (int)SDL_GetScancodeFromName(name) != code);
    KeyLabel label;
    if (by_number)
        snprintf(label.text, sizeof label.text, BY_NUMBER "%d", code);
    else
        TEXT_COPY(label.text, name);
    return label;
}

static int code_named(Slot slot, const char *name)
{
    if (slot != SLOT_BUTTON) {
        SDL_Scancode key = SDL_GetScancodeFromName(name);
        return key == SDL_SCANCODE_UNKNOWN ? UNBOUND : (int)key;
    }
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (button_name(button) && SDL_strcasecmp(name, button_name(button)) == 0)
            return button;
    return UNBOUND;
}

bool binding_parse(Slot slot, const char *name, int *code)
{
    if (SDL_strncasecmp(name, BY_NUMBER, strlen(BY_NUMBER)) != 0) {
        *code = code_named(slot, name);
        return *code != UNBOUND || SDL_strcasecmp(name, "none") == 0;
    }
    char *end;
    long number = strtol(name + strlen(BY_NUMBER), &end, 10);
    *code = (int)number;
    return !*end && number > 0 && number < (slot == SLOT_BUTTON ? BUTTON_COUNT : SDL_NUM_SCANCODES);
}
