/* room.h: who is in a room, and who owns it. */
#pragma once

#include "server/core/state.h"

/* Adds an empty room, which is the `number`th of those that go by this name. */
Room *room_create(Server *server, const char *name, int number);

/* Dismisses its house bots, and forgets its match, rules and bans. Nobody else may be in it. */
void room_reset(Room *room);
void room_free(Room *room);

/* Whether a racer could take a place. A person takes a bot's if need be. */
bool room_has_place(const Room *room, bool for_bot);

/* There must be a place for a racer. The name and look are made unique. With no visitor, adds a house bot. */
Member *room_add(Room *room, const Join *join, Visitor *visitor);

/* Frees the member, ending its connection with this reason. */
void room_remove(Member *member, ByeReason reason, const char *text);

/* To become a racer, there must be a place. */
void room_set_role(Member *member, Role role);

/* Welcomes a connection as this member, in place of any other. */
void room_attach(Member *member, Connection *connection);

/* The member's connection has ended: holds their seat, or removes them if it ended by their fault or wish. */
void room_detach(Member *member);

void room_note_activity(Member *member);

/* Lets go of those away for too long, and passes over an idle owner. */
void room_sweep(Room *room);

Member *room_find_member(const Room *room, int id);
bool room_has_banned(const Room *room, const Visitor *visitor);
int room_people_online(const Room *room);

/* The rules of a match's round, from 0. */
Rules room_rules(const Room *room, int round);
