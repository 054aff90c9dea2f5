/* network.h: the window's handle on the network thread, which runs the connection, a hosted server, the search for
 * games and the saving of rounds. None of those ever waits for the window. Call these from one thread. */
#pragma once

#include "client/core/scene.h"
#include "client/core/status.h"
#include "client/net/finder.h"
#include "common/settings/playlist.h"
#include "common/settings/settings.h"
#include "server/storage/archive.h"

typedef struct Network Network;

/* `wake` is called, on the network thread, when network_look would show something new other than time passing. */
Network *network_start(const Settings *settings, void (*wake)(void *context), void *context);

/* Leaves, ends a hosted game, finishes saving and frees everything. */
void network_stop(Network *network);

/* Who to be. */
typedef struct {
    char name[NAME_SIZE];
    char room[NAME_SIZE];
    char password[PASSWORD_SIZE];
    Role role;
    int look;
} Identity;

/* Leaves any other game and starts to connect. The address is as a person typed it; if it is no address, the state
 * goes to CLIENT_ENDED with the cause. A missing or wrong password ends with BYE_PASSWORD. */
void network_join(Network *network, const char *address, const Identity *identity);

/* Ends any game hosted before, starts a server with the settings given to network_start, and joins it as the owner. A
 * solo game opens no port to the LAN; it too begins in the lobby, so request MSG_START to go straight in. */
bool network_host(Network *network, const Playlist *playlist, bool solo, const Identity *identity, Error *error);

/* Goes back to CLIENT_IDLE. A hosted server ends too, unless `keep_hosting`. */
void network_leave(Network *network, bool keep_hosting);

/* Asks the room for something: chat, ready, or the owner's requests. A refusal comes back as a line of chat. */
void network_request(Network *network, const Message *message);

/* A key event: the direction just pressed, if any, and the one held from now on. The next network_look shows it. */
void network_steer(Network *network, Direction press, Direction held);

/* Marks this round's run as assisted, for showing the best route. */
void network_mark_assisted(Network *network);

/* Hands the runner to a bot, or takes it back. Marks the run as assisted. It ends with the round, or on a key press. */
void network_autopilot(Network *network, bool on);

/* Probes the LAN, for as long as a list of games is on screen. */
void network_search(Network *network, bool on);

enum { MAX_HOST_ADDRESSES = 4 };

typedef struct {
    ClientStatus client;
    bool autopilot;
    char address[ADDRESS_SIZE]; /* as given to network_join; when hosting, our own on loopback */

    bool hosting, solo;
    int guests; /* other people's connections to the hosted server */
    int host_address_count;
    char host_addresses[MAX_HOST_ADDRESSES][NUMERIC_ADDRESS_SIZE]; /* to tell friends, likeliest first */

    GameList games;

    uint64_t saved_round; /* the id of the last round saved, which these three describe */
    Achievement achievements[MAX_SEATS];
    char replay[PATH_SIZE];    /* "" if none */
    char warning[REASON_SIZE]; /* why rounds are not being saved, or "" */
} NetworkStatus;

/* Brings both up to this instant. Call once a frame, after that frame's key events. */
void network_look(Network *network, NetworkStatus *status, Scene *scene);
