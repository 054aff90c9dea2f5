/* client.h: a whole client but for its socket and clock. It takes events and the time, and leaves bytes in an outbox.
 * The window, bots, the status command and the load generator are all this one core. It reconnects by itself. */
#pragma once

#include "client/core/pilot.h"
#include "client/core/scene.h"
#include "common/settings/settings.h"

typedef struct Client Client;

typedef struct {
    Join join; /* without token or proof */
    char password[PASSWORD_SIZE];
    Recorder recorder; /* optional */

    /* If set, the client asks for the server's status instead of joining. This hears the server's hello, its report and
     * each of its rooms; then the client ends with BYE_LEFT. */
    void (*inquire)(void *context, const Message *message);
    void *context;
} ClientOptions;

Client *client_create(const ClientOptions *options, Micros now);
void client_free(Client *client);

/* Which attempt at a connection the client wants now; 0 for none. When the number changes, send what is in the outbox,
 * close the socket, and unless it is 0 open another. */
unsigned client_attempt(const Client *client);

/* Bytes for the server. Whoever sends them empties it. */
Buffer *client_outbox(Client *client);

void client_link_up(Client *client, Micros now);
void client_receive(Client *client, const void *bytes, size_t length, Micros now);

/* `refused` says that the machine answered and nothing listens there, so that waiting is no use. */
void client_link_down(Client *client, bool refused, const char *why, Micros now);

/* Call after each event above. Returns when to call again at the latest. */
Micros client_update(Client *client, Micros now);

/* Gives up the seat, and ends. */
void client_leave(Client *client);

/* Sent only while joined. */
void client_request(Client *client, const Message *message);

/* A key event: the direction just pressed, if any, and the one held from now on. */
void client_steer(Client *client, Direction press, Direction held, Micros now);
void client_mark_assisted(Client *client, Micros now);

/* A zeroed pilot hands the keys back to client_steer. */
void client_set_pilot(Client *client, Pilot pilot);

/* Without the fields that client_look works out. */
const ClientStatus *client_status(const Client *client);

/* The running round as the server has confirmed it. */
const Live *client_live(const Client *client);

/* Brings both up to this instant. */
void client_look(Client *client, Micros now, ClientStatus *status, Scene *scene);
