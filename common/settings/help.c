#include "common/settings/help.h"

#include <string.h>

enum { LINE_WIDTH = 80 };

static const char description_indent[] = "                          ";

void help_wrap(Buffer *out, const char *text, size_t column, const char *indent)
{
    for (bool first = true; *text; first = false) {
        size_t length = strcspn(text, " ");
        if (!first && column + 1 + length > LINE_WIDTH) {
            buffer_printf(out, "\n%s", indent);
            column = strlen(indent);
        } else if (!first) {
            buffer_append(out, " ", 1);
            column++;
        }
        buffer_append(out, text, length);
        column += length;
        text += length + strspn(text + length, " ");
    }
    buffer_append(out, "\n", 1);
}

void help_synopsis(Buffer *out, const Setting *setting)
{
    if (setting->letter)
        buffer_printf(out, "-%c, ", setting->letter);
    buffer_printf(out, "--%s", setting->flag);
    if (setting->kind == SETTING_SWITCH)
        buffer_printf(out, " on|off");
    else if (setting->kind != SETTING_FLAG)
        buffer_printf(out, " %s", setting->choices ? "CHOICE" : setting->placeholder);
}

void help_default(const Setting *setting, char text[RULE_TEXT_SIZE])
{
    Rules rules = rules_default();
    if (setting_is_rule(setting))
        rule_value(&rules, (int)(setting - settings_table), text);
    else if (setting_is_int(setting))
        setting_format(setting, setting->initial, text);
    else
        text[0] = '\0';
}

void help_describe(Buffer *out, const Setting *setting)
{
    buffer_printf(out, "%s", setting->help);
    for (const Choice *choice = setting->choices; choice && choice->name; choice++) {
        const char *before = choice == setting->choices ? ": " : choice[1].name ? ", " : " or ";
        buffer_printf(out, "%s%s (%s)", before, choice->name, choice->meaning);
    }
    if (setting->kind == SETTING_PRESET) {
        char allowed[SETTING_ALLOWED_SIZE];
        setting_allowed(setting, allowed);
        buffer_printf(out, ": %s", allowed);
    }
    buffer_printf(out, ".");

    char initial[RULE_TEXT_SIZE];
    help_default(setting, initial);
    if (setting->kind == SETTING_NUMBER)
        buffer_printf(out, " From %d to %d; default %s.", setting->min, setting->max, initial);
    else if (initial[0] && setting->kind != SETTING_FLAG)
        buffer_printf(out, " Default: %s.", initial);
}

void help_list_rules(Buffer *out, const Rules *rules, uint64_t bits)
{
    const char *space = "";
    for (int i = 0; rule_name(i); i++) {
        if (!(bits & setting_bit(&settings_table[i])))
            continue;
        char value[RULE_TEXT_SIZE];
        rule_value(rules, i, value);
        buffer_printf(out, "%s%s=%s", space, settings_table[i].key, value);
        space = " ";
    }
}

static void write_entry(Buffer *out, const char *term, const char *description)
{
    size_t column = strlen(description_indent);
    if (strlen(term) + 4 > column)
        buffer_printf(out, "  %s\n%s", term, description_indent);
    else
        buffer_printf(out, "  %-*s", (int)column - 2, term);
    help_wrap(out, description, column, description_indent);
}

static void write_commands(Buffer *out, Program program)
{
    buffer_printf(out, "\nCommands:\n");
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (!command_is_word_of(command, program))
            continue;
        const CommandInfo *info = &command_table[command];
        Buffer term = {};
        buffer_printf(&term, "%s %s", info->word, info->operand ? info->operand : "");
        write_entry(out, buffer_text(&term), info->summary);
        buffer_free(&term);
    }
    if (program == PROGRAM_GAME)
        buffer_printf(out, "\nWith no command, the title screen lists the LAN's games, and the options of\n"
                           "host apply. \"mazerace COMMAND --help\" lists a command's options.\n");
}

static void write_group(Buffer *out, Command command, SettingGroup group)
{
    bool titled = false;
    FOR_EACH_SETTING (setting) {
        if (setting->group != group || !setting_is_for(setting, command))
            continue;
        if (!titled)
            buffer_printf(out, "\n%s:\n", group_titles[group]);
        titled = true;
        Buffer term = {}, description = {};
        help_synopsis(&term, setting);
        help_describe(&description, setting);
        write_entry(out, buffer_text(&term), buffer_text(&description));
        buffer_free(&term);
        buffer_free(&description);
    }
}

void help_write(Buffer *out, Command command)
{
    const CommandInfo *info = &command_table[command];
    const char *operand = command == COMMAND_TITLE ? "[COMMAND]" : info->operand;
    char name[COMMAND_NAME_SIZE];
    command_name(command, name);
    buffer_printf(out, "Usage: %s%s%s [OPTION...]\n%s.\n", name, operand ? " " : "", operand ? operand : "",
                  info->summary);
    if (!info->word[0])
        write_commands(out, command_program(command));
    for (SettingGroup group = 0; command != COMMAND_TITLE && group < GROUP_COUNT; group++)
        write_group(out, command, group);
    buffer_printf(out, "\n");
    write_entry(out, "-h, --help", "Show this help.");
    write_entry(out, "--version", "Show the version.");
    if (setting_is_for(setting_find("step-ms"), command) && command != COMMAND_TITLE)
        buffer_printf(out, "\nThe environment can set options too: MAZERACE_STEP_MS=100 is --step-ms 100.\n");
}
