#include "platform/stream.h"

#include <stdlib.h>
#include <string.h>

#include "platform/loop.h"

enum {
    READ_BYTES = 32 << 10,
    KERNEL_SEND_BYTES = 32 << 10, /* else the kernel swallows megabytes for a peer that never reads */
    LINGER_MS = 1000,
    MAX_IGNORED_BYTES = 64 << 10,
};

typedef struct {
    uv_timer_t deadline;
    uv_shutdown_t shutdown;
    size_t ignored;
} Linger;

struct Stream {
    uv_tcp_t socket;
    const StreamHandlers *handlers;
    void *owner;
    bool reading;
    Linger *linger;
};

typedef struct {
    uv_write_t request;
    char bytes[];
} Write;

Stream *stream_create(uv_loop_t *loop, const StreamHandlers *handlers)
{
    Stream *stream = NEW(Stream);
    stream->handlers = handlers;
    uv_tcp_init(loop, &stream->socket);
    return stream;
}

uv_tcp_t *stream_socket(Stream *stream)
{
    return &stream->socket;
}

static void on_closed(uv_handle_t *handle)
{
    Stream *stream = (Stream *)handle;
    if (stream->linger)
        handle_close(&stream->linger->deadline, stream->linger);
    free(stream);
}

static void close_now(Stream *stream)
{
    if (!uv_is_closing((uv_handle_t *)&stream->socket))
        uv_close((uv_handle_t *)&stream->socket, on_closed);
}

static void on_alloc(uv_handle_t *, size_t, uv_buf_t *buffer)
{
    static thread_local char bytes[READ_BYTES]; /* each read is handled before the next */
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_read(uv_stream_t *socket, ssize_t length, const uv_buf_t *buffer)
{
    Stream *stream = (Stream *)socket;
    if (stream->linger) {
        stream->linger->ignored += (size_t)MAX(length, 0);
        if (length < 0 || stream->linger->ignored > MAX_IGNORED_BYTES)
            close_now(stream);
    } else if (length < 0) {
        stream->reading = false;
        uv_read_stop(socket);
        stream->handlers->lost(stream->owner, (int)length);
    } else if (length > 0) {
        stream->handlers->received(stream->owner, buffer->base, (size_t)length);
    }
}

void stream_begin(Stream *stream, void *owner)
{
    int kernel_bytes = KERNEL_SEND_BYTES;
    stream->owner = owner;
    uv_tcp_nodelay(&stream->socket, 1);
    uv_send_buffer_size((uv_handle_t *)&stream->socket, &kernel_bytes);
    stream->reading = uv_read_start((uv_stream_t *)&stream->socket, on_alloc, on_read) == 0;
}

static void on_written(uv_write_t *request, int)
{
    free(request);
}

void stream_send(Stream *stream, const void *bytes, size_t length)
{
    uv_stream_t *socket = (uv_stream_t *)&stream->socket;
    uv_buf_t whole = uv_buf_init((char *)bytes, (unsigned)length);
    int written = uv_try_write(socket, &whole, 1);
    if (written == (int)length || (written < 0 && written != UV_EAGAIN))
        return;
    size_t done = (size_t)MAX(written, 0);
    Write *write = allocate(1, sizeof(Write) + length - done);
    memcpy(write->bytes, (const char *)bytes + done, length - done);
    uv_buf_t rest = uv_buf_init(write->bytes, (unsigned)(length - done));
    if (uv_write(&write->request, socket, &rest, 1, on_written) < 0)
        free(write);
}

size_t stream_unsent(const Stream *stream)
{
    return uv_stream_get_write_queue_size((const uv_stream_t *)&stream->socket);
}

static void on_deadline(uv_timer_t *timer)
{
    close_now(timer->data);
}

void stream_close(Stream *stream, bool gently)
{
    if (!gently || !stream->reading) {
        close_now(stream);
        return;
    }
    Linger *linger = stream->linger = NEW(Linger);
    uv_timer_init(stream->socket.loop, &linger->deadline);
    linger->deadline.data = stream;
    uv_timer_start(&linger->deadline, on_deadline, LINGER_MS, 0);
    if (uv_shutdown(&linger->shutdown, (uv_stream_t *)&stream->socket, nullptr) < 0)
        close_now(stream);
}
