/* Lists of people: the lobby's players, a round's results and the match's standings. */
#include "client/window/gfx/runner.h"
#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"
#include "common/game/mode.h"
#include "common/maze/solve.h"

void draw_person(Ui *ui, Rect row, const Entrant *who)
{
    runner_portrait(ui->canvas, ui_centre(ui, ui_cut(ui, &row, LEFT, 28), 0, 28), who->look);
    ui_cut(ui, &row, LEFT, 6);
    if (who->bot) {
        bot_badge_draw(ui->canvas, (Rect){row.x - ui_px(ui, 16), row.y + row.h / 2, ui_px(ui, 16), ui_px(ui, 16)});
        ui_cut(ui, &row, LEFT, 2);
    }
    text_draw_fitted(ui->canvas, row, text_name(ui->canvas, who->name, who->id).text, ui_plain(ui));
}

Colour place_colour(const Theme *theme, int place)
{
    return medal_colour(theme, place, theme->text_dim);
}

int match_place(const RoomInfo *room, int index)
{
    const MemberInfo *members = room->members;
    while (index > 0 && members[index - 1].points == members[index].points &&
           members[index - 1].wins == members[index].wins)
        index--;
    return index + 1;
}

void draw_standings(Shell *shell, Rect area, int from)
{
    static const UiColumn columns[] = {
        {"", 30, ALIGN_LEFT}, {"Racer", 0, ALIGN_LEFT}, {"Wins", 50, ALIGN_RIGHT}, {"Total", 60, ALIGN_RIGHT}, {0},
    };
    Ui *ui = &shell->ui;
    const RoomInfo *room = shell_room(shell);
    int count = shell_racer_count(shell) - from;
    for (UiList list = ui_table(ui, area, columns, count, TABLE_ROW, &shell->game.standings_row);
         ui_list_next(&list);) {
        const MemberInfo *member = &room->members[from + list.index];
        int place = match_place(room, from + list.index);
        ui_stripe(&list, member->who.id == shell->status.client.id);
        ui_cell_text(&list, ui_bold(UI_BODY, place_colour(ui_theme(ui), place)), "%d", place);
        draw_person(ui, ui_cell(&list), &member->who);
        ui_cell_text(&list, ui_dim(ui), "%d", member->wins);
        ui_cell_text(&list, ui_bold(UI_BODY, ui_theme(ui)->text), "%d", member->points);
    }
}

/* The steps that brought a runner no nearer to the exit. */
static int wasted_steps(const Scene *scene, const Result *result)
{
    const Course *course = scene->round->course;
    const Trail *trail = &scene->trails[result->seat];
    Cell last = trail->count > 0 ? trail->prints[trail->count - 1].cell : course->maze->start;
    int left = result->ticks == NO_TIME ? (int)course->distances[last] : 0;
    return MAX(result->steps + left - (int)course->shortest, 0);
}

void draw_round_table(Ui *ui, Rect area, const Scene *scene, const Results *results, const Achievement *achievements,
                      int *first_row)
{
    const Theme *theme = ui_theme(ui);
    bool by_score = scene->round->course->mode->plays_for_score;
    const UiColumn columns[] = {
        {"", 30, ALIGN_LEFT},
        {"Racer", 0, ALIGN_LEFT},
        {by_score ? "Beans" : "Time", 66, ALIGN_RIGHT},
        {by_score ? "Steps" : "Wasted", 64, ALIGN_RIGHT},
        {"Points", 54, ALIGN_RIGHT},
        {0},
    };
    for (UiList list = ui_table(ui, area, columns, results->count, TABLE_ROW, first_row); ui_list_next(&list);) {
        const Result *result = &results->items[list.index];
        if (result->seat >= scene->round->header.seats)
            continue;
        ui_stripe(&list, result->seat == scene->own_seat);
        ui_cell_text(&list, ui_bold(UI_BODY, place_colour(theme, result->place)), "%d", result->place);
        Rect name = ui_cell(&list);
        if (result->assisted)
            ui_icon(ui, &name, RIGHT, ICON_EYE, theme->warning);
        else if (achievements && achievements[result->seat].record)
            ui_icon(ui, &name, RIGHT, ICON_STAR, theme->gold);
        draw_person(ui, name, &scene->round->header.entrants[result->seat]);
        if (by_score)
            ui_cell_text(&list, ui_bold(UI_BODY, theme->text), "%d", result->score);
        else if (result->ticks == NO_TIME)
            ui_cell_text(&list, ui_dim(ui), "–");
        else
            ui_cell_text(&list, ui_bold(UI_BODY - 1, theme->text), "%s", words_time(result->ticks).text);
        ui_cell_text(&list, ui_dim(ui), "%d", by_score ? result->steps : wasted_steps(scene, result));
        ui_cell_text(&list, ui_bold(UI_BODY, theme->good), "+%d", result->points);
    }
}

