/* The title screen, and the wait on the way into a game. */
#include <stdio.h>

#include "client/window/gfx/runner.h"
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

enum { NUMBERED_GAMES = 9, PARADE = 5 };

static void draw_logo(Ui *ui, Rect area)
{
    const Theme *theme = ui_theme(ui);
    Rect parade = ui_centre(ui, ui_cut(ui, &area, RIGHT, PARADE * 68 + 56), 0, 68);
    icon_draw(ui->canvas, ui_cut(ui, &parade, RIGHT, 52), ICON_FLAG, theme->accent);
    for (int look = 0; look < PARADE; look++) {
        Pose pose = {.look = look, .facing = RIGHT, .frame = look % WALK_FRAMES, .mood = look ? MOOD_CALM : MOOD_HAPPY};
        runner_draw(ui->canvas, ui_cut(ui, &parade, RIGHT, 68), pose, 1);
    }
    area = ui_centre(ui, area, 0, 112);
    Rect name = ui_cut(ui, &area, UP, 86);
    name.x += text_draw(ui->canvas, name, "Maze", ui_bold(72, theme->text)) + ui_px(ui, 16);
    text_draw(ui->canvas, name, "Race", ui_bold(72, theme->accent));
    ui_cut(ui, &area, LEFT, 4);
    text_draw(ui->canvas, area, "One maze. One exit. Everybody at once.", ui_dim(ui));
}

