#include "platform/loop.h"

#include <signal.h>
#include <stdlib.h>

#include "platform/system.h"

void loop_require(int status)
{
    if (status >= 0)
        return;
    Error error;
    error_set(&error, "cannot start: %s", uv_strerror(status));
    exit(system_complain(EXIT_FAILURE, &error));
}

void loop_start(uv_loop_t *loop)
{
    loop_require(uv_loop_init(loop));
}

static void free_data(uv_handle_t *handle)
{
    free(handle->data);
}

void handle_close(void *handle, void *memory)
{
    ((uv_handle_t *)handle)->data = memory;
    uv_close(handle, free_data);
}

void timer_set(uv_timer_t *timer, uv_timer_cb callback, Micros due)
{
    if (due == NEVER) {
        uv_timer_stop(timer);
        return;
    }
    uv_update_time(timer->loop);
    /* Never 0: a timer that re-arms itself with that starves all I/O. */
    Micros wait = due - system_now();
    uv_timer_start(timer, callback, (uint64_t)MAX((wait + 999) / 1000, 1), 0);
}

static void on_signal(uv_signal_t *signal, int)
{
    StopSignals *signals = signal->data;
    signals->stop(signals->context);
}

void stop_signals_start(StopSignals *signals, uv_loop_t *loop, void (*stop)(void *context), void *context)
{
    static const int numbers[] = {SIGINT, SIGTERM};
    signals->stop = stop;
    signals->context = context;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_init(loop, &signals->signals[i]);
        signals->signals[i].data = signals;
        uv_signal_start(&signals->signals[i], on_signal, numbers[i]);
        uv_unref((uv_handle_t *)&signals->signals[i]);
    }
}

static void close_leftover(uv_handle_t *handle, void *)
{
    if (!uv_is_closing(handle))
        uv_close(handle, nullptr);
}

void loop_finish(uv_loop_t *loop)
{
    uv_run(loop, UV_RUN_DEFAULT);
    uv_walk(loop, close_leftover, nullptr);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
}
