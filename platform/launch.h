/* launch.h: what a program was asked to do, gathered from its command line, its environment and the files they name. */
#pragma once

#include "common/settings/commands.h"
#include "common/settings/playlist.h"
#include "common/settings/settings.h"

typedef struct {
    Command command;
    const char *operand; /* the command's ADDRESS, FILE or ACTION */
    const char *detail;  /* what follows an ACTION, or nullptr */
    Settings settings;   /* with data_dir filled in, and the password read from its file */
    Playlist playlist;   /* with its level and maze files read; for a command that hosts, every level is playable */
} Launch;

enum { LAUNCH_GO = -1 };

/* Returns LAUNCH_GO, or the status to exit with once it has printed the help, the version or an error. */
int launch_read(Launch *launch, Program program, int argc, char **argv);
void launch_free(Launch *launch);
