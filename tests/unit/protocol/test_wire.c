/* Every message survives a round trip, however the stream is split; and what is malformed is refused. */
#include <stdlib.h>

#include "common/base/random.h"
#include "common/maze/generate.h"
#include "protocol/discovery.h"
#include "protocol/packed.h"
#include "protocol/secret.h"
#include "tests/unit/check.h"

static int below(Random *random, int bound)
{
    return (int)random_below(random, (uint32_t)bound);
}

static void random_name(Random *random, char name[NAME_SIZE])
{
    static const char *const names[] = {"", "Ada", "\"quoted\\", "迷宫 🐍", "</svg>%s"};
    text_copy(name, NAME_SIZE, names[below(random, COUNT_OF(names))]);
}

static void random_entrant(Random *random, Entrant *entrant)
{
    entrant->id = below(random, INT32_MAX);
    entrant->look = below(random, LOOK_COUNT);
    entrant->bot = below(random, 2);
    random_name(random, entrant->name);
}

static void random_rules(Random *random, Rules *rules)
{
    *rules = rules_default();
    rules->recipe.seed = random_next(random);
    rules->seed_source = SEED_SERIES;
    rules->step_ms = 34 + below(random, 1000);
    rules->mode = below(random, 2);
}

static void random_room(Random *random, RoomInfo *room)
{
    random_name(random, room->name);
    random_name(random, room->preset);
    random_rules(random, &room->rules);
    room->phase = below(random, 5);
    room->phase_ends = (int64_t)(random_next(random) >> 28);
    room->owner = below(random, 99);
    room->size = below(random, 65);
    room->spectators = below(random, 9999);
    room->min_players = below(random, 64);
    room->fixed_maze = below(random, 2);
    room->member_count = below(random, MAX_LISTED_MEMBERS + 1);
    for (MemberInfo *member = room->members; member < room->members + room->member_count; member++) {
        random_entrant(random, &member->who);
        member->role = below(random, 2);
        member->ready = below(random, 2);
        member->away = below(random, 2);
        member->seat = below(random, 65) - 1;
        member->points = below(random, 999);
        member->wins = below(random, 9);
    }
}

static void random_round(Random *random, RoundInfo *round)
{
    RoundHeader *header = &round->header;
    round->serial = below(random, 256);
    header->id = random_next(random);
    header->match_id = random_next(random);
    header->unix_seconds = below(random, INT32_MAX);
    header->number = below(random, 9);
    header->of = below(random, 9);
    random_name(random, header->room);
    random_name(random, header->level);
    TEXT_COPY(round->code, "ABC-123");
    random_rules(random, &round->rules);
    header->seats = 1 + below(random, MAX_SEATS);
    for (int seat = 0; seat < header->seats; seat++)
        random_entrant(random, &header->entrants[seat]);
}

static void random_results(Random *random, Results *results)
{
    results->count = below(random, MAX_SEATS + 1);
    for (Result *result = results->items; result < results->items + results->count; result++) {
        result->seat = below(random, MAX_SEATS);
        result->place = 1 + below(random, MAX_SEATS);
        result->ticks = below(random, 3) - 1;
        result->steps = below(random, 999);
        result->score = below(random, 999);
        result->points = below(random, 99);
        result->assisted = below(random, 2);
    }
}

/* Sets fields one by one in zeroed memory, so that two messages can be compared as bytes. */
static void random_message(Random *random, MessageType type, Message *message)
{
    memset(message, 0, sizeof *message);
    switch (message->type = type) {
    case MSG_HELLO:
        message->hello.protocol = below(random, 99);
        random_name(random, message->hello.name);
        TEXT_COPY(message->hello.version, "1.2");
        secret_prove(message->hello.challenge, "a", "b");
        break;
    case MSG_CHAT:
        random_name(random, message->chat.from);
        random_name(random, message->chat.text);
        message->chat.look = below(random, LOOK_COUNT);
        break;
    case MSG_JOIN:
        random_name(random, message->join.name);
        random_name(random, message->join.room);
        message->join.role = below(random, 2);
        message->join.look = below(random, LOOK_COUNT);
        message->join.bot = below(random, 2);
        secret_prove(message->join.token, "a", "b");
        [[fallthrough]];
    case MSG_STATUS:
        secret_prove(message->join.proof, "c", "d");
        break;
    case MSG_READY:
    case MSG_PAUSE:
        message->on = below(random, 2);
        break;
    case MSG_LOADED:
    case MSG_ROLE:
    case MSG_ADD_BOT:
    case MSG_KICK:
    case MSG_BAN:
        message->member = below(random, 2); /* each has one int */
        break;
    case MSG_RULE:
        TEXT_COPY(message->rule.name, "fog");
        TEXT_COPY(message->rule.value, "3");
        break;
    case MSG_PRESET:
        random_name(random, message->preset);
        break;
    case MSG_WELCOME:
        message->welcome.id = below(random, 99);
        random_name(random, message->welcome.name);
        secret_prove(message->welcome.token, "a", "b");
        break;
    case MSG_ROOM:
        random_room(random, &message->room);
        break;
    case MSG_ROUND:
        random_round(random, &message->round);
        break;
    case MSG_SCHEDULE:
        message->schedule = (Schedule){below(random, INT32_MAX), below(random, 999), UNTIL_OVER};
        break;
    case MSG_RESULTS:
        random_results(random, &message->results);
        break;
    case MSG_REPORT:
        message->report.bytes_out = (int64_t)(random_next(random) >> 16);
        message->report.drop_count = 1;
        message->report.drops[0].reason = below(random, BYE_COUNT);
        break;
    case MSG_BYE:
        message->bye.reason = below(random, BYE_COUNT);
        random_name(random, message->bye.text);
        break;
    default:
        break;
    }
}

