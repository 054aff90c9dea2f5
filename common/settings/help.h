/* help.h: the settings table in words, for --help and for the manuals. */
#pragma once

#include "common/base/buffer.h"
#include "common/settings/table.h"

/* What COMMAND --help prints. */
void help_write(Buffer *out, Command command);

/* "--step-ms MS", "-o, --output FILE", "--wrap on|off". */
void help_synopsis(Buffer *out, const Setting *setting);

/* The row's help, then its range and default, as sentences. */
void help_describe(Buffer *out, const Setting *setting);

/* The default as people write it; "" if there is none. */
void help_default(const Setting *setting, char text[RULE_TEXT_SIZE]);

/* "Fog=0 Beacon=off": the rules whose bits are set, as a level file would hold them. */
void help_list_rules(Buffer *out, const Rules *rules, uint64_t bits);

/* Appends the text in lines of at most 80 columns. The first goes on from `column`; the rest start with `indent`. */
void help_wrap(Buffer *out, const char *text, size_t column, const char *indent);
