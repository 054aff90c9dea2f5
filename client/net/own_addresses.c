#include "client/net/own_addresses.h"

#include <string.h>

#include "protocol/address.h"

/* Homes use 192.168 and offices 10. Containers take 172, VPNs 100.64, and 169.254 means that nothing gave one out. */
typedef enum { HOME, OFFICE, OTHER_IPV4, SELF_ASSIGNED, IPV6, USELESS } Likelihood;

static Likelihood likelihood(const char *ip)
{
    if (strchr(ip, ':'))
        return strncmp(ip, "fe80", 4) == 0 ? USELESS : IPV6;
    if (strncmp(ip, "192.168.", 8) == 0)
        return HOME;
    if (strncmp(ip, "10.", 3) == 0)
        return OFFICE;
    return strncmp(ip, "169.254.", 8) == 0 ? SELF_ASSIGNED : OTHER_IPV4;
}

int own_addresses(char (*addresses)[NUMERIC_ADDRESS_SIZE], int most, int port)
{
    uv_interface_address_t *adapters;
    int adapter_count, count = 0;
    if (uv_interface_addresses(&adapters, &adapter_count) < 0)
        return 0;
    for (Likelihood wanted = HOME; wanted < USELESS; wanted++) {
        for (int i = 0; i < adapter_count && count < most; i++) {
            char ip[INET6_ADDRSTRLEN];
            if (!adapters[i].is_internal &&
                uv_ip_name((const struct sockaddr *)&adapters[i].address, ip, sizeof ip) == 0 &&
                likelihood(ip) == wanted)
                address_format(addresses[count++], NUMERIC_ADDRESS_SIZE, ip, port);
        }
    }
    uv_free_interface_addresses(adapters, adapter_count);
    return count;
}
