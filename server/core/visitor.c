#include "server/core/visitor.h"

#include <stdlib.h>
#include <string.h>

static const Rate arrival_rate = {.each = MILLISECONDS(250), .burst = 64};
static const Rate guess_rate = {.each = SECONDS(10), .burst = 5};
static const Rate start_rate = {.each = SECONDS(1), .burst = 8};

enum { RETURNING_CONNECTIONS = 2 }; /* over the cap, since a player comes back before the old connection has gone */

Visitor *visitor_find(Server *server, const Peer *peer)
{
    uint8_t ip[IP_BYTES];
    memcpy(ip, peer->ip, sizeof ip);
    /* On the internet one IPv6 subscriber has a whole /64 to pick addresses from. */
    if (!peer->local && ip[0] != 0)
        memset(ip + IP_BYTES / 2, 0, IP_BYTES / 2);
    for (size_t i = 0; i < server->visitor_count; i++)
        if (memcmp(server->visitors[i]->ip, ip, sizeof ip) == 0)
            return server->visitors[i];

    Visitor *visitor = NEW(Visitor);
    memcpy(visitor->ip, ip, sizeof ip);
    TEXT_COPY(visitor->address, peer->text);
    visitor->loopback = peer->loopback;
    return LIST_ADD(server, visitors, visitor, visitor);
}

/* Never more than half of the server. */
static int share(const Server *server)
{
    return CLAMP(server->settings.max_clients / 2, 1, server->settings.max_per_address);
}

static bool over_share(const Server *server, Error *error)
{
    return error_set(error, "too many connections from your address: the limit is %d", share(server));
}

bool visitor_may_connect(const Server *server, Visitor *visitor, Error *error)
{
    if (visitor->loopback)
        return true;
    if (visitor->connections > share(server) + RETURNING_CONNECTIONS)
        return over_share(server, error);
    return budget_spend(&visitor->arrivals, arrival_rate, 1, server_uptime(server)) ||
           error_set(error, "your address is connecting too often: the limit is 4 times a second");
}

bool visitor_may_join(const Server *server, const Visitor *visitor, Error *error)
{
    return visitor->loopback || visitor->members < share(server) || over_share(server, error);
}

bool visitor_may_direct(const Server *server, Visitor *visitor, Error *error)
{
    return visitor->loopback || budget_spend(&visitor->starts, start_rate, 1, server_uptime(server)) ||
           error_set(error, "slow down: the limit is one start, restart or pause a second");
}

bool visitor_may_guess(const Server *server, const Visitor *visitor, Error *error)
{
    return budget_covers(visitor->guesses, guess_rate, 1, server_uptime(server)) ||
           error_set(error, "too many wrong passwords: try again in 10 seconds");
}

void visitor_guessed_wrong(const Server *server, Visitor *visitor)
{
    budget_spend(&visitor->guesses, guess_rate, 1, server_uptime(server));
}

void visitors_sweep(Server *server)
{
    for (size_t i = server->visitor_count; i-- > 0;) {
        Visitor *visitor = server->visitors[i];
        if (visitor->connections == 0 && visitor->members == 0 && !visitor->banned &&
            MAX(MAX(visitor->arrivals.full_at, visitor->guesses.full_at), visitor->starts.full_at) <=
                server_uptime(server)) {
            free(visitor);
            server->visitors[i] = server->visitors[--server->visitor_count];
        }
    }
}
