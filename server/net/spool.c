#include "server/net/spool.h"

#include <stdlib.h>

#include "platform/loop.h"

struct Spool {
    FILE *file;
    uv_thread_t thread;
    uv_mutex_t lock;
    uv_cond_t wake;
    Buffer waiting;
    bool closing;
};

/* Empty once there will be no more. */
static Buffer take_waiting(Spool *spool)
{
    uv_mutex_lock(&spool->lock);
    while (spool->waiting.length == 0 && !spool->closing)
        uv_cond_wait(&spool->wake, &spool->lock);
    Buffer lines = spool->waiting;
    spool->waiting = (Buffer){};
    uv_mutex_unlock(&spool->lock);
    return lines;
}

static void write_until_closed(void *argument)
{
    Spool *spool = argument;
    for (Buffer lines; (lines = take_waiting(spool)).length > 0; buffer_free(&lines)) {
        fwrite(lines.data, 1, lines.length, spool->file);
        fflush(spool->file);
    }
}

Spool *spool_open(FILE *file)
{
    Spool *spool = NEW(Spool);
    spool->file = file;
    loop_require(uv_mutex_init(&spool->lock));
    loop_require(uv_cond_init(&spool->wake));
    loop_require(uv_thread_create(&spool->thread, write_until_closed, spool));
    return spool;
}

bool spool_add(Spool *spool, const Buffer *lines)
{
    uv_mutex_lock(&spool->lock);
    bool fits = spool->waiting.length < SPOOL_BYTES;
    if (fits)
        buffer_append(&spool->waiting, lines->data, lines->length);
    uv_mutex_unlock(&spool->lock);
    uv_cond_signal(&spool->wake);
    return fits;
}

void spool_close(Spool *spool, const Buffer *last)
{
    uv_mutex_lock(&spool->lock);
    buffer_append(&spool->waiting, last->data, last->length);
    spool->closing = true;
    uv_mutex_unlock(&spool->lock);
    uv_cond_signal(&spool->wake);
    uv_thread_join(&spool->thread);
    uv_cond_destroy(&spool->wake);
    uv_mutex_destroy(&spool->lock);
    free(spool);
}
