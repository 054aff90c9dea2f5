/* dial.h: connects to a host by name, trying each of its addresses in turn. */
#pragma once

#include "platform/stream.h"
#include "protocol/address.h"

typedef struct Dial Dial;

/* `stream` is connected and the callee's, or nullptr with a libuv error. The Dial is gone. */
typedef void DialDone(void *context, Stream *stream, int uv_error);

Dial *dial_start(uv_loop_t *loop, const Address *address, const StreamHandlers *handlers, DialDone *done,
                 void *context);

/* `done` is then never called. */
void dial_cancel(Dial *dial);
