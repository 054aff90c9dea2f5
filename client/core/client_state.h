/* client_state.h: a Client's data, shared by client.c, which keeps the connection, and play.c, which plays on it. */
#pragma once

#include "client/core/client.h"

struct Client {
    ClientOptions options;
    ClientStatus status;

    unsigned attempts;
    bool link_wanted, greeted, welcomed;
    Micros now;
    Micros heard;    /* or when this attempt began */
    Micros lost;     /* when the reconnecting began */
    Micros retry_at; /* while no link is wanted */
    Buffer partial, outbox;

    Clock clock;
    Live live;
    bool told_loaded;
    Direction held;
    bool assisted; /* in this round, whether or not the server has heard yet */
    Cockpit cockpit;
};

/* Sends what is due about the round. Returns how soon to call again. */
Micros play_update(Client *client, Micros now);
