/* message.h: control messages, which travel as JSON. docs/protocol.md is their specification. */
#pragma once

#include "common/base/buffer.h"
#include "common/game/results.h"
#include "common/game/round.h"

enum {
    PROTOCOL_VERSION = 1,
    VERSION_SIZE = 32,
    SECRET_SIZE = 65, /* a challenge, proof or token: 32 bytes in hex */
    REASON_SIZE = 256,
    MAX_LISTED_SPECTATORS = 16,
    MAX_LISTED_MEMBERS = MAX_SEATS + MAX_LISTED_SPECTATORS,
    MAX_ROOMS = 16385, /* one for each client of the largest server, and its first */
    NOBODY = 0,        /* member ids start at 1 */
};

typedef enum { ROLE_RACER, ROLE_SPECTATOR } Role;
typedef enum { PHASE_LOBBY, PHASE_COUNTDOWN, PHASE_RACE, PHASE_RESULTS, PHASE_PODIUM } Phase;

/* Why a connection ends. Nobody is there to be told the last two. */
typedef enum {
    BYE_CLOSING,
    BYE_VERSION,
    BYE_PASSWORD,
    BYE_FULL,
    BYE_NOT_ALLOWED,
    BYE_KICKED,
    BYE_BANNED,
    BYE_REPLACED,
    BYE_MALFORMED,
    BYE_FLOOD,
    BYE_TIMEOUT,
    BYE_SLOW,
    BYE_LEFT,
    BYE_UNREACHABLE,
    BYE_LOST,
    BYE_COUNT,
} ByeReason;

/* The words for these on the wire and in logs. Each list ends in nullptr. */
extern const char *const role_names[], *const phase_names[], *const bye_names[], *const skill_names[];

typedef struct {
    Entrant who;
    int role; /* Role; a racer who is not in the running round races in the next */
    bool ready;
    bool away;  /* disconnected, with the seat held */
    int seat;   /* in the running round or warm-up, or NO_SEAT */
    int points; /* in this match */
    int wins;
} MemberInfo;

typedef struct {
    char name[NAME_SIZE];
    int phase; /* Phase */
    int owner; /* a member's id, or NOBODY */
    int size;
    int spectators; /* all of them, listed or not */
    int min_players;
    int64_t phase_ends; /* the server's tick at which this phase moves on by itself, or 0 */
    char preset[NAME_SIZE];
    bool fixed_maze; /* the server races a maze file, so the rules that shape a maze do nothing */
    Rules rules;     /* of the next match's first round */
    int member_count;
    MemberInfo members[MAX_LISTED_MEMBERS]; /* every racer, best in the match first; then some spectators */
} RoomInfo;

/* A round's tick is the server's tick less `origin`, held between `from` and `until`. That covers the wait for
 * everybody (from and until are 0), the countdown, a pause and the count-in after it. */
typedef struct {
    int64_t origin;
    int from, until;
} Schedule;
enum { UNTIL_OVER = INT32_MAX };

typedef enum {
    /* Both ways */
    MSG_HELLO,
    MSG_CHAT,
    /* To the server */
    MSG_JOIN,
    MSG_STATUS,
    MSG_LOADED,
    MSG_READY,
    MSG_ROLE,
    MSG_LEAVE,
    /* To the server, from the room's owner */
    MSG_START,   /* a match from the lobby or the podium; the next round from the results */
    MSG_RESTART, /* the running round again, unscored so far */
    MSG_STOP,    /* back to the lobby */
    MSG_PAUSE,
    MSG_RULE,
    MSG_PRESET,
    MSG_ADD_BOT,
    MSG_KICK, /* also removes a bot */
    MSG_BAN,
    /* To a client */
    MSG_WELCOME,
    MSG_ROOM,
    MSG_ROUND,
    MSG_SCHEDULE,
    MSG_RESULTS,
    MSG_REPORT, /* answers MSG_STATUS; a MSG_ROOM for each room follows, then MSG_BYE */
    MSG_BYE,
    MSG_TYPE_COUNT,
} MessageType;

typedef struct {
    int protocol;
    char version[VERSION_SIZE];
    char name[NAME_SIZE];        /* the server's */
    char challenge[SECRET_SIZE]; /* "" unless the server has a password */
} Hello;

typedef struct {
    char name[NAME_SIZE];
    char room[NAME_SIZE];
    int role; /* Role */
    int look;
    bool bot;
    char token[SECRET_SIZE]; /* to take a held seat back */
    char proof[SECRET_SIZE];
} Join;

typedef struct {
    char from[NAME_SIZE]; /* "" for the server's own word; ignored from a client */
    int look;
    char text[CHAT_SIZE];
} ChatLine;

typedef struct {
    int serial; /* 0 to 255: names this round in inputs */
    RoundHeader header;
    Rules rules;
    char code[MAZE_CODE_SIZE];
} RoundInfo;

/* A server's health. The totals count from its start. */
typedef struct {
    int clients; /* people and programs in rooms, held seats included */
    int racers;  /* the server's own bots included */
    int rooms;
    int64_t ticks, rounds;
    int64_t lateness_us, worst_lateness_us; /* how long after their time ticks began: the sum, and the most */
    int64_t bytes_in, bytes_out, sends, inputs, late_inputs;
    int drop_count;
    struct Drops {
        int reason; /* ByeReason */
        int64_t total;
    } drops[BYE_COUNT]; /* ended connections */
} Report;

typedef struct {
    MessageType type;
    union {
        Hello hello;
        ChatLine chat;
        Join join;  /* MSG_STATUS uses only its proof */
        int serial; /* MSG_LOADED */
        bool on;    /* MSG_READY, MSG_PAUSE */
        int role;   /* MSG_ROLE */
        struct {
            char name[RULE_TEXT_SIZE], value[RULE_TEXT_SIZE];
        } rule;
        char preset[NAME_SIZE];
        int skill;  /* MSG_ADD_BOT */
        int member; /* MSG_KICK, MSG_BAN */
        struct {
            int id;
            char name[NAME_SIZE];
            char token[SECRET_SIZE];
        } welcome;
        RoomInfo room;
        RoundInfo round;
        Schedule schedule;
        Results results;
        Report report;
        struct {
            int reason; /* ByeReason */
            char text[REASON_SIZE];
        } bye;
    };
} Message;

/* Appends the message as a frame. */
void put_message(Buffer *out, const Message *message);

/* Decodes a JSON frame's payload. Every string comes out clean and within its limit. Call from one thread only. */
bool message_decode(const void *json, size_t length, Message *message, Error *error);

/* False if the two cannot talk; the error shows both versions and says which side must update. */
bool version_check(const Hello *client, const Hello *server, Error *error);
