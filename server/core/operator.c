/* The part of server.h that looks in from outside: discovery, and the operator's console. */
#include "server/core/room.h"
#include "server/core/room_news.h"

int server_client_count(const Server *server)
{
    return server->clients;
}

int server_people_online(const Server *server)
{
    int people = 0;
    for (size_t i = 0; i < server->room_count; i++)
        people += room_people_online(server->rooms[i]);
    return people;
}

void server_advertise(const Server *server, Advert *advert)
{
    advert->protocol = PROTOCOL_VERSION;
    advert->players = 0;
    for (size_t i = 0; i < server->room_count; i++)
        advert->players += server->rooms[i]->racers;
    advert->phase = server->rooms[0]->phase;
    advert->locked = server->settings.password[0] != '\0';
    TEXT_COPY(advert->name, server->settings.name);
}

void server_list(const Server *server, void (*each)(void *context, const Listing *listing), void *context)
{
    for (size_t r = 0; r < server->room_count; r++) {
        const Room *room = server->rooms[r];
        for (size_t i = 0; i < room->member_count; i++) {
            const Member *member = room->members[i];
            each(context, &(Listing){.who = &member->info.who,
                                     .room = room->name,
                                     .address = member->visitor ? member->visitor->address : "",
                                     .role = member->info.role,
                                     .away = member->info.away});
        }
    }
}

bool server_kick(Server *server, int id, bool ban)
{
    for (size_t i = 0; i < server->room_count; i++) {
        Member *member = room_find_member(server->rooms[i], id);
        if (!member)
            continue;
        if (ban && member->visitor)
            member->visitor->banned = true;
        room_remove(member, ban ? BYE_BANNED : BYE_KICKED,
                    ban ? "the server's operator banned you" : "the server's operator kicked you out");
        return true;
    }
    return false;
}

void server_announce(Server *server, const char *text)
{
    char clean[CHAT_SIZE];
    text_clean(clean, sizeof clean, text, CHAT_CHARACTERS);
    for (size_t i = 0; i < server->room_count; i++)
        room_notice(server->rooms[i], "%s", clean);
}
