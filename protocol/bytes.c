#include "protocol/bytes.h"

void put_u8(Buffer *out, uint8_t value)
{
    *buffer_extend(out, 1) = value;
}

void put_fixed(Buffer *out, uint64_t value, int bytes)
{
    uint8_t *at = buffer_extend(out, (size_t)bytes);
    for (int i = 0; i < bytes; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

void put_varint(Buffer *out, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        put_u8(out, (uint8_t)(value | 0x80));
    put_u8(out, (uint8_t)value);
}

Reader reader_of(const void *bytes, size_t length)
{
    const uint8_t *start = bytes ? bytes : (const void *)"";
    return (Reader){.at = start, .end = start + length};
}

const uint8_t *get_bytes(Reader *reader, size_t length)
{
    reader->failed |= length > reader_left(reader);
    if (reader->failed)
        return nullptr;
    reader->at += length;
    return reader->at - length;
}

uint8_t get_u8(Reader *reader)
{
    return (uint8_t)get_fixed(reader, 1);
}

uint64_t get_fixed(Reader *reader, int bytes)
{
    const uint8_t *at = get_bytes(reader, (size_t)bytes);
    uint64_t value = 0;
    for (int i = 0; at && i < bytes; i++)
        value |= (uint64_t)at[i] << 8 * i;
    return value;
}

uint64_t get_varint(Reader *reader, uint64_t limit)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = get_u8(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (reader->failed || value > limit || (shift == 63 && byte > 1))
            break;
        if (byte < 0x80)
            return value;
    }
    reader->failed = true;
    return 0;
}
