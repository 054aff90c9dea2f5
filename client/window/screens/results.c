/* The end of a round: the route reveal beside the results and the match so far. */
#include <stdio.h>

#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"
#include "common/game/mode.h"

enum { SHEET_WIDTH = 470, LEGEND_ROOM = 36 };
/* For so long, a direction was meant for the race and not for the tables. */
static constexpr Micros LAST_STEERING = SECONDS(2);
#define DIRECTIONS \
    (ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_RIGHT) | ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_LEFT))

static Words headline(const Round *round, const Results *results)
{
    const Result *best = &results->items[0];
    bool by_score = round->course->mode->plays_for_score;
    if (results->count == 0 || (!by_score && best->ticks == NO_TIME))
        return words_capitalised("Nobody found the exit");

    Words line, outcome = words_outcome(best, by_score);
    const char *name = round->header.entrants[best->seat].name, *by = by_score ? "with" : "in";
    if (results->count == 1)
        snprintf(line.text, sizeof line.text, "%s %s %s", name, by_score ? "ate" : "finishes in", outcome.text);
    else if (results->items[1].place == 1)
        snprintf(line.text, sizeof line.text, "A tie %s %s", by, outcome.text);
    else if (by_score) /* the winner need not have eaten the most */
        snprintf(line.text, sizeof line.text, "%s wins the round", name);
    else
        snprintf(line.text, sizeof line.text, "%s wins in %s", name, outcome.text);
    return line;
}

Rect draw_reveal(Shell *shell, const Scene *scene, const Results *results, Rect area)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    const Course *course = scene->round->course;
    const RoundHeader *header = &scene->round->header;
    int gap = ui_px(ui, UI_GAP);
    Rect inside = rect_inset(area, gap);
    Rect sheet = ui_cut(ui, &inside, RIGHT, SHEET_WIDTH);
    Margins margins = {.left = gap, .top = gap, .right = sheet.w + 3 * gap, .bottom = ui_px(ui, LEGEND_ROOM)};
    draw_world(shell, scene, area, (ViewOptions){.reveal = true, .margins = margins});

    sheet = ui_card(ui, sheet, nullptr);
    ui_text(ui, ui_cut(ui, &sheet, UP, 22), ui_bold(UI_SMALL, theme->text_dim), "ROUND %d OF %d%s%s", header->number,
            header->of, *header->level ? "  ·  " : "", header->level);
    text_draw_fitted(ui->canvas, ui_cut(ui, &sheet, UP, 38), headline(scene->round, results).text,
                     ui_bold(UI_LARGE + 2, theme->text));

    if (*course->code)
        ui_fact(ui, rect_inset(ui_cut(ui, &sheet, UP, 28), -ui_px(ui, 12)), "Maze code", course->code);
    ui_cut(ui, &sheet, UP, 4);
    return sheet;
}

static const Result *own_result(const Shell *shell)
{
    const Results *results = &shell->status.client.results;
    for (int i = 0; i < results->count; i++) {
        if (results->items[i].seat == shell->scene.own_seat)
            return &results->items[i];
    }
    return nullptr;
}

static void lead_with_icon(Ui *ui, Rect *row, Icon icon, Colour colour)
{
    ui_icon(ui, row, LEFT, icon, colour);
    ui_cut(ui, row, LEFT, 4);
}

/* A line for the player alone, since the table may have them out of sight. */
static void draw_own_result(Shell *shell, Rect row, const Result *result, const Achievement *achievement)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    bool by_score = shell->scene.round->course->mode->plays_for_score;
    Words now = words_outcome(result, by_score);
    if (result->assisted) {
        lead_with_icon(ui, &row, ICON_EYE, theme->warning);
        text_draw(ui->canvas, row, "An assisted run sets no record", ui_small(theme->warning));
    } else if (achievement && achievement->previous_best != NO_TIME) {
        Words before = words_best(&(Best){.is_score = by_score, .value = achievement->previous_best});
        const char *what = achievement->record ? "New record!" : "Personal best!";
        lead_with_icon(ui, &row, ICON_STAR, achievement->personal_best ? theme->gold : theme->text_dim);
        if (achievement->personal_best)
            ui_text(ui, row, ui_bold(UI_SMALL + 1, theme->gold), "%s %s beats your %s", what, now.text, before.text);
        else
            ui_text(ui, row, ui_small(theme->text_dim), "You: %s. Your best here: %s", now.text, before.text);
    } else if (achievement && achievement->record) {
        lead_with_icon(ui, &row, ICON_STAR, theme->gold);
        ui_text(ui, row, ui_bold(UI_SMALL + 1, theme->gold), "New record! %s", now.text);
    } else if (shell->status.client.results.count > 1) {
        ui_text(ui, row, ui_small(theme->text_dim), "You: place %d of %d, %s", result->place,
                shell->status.client.results.count, now.text);
    }
}

