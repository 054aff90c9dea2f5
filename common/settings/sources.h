/* sources.h: settings from the text of a level file or a config file. Errors start with "FILE:LINE: ". */
#pragma once

#include "common/settings/playlist.h"
#include "common/settings/table.h"

/* Sets any row: a rule in `rules`, or anything else in `settings`. The error is worded to follow the row's name. */
bool source_set(Settings *settings, RuleChanges *rules, const Setting *setting, const char *value, Error *error);

/* Each section is a level. On failure `levels` is left empty; otherwise free its items. */
bool levels_read(Levels *levels, const char *text, size_t length, const char *file, Error *error);

/* A relative path in a config file starts from that file's folder. */
bool config_read(Settings *settings, RuleChanges *rules, const char *text, size_t length, const char *file,
                 Error *error);
