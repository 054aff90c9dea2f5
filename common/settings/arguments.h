/* arguments.h: a command line, taken apart by the settings table. */
#pragma once

#include "common/settings/sources.h"

typedef enum { ASK_NOTHING, ASK_HELP, ASK_VERSION } Ask;

typedef struct {
    Command command;
    const char *operand; /* points into argv */
    const char *detail;  /* the second operand, or nullptr */
    Ask ask;             /* if set, the line need not be complete */
} Arguments;

/* Options may stand before or after the command word, as --flag VALUE or --flag=VALUE, until "--". They are laid over
 * `settings` and `rules`. Every error is wrong usage. */
bool arguments_read(Arguments *arguments, Settings *settings, RuleChanges *rules, Program program, int argc,
                    char *const *argv, Error *error);
