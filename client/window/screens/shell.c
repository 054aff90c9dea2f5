#include "client/window/screens/shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static constexpr Micros NOTICE_TIME = SECONDS(6);

void shell_show(Shell *shell, ScreenId screen)
{
    shell->screen = screen;
    shell->dialog = DIALOG_NONE;
}

void shell_go_home(Shell *shell)
{
    shell_show(shell, shell->game.active ? shell->game.screen : SCREEN_TITLE);
}

void shell_open(Shell *shell, DialogId dialog)
{
    shell->dialog = dialog;
    shell->dialog_places[dialog] = (Place){};
    shell->subject.problem = (Error){};
}

void shell_ask(Shell *shell, DialogId dialog, const char *text, size_t size, int characters)
{
    shell_open(shell, dialog);
    shell->subject.field = field_create(text, size, characters);
}

void shell_notify(Shell *shell, const char *text)
{
    error_set(&shell->notice, "%s", text);
    shell->notice_ends = shell->ui.now + NOTICE_TIME;
    shell->ui.sound = SOUND_REFUSE;
}

void shell_caption(Shell *shell, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->caption, sizeof shell->caption, format, arguments);
    va_end(arguments);
}

static Identity identity_of(const Shell *shell, Role role, const char *password)
{
    Identity identity = {.role = role, .look = shell->preferences.look};
    TEXT_COPY(identity.name, shell->name);
    TEXT_COPY(identity.room, shell->launch->settings.room);
    TEXT_COPY(identity.password, password);
    return identity;
}

static void begin_game(Shell *shell, const Identity *identity)
{
    memset(&shell->game, 0, sizeof shell->game);
    shell->game.active = true;
    shell->game.identity = *identity;
    shell->game.screen = SCREEN_CONNECTING;
    shell->game.held = NO_DIRECTION;
    shell->news = (Error){};
    shell->camera = (CameraChoice){};
    ghost_clear(&shell->ghost);
    shell_go_home(shell);
}

void shell_join(Shell *shell, const char *address, Role role, const char *password)
{
    Identity identity = identity_of(shell, role, password);
    char copy[ADDRESS_SIZE];
    TEXT_COPY(copy, address);
    network_join(shell->network, copy, &identity);
    begin_game(shell, &identity);
    TEXT_COPY(shell->game.address, copy);
}

static bool start_server(Shell *shell, const Playlist *playlist, bool solo)
{
    Identity identity = identity_of(shell, ROLE_RACER, shell->launch->settings.password);
    Error error;
    bool started = shell_has_guests(shell) ? error_set(&error, "Guests are still playing in your game: end that first")
                                           : network_host(shell->network, playlist, solo, &identity, &error);
    if (started)
        begin_game(shell, &identity);
    else
        shell_notify(shell, error.text);
    return started;
}

bool shell_host(Shell *shell, const Playlist *playlist)
{
    return start_server(shell, playlist, false);
}

bool shell_play_solo(Shell *shell, const Playlist *playlist, int bots)
{
    if (!start_server(shell, playlist, true))
        return false;
    shell->game.starts_itself = true;
    shell->game.bots = bots;
    shell->ghost.finds_best = shell->preferences.solo.ghost;
    return true;
}

bool shell_race_ghost(Shell *shell, const Round *round, int seat)
{
    const Course *course = round->course;
    Rules rules = course->rules;
    rules.rounds = 1;
    rules.seed_source = SEED_FIXED;
    Playlist playlist = {.overrides = rule_changes_all(&rules), .maze = *course->code ? nullptr : course->maze};
    if (!shell_play_solo(shell, &playlist, 0))
        return false;
    ghost_choose(&shell->ghost, round, seat);
    return true;
}

bool shell_watch_replay(Shell *shell, const char *path)
{
    Replay replay;
    Error error;
    bool loaded = shell->game.active ? error_set(&error, "Leave this game to watch a replay")
                                     : replay_load(path, &replay, &error);
    if (!loaded) {
        shell_notify(shell, error.text);
        return false;
    }
    round_free(shell->viewer.replay.round);
    scene_clear(&shell->viewer.scene);
    shell->viewer.replay = replay;
    shell->viewer.tick = 0;
    shell->viewer.speed = 0;
    shell->viewer.paused = false;
    shell->viewer.shown_at = NEVER;
    if (shell->screen != SCREEN_VIEWER)
        shell->viewer.from = shell->screen;
    shell->camera = (CameraChoice){};
    shell_show(shell, SCREEN_VIEWER);
    return true;
}

void shell_leave(Shell *shell, bool keep_hosting)
{
    network_leave(shell->network, keep_hosting);
    shell->game.active = false;
    shell->status.hosting &= keep_hosting && !shell->status.solo; /* for the passes before the next look */
    shell->places[SCREEN_TITLE] = (Place){};
    ghost_clear(&shell->ghost);
    shell_go_home(shell);
}

void shell_ask_to_leave(Shell *shell)
{
    if (shell_has_guests(shell))
        shell_open(shell, DIALOG_LEAVE);
    else
        shell_leave(shell, false);
}

void shell_ask_to_close(Shell *shell)
{
    if (shell_has_guests(shell))
        shell_open(shell, DIALOG_CLOSE);
    else
        shell->life = LIFE_OVER;
}

void shell_request(Shell *shell, MessageType type)
{
    network_request(shell->network, &(Message){.type = type});
}

void shell_set_rule(Shell *shell, const char *name, const char *value)
{
    Message message = {.type = MSG_RULE};
    TEXT_COPY(message.rule.name, name);
    TEXT_COPY(message.rule.value, value);
    network_request(shell->network, &message);
}

void shell_add_bot(Shell *shell)
{
    network_request(shell->network, &(Message){.type = MSG_ADD_BOT, .skill = shell->preferences.solo.skill});
}

bool shell_steers(const Shell *shell)
{
    bool warming_up = shell->screen == SCREEN_LOBBY && shell->game.panel == PANEL_MAZE;
    return shell->dialog == DIALOG_NONE && (shell->screen == SCREEN_RACE || warming_up);
}

void shell_steer(Shell *shell, Direction press, Direction held)
{
    if (!shell_steers(shell))
        press = held = NO_DIRECTION;
    if (shell->game.active && (press != NO_DIRECTION || held != shell->game.held))
        network_steer(shell->network, press, held);
    shell->game.held = held;
}

int shell_racer_count(const Shell *shell)
{
    const RoomInfo *room = shell_room(shell);
    int count = 0;
    while (count < room->member_count && room->members[count].role == ROLE_RACER)
        count++;
    return count;
}

bool shell_is_racer(const Shell *shell)
{
    const MemberInfo *self = status_self(&shell->status.client);
    return self && self->role == ROLE_RACER;
}

void shell_switch_role(Shell *shell)
{
    Role role = shell_is_racer(shell) ? ROLE_SPECTATOR : ROLE_RACER;
    network_request(shell->network, &(Message){.type = MSG_ROLE, .role = role});
}
