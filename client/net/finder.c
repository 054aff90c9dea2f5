#include "client/net/finder.h"

#include <string.h>

#include "platform/loop.h"
#include "platform/system.h"
#include "protocol/address.h"

enum { PROBE_EVERY_MS = 1000, FIRST_REPEAT_MS = 250, FORGET_MS = 3500 };

struct Finder {
    uv_udp_t socket;
    uv_timer_t timer;
    void (*changed)(void *context, const GameList *list);
    void *context;
    GameList list;
    char packet[PROBE_SIZE];
};

/* Takes a libuv status, and returns whether all is well. */
static bool report(Finder *finder, int status)
{
    Error problem = {""};
    if (status < 0)
        error_set(&problem, "cannot look for games: %s", uv_strerror(status));
    if (strcmp(problem.text, finder->list.problem.text) != 0) {
        finder->list.problem = problem;
        finder->changed(finder->context, &finder->list);
    }
    return status >= 0;
}

/* One that fails, as a VPN's may, does not stop the rest. */
static void probe_interfaces(Finder *finder)
{
    uv_interface_address_t *adapters;
    int count;
    if (!report(finder, uv_interface_addresses(&adapters, &count)))
        return;
    Buffer probe = {};
    put_probe(&probe, (uint64_t)system_now());
    uv_buf_t bytes = uv_buf_init((char *)probe.data, (unsigned)probe.length);
    for (int i = 0; i < count; i++) {
        struct sockaddr_in target = adapters[i].address.address4;
        if (target.sin_family != AF_INET)
            continue;
        target.sin_addr.s_addr |= ~adapters[i].netmask.netmask4.sin_addr.s_addr;
        target.sin_port = htons(DISCOVERY_PORT);
        uv_udp_try_send(&finder->socket, &bytes, 1, (const struct sockaddr *)&target);
    }
    buffer_free(&probe);
    uv_free_interface_addresses(adapters, count);
}

static void on_timer(uv_timer_t *timer)
{
    Finder *finder = timer->data;
    GameList *list = &finder->list;
    int before = list->count;
    list->count = 0;
    for (int i = 0; i < before; i++)
        if (system_now() - list->games[i].heard < MILLISECONDS(FORGET_MS))
            list->games[list->count++] = list->games[i];
    if (list->count != before)
        finder->changed(finder->context, list);
    probe_interfaces(finder);
}

static void on_alloc(uv_handle_t *handle, size_t, uv_buf_t *buffer)
{
    *buffer = uv_buf_init(((Finder *)handle)->packet, PROBE_SIZE);
}

static void on_answer(uv_udp_t *socket, ssize_t length, const uv_buf_t *buffer, const struct sockaddr *from, unsigned)
{
    Finder *finder = (Finder *)socket;
    GameList *list = &finder->list;
    FoundGame found = {.heard = system_now()};
    uint64_t stamp;
    if (length <= 0 || !advert_decode(buffer->base, (size_t)length, &stamp, &found.advert))
        return;
    found.ping_ms = (int)MIN(((uint64_t)found.heard - stamp + 500) / 1000, 9999);
    char ip[16];
    uv_ip4_name((const struct sockaddr_in *)from, ip, sizeof ip);
    address_format(found.address, sizeof found.address, ip, found.advert.port);

    FoundGame *row = list->games;
    while (row < list->games + list->count && row->advert.id != found.advert.id)
        row++;
    if (row == list->games + MAX_GAMES)
        return;
    /* A game that answers on several addresses keeps to the first, for as long as that one answers. */
    bool is_new = row == list->games + list->count;
    if (!is_new && strcmp(row->address, found.address) != 0 &&
        found.heard - row->heard < MILLISECONDS(2 * PROBE_EVERY_MS))
        return;
    list->count += is_new;
    *row = found;
    finder->changed(finder->context, list);
}

static int open_socket(Finder *finder)
{
    struct sockaddr_in any;
    uv_ip4_addr("0.0.0.0", 0, &any);
    int status = uv_udp_bind(&finder->socket, (const struct sockaddr *)&any, 0);
    if (status == 0)
        status = uv_udp_set_broadcast(&finder->socket, 1);
    return status == 0 ? uv_udp_recv_start(&finder->socket, on_alloc, on_answer) : status;
}

Finder *finder_start(uv_loop_t *loop, void (*changed)(void *context, const GameList *list), void *context)
{
    Finder *finder = NEW(Finder);
    finder->changed = changed;
    finder->context = context;
    uv_udp_init(loop, &finder->socket);
    uv_timer_init(loop, &finder->timer);
    finder->socket.data = finder->timer.data = finder;
    if (!report(finder, open_socket(finder)))
        return finder;
    probe_interfaces(finder);
    uv_timer_start(&finder->timer, on_timer, FIRST_REPEAT_MS, PROBE_EVERY_MS); /* Wi-Fi often loses a broadcast */
    return finder;
}

static void close_timer(uv_handle_t *socket)
{
    Finder *finder = socket->data;
    handle_close(&finder->timer, finder);
}

void finder_stop(Finder *finder)
{
    uv_timer_stop(&finder->timer);
    uv_close((uv_handle_t *)&finder->socket, close_timer);
}
