/* discovery.h: the two UDP packets with which a client finds the LAN's games. */
#pragma once

#include "protocol/message.h"

enum { DISCOVERY_PORT = 7400, PROBE_SIZE = 256 }; /* no answer is larger than a probe, so none amplifies traffic */

typedef struct {
    uint64_t id; /* random for each run: one server that answers on two addresses is one game */
    int protocol;
    int port;
    int players;
    int phase; /* Phase, of the first room */
    bool locked;
    char name[NAME_SIZE];
} Advert;

/* An answer repeats its probe's stamp, which gives the ping. */
void put_probe(Buffer *out, uint64_t stamp);
bool probe_decode(const void *bytes, size_t length, uint64_t *stamp);
void put_advert(Buffer *out, uint64_t stamp, const Advert *advert);
bool advert_decode(const void *bytes, size_t length, uint64_t *stamp, Advert *advert);
