#include "server/net/host.h"

#include <stdlib.h>

#include "platform/stream.h"
#include "platform/system.h"
#include "server/core/budget.h"
#include "server/net/listener.h"
#include "server/net/responder.h"
#include "server/net/ticker.h"

enum {
    DOZE_CLIENTS = 32,
    OTHER_DESCRIPTORS = 256, /* for files, the loop itself, and sockets that are closing */
};

/* Each gentle close holds a descriptor for up to a second. */
static const Rate gentle_close_rate = {.each = MILLISECONDS(16), .burst = 64};

struct Host {
    HostOptions options;
    Playlist playlist;
    uv_loop_t *loop;
    Server *server; /* nullptr once stopped */
    Listener *listener;
    Responder *responder;
    Ticker *ticker;
    Archive *archive;
    bool accepted; /* in this turn of the loop */
    Budget gentle_closes;
    int orders; /* being built */
};

typedef struct {
    Host *host;
    Stream *stream;
    Connection *connection;
} Guest;

typedef struct {
    uv_work_t work;
    Host *host;
    CourseOrder order;
    Course *course;
} Build;

static void on_received(void *owner, const void *bytes, size_t length)
{
    server_receive(((Guest *)owner)->connection, bytes, length, system_now());
}

static void on_lost(void *owner, int)
{
    server_link_lost(((Guest *)owner)->connection);
}

static void on_connection(uv_stream_t *listening, int status)
{
    static const StreamHandlers handlers = {on_received, on_lost};
    Host *host = listening->data;
    if (status < 0)
        return;
    Stream *stream = stream_create(host->loop, &handlers);
    struct sockaddr_storage address;
    int length = sizeof address;
    if (uv_accept(listening, (uv_stream_t *)stream_socket(stream)) < 0 ||
        uv_tcp_getpeername(stream_socket(stream), (struct sockaddr *)&address, &length) < 0) {
        stream_close(stream, false);
        return;
    }
    Guest *guest = NEW(Guest);
    Peer peer = peer_of((struct sockaddr *)&address);
    *guest = (Guest){host, stream, server_connect(host->server, guest, &peer, system_now())};
    stream_begin(stream, guest);
    host->accepted = true;
}

static void port_send(void *link, const void *bytes, size_t length)
{
    stream_send(((Guest *)link)->stream, bytes, length);
}

static size_t port_unsent(void *link)
{
    return stream_unsent(((Guest *)link)->stream);
}

static void port_close(void *link)
{
    Guest *guest = link;
    Host *host = guest->host;
    stream_close(guest->stream,
                 !host->server || budget_spend(&host->gentle_closes, gentle_close_rate, 1, system_now()));
    free(guest);
}

static void port_log(void *context, const char *event, const Fact *facts)
{
    log_event(((Host *)context)->options.log, event, facts);
}

static void port_random(void *, void *bytes, size_t length)
{
    system_random(bytes, length);
}

static int64_t port_unix_seconds(void *)
{
    return system_unix_seconds();
}

static void free_if_done(Host *host)
{
    if (host->server || host->orders > 0)
        return;
    playlist_free(&host->playlist);
    free(host);
}

static void build_course(uv_work_t *work)
{
    Build *build = (Build *)work;
    build->course = course_build(&build->order.rules, build->order.maze);
}

static void on_course_built(uv_work_t *work, int)
{
    Build *build = (Build *)work;
    if (build->host->server)
        server_deliver_course(build->host->server, build->order.ticket, build->course);
    else
        course_release(build->course);
    build->host->orders--;
    free_if_done(build->host);
    free(build);
}

static void port_order_course(void *context, CourseOrder order)
{
    Build *build = NEW(Build);
    build->host = context;
    build->order = order;
    build->host->orders++;
    uv_queue_work(build->host->loop, &build->work, build_course, on_course_built);
}

/* The archive reports for a while after its host has gone, so these two know only the log. */
static void on_round_saved(void *log, const SavedRound *round)
{
    log_round_end(log, round);
}

static void on_warning(void *log, const char *text)
{
    log_warning(log, text);
}

static Micros advance(void *context, Micros now)
{
    Host *host = context;
    Micros due = server_advance(host->server, now);
    if (host->options.dedicated && !host->accepted && server_client_count(host->server) >= DOZE_CLIENTS)
        ticker_doze(host->ticker);
    host->accepted = false;
    if (host->options.after_turn)
        host->options.after_turn(host->options.context);
    return due;
}

/* Out of descriptors, a server could neither say that it is full nor save a replay. */
static void fit_descriptor_limit(const Host *host, Settings *settings)
{
    int room = MAX(system_raise_descriptor_limit() - SPARE_CONNECTIONS - OTHER_DESCRIPTORS, 8);
    if (settings->max_clients <= room)
        return;
    settings->max_clients = room;
    Error warning;
    error_set(&warning, "the limit on open files leaves room for only %d clients", room);
    log_warning(host->options.log, warning.text);
}

Host *host_start(uv_loop_t *loop, const HostOptions *options, Error *error)
{
    Settings settings = *options->settings;
    Listener *listener = listener_open(loop, settings.bind, settings.port, on_connection, error);
    if (!listener && !options->dedicated)
        listener = listener_open(loop, settings.bind, 0, on_connection, error);
    if (!listener)
        return nullptr;

    Host *host = listener->socket.data = NEW(Host);
    *host =
        (Host){.options = *options, .playlist = playlist_copy(options->playlist), .loop = loop, .listener = listener};
    port_log(host, "listening",
             FACTS(NUMBER_FACT("port", listener->port), FACT("address", listener->bound.text),
                   FACT("version", MAZERACE_VERSION)));
    fit_descriptor_limit(host, &settings);
    host->archive =
        archive_open(loop, settings.record ? settings.data_dir : nullptr,
                     (ArchiveListener){.context = options->log, .round_saved = on_round_saved, .warn = on_warning});
    ServerPort port = {host,
                       port_send,
                       port_unsent,
                       port_close,
                       port_log,
                       port_random,
                       port_unix_seconds,
                       port_order_course,
                       archive_recorder(host->archive)};
    host->server = server_create(&settings, &host->playlist, port, system_now());
    host->ticker = ticker_start(loop, advance, host);

    if (settings.discovery) {
        Error warning;
        const Peer *bound = listener->everywhere ? nullptr : &listener->bound;
        host->responder = responder_start(loop, host->server, listener->port, bound, &warning);
        if (!host->responder)
            log_warning(host->options.log, warning.text);
    }
    return host;
}

int host_port(const Host *host)
{
    return host->listener->port;
}

const char *host_bound_address(const Host *host)
{
    return host->listener->everywhere ? nullptr : host->listener->bound.text;
}

Server *host_server(Host *host)
{
    return host->server;
}

void host_stop(Host *host, const char *why)
{
    Server *server = host->server;
    host->server = nullptr;
    port_log(host, "stopping", FACTS(FACT("reason", why)));
    listener_close(host->listener);
    responder_stop(host->responder);
    ticker_stop(host->ticker);
    server_destroy(server, why);
    archive_close(host->archive);
    free_if_done(host);
}
