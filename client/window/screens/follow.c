/* How the window keeps up with the network. */
#include <string.h>

#include "client/window/screens/shell.h"

static void end_game(Shell *shell)
{
    const ClientStatus *client = &shell->status.client;
    bool wants_password = client->reason == BYE_PASSWORD;
    shell_leave(shell, true);
    shell->ui.sound = SOUND_REFUSE;
    if (wants_password) {
        shell_ask(shell, DIALOG_PASSWORD, "", PASSWORD_SIZE, PASSWORD_SIZE);
        shell->subject.field.secret = true;
        if (*shell->game.identity.password)
            error_set(&shell->subject.problem, "%s", client->why);
        return;
    }
    if (shell->game.typed && !shell->game.joined) {
        shell_ask(shell, DIALOG_ADDRESS, shell->game.address, ADDRESS_SIZE, ADDRESS_SIZE);
        shell->subject.field.selected = false;
        error_set(&shell->subject.problem, "%s", client->why);
        return;
    }
    error_set(&shell->news, "%s", client->why);
    if (shell->game.must_reach && !shell->game.joined)
        shell->life = LIFE_FAILED;
}

static void arrive(Shell *shell)
{
    shell->game.joined = true;
    if (!*shell->game.address)
        TEXT_COPY(shell->hosted_address, shell->status.address);
    else if (strcmp(shell->game.address, shell->hosted_address) != 0)
        preferences_remember_address(&shell->preferences, shell->game.address);
    if (!shell->game.starts_itself)
        return;
    for (int i = 0; i < shell->game.bots; i++)
        shell_add_bot(shell);
    shell_request(shell, MSG_START);
}

static ScreenId screen_for_phase(const Shell *shell)
{
    const Round *round = shell->scene.round;
    bool has_round = round && !round_is_warm_up(round);
    switch (shell_room(shell)->phase) {
    case PHASE_LOBBY:
        return shell->game.starts_itself && shell->game.screen == SCREEN_CONNECTING ? SCREEN_CONNECTING : SCREEN_LOBBY;
    case PHASE_PODIUM:
        return SCREEN_PODIUM;
    case PHASE_RESULTS:
        return has_round && shell->status.client.has_results ? SCREEN_RESULTS : SCREEN_RACE;
    default:
        return SCREEN_RACE;
    }
}

/* The game takes the player out of the settings or the rules, but lets them finish a line of chat or an answer. */
static void follow_phase(Shell *shell, Micros now)
{
    ScreenId screen = screen_for_phase(shell);
    if (screen == shell->game.screen)
        return;
    shell->screen = shell->game.screen = screen;
    shell->game.screen_since = now;
    shell->game.panel = PANEL_MAZE;
    shell->game.standings_row = 0;
    shell->game.chose_table = false;
    shell->places[screen] = (Place){};
    if (shell->dialog != DIALOG_CHAT && shell->dialog != DIALOG_LEAVE && shell->dialog != DIALOG_CLOSE)
        shell->dialog = DIALOG_NONE;
}

static void follow_round(Shell *shell)
{
    const Round *round = shell->scene.round;
    if (!round || round_is_warm_up(round))
        return;
    if (round->header.id != shell->game.round) {
        const char *data_dir = shell->launch->settings.data_dir;
        shell->game.round = round->header.id;
        shell->game.best_route = false;
        shell->solo_record.exists =
            shell->status.solo && records_find_best(data_dir, round->course, nullptr, &shell->solo_record.best);
        camera_next_round(&shell->camera, shell->scene.own_seat != NO_SEAT);
        ghost_next_round(&shell->ghost, data_dir, round->course, shell->name);
    }
    ghost_show(&shell->ghost, shell->scene.tick);
}

/* A solo round waits for as long as a menu is in the way. It can be paused once GO is set. */
static void pause_behind_menus(Shell *shell)
{
    bool running = shell->status.solo && shell->game.screen == SCREEN_RACE;
    bool pausable = shell->game.round != 0 && shell->scene.round && !shell->scene.waiting;
    bool paused = running && !shell_steers(shell) && (pausable || shell->game.menu_paused);
    if (running && paused != shell->game.menu_paused)
        network_request(shell->network, &(Message){.type = MSG_PAUSE, .on = paused});
    shell->game.menu_paused = paused;
}

/* An owner who stays connected loses the room only by idling, or to an earlier one who comes back. */
static void follow_crown(Shell *shell)
{
    const RoomInfo *room = shell_room(shell);
    bool owns = shell_owns_room(shell), junior_owns = room->owner > shell->status.client.id;
    shell->game.passed_over = junior_owns && (shell->game.passed_over || shell->game.owned);
    shell->game.owned = owns;
}

void shell_follow(Shell *shell, Micros now)
{
    network_look(shell->network, &shell->status, &shell->scene);
    const ClientStatus *client = &shell->status.client;
    if (shell->life == LIFE_SERVING && !shell_has_guests(shell))
        shell->life = LIFE_OVER;
    if (shell->game.active && client->state == CLIENT_ENDED)
        end_game(shell);
    if (!shell->game.active || client->state != CLIENT_JOINED)
        return;

    if (!shell->game.joined)
        arrive(shell);
    for (; shell->game.chat_count < client->chat_count; shell->game.chat_count++)
        shell->game.chat_heard[shell->game.chat_count % CHAT_HISTORY] = now;
    follow_phase(shell, now);
    follow_round(shell);
    follow_crown(shell);
    pause_behind_menus(shell);
}
