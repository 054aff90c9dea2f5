#include "server/net/listener.h"

#include <stdio.h>
#include <string.h>

#include "platform/loop.h"
#include "protocol/address.h"

enum { BACKLOG = 4096 };

static int listen_at(Listener **out, uv_loop_t *loop, const struct sockaddr *address, uv_connection_cb on_connection)
{
    Listener *listener = NEW(Listener);
    uv_tcp_init(loop, &listener->socket);
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } actual = {.v6 = {}};
    int length = sizeof actual, status = uv_tcp_bind(&listener->socket, address, 0);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&listener->socket, BACKLOG, on_connection);
    if (status == 0)
        status = uv_tcp_getsockname(&listener->socket, &actual.any, &length);
    if (status != 0) {
        listener_close(listener);
        return status;
    }
    listener->port = ntohs(address->sa_family == AF_INET ? actual.v4.sin_port : actual.v6.sin6_port);
    listener->bound = peer_of(address);
    listener->everywhere = strcmp(listener->bound.text, "::") == 0 || strcmp(listener->bound.text, "0.0.0.0") == 0;
    *out = listener;
    return 0;
}

static int listen_on(Listener **out, uv_loop_t *loop, const char *host, int port, uv_connection_cb on_connection)
{
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    uv_getaddrinfo_t lookup;
    int status = uv_getaddrinfo(loop, &lookup, nullptr, host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (status < 0)
        return status;
    const struct addrinfo *found = lookup.addrinfo;
    do
        status = listen_at(out, loop, found->ai_addr, on_connection);
    while (status < 0 && status != UV_EADDRINUSE && (found = found->ai_next));
    uv_freeaddrinfo(lookup.addrinfo);
    return status;
}

Listener *listener_open(uv_loop_t *loop, const char *bind, int port, uv_connection_cb on_connection, Error *error)
{
    Address address = {.host = "::"};
    if (bind[0] && !address_parse(bind, &address, error))
        return nullptr;
    Listener *listener = nullptr;
    int status = listen_on(&listener, loop, address.host, port, on_connection);
    if (status < 0 && status != UV_EADDRINUSE && !bind[0]) /* this machine has no IPv6 */
        status = listen_on(&listener, loop, "0.0.0.0", port, on_connection);
    if (status == UV_EADDRINUSE)
        error_set(error, "port %d is already in use: stop what is using it, or choose another with --port", port);
    else if (status < 0)
        error_set(error, "cannot listen on port %d%s%s: %s", port, bind[0] ? " of " : "", bind, uv_strerror(status));
    return listener;
}

void listener_close(Listener *listener)
{
    handle_close(&listener->socket, listener);
}
