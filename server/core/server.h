/* server.h: the whole server but for its sockets, clock and disk. It takes events and the time, and speaks through a
 * port, so a test can run it on a simulated network. Equal events give equal output. */
#pragma once

#include "common/base/ticks.h"
#include "common/settings/playlist.h"
#include "common/settings/settings.h"
#include "protocol/discovery.h"

typedef struct Server Server;
typedef struct Connection Connection;

enum {
    IP_BYTES = 16,
    IP_TEXT_SIZE = 48,
    SPARE_CONNECTIONS = 64, /* beyond max_clients, for those who have yet to join or are coming back */
};

typedef struct {
    uint8_t ip[IP_BYTES]; /* IPv4 as ::ffff:a.b.c.d */
    char text[IP_TEXT_SIZE];
    bool loopback;
    bool local; /* on this machine or its LAN */
} Peer;

/* One fact of a log line: text, or a number where `text` is nullptr. A list of them ends with a nullptr key. */
typedef struct {
    const char *key, *text;
    int64_t number;
} Fact;

#define FACTS(...) ((const Fact[]){__VA_ARGS__, {0}})
#define FACT(name, value) {.key = (name), .text = (value)}
#define NUMBER_FACT(name, value) {.key = (name), .number = (value)}

/* A course too large to build between two ticks. */
typedef struct {
    uint64_t ticket;
    Rules rules;
    const Maze *maze;
} CourseOrder;

/* None of these may call back into the server. `link` is whatever was given to server_connect. */
typedef struct {
    void *context;
    void (*send)(void *link, const void *bytes, size_t length);
    size_t (*unsent)(void *link);
    void (*close)(void *link); /* after sending what it can; the Connection is gone */
    void (*log)(void *context, const char *event, const Fact *facts);
    void (*random)(void *context, void *bytes, size_t length);
    int64_t (*unix_seconds)(void *context);
    void (*order_course)(void *context, CourseOrder order); /* course_build it, then call server_deliver_course */
    Recorder recorder;
} ServerPort;

/* The playlist must outlive the server and its course orders. */
Server *server_create(const Settings *settings, const Playlist *playlist, ServerPort port, Micros now);

/* Tells every client why, closes every link and frees the server. */
void server_destroy(Server *server, const char *why);

/* Output leaves only from server_advance, so none of these three closes a link. */
Connection *server_connect(Server *server, void *link, const Peer *peer, Micros now);
void server_receive(Connection *connection, const void *bytes, size_t length, Micros now);
void server_link_lost(Connection *connection);

/* Takes the course over. */
void server_deliver_course(Server *server, uint64_t ticket, Course *course);

/* Runs the ticks that are due and sends what they produced. Returns when to call again: NEVER while nobody is here. */
Micros server_advance(Server *server, Micros now);

/* The matches that --matches asked for have been played. */
bool server_is_finished(const Server *server);

int server_client_count(const Server *server); /* held seats included */
int server_people_online(const Server *server);

/* Fills in all but the id and the port. */
void server_advertise(const Server *server, Advert *advert);

/* For the operator. */
typedef struct {
    const Entrant *who;
    const char *room, *address; /* the address is "" for the server's own bots */
    Role role;
    bool away;
} Listing;

void server_list(const Server *server, void (*each)(void *context, const Listing *listing), void *context);
bool server_kick(Server *server, int id,
                 bool ban); /* false if nobody has that id; a ban lasts until the server stops */
void server_announce(Server *server, const char *text);
