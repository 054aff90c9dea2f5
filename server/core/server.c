#include "server/core/server.h"

#include <stdlib.h>

#include "server/core/admission.h"
#include "server/core/connection.h"
#include "server/core/heat.h"
#include "server/core/match.h"
#include "server/core/requests.h"
#include "server/core/room.h"
#include "server/core/room_news.h"
#include "server/core/visitor.h"

enum {
    MAX_CATCH_UP_TICKS = 15,
    SWEEP_TICKS = TICKS_PER_SECOND / 2,
    JSON_COST = 4, /* in packed frames */
};

static const Rate message_rate = {.each = SECONDS(1) / 100, .burst = 400};
static const Rate refusal_log_rate = {.each = SECONDS(1), .burst = 64}; /* anybody can cause one, at any rate */

Server *server_create(const Settings *settings, const Playlist *playlist, ServerPort port, Micros now)
{
    Server *server = NEW(Server);
    server->settings = *settings;
    server->playlist = playlist;
    server->port = port;
    server->epoch = now;
    name_clean(server->settings.name, settings->name, "Maze Race");
    server->report.drop_count = BYE_COUNT;
    for (int reason = 0; reason < BYE_COUNT; reason++)
        server->report.drops[reason].reason = reason;
    room_create(server, "main", 1);
    return server;
}

static bool is_idle(const Server *server)
{
    return server->connection_count == 0 && server->clients == 0;
}

/* A jump of the machine's clock, a long sleep and an idle spell all pass as a moment, so they cost nobody time. */
static void set_time(Server *server, Micros now)
{
    Micros latest = ticks_to_micros(server->tick + (is_idle(server) ? 1 : MAX_CATCH_UP_TICKS));
    server->now = CLAMP(now - server->epoch, server->now, MAX(latest, server->now));
    server->skipped += MAX(now - server->epoch - server->now, 0);
    server->epoch = now - server->now;
}

Connection *server_connect(Server *server, void *link, const Peer *peer, Micros now)
{
    set_time(server, now);
    Connection *connection = connection_create(server, link, peer);
    admission_screen(connection, peer);
    return connection;
}

static bool handle_json(Connection *connection, const Reader *payload, Error *error)
{
    Message message;
    if (!message_decode(payload->at, reader_left(payload), &message, error))
        return false;
    if (connection->member)
        request_handle(connection->member, &message);
    else
        admission_handle(connection, &message);
    return true;
}

static bool handle_packed(Connection *connection, Frame *frame, Error *error)
{
    StampedInput input;
    Ping ping;
    if (connection->member && frame->kind == FRAME_INPUT && get_stamped_input(&frame->payload, &input)) {
        room_note_activity(connection->member);
        heat_take_input(connection->member, input);
        return true;
    }
    if (connection->member && frame->kind == FRAME_PING && get_ping(&frame->payload, &ping)) {
        connection->pong = (Pong){.number = ping.number, .arrived = connection->server->now};
        connection->owes_pong = true;
        if (ping.urgent)
            connection_want_flush(connection);
        return true;
    }
    return error_set(error, "a frame of kind %d is malformed or out of place", frame->kind);
}

static bool handle_frame(void *context, Frame *frame)
{
    Connection *connection = context;
    bool json = frame->kind == FRAME_JSON;
    Error error;
    if (!budget_spend(&connection->messages, message_rate, json ? JSON_COST : 1, connection->server->now))
        connection_end(connection, BYE_FLOOD, "too many messages: the limit is 100 inputs or 25 requests a second");
    else if (!(json ? handle_json(connection, &frame->payload, &error) : handle_packed(connection, frame, &error)))
        connection_end(connection, BYE_MALFORMED, error.text);
    return connection->stage != STAGE_ENDED;
}

void server_receive(Connection *connection, const void *bytes, size_t length, Micros now)
{
    Server *server = connection->server;
    if (connection->stage == STAGE_ENDED)
        return;
    set_time(server, now);
    server->report.bytes_in += (int64_t)length;
    connection->heard = server->now;
    if (!frames_receive(&connection->partial, bytes, length, MAX_CLIENT_FRAME, handle_frame, connection))
        connection_end(connection, BYE_MALFORMED, "a frame must be 1 to 4096 bytes long");
}

void server_link_lost(Connection *connection)
{
    connection_end(connection, BYE_LOST, "");
}

void server_deliver_course(Server *server, uint64_t ticket, Course *course)
{
    for (size_t i = 0; i < server->room_count; i++) {
        if (server->rooms[i]->ticket == ticket) {
            match_deliver_course(server->rooms[i], course);
            return;
        }
    }
    course_release(course);
}

