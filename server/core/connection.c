#include "server/core/connection.h"

#include <stdlib.h>

#include "server/core/visitor.h"

enum {
    FEED_BYTES_PER_TICK = 16 << 10, /* so that one client's catching up delays nobody */
    MAX_UNSENT_BYTES = 256 << 10,
    HANDSHAKE_SECONDS = 5,
    SILENCE_SECONDS = 10,
    BLOCKED_SECONDS = 10,
};

Connection *connection_create(Server *server, void *link, const Peer *peer)
{
    Connection *connection = NEW(Connection);
    *connection = (Connection){
        .server = server,
        .link = link,
        .visitor = visitor_find(server, peer),
        .index = server->connection_count,
        .opened = server->now,
        .heard = server->now,
        .drained = server->now,
    };
    connection->visitor->connections++;
    return LIST_ADD(server, connections, connection, connection);
}

void connection_free(Connection *connection)
{
    Server *server = connection->server;
    Connection *last = server->connections[--server->connection_count];
    server->connections[last->index = connection->index] = last;
    server->report.drops[connection->reason].total++;
    server->port.close(connection->link);
    connection->visitor->connections--;
    buffer_free(&connection->partial);
    buffer_free(&connection->outbox);
    free(connection);
}

void connection_want_flush(Connection *connection)
{
    if (connection && !connection->flush_due) {
        connection->flush_due = true;
        LIST_ADD(connection->server, to_flush, flush, connection);
    }
}

void connection_send(Connection *connection, const Message *message)
{
    if (connection && connection->stage != STAGE_ENDED) {
        put_message(&connection->outbox, message);
        connection_want_flush(connection);
    }
}

void connection_notice(Connection *connection, const char *text)
{
    Message message = {.type = MSG_CHAT};
    TEXT_COPY(message.chat.text, text);
    connection_send(connection, &message);
}

void connection_end(Connection *connection, ByeReason reason, const char *text)
{
    if (!connection || connection->stage == STAGE_ENDED)
        return;
    Message bye = {.type = MSG_BYE, .bye.reason = reason};
    TEXT_COPY(bye.bye.text, text);
    connection_send(connection, &bye);
    connection->stage = STAGE_ENDED;
    connection->reason = reason;
}

/* Appends this tick's share of the feed, in whole frames. */
static void take_feed(Connection *connection, const Buffer *feed, Buffer *out)
{
    size_t length = feed->length - connection->cursor;
    if (length > FEED_BYTES_PER_TICK) {
        Reader rest = reader_of(feed->data + connection->cursor, length);
        Frame frame;
        while (length - reader_left(&rest) < FEED_BYTES_PER_TICK)
            frame_take(&rest, MAX_SERVER_FRAME, &frame);
        length -= reader_left(&rest);
    }
    buffer_append(out, feed->data + connection->cursor, length);
    connection->cursor += length;
}

bool connection_flush(Connection *connection)
{
    Server *server = connection->server;
    size_t unsent = server->port.unsent(connection->link);
    if (unsent == 0)
        connection->drained = server->now;
    if (unsent + connection->outbox.length > MAX_UNSENT_BYTES) {
        connection->outbox.length = 0;
        connection_end(connection, BYE_SLOW, "your connection could not keep up with the game");
    }

    Buffer *out = &server->scratch;
    out->length = 0;
    buffer_append(out, connection->outbox.data, connection->outbox.length);
    buffer_free(&connection->outbox);

    const Buffer *feed = connection->stage == STAGE_MEMBER ? &connection->member->room->heat.feed : nullptr;
    if (feed && unsent == 0 && connection->cursor < feed->length)
        take_feed(connection, feed, out);
    if (connection->owes_pong && connection->stage != STAGE_ENDED) {
        connection->pong.held = server->now - connection->pong.arrived;
        put_pong(out, connection->pong);
        connection->owes_pong = false;
    }
    if (out->length > 0) {
        server->port.send(connection->link, out->data, out->length);
        server->report.bytes_out += (int64_t)out->length;
        server->report.sends++;
    }
    return feed && connection->cursor < feed->length;
}

void connection_check_timeouts(Connection *connection)
{
    Server *server = connection->server;
    if (server->port.unsent(connection->link) == 0)
        connection->drained = server->now;
    if (connection->stage <= STAGE_REQUEST && server->now - connection->opened > SECONDS(HANDSHAKE_SECONDS))
        connection_end(connection, BYE_TIMEOUT, "joining took longer than the limit of 5 seconds");
    else if (connection->stage == STAGE_MEMBER && server->now - connection->heard > SECONDS(SILENCE_SECONDS))
        connection_end(connection, BYE_TIMEOUT, "the server heard nothing from you for 10 seconds");
    else if (server->now - connection->drained > SECONDS(BLOCKED_SECONDS))
        connection_end(connection, BYE_SLOW, "your connection could not keep up with the game for 10 seconds");
}
