#include "client/core/live.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/game/mode.h"

enum { EARLY_TICKS = 12 }; /* a key pressed this long before GO counts at GO */

void live_init(Live *live, Recorder recorder)
{
    *live = (Live){.recorder = recorder, .own.seat = NO_SEAT, .held_sent = NO_DIRECTION};
}

static void end_recording(Live *live)
{
    if (live->recording)
        live->recorder.end(live->recording, live->round, live->game);
    live->recording = nullptr;
}

void live_forget_inputs(Live *live)
{
    live->own.count = 0;
    live->last_stamp = 0;
    live->held_sent = NO_DIRECTION;
    live->version++;
}

void live_clear(Live *live)
{
    end_recording(live);
    round_free(live->round);
    free(live->game);
    free(live->announced);
    buffer_free(&live->maze_parts);
    live->round = nullptr;
    live->game = nullptr;
    live->announced = nullptr;
    live->schedule = (Schedule){};
    live_take_seat(live, NO_SEAT);
}

void live_take_seat(Live *live, int seat)
{
    if (seat != live->own.seat)
        live_forget_inputs(live);
    live->own.seat = seat;
}

void live_announce(Live *live, const RoundInfo *info)
{
    live->serial = (uint8_t)info->serial;
    live->current = true;
    live->maze_parts.length = 0;
    if (live->round && live->round->header.id == info->header.id)
        return; /* we are back, and the server tells the round again from its start */
    live_clear(live);
    live->announced = NEW(RoundInfo);
    *live->announced = *info;
}

static bool receive_maze_part(Live *live, Reader *payload)
{
    Maze *maze;
    if (!get_maze_frame(payload, &live->maze_parts, &maze))
        return false;
    if (!maze || !live->announced) {
        free(maze);
        return true;
    }
    const RoundInfo *info = live->announced;
    Error error;
    Course *course = course_adopt(&info->rules, maze, info->code, &error);
    if (course && info->header.seats <= course->mode->max_seats) {
        live->round = round_create(&info->header, course);
        live->game = game_create(course, info->header.seats);
    }
    course_release(course);
    free(live->announced);
    live->announced = nullptr;
    return live->round != nullptr;
}

static void drop_unconfirmed(Unconfirmed *own, int index)
{
    own->count--;
    memmove(own->inputs + index, own->inputs + index + 1, (size_t)(own->count - index) * sizeof(StampedInput));
}

/* The server applies our inputs in order and never early, so seeing one in a snapshot is its acknowledgement. */
static void confirm(Live *live, TimedInput applied, Clock *clock)
{
    const StampedInput *oldest = &live->own.inputs[0];
    if (applied.seat != live->own.seat || live->own.count == 0 || applied.input != oldest->input ||
        applied.tick < oldest->tick)
        return;
    if (applied.tick > oldest->tick) {
        live->corrections++;
        clock_doubt(clock);
    }
    drop_unconfirmed(&live->own, 0);
}

static void record(Live *live, bool first_snapshot, Micros now)
{
    if (first_snapshot && live->recorder.begin && !round_is_warm_up(live->round)) {
        live->recording = live->recorder.begin(live->recorder.context, live->round);
        live->recorded_at = now;
    }
    if (live->game->over) {
        end_recording(live);
    } else if (live->recording && now - live->recorded_at >= SECONDS(1)) {
        live->recorder.progress(live->recording, live->round, live->game);
        live->recorded_at = now;
    }
}

static bool receive_snapshot(Live *live, Reader *payload, Clock *clock, Micros now)
{
    Round *round = live->round;
    if (!round)
        return false;
    size_t first = round->input_count;
    uint32_t ticks_before = round->ticks;
    if (!snapshot_apply(payload, round, live->game))
        return false;
    if (round->ticks == ticks_before)
        return true;
    if (first < round->input_count)
        clock_news(clock, live->schedule.origin + round->inputs[first].tick, now);
    for (size_t i = first; i < round->input_count; i++)
        confirm(live, round->inputs[i], clock);
    if (live->game->over)
        live->own.count = 0;
    live->version++;
    record(live, ticks_before == 0, now);
    return true;
}

static bool receive_refusal(Live *live, Reader *payload, Clock *clock)
{
    StampedInput refused;
    if (!get_refusal(payload, &refused))
        return false;
    for (int i = 0; i < live->own.count; i++) {
        if (live->own.inputs[i].serial == refused.serial && live->own.inputs[i].number == refused.number) {
            drop_unconfirmed(&live->own, i);
            break;
        }
    }
    /* Whatever key the server now thinks is held, it will be told again; and by a clock that has been checked. */
    live->held_sent = HELD_UNKNOWN;
    live->last_stamp = 0;
    live->corrections++;
    live->version++;
    clock_reset(clock);
    return true;
}

bool live_receive(Live *live, Frame *frame, Clock *clock, Micros now)
{
    switch (frame->kind) {
    case FRAME_MAZE:
        return receive_maze_part(live, &frame->payload);
    case FRAME_SNAPSHOT:
        return receive_snapshot(live, &frame->payload, clock, now);
    case FRAME_REFUSAL:
        return receive_refusal(live, &frame->payload, clock);
    default:
        return false;
    }
}

double live_free_tick(const Live *live, Micros server_time)
{
    return (double)server_time * TICKS_PER_SECOND / SECONDS(1) - (double)live->schedule.origin;
}

double live_tick(const Live *live, Micros server_time, int ahead)
{
    double latest = fmin(live->schedule.until, live->round->ticks + (live->game->over ? 0.0 : ahead));
    return fmin(fmax(live_free_tick(live, server_time), live->schedule.from), latest);
}

bool live_takes_input(const Live *live, Micros server_time)
{
    if (!live->round || !live->current || live->own.seat == NO_SEAT || live->own.count == MAX_INPUTS_AHEAD)
        return false;
    double tick = live_free_tick(live, server_time);
    return !live->game->over && live->game->players[live->own.seat].status == PLAYER_ACTIVE &&
           tick >= live->schedule.from - EARLY_TICKS &&
           tick < fmin(live->schedule.until, live->round->ticks + MAX_TICKS_AHEAD);
}

void live_send(Live *live, Buffer *out, uint32_t tick, Input input)
{
    live->last_stamp = MAX(live->last_stamp, tick);
    StampedInput stamped = {
        .serial = live->serial, .number = live->next_number++, .tick = live->last_stamp, .input = input};
    live->own.inputs[live->own.count++] = stamped;
    if (input < INPUT_ASSIST)
        live->held_sent = input_held(input);
    put_stamped_input(out, stamped);
}
