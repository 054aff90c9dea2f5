#include "server/core/admission.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/secret.h"
#include "server/core/connection.h"
#include "server/core/room.h"
#include "server/core/room_news.h"
#include "server/core/visitor.h"

enum { REPORT_BYTES_PER_TICK = 32 << 10 };

/* Returns false, so that a check can `return refuse(...)`. */
static bool refuse(Connection *connection, ByeReason reason, const char *text)
{
    connection_end(connection, reason, text);
    return false;
}

static bool refuse_as_full(Connection *connection)
{
    Error error;
    error_set(&error, "the server is full: it takes %d players", connection->server->settings.max_clients);
    return refuse(connection, BYE_FULL, error.text);
}

/* Stalled handshakes must not lock out those who mean to play, so the oldest makes way. */
static void make_way(Server *server)
{
    Connection *oldest = nullptr;
    int strangers = 0;
    for (size_t i = 0; i < server->connection_count; i++) {
        Connection *connection = server->connections[i];
        if (connection->stage != STAGE_MEMBER && connection->stage != STAGE_ENDED) {
            strangers++;
            oldest = !oldest || connection->opened < oldest->opened ? connection : oldest;
        }
    }
    if (oldest && strangers + server->clients > server->settings.max_clients + SPARE_CONNECTIONS)
        refuse_as_full(oldest);
}

void admission_screen(Connection *connection, const Peer *peer)
{
    Server *server = connection->server;
    Error error;
    if (!peer->local && !server->settings.is_public)
        refuse(connection, BYE_NOT_ALLOWED, "this server admits only its own LAN: its host can start it with --public");
    else if (!visitor_may_connect(server, connection->visitor, &error))
        refuse(connection, BYE_FULL, error.text);
    else if (server->connection_count > SPARE_CONNECTIONS &&
             (int)server->connection_count + server->clients > server->settings.max_clients + SPARE_CONNECTIONS)
        make_way(server);
}

static void greet(Connection *connection, const Hello *theirs)
{
    Server *server = connection->server;
    if (server->settings.password[0]) {
        uint8_t challenge[SECRET_BYTES];
        server->port.random(server->port.context, challenge, sizeof challenge);
        secret_write(connection->challenge, challenge);
    }
    Message reply = {.type = MSG_HELLO, .hello = {.protocol = PROTOCOL_VERSION, .version = MAZERACE_VERSION}};
    TEXT_COPY(reply.hello.name, server->settings.name);
    TEXT_COPY(reply.hello.challenge, connection->challenge);
    connection_send(connection, &reply);
    connection->stage = STAGE_REQUEST;
    Error error;
    if (!version_check(theirs, &reply.hello, &error))
        refuse(connection, BYE_VERSION, error.text);
}

static bool check_password(Connection *connection, const char *proof)
{
    Server *server = connection->server;
    Error error;
    if (!server->settings.password[0])
        return true;
    if (!proof[0])
        return refuse(connection, BYE_PASSWORD, "this game needs a password");
    if (!visitor_may_guess(server, connection->visitor, &error))
        return refuse(connection, BYE_PASSWORD, error.text);
    char expected[SECRET_SIZE];
    secret_prove(expected, server->settings.password, connection->challenge);
    if (secret_equal(proof, expected))
        return true;
    visitor_guessed_wrong(server, connection->visitor);
    return refuse(connection, BYE_PASSWORD, "the password is wrong");
}

static Member *member_with_token(const Server *server, const char *token)
{
    for (size_t r = 0; token[0] && r < server->room_count; r++)
        for (size_t i = 0; i < server->rooms[r]->member_count; i++)
            if (secret_equal(server->rooms[r]->members[i]->token, token))
                return server->rooms[r]->members[i];
    return nullptr;
}

/* The first number, from this one up, that gives a room a name of its own. */
static int next_room_number(const Server *server, const char *name, int number)
{
    for (bool taken = true; taken; number += taken) {
        char numbered[NAME_SIZE];
        name_with_number(numbered, name, number);
        char *key = name_key(number > 1 ? numbered : name);
        taken = false;
        for (size_t i = 0; i < server->room_count && !taken; i++)
            taken = strcmp(server->rooms[i]->name_key, key) == 0;
        free(key);
    }
    return number;
}

