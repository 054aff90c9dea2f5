#include "client/net/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/net/link.h"
#include "client/net/own_addresses.h"
#include "common/base/random.h"
#include "platform/loop.h"
#include "platform/system.h"
#include "server/net/host.h"

/* Something that the window's thread waits for the network thread to do. */
typedef struct Errand {
    void (*run)(Network *network, struct Errand *errand);
    const char *address;
    const Identity *identity;
    const Playlist *playlist;
    bool flag; /* solo, keep hosting, or search */
    Error *error;
} Errand;

struct Network {
    Settings settings;
    void (*wake)(void *context);
    void *context;
    uv_thread_t thread;
    uv_async_t doorbell;
    uv_sem_t errand_done;

    /* The network thread's own. It sets `link` only on an errand, so the window's thread may read that at any time. */
    uv_loop_t loop;
    Archive *archive;
    Finder *finder;
    Host *host;
    Link *link;
    char own_address[ADDRESS_SIZE]; /* of the hosted game */
    bool in_own_game;
    uint64_t last_shown;

    uv_mutex_t lock; /* of the link's client and all below */
    Errand *errand;
    NetworkStatus status;
    BotPilot autopilot;
    uint64_t autopilot_round;
};

/* Changes with all that the window would draw differently, other than by time passing. */
static uint64_t fingerprint(const Client *client)
{
    const Live *live = client_live(client);
    uint64_t hash = hash_add(client_status(client)->version, live->round ? live->round->header.id : 0);
    return live->round ? hash_add(hash_add(hash, live->round->input_count), live->game->over) : hash;
}

static void set_autopilot(Network *network, bool on)
{
    Pilot pilot = {bot_pilot_think, &network->autopilot, SHORT_FORESIGHT};
    bot_pilot_clear(&network->autopilot);
    network->status.autopilot = on;
    client_set_pilot(link_client(network->link), on ? pilot : (Pilot){});
}

static void on_client_changed(void *context)
{
    Network *network = context;
    uv_mutex_lock(&network->lock);
    const Client *client = link_client(network->link);
    const Live *live = client_live(client);
    if (network->status.autopilot &&
        (!live->round || live->round->header.id != network->autopilot_round || live->game->over))
        set_autopilot(network, false);
    uint64_t shown = fingerprint(client);
    uv_mutex_unlock(&network->lock);
    if (shown != network->last_shown)
        network->wake(network->context);
    network->last_shown = shown;
}

static void on_games_changed(void *context, const GameList *list)
{
    Network *network = context;
    uv_mutex_lock(&network->lock);
    network->status.games = *list;
    uv_mutex_unlock(&network->lock);
    network->wake(network->context);
}

static void on_round_saved(void *context, const SavedRound *round)
{
    Network *network = context;
    NetworkStatus *status = &network->status;
    uv_mutex_lock(&network->lock);
    status->saved_round = round->header->id;
    memcpy(status->achievements, round->achievements, (size_t)round->header->seats * sizeof(Achievement));
    TEXT_COPY(status->replay, round->replay ? round->replay : "");
    uv_mutex_unlock(&network->lock);
    network->wake(network->context);
}

static void on_warning(void *context, const char *text)
{
    Network *network = context;
    uv_mutex_lock(&network->lock);
    TEXT_COPY(network->status.warning, text);
    uv_mutex_unlock(&network->lock);
    network->wake(network->context);
}

static void count_guests(void *context)
{
    Network *network = context;
    uv_mutex_lock(&network->lock);
    bool self = network->in_own_game && client_status(link_client(network->link))->state == CLIENT_JOINED;
    int guests = MAX(server_people_online(host_server(network->host)) - self, 0);
    bool changed = guests != network->status.guests;
    network->status.guests = guests;
    uv_mutex_unlock(&network->lock);
    if (changed)
        network->wake(network->context);
}

/* Errands run while the window's thread waits, so they need no lock. */

static void do_leave(Network *network, Errand *errand)
{
    NetworkStatus *status = &network->status;
    if (network->link)
        link_close(network->link);
    network->link = nullptr;
    bot_pilot_clear(&network->autopilot);
    status->client = (ClientStatus){.state = CLIENT_IDLE};
    status->autopilot = network->in_own_game = false;
    if (network->host && (!errand->flag || status->solo)) {
        host_stop(network->host, "the host ended the game");
        network->host = nullptr;
        status->hosting = status->solo = false;
        status->guests = status->host_address_count = 0;
    }
}

static void do_join(Network *network, Errand *errand)
{
    const Identity *identity = errand->identity;
    NetworkStatus *status = &network->status;
    text_clean(status->address, sizeof status->address, errand->address, sizeof status->address);
    Address address;
    Error error;
    if (!address_parse(errand->address, &address, &error)) {
        status->client = (ClientStatus){.state = CLIENT_ENDED, .reason = BYE_UNREACHABLE};
        TEXT_COPY(status->client.why, error.text);
        return;
    }
    network->in_own_game = network->host && strcmp(errand->address, network->own_address) == 0;
    ClientOptions options = {.join = {.role = identity->role, .look = identity->look},
                             .recorder = archive_recorder(network->archive)};
    TEXT_COPY(options.join.name, identity->name);
    TEXT_COPY(options.join.room, identity->room);
    TEXT_COPY(options.password, identity->password);
    network->link =
        link_open(&network->loop, &address, &options, (LinkOwner){&network->lock, on_client_changed, network});
}