static void sweep(Server *server)
{
    for (size_t i = 0; i < server->connection_count; i++) {
        Connection *connection = server->connections[i];
        connection_check_timeouts(connection);
        /* An answer that has found nothing to ride along with goes alone. */
        if (connection->owes_pong && server->now - connection->pong.arrived > ticks_to_micros(QUIET_SNAPSHOT_TICKS))
            connection_want_flush(connection);
    }
    for (size_t i = 0; i < server->room_count; i++)
        room_sweep(server->rooms[i]);
    visitors_sweep(server);
}

/* A room with nobody but house bots goes. The first is made new instead. */
static void clear_deserted_rooms(Server *server)
{
    size_t kept = 0;
    for (size_t i = 0; i < server->room_count; i++) {
        Room *room = server->rooms[i];
        bool deserted = (int)room->member_count == room->house_bots;
        if (deserted)
            match_stop(room);
        if (deserted && i == 0)
            room_reset(room);
        if (deserted && i > 0)
            room_free(room);
        else
            server->rooms[kept++] = room;
    }
    server->room_count = kept;
}

static void tick(Server *server)
{
    server->tick++;
    Micros lateness = server->now - ticks_to_micros(server->tick);
    server->report.ticks++;
    server->report.lateness_us += lateness;
    server->report.worst_lateness_us = MAX(server->report.worst_lateness_us, lateness);

    if (server->tick % SWEEP_TICKS == 0)
        sweep(server);
    for (size_t i = 0; i < server->room_count; i++) {
        match_tick(server->rooms[i]);
        room_tell_news(server->rooms[i]);
    }
}

static void retire_connection(Connection *connection)
{
    Server *server = connection->server;
    if (connection->member)
        room_detach(connection->member);
    else if (connection->reason >= BYE_VERSION && connection->reason <= BYE_NOT_ALLOWED &&
             budget_spend(&server->refusals_logged, refusal_log_rate, 1, server_uptime(server)))
        server_log(server, "refuse",
                   FACTS(FACT("address", connection->visitor->address), FACT("reason", bye_names[connection->reason])));
    connection_free(connection);
}

/* The kernel's work on a beat's sends leaves little of ours in the cache, so what comes next is fetched meanwhile. */
static void prefetch_flushes(Connection *const *coming, size_t count)
{
    if (count > 1) {
        __builtin_prefetch(coming[1]);
        __builtin_prefetch(&coming[1]->outbox);
        __builtin_prefetch(&coming[1]->pong);
        __builtin_prefetch(&coming[1]->drained);
    }
    if (count > 0 && coming[0]->member) {
        __builtin_prefetch(coming[0]->link);
        __builtin_prefetch(&coming[0]->member->room);
    }
}

/* One send for each client that has something coming. Those with more to come stay listed for the next tick. */
static void flush(Server *server)
{
    size_t kept = 0;
    for (size_t i = 0; i < server->flush_count; i++) {
        Connection *connection = server->to_flush[i];
        prefetch_flushes(server->to_flush + i + 1, server->flush_count - i - 1);
        if (connection->stage == STAGE_REPORT)
            admission_continue_report(connection);
        bool more = connection_flush(connection) || connection->stage == STAGE_REPORT;
        if (connection->stage == STAGE_ENDED)
            retire_connection(connection);
        else if (more)
            server->to_flush[kept++] = connection;
        else
            connection->flush_due = false;
    }
    server->flush_count = kept;
}

Micros server_advance(Server *server, Micros now)
{
    if (is_idle(server))
        return NEVER;
    set_time(server, now);
    int64_t due = micros_to_ticks(server->now);
    if (server->tick < due) {
        while (server->tick < due)
            tick(server);
        flush(server);
        clear_deserted_rooms(server);
    }
    return is_idle(server) ? NEVER : server->epoch + ticks_to_micros(server->tick + 1);
}

bool server_is_finished(const Server *server)
{
    return server->settings.matches > 0 && server->matches_played >= server->settings.matches;
}

void server_destroy(Server *server, const char *why)
{
    for (size_t i = 0; i < server->connection_count; i++)
        connection_end(server->connections[i], BYE_CLOSING, why);
    flush(server);
    for (size_t i = 0; i < server->room_count; i++)
        room_free(server->rooms[i]);
    for (size_t i = 0; i < server->visitor_count; i++)
        free(server->visitors[i]);
    free(server->rooms);
    free(server->connections);
    free(server->to_flush);
    free(server->visitors);
    buffer_free(&server->scratch);
    free(server);
}
