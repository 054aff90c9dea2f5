#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/cli/commands.h"
#include "client/window/app.h"
#include "platform/system.h"

static int run(const Launch *launch)
{
    switch (launch->command) {
    case COMMAND_MAZE:
        return command_maze(launch);
    case COMMAND_BOT:
        return command_bot(launch);
    case COMMAND_SERVERS:
        return command_servers(launch);
    case COMMAND_STATUS:
        return command_status(launch);
    case COMMAND_LEVELS:
        return command_levels(launch);
    case COMMAND_VERIFY:
        return command_verify(launch);
    case COMMAND_RECORDS:
        return command_records(launch);
    default:
        return app_run(launch);
    }
}

int main(int argc, char **argv)
{
    system_start(&argc, &argv);
    Launch launch;
    int status = launch_read(&launch, PROGRAM_GAME, argc, argv);
    if (status == LAUNCH_GO)
        status = run(&launch);
    if (status == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
        Error error;
        error_set(&error, "cannot write to standard output: %s", strerror(errno));
        status = system_complain(EXIT_FAILURE, &error);
    }
    launch_free(&launch);
    return status;
}
