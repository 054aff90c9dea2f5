/* loop.h: small things that every user of a libuv loop needs. */
#pragma once

#include <uv.h>

#include "common/base/ticks.h"

/* For a libuv call that fails only when the system has run out of something: ends the program, with the cause. */
void loop_require(int status);

void loop_start(uv_loop_t *loop);

/* Closes any kind of handle, then frees `memory`, which may hold it or be nullptr. */
void handle_close(void *handle, void *memory);

/* Arms a one-shot timer for a time on system_now's clock, or stops it for NEVER. It can still fire a little early. */
void timer_set(uv_timer_t *timer, uv_timer_cb callback, Micros due);

/* Hears SIGINT and SIGTERM, without keeping the loop alive. */
typedef struct {
    uv_signal_t signals[2];
    void (*stop)(void *context);
    void *context;
} StopSignals;

void stop_signals_start(StopSignals *signals, uv_loop_t *loop, void (*stop)(void *context), void *context);

/* Runs the loop until it has nothing left to do, then closes it and the handles that did not keep it alive. */
void loop_finish(uv_loop_t *loop);
