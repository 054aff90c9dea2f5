#include "protocol/message.h"

#include <string.h>

#include "protocol/frame.h"
#include "protocol/json_fields.h"

const char *const role_names[] = {"racer", "spectator", nullptr};
const char *const phase_names[] = {"lobby", "countdown", "race", "results", "podium", nullptr};
const char *const skill_names[] = {"easy", "normal", "hard", "perfect", nullptr};
const char *const bye_names[] = {"closing", "version",     "password",  "full",  "not_allowed", "kicked",
                                 "banned",  "replaced",    "malformed", "flood", "timeout",     "slow",
                                 "left",    "unreachable", "lost",      nullptr};

#define BIG ((int64_t)1 << 48)       /* cJSON keeps every digit up to here */
#define LAST_TICK ((int64_t)1 << 36) /* 36 years */

#define MEMBER_SIZE(Type, member) sizeof(((Type *)0)->member)
#define AT(name, Type, member, field_kind) .key = (name), .at = offsetof(Type, member), .kind = (field_kind)
#define INT(name, Type, member, from, to) AT(name, Type, member, FIELD_INT), .low = (from), .high = (to)
#define COUNT(name, Type, member) INT(name, Type, member, 0, INT32_MAX)
#define TOTAL(name, Type, member) AT(name, Type, member, FIELD_INT64), .high = BIG
#define TICK(name, Type, member) AT(name, Type, member, FIELD_INT64), .high = LAST_TICK
#define FLAG(name, Type, member) AT(name, Type, member, FIELD_BOOL)
#define WORD(name, Type, member, list) AT(name, Type, member, FIELD_WORD), .words = (list)
#define CUT_TEXT(name, Type, member, characters) \
    AT(name, Type, member, FIELD_TEXT), .size = MEMBER_SIZE(Type, member), .high = (characters)
#define TEXT(name, Type, member) CUT_TEXT(name, Type, member, MEMBER_SIZE(Type, member))
#define NAME(name, Type, member) CUT_TEXT(name, Type, member, NAME_CHARACTERS)
#define LOOK(Type, member) INT("look", Type, member, 0, LOOK_COUNT - 1)
#define LIST(name, member, count, item_fields, most)                                      \
    AT(name, Message, member, FIELD_LIST), .size = MEMBER_SIZE(Message, member) / (most), \
        .count_at = offsetof(Message, count), .fields = (item_fields), .high = (most)
#define REQUIRED .required = true
#define FIELDS(...)      \
    (const JsonField[])  \
    {                    \
        __VA_ARGS__, {0} \
    }

// clang-format off
static const JsonField entrant_fields[] = {
    {COUNT("id", Entrant, id)},
    {NAME("name", Entrant, name)},
    {LOOK(Entrant, look)},
    {FLAG("bot", Entrant, bot)},
    {0},
};

static const JsonField member_fields[] = {
    {COUNT("id", MemberInfo, who.id)},
    {NAME("name", MemberInfo, who.name)},
    {LOOK(MemberInfo, who.look)},
    {FLAG("bot", MemberInfo, who.bot)},
    {WORD("role", MemberInfo, role, role_names)},
    {FLAG("ready", MemberInfo, ready)},
    {FLAG("away", MemberInfo, away)},
    {INT("seat", MemberInfo, seat, NO_SEAT, MAX_SEATS - 1)},
    {COUNT("points", MemberInfo, points)},
    {COUNT("wins", MemberInfo, wins)},
    {0},
};

static const JsonField result_fields[] = {
    {INT("seat", Result, seat, 0, MAX_SEATS - 1)},
    {INT("place", Result, place, 1, MAX_SEATS), REQUIRED},
    {INT("ticks", Result, ticks, NO_TIME, INT32_MAX)},
    {COUNT("steps", Result, steps)},
    {COUNT("score", Result, score)},
    {COUNT("points", Result, points)},
    {FLAG("assisted", Result, assisted)},
    {0},
};

