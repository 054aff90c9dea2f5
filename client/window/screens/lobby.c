/* The lobby. The direction keys belong to one panel at a time: at first the warm-up maze. */
#include <stdio.h>
#include <string.h>

#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

static void draw_invitation(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    const NetworkStatus *status = &shell->status;
    bool ours = status->hosting && strcmp(status->address, shell->hosted_address) == 0;
    const char *address = !ours ? status->address : status->host_address_count ? status->host_addresses[0] : "";

    if (!status->solo) {
        Rect right = ui_take(ui, &area, RIGHT, 500);
        Rect caption = ui_cut(ui, &right, UP, 22);
        TextStyle small = ui_aligned(ui_small(theme->text_dim), ALIGN_RIGHT);
        if (!*address)
            text_draw(ui->canvas, caption, "Friends cannot join until this computer is on a network", small);
        else if (strncmp(address, "127.", 4) == 0 || strncmp(address, "localhost", 9) == 0)
            text_draw(ui->canvas, caption, "This game runs on your computer, at", small);
        else if (ours && status->host_address_count > 1)
            ui_text(ui, caption, small, "Friends join at %s, or", status->host_addresses[1]);
        else
            text_draw(ui->canvas, caption, "Friends join from their list of games, or at", small);

        TextStyle large = ui_aligned(ui_bold(42, *address ? theme->accent : theme->warning), ALIGN_RIGHT);
        text_draw_fitted(ui->canvas, right, *address ? address : "No network", large);
    }
    ui_text(ui, ui_cut(ui, &area, UP, 22), ui_small(theme->text_dim), "Lobby  ·  room %s", shell_room(shell)->name);
    const char *name = status->solo ? "Solo game" : status->client.server_name;
    text_draw_fitted(ui->canvas, area, name, ui_bold(30, theme->text));
}

/* The server passes over an idle owner until it hears from them, and most keys of the lobby tell it nothing. */
static bool offer_crown(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    if (!shell->game.passed_over)
        return false;
    ui_banner(ui, area, ICON_CROWN, ui_theme(ui)->gold,
              "You were idle, so the crown has passed on. Press a key to take it back");
    if (ui->event.actions || ui_event(ui, SDL_KEYDOWN) || ui_event(ui, SDL_MOUSEBUTTONDOWN)) {
        network_request(shell->network, &(Message){.type = MSG_READY, .on = status_self(&shell->status.client)->ready});
        shell->game.passed_over = false;
    }
    return true;
}

/* A card that is outlined while it has the keys. */
static Rect panel(Shell *shell, Rect box, LobbyPanel which, const char *caption, Place *place)
{
    Ui *ui = &shell->ui;
    Rect inside = ui_card_in(ui, box, caption, which == PANEL_MAZE ? ui_theme(ui)->background : ui_theme(ui)->panel);
    bool active = shell->game.panel == which;
    if (active)
        canvas_outline(ui->canvas, box, ui_px(ui, 16), ui_px(ui, 2), ui_theme(ui)->accent);
    ui_use_focus(ui, active && place ? &place->focus : nullptr);
    return inside;
}

static void draw_start(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    const RoomInfo *room = shell_room(shell);
    int racers = shell_racer_count(shell), awaited = 0, seconds = phase_seconds(shell);
    for (int i = 0; i < racers; i++)
        awaited += !room->members[i].ready && room->members[i].who.id != room->owner;

    Rect line = ui_cut(ui, &area, UP, 30);
    TextStyle quiet = ui_aligned(ui_small(ui_theme(ui)->text_dim), ALIGN_CENTRE);
    if (seconds >= 0)
        ui_text(ui, line, ui_aligned(ui_bold(UI_BODY, ui_theme(ui)->accent), ALIGN_CENTRE), "Starting in %d", seconds);
    else if (racers < room->min_players)
        ui_text(ui, line, quiet, "Starts with %s", words_count(room->min_players, "racer").text);
    else if (awaited > 0)
        ui_text(ui, line, quiet, "%s not ready", words_count(awaited, "racer").text);
    else
        text_draw(ui->canvas, line, shell_owns_room(shell) ? "Ready when you are" : "Waiting for the owner", quiet);
    start_button(shell, area, "Start", shell->game.panel == PANEL_MAZE);
}

static void draw_hints(Shell *shell)
{
    static const char *const next[] = {[PANEL_MAZE] = "Rules", [PANEL_RULES] = "Players", [PANEL_PLAYERS] = "Maze"};
    Ui *ui = &shell->ui;
    LobbyPanel *active = &shell->game.panel;
    ui_hint_note(ui, input_steering_label(ui->input).text, *active == PANEL_MAZE ? "Run" : "Move");
    if (*active != PANEL_MAZE)
        ui_hint_note(ui, input_label(ui->input, ACTION_CONFIRM).text, "Choose");
    if (ui_hint(ui, ACTION_NEXT_PANEL, next[*active]))
        *active = (*active + 1) % PANEL_COUNT;
    if (shell_owns_room(shell) && ui_hint(ui, ACTION_ADD_BOT, "Add a bot"))
        shell_add_bot(shell);
    if (ui_hint(ui, ACTION_SWITCH_ROLE, shell_is_racer(shell) ? "Watch" : "Race"))
        shell_switch_role(shell);
    if (*active == PANEL_MAZE)
        room_hints(shell);
    else if (ui_hint(ui, ACTION_BACK, "Back to the maze"))
        *active = PANEL_MAZE;
    else
        chat_hint(shell);
}

void lobby_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    int racers = shell_racer_count(shell);
    shell_caption(shell, "Lobby (%s)", words_count(racers, "racer").text);
    Rect area = ui_page(ui, nullptr, 1400);
    Rect top = ui_take(ui, &area, UP, 74);
    if (!draw_banner(shell, top) && !offer_crown(shell, top))
        draw_invitation(shell, top);

    float spare = ui_units(ui, area.w) - CANVAS_MIN_UNITS_WIDE;
    Rect players = ui_take(ui, &area, LEFT, 290 + spare / 5), rules = ui_take(ui, &area, RIGHT, 300 + spare / 8);
    char caption[CAPTION_SIZE];
    snprintf(caption, sizeof caption, "RACERS  %d / %d", racers, shell_room(shell)->size);
    draw_players(shell, panel(shell, players, PANEL_PLAYERS, caption, &shell->game.players));

    Rect start = ui_cut(ui, &rules, DOWN, 90);
    draw_quick_rules(shell, panel(shell, rules, PANEL_RULES, "RULES", &shell->places[SCREEN_LOBBY]));
    draw_start(shell, start);

    draw_chat(shell, ui_card(ui, ui_take(ui, &area, DOWN, 190), "CHAT"));
    Rect maze = panel(shell, area, PANEL_MAZE, "WARM UP", nullptr);
    draw_world(shell, &shell->scene, maze, (ViewOptions){.camera = CAMERA_WHOLE, .margins.top = ui_px(ui, UI_PADDING)});
    steer_by_mouse(shell, maze);
    draw_hints(shell);
}
