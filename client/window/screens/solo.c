/* Setting up a solo game. */
#include <stdlib.h>

#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"
#include "common/game/mode.h"
#include "platform/system.h"

/* In place of a preset's name: each of them, a round apiece. */
static const char every_preset[] = "all in turn";

static void set_rule(RuleChanges *changes, const char *name, int value)
{
    const Setting *rule = setting_find(name);
    char text[RULE_TEXT_SIZE];
    setting_format(rule, value, text);
    rule_changes_parse(changes, rule, text, &(Error){});
}

/* The command line's playlist with the player's choices over it. It borrows its levels and maze. */
static Playlist chosen_playlist(const Shell *shell)
{
    const SoloChoices *choices = &shell->preferences.solo;
    Playlist playlist = shell->launch->playlist;
    RuleChanges changes = {};
    const Level *preset = preset_find(choices->preset);
    if (preset)
        changes = preset->changes;
    else if (name_equal(choices->preset, every_preset))
        playlist.levels = *presets();
    rule_changes_merge(&playlist.overrides, &changes);

    set_rule(&playlist.overrides, "mode", choices->mode);
    if (choices->step_ms)
        set_rule(&playlist.overrides, "step-ms", choices->step_ms);
    if (choices->daily && choices->mode == MODE_RACE)
        rule_changes_set(&playlist.overrides, "seed", "daily", &(Error){});
    if (!preset && playlist.levels.count > 0)
        set_rule(&playlist.overrides, "rounds", playlist.levels.count);
    return playlist;
}

static bool choose_preset(Ui *ui, Rect box, SoloChoices *choices)
{
    const Levels *all = presets();
    const Level *preset = preset_find(choices->preset);
    int index = preset ? (int)(preset - all->items) : name_equal(choices->preset, every_preset) * all->count;
    const char *name = index < all->count ? all->items[index].name : every_preset;
    if (!ui_choice(ui, box, "Level", words_capitalised(name).text, &index, all->count + 1))
        return false;
    TEXT_COPY(choices->preset, index < all->count ? all->items[index].name : every_preset);
    choices->step_ms = 0;
    return true;
}

/* Returns whether the rules have changed. */
static bool draw_choices(Shell *shell, Rect area, const Rules *rules)
{
    Ui *ui = &shell->ui;
    SoloChoices *choices = &shell->preferences.solo;
    bool changed = table_choice(ui, ui_take(ui, &area, UP, UI_BUTTON), "Game", "mode", &choices->mode);
    changed |= choose_preset(ui, ui_take(ui, &area, UP, UI_BUTTON), choices);
    int step = ui_stepper(ui, ui_take(ui, &area, UP, UI_BUTTON), "Speed", speed_name(rules->step_ms).text);
    if (step)
        choices->step_ms = speed_step(rules->step_ms, step);

    int seats = MIN(mode_of(rules)->max_seats, shell->launch->settings.room_size);
    choices->bots = MIN(choices->bots, seats - 1);
    ui_choice(ui, ui_take(ui, &area, UP, UI_BUTTON), "Rivals",
              choices->bots ? words_count(choices->bots, "bot").text : "None", &choices->bots, seats);
    table_choice(ui, ui_take(ui, &area, UP, UI_BUTTON), "Their skill", "skill", &choices->skill);
    if (rules->mode == MODE_RACE) {
        changed |= ui_choice(ui, ui_take(ui, &area, UP, UI_BUTTON), "Mazes", choices->daily ? "Today's" : "Fresh",
                             &choices->daily, 2);
        ui_switch(ui, ui_take(ui, &area, UP, UI_BUTTON), "Ghost of your best", &choices->ghost);
    }
    return changed || step;
}

/* The record for the first round, where these rules can have one. */
static void find_record(Shell *shell, const Playlist *playlist, Rules rules)
{
    shell->solo_record.known = true;
    shell->solo_record.exists = false;
    bool new_each_time = rules.seed_source == SEED_RANDOM && !playlist->maze && !mode_of(&rules)->plays_for_score;
    rules_settle_seed(&rules, 0, 0, system_unix_seconds());
    if (new_each_time || !course_check(&rules, playlist->maze, &(Error){}))
        return;
    Course *course = course_build(&rules, playlist->maze);
    shell->solo_record.exists =
        records_find_best(shell->launch->settings.data_dir, course, nullptr, &shell->solo_record.best);
    course_release(course);
}

static void draw_summary(Shell *shell, Rect area, const Rules *rules)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    const Choice *mode = &setting_find("mode")->choices[rules->mode];
    ui_paragraph(ui, &area, ui_bold(UI_HEADING, theme->text), words_capitalised(mode->name).text);
    text_draw_wrapped(ui->canvas, ui_cut(ui, &area, UP, 60), words_capitalised(mode->meaning).text, ui_dim(ui));

    bool by_score = mode_of(rules)->plays_for_score;
    const char *const facts[] = {"width", "height", by_score ? "arena" : "fog", "wrap", "rounds"};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        const Setting *rule = setting_find(facts[i]);
        ui_fact(ui, rect_inset(ui_cut(ui, &area, UP, 30), -ui_px(ui, 12)), rule->label, words_rule(rule, rules).text);
    }

    area = ui_cut(ui, &area, DOWN, 96);
    const Best *best = &shell->solo_record.best;
    text_draw(ui->canvas, ui_cut(ui, &area, UP, 24), by_score ? "HIGH SCORE" : "BEST TIME",
              ui_bold(UI_SMALL, theme->text_dim));
    if (shell->solo_record.exists) {
        text_draw(ui->canvas, ui_cut(ui, &area, UP, 46), words_best(best).text, ui_bold(UI_HEADING, theme->gold));
        text_draw_fitted(ui->canvas, area, best->name, ui_plain(ui));
    } else {
        bool fresh = !by_score && rules->seed_source == SEED_RANDOM;
        ui_paragraph(ui, &area, ui_dim(ui),
                     fresh ? "Each fresh maze is new. Choose today's mazes for a time to beat." : "None yet. Set one!");
    }
}

void solo_screen(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Solo");
    Rect area = ui_page(ui, "Solo", 860);
    area = ui_cut(ui, &area, UP, 510);
    Playlist playlist = chosen_playlist(shell);
    Rules rules = playlist_rules(&playlist, 0, nullptr);
    if (!shell->solo_record.known)
        find_record(shell, &playlist, rules);

    draw_summary(shell, rect_inset(ui_card(ui, ui_take(ui, &area, RIGHT, 380), nullptr), ui_px(ui, 8)), &rules);
    area = ui_card(ui, area, nullptr);
    bool play = ui_button(ui, ui_take(ui, &area, UP, 60), "Play");
    if (draw_choices(shell, area, &rules))
        shell->solo_record.known = false;
    if (play)
        shell_play_solo(shell, &playlist, shell->preferences.solo.bots);
    if (ui_menu_hints(ui, "Choose", "Back"))
        shell_go_home(shell);
}
