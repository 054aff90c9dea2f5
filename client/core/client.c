#include "client/core/client_state.h"

#include <stdlib.h>

#include "protocol/secret.h"

static constexpr Micros CONNECT_LIMIT = SECONDS(8);
static constexpr Micros SILENCE_LIMIT = SECONDS(3);
static constexpr Micros HELD_SEAT_LIMIT = SECONDS(60);
static constexpr Micros RETRY_DELAY = MILLISECONDS(500);
/* A longer gap between two updates means that this machine was not running. */
static constexpr Micros SLEEP = SECONDS(2);

static void begin_attempt(Client *client)
{
    client->attempts++;
    client->link_wanted = true;
    client->heard = client->now;
    client->outbox.length = 0;
}

Client *client_create(const ClientOptions *options, Micros now)
{
    Client *client = NEW(Client);
    client->options = *options;
    client->status.state = CLIENT_CONNECTING;
    client->now = now;
    client->held = NO_DIRECTION;
    live_init(&client->live, options->recorder);
    begin_attempt(client);
    return client;
}

void client_free(Client *client)
{
    live_clear(&client->live);
    free(client->cockpit.forecast);
    buffer_free(&client->partial);
    buffer_free(&client->outbox);
    free(client);
}

unsigned client_attempt(const Client *client)
{
    return client->link_wanted ? client->attempts : 0;
}

Buffer *client_outbox(Client *client)
{
    return &client->outbox;
}

const ClientStatus *client_status(const Client *client)
{
    return &client->status;
}

static void drop_link(Client *client, ClientState state, ByeReason reason, const char *why)
{
    client->link_wanted = client->greeted = client->welcomed = client->live.current = false;
    client->status.version++;
    client->status.state = state;
    client->status.reason = reason;
    TEXT_COPY(client->status.why, why);
    buffer_free(&client->partial);
    live_forget_inputs(&client->live);
}

static void end(Client *client, ByeReason reason, const char *why)
{
    if (client->status.state != CLIENT_ENDED)
        drop_link(client, CLIENT_ENDED, reason, why);
}

/* With a seat to come back to, tries again. */
static void interrupt(Client *client, ByeReason reason, const char *why)
{
    if (!client->options.join.token[0] || client->status.state == CLIENT_ENDED) {
        end(client, reason == BYE_LOST ? BYE_UNREACHABLE : reason, why);
        return;
    }
    bool again = client->status.state == CLIENT_RECONNECTING;
    if (!again)
        client->lost = client->now;
    client->retry_at = client->now + (again ? RETRY_DELAY : 0);
    drop_link(client, CLIENT_RECONNECTING, reason, why);
}

static void set_time(Client *client, Micros now)
{
    Micros gap = now - client->now;
    client->now = now;
    if (gap > SLEEP || gap < -SLEEP) {
        client->heard += gap;
        client->lost += gap;
        client->retry_at += gap;
        client->clock.last_ping += gap;
        clock_reset(&client->clock);
    }
}

static Hello own_hello(void)
{
    return (Hello){.protocol = PROTOCOL_VERSION, .version = MAZERACE_VERSION};
}

void client_link_up(Client *client, Micros now)
{
    set_time(client, now);
    client->heard = now;
    put_message(&client->outbox, &(Message){.type = MSG_HELLO, .hello = own_hello()});
}

void client_link_down(Client *client, bool refused, const char *why, Micros now)
{
    set_time(client, now);
    if (refused && client->status.state == CLIENT_RECONNECTING)
        end(client, BYE_LOST, "the host is gone: its game has stopped running");
    else
        interrupt(client, BYE_LOST, why);
}

static void answer_hello(Client *client, const Hello *theirs)
{
    Hello ours = own_hello();
    Error error;
    if (!version_check(&ours, theirs, &error)) {
        end(client, BYE_VERSION, error.text);
        return;
    }
    TEXT_COPY(client->status.server_name, theirs->name);
    Message request = {.type = client->options.inquire ? MSG_STATUS : MSG_JOIN, .join = client->options.join};
    if (theirs->challenge[0] && client->options.password[0])
        secret_prove(request.join.proof, client->options.password, theirs->challenge);
    put_message(&client->outbox, &request);
    client->greeted = true;
}

static void find_own_seat(Client *client)
{
    const MemberInfo *self = status_self(&client->status);
    const Round *round = client->live.round;
    bool seated = self && round && self->seat != NO_SEAT && self->seat < round->header.seats &&
                  (round_is_warm_up(round) || round->header.entrants[self->seat].id == client->status.id);
    live_take_seat(&client->live, seated ? self->seat : NO_SEAT);
}