static void draw_member(Shell *shell, Rect row, const MemberInfo *member)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    bool self = member->who.id == shell->status.client.id;
    Rect plate = row;
    if (ui_plate(ui, &row, ui_id("member", (uint64_t)member->who.id)).chosen && !self && shell_owns_room(shell)) {
        shell_open(shell, DIALOG_MEMBER);
        shell->subject.member = member->who.id;
    }
    if (self)
        canvas_round_rect(ui->canvas, ui_centre(ui, ui_cut(ui, &plate, LEFT, 10), 4, 20), plate.h, theme->accent);
    if (member->away)
        ui_icon(ui, &row, RIGHT, ICON_CLOCK, theme->warning);
    else if (member->role == ROLE_SPECTATOR)
        ui_icon(ui, &row, RIGHT, ICON_EYE, theme->text_dim);
    else if (member->ready || member->who.bot)
        ui_icon(ui, &row, RIGHT, ICON_TICK, theme->good);
    if (member->who.id == shell_room(shell)->owner)
        ui_icon(ui, &row, RIGHT, ICON_CROWN, theme->gold);
    draw_person(ui, row, &member->who);
}

void draw_players(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    const RoomInfo *room = shell_room(shell);
    Rect controls = shell_owns_room(shell) ? ui_take(ui, &area, DOWN, 2 * UI_ROW + 4) : (Rect){};
    if (room->spectators > 0)
        ui_text(ui, ui_cut(ui, &area, DOWN, 22), ui_small(ui_theme(ui)->text_dim), "%d watching", room->spectators);
    for (UiList list = ui_list(ui, area, room->member_count, 38, &shell->game.players.first_row); ui_list_next(&list);)
        draw_member(shell, list.row, &room->members[list.index]);
    if (!shell_owns_room(shell))
        return;
    table_choice(ui, ui_cut(ui, &controls, UP, UI_ROW), "Skill", "skill", &shell->preferences.solo.skill);
    if (ui_button(ui, ui_cut(ui, &controls, DOWN, UI_ROW), "Add a bot"))
        shell_add_bot(shell);
}

void member_dialog(Shell *shell)
{
    Ui *ui = &shell->ui;
    const RoomInfo *room = shell_room(shell);
    const Entrant *who = nullptr;
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i].who.id == shell->subject.member)
            who = &room->members[i].who;
    }
    if (!who) {
        shell->dialog = DIALOG_NONE;
        ui_repaint_in(ui, 0);
        return;
    }
    shell_caption(shell, "Player: %s", who->name);
    Rect area = ui_dialog(ui, who->name, 500, (who->bot ? 2.0f : 3.0f) * (UI_BUTTON + UI_GAP) - UI_GAP);
    bool kick = ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), who->bot ? "Remove this bot" : "Kick");
    bool ban = !who->bot && ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Ban");
    bool cancel = ui_button(ui, ui_take(ui, &area, UP, UI_BUTTON), "Cancel");
    if (kick || ban)
        network_request(shell->network, &(Message){.type = ban ? MSG_BAN : MSG_KICK, .member = who->id});
    if (ui_menu_hints(ui, "Choose", "Cancel") || kick || ban || cancel)
        shell->dialog = DIALOG_NONE;
}
