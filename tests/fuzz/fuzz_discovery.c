/* The ways of finding a game: discovery packets, and addresses as typed. Whatever is accepted survives a round trip. */
#include <stdlib.h>
#include <string.h>

#include "protocol/address.h"
#include "protocol/discovery.h"

static void try_as_packet(const uint8_t *data, size_t size)
{
    uint64_t stamp, stamp_again;
    Advert advert, again;
    probe_decode(data, size, &stamp);
    if (!advert_decode(data, size, &stamp, &advert))
        return;
    Buffer bytes = {};
    put_advert(&bytes, stamp, &advert);
    if (!advert_decode(bytes.data, bytes.length, &stamp_again, &again) || stamp_again != stamp ||
        strcmp(again.name, advert.name) != 0)
        abort();
    buffer_free(&bytes);
}

static void try_as_address(const char *typed)
{
    Address address, again;
    Error error;
    if (!address_parse(typed, &address, &error))
        return;
    char text[ADDRESS_SIZE];
    address_format(text, sizeof text, address.host, address.port);
    if (!address_parse(text, &again, &error) || again.port != address.port || strcmp(again.host, address.host) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_as_packet(data, size);
    Buffer text = {};
    buffer_append(&text, data, size);
    try_as_address(buffer_text(&text));
    buffer_free(&text);
    return 0;
}
