/* frame.h: cuts a TCP stream into frames: a varint length, then that many bytes, of which the first is the kind. */
#pragma once

#include "protocol/bytes.h"

enum { MAX_CLIENT_FRAME = 4096, MAX_SERVER_FRAME = 65536 };

typedef enum {
    FRAME_JSON = 1,
    FRAME_INPUT = 2,
    FRAME_PING = 3,
    FRAME_PONG = 4,
    FRAME_MAZE = 5,
    FRAME_SNAPSHOT = 6,
    FRAME_REFUSAL = 7,
} FrameKind;

typedef struct {
    FrameKind kind; /* as received, so not always a known one */
    Reader payload;
} Frame;

/* Whatever is appended between these two is the frame's payload. frame_end takes what frame_begin returned. */
size_t frame_begin(Buffer *out, FrameKind kind);
void frame_end(Buffer *out, size_t start);

typedef enum { FRAME_WHOLE, FRAME_PARTIAL, FRAME_BAD_LENGTH } FrameStatus;

/* Takes a whole frame off the stream, or leaves the stream as it was. */
FrameStatus frame_take(Reader *stream, size_t limit, Frame *frame);

/* Returns false to ignore the rest of the stream. */
typedef bool FrameHandler(void *context, Frame *frame);

/* Hands over each frame that these bytes complete; `partial` keeps an unfinished one between calls. Returns false as
 * soon as a length is zero or over the limit. */
bool frames_receive(Buffer *partial, const void *bytes, size_t length, size_t limit, FrameHandler *handle,
                    void *context);
