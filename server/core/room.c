#include "server/core/room.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/secret.h"
#include "server/core/connection.h"
#include "server/core/heat.h"
#include "server/core/visitor.h"

enum { HELD_SEAT_SECONDS = 60, IDLE_OWNER_SECONDS = 60 };

Room *room_create(Server *server, const char *name, int number)
{
    Room *room = NEW(Room);
    room->server = server;
    if (number > 1)
        name_with_number(room->name, name, number);
    else
        TEXT_COPY(room->name, name);
    room->name_key = name_key(room->name);
    room->series_key = name_key(name);
    room_reset(room);
    return LIST_ADD(server, rooms, room, room);
}

void room_reset(Room *room)
{
    while (room->member_count > 0)
        room_remove(room->members[room->member_count - 1], BYE_LEFT, "");
    heat_close(room);
    buffer_free(&room->banned);
    room->choices = (RuleChanges){};
    room->preset[0] = '\0';
    room->start_delay = -1;
}

void room_free(Room *room)
{
    room_reset(room);
    free(room->members);
    free(room->name_key);
    free(room->series_key);
    free(room);
}

/* The person who has been here longest, of those who are connected and, if there are any such, awake. */
static void choose_owner(Room *room)
{
    Member *owner = nullptr;
    for (size_t i = 0; i < room->member_count && (!owner || owner->idle); i++) {
        Member *member = room->members[i];
        if (member->may_own && member->connection && (!owner || !member->idle))
            owner = member;
    }
    if (owner != room->owner && owner)
        owner->active = room->server->now;
    room->changed |= owner != room->owner;
    room->owner = owner;
}

/* The newest house bot, or else the newest bot. */
static Member *bot_to_displace(const Room *room)
{
    Member *found = nullptr;
    for (size_t i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        if (member->info.who.bot && member->info.role == ROLE_RACER &&
            (room->house_bots == 0 || member_is_house_bot(member)))
            found = member;
    }
    return found;
}

bool room_has_place(const Room *room, bool for_bot)
{
    return room->racers < room->server->settings.room_size || (!for_bot && bot_to_displace(room));
}

static void stop_racing(Member *member)
{
    heat_unseat(member);
    member->room->racers -= member->info.role == ROLE_RACER;
    member->room->changed = true;
    member->info.role = ROLE_SPECTATOR;
    member->info.ready = false;
}

static int free_look(const Room *room, int wanted)
{
    uint64_t taken = 0;
    for (size_t i = 0; i < room->member_count; i++)
        if (room->members[i]->info.role == ROLE_RACER)
            taken |= (uint64_t)1 << room->members[i]->info.who.look;
    return taken >> wanted & 1 ? __builtin_ctzll(~taken) : wanted;
}

static void start_racing(Member *member)
{
    Room *room = member->room;
    if (room->racers == room->server->settings.room_size) {
        Member *bot = bot_to_displace(room);
        if (member_is_house_bot(bot))
            room_remove(bot, BYE_FULL, "");
        else
            stop_racing(bot);
    }
    member->info.who.look = free_look(room, member->info.who.look);
    member->info.role = ROLE_RACER;
    member->info.ready = member->info.who.bot;
    member->may_own = !member->info.who.bot;
    member->rested = room->rounds_run;
    room->racers++;
    room->changed = true;
    heat_seat(member);
    choose_owner(room);
}

void room_set_role(Member *member, Role role)
{
    if (role == ROLE_SPECTATOR)
        stop_racing(member);
    else if (member->info.role != ROLE_RACER)
        start_racing(member);
}

static bool name_is_taken(const Room *room, const char *key)
{
    for (size_t i = 0; i < room->member_count; i++)
        if (strcmp(room->members[i]->name_key, key) == 0)
            return true;
    return false;
}

static void give_name(Member *member, const char *wanted)
{
    char clean[NAME_SIZE], *name = member->info.who.name;
    name_clean(clean, wanted, "Player");
    text_copy(name, NAME_SIZE, clean);
    /* In a crowd of namesakes, the id is a number that is nearly sure to be free. */
    for (int number = 2; name_is_taken(member->room, member->name_key = name_key(name)); number++) {
        free(member->name_key);
        name_with_number(name, clean, number <= MAX_SEATS ? number : member->info.who.id + number);
    }
}

Member *room_add(Room *room, const Join *join, Visitor *visitor)
{
    Server *server = room->server;
    Member *member = NEW(Member);
    member->room = room;
    member->visitor = visitor;
    server->last_id = server->last_id % (INT32_MAX / 2) + 1;
    member->info = (MemberInfo){
        .who = {.id = server->last_id, .look = join->look, .bot = join->bot}, .role = ROLE_SPECTATOR, .seat = NO_SEAT};
    give_name(member, join->name);
    LIST_ADD(room, members, member, member);
    if (visitor) {
        visitor->members++;
        server->clients++;
    }
    room_set_role(member, join->role);
    room->house_bots += !visitor;
    server->house_bots += !visitor;
    /* An owner who has waited alone is not idle. */
    if (room->owner && member->may_own)
        room_note_activity(room->owner);
    server_log(server, "join",
               FACTS(FACT("name", member->info.who.name), FACT("role", role_names[join->role]),
                     FACT("room", room->name), NUMBER_FACT("id", member->info.who.id),
                     FACT("address", visitor ? visitor->address : "")));
    return member;
}

