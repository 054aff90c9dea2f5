/* `mazerace maze`: makes or reads one maze, and writes it out. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

#include "client/cli/commands.h"
#include "client/cli/maze/printout.h"
#include "client/cli/maze/progress.h"
#include "common/game/mode.h"
#include "common/maze/solve.h"
#include "common/maze/text_form.h"
#include "platform/files.h"
#include "platform/system.h"

static bool writes_to_stdout(const Settings *settings)
{
    return !settings->output[0] || strcmp(settings->output, "-") == 0;
}

static MazeFormat chosen_format(const Settings *settings)
{
    static const char *const endings[] = {[FORMAT_JSON] = ".json", [FORMAT_SVG] = ".svg", [FORMAT_PNG] = ".png"};
    if (settings->format != FORMAT_AUTO)
        return (MazeFormat)settings->format;
    const char *ending = strrchr(settings->output, '.');
    for (MazeFormat format = FORMAT_JSON; ending && format <= FORMAT_PNG; format++)
        if (strcasecmp(ending, endings[format]) == 0)
            return format;
    return FORMAT_TEXT;
}

/* A code holds only digits and capitals, so nothing here needs escaping. */
static void write_summary(const Printout *printout, uint32_t shortest, Buffer *out)
{
    if (printout->code)
        buffer_printf(out, "{\"code\":\"%s\"", printout->code);
    else
        buffer_printf(out, "{\"code\":null");
    buffer_printf(out, ",\"width\":%d,\"height\":%d", printout->maze->width, printout->maze->height);
    if (shortest != UNREACHABLE)
        buffer_printf(out, ",\"shortest\":%" PRIu32, shortest);
    else
        buffer_printf(out, ",\"shortest\":null");
    buffer_printf(out, ",\"dead_ends\":%" PRIu32 "}\n", maze_dead_ends(printout->maze));
}

static bool render(MazeFormat format, const Printout *printout, uint32_t shortest, Buffer *out, Error *error)
{
    switch (format) {
    case FORMAT_PNG:
        return printout_write_png(printout, out, error);
    case FORMAT_SVG:
        printout_write_svg(printout, out);
        return true;
    case FORMAT_JSON:
        write_summary(printout, shortest, out);
        return true;
    default:
        maze_write_text(printout->maze, printout->route, out);
        return true;
    }
}

static bool deliver(const Settings *settings, const Buffer *out, Error *error)
{
    if (!writes_to_stdout(settings))
        return file_replace(settings->output, out->data, out->length, error);
    return (fwrite(out->data, 1, out->length, stdout) == out->length && fflush(stdout) == 0) ||
           error_set(error, "cannot write the maze: %s", strerror(errno));
}

static void remark(const char *text)
{
    Error note;
    error_set(&note, "%s", text);
    system_complain(EXIT_SUCCESS, &note);
}

/* Items are on by default, which is no reason to speak of them each time. */
static bool items_were_asked_for(Playlist playlist)
{
    Error unused;
    rule_changes_set(&playlist.config, "items", "off", &unused);
    return playlist_rules(&playlist, 0, nullptr).items;
}

static void remark_on_losses(const Launch *launch, MazeFormat format, const Maze *maze, uint32_t shortest)
{
    if (format == FORMAT_JSON)
        return;
    if (format == FORMAT_TEXT && maze->wrap)
        remark("text cannot hold wrap-around edges: read back, the gaps in the outer wall will lead nowhere");
    if (items_were_asked_for(launch->playlist))
        remark("text and pictures cannot hold items: a race on this maze places them itself");
    if (shortest == UNREACHABLE)
        remark("no exit can be reached from the start of this maze");
}

/* `rules` make the maze if no file gave one. */
static bool produce(const Launch *launch, const Rules *rules, MazeFormat format, Error *error)
{
    Progress *progress = progress_start("Making the maze (step 1 of 3)");
    char code[MAZE_CODE_SIZE] = "";
    const Maze *given = launch->playlist.maze;
    Maze *made = given ? nullptr : mode_of(rules)->make_maze(rules, code);
    const Maze *maze = given ? given : made;

    progress_step(progress, "Solving it (step 2 of 3)");
    uint32_t shortest = maze_shortest(maze);
    uint8_t *route = launch->settings.solve && format != FORMAT_JSON ? maze_route(maze) : nullptr;

    progress_step(progress, "Drawing it (step 3 of 3)");
    Printout printout = {.maze = maze, .route = route, .code = code[0] ? code : nullptr};
    Buffer out = {};
    bool done = render(format, &printout, shortest, &out, error);
    progress_finish(progress);

    done = done && deliver(&launch->settings, &out, error);
    if (done)
        remark_on_losses(launch, format, maze, shortest);
    buffer_free(&out);
    free(route);
    free(made);
    return done;
}

int command_maze(const Launch *launch)
{
    Error error;
    MazeFormat format = chosen_format(&launch->settings);
    if (format == FORMAT_PNG && writes_to_stdout(&launch->settings) && uv_guess_handle(fileno(stdout)) == UV_TTY) {
        error_set(&error, "a terminal cannot show a PNG: name a file with -o");
        return system_complain(EXIT_USAGE, &error);
    }
    Rules rules = playlist_rules(&launch->playlist, 0, nullptr);
    uint64_t entropy;
    system_random(&entropy, sizeof entropy);
    rules_settle_seed(&rules, 0, entropy, system_unix_seconds());
    if (!launch->playlist.maze && !recipe_check(&rules.recipe, &error))
        return system_complain(EXIT_USAGE, &error);
    return produce(launch, &rules, format, &error) ? EXIT_SUCCESS : system_complain(EXIT_FAILURE, &error);
}
