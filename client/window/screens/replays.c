/* The list of saved rounds. */
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"
#include "common/game/mode.h"

static ShelfEntry *entry_at(Shell *shell, int index)
{
    int slot = index % SHELF_CACHE;
    if (shell->replays.holds[slot] != index + 1)
        shelf_entry(shell->replays.shelf, index, &shell->replays.entries[slot]);
    shell->replays.holds[slot] = index + 1;
    return &shell->replays.entries[slot];
}

static void draw_entry(Ui *ui, UiList *list, const ShelfEntry *entry)
{
    const Theme *theme = ui_theme(ui);
    const ReplaySummary *summary = &entry->summary;
    if (!entry->playable) {
        ui_icon(ui, &list->row, LEFT, ICON_WARNING, theme->warning);
        ui_text(ui, list->row, ui_small(theme->text_dim), "%s: %s", entry->file_name,
                summary->state == REPLAY_NEWER ? "needs a newer version" : "damaged or unreadable");
        return;
    }
    const Mode *mode = mode_of(&summary->rules);
    ui_cell_text(list, ui_small(theme->text_dim), "%s", words_date(summary->header.unix_seconds).text);
    ui_cell_text(list, ui_small(theme->text), "%s %d × %d", words_capitalised(mode->name).text, summary->width,
                 summary->height);
    ui_cell_text(list, ui_small(theme->text), "%d", summary->header.seats);
    if (summary->results.count > 0) {
        const Result *best = &summary->results.items[0];
        draw_person(ui, ui_cell(list), &summary->header.entrants[best->seat]);
        ui_cell_text(list, ui_plain(ui), "%s", words_outcome(best, mode->plays_for_score).text);
    } else {
        ui_cell_text(list, ui_small(theme->warning), "Cut short");
        ui_cell_text(list, ui_dim(ui), "%s", words_time(summary->ticks).text);
    }
    Rect marks = ui_cell(list);
    if (entry->kept)
        ui_icon(ui, &marks, RIGHT, ICON_LOCK, theme->accent);
    if (entry->holds_record)
        ui_icon(ui, &marks, RIGHT, ICON_STAR, theme->gold);
}

static void race_winner(Shell *shell, const char *path)
{
    Replay replay;
    Error error;
    if (!replay_load(path, &replay, &error)) {
        shell_notify(shell, error.text);
        return;
    }
    shell_race_ghost(shell, replay.round, replay.results.items[0].seat);
    round_free(replay.round);
}

void keep_hint(Shell *shell, int index)
{
    Ui *ui = &shell->ui;
    ShelfEntry *entry = entry_at(shell, index);
    Error error;
    if (ui_hint(ui, ACTION_KEEP, entry->kept ? "Stop keeping" : "Keep for good")) {
        if (!shelf_keep(shell->replays.shelf, index, !entry->kept, &error))
            shell_notify(shell, error.text);
        shelf_entry(shell->replays.shelf, index, entry);
    }
}

static void entry_keys(Shell *shell, int index)
{
    Ui *ui = &shell->ui;
    const ShelfEntry *entry = entry_at(shell, index);
    keep_hint(shell, index);
    if (entry->playable && !mode_of(&entry->summary.rules)->players_collide &&
        ui_hint(ui, ACTION_GHOST, "Race the winner's ghost"))
        race_winner(shell, entry->path);
}

void replays_screen(Shell *shell)
{
    static const UiColumn columns[] = {
        {"When", 165, ALIGN_LEFT},
        {"Game", 135, ALIGN_LEFT},
        {"Racers", 70, ALIGN_LEFT},
        {"Winner", 0, ALIGN_LEFT},
        {"Result", 110, ALIGN_RIGHT},
        {"Kept", 64, ALIGN_RIGHT},
        {0},
    };
    Ui *ui = &shell->ui;
    int count = shelf_count(shell->replays.shelf), focused = -1;
    shell_caption(shell, "Replays (%d)", count);
    Rect area = ui_card(ui, ui_page(ui, "Replays", 1040), nullptr);
    if (ui_menu_hints(ui, count ? "Watch" : nullptr, "Back"))
        shell_go_home(shell);
    if (count == 0) {
        ui_empty(ui, area, "No replays yet",
                 "Every round that you race or watch is saved here. You can also drop a replay file on this window.");
        return;
    }
    int *first = &shell->places[SCREEN_REPLAYS].first_row;
    for (UiList list = ui_table(ui, area, columns, count, UI_ROW, first); ui_list_next(&list);) {
        const ShelfEntry *entry = entry_at(shell, list.index);
        UiState state = ui_plate(ui, &list.row, ui_id("replay", (uint64_t)list.index));
        draw_entry(ui, &list, entry);
        if (state.focused)
            focused = list.index;
        if (state.chosen && !state.clicked_into)
            shell_watch_replay(shell, entry->path);
    }
    if (focused >= 0)
        entry_keys(shell, focused);
}