/* Makes the same messages again from the same seed, to hold them against what arrives. */
typedef struct {
    Random random;
    int count;
    Buffer maze_parts;
    const Maze *maze;
} Listener;

static bool check_frame(void *context, Frame *frame)
{
    Listener *listener = context;
    StampedInput input;
    Ping ping;
    Pong pong;
    Maze *maze;
    static Message expected, found;
    Error error;
    switch (frame->kind) {
    case FRAME_JSON:
        random_message(&listener->random, listener->count, &expected);
        if (!message_decode(frame->payload.at, reader_left(&frame->payload), &found, &error))
            fail_msg("%s", error.text);
        assert_memory_equal(&found, &expected, sizeof found);
        break;
    case FRAME_INPUT:
        assert_true(get_stamped_input(&frame->payload, &input));
        assert_true(input.serial == 200 && input.number == 255 && input.tick == 70000 && input.input == INPUT_ASSIST);
        break;
    case FRAME_REFUSAL:
        assert_true(get_refusal(&frame->payload, &input) && input.serial == 1 && input.number == 2);
        break;
    case FRAME_PING:
        assert_true(get_ping(&frame->payload, &ping) && ping.number == 7 && ping.urgent);
        break;
    case FRAME_PONG:
        assert_true(get_pong(&frame->payload, &pong) && pong.number == 7 && pong.arrived == SECONDS(1e7) &&
                    pong.held == 128);
        break;
    default:
        assert_true(get_maze_frame(&frame->payload, &listener->maze_parts, &maze));
        if (!maze)
            return true;
        assert_int_equal(maze_hash(maze), maze_hash(listener->maze));
        assert_int_equal(maze->wrap, listener->maze->wrap);
        free(maze);
    }
    listener->count++;
    return true;
}

TEST(every_message_survives_however_the_stream_is_split)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        Buffer stream = {}, partial = {};
        static Message message;
        for (MessageType type = 0; type < MSG_TYPE_COUNT; type++) {
            random_message(&random, type, &message);
            put_message(&stream, &message);
        }
        put_stamped_input(&stream, (StampedInput){200, 255, 70000, INPUT_ASSIST});
        put_refusal(&stream, (StampedInput){.serial = 1, .number = 2});
        put_ping(&stream, (Ping){7, true});
        put_pong(&stream, (Pong){7, SECONDS(1e7), 128});
        Maze *maze = maze_generate(
            &(Recipe){seed, 1 + below(&random, 200), 2 + below(&random, 200), .wrap = seed % 2, .obstacles = 0});
        put_maze_frames(&stream, maze);

        Listener listener = {.random = {seed}, .maze = maze};
        int longest = 1 << seed % 16;
        for (size_t at = 0, length; at < stream.length; at += length) {
            length = 1 + (size_t)below(&random, longest);
            length = MIN(length, stream.length - at);
            assert_true(frames_receive(&partial, stream.data + at, length, MAX_SERVER_FRAME, check_frame, &listener));
        }
        assert_int_equal(listener.count, MSG_TYPE_COUNT + 5);
        assert_int_equal(partial.length, 0);
        buffer_free(&stream);
        free(maze);
    }
}

static bool apply(const Buffer *bytes, Round *round, Game *game)
{
    Reader stream = reader_of(bytes->data, bytes->length);
    Frame frame;
    assert_int_equal(frame_take(&stream, MAX_SERVER_FRAME, &frame), FRAME_WHOLE);
    return snapshot_apply(&frame.payload, round, game);
}

