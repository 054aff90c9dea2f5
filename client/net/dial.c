#include "client/net/dial.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/loop.h"

enum { NEXT_ADDRESS_MS = 1500 };

struct Dial {
    uv_timer_t patience;
    uv_getaddrinfo_t lookup;
    bool looking_up;
    const StreamHandlers *handlers;
    DialDone *done; /* nullptr once cancelled */
    void *context;
    struct addrinfo *addresses, *next;
    struct Try *current;
    int error;
};

/* Outlives its dial until libuv has done with the request. */
typedef struct Try {
    uv_connect_t request;
    Stream *stream;
    Dial *dial; /* nullptr once given up */
} Try;

static void give_up_current(Dial *dial)
{
    if (!dial->current)
        return;
    dial->current->dial = nullptr;
    stream_close(dial->current->stream, false);
    dial->current = nullptr;
}

static void finish(Dial *dial, Stream *stream)
{
    uv_freeaddrinfo(dial->addresses);
    handle_close(&dial->patience, dial);
    if (dial->done)
        dial->done(dial->context, stream, dial->error);
}

static void try_next(Dial *dial);

static void on_connected(uv_connect_t *request, int status)
{
    Try try = *(Try *)request;
    free(request);
    if (!try.dial)
        return;
    try.dial->current = nullptr;
    if (status == 0) {
        finish(try.dial, try.stream);
        return;
    }
    stream_close(try.stream, false);
    try.dial->error = status;
    try_next(try.dial);
}

static void on_impatient(uv_timer_t *timer)
{
    give_up_current((Dial *)timer);
    try_next((Dial *)timer);
}

static void try_next(Dial *dial)
{
    uv_timer_stop(&dial->patience);
    while (dial->next) {
        Try *try = NEW(Try);
        *try = (Try){.stream = stream_create(dial->patience.loop, dial->handlers), .dial = dial};
        int status = uv_tcp_connect(&try->request, stream_socket(try->stream), dial->next->ai_addr, on_connected);
        dial->next = dial->next->ai_next;
        if (status == 0) {
            dial->current = try;
            if (dial->next)
                uv_timer_start(&dial->patience, on_impatient, NEXT_ADDRESS_MS, 0);
            return;
        }
        dial->error = dial->error ? dial->error : status; /* an answer says more than having no route */
        stream_close(try->stream, false);
        free(try);
    }
    finish(dial, nullptr);
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *addresses)
{
    Dial *dial = CONTAINER_OF(lookup, Dial, lookup);
    dial->looking_up = false;
    dial->error = status;
    dial->addresses = addresses;
    dial->next = dial->done ? addresses : nullptr;
    try_next(dial);
}

Dial *dial_start(uv_loop_t *loop, const Address *address, const StreamHandlers *handlers, DialDone *done, void *context)
{
    Dial *dial = NEW(Dial);
    *dial = (Dial){.handlers = handlers, .done = done, .context = context};
    uv_timer_init(loop, &dial->patience);
    char service[8];
    snprintf(service, sizeof service, "%d", address->port);
    dial->error = uv_getaddrinfo(loop, &dial->lookup, on_looked_up, address->host, service,
                                 &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    dial->looking_up = dial->error == 0;
    if (!dial->looking_up)
        uv_timer_start(&dial->patience, on_impatient, 0, 0); /* to report the error from the loop, like any other */
    return dial;
}

void dial_cancel(Dial *dial)
{
    dial->done = nullptr;
    give_up_current(dial);
    if (dial->looking_up)
        uv_cancel((uv_req_t *)&dial->lookup);
    else
        finish(dial, nullptr);
}
