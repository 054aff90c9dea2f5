#include "tests/unit/window/relay.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/buffer.h"
#include "platform/system.h"

typedef struct {
    Micros due;
    ssize_t length;
    char bytes[1024];
} Parcel;

struct Relay {
    int listener, port, to_port;
    Micros delay;
    pthread_t thread;
    atomic_bool stopping;
};

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/* False once either end has closed. */
static bool carry(const Relay *relay, const struct pollfd *from, int to, Buffer *parcels)
{
    Parcel parcel = {.due = system_now() + relay->delay};
    if (from->revents) {
        parcel.length = read(from->fd, parcel.bytes, sizeof parcel.bytes);
        if (parcel.length <= 0)
            return false;
        buffer_append(parcels, &parcel, sizeof parcel);
    }
    for (; parcels->length > 0; buffer_drop_front(parcels, sizeof parcel)) {
        memcpy(&parcel, parcels->data, sizeof parcel);
        if (parcel.due > system_now())
            break;
        if (write(to, parcel.bytes, parcel.length) < 0)
            return false;
    }
    return true;
}

static void *run(void *context)
{
    Relay *relay = context;
    while (poll(&(struct pollfd){relay->listener, POLLIN}, 1, 10) <= 0)
        if (relay->stopping)
            return nullptr;
    struct pollfd ends[] = {{accept(relay->listener, nullptr, nullptr), POLLIN},
                            {socket(AF_INET, SOCK_STREAM, 0), POLLIN}};
    struct sockaddr_in target = loopback(relay->to_port);
    bool open = connect(ends[1].fd, (struct sockaddr *)&target, sizeof target) == 0;
    Buffer parcels[2] = {};
    for (int i = 0; i < 2; i++)
        setsockopt(ends[i].fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    while (open && !relay->stopping) {
        poll(ends, 2, 1);
        open = carry(relay, &ends[0], ends[1].fd, &parcels[0]) && carry(relay, &ends[1], ends[0].fd, &parcels[1]);
    }
    for (int i = 0; i < 2; i++) {
        close(ends[i].fd);
        buffer_free(&parcels[i]);
    }
    return nullptr;
}

Relay *relay_start(int to_port, Micros round_trip)
{
    Relay *relay = NEW(Relay);
    relay->to_port = to_port;
    relay->delay = round_trip / 2;
    relay->listener = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = loopback(0);
    if (bind(relay->listener, (struct sockaddr *)&address, sizeof address) || listen(relay->listener, 1) ||
        getsockname(relay->listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}))
        abort();
    relay->port = ntohs(address.sin_port);
    pthread_create(&relay->thread, nullptr, run, relay);
    return relay;
}

int relay_port(const Relay *relay)
{
    return relay->port;
}

void relay_stop(Relay *relay)
{
    relay->stopping = true;
    pthread_join(relay->thread, nullptr);
    close(relay->listener);
    free(relay);
}