static bool results_fit(const Results *results, const Round *round)
{
    for (int i = 0; round && i < results->count; i++)
        if (results->items[i].seat >= round->header.seats)
            return false;
    return round && results->count == round->header.seats;
}

static bool hear_as_member(Client *client, const Message *message)
{
    ClientStatus *status = &client->status;
    status->version++;
    switch (message->type) {
    case MSG_ROOM:
        status->room = message->room;
        status->state = CLIENT_JOINED;
        find_own_seat(client);
        return true;
    case MSG_CHAT:
        status->chat[status->chat_count++ % CHAT_HISTORY] = message->chat;
        return true;
    case MSG_ROUND:
        live_announce(&client->live, &message->round);
        status->has_results &= client->live.round != nullptr;
        client->assisted &= client->live.round != nullptr;
        client->told_loaded = false;
        return true;
    case MSG_SCHEDULE:
        client->live.schedule = message->schedule;
        return true;
    case MSG_RESULTS:
        status->results = message->results;
        return status->has_results = results_fit(&message->results, client->live.round);
    default:
        return false;
    }
}

static bool hear(Client *client, const Message *message)
{
    const ClientOptions *options = &client->options;
    if (message->type == MSG_BYE) {
        bool seat_is_held = message->bye.reason == BYE_TIMEOUT || message->bye.reason == BYE_SLOW ||
                            (message->bye.reason == BYE_FULL && !client->greeted);
        (seat_is_held ? interrupt : end)(client, message->bye.reason, message->bye.text);
        return true;
    }
    if (options->inquire)
        options->inquire(options->context, message);
    if (!client->greeted) {
        if (message->type == MSG_HELLO)
            answer_hello(client, &message->hello);
        return message->type == MSG_HELLO;
    }
    if (message->type != MSG_WELCOME)
        return options->inquire || (client->welcomed && hear_as_member(client, message));
    client->welcomed = true;
    client->status.id = message->welcome.id;
    TEXT_COPY(client->status.name, message->welcome.name);
    TEXT_COPY(client->options.join.token, message->welcome.token);
    clock_reset(&client->clock);
    return true;
}

static bool take_frame(Client *client, Frame *frame)
{
    if (frame->kind == FRAME_JSON) {
        Message message;
        Error error;
        return message_decode(frame->payload.at, reader_left(&frame->payload), &message, &error) &&
               hear(client, &message);
    }
    if (!client->welcomed)
        return false;
    if (frame->kind == FRAME_PONG) {
        Pong pong;
        if (!get_pong(&frame->payload, &pong))
            return false;
        clock_pong(&client->clock, pong, client->now);
        return true;
    }
    bool valid = live_receive(&client->live, frame, &client->clock, client->now);
    if (frame->kind == FRAME_MAZE)
        find_own_seat(client);
    return valid;
}

static void end_as_malformed(Client *client)
{
    end(client, BYE_MALFORMED,
        client->greeted ? "the server sent something that this game cannot follow"
                        : "what answers there is not a Maze Race server");
}

static bool handle_frame(void *context, Frame *frame)
{
    Client *client = context;
    if (!take_frame(client, frame))
        end_as_malformed(client);
    return client->link_wanted;
}

void client_receive(Client *client, const void *bytes, size_t length, Micros now)
{
    if (!client->link_wanted)
        return;
    set_time(client, now);
    /* Something that trickles bytes but never says hello must still run out of time. */
    if (client->greeted)
        client->heard = now;
    if (!frames_receive(&client->partial, bytes, length, MAX_SERVER_FRAME, handle_frame, client))
        end_as_malformed(client);
}

Micros client_update(Client *client, Micros now)
{
    set_time(client, now);
    ClientState state = client->status.state;
    if (state == CLIENT_RECONNECTING && now - client->lost > HELD_SEAT_LIMIT)
        end(client, BYE_LOST, "the connection was lost, and the server did not answer for a minute");
    else if (client->link_wanted && now - client->heard > (state == CLIENT_CONNECTING ? CONNECT_LIMIT : SILENCE_LIMIT))
        interrupt(client, BYE_LOST, "no answer: check the address, the network and the host's firewall");

    if (client->status.state == CLIENT_ENDED)
        return NEVER;
    if (!client->link_wanted && now >= client->retry_at)
        begin_attempt(client);
    Micros wait = client->welcomed ? play_update(client, now) : NEVER;
    return now + MIN(wait, MILLISECONDS(100));
}

void client_request(Client *client, const Message *message)
{
    if (client->welcomed)
        put_message(&client->outbox, message);
}

void client_leave(Client *client)
{
    if (client->greeted)
        put_message(&client->outbox, &(Message){.type = MSG_LEAVE});
    end(client, BYE_LEFT, "");
}
