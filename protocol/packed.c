#include "protocol/packed.h"

#include "protocol/maze_bytes.h"

enum { MAZE_PART_BYTES = 8192, MAX_MAZE_BYTES = RACE_MAX_SIDE * RACE_MAX_SIDE / 2 + 16 };

/* An input in a snapshot is 16 bits: the input, the seat, then how many ticks it came before the snapshot's last. */
enum { INPUT_BITS = 5, SEAT_BITS = 6 };

#define MAX_WIRE_MICROS ((uint64_t)1 << 50) /* 35 years */

void put_stamped_input(Buffer *out, StampedInput input)
{
    size_t start = frame_begin(out, FRAME_INPUT);
    put_u8(out, input.serial);
    put_u8(out, input.number);
    put_varint(out, input.tick);
    put_u8(out, input.input);
    frame_end(out, start);
}

bool get_stamped_input(Reader *payload, StampedInput *input)
{
    input->serial = get_u8(payload);
    input->number = get_u8(payload);
    input->tick = (uint32_t)get_varint(payload, INT32_MAX);
    input->input = get_u8(payload);
    return reader_done(payload) && input->input <= INPUT_ASSIST;
}

static void put_two_bytes(Buffer *out, FrameKind kind, uint8_t first, uint8_t second)
{
    size_t start = frame_begin(out, kind);
    put_u8(out, first);
    put_u8(out, second);
    frame_end(out, start);
}

void put_refusal(Buffer *out, StampedInput input)
{
    put_two_bytes(out, FRAME_REFUSAL, input.serial, input.number);
}

bool get_refusal(Reader *payload, StampedInput *input)
{
    input->serial = get_u8(payload);
    input->number = get_u8(payload);
    return reader_done(payload);
}

void put_ping(Buffer *out, Ping ping)
{
    put_two_bytes(out, FRAME_PING, ping.number, ping.urgent);
}

bool get_ping(Reader *payload, Ping *ping)
{
    ping->number = get_u8(payload);
    ping->urgent = get_varint(payload, 1);
    return reader_done(payload);
}

void put_pong(Buffer *out, Pong pong)
{
    size_t start = frame_begin(out, FRAME_PONG);
    put_u8(out, pong.number);
    put_varint(out, (uint64_t)pong.arrived);
    put_varint(out, (uint64_t)pong.held);
    frame_end(out, start);
}

bool get_pong(Reader *payload, Pong *pong)
{
    pong->number = get_u8(payload);
    pong->arrived = (Micros)get_varint(payload, MAX_WIRE_MICROS);
    pong->held = (Micros)get_varint(payload, MAX_WIRE_MICROS);
    return reader_done(payload);
}

void put_maze_frames(Buffer *out, const Maze *maze)
{
    Buffer whole = {};
    put_maze(&whole, maze);
    for (size_t sent = 0; sent < whole.length; sent += MAZE_PART_BYTES) {
        size_t start = frame_begin(out, FRAME_MAZE);
        put_u8(out, sent + MAZE_PART_BYTES < whole.length);
        buffer_append(out, whole.data + sent, MIN(whole.length - sent, MAZE_PART_BYTES));
        frame_end(out, start);
    }
    buffer_free(&whole);
}

bool get_maze_frame(Reader *payload, Buffer *parts, Maze **maze)
{
    bool more = get_varint(payload, 1);
    *maze = nullptr;
    if (payload->failed || parts->length + reader_left(payload) > MAX_MAZE_BYTES)
        return false;
    buffer_append(parts, payload->at, reader_left(payload));
    if (more)
        return true;
    Reader whole = reader_of(parts->data, parts->length);
    *maze = get_maze(&whole);
    buffer_free(parts);
    return *maze != nullptr;
}

static uint64_t pose_of(const Player *player)
{
    return (uint64_t)player->cell * 8 + player->heading;
}

static uint64_t seats_among(const TimedInput *inputs, size_t count)
{
    uint64_t seats = 0;
    for (size_t i = 0; i < count; i++)
        seats |= (uint64_t)1 << inputs[i].seat;
    return seats;
}

void put_snapshot(Buffer *out, const Game *game, const TimedInput *inputs, size_t count)
{
    size_t start = frame_begin(out, FRAME_SNAPSHOT);
    put_varint(out, game->tick);
    put_varint(out, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t age = game->tick - 1 - inputs[i].tick;
        put_fixed(out, (age << SEAT_BITS | inputs[i].seat) << INPUT_BITS | inputs[i].input, 2);
    }
    for (uint64_t seats = seats_among(inputs, count); seats; seats &= seats - 1)
        put_varint(out, pose_of(&game->players[__builtin_ctzll(seats)]));
    frame_end(out, start);
}

static bool add_snapshot_inputs(Reader *payload, uint32_t tick, Round *round)
{
    uint32_t earliest = round->ticks;
    for (uint64_t count = get_varint(payload, MAX_SERVER_FRAME); count > 0; count--) {
        uint32_t bits = (uint32_t)get_fixed(payload, 2), age = bits >> (INPUT_BITS + SEAT_BITS);
        TimedInput input = {
            .tick = tick - 1 - age, .seat = (bits >> INPUT_BITS) % MAX_SEATS, .input = bits % (1 << INPUT_BITS)};
        if (payload->failed || age >= tick - earliest || input.seat >= round->header.seats ||
            input.input >= INPUT_COUNT)
            return false;
        earliest = input.tick;
        round_add_input(round, input);
    }
    return true;
}

bool snapshot_apply(Reader *payload, Round *round, Game *game)
{
    uint32_t tick = (uint32_t)get_varint(payload, round->ticks + MAX_SNAPSHOT_TICKS);
    if (tick <= round->ticks)
        return !payload->failed;

    size_t first = round->input_count;
    if (!add_snapshot_inputs(payload, tick, round)) {
        round->input_count = first;
        return false;
    }
    round_play(round, game, tick);
    round->ticks = game->tick;

    bool agrees = game->tick == tick;
    size_t count = round->input_count - first;
    for (uint64_t seats = count ? seats_among(round->inputs + first, count) : 0; seats; seats &= seats - 1)
        agrees &= get_varint(payload, UINT32_MAX) == pose_of(&game->players[__builtin_ctzll(seats)]);
    return agrees && reader_done(payload);
}
