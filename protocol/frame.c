#include "protocol/frame.h"

#include <string.h>

enum { MAX_LENGTH_BYTES = 3 };

size_t frame_begin(Buffer *out, FrameKind kind)
{
    put_u8(out, 0); /* most lengths fit one byte */
    put_u8(out, (uint8_t)kind);
    return out->length - 1;
}

void frame_end(Buffer *out, size_t start)
{
    size_t length = out->length - start;
    size_t more_bytes = (size_t)(63 - __builtin_clzll(length)) / 7;
    if (more_bytes > 0) {
        buffer_extend(out, more_bytes);
        memmove(out->data + start + more_bytes, out->data + start, length);
    }
    size_t end = out->length;
    out->length = start - 1;
    put_varint(out, length);
    out->length = end;
}

FrameStatus frame_take(Reader *stream, size_t limit, Frame *frame)
{
    Reader ahead = *stream;
    size_t length = get_varint(&ahead, limit);
    if (ahead.failed) {
        size_t seen = (size_t)(ahead.at - stream->at);
        bool cut_short = ahead.at == ahead.end && seen < MAX_LENGTH_BYTES && (seen == 0 || ahead.at[-1] & 0x80);
        return cut_short ? FRAME_PARTIAL : FRAME_BAD_LENGTH;
    }
    if (length == 0 || ahead.at - stream->at > MAX_LENGTH_BYTES)
        return FRAME_BAD_LENGTH;
    const uint8_t *bytes = get_bytes(&ahead, length);
    if (!bytes)
        return FRAME_PARTIAL;
    *frame = (Frame){.kind = bytes[0], .payload = reader_of(bytes + 1, length - 1)};
    *stream = ahead;
    return FRAME_WHOLE;
}

bool frames_receive(Buffer *partial, const void *bytes, size_t length, size_t limit, FrameHandler *handle,
                    void *context)
{
    /* A handler may reset the connection that owns `partial`, so the bytes move out of it first. */
    Buffer joined = *partial;
    *partial = (Buffer){};
    if (joined.length > 0)
        buffer_append(&joined, bytes, length);
    Reader stream = joined.length > 0 ? reader_of(joined.data, joined.length) : reader_of(bytes, length);

    Frame frame;
    FrameStatus status;
    do
        status = frame_take(&stream, limit, &frame);
    while (status == FRAME_WHOLE && handle(context, &frame));

    if (status == FRAME_PARTIAL && joined.length > 0 && reader_left(&stream) > 0) {
        buffer_drop_front(&joined, joined.length - reader_left(&stream));
        *partial = joined;
        return true;
    }
    if (status == FRAME_PARTIAL)
        buffer_append(partial, stream.at, reader_left(&stream));
    buffer_free(&joined);
    return status != FRAME_BAD_LENGTH;
}
