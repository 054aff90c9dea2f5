/* commands.h: the commands that need no display. Each returns the exit status. */
#pragma once

#include "platform/launch.h"

int command_bot(const Launch *launch);
int command_levels(const Launch *launch);
int command_maze(const Launch *launch);
int command_records(const Launch *launch);
int command_servers(const Launch *launch);
int command_status(const Launch *launch);
int command_verify(const Launch *launch);
