/* stream.h: one TCP connection on a libuv loop, as both ends of the game want it: small writes leave at once, and
 * closing lets the last words arrive. */
#pragma once

#include <uv.h>

#include "common/base/base.h"

/* Shared by streams of one kind, and must outlive them. */
typedef struct {
    void (*received)(void *owner, const void *bytes, size_t length);
    void (*lost)(void *owner, int uv_error); /* once; the stream is still to be closed */
} StreamHandlers;

typedef struct Stream Stream;

Stream *stream_create(uv_loop_t *loop, const StreamHandlers *handlers);

/* To accept into, or connect. */
uv_tcp_t *stream_socket(Stream *stream);

/* Starts to read from a connected socket. */
void stream_begin(Stream *stream, void *owner);

/* A failure shows as a lost stream, never here. */
void stream_send(Stream *stream, const void *bytes, size_t length);
size_t stream_unsent(const Stream *stream);

/* Frees the stream; its handlers are not called again. A gentle close first gives the other end up to a second to read
 * what was sent, where closing on its unread bytes would reset the connection. */
void stream_close(Stream *stream, bool gently);
