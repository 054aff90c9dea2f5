#include "protocol/replay_fields.h"

#include <string.h>

enum { LONGEST_TEXT = 255, MOST_RULES = 255 };

void put_text(Buffer *out, const char *text)
{
    size_t length = strlen(text);
    put_varint(out, length);
    buffer_append(out, text, length);
}

void get_text(Reader *reader, char *text, size_t size)
{
    char raw[LONGEST_TEXT + 1] = "";
    size_t length = (size_t)get_varint(reader, LONGEST_TEXT);
    const uint8_t *bytes = get_bytes(reader, length);
    if (bytes)
        memcpy(raw, bytes, length);
    text_clean(text, size, raw, size);
}

static void put_int(Buffer *out, int value)
{
    put_varint(out, (uint64_t)value);
}

static int get_int(Reader *reader)
{
    return (int)get_varint(reader, INT32_MAX);
}

void put_round_header(Buffer *out, const RoundHeader *header)
{
    put_fixed(out, header->id, 8);
    put_fixed(out, header->match_id, 8);
    put_fixed(out, (uint64_t)header->unix_seconds, 8);
    put_text(out, header->room);
    put_text(out, header->level);
    put_int(out, header->number);
    put_int(out, header->of);
    put_int(out, header->seats);
    for (int seat = 0; seat < header->seats; seat++) {
        const Entrant *entrant = &header->entrants[seat];
        put_int(out, entrant->id);
        put_text(out, entrant->name);
        put_int(out, entrant->look);
        put_u8(out, entrant->bot);
    }
}

void get_round_header(Reader *reader, RoundHeader *header)
{
    *header = (RoundHeader){};
    header->id = get_fixed(reader, 8);
    header->match_id = get_fixed(reader, 8);
    header->unix_seconds = (int64_t)get_fixed(reader, 8);
    get_text(reader, header->room, sizeof header->room);
    get_text(reader, header->level, sizeof header->level);
    header->number = get_int(reader);
    header->of = get_int(reader);
    header->seats = (int)get_varint(reader, MAX_SEATS);
    reader->failed |= header->seats == 0;
    for (int seat = 0; seat < header->seats; seat++) {
        Entrant *entrant = &header->entrants[seat];
        entrant->id = get_int(reader);
        get_text(reader, entrant->name, sizeof entrant->name);
        entrant->look = (int)get_varint(reader, LOOK_COUNT - 1);
        entrant->bot = get_varint(reader, 1);
    }
}

/* Every rule is written, so that a later change of a default changes no replay. */
void put_rules(Buffer *out, const Rules *rules)
{
    int count = 0;
    while (rule_name(count))
        count++;
    put_int(out, count);
    for (int i = 0; i < count; i++) {
        char value[RULE_TEXT_SIZE];
        rule_value(rules, i, value);
        put_text(out, rule_name(i));
        put_text(out, value);
    }
}

bool get_rules(Reader *reader, Rules *rules, Error *error)
{
    RuleChanges changes = {};
    for (uint64_t left = get_varint(reader, MOST_RULES); left > 0; left--) {
        char name[RULE_TEXT_SIZE], value[RULE_TEXT_SIZE];
        get_text(reader, name, sizeof name);
        get_text(reader, value, sizeof value);
        if (!reader->failed && !rule_changes_set(&changes, name, value, error))
            return false;
    }
    *rules = rules_default();
    rules_apply(rules, &changes);
    return true;
}

/* One number holds the wait, the seat and the input: two bytes for a round of eight, unless all are idle a second. */
void put_input(Buffer *out, TimedInput input, uint32_t since, int seats)
{
    put_varint(out, ((uint64_t)(input.tick - since) * seats + input.seat) * INPUT_COUNT + input.input);
}

TimedInput get_input(Reader *reader, uint32_t since, uint32_t until, int seats)
{
    uint64_t packed = get_varint(reader, (uint64_t)(until - since) * seats * INPUT_COUNT - 1);
    return (TimedInput){
        .tick = since + (uint32_t)(packed / INPUT_COUNT / seats),
        .seat = (uint8_t)(packed / INPUT_COUNT % seats),
        .input = (Input)(packed % INPUT_COUNT),
    };
}

void put_results(Buffer *out, const Results *results)
{
    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        put_int(out, result->seat);
        put_int(out, result->place);
        put_int(out, result->ticks - NO_TIME);
        put_int(out, result->steps);
        put_int(out, result->score);
        put_int(out, result->points);
        put_u8(out, result->assisted);
    }
}

void get_results(Reader *reader, int seats, Results *results)
{
    results->count = seats;
    for (int i = 0; i < seats; i++) {
        Result *result = &results->items[i];
        result->seat = (int)get_varint(reader, (uint64_t)seats - 1);
        result->place = (int)get_varint(reader, (uint64_t)seats);
        result->ticks = get_int(reader) + NO_TIME;
        result->steps = get_int(reader);
        result->score = get_int(reader);
        result->points = get_int(reader);
        result->assisted = get_varint(reader, 1);
    }
}