TEST(snapshots_rebuild_the_game_and_expose_one_that_differs)
{
    Rules rules = rules_default();
    Course *course = course_build(&rules, nullptr);
    RoundHeader header = {.seats = MAX_SEATS};
    Round *sent = round_create(&header, course), *heard = round_create(&header, course);
    Game *truth = game_create(course, MAX_SEATS), *copy = game_create(course, MAX_SEATS);
    Random random = {1};
    Buffer bytes = {};
    for (int i = 0; i <= 200; i++) {
        size_t first = sent->input_count;
        uint32_t end = truth->tick + 1 + random_below(&random, MAX_SNAPSHOT_TICKS);
        for (uint32_t tick = truth->tick; tick < end; tick += random_below(&random, 4))
            round_add_input(
                sent, (TimedInput){tick, (uint8_t)below(&random, MAX_SEATS), (Input)below(&random, INPUT_RETIRE)});
        round_play(sent, truth, end);
        truth->players[sent->inputs[first].seat].cell += i == 200;
        bytes.length = 0;
        put_snapshot(&bytes, truth, sent->inputs + first, sent->input_count - first);
        assert_int_equal(apply(&bytes, heard, copy), i < 200);
        assert_true(apply(&bytes, heard, copy)); /* told again */
        assert_int_equal(game_hash(copy, course) == game_hash(truth, course), i < 200);
    }
    buffer_free(&bytes);
    free(truth);
    free(copy);
    round_free(sent);
    round_free(heard);
    course_release(course);
}

TEST(the_decoder_is_strict)
{
    static const char *const cases[][2] = {
        {"", "not JSON"},
        {"{\"type\":\"leave\"} junk", "not JSON"},
        {"[]", "object"},
        {"{\"Type\":\"leave\"}", "\"type\" is missing"},
        {"{\"type\":\"dance\"}", "dance"},
        {"{\"type\":\"leave\",\"type\":\"start\"}", "twice"},
        {"{\"type\":\"kick\",\"id\":1.5}", "whole number"},
        {"{\"type\":\"kick\",\"id\":1e999}", "whole number"},
        {"{\"type\":\"kick\",\"id\":4294967297}", "whole number"},
        {"{\"type\":\"kick\",\"id\":\"1\"}", "whole number"},
        {"{\"type\":\"kick\",\"id\":null}", "whole number"},
        {"{\"type\":\"ready\",\"on\":1}", "true or false"},
        {"{\"type\":\"role\",\"role\":\"king\"}", "king"},
        {"{\"type\":\"chat\",\"text\":7}", "string"},
        {"{\"type\":\"round\",\"id\":\"12\"}", "hex"},
        {"{\"type\":\"round\",\"rules\":{},\"entrants\":[]}", "list of 1 to 64"},
        {"{\"type\":\"room\",\"rules\":{\"fog\":99}}", "string"},
        {"{\"type\":\"room\",\"rules\":{\"fog\":\"99\"}}", "16"},
    };
    static Message message;
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(message_decode(cases[i][0], strlen(cases[i][0]), &message, &error));
        assert_contains(error.text, cases[i][1]);
    }
    static const char roomy[] = " {\"type\":\"leave\",\"extra\":[1]}\r\n";
    assert_true(message_decode(roomy, strlen(roomy), &message, &error));
}

TEST(an_advert_survives_and_is_never_larger_than_its_probe)
{
    Advert sent = {.id = 1234, .protocol = 7, .port = 7401, .players = 300, .phase = PHASE_RACE, .locked = true}, heard;
    for (int i = 0; i < NAME_CHARACTERS; i++)
        memcpy(sent.name + 4 * i, "🐍", 4);
    Buffer probe = {}, advert = {};
    put_probe(&probe, 99);
    put_advert(&advert, 99, &sent);
    uint64_t stamp = 0;
    assert_true(advert.length <= probe.length && probe_decode(probe.data, probe.length, &stamp) && stamp == 99);
    assert_false(probe_decode(probe.data, probe.length - 1, &stamp));
    assert_false(advert_decode(probe.data, probe.length, &stamp, &heard));
    assert_false(advert_decode(advert.data, advert.length - 1, &stamp, &heard));
    assert_true(advert_decode(advert.data, advert.length, &stamp, &heard));
    assert_true(heard.id == 1234 && heard.protocol == 7 && heard.port == 7401 && heard.players == 300 && heard.locked);
    assert_string_equal(heard.name, sent.name);
    buffer_free(&probe);
    buffer_free(&advert);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_survives_however_the_stream_is_split),
        cmocka_unit_test(snapshots_rebuild_the_game_and_expose_one_that_differs),
        cmocka_unit_test(the_decoder_is_strict),
        cmocka_unit_test(an_advert_survives_and_is_never_larger_than_its_probe),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