static const JsonField drop_fields[] = {
    {WORD("reason", struct Drops, reason, bye_names)},
    {TOTAL("total", struct Drops, total)},
    {0},
};

static const JsonField no_fields[] = {{0}};

static const struct {
    const char *name;
    const JsonField *fields;
} types[MSG_TYPE_COUNT] = {
    [MSG_HELLO] = {"hello", FIELDS(
        {COUNT("protocol", Message, hello.protocol), REQUIRED},
        {TEXT("version", Message, hello.version)},
        {NAME("name", Message, hello.name)},
        {TEXT("challenge", Message, hello.challenge)})},
    [MSG_CHAT] = {"chat", FIELDS(
        {NAME("from", Message, chat.from)},
        {LOOK(Message, chat.look)},
        {CUT_TEXT("text", Message, chat.text, CHAT_CHARACTERS), REQUIRED})},
    [MSG_JOIN] = {"join", FIELDS(
        {NAME("name", Message, join.name)},
        {NAME("room", Message, join.room)},
        {WORD("role", Message, join.role, role_names)},
        {LOOK(Message, join.look)},
        {FLAG("bot", Message, join.bot)},
        {TEXT("token", Message, join.token)},
        {TEXT("proof", Message, join.proof)})},
    [MSG_STATUS] = {"status", FIELDS({TEXT("proof", Message, join.proof)})},
    [MSG_LOADED] = {"loaded", FIELDS({INT("serial", Message, serial, 0, UINT8_MAX), REQUIRED})},
    [MSG_READY] = {"ready", FIELDS({FLAG("on", Message, on), REQUIRED})},
    [MSG_ROLE] = {"role", FIELDS({WORD("role", Message, role, role_names), REQUIRED})},
    [MSG_LEAVE] = {"leave", no_fields},
    [MSG_START] = {"start", no_fields},
    [MSG_RESTART] = {"restart", no_fields},
    [MSG_STOP] = {"stop", no_fields},
    [MSG_PAUSE] = {"pause", FIELDS({FLAG("on", Message, on), REQUIRED})},
    [MSG_RULE] = {"rule", FIELDS(
        {TEXT("name", Message, rule.name), REQUIRED},
        {TEXT("value", Message, rule.value), REQUIRED})},
    [MSG_PRESET] = {"preset", FIELDS({NAME("name", Message, preset), REQUIRED})},
    [MSG_ADD_BOT] = {"add_bot", FIELDS({WORD("skill", Message, skill, skill_names), REQUIRED})},
    [MSG_KICK] = {"kick", FIELDS({COUNT("id", Message, member), REQUIRED})},
    [MSG_BAN] = {"ban", FIELDS({COUNT("id", Message, member), REQUIRED})},
    [MSG_WELCOME] = {"welcome", FIELDS(
        {COUNT("id", Message, welcome.id), REQUIRED},
        {NAME("name", Message, welcome.name)},
        {TEXT("token", Message, welcome.token)})},
    [MSG_ROOM] = {"room", FIELDS(
        {NAME("name", Message, room.name)},
        {WORD("phase", Message, room.phase, phase_names)},
        {TICK("phase_ends", Message, room.phase_ends)},
        {COUNT("owner", Message, room.owner)},
        {INT("size", Message, room.size, 0, MAX_SEATS)},
        {COUNT("min_players", Message, room.min_players)},
        {COUNT("spectators", Message, room.spectators)},
        {NAME("preset", Message, room.preset)},
        {FLAG("fixed_maze", Message, room.fixed_maze)},
        {AT("rules", Message, room.rules, FIELD_RULES), REQUIRED},
        {LIST("members", room.members, room.member_count, member_fields, MAX_LISTED_MEMBERS)})},
    [MSG_ROUND] = {"round", FIELDS(
        {INT("serial", Message, round.serial, 0, UINT8_MAX)},
        {AT("id", Message, round.header.id, FIELD_ID)},
        {AT("match", Message, round.header.match_id, FIELD_ID)},
        {TOTAL("time", Message, round.header.unix_seconds)},
        {NAME("room", Message, round.header.room)},
        {NAME("level", Message, round.header.level)},
        {INT("number", Message, round.header.number, 0, UINT16_MAX)},
        {INT("of", Message, round.header.of, 0, UINT16_MAX)},
        {TEXT("code", Message, round.code)},
        {AT("rules", Message, round.rules, FIELD_RULES), REQUIRED},
        {LIST("entrants", round.header.entrants, round.header.seats, entrant_fields, MAX_SEATS), .low = 1, REQUIRED})},
    [MSG_SCHEDULE] = {"schedule", FIELDS(
        {TICK("origin", Message, schedule.origin)},
        {COUNT("from", Message, schedule.from)},
        {COUNT("until", Message, schedule.until)})},
    [MSG_RESULTS] = {"results", FIELDS({LIST("results", results.items, results.count, result_fields, MAX_SEATS)})},
    [MSG_REPORT] = {"report", FIELDS(
        {COUNT("clients", Message, report.clients)},
        {COUNT("racers", Message, report.racers)},
        {COUNT("rooms", Message, report.rooms)},
        {TOTAL("ticks", Message, report.ticks)},
        {TOTAL("rounds", Message, report.rounds)},
        {TOTAL("lateness_us", Message, report.lateness_us)},
        {TOTAL("worst_lateness_us", Message, report.worst_lateness_us)},
        {TOTAL("bytes_in", Message, report.bytes_in)},
        {TOTAL("bytes_out", Message, report.bytes_out)},
        {TOTAL("sends", Message, report.sends)},
        {TOTAL("inputs", Message, report.inputs)},
        {TOTAL("late_inputs", Message, report.late_inputs)},
        {LIST("drops", report.drops, report.drop_count, drop_fields, BYE_COUNT)})},
    [MSG_BYE] = {"bye", FIELDS(
        {WORD("reason", Message, bye.reason, bye_names), REQUIRED},
        {TEXT("text", Message, bye.text)})},
};
// clang-format on

