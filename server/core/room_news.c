#include "server/core/room_news.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/core/connection.h"
#include "server/core/room.h"

enum { NEWS_TICKS = 6 };

static bool leads(const MemberInfo *a, const MemberInfo *b)
{
    return a->points != b->points ? a->points > b->points : a->wins > b->wins;
}

void room_describe(const Room *room, RoomInfo *info)
{
    const Server *server = room->server;
    *info = (RoomInfo){
        .phase = room->phase,
        .phase_ends = room->phase_ends,
        .owner = room->owner ? room->owner->info.who.id : NOBODY,
        .size = server->settings.room_size,
        .spectators = (int)room->member_count - room->racers,
        .min_players = server->settings.min_players,
        .fixed_maze = server->playlist->maze != nullptr,
        .rules = room_rules(room, 0),
        .member_count = room->racers,
    };
    TEXT_COPY(info->name, room->name);
    TEXT_COPY(info->preset, room->preset);
    int racers = 0;
    for (size_t i = 0; i < room->member_count; i++) {
        const MemberInfo *member = &room->members[i]->info;
        if (member->role == ROLE_RACER) {
            int at = racers++;
            for (; at > 0 && leads(member, &info->members[at - 1]); at--)
                info->members[at] = info->members[at - 1];
            info->members[at] = *member;
        } else if (info->member_count - room->racers < MAX_LISTED_SPECTATORS) {
            info->members[info->member_count++] = *member;
        }
    }
}

void room_broadcast(Room *room, const Message *message)
{
    Buffer *frame = &room->server->scratch;
    frame->length = 0;
    put_message(frame, message);
    for (size_t i = 0; i < room->member_count; i++) {
        Connection *connection = room->members[i]->connection;
        if (connection && connection->stage == STAGE_MEMBER) {
            buffer_append(&connection->outbox, frame->data, frame->length);
            connection_want_flush(connection);
        }
    }
}

void room_notice(Room *room, const char *format, ...)
{
    Message message = {.type = MSG_CHAT};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.chat.text, sizeof message.chat.text, format, arguments);
    va_end(arguments);
    room_broadcast(room, &message);
}

void room_tell_news(Room *room)
{
    if (!room->changed || room->server->tick < room->next_news)
        return;
    Message message = {.type = MSG_ROOM};
    room_describe(room, &message.room);
    room_broadcast(room, &message);
    room->changed = false;
    room->next_news = room->server->tick + NEWS_TICKS;
}
