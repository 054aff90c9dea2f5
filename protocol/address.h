/* address.h: a server's address, as people type or paste it. */
#pragma once

#include "common/settings/settings.h"

typedef struct {
    char host[256]; /* a name, or an IP address with no brackets */
    int port;
} Address;

/* Takes a host name, IPv4, or IPv6 with or without brackets; with or without a port; with stray spaces or a scheme. */
bool address_parse(const char *typed, Address *address, Error *error);

/* The shortest text that parses back to the host and port. */
void address_format(char *out, size_t size, const char *host, int port);