static void do_host(Network *network, Errand *errand)
{
    NetworkStatus *status = &network->status;
    Settings settings = network->settings;
    char host_name[NAME_SIZE];
    name_clean(host_name, errand->identity->name, "Player");
    name_of_game(settings.name, host_name);
    if (errand->flag) {
        TEXT_COPY(settings.bind, "127.0.0.1");
        settings.port = settings.discovery = 0;
    }
    HostOptions options = {&settings, errand->playlist, .after_turn = count_guests, .context = network};
    network->host = host_start(&network->loop, &options, errand->error);
    if (!network->host)
        return;

    char address[ADDRESS_SIZE];
    const char *bound = host_bound_address(network->host);
    address_format(address, sizeof address, bound ? bound : "127.0.0.1", host_port(network->host));
    TEXT_COPY(network->own_address, address);
    status->hosting = true;
    status->solo = errand->flag;
    if (!bound)
        status->host_address_count =
            own_addresses(status->host_addresses, MAX_HOST_ADDRESSES, host_port(network->host));
    else if (!status->solo)
        text_copy(status->host_addresses[status->host_address_count++], NUMERIC_ADDRESS_SIZE, address);

    Identity identity = *errand->identity;
    TEXT_COPY(identity.password, settings.password);
    do_join(network, &(Errand){.address = address, .identity = &identity});
}

static void do_search(Network *network, Errand *errand)
{
    if (errand->flag && !network->finder) {
        network->finder = finder_start(&network->loop, on_games_changed, network);
    } else if (!errand->flag && network->finder) {
        finder_stop(network->finder);
        network->finder = nullptr;
        on_games_changed(network, &(GameList){});
    }
}

static void do_stop(Network *network, Errand *errand)
{
    do_leave(network, errand);
    do_search(network, errand);
    archive_close(network->archive);
    uv_unref((uv_handle_t *)&network->doorbell);
}

static void on_doorbell(uv_async_t *doorbell)
{
    Network *network = doorbell->data;
    if (network->link)
        link_update(network->link);
    uv_mutex_lock(&network->lock);
    Errand *errand = network->errand;
    network->errand = nullptr;
    uv_mutex_unlock(&network->lock);
    if (errand) {
        errand->run(network, errand);
        uv_sem_post(&network->errand_done);
    }
}

static void send_errand(Network *network, Errand errand)
{
    uv_mutex_lock(&network->lock);
    network->errand = &errand;
    uv_async_send(&network->doorbell);
    uv_mutex_unlock(&network->lock);
    uv_sem_wait(&network->errand_done);
}

static void run_thread(void *context)
{
    loop_finish(&((Network *)context)->loop);
}

Network *network_start(const Settings *settings, void (*wake)(void *context), void *context)
{
    Network *network = NEW(Network);
    network->settings = *settings;
    network->wake = wake;
    network->context = context;
    network->autopilot.skill = SKILL_PERFECT;
    loop_require(uv_mutex_init(&network->lock));
    loop_require(uv_sem_init(&network->errand_done, 0));
    loop_start(&network->loop);
    loop_require(uv_async_init(&network->loop, &network->doorbell, on_doorbell));
    network->doorbell.data = network;
    network->archive =
        archive_open(&network->loop, settings->record ? settings->data_dir : nullptr,
                     (ArchiveListener){.context = network, .round_saved = on_round_saved, .warn = on_warning});
    loop_require(uv_thread_create(&network->thread, run_thread, network));
    return network;
}

void network_stop(Network *network)
{
    send_errand(network, (Errand){.run = do_stop});
    uv_thread_join(&network->thread);
    uv_sem_destroy(&network->errand_done);
    uv_mutex_destroy(&network->lock);
    free(network);
}

void network_leave(Network *network, bool keep_hosting)
{
    send_errand(network, (Errand){do_leave, .flag = keep_hosting});
}

void network_join(Network *network, const char *address, const Identity *identity)
{
    network_leave(network, true);
    send_errand(network, (Errand){do_join, .address = address, .identity = identity});
}

bool network_host(Network *network, const Playlist *playlist, bool solo, const Identity *identity, Error *error)
{
    network_leave(network, false);
    send_errand(network, (Errand){do_host, .identity = identity, .playlist = playlist, .flag = solo, .error = error});
    return network->link != nullptr;
}

void network_search(Network *network, bool on)
{
    send_errand(network, (Errand){do_search, .flag = on});
}

/* nullptr, with no lock taken, while there is no client. */
static Client *borrow_client(Network *network)
{
    if (!network->link)
        return nullptr;
    uv_mutex_lock(&network->lock);
    return link_client(network->link);
}

static void return_client(Network *network)
{
    uv_mutex_unlock(&network->lock);
    uv_async_send(&network->doorbell);
}

void network_request(Network *network, const Message *message)
{
    Client *client = borrow_client(network);
    if (!client)
        return;
    client_request(client, message);
    return_client(network);
}

void network_steer(Network *network, Direction press, Direction held)
{
    Client *client = borrow_client(network);
    if (!client)
        return;
    if (network->status.autopilot && press != NO_DIRECTION)
        set_autopilot(network, false);
    client_steer(client, press, held, system_now());
    return_client(network);
}

void network_mark_assisted(Network *network)
{
    Client *client = borrow_client(network);
    if (!client)
        return;
    client_mark_assisted(client, system_now());
    return_client(network);
}

void network_autopilot(Network *network, bool on)
{
    Client *client = borrow_client(network);
    if (!client)
        return;
    const Round *round = client_live(client)->round;
    if (on && round) {
        client_mark_assisted(client, system_now());
        network->autopilot_round = round->header.id;
    }
    set_autopilot(network, on && round);
    return_client(network);
}

void network_look(Network *network, NetworkStatus *status, Scene *scene)
{
    uv_mutex_lock(&network->lock);
    *status = network->status;
    if (network->link)
        client_look(link_client(network->link), system_now(), &status->client, scene);
    else if (scene->round)
        scene_clear(scene);
    uv_mutex_unlock(&network->lock);
}
