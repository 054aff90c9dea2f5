/* wire.h: one simulated TCP connection: two ordered streams of bytes that take time to arrive. */
#pragma once

#include "tests/sim/sim.h"

typedef struct Packet {
    struct Packet *next;
    Micros due;
    size_t length; /* 0 closes the stream */
    uint8_t bytes[];
} Packet;

typedef struct {
    Packet *first, *last;
    size_t bytes;
} Pipe;

struct Wire {
    Wire *next;
    Machine *machine;
    Connection *connection; /* nullptr before the server accepts it and after the server closes it */
    Micros connects_at;     /* NEVER once it has */
    bool dead;
    Pipe up, down;
};

void wire_send(Wire *wire, Pipe *pipe, const void *bytes, size_t length);

/* When the pipe next delivers, or NEVER. */
Micros wire_due(const Wire *wire, const Pipe *pipe);

/* The caller frees it. */
Packet *pipe_take(Pipe *pipe);
void pipe_clear(Pipe *pipe);
