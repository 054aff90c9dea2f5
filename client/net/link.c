#include "client/net/link.h"

#include "client/net/dial.h"
#include "platform/loop.h"
#include "platform/system.h"

struct Link {
    uv_timer_t timer;
    Micros due;
    Address address;
    LinkOwner owner;
    Client *client;
    unsigned attempt; /* the one that the dial or the stream belongs to */
    Dial *dial;
    Stream *stream;
};

/* Returns the time, read under the lock so that the client never sees it go back. */
static Micros enter(Link *link)
{
    if (link->owner.lock)
        uv_mutex_lock(link->owner.lock);
    return system_now();
}

static void unlock(Link *link)
{
    if (link->owner.lock)
        uv_mutex_unlock(link->owner.lock);
}

static void on_timer(uv_timer_t *timer);
static void on_received(void *owner, const void *bytes, size_t length);
static void on_lost(void *owner, int uv_error);
static void on_dialled(void *context, Stream *stream, int uv_error);

/* Does what the client now wants of its socket. */
static void obey(Link *link)
{
    static const StreamHandlers handlers = {on_received, on_lost};
    Buffer *outbox = client_outbox(link->client);
    if (link->stream && outbox->length > 0)
        stream_send(link->stream, outbox->data, outbox->length);
    outbox->length = 0;

    unsigned attempt = client_attempt(link->client);
    if (attempt == link->attempt)
        return;
    if (link->dial)
        dial_cancel(link->dial);
    if (link->stream)
        stream_close(link->stream, client_status(link->client)->state == CLIENT_ENDED);
    link->stream = nullptr;
    link->attempt = attempt;
    link->dial = attempt ? dial_start(link->timer.loop, &link->address, &handlers, on_dialled, link) : nullptr;
}

static void leave(Link *link, Micros now)
{
    Micros due = client_update(link->client, now);
    obey(link);
    unlock(link);
    if (due < link->due)
        timer_set(&link->timer, on_timer, link->due = due);
    if (link->owner.changed)
        link->owner.changed(link->owner.context);
}

void link_update(Link *link)
{
    leave(link, enter(link));
}

static void on_timer(uv_timer_t *timer)
{
    Link *link = (Link *)timer;
    link->due = NEVER;
    link_update(link);
}

static void on_received(void *owner, const void *bytes, size_t length)
{
    Link *link = owner;
    Micros now = enter(link);
    client_receive(link->client, bytes, length, now);
    leave(link, now);
}

static void on_lost(void *owner, int uv_error)
{
    Link *link = owner;
    Error why;
    if (uv_error == UV_ECONNREFUSED)
        error_set(&why, "no game is running on port %d there (connection refused)", link->address.port);
    else if (uv_error == UV_EHOSTUNREACH || uv_error == UV_ENETUNREACH)
        error_set(&why, "no computer answers at %s", link->address.host);
    else if (uv_error == UV_EAI_NONAME || uv_error == UV_EAI_NODATA || uv_error == UV_EAI_AGAIN)
        error_set(&why, "cannot find a host called \"%s\"", link->address.host);
    else
        error_set(&why, "%s", uv_error == UV_EOF ? "the other end closed the connection" : uv_strerror(uv_error));
    Micros now = enter(link);
    client_link_down(link->client, uv_error == UV_ECONNREFUSED, why.text, now);
    leave(link, now);
}

static void on_dialled(void *context, Stream *stream, int uv_error)
{
    Link *link = context;
    link->dial = nullptr;
    if (!stream) {
        on_lost(link, uv_error);
        return;
    }
    stream_begin(link->stream = stream, link);
    Micros now = enter(link);
    client_link_up(link->client, now);
    leave(link, now);
}

Link *link_open(uv_loop_t *loop, const Address *address, const ClientOptions *options, LinkOwner owner)
{
    Link *link = NEW(Link);
    *link = (Link){.address = *address, .owner = owner, .client = client_create(options, system_now())};
    uv_timer_init(loop, &link->timer);
    timer_set(&link->timer, on_timer, link->due = system_now());
    return link;
}

Client *link_client(Link *link)
{
    return link->client;
}

void link_close(Link *link)
{
    client_leave(link->client);
    obey(link);
    client_free(link->client);
    handle_close(&link->timer, link);
}
