#include "packaging/manuals/manuals.h"

static void write_section(Buffer *out, const char *name, Command command, SettingGroup first, SettingGroup last)
{
    buffer_printf(out, "\n[%s]\n", name);
    FOR_EACH_SETTING (setting) {
        if (!setting->key || !setting_is_for(setting, command) || setting->group < first || setting->group > last)
            continue;
        Buffer description = {};
        char initial[RULE_TEXT_SIZE];
        help_describe(&description, setting);
        help_default(setting, initial);
        buffer_printf(out, "\n# ");
        help_wrap(out, buffer_text(&description), 2, "# ");
        buffer_printf(out, "#%s=%s\n", setting->key, initial[0] ? initial : setting->placeholder);
        buffer_free(&description);
    }
}

void write_example_config(Buffer *out, Program program)
{
    buffer_printf(out,
                  "# Settings for %s --config FILE. To change one, remove its # and\n"
                  "# edit the value. Put a value in quotes if it holds a ; or a #. A relative path\n"
                  "# starts from this file's folder.\n"
                  "#\n"
                  "# Under systemd, every user can read this file. Put a password in\n"
                  "# /etc/mazerace/secrets.env instead, readable by root alone, as\n"
                  "# MAZERACE_PASSWORD='...'.\n",
                  program_name(program));
    write_section(out, "Server", program_command(program), GROUP_GENERAL, GROUP_SERVING);
    write_section(out, "Rules", program_command(program), GROUP_SOURCES, GROUP_MATCH);
}
