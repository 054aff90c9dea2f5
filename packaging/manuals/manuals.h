/* manuals.h: the documents that the build makes from the settings table. */
#pragma once

#include "common/settings/help.h"

void write_man_page(Buffer *out, Program program);
void write_completion(Buffer *out, Program program);
void write_example_config(Buffer *out, Program program);
void write_reference(Buffer *out, Program program); /* the tables of docs/settings.md */

/* Adds the program's commands that take the row to a list with commas. */
void list_commands_of(Buffer *out, const Setting *setting, Program program);
