#include <string.h>

#include "packaging/manuals/manuals.h"

/* Writes the buffer as one line of roff, and empties it. */
static void write_line(Buffer *out, const char *font, Buffer *line)
{
    buffer_printf(out, "\\f%s", font);
    for (const char *c = buffer_text(line); *c; c++) {
        if (*c == '-' || *c == '\\')
            buffer_append(out, "\\", 1);
        buffer_append(out, c, 1);
    }
    buffer_printf(out, "\\fR\n");
    buffer_free(line);
}

static void write_commands(Buffer *out, Program program)
{
    buffer_printf(out, ".SH COMMANDS\n");
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = &command_table[command];
        if (command_is_word_of(command, program)) {
            buffer_printf(out, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s.\n", info->word, info->operand ? info->operand : "",
                          info->summary);
        }
    }
}

static void write_option(Buffer *out, const Setting *setting, const char *commands)
{
    Buffer line = {};
    buffer_printf(out, ".TP\n");
    help_synopsis(&line, setting);
    write_line(out, "B", &line);
    help_describe(&line, setting);
    if (strcmp(commands, "the server") != 0)
        buffer_printf(&line, " For: %s.", commands);
    if (setting->key)
        buffer_printf(&line, " INI key: %s.", setting->key);
    write_line(out, "R", &line);
}

static void write_group(Buffer *out, Program program, SettingGroup group)
{
    bool titled = false;
    FOR_EACH_SETTING (setting) {
        Buffer commands = {};
        list_commands_of(&commands, setting, program);
        if (setting->group == group && commands.length > 0) {
            if (!titled)
                buffer_printf(out, ".SS %s\n", group_titles[group]);
            titled = true;
            write_option(out, setting, buffer_text(&commands));
        }
        buffer_free(&commands);
    }
}

static const char *const openings[] = {
    [PROGRAM_GAME] = ".TH MAZERACE 6 \"\" \"Maze Race " MAZERACE_VERSION "\"\n"
                     ".SH NAME\nmazerace \\- race your friends through a maze\n"
                     ".SH SYNOPSIS\n\\fBmazerace\\fR [\\fICOMMAND\\fR] [\\fIOPTION\\fR...]\n"
                     ".SH DESCRIPTION\n"
                     "One player hosts, friends on the LAN see the game and join, and everybody races through the "
                     "same maze to the exit. With no command, the title screen opens and the options of \\fBhost\\fR "
                     "apply. Every screen says which keys work.\n",
    [PROGRAM_SERVER] = ".TH MAZERACE\\-SERVER 6 \"\" \"Maze Race " MAZERACE_VERSION "\"\n"
                       ".SH NAME\nmazerace\\-server \\- host Maze Race games with no window\n"
                       ".SH SYNOPSIS\n\\fBmazerace\\-server\\fR [\\fIOPTION\\fR...]\n"
                       ".SH DESCRIPTION\n"
                       "Serves rooms of races until it gets SIGINT or SIGTERM. It admits only players on the LAN "
                       "unless it is given \\fB\\-\\-public\\fR.\n",
};

static const char *const closings[] = {
    [PROGRAM_GAME] = ".TP\n.I $XDG_CONFIG_HOME/mazerace\nThe player's preferences.\n"
                     ".SH SEE ALSO\n.BR mazerace\\-server (6)\n",
    [PROGRAM_SERVER] = ".TP\n.I /etc/mazerace/server.ini\nThe config file that the systemd unit "
                       "\\fBmazerace\\-server.service\\fR names.\n"
                       ".SH SEE ALSO\n.BR mazerace (6)\n",
};

void write_man_page(Buffer *out, Program program)
{
    buffer_printf(out, "%s", openings[program]);
    write_commands(out, program);
    buffer_printf(out, ".SH OPTIONS\n.TP\n\\fB\\-h\\fR, \\fB\\-\\-help\\fR\nShow the options.\n"
                       ".TP\n\\fB\\-\\-version\\fR\nShow the version.\n");
    for (SettingGroup group = 0; group < GROUP_COUNT; group++)
        write_group(out, program, group);
    buffer_printf(out,
                  ".SH ENVIRONMENT\n"
                  "Each option that does not shape output has a variable: \\fBMAZERACE_STEP_MS=100\\fR is "
                  "\\fB\\-\\-step\\-ms 100\\fR. Later sources win: the defaults, the config file, the level, the "
                  "environment, the command line, the lobby.\n"
                  ".SH EXIT STATUS\n0 when done, 1 on failure, 2 for wrong usage.\n"
                  ".SH FILES\n.TP\n.I $XDG_DATA_HOME/mazerace\nReplays and records.\n%s",
                  closings[program]);
}
