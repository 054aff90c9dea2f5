#include "server/net/peer.h"

#include <string.h>

enum { IPV4_AT = 12 };
#define IPV4(first, second) {[10] = 0xff, [11] = 0xff, [IPV4_AT] = (first), (second)}

typedef struct {
    uint8_t ip[IP_BYTES];
    int bits;
} Prefix;

static const Prefix ipv4_prefix = {IPV4(0, 0), 96};
static const Prefix loopback_prefixes[] = {{IPV4(127, 0), 96 + 8}, {{[15] = 1}, 128}};
static const Prefix lan_prefixes[] = {
    {IPV4(10, 0), 96 + 8},     {IPV4(172, 16), 96 + 12}, {IPV4(192, 168), 96 + 16},
    {IPV4(169, 254), 96 + 16}, {IPV4(100, 64), 96 + 10}, {{0xfc}, 7},
    {{0xfe, 0x80}, 10},
};

static bool is_within(const uint8_t ip[IP_BYTES], const Prefix *prefixes, size_t count)
{
    for (const Prefix *prefix = prefixes; prefix < prefixes + count; prefix++) {
        int bytes = prefix->bits / 8, bits = prefix->bits % 8;
        if (memcmp(ip, prefix->ip, (size_t)bytes) == 0 &&
            (bits == 0 || (ip[bytes] ^ prefix->ip[bytes]) >> (8 - bits) == 0))
            return true;
    }
    return false;
}

static void ip_of(const void *address, uint8_t ip[IP_BYTES])
{
    if (((const struct sockaddr *)address)->sa_family == AF_INET6) {
        memcpy(ip, &((const struct sockaddr_in6 *)address)->sin6_addr, IP_BYTES);
    } else {
        memcpy(ip, ipv4_prefix.ip, IPV4_AT);
        memcpy(ip + IPV4_AT, &((const struct sockaddr_in *)address)->sin_addr, IP_BYTES - IPV4_AT);
    }
}

static Prefix subnet_of(const uv_interface_address_t *adapter)
{
    Prefix subnet = {};
    uint8_t mask[IP_BYTES];
    ip_of(&adapter->address, subnet.ip);
    bool ipv4 = adapter->address.address4.sin_family == AF_INET;
    memset(mask, 0xff, sizeof mask);
    if (ipv4)
        memcpy(mask + IPV4_AT, &adapter->netmask.netmask4.sin_addr, IP_BYTES - IPV4_AT);
    else
        memcpy(mask, &adapter->netmask.netmask6.sin6_addr, IP_BYTES);
    for (int i = 0; i < IP_BYTES; i++)
        subnet.bits += __builtin_popcount(mask[i]);
    return subnet;
}

bool peer_is_on_subnet(const Peer *peer, const Peer *own)
{
    uv_interface_address_t *adapters;
    int count;
    if (uv_interface_addresses(&adapters, &count) < 0)
        return false;
    bool found = false;
    for (int i = 0; i < count; i++) {
        Prefix subnet = subnet_of(&adapters[i]);
        found |= (!own || memcmp(own->ip, subnet.ip, IP_BYTES) == 0) && is_within(peer->ip, &subnet, 1);
    }
    uv_free_interface_addresses(adapters, count);
    return found;
}

Peer peer_of(const struct sockaddr *address)
{
    Peer peer = {};
    ip_of(address, peer.ip);
    if (is_within(peer.ip, &ipv4_prefix, 1))
        uv_inet_ntop(AF_INET, peer.ip + IPV4_AT, peer.text, sizeof peer.text);
    else
        uv_inet_ntop(AF_INET6, peer.ip, peer.text, sizeof peer.text);
    peer.loopback = is_within(peer.ip, loopback_prefixes, COUNT_OF(loopback_prefixes));
    peer.local =
        peer.loopback || is_within(peer.ip, lan_prefixes, COUNT_OF(lan_prefixes)) || peer_is_on_subnet(&peer, nullptr);
    return peer;
}