static void draw_menu(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    Rect first = ui_take(ui, &area, UP, 60);
    if (!shell->status.hosting) {
        if (ui_button(ui, first, "Host a game"))
            shell_host(shell, &shell->launch->playlist);
    } else if (ui_button(ui, first, "Back to your game")) {
        shell_join(shell, shell->hosted_address, ROLE_RACER, shell->launch->settings.password);
    }
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Solo"))
        shell_show(shell, SCREEN_SOLO);
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Join by address"))
        shell_ask(shell, DIALOG_ADDRESS, "", ADDRESS_SIZE, ADDRESS_SIZE);
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Replays"))
        shell_show(shell, SCREEN_REPLAYS);
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Records"))
        shell_show(shell, SCREEN_RECORDS);
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Settings"))
        shell_show(shell, SCREEN_SETTINGS);
    if (ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Quit"))
        shell_ask_to_close(shell);

    Rect badge = ui_cut(ui, &area, DOWN, 60);
    if (ui_plate(ui, &badge, ui_id("name", 0)).chosen)
        ask_name(shell);
    runner_portrait(ui->canvas, ui_take(ui, &badge, LEFT, 40), shell->preferences.look);
    badge = ui_centre(ui, badge, 0, 52);
    text_draw(ui->canvas, ui_cut(ui, &badge, UP, 22), "Playing as", ui_small(ui_theme(ui)->text_dim));
    text_draw_fitted(ui->canvas, badge, shell->name, ui_bold(UI_BODY, ui_theme(ui)->text));
}

static const char *state_of(const Advert *advert)
{
    if (advert->protocol != PROTOCOL_VERSION)
        return advert->protocol > PROTOCOL_VERSION ? "Newer" : "Older";
    return advert->phase == PHASE_LOBBY || advert->phase == PHASE_PODIUM ? "In lobby" : "Playing";
}

static UiState draw_game(Ui *ui, UiList *list, const FoundGame *game)
{
    const Theme *theme = ui_theme(ui);
    const Advert *advert = &game->advert;
    UiState state = ui_plate(ui, &list->row, ui_id("game", advert->id));
    Rect name = ui_cell(list);
    if (list->index < NUMBERED_GAMES && !input_uses_gamepad(ui->input)) {
        ui_keycap(ui, &name, LEFT, (char[]){(char)('1' + list->index), '\0'});
        ui_cut(ui, &name, LEFT, 6);
        state.chosen |= ui->event.sdl.key.keysym.scancode == (SDL_Scancode)(SDL_SCANCODE_1 + list->index) &&
                        ui_event(ui, SDL_KEYDOWN);
    }
    if (advert->locked)
        ui_icon(ui, &name, RIGHT, ICON_LOCK, theme->warning);
    text_draw_fitted(ui->canvas, name, advert->name, ui_bold(UI_BODY, theme->text));
    ui_cell_text(list, ui_plain(ui), "%d", advert->players);
    ui_cell_text(list, ui_small(advert->protocol == PROTOCOL_VERSION ? theme->good : theme->warning), "%s",
                 state_of(advert));
    ui_cell_text(list, ui_small(theme->text_dim), "%d ms", game->ping_ms);
    return state;
}

static void draw_games(Shell *shell, Rect box)
{
    static const UiColumn columns[] = {
        {"Game", 0, ALIGN_LEFT},
        {"Players", 70, ALIGN_CENTRE},
        {"State", 84, ALIGN_CENTRE},
        {"Ping", 60, ALIGN_RIGHT},
        {0},
    };
    Ui *ui = &shell->ui;
    Rect area = ui_card(ui, box, "GAMES ON YOUR NETWORK");
    if (shell->status.hosting) {
        Rect row = ui_take(ui, &area, DOWN, UI_ROW);
        if (ui_button(ui, ui_take(ui, &row, RIGHT, 120), "End it"))
            shell_leave(shell, false);
        ui_text(ui, row, ui_dim(ui), "Your game is running, with %s", words_count(shell->status.guests, "guest").text);
    }
    if (*shell->news.text)
        ui_banner(ui, ui_take(ui, &area, DOWN, ui_banner_height(ui, area, shell->news.text)), ICON_WARNING,
                  ui_theme(ui)->warning, words_capitalised(shell->news.text).text);

    const GameList *found = &shell->status.games;
    if (found->count == 0 && *found->problem.text) {
        ui_empty(ui, area, "Choose Join by address", words_capitalised(found->problem.text).text);
        return;
    }
    if (found->count == 0) {
        ui_empty(
            ui, area, "Looking for games…",
            "Host one, and your friends will see it here.\n\nIs a friend's game missing? A firewall or guest Wi-Fi "
            "can hide it. Choose Join by address, and type what their lobby shows.");
        return;
    }
    int *first = &shell->places[SCREEN_TITLE].first_row;
    const FoundGame *focused = nullptr;
    const char *password = shell->launch->settings.password;
    for (UiList list = ui_table(ui, area, columns, found->count, 52, first); ui_list_next(&list);) {
        const FoundGame *game = &found->games[list.index];
        UiState state = draw_game(ui, &list, game);
        if (state.focused)
            focused = game;
        if (state.chosen)
            shell_join(shell, game->address, ROLE_RACER, password);
    }
    if (focused && ui_hint(ui, ACTION_SWITCH_ROLE, "Watch"))
        shell_join(shell, focused->address, ROLE_SPECTATOR, password);
}

void title_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Main menu (%s found)", words_count(shell->status.games.count, "game").text);
    Rect area = ui_centre(ui, ui_page(ui, nullptr, 1040), 0, 640);
    ui_menu_hints(ui, "Choose", nullptr);
    if (shell->status.games.count > 0 && !input_uses_gamepad(ui->input))
        ui_hint_note(ui, "1-9", "Join a game");

    draw_logo(ui, ui_take(ui, &area, UP, 140));
    draw_menu(shell, ui_take(ui, &area, LEFT, 280));
    ui_cut(ui, &area, LEFT, UI_GAP);
    draw_games(shell, area);
}

void connecting_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Connecting");
    Rect area = ui_centre(ui, ui_page(ui, nullptr, 800), 0, 220);
    Micros stride = MILLISECONDS(120);
    Pose pose = {.look = shell->preferences.look, .facing = RIGHT};
    if (!shell->preferences.reduced_motion) {
        pose.frame = (int)(ui->now / stride % WALK_FRAMES);
        ui_repaint_in(ui, stride);
    }
    runner_draw(ui->canvas, ui_take(ui, &area, UP, 96), pose, 1);
    text_draw(ui->canvas, ui_cut(ui, &area, UP, 56), *shell->game.address ? "Connecting…" : "Starting…",
              ui_aligned(ui_bold(UI_HEADING, ui_theme(ui)->text), ALIGN_CENTRE));
    text_draw(ui->canvas, ui_cut(ui, &area, UP, UI_ROW), shell->game.address, ui_aligned(ui_dim(ui), ALIGN_CENTRE));
    if (ui_hint(ui, ACTION_BACK, "Cancel"))
        shell_leave(shell, *shell->game.address);
}
