#include "common/settings/playlist.h"
#include "packaging/manuals/manuals.h"

static void write_row(Buffer *out, const Setting *setting, bool with_commands)
{
    Buffer synopsis = {};
    help_synopsis(&synopsis, setting);
    buffer_printf(out, "| `");
    for (const char *c = buffer_text(&synopsis); *c; c++)
        buffer_printf(out, "%s%c", *c == '|' ? "\\" : "", *c);
    buffer_free(&synopsis);
    buffer_printf(out, "` | %s | ", setting->key ? setting->key : "");
    help_describe(out, setting);
    if (with_commands) {
        Buffer commands = {};
        list_commands_of(&commands, setting, PROGRAM_GAME);
        list_commands_of(&commands, setting, PROGRAM_SERVER);
        buffer_printf(out, " | %s", buffer_text(&commands));
        buffer_free(&commands);
    }
    buffer_printf(out, " |\n");
}

static void write_presets(Buffer *out)
{
    buffer_printf(out, "\n### Presets\n\n| Preset | How it differs from the defaults |\n| --- | --- |\n");
    for (int i = 0; i < presets()->count; i++) {
        const Level *preset = &presets()->items[i];
        buffer_printf(out, "| %s | ", preset->name);
        help_list_rules(out, &preset->changes.values, preset->changes.given);
        buffer_printf(out, " |\n");
    }
}

void write_reference(Buffer *out, Program)
{
    for (SettingGroup group = 0; group < GROUP_COUNT; group++) {
        bool with_commands = group < GROUP_MAZE || group > GROUP_MATCH;
        buffer_printf(out, "\n### %s\n\n| Option | INI key | Meaning |%s\n| --- | --- | --- |%s\n", group_titles[group],
                      with_commands ? " Taken by |" : "", with_commands ? " --- |" : "");
        FOR_EACH_SETTING (setting) {
            if (setting->group == group)
                write_row(out, setting, with_commands);
        }
    }
    write_presets(out);
}
