/* state.h: the server core's data, shared by its files and by nothing else. Calls run one way through them:
 * server, operator -> admission, requests -> match -> room_news -> room -> heat -> connection -> visitor. */
#pragma once

#include "common/bots/bot.h"
#include "protocol/packed.h"
#include "server/core/budget.h"
#include "server/core/server.h"

typedef struct Room Room;
typedef struct Member Member;

/* One machine, for as long as it is here or there is something to hold against it. */
typedef struct {
    uint8_t ip[IP_BYTES];
    char address[IP_TEXT_SIZE];
    bool loopback;
    bool banned; /* from the whole server */
    int connections, members;
    Budget arrivals, guesses, starts;
} Visitor;

typedef enum { STAGE_HELLO, STAGE_REQUEST, STAGE_MEMBER, STAGE_REPORT, STAGE_ENDED } ConnectionStage;

struct Connection {
    Server *server;
    void *link;
    Visitor *visitor;
    Member *member;
    ConnectionStage stage;
    ByeReason reason; /* once ended */
    size_t index;     /* in Server.connections */
    bool flush_due;   /* it is in Server.to_flush */

    Buffer partial, outbox;
    size_t cursor; /* how much it has been sent of its room's feed, or of the rooms in a report */
    bool owes_pong;
    Pong pong;

    Budget messages;
    Micros opened, heard;
    Micros drained; /* when its link last had nothing unsent */
    char challenge[SECRET_SIZE];
};

/* Somebody in a room. */
struct Member {
    MemberInfo info;

    /* What each input touches lies together, next to info.seat. */
    Room *room;
    Connection *connection; /* nullptr while away, and for a house bot */
    Micros active;
    bool idle; /* passed over as the owner until they do something */
    int queued;
    StampedInput queue[MAX_INPUTS_AHEAD];

    Visitor *visitor; /* nullptr for a house bot */
    char *name_key;
    char token[SECRET_SIZE];

    bool may_own; /* a person who has been a racer here */
    bool loaded;  /* has the coming round's maze */
    int rested;   /* the last of the room's rounds that they sat out */
    Micros left;
    Budget chat;

    Skill skill; /* of a house bot: one that the server plays itself */
    Bot *bot;
};

/* One running of a course: a round of a match, or the lobby's warm-up. */
typedef struct {
    Round *round; /* nullptr while there is none */
    Game *game;
    Schedule schedule;
    uint8_t serial;
    void *recording;

    /* A bit for each seat that needs something before the next step. */
    uint64_t with_input, with_bot, to_release, to_retire;

    /* Every frame about this heat, encoded once. Each member is sent it from the start, at its own pace: that one
     * mechanism serves racers, spectators, latecomers, those who come back and those whose link is full. */
    Buffer feed;
    size_t told_inputs;
    uint32_t told_verdicts;
    uint32_t told_tick;
    size_t watchers_told; /* the feed's length when those without a seat were last sent it */
    int64_t watchers_due;

    Member *seats[MAX_SEATS];
} Heat;

struct Room {
    Server *server;
    Phase phase;
    int64_t phase_ends; /* a tick, or 0 */
    bool changed;       /* since its members were last told */
    int64_t next_news;  /* the first tick at which to tell them again */

    Member **members; /* in the order that they joined */
    size_t member_count, member_capacity;
    int racers, house_bots;
    Member *owner;
    Heat heat;

    int start_delay;  /* in ticks, by who is ready; negative while the match should wait */
    int64_t start_by; /* the latest tick, however the delay changes while it is not negative */
    uint64_t match_id;
    int round_number, rounds;
    int rounds_run;  /* in all its matches */
    uint64_t ticket; /* of the course on order, or 0 */
    RuleChanges choices;
    char preset[NAME_SIZE];

    char name[NAME_SIZE];
    char *name_key;
    char *series_key; /* the key of the name that people ask for: "main" also for its overflow, "main 2" */
    Buffer banned;    /* IP addresses */
};

struct Server {
    Settings settings;
    const Playlist *playlist;
    ServerPort port;

    /* The server's clock skips what the machine slept through. Tick n falls at ticks_to_micros(n) on it. */
    Micros now, epoch;
    Micros skipped; /* in all */
    int64_t tick;

    Room **rooms; /* the first is always there */
    size_t room_count, room_capacity;
    Connection **connections;
    size_t connection_count, connection_capacity;
    Connection **to_flush;
    size_t flush_count, flush_capacity;
    Visitor **visitors;
    size_t visitor_count, visitor_capacity;

    int clients, house_bots;
    int last_id;
    uint64_t last_ticket;
    int matches_running, matches_played;
    Budget refusals_logged;
    Buffer scratch;
    Report report;
};

static inline void server_log(const Server *server, const char *event, const Fact *facts)
{
    server->port.log(server->port.context, event, facts);
}

/* The time with nothing skipped, for limits that must wear off on an empty server too. */
static inline Micros server_uptime(const Server *server)
{
    return server->now + server->skipped;
}

static inline uint64_t server_random(const Server *server)
{
    uint64_t value;
    server->port.random(server->port.context, &value, sizeof value);
    return value;
}

static inline bool member_is_house_bot(const Member *member)
{
    return !member->visitor;
}

/* Appends to a list made of `list`, `name_count` and `name_capacity`. */
#define LIST_ADD(owner, list, name, item)                                                                       \
    ((owner)->list = grow((owner)->list, &(owner)->name##_capacity, (owner)->name##_count + 1, sizeof(void *)), \
     (owner)->list[(owner)->name##_count++] = (item))