static void draw_next(Shell *shell, Rect row)
{
    Ui *ui = &shell->ui;
    const RoundHeader *header = &shell->scene.round->header;
    const char *next = header->number < header->of ? "Next round" : "Podium";
    start_button(shell, ui_take(ui, &row, RIGHT, 270), next, true);
    int seconds = phase_seconds(shell);
    if (seconds >= 0)
        ui_text(ui, row, ui_dim(ui), "%s in %d", next, seconds);
}

/* Where only one table fits, the match's comes up by itself for the last third of the wait, as a projector needs. */
static bool shows_match(Shell *shell, Rect tabs)
{
    static const char *const names[] = {"This round", "The match", nullptr};
    if (!shell->game.chose_table) {
        int wait = shell->scene.round->course->rules.results_ms / 1000, left = phase_seconds(shell);
        shell->game.table = left >= 0 && left <= wait / 3;
    }
    shell->game.chose_table |= ui_tabs(&shell->ui, tabs, names, &shell->game.table);
    return shell->game.table;
}

static void draw_tables(Shell *shell, Rect sheet, const Achievement *achievements)
{
    Ui *ui = &shell->ui;
    const Results *results = &shell->status.client.results;
    int *first_row = &shell->places[SCREEN_RESULTS].first_row;
    if (ui->now < shell->game.screen_since + LAST_STEERING)
        ui->event.actions &= ~DIRECTIONS;

    /* The match has a table of its own once it differs from the round's. */
    bool has_match = shell->scene.round->header.number > 1 && results->count > 1;
    float height = 40 + TABLE_PITCH * (float)results->count;
    bool crowded = (has_match ? 2 : 1) * ui_px(ui, height) > sheet.h;
    if (crowded)
        ui_hint_note(ui, input_steering_label(ui->input).text, has_match ? "Switch or scroll" : "Scroll");
    if (has_match && crowded && shows_match(shell, ui_take(ui, &sheet, UP, 32))) {
        ui_scroll_keys(ui, &shell->game.standings_row);
        draw_standings(shell, sheet, 0);
        return;
    }
    ui_scroll_keys(ui, first_row);
    draw_round_table(ui, crowded ? sheet : ui_cut(ui, &sheet, UP, height), &shell->scene, results, achievements,
                     first_row);
    if (has_match && !crowded)
        draw_standings(shell, sheet, 0);
}

void results_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    const NetworkStatus *status = &shell->status;
    const Scene *scene = &shell->scene;
    const Results *results = &status->client.results;
    if (!scene->round) {
        race_screen(shell);
        return;
    }
    shell_caption(shell, "Results: %s", headline(scene->round, results).text);
    Rect area = canvas_bounds(ui->canvas);
    ui_hint_bar(ui, &area);
    Rect sheet = draw_reveal(shell, scene, results, area);
    draw_next(shell, ui_take(ui, &sheet, DOWN, 44));
    if (*status->warning)
        text_draw_wrapped(ui->canvas, ui_cut(ui, &sheet, DOWN, 42), words_capitalised(status->warning).text,
                          ui_small(ui_theme(ui)->warning));

    const Achievement *achievements = status->saved_round == scene->round->header.id ? status->achievements : nullptr;
    const Result *own = own_result(shell);
    if (own)
        draw_own_result(shell, ui_cut(ui, &sheet, UP, 26), own, achievements ? &achievements[own->seat] : nullptr);

    draw_tables(shell, sheet, achievements);

    bool has_ghost = status->solo && !scene->round->course->mode->players_collide;
    if (has_ghost && ui_hint(ui, ACTION_GHOST, "Race your best on this maze"))
        shell_race_ghost(shell, scene->round, NO_SEAT);
    draw_recent_chat(shell, area);
    room_hints(shell);
}
