#include "server/net/agones.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cJSON.h>

#include "common/settings/table.h"
#include "platform/loop.h"
#include "platform/system.h"
#include "server/net/agones_plan.h"
#include "server/net/exchange.h"

enum { TIMER_MS = 500, TIMEOUT_MS = 2000 };

static const char *const paths[] = {
    [AGONES_HEALTH] = "health",     [AGONES_READY] = "ready",     [AGONES_ALLOCATE] = "allocate",
    [AGONES_SHUTDOWN] = "shutdown", [AGONES_LOOK] = "gameserver",
};

struct Agones {
    uv_timer_t timer;
    int port;
    Log *log;
    AgonesPlan plan;
    Exchange *exchange; /* nullptr between calls */
    AgonesCall call;
    unsigned failing; /* a bit for each call whose last try failed */
};

static void make_next_call(Agones *agones);

static bool says_allocated(const char *answer)
{
    const char *body = strstr(answer, "\r\n\r\n");
    cJSON *json = body ? cJSON_Parse(body) : nullptr;
    const cJSON *status = cJSON_GetObjectItemCaseSensitive(json, "status");
    const char *state = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(status, "state"));
    bool allocated = state && strcmp(state, "Allocated") == 0;
    cJSON_Delete(json);
    return allocated;
}

static bool is_accepted(const char *answer)
{
    const char *code = strchr(answer, ' ');
    return strncmp(answer, "HTTP/", 5) == 0 && code && strncmp(code, " 200", 4) == 0;
}

static void log_outcome(Agones *agones, bool accepted, int status, const char *answer)
{
    AgonesCall call = agones->call;
    if (accepted && call != AGONES_HEALTH && call != AGONES_LOOK)
        log_event(agones->log, "agones", FACTS(FACT("call", paths[call])));
    if (!accepted && !agones->failing) {
        Error warning;
        const char *why = status < 0 ? uv_strerror(status) : answer;
        error_set(&warning, "Agones did not take /%s, so it will be tried again: %.*s", paths[call],
                  (int)strcspn(why, "\r\n"), why);
        log_warning(agones->log, warning.text);
    }
    agones->failing = accepted ? agones->failing & ~(1u << call) : agones->failing | 1u << call;
}

static void on_answer(void *context, int status, const char *answer)
{
    Agones *agones = context;
    bool accepted = status == 0 && is_accepted(answer);
    bool allocated = accepted && agones->call == AGONES_LOOK && says_allocated(answer);
    agones->exchange = nullptr;
    log_outcome(agones, accepted, status, answer);
    agones_plan_done(&agones->plan, agones->call, accepted, allocated, system_now());
    make_next_call(agones);
}

/* With HTTP/1.0 the answer is never chunked, and ends with the connection. */
static void make_next_call(Agones *agones)
{
    if (agones->exchange)
        return;
    agones->call = agones_plan_next(&agones->plan, system_now());
    if (agones->call == AGONES_NOTHING)
        return;
    bool posts = agones->call != AGONES_LOOK;
    char request[256];
    snprintf(request, sizeof request, "%s /%s HTTP/1.0\r\nHost: 127.0.0.1:%d\r\n%s", posts ? "POST" : "GET",
             paths[agones->call], agones->port,
             posts ? "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}" : "\r\n");
    ExchangeOptions options = {
        .port = agones->port, .request = request, .timeout_ms = TIMEOUT_MS, .done = on_answer, .context = agones};
    agones->exchange = exchange_start(agones->timer.loop, options);
}

static void on_timer(uv_timer_t *timer)
{
    make_next_call(CONTAINER_OF(timer, Agones, timer));
}

bool agones_start(Agones **agones, uv_loop_t *loop, Log *log, Error *error)
{
    *agones = nullptr;
    char *text = system_variable("AGONES_SDK_HTTP_PORT");
    if (!text)
        return true;
    uint64_t port;
    bool valid = (parse_whole_number(text, strlen(text), &port) && port >= 1 && port <= UINT16_MAX) ||
                 error_set(error, "AGONES_SDK_HTTP_PORT must be a port from 1 to 65535, not \"%s\"", text);
    free(text);
    if (!valid)
        return false;
    *agones = NEW(Agones);
    **agones = (Agones){.port = (int)port, .log = log};
    uv_timer_init(loop, &(*agones)->timer);
    uv_timer_start(&(*agones)->timer, on_timer, 1, TIMER_MS);
    return true;
}

void agones_set_occupied(Agones *agones, bool occupied)
{
    if (!agones || agones->plan.occupied == occupied)
        return;
    agones->plan.occupied = occupied;
    make_next_call(agones);
}

void agones_finish(Agones *agones)
{
    if (!agones)
        return;
    agones->plan.finished = true;
    make_next_call(agones);
}

void agones_stop(Agones *agones)
{
    if (!agones)
        return;
    exchange_cancel(agones->exchange);
    handle_close(&agones->timer, agones);
}
