#include "server/net/responder.h"

#include "platform/loop.h"
#include "platform/system.h"
#include "server/core/budget.h"

static const Rate answer_rate = {.each = MILLISECONDS(2), .burst = 500};

struct Responder {
    uv_udp_t socket;
    const Server *server;
    Advert advert;
    bool has_bound;
    Peer bound;
    Budget answers;
    char packet[PROBE_SIZE];
};

static void on_alloc(uv_handle_t *handle, size_t, uv_buf_t *buffer)
{
    *buffer = uv_buf_init(((Responder *)handle)->packet, PROBE_SIZE);
}

static void on_probe(uv_udp_t *socket, ssize_t length, const uv_buf_t *buffer, const struct sockaddr *from, unsigned)
{
    Responder *responder = (Responder *)socket;
    uint64_t stamp;
    if (length <= 0 || !probe_decode(buffer->base, (size_t)length, &stamp) ||
        !budget_spend(&responder->answers, answer_rate, 1, system_now()))
        return;
    Peer peer = peer_of(from);
    if (!peer.local || (responder->has_bound && !peer_is_on_subnet(&peer, &responder->bound)))
        return;
    Buffer answer = {};
    server_advertise(responder->server, &responder->advert);
    put_advert(&answer, stamp, &responder->advert);
    uv_buf_t bytes = uv_buf_init((char *)answer.data, (unsigned)answer.length);
    uv_udp_try_send(socket, &bytes, 1, from);
    buffer_free(&answer);
}

Responder *responder_start(uv_loop_t *loop, const Server *server, int game_port, const Peer *bound, Error *error)
{
    Responder *responder = NEW(Responder);
    responder->server = server;
    responder->advert.port = game_port;
    system_random(&responder->advert.id, sizeof responder->advert.id);
    responder->has_bound = bound != nullptr;
    if (bound)
        responder->bound = *bound;

    /* Every server on this machine shares the port, and each hears a broadcast. One kept to loopback hears only that.
     */
    struct sockaddr_in address;
    uv_ip4_addr(bound && bound->loopback ? "127.255.255.255" : "0.0.0.0", DISCOVERY_PORT, &address);
    uv_udp_init(loop, &responder->socket);
    int status = uv_udp_bind(&responder->socket, (const struct sockaddr *)&address, UV_UDP_REUSEADDR);
    if (status == 0)
        status = uv_udp_recv_start(&responder->socket, on_alloc, on_probe);
    if (status == 0)
        return responder;
    error_set(error, "this game will not be listed on the LAN: UDP port %d: %s", DISCOVERY_PORT, uv_strerror(status));
    responder_stop(responder);
    return nullptr;
}

void responder_stop(Responder *responder)
{
    if (responder)
        handle_close(&responder->socket, responder);
}
