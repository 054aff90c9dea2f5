/* The room's rules: a few in the lobby, and all of the table's in a dialog. Only the owner's controls change them. */
#include <stdio.h>
#include <string.h>

#include "client/window/screens/parts.h"
#include "client/window/screens/screens.h"

enum { MOST_RULES = 64 };

static const struct {
    int step_ms;
    const char *name;
} speeds[] = {{250, "Stroll"}, {200, "Slow"}, {160, "Gentle"}, {133, "Normal"},
              {117, "Brisk"},  {100, "Fast"}, {83, "Faster"},  {67, "Blazing"}};

int speed_step(int step_ms, int direction)
{
    int count = COUNT_OF(speeds);
    for (int i = 0; i < count; i++) {
        int candidate = speeds[direction > 0 ? i : count - 1 - i].step_ms;
        if ((step_ms - candidate) * direction > 0)
            return candidate;
    }
    return step_ms;
}

Words speed_name(int step_ms)
{
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        if (speeds[i].step_ms == step_ms)
            return words_capitalised(speeds[i].name);
    }
    Words name;
    snprintf(name.text, sizeof name.text, "%d ms", step_ms);
    return name;
}

bool table_choice(Ui *ui, Rect box, const char *label, const char *setting, int *value)
{
    const Setting *row = setting_find(setting);
    return ui_choice(ui, box, label, words_capitalised(row->choices[*value].name).text, value, row->max + 1);
}

static int control(Shell *shell, Rect box, const char *label, const char *value)
{
    if (shell_owns_room(shell))
        return ui_stepper(&shell->ui, box, label, value);
    ui_fact(&shell->ui, box, label, value);
    return 0;
}

static void send_number(Shell *shell, const Setting *rule, int value)
{
    char text[RULE_TEXT_SIZE];
    setting_format(rule, value, text);
    shell_set_rule(shell, rule->flag, text);
}

static void rule_control(Shell *shell, Rect box, const Setting *rule)
{
    const Rules *rules = &shell_room(shell)->rules;
    int step = control(shell, box, rule->label, words_rule(rule, rules).text);
    if (step)
        send_number(shell, rule, setting_nudge(rule, setting_int(rule, rules), step));
}

static bool are_default(const Rules *rules)
{
    Rules defaults = rules_default();
    for (const Setting *rule = settings_table; setting_is_rule(rule); rule++) {
        if (strcmp(words_rule(rule, rules).text, words_rule(rule, &defaults).text) != 0)
            return false;
    }
    return true;
}

static void preset_control(Shell *shell, Rect box)
{
    const char *name = shell_room(shell)->preset;
    if (!*name)
        name = are_default(&shell_room(shell)->rules) ? "default" : "custom";
    int step = control(shell, box, "Preset", words_capitalised(name).text);
    if (!step)
        return;
    const Levels *all = presets();
    const Level *present = preset_find(name);
    int index = present ? (int)(present - all->items) : 0;
    Message message = {.type = MSG_PRESET};
    TEXT_COPY(message.preset, all->items[(index + step + all->count) % all->count].name);
    network_request(shell->network, &message);
}

static void size_control(Shell *shell, Rect box)
{
    const Recipe *recipe = &shell_room(shell)->rules.recipe;
    char text[RULE_TEXT_SIZE];
    snprintf(text, sizeof text, "%d × %d", recipe->width, recipe->height);
    int step = control(shell, box, "Size", text);
    if (!step)
        return;
    snprintf(text, sizeof text, "%dx%d", CLAMP(recipe->width + 6 * step, 7, RACE_MAX_SIDE),
             CLAMP(recipe->height + 4 * step, 5, RACE_MAX_SIDE));
    shell_set_rule(shell, "size", text);
}

static Rect next_row(Ui *ui, Rect *area)
{
    Rect row = ui_cut(ui, area, UP, UI_ROW);
    ui_cut(ui, area, UP, 4);
    return row;
}

void draw_quick_rules(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    const RoomInfo *room = shell_room(shell);
    rule_control(shell, next_row(ui, &area), setting_find("mode"));
    preset_control(shell, next_row(ui, &area));
    int step = control(shell, next_row(ui, &area), "Speed", speed_name(room->rules.step_ms).text);
    if (step)
        send_number(shell, setting_find("step-ms"), speed_step(room->rules.step_ms, step));
    if (room->fixed_maze)
        ui_fact(ui, next_row(ui, &area), "Maze", "From a file");
    else
        size_control(shell, next_row(ui, &area));
    rule_control(shell, next_row(ui, &area), setting_find(room->rules.mode == MODE_SNAKE ? "arena" : "fog"));
    rule_control(shell, next_row(ui, &area), setting_find("items"));
    rule_control(shell, next_row(ui, &area), setting_find("rounds"));
    if (ui_button(ui, ui_cut(ui, &area, DOWN, UI_ROW), "All rules…"))
        shell_open(shell, DIALOG_RULES);
}