/* The first room of that name with a place, made on demand. nullptr if one of them has banned the visitor. */
static Room *find_room(Server *server, const Join *join, const Visitor *visitor)
{
    char name[NAME_SIZE];
    name_clean(name, join->room, server->rooms[0]->name);
    char *key = name_key(name);
    Room *found = nullptr;
    bool banned = false;
    int namesakes = 0;
    for (size_t i = 0; i < server->room_count && !found && !banned; i++) {
        Room *room = server->rooms[i];
        if (strcmp(room->series_key, key) != 0 && strcmp(room->name_key, key) != 0)
            continue;
        namesakes++;
        banned = room_has_banned(room, visitor);
        if (join->role == ROLE_SPECTATOR || room_has_place(room, join->bot))
            found = room;
    }
    free(key);
    if (banned)
        return nullptr;
    return found ? found : room_create(server, name, next_room_number(server, name, namesakes + 1));
}

static bool admit(Connection *connection, const Join *join)
{
    Server *server = connection->server;
    Visitor *visitor = connection->visitor;
    Error error;
    if (visitor->banned)
        return refuse(connection, BYE_BANNED, "you are banned from this server");
    if (!check_password(connection, join->proof))
        return false;
    if (server->clients >= server->settings.max_clients)
        return refuse_as_full(connection);
    if (!visitor_may_join(server, visitor, &error))
        return refuse(connection, BYE_FULL, error.text);
    Room *room = find_room(server, join, visitor);
    if (!room)
        return refuse(connection, BYE_BANNED, "you are banned from this room");
    if (join->role == ROLE_SPECTATOR && room_rules(room, 0).spectate == SPECTATE_NONE)
        return refuse(connection, BYE_NOT_ALLOWED, "this room allows no spectators");
    room_attach(room_add(room, join, visitor), connection);
    return true;
}

/* A token is proof enough: its seat was let in, and is counted, already. */
static void join_room(Connection *connection, const Join *join)
{
    Member *member = member_with_token(connection->server, join->token);
    if (!member) {
        admit(connection, join);
        return;
    }
    room_attach(member, connection);
    server_log(connection->server, "resume",
               FACTS(FACT("name", member->info.who.name), FACT("role", role_names[member->info.role]),
                     FACT("room", member->room->name)));
}

/* Anybody may learn how busy a server is. Who is on a locked one is for those with its password. */
static void begin_report(Connection *connection, const char *proof)
{
    Server *server = connection->server;
    bool numbers_only = server->settings.password[0] && !proof[0];
    if (!numbers_only && !check_password(connection, proof))
        return;
    Message message = {.type = MSG_REPORT, .report = server->report};
    message.report.clients = server->clients;
    message.report.rooms = (int)server->room_count;
    for (size_t i = 0; i < server->room_count; i++)
        message.report.racers += server->rooms[i]->racers;
    connection_send(connection, &message);
    connection->stage = STAGE_REPORT;
    if (numbers_only)
        connection_end(connection, BYE_LEFT, "");
}

void admission_continue_report(Connection *connection)
{
    Server *server = connection->server;
    if (server->port.unsent(connection->link) > 0)
        return;
    while (connection->cursor < server->room_count && connection->outbox.length < REPORT_BYTES_PER_TICK) {
        Message message = {.type = MSG_ROOM};
        room_describe(server->rooms[connection->cursor++], &message.room);
        connection_send(connection, &message);
    }
    if (connection->cursor >= server->room_count)
        connection_end(connection, BYE_LEFT, "");
}

void admission_handle(Connection *connection, const Message *message)
{
    if (connection->stage == STAGE_HELLO && message->type == MSG_HELLO)
        greet(connection, &message->hello);
    else if (connection->stage == STAGE_REQUEST && message->type == MSG_JOIN)
        join_room(connection, &message->join);
    else if (connection->stage == STAGE_REQUEST && message->type == MSG_STATUS)
        begin_report(connection, message->join.proof);
    else if (message->type == MSG_LEAVE)
        refuse(connection, BYE_LEFT, "");
    else
        refuse(connection, BYE_MALFORMED, "a connection begins with hello, then join or status");
}
