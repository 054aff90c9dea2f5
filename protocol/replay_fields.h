/* replay_fields.h: the parts of a replay's chunks, each written and read side by side. Text that is read is made safe
 * to show. As with every get_, a fault fails the reader. */
#pragma once

#include "common/game/results.h"
#include "common/game/round.h"
#include "protocol/bytes.h"

void put_round_header(Buffer *out, const RoundHeader *header);
void get_round_header(Reader *reader, RoundHeader *header);

void put_rules(Buffer *out, const Rules *rules);
/* False for well-formed bytes that hold a rule or a value which this release does not know. */
bool get_rules(Reader *reader, Rules *rules, Error *error);

void put_text(Buffer *out, const char *text);
void get_text(Reader *reader, char *text, size_t size);

/* `since` is the tick of the input before, or else the first of the chunk. The input must come before `until`. */
void put_input(Buffer *out, TimedInput input, uint32_t since, int seats);
TimedInput get_input(Reader *reader, uint32_t since, uint32_t until, int seats);

void put_results(Buffer *out, const Results *results);
void get_results(Reader *reader, int seats, Results *results);

enum { VERSION_BYTES = 2, STATE_HASH_BYTES = 4 };
