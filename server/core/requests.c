#include "server/core/requests.h"

#include <ctype.h>
#include <stdio.h>

#include "server/core/connection.h"
#include "server/core/match.h"
#include "server/core/room.h"
#include "server/core/room_news.h"
#include "server/core/visitor.h"

enum { MAX_HOUSE_BOTS = 256, MAX_BANS = 256 };

static const Rate chat_rate = {.each = SECONDS(1), .burst = 6};

static bool chat(Member *member, const char *text, Error *error)
{
    if (!budget_spend(&member->chat, chat_rate, 1, member->room->server->now))
        return error_set(error, "slow down: the limit is one line of chat a second");
    Message message = {.type = MSG_CHAT, .chat.look = member->info.who.look};
    TEXT_COPY(message.chat.from, member->info.who.name);
    TEXT_COPY(message.chat.text, text);
    if (text[0])
        room_broadcast(member->room, &message);
    return true;
}

static bool change_role(Member *member, Role role, Error *error)
{
    Room *room = member->room;
    if (role == ROLE_RACER && member->info.role != ROLE_RACER && !room_has_place(room, member->info.who.bot))
        return error_set(error, "all %d places in this room are taken", room->server->settings.room_size);
    if (role == ROLE_SPECTATOR && member != room->owner && room_rules(room, 0).spectate == SPECTATE_NONE)
        return error_set(error, "this room allows no spectators");
    room_set_role(member, role);
    return true;
}

static bool set_rule(Room *room, const char *name, const char *value, Error *error)
{
    RuleChanges choices = room->choices;
    return rule_changes_set(&choices, name, value, error) && match_change_rules(room, &choices, "", error);
}

/* A preset says how to play, so it keeps the mode, the length of the match and who may watch. */
static bool set_preset(Room *room, const char *name, Error *error)
{
    const Level *preset = preset_find(name);
    if (!preset)
        return error_set(error, "there is no preset called \"%s\"", name);
    Rules current = room_rules(room, 0), rules = rules_default();
    rules.mode = current.mode;
    rules.rounds = current.rounds;
    rules.spectate = current.spectate;
    rules.countdown_ms = current.countdown_ms;
    rules.results_ms = current.results_ms;
    rules_apply(&rules, &preset->changes);
    RuleChanges choices = rule_changes_all(&rules);
    return match_change_rules(room, &choices, preset->name, error);
}

static bool add_bot(Room *room, Skill skill, Error *error)
{
    if (!room_has_place(room, true))
        return error_set(error, "all %d places in this room are taken", room->server->settings.room_size);
    if (room->server->house_bots >= MAX_HOUSE_BOTS)
        return error_set(error, "the server has its limit of %d bots", MAX_HOUSE_BOTS);
    Join join = {.role = ROLE_RACER, .bot = true};
    snprintf(join.name, sizeof join.name, "%c%s bot", toupper((unsigned char)skill_names[skill][0]),
             skill_names[skill] + 1);
    room_add(room, &join, nullptr)->skill = skill;
    return true;
}

static bool expel(Room *room, int id, bool ban, Error *error)
{
    Member *member = room_find_member(room, id);
    if (!member || member == room->owner)
        return error_set(error, member ? "you cannot remove yourself" : "that player has already left");
    if (member->visitor && member->visitor->loopback && !member->info.who.bot && !room->owner->visitor->loopback)
        return error_set(error, "%s is on the machine that hosts this game", member->info.who.name);
    if (ban && member->visitor) {
        if (room->banned.length >= (size_t)MAX_BANS * IP_BYTES)
            return error_set(error, "this room has its limit of %d bans", MAX_BANS);
        buffer_append(&room->banned, member->visitor->ip, IP_BYTES);
    }
    if (member->visitor)
        room_notice(room, "%s was %s", member->info.who.name, ban ? "banned" : "kicked");
    room_remove(member, ban ? BYE_BANNED : BYE_KICKED,
                ban ? "the room's owner banned you" : "the room's owner kicked you out");
    return true;
}

static bool obey_owner(Room *room, const Message *message, Error *error)
{
    switch (message->type) {
    case MSG_START:
        return visitor_may_direct(room->server, room->owner->visitor, error) && match_start(room, error);
    case MSG_RESTART:
        return visitor_may_direct(room->server, room->owner->visitor, error) && match_restart_round(room, error);
    case MSG_PAUSE:
        return (!message->on || visitor_may_direct(room->server, room->owner->visitor, error)) &&
               match_pause(room, message->on, error);
    case MSG_RULE:
        return set_rule(room, message->rule.name, message->rule.value, error);
    case MSG_PRESET:
        return set_preset(room, message->preset, error);
    case MSG_ADD_BOT:
        return add_bot(room, message->skill, error);
    case MSG_KICK:
    case MSG_BAN:
        return expel(room, message->member, message->type == MSG_BAN, error);
    default: /* MSG_STOP */
        match_stop(room);
        return true;
    }
}

static bool grant(Member *member, const Message *message, Error *error)
{
    Room *room = member->room;
    switch (message->type) {
    case MSG_CHAT:
        return chat(member, message->chat.text, error);
    case MSG_READY:
        member->info.ready = member->info.role == ROLE_RACER && (message->on || member->info.who.bot);
        room->changed = true;
        return true;
    case MSG_ROLE:
        return change_role(member, message->role, error);
    case MSG_LEAVE:
        connection_end(member->connection, BYE_LEFT, "");
        return true;
    case MSG_START ... MSG_BAN:
        return member == room->owner ? obey_owner(room, message, error)
                                     : error_set(error, "only the room's owner can do that");
    default:
        connection_end(member->connection, BYE_MALFORMED, "a member of a room cannot send that message");
        return true;
    }
}

void request_handle(Member *member, const Message *message)
{
    if (message->type == MSG_LOADED) {
        member->loaded |= message->serial == member->room->heat.serial;
        return;
    }
    room_note_activity(member);
    Error error;
    if (!grant(member, message, &error))
        connection_notice(member->connection, error.text);
}
