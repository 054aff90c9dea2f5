#include "server/net/ticker.h"

#include "platform/loop.h"
#include "platform/system.h"

struct Ticker {
    uv_check_t after_poll;
    uv_idle_t no_waiting; /* while active, the loop's poll does not block */
    uv_timer_t alarm;
    Micros (*advance)(void *context, Micros now);
    void *context;
    Micros due;
    bool doze;
};

static void on_idle(uv_idle_t *idle)
{
    Ticker *ticker = idle->data;
    Micros wait = ticker->due - system_now();
    if (ticker->doze && wait > 0)
        system_sleep(wait);
}

static void on_alarm(uv_timer_t *alarm)
{
    Ticker *ticker = alarm->data;
    uv_idle_start(&ticker->no_waiting, on_idle);
}

static void on_check(uv_check_t *check)
{
    Ticker *ticker = check->data;
    ticker->doze = false;
    ticker->due = ticker->advance(ticker->context, system_now());
    if (uv_is_closing((uv_handle_t *)check))
        return;
    ticker->doze &= ticker->due != NEVER;
    timer_set(&ticker->alarm, on_alarm, ticker->doze ? NEVER : ticker->due);
    if (ticker->doze)
        uv_idle_start(&ticker->no_waiting, on_idle);
    else
        uv_idle_stop(&ticker->no_waiting);
}

Ticker *ticker_start(uv_loop_t *loop, Micros (*advance)(void *context, Micros now), void *context)
{
    Ticker *ticker = NEW(Ticker);
    ticker->advance = advance;
    ticker->context = context;
    uv_check_init(loop, &ticker->after_poll);
    uv_idle_init(loop, &ticker->no_waiting);
    uv_timer_init(loop, &ticker->alarm);
    ticker->after_poll.data = ticker->no_waiting.data = ticker->alarm.data = ticker;
    uv_check_start(&ticker->after_poll, on_check);
    return ticker;
}

void ticker_doze(Ticker *ticker)
{
    ticker->doze = true;
}

static void close_idle(uv_handle_t *alarm)
{
    Ticker *ticker = alarm->data;
    handle_close(&ticker->no_waiting, ticker);
}

static void close_alarm(uv_handle_t *check)
{
    Ticker *ticker = check->data;
    uv_close((uv_handle_t *)&ticker->alarm, close_idle);
}

void ticker_stop(Ticker *ticker)
{
    uv_timer_stop(&ticker->alarm);
    uv_idle_stop(&ticker->no_waiting);
    uv_close((uv_handle_t *)&ticker->after_poll, close_alarm);
}
