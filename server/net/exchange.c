#include "server/net/exchange.h"

#include <stdlib.h>

enum { LONGEST_ANSWER = 16 << 20 };

struct Exchange {
    union uv_any_handle socket;
    uv_timer_t deadline;
    uv_connect_t connect;
    uv_write_t write;
    ExchangeOptions options;
    Buffer request, answer;
    char arriving[4096];
    int failure; /* to report at the deadline */
    int open_handles;
};

static void on_closed(uv_handle_t *handle)
{
    Exchange *exchange = handle->data;
    if (--exchange->open_handles > 0)
        return;
    buffer_free(&exchange->request);
    buffer_free(&exchange->answer);
    free(exchange);
}

void exchange_cancel(Exchange *exchange)
{
    if (!exchange)
        return;
    uv_close(&exchange->socket.handle, on_closed);
    uv_close((uv_handle_t *)&exchange->deadline, on_closed);
}

static void finish(Exchange *exchange, int status)
{
    if (uv_is_closing(&exchange->socket.handle))
        return;
    exchange_cancel(exchange);
    exchange->options.done(exchange->options.context, status, buffer_text(&exchange->answer));
}

static void on_deadline(uv_timer_t *timer)
{
    Exchange *exchange = timer->data;
    finish(exchange, exchange->failure);
}

static void lend_room(uv_handle_t *handle, size_t, uv_buf_t *room)
{
    Exchange *exchange = handle->data;
    *room = uv_buf_init(exchange->arriving, sizeof exchange->arriving);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *room)
{
    Exchange *exchange = stream->data;
    if (length < 0)
        finish(exchange, length == UV_EOF ? 0 : (int)length);
    else if (exchange->answer.length > LONGEST_ANSWER)
        finish(exchange, UV_EMSGSIZE);
    else
        buffer_append(&exchange->answer, room->base, (size_t)length);
}

static void on_connected(uv_connect_t *connect, int status)
{
    Exchange *exchange = CONTAINER_OF(connect, Exchange, connect);
    uv_buf_t request = uv_buf_init((char *)exchange->request.data, (unsigned)exchange->request.length);
    if (status == 0)
        status = uv_write(&exchange->write, &exchange->socket.stream, &request, 1, nullptr);
    if (status == 0)
        status = uv_read_start(&exchange->socket.stream, lend_room, on_read);
    if (status < 0)
        finish(exchange, status);
}

static int connect_socket(Exchange *exchange, uv_loop_t *loop)
{
    if (exchange->options.path) {
        uv_pipe_init(loop, &exchange->socket.pipe, false);
        uv_pipe_connect(&exchange->connect, &exchange->socket.pipe, exchange->options.path, on_connected);
        return 0;
    }
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", exchange->options.port, &address);
    uv_tcp_init(loop, &exchange->socket.tcp);
    return uv_tcp_connect(&exchange->connect, &exchange->socket.tcp, (struct sockaddr *)&address, on_connected);
}

Exchange *exchange_start(uv_loop_t *loop, ExchangeOptions options)
{
    Exchange *exchange = NEW(Exchange);
    exchange->options = options;
    exchange->open_handles = 2;
    buffer_printf(&exchange->request, "%s", options.request);
    int status = connect_socket(exchange, loop);
    exchange->failure = status < 0 ? status : UV_ETIMEDOUT;
    uv_timer_init(loop, &exchange->deadline);
    exchange->socket.handle.data = exchange->deadline.data = exchange;
    uv_timer_start(&exchange->deadline, on_deadline, status < 0 ? 1 : (uint64_t)options.timeout_ms, 0);
    return exchange;
}
