/* status.h: all that a client knows apart from the running round. It holds no pointers, so the window takes a copy. */
#pragma once

#include "protocol/message.h"

typedef enum {
    CLIENT_IDLE,
    CLIENT_CONNECTING,
    CLIENT_JOINED,
    CLIENT_RECONNECTING, /* the room is as it was last heard of */
    CLIENT_ENDED,        /* for good: see `reason` and `why` */
} ClientState;

enum { CHAT_HISTORY = 16 };

typedef struct {
    float ping_ms;
    float margin_ms;      /* how early inputs reach the server */
    float rival_delay_ms; /* how far behind the server rivals are drawn */
    int corrections;      /* inputs that the server applied late, or refused */
} NetworkHealth;

typedef struct {
    unsigned version; /* goes up with each change that is not just time passing */
    ClientState state;
    ByeReason reason;
    char why[REASON_SIZE]; /* for the player: what ended or interrupted the connection */

    char server_name[NAME_SIZE];
    int id;
    char name[NAME_SIZE]; /* as the server gave it, made unique */
    RoomInfo room;
    float phase_seconds_left; /* until room.phase_ends; negative if nothing is due */

    bool has_results; /* of the round on show: the server's word, by its seats */
    Results results;

    int chat_count;              /* ever received */
    ChatLine chat[CHAT_HISTORY]; /* line n is at n % CHAT_HISTORY */

    NetworkHealth health;
} ClientStatus;

/* nullptr for a spectator whom the room does not list. */
const MemberInfo *status_self(const ClientStatus *status);
