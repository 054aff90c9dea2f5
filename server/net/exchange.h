/* exchange.h: one request to a program on this machine, and all that it answers before it closes the connection. */
#pragma once

#include <uv.h>

#include "common/base/buffer.h"

typedef struct Exchange Exchange;

typedef struct {
    const char *path; /* of a local socket; nullptr for TCP to 127.0.0.1 */
    int port;
    const char *request; /* copied */
    int timeout_ms;      /* for the whole exchange */
    /* Called once, on a later turn of the loop, with 0 or a libuv error. The exchange is over by then. */
    void (*done)(void *context, int status, const char *answer);
    void *context;
} ExchangeOptions;

Exchange *exchange_start(uv_loop_t *loop, ExchangeOptions options);

/* Ends an exchange that is not yet done, with no call. Accepts nullptr. */
void exchange_cancel(Exchange *exchange);