void put_message(Buffer *out, const Message *message)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "type", types[message->type].name);
    fields_write(json, types[message->type].fields, message);
    size_t start = frame_begin(out, FRAME_JSON);
    json_print(out, json);
    frame_end(out, start);
}

static bool read_message(const cJSON *json, Message *message, Error *error)
{
    char name[16];
    if (!fields_read(json, FIELDS({"type", FIELD_TEXT, REQUIRED, .size = sizeof name, .high = sizeof name}), name,
                     error))
        return false;
    for (MessageType type = 0; type < MSG_TYPE_COUNT; type++) {
        if (strcmp(name, types[type].name) == 0) {
            memset(message, 0, sizeof *message);
            message->type = type;
            return fields_read(json, types[type].fields, message, error);
        }
    }
    return error_set(error, "there is no message of type \"%s\"", name);
}

bool message_decode(const void *json, size_t length, Message *message, Error *error)
{
    const char *end = json, *limit = end + length;
    cJSON *parsed = cJSON_ParseWithLengthOpts(json, length, &end, false);
    while (parsed && end < limit && *end && strchr(" \t\r\n", *end))
        end++;
    bool valid = parsed && end == limit ? read_message(parsed, message, error) : error_set(error, "that is not JSON");
    cJSON_Delete(parsed);
    return valid;
}

bool version_check(const Hello *client, const Hello *server, Error *error)
{
    return client->protocol == server->protocol ||
           error_set(error, "the server is version %s (protocol %d) and this game is version %s (protocol %d): %s",
                     server->version, server->protocol, client->version, client->protocol,
                     client->protocol < server->protocol ? "update this game" : "the host must update");
}
