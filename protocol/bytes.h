/* bytes.h: numbers as bytes. Fixed sizes are little-endian. A varint holds 7 bits a byte, lowest first, and the top bit
 * of a byte says that another follows. */
#pragma once

#include "common/base/buffer.h"

void put_u8(Buffer *out, uint8_t value);
void put_fixed(Buffer *out, uint64_t value, int bytes);
void put_varint(Buffer *out, uint64_t value);

/* A read past the end, or of a value over its limit, sets `failed` and gives 0. So read everything, then check once. */
typedef struct {
    const uint8_t *at, *end;
    bool failed;
} Reader;

Reader reader_of(const void *bytes, size_t length);

static inline size_t reader_left(const Reader *reader)
{
    return (size_t)(reader->end - reader->at);
}

/* Every read succeeded and nothing is left over. */
static inline bool reader_done(const Reader *reader)
{
    return !reader->failed && reader->at == reader->end;
}

const uint8_t *get_bytes(Reader *reader, size_t length); /* nullptr on failure */
uint8_t get_u8(Reader *reader);
uint64_t get_fixed(Reader *reader, int bytes);
uint64_t get_varint(Reader *reader, uint64_t limit);
