/* The records: best runs, players and past matches. */
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

typedef enum { TAB_BESTS, TAB_PLAYERS, TAB_MATCHES } Tab;

static void draw_best(Shell *shell, UiList *list, bool chosen)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    const Best *best = &shell->records.all.bests[list->index];
    ui_cell_text(list, ui_small(theme->text), "%s %d × %d", words_capitalised(best->mode).text, best->width,
                 best->height);
    text_draw_fitted(ui->canvas, rect_inset(ui_cell(list), ui_px(ui, 2)), *best->code ? best->code : best->level,
                     ui_small(theme->text_dim));
    text_draw_fitted(ui->canvas, ui_cell(list), best->name, ui_plain(ui));
    ui_cell_text(list, ui_bold(UI_BODY, theme->gold), "%s", words_best(best).text);
    ui_cell_text(list, ui_small(theme->text_dim), "%s", words_date(best->unix_seconds).text);
    if (chosen && *best->replay)
        shell_watch_replay(shell, best->replay);
    else if (chosen)
        shell_notify(shell, "The replay of this run is gone");
}

static void draw_player(Ui *ui, UiList *list, const Tally *player)
{
    ui_cell_text(list, ui_bold(UI_BODY, place_colour(ui_theme(ui), list->index + 1)), "%d", list->index + 1);
    text_draw_fitted(ui->canvas, ui_cell(list), player->name, ui_plain(ui));
    ui_cell_text(list, ui_dim(ui), "%d", player->rounds);
    ui_cell_text(list, ui_bold(UI_BODY, ui_theme(ui)->text), "%d", player->wins);
    ui_cell_text(list, ui_plain(ui), "%d", player->points);
}

static void draw_match(Ui *ui, UiList *list, const PastMatch *match)
{
    const Theme *theme = ui_theme(ui);
    ui_cell_text(list, ui_small(theme->text_dim), "%s", words_date(match->unix_seconds).text);
    ui_cell_text(list, ui_small(theme->text), "%s", words_capitalised(match->mode).text);
    ui_cell_text(list, ui_small(theme->text), "%d of %d", match->rounds, match->of);
    ui_cell_text(list, ui_small(theme->text), "%d", match->standing_count);
    if (match->standing_count > 0) {
        text_draw_fitted(ui->canvas, ui_cell(list), match->standings[0].name, ui_plain(ui));
        ui_cell_text(list, ui_bold(UI_BODY, theme->text), "%d", match->standings[0].points);
    }
}

static void draw_table(Shell *shell, Rect area, Tab tab)
{
    /* clang-format off */
    static const UiColumn columns[][7] = {
        [TAB_BESTS] = {{"Game", 135, ALIGN_LEFT}, {"Maze", 190, ALIGN_LEFT}, {"Held by", 0, ALIGN_LEFT},
                       {"Best", 110, ALIGN_RIGHT}, {"When", 175, ALIGN_RIGHT}},
        [TAB_PLAYERS] = {{"", 50, ALIGN_LEFT}, {"Player", 0, ALIGN_LEFT}, {"Rounds", 110, ALIGN_RIGHT},
                         {"Wins", 110, ALIGN_RIGHT}, {"Points", 110, ALIGN_RIGHT}},
        [TAB_MATCHES] = {{"When", 175, ALIGN_LEFT}, {"Game", 80, ALIGN_LEFT}, {"Rounds", 90, ALIGN_LEFT},
                         {"Racers", 80, ALIGN_LEFT}, {"Winner", 0, ALIGN_LEFT}, {"Points", 80, ALIGN_RIGHT}},
    };
    /* clang-format on */
    Ui *ui = &shell->ui;
    const Records *records = &shell->records.all;
    int count = (int[]){records->best_count, records->player_count, records->match_count}[tab];
    if (*shell->records.problem.text) {
        ui_empty(ui, area, "The records cannot be read", shell->records.problem.text);
        return;
    }
    if (count == 0) {
        ui_empty(ui, area, "Nothing here yet", "Finish a round to set a record. Bots and assisted runs set none.");
        return;
    }
    int *first = &shell->places[SCREEN_RECORDS].first_row;
    for (UiList list = ui_table(ui, area, columns[tab], count, UI_ROW, first); ui_list_next(&list);) {
        bool chosen = ui_plate(ui, &list.row, ui_id("record", (uint64_t)list.index)).chosen;
        if (tab == TAB_BESTS)
            draw_best(shell, &list, chosen);
        else if (tab == TAB_PLAYERS)
            draw_player(ui, &list, &records->players[list.index]);
        else
            draw_match(ui, &list, &records->matches[list.index]);
    }
}

void records_screen(Shell *shell)
{
    static const char *const tabs[] = {"Best runs", "Players", "Matches", nullptr};
    Ui *ui = &shell->ui;
    Rect area = ui_page(ui, "Records", 1040);
    if (ui_tabs(ui, ui_take(ui, &area, UP, UI_ROW), tabs, &shell->records.tab))
        shell->places[SCREEN_RECORDS] = (Place){};
    shell_caption(shell, "Records: %s", tabs[shell->records.tab]);
    draw_table(shell, ui_card(ui, area, nullptr), (Tab)shell->records.tab);
    if (ui_menu_hints(ui, shell->records.tab == TAB_BESTS && shell->records.all.best_count > 0 ? "Watch" : nullptr,
                      "Back"))
        shell_go_home(shell);
}
