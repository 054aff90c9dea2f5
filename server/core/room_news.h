/* room_news.h: what the members of a room are told about it. */
#pragma once

#include "server/core/state.h"

void room_describe(const Room *room, RoomInfo *info);
void room_broadcast(Room *room, const Message *message);
void room_notice(Room *room, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sends the room's description if it has changed, at most ten times a second. */
void room_tell_news(Room *room);
