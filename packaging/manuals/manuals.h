/* manuals.h: the documents that the build makes from the settings table. */
#pragma once

#include "common/settings/help.h"

void write_man_page(Buffer *out, Program program);
void write_completion(Buffer *out, Program program);
void write_example_config(Buffer *out, Program program);
void write_reference(Buffer *out, Program program); /* the tables of docs/settings.md */

/* Appends the words of the game's commands that take the row. Returns how many there are. */
int list_commands_of(Buffer *out, const Setting *setting);