static void log_parting(const Member *member, const char *event, ByeReason reason)
{
    server_log(member->room->server, event,
               FACTS(FACT("name", member->info.who.name), FACT("room", member->room->name),
                     FACT("reason", bye_names[reason])));
}

static void hang_up(Member *member, ByeReason reason, const char *text)
{
    if (!member->connection)
        return;
    connection_end(member->connection, reason, text);
    member->connection->member = nullptr;
    member->connection = nullptr;
    heat_release(member);
}

void room_remove(Member *member, ByeReason reason, const char *text)
{
    Room *room = member->room;
    log_parting(member, "leave", reason);
    hang_up(member, reason, text);
    stop_racing(member);

    size_t index = 0;
    while (room->members[index] != member)
        index++;
    room->member_count--;
    memmove(room->members + index, room->members + index + 1, (room->member_count - index) * sizeof(Member *));
    if (member->visitor) {
        member->visitor->members--;
        room->server->clients--;
    } else {
        room->house_bots--;
        room->server->house_bots--;
    }
    choose_owner(room);
    free(member->name_key);
    free(member);
}

void room_attach(Member *member, Connection *connection)
{
    Server *server = member->room->server;
    hang_up(member, BYE_REPLACED, "your seat was taken over by a newer connection of yours");
    /* A seat follows its player to a new address, but not as a way around that address's share. */
    Error over_share;
    if (visitor_may_join(server, connection->visitor, &over_share)) {
        member->visitor->members--;
        member->visitor = connection->visitor;
        member->visitor->members++;
    }
    member->connection = connection;
    member->info.away = false;
    member->room->changed = true;
    connection->member = member;
    connection->stage = STAGE_MEMBER;
    choose_owner(member->room);

    if (!member->token[0]) {
        uint8_t secret[SECRET_BYTES];
        server->port.random(server->port.context, secret, sizeof secret);
        secret_write(member->token, secret);
    }
    Message welcome = {.type = MSG_WELCOME, .welcome.id = member->info.who.id};
    TEXT_COPY(welcome.welcome.name, member->info.who.name);
    TEXT_COPY(welcome.welcome.token, member->token);
    connection_send(connection, &welcome);
}

void room_detach(Member *member)
{
    ByeReason reason = member->connection->reason;
    if (reason != BYE_LOST && reason != BYE_TIMEOUT && reason != BYE_SLOW) {
        room_remove(member, reason, "");
        return;
    }
    log_parting(member, "drop", reason);
    hang_up(member, reason, "");
    member->info.away = true;
    member->left = member->room->server->now;
    member->room->changed = true;
    choose_owner(member->room);
}

void room_note_activity(Member *member)
{
    member->active = member->room->server->now;
    if (member->idle) {
        member->idle = false;
        choose_owner(member->room);
    }
}

void room_sweep(Room *room)
{
    Micros now = room->server->now;
    for (size_t i = room->member_count; i-- > 0;)
        if (room->members[i]->info.away && now - room->members[i]->left > SECONDS(HELD_SEAT_SECONDS))
            room_remove(room->members[i], BYE_TIMEOUT, "");

    bool waits_for_owner = room->phase == PHASE_LOBBY || (room->phase == PHASE_RACE && heat_is_held(&room->heat));
    if (room->owner && !waits_for_owner)
        room->owner->active = now;
    if (room->owner && now - room->owner->active > SECONDS(IDLE_OWNER_SECONDS)) {
        room->owner->idle = true;
        choose_owner(room);
    }
}

Member *room_find_member(const Room *room, int id)
{
    for (size_t i = 0; i < room->member_count; i++)
        if (room->members[i]->info.who.id == id)
            return room->members[i];
    return nullptr;
}

bool room_has_banned(const Room *room, const Visitor *visitor)
{
    for (size_t at = 0; at < room->banned.length; at += IP_BYTES)
        if (memcmp(room->banned.data + at, visitor->ip, IP_BYTES) == 0)
            return true;
    return false;
}

int room_people_online(const Room *room)
{
    int people = 0;
    for (size_t i = 0; i < room->member_count; i++)
        people += room->members[i]->connection && !room->members[i]->info.who.bot;
    return people;
}

Rules room_rules(const Room *room, int round)
{
    return playlist_rules(room->server->playlist, round, &room->choices);
}