/* In the order of play, the maze, the match. A maze from a file leaves nothing to shape. */
static int list_rules(const Shell *shell, const Setting *rules[MOST_RULES])
{
    static const SettingGroup order[] = {GROUP_PLAY, GROUP_MAZE, GROUP_MATCH};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (order[i] == GROUP_MAZE && shell_room(shell)->fixed_maze)
            continue;
        if (order[i] == GROUP_MAZE && shell_owns_room(shell))
            rules[count++] = setting_find("code");
        FOR_EACH_SETTING (rule) {
            if (rule->group == order[i])
                rules[count++] = rule;
        }
    }
    return count;
}

/* Returns whether the row has the focus. Numbers step with left and right, and are typed after Enter. */
static bool rule_row(Shell *shell, Rect box, const Setting *rule)
{
    Ui *ui = &shell->ui;
    Words value = setting_is_rule(rule) ? words_rule(rule, &shell_room(shell)->rules) : (Words){""};
    bool focused = ui->focus && *ui->focus == ui_id(rule->label, 0), typed = false;
    if (!shell_owns_room(shell)) {
        Rect plate = box;
        ui_plate(ui, &plate, ui_id(rule->label, 0));
        ui_fact(ui, box, rule->label, value.text);
    } else if (setting_is_int(rule)) {
        typed = focused && rule->kind == SETTING_NUMBER && ui_action(ui, ACTION_CONFIRM);
        rule_control(shell, box, rule);
    } else {
        typed = ui_link(ui, box, rule->label, value.text);
    }
    if (typed) {
        char text[RULE_TEXT_SIZE] = "";
        if (setting_is_rule(rule))
            rule_value(&shell_room(shell)->rules, (int)(rule - settings_table), text);
        shell_ask(shell, DIALOG_RULE, text, RULE_TEXT_SIZE, RULE_TEXT_SIZE);
        shell->subject.rule = rule;
    }
    return focused;
}

static void explain(Shell *shell, Rect area, const Setting *rule)
{
    Ui *ui = &shell->ui;
    const Theme *theme = ui_theme(ui);
    ui_paragraph(ui, &area, ui_small(theme->text_dim), group_titles[rule->group]);
    ui_paragraph(ui, &area, ui_bold(UI_LARGE, theme->text), rule->label);
    ui_paragraph(ui, &area, ui_plain(ui), rule->help);
    for (const Choice *choice = rule->choices; choice && choice->name; choice++) {
        Error line;
        error_set(&line, "%s: %s", words_capitalised(choice->name).text, choice->meaning);
        bool chosen = choice - rule->choices == setting_int(rule, &shell_room(shell)->rules);
        ui_paragraph(ui, &area, ui_small(chosen ? theme->accent : theme->text_dim), line.text);
    }
    ui_paragraph(ui, &area, ui_small(theme->warning), recent_server_word(shell));
}

void rules_dialog(Shell *shell)
{
    Ui *ui = &shell->ui;
    shell_caption(shell, "Rules");
    Rect area = ui_dialog(ui, "Rules", 800, 12 * (UI_ROW + 4));
    Rect help = ui_take(ui, &area, RIGHT, 320);
    ui_cut(ui, &help, LEFT, UI_GAP);

    const Setting *rules[MOST_RULES], *focused = nullptr;
    int count = list_rules(shell, rules);
    for (UiList list = ui_list(ui, area, count, UI_ROW, &shell->dialog_places[DIALOG_RULES].first_row);
         ui_list_next(&list);) {
        if (rule_row(shell, list.row, rules[list.index]) || !focused)
            focused = rules[list.index];
    }
    bool done = ui_main_button(ui, ui_take(ui, &help, DOWN, UI_BUTTON), "Done", ACTION_BACK);
    if (focused)
        explain(shell, help, focused);
    if (ui_menu_hints(ui, shell_owns_room(shell) ? "Change, or type a value" : nullptr, "Done") || done)
        shell->dialog = DIALOG_NONE;
}

void rule_dialog(Shell *shell)
{
    const Setting *rule = shell->subject.rule;
    char allowed[SETTING_ALLOWED_SIZE];
    setting_allowed(rule, allowed);
    if (prompt(shell, rule->label, *allowed ? allowed : rule->help, 0, nullptr)) {
        char value[RULE_TEXT_SIZE];
        text_clean(value, sizeof value, shell->subject.field.text, RULE_TEXT_SIZE);
        if (!rule_changes_set(&(RuleChanges){}, rule->flag, value, &shell->subject.problem)) {
            shell->ui.sound = SOUND_REFUSE;
            return;
        }
        shell_set_rule(shell, rule->flag, value);
        shell->dialog = DIALOG_NONE;
    }
    if (shell->dialog == DIALOG_NONE)
        shell->dialog = DIALOG_RULES;
}
