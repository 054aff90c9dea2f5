#include "protocol/replay_chunks.h"

#include <string.h>

/* A chunk's head is its kind, its length, and a byte that brings the sum of the head's bytes to HEAD_SUM. */
enum { LENGTH_SIZE = 4, HEAD_SIZE = 1 + LENGTH_SIZE + 1, HEAD_SUM = 0xff, CRC_SIZE = 4 };

[[gnu::nonstring]] static const char signature[8] = "MZREPLAY";

/* The CRC-32 of zlib and PNG. */
static uint32_t crc_add(uint32_t crc, const uint8_t *bytes, size_t length)
{
    crc = ~crc;
    for (size_t i = 0; i < length; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (0xedb88320u & -(crc & 1));
    }
    return ~crc;
}

static uint8_t head_sum(const uint8_t head[HEAD_SIZE])
{
    unsigned sum = 0;
    for (int i = 0; i < HEAD_SIZE; i++)
        sum += head[i];
    return (uint8_t)sum;
}

void signature_put(Buffer *out)
{
    buffer_append(out, signature, sizeof signature);
}

FrameState signature_get(Reader *file)
{
    if (memcmp(file->at, signature, MIN(reader_left(file), sizeof signature)) != 0)
        return FRAME_DAMAGED;
    return get_bytes(file, sizeof signature) ? FRAME_WHOLE : FRAME_CUT;
}

size_t chunk_begin(Buffer *out, ChunkKind kind)
{
    put_fixed(out, kind, HEAD_SIZE);
    return out->length - HEAD_SIZE;
}

void chunk_end(Buffer *out, size_t begun, uint32_t *crc)
{
    uint8_t *head = out->data + begun;
    size_t length = out->length - begun - HEAD_SIZE;
    for (int i = 0; i < LENGTH_SIZE; i++)
        head[1 + i] = (uint8_t)(length >> 8 * i);
    head[HEAD_SIZE - 1] = (uint8_t)(HEAD_SUM - head_sum(head));
    *crc = crc_add(*crc, head, HEAD_SIZE + length);
    put_fixed(out, *crc, CRC_SIZE);
}

FrameState chunk_get(Reader *file, uint32_t *crc, ReplayChunk *chunk)
{
    const uint8_t *head = get_bytes(file, HEAD_SIZE);
    if (!head)
        return FRAME_CUT;
    if (head_sum(head) != HEAD_SUM)
        return FRAME_DAMAGED;
    Reader fields = reader_of(head, HEAD_SIZE);
    chunk->kind = (ChunkKind)get_u8(&fields);
    size_t length = (size_t)get_fixed(&fields, LENGTH_SIZE);
    const uint8_t *contents = get_bytes(file, length);
    uint64_t stated = get_fixed(file, CRC_SIZE);
    if (file->failed)
        return FRAME_CUT;
    chunk->contents = reader_of(contents, length);
    *crc = crc_add(*crc, head, HEAD_SIZE + length);
    return *crc == stated ? FRAME_WHOLE : FRAME_DAMAGED;
}
