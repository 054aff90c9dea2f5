#include "common/settings/commands.h"

#include <stdio.h>

const CommandInfo command_table[COMMAND_COUNT] = {
    [COMMAND_TITLE] = {"", NULL, "Race your friends through a maze"},
    [COMMAND_HOST] = {"host", NULL, "Host a game for the LAN and play in it"},
    [COMMAND_SOLO] = {"solo", NULL, "Play alone or against bots, with no port open to the LAN"},
    [COMMAND_JOIN] = {"join", "ADDRESS", "Race on a server"},
    [COMMAND_WATCH] = {"watch", "ADDRESS", "Watch the races on a server"},
    [COMMAND_REPLAY] = {"replay", "FILE", "Watch a recorded round"},
    [COMMAND_BOT] = {"bot", "ADDRESS", "Send bots to a server"},
    [COMMAND_SERVERS] = {"servers", NULL, "List the games on the LAN"},
    [COMMAND_STATUS] = {"status", "ADDRESS", "Show a server's rooms and players"},
    [COMMAND_MAZE] = {"maze", NULL, "Generate, solve or convert a maze"},
    [COMMAND_LEVELS] = {"levels", "FILE", "Check a level file and list its levels"},
    [COMMAND_VERIFY] = {"verify", "FILE", "Prove a replay's results by running the rules again"},
    [COMMAND_RECORDS] = {"records", NULL, "List best times, wins and recent matches"},
    [COMMAND_SERVE] = {"", NULL, "Host Maze Race games with no window"},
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
