#include <string.h>

#include "common/settings/playlist.h"
#include "packaging/manuals/manuals.h"

/* The arguments that make compgen offer the row's values. */
static void write_values(Buffer *out, const Setting *setting)
{
    if (setting->kind == SETTING_PATH) {
        buffer_printf(out, "-f");
        return;
    }
    buffer_printf(out, "-W '%s",
                  setting->kind == SETTING_SWITCH ? "on off"
                  : setting->kind == SETTING_SEED ? "random daily"
                                                  : "");
    for (const Choice *choice = setting->choices; choice && choice->name; choice++)
        buffer_printf(out, " %s", choice->name);
    for (int i = 0; setting->kind == SETTING_PRESET && i < presets()->count; i++)
        buffer_printf(out, " %s", presets()->items[i].name);
    buffer_printf(out, "'");
}

static void write_flags(Buffer *out, Command command)
{
    buffer_printf(out, "flags='--help --version");
    FOR_EACH_SETTING (setting) {
        if (setting_is_for(setting, command))
            buffer_printf(out, " --%s", setting->flag);
    }
    buffer_printf(out, "'");
}

/* Sets `flags` and `operands` for the command word on the line. */
static void write_commands(Buffer *out, Program program)
{
    buffer_printf(out, "    ");
    write_flags(out, program_command(program));
    buffer_printf(out, "\n");
    buffer_printf(out, "    operands=(-W '");
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (command_is_word_of(command, program))
            buffer_printf(out, " %s", command_table[command].word);
    }
    buffer_printf(out, "')\n    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n        case $word in\n");
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = &command_table[command];
        if (!command_is_word_of(command, program))
            continue;
        buffer_printf(out, "        %s) ", info->word);
        write_flags(out, command);
        bool takes_file = info->operand && strcmp(info->operand, "FILE") == 0;
        buffer_printf(out, " operands=(%s); break ;;\n", takes_file ? "-f" : "");
    }
    buffer_printf(out, "        esac\n    done\n");
}

void write_completion(Buffer *out, Program program)
{
    const char *name = program_name(program), *function = program == PROGRAM_GAME ? "_mazerace" : "_mazerace_server";
    buffer_printf(out, "# bash completion for %s\n%s() {\n    local word flags offer operands=()\n", name, function);
    write_commands(out, program);
    buffer_printf(out, "    case $3 in\n");
    FOR_EACH_SETTING (setting) {
        if (setting->kind == SETTING_FLAG)
            continue;
        buffer_printf(out, "    --%s", setting->flag);
        if (setting->letter)
            buffer_printf(out, " | -%c", setting->letter);
        buffer_printf(out, ") offer=(");
        write_values(out, setting);
        buffer_printf(out, ") ;;\n");
    }
    buffer_printf(out,
                  "    *)\n"
                  "        offer=(\"${operands[@]}\")\n"
                  "        [[ $2 == -* || ${#offer[@]} == 0 ]] && offer=(-W \"$flags\")\n"
                  "        ;;\n"
                  "    esac\n"
                  "    [[ ${offer[0]} == -f ]] && compopt -o filenames 2>/dev/null\n"
                  "    mapfile -t COMPREPLY < <(compgen \"${offer[@]}\" -- \"$2\")\n"
                  "}\n"
                  "complete -F %s %s\n",
                  function, name);
}
