#include "tests/sim/wire.h"

#include <stdlib.h>
#include <string.h>

void wire_send(Wire *wire, Pipe *pipe, const void *bytes, size_t length)
{
    const Machine *machine = wire->machine;
    Sim *sim = machine->sim;
    Micros due = sim->now + machine->delay + random_below(&sim->random, (uint32_t)machine->jitter + 1);
    size_t sent = 0;
    do {
        size_t part = length - sent;
        if (machine->split && part > 0 && random_below(&sim->random, 2))
            part = 1 + random_below(&sim->random, (uint32_t)part);
        Packet *packet = allocate(1, sizeof(Packet) + part);
        packet->due = due;
        packet->length = part;
        memcpy(packet->bytes, (const uint8_t *)bytes + sent, part);
        *(pipe->first ? &pipe->last->next : &pipe->first) = packet;
        pipe->last = packet;
        pipe->bytes += part;
        sent += part;
    } while (sent < length);
}

Micros wire_due(const Wire *wire, const Pipe *pipe)
{
    const Machine *machine = wire->machine;
    if (!pipe->first || wire->dead || (pipe == &wire->down && machine->deaf))
        return NEVER;
    Micros due = MAX(pipe->first->due, machine->stalled_until);
    return pipe == &wire->up ? MAX(due, machine->sim->server_frozen_until) : due;
}

Packet *pipe_take(Pipe *pipe)
{
    Packet *packet = pipe->first;
    pipe->first = packet->next;
    pipe->bytes -= packet->length;
    return packet;
}

void pipe_clear(Pipe *pipe)
{
    while (pipe->first)
        free(pipe_take(pipe));
}
