#include "platform/launch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/game/course.h"
#include "common/maze/text_form.h"
#include "common/settings/arguments.h"
#include "common/settings/help.h"
#include "common/settings/ini_text.h"
#include "platform/files.h"
#include "platform/system.h"

enum { PASSWORD_FILE_MAX_BYTES = 4096 };

typedef bool FileParser(Launch *launch, const char *text, size_t length, const char *path, Error *error);

/* Does nothing for an empty path. */
static bool load(Launch *launch, const char *path, size_t limit, FileParser *parse, Error *error)
{
    if (!path[0])
        return true;
    Buffer file = {};
    bool ok = file_read(path, limit, &file, error) && parse(launch, buffer_text(&file), file.length, path, error);
    buffer_free(&file);
    return ok;
}

static bool parse_config(Launch *launch, const char *text, size_t length, const char *path, Error *error)
{
    return config_read(&launch->settings, &launch->playlist.config, text, length, path, error);
}

static bool parse_levels(Launch *launch, const char *text, size_t length, const char *path, Error *error)
{
    return levels_read(&launch->playlist.levels, text, length, path, error);
}

static bool parse_maze(Launch *launch, const char *text, size_t length, const char *path, Error *error)
{
    launch->playlist.maze = maze_read_text(text, length, error);
    return launch->playlist.maze || error_set(error, "%s: %s", path, error->text);
}

/* An empty file is refused: it would quietly leave a server open to all. */
static bool parse_password(Launch *launch, const char *text, size_t length, const char *path, Error *error)
{
    const char *start = text + bom_length(text, length), *end = start + strcspn(start, "\r\n");
    if (end == start || end + strspn(end, " \t\r\n") != text + length || !text_is_utf8(text, length))
        return error_set(error, "%s must hold the password as one line of UTF-8 text", path);
    if (strchr(" \t", start[0]) || strchr(" \t", end[-1]))
        return error_set(error, "the password in %s starts or ends with a space; remove it", path);
    if (end - start >= PASSWORD_SIZE)
        return error_set(error, "the password in %s is longer than %d bytes", path, PASSWORD_SIZE - 1);
    snprintf(launch->settings.password, PASSWORD_SIZE, "%.*s", (int)(end - start), start);
    return true;
}

static bool read_environment(Settings *settings, RuleChanges *rules, Command command, Error *error)
{
    FOR_EACH_SETTING (setting) {
        char variable[SETTING_VARIABLE_SIZE];
        if (!setting_variable(setting, variable) || !setting_is_for(setting, command))
            continue;
        if (setting_gives_password(setting) && system_variable_is_empty(variable))
            return error_set(error, "%s is empty; for no password, unset it", variable);
        char *value = system_variable(variable);
        bool ok = !value || source_set(settings, rules, setting, value, error);
        free(value);
        if (!ok)
            return error_set(error, "%s %s", variable, error->text);
    }
    return true;
}

/* Lays the environment, then the command line, over what the launch already holds. */
static bool read_overrides(Launch *launch, int argc, char **argv, Error *error)
{
    Arguments arguments;
    RuleChanges typed = {};
    launch->playlist.overrides = (RuleChanges){};
    if (!read_environment(&launch->settings, &launch->playlist.overrides, launch->command, error) ||
        !arguments_read(&arguments, &launch->settings, &typed, command_program(launch->command), argc, argv, error))
        return false;
    rule_changes_merge(&launch->playlist.overrides, &typed);
    return true;
}

static bool read_files(Launch *launch, int argc, char **argv, Error *error)
{
    const Settings *settings = &launch->settings;
    const char *levels = launch->command == COMMAND_LEVELS ? launch->operand : settings->levels_file;
    /* The overrides name the config file and yet outrank it, so they are read again after it. */
    return load(launch, settings->config_file, INI_TEXT_MAX_BYTES, parse_config, error) &&
           read_overrides(launch, argc, argv, error) &&
           load(launch, settings->password_file, PASSWORD_FILE_MAX_BYTES, parse_password, error) &&
           load(launch, levels, INI_TEXT_MAX_BYTES, parse_levels, error) &&
           load(launch, settings->maze_file, MAZE_TEXT_MAX_BYTES, parse_maze, error);
}

/* Returns LAUNCH_GO, or the status that says whether a file or the command line is at fault. */
static int check_playable(const Launch *launch, Error *error)
{
    const Playlist *playlist = &launch->playlist;
    const Settings *settings = &launch->settings;
    for (int level = 0; level < MAX(playlist->levels.count, 1); level++) {
        Rules rules = playlist_rules(playlist, level, nullptr);
        if (course_check(&rules, playlist->maze, error))
            continue;
        if (playlist->maze)
            error_set(error, "%s: %s", settings->maze_file, error->text);
        if (playlist->levels.count > 0)
            error_set(error, "level [%s]: %s", playlist_level_name(playlist, level), error->text);
        return playlist->maze || playlist->levels.count > 0 || playlist->config.given ? EXIT_FAILURE : EXIT_USAGE;
    }
    if (settings->min_players > settings->room_size) {
        error_set(error, "no match could start: min-players is %d, but room-size is only %d", settings->min_players,
                  settings->room_size);
        return EXIT_USAGE;
    }
    return LAUNCH_GO;
}

static int answer(const Arguments *arguments)
{
    Buffer text = {};
    if (arguments->ask == ASK_HELP)
        help_write(&text, arguments->command);
    else
        buffer_printf(&text, "%s %s\n", program_name(command_program(arguments->command)), MAZERACE_VERSION);
    bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int launch_read(Launch *launch, Program program, int argc, char **argv)
{
    *launch = (Launch){.settings = settings_default()};
    Arguments arguments;
    Error error;
    if (!arguments_read(&arguments, &launch->settings, &launch->playlist.overrides, program, argc, argv, &error))
        return system_complain(EXIT_USAGE, &error);
    if (arguments.ask != ASK_NOTHING)
        return answer(&arguments);
    launch->command = arguments.command;
    launch->operand = arguments.operand;
    launch->detail = arguments.detail;

    if (!read_overrides(launch, argc, argv, &error))
        return system_complain(EXIT_USAGE, &error);
    if (!read_files(launch, argc, argv, &error))
        return system_complain(EXIT_FAILURE, &error);
    if (!launch->settings.data_dir[0])
        system_data_dir(launch->settings.data_dir);
    if (launch->command == COMMAND_MAZE)
        rule_changes_set(&launch->playlist.config, "braid", "0", &error);

    bool plays = launch->command == COMMAND_LEVELS || setting_is_for(setting_find("room-size"), launch->command);
    int status = plays ? check_playable(launch, &error) : LAUNCH_GO;
    return status == LAUNCH_GO ? status : system_complain(status, &error);
}

void launch_free(Launch *launch)
{
    playlist_free(&launch->playlist);
}
