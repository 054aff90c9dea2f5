#include "protocol/discovery.h"

#include <string.h>

#include "protocol/bytes.h"

enum { MAGIC_SIZE = 4 };
static const char probe_magic[] = "MZR?", advert_magic[] = "MZR!";

static uint64_t get_stamp(Reader *reader, const char *magic)
{
    const uint8_t *found = get_bytes(reader, MAGIC_SIZE);
    reader->failed |= found && memcmp(found, magic, MAGIC_SIZE) != 0;
    return get_fixed(reader, 8);
}

void put_probe(Buffer *out, uint64_t stamp)
{
    enum { PADDING = PROBE_SIZE - MAGIC_SIZE - 8 };
    buffer_append(out, probe_magic, MAGIC_SIZE);
    put_fixed(out, stamp, 8);
    memset(buffer_extend(out, PADDING), 0, PADDING);
}

bool probe_decode(const void *bytes, size_t length, uint64_t *stamp)
{
    Reader reader = reader_of(bytes, length);
    *stamp = get_stamp(&reader, probe_magic);
    return !reader.failed && length >= PROBE_SIZE;
}

void put_advert(Buffer *out, uint64_t stamp, const Advert *advert)
{
    buffer_append(out, advert_magic, MAGIC_SIZE);
    put_fixed(out, stamp, 8);
    put_fixed(out, advert->id, 8);
    put_fixed(out, (uint64_t)advert->protocol, 2);
    put_fixed(out, (uint64_t)advert->port, 2);
    put_fixed(out, (uint64_t)advert->players, 2);
    put_u8(out, (uint8_t)advert->phase);
    put_u8(out, advert->locked);
    put_u8(out, (uint8_t)strlen(advert->name));
    buffer_append(out, advert->name, strlen(advert->name));
}

bool advert_decode(const void *bytes, size_t length, uint64_t *stamp, Advert *advert)
{
    Reader reader = reader_of(bytes, length);
    *stamp = get_stamp(&reader, advert_magic);
    advert->id = get_fixed(&reader, 8);
    advert->protocol = (int)get_fixed(&reader, 2);
    advert->port = (int)get_fixed(&reader, 2);
    advert->players = (int)get_fixed(&reader, 2);
    advert->phase = (int)get_varint(&reader, PHASE_PODIUM);
    advert->locked = get_varint(&reader, 1);
    size_t name_length = get_varint(&reader, NAME_SIZE - 1);
    const uint8_t *name_bytes = get_bytes(&reader, name_length);
    if (!name_bytes || advert->port == 0)
        return false;
    char name[NAME_SIZE] = "";
    memcpy(name, name_bytes, name_length);
    name_clean(advert->name, name, "Maze Race");
    return true;
}
