#include "common/settings/commands.h"

#include <stdio.h>

const CommandInfo command_table[COMMAND_COUNT] = {
    [COMMAND_TITLE] = {"", nullptr, .summary = "Race your friends through a maze"},
    [COMMAND_HOST] = {"host", nullptr, .summary = "Host a game for the LAN and play in it"},
    [COMMAND_SOLO] = {"solo", nullptr, .summary = "Play alone or against bots, with no port open to the LAN"},
    [COMMAND_JOIN] = {"join", "ADDRESS", .summary = "Race on a server"},
    [COMMAND_WATCH] = {"watch", "ADDRESS", .summary = "Watch the races on a server"},
    [COMMAND_REPLAY] = {"replay", "FILE", .summary = "Watch a recorded round"},
    [COMMAND_BOT] = {"bot", "ADDRESS", .summary = "Send bots to a server"},
    [COMMAND_SERVERS] = {"servers", nullptr, .summary = "List the games on the LAN"},
    [COMMAND_STATUS] = {"status", "ADDRESS", .summary = "Show a server's rooms and players"},
    [COMMAND_MAZE] = {"maze", nullptr, .summary = "Generate, solve or convert a maze"},
    [COMMAND_LEVELS] = {"levels", "FILE", .summary = "Check a level file and list its levels"},
    [COMMAND_VERIFY] = {"verify", "FILE", .summary = "Prove a replay's results by running the rules again"},
    [COMMAND_RECORDS] = {"records", nullptr, .summary = "List best times, wins and recent matches"},
    [COMMAND_SERVE] = {"", nullptr, .summary = "Host Maze Race games with no window"},
    [COMMAND_ADMIN] = {"admin", "ACTION", "Tell a running server: list, kick WHO, ban WHO, announce TEXT or health",
                       .takes_detail = true},
};

const char *program_name(Program program)
{
    return program == PROGRAM_SERVER ? "mazerace-server" : "mazerace";
}

void command_name(Command command, char name[COMMAND_NAME_SIZE])
{
    const char *word = command_table[command].word;
    snprintf(name, COMMAND_NAME_SIZE, "%s%s%s", program_name(command_program(command)), word[0] ? " " : "", word);
}
