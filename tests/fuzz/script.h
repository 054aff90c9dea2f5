/* script.h: a fuzzer's input as lines, so that its seeds can be read. A line's first byte says what to do with the
 * rest. */
#pragma once

#include <string.h>

#include "protocol/frame.h"

typedef struct {
    uint8_t verb;
    const uint8_t *bytes;
    size_t length;
} Line;

static inline bool script_next(Reader *script, Line *line)
{
    if (reader_left(script) == 0)
        return false;
    const uint8_t *newline = memchr(script->at + 1, '\n', reader_left(script) - 1),
                  *end = newline ? newline : script->end;
    *line = (Line){script->at[0], script->at + 1, (size_t)(end - script->at - 1)};
    script->at = newline ? newline + 1 : end;
    return true;
}

/* A digit makes a frame of that kind; any other verb gives the bytes as they are. */
static inline void script_bytes(const Line *line, Buffer *out)
{
    bool framed = line->verb >= '0' && line->verb <= '9';
    out->length = 0;
    size_t start = framed ? frame_begin(out, line->verb - '0') : 0;
    buffer_append(out, line->bytes, line->length);
    if (framed)
        frame_end(out, start);
}
