#include "server/core/heat.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "common/game/mode.h"
#include "server/core/connection.h"

enum {
    MAX_INPUTS_PER_TICK = 4, /* from one player; more wait their turn, which bounds a snapshot's size */
    PAUSE_NOTICE_TICKS = 4,  /* so that players on a LAN have not yet predicted past the pause */
    /* A send costs the same whatever it holds, so a crowd of watchers gets several snapshots in one. */
    CROWD = 8,
    CROWD_TICKS = 12,
};

static uint64_t bit_of(int seat)
{
    return (uint64_t)1 << seat;
}

static void flush_watchers(Room *room)
{
    for (size_t i = 0; i < room->member_count; i++)
        if (room->members[i]->info.seat == NO_SEAT)
            connection_want_flush(room->members[i]->connection);
    room->heat.watchers_told = room->heat.feed.length;
    room->heat.watchers_due =
        room->server->tick + ((int)room->member_count - room->heat.game->seats > CROWD ? CROWD_TICKS : 0);
}

static void flush_players(Heat *heat)
{
    for (int seat = 0; seat < heat->game->seats; seat++)
        if (heat->seats[seat])
            connection_want_flush(heat->seats[seat]->connection);
}

static void announce(Room *room, const Message *message)
{
    put_message(&room->heat.feed, message);
    flush_players(&room->heat);
    flush_watchers(room);
}

static void end_recording(Room *room)
{
    Heat *heat = &room->heat;
    if (heat->recording)
        room->server->port.recorder.end(heat->recording, heat->round, heat->game);
    heat->recording = nullptr;
}

static void vacate(Member *member)
{
    bot_free(member->bot);
    member->bot = nullptr;
    member->queued = 0;
    member->info.seat = NO_SEAT;
}

void heat_close(Room *room)
{
    Heat *heat = &room->heat;
    end_recording(room);
    for (size_t i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        vacate(member);
        member->loaded = false;
        if (member->connection)
            member->connection->cursor = 0;
    }
    round_free(heat->round);
    free(heat->game);
    buffer_free(&heat->feed);
    *heat = (Heat){.serial = heat->serial};
    room->changed = true;
    room->next_news = 0;
}

void heat_open(Room *room, const RoundHeader *header, Course *course, Member *const *seats)
{
    Heat *heat = &room->heat;
    Round *round = round_create(header, course); /* first: the course may be the old heat's */
    heat_close(room);
    heat->round = round;
    heat->game = game_create(course, header->seats);
    heat->serial++;
    for (int seat = 0; seat < header->seats; seat++) {
        Member *member = heat->seats[seat] = seats[seat];
        if (member)
            member->info.seat = seat;
        if (member && member_is_house_bot(member) && !round_is_warm_up(round)) {
            member->bot = bot_create(course, seat, member->skill, hash_add(header->id, (uint64_t)seat));
            heat->with_bot |= bit_of(seat);
        }
    }
    Message message = {.type = MSG_ROUND, .round = {.serial = heat->serial, .header = *header, .rules = course->rules}};
    TEXT_COPY(message.round.code, course->code);
    announce(room, &message);
    put_maze_frames(&heat->feed, course->maze);
}

static void set_schedule(Room *room, Schedule schedule)
{
    room->heat.schedule = schedule;
    announce(room, &(Message){.type = MSG_SCHEDULE, .schedule = schedule});
}

void heat_go(Room *room, uint32_t delay)
{
    Heat *heat = &room->heat;
    const Recorder *recorder = &room->server->port.recorder;
    if (!heat->recording && !round_is_warm_up(heat->round))
        heat->recording = recorder->begin(recorder->context, heat->round);
    int from = heat->schedule.until;
    set_schedule(room, (Schedule){.origin = room->server->tick + delay - from, .from = from, .until = UNTIL_OVER});
}

void heat_pause(Room *room)
{
    Schedule schedule = room->heat.schedule;
    schedule.until = (int)MAX(room->server->tick + PAUSE_NOTICE_TICKS - schedule.origin, schedule.from);
    set_schedule(room, schedule);
}

static void apply(Heat *heat, int seat, Input input)
{
    round_add_input(heat->round, (TimedInput){.tick = heat->game->tick, .seat = (uint8_t)seat, .input = input});
    game_input(heat->game, heat->round->course, seat, input);
}

static void apply_due_inputs(Heat *heat, int seat)
{
    Member *member = heat->seats[seat];
    int due = 0;
    while (due < MIN(member->queued, MAX_INPUTS_PER_TICK) && member->queue[due].tick <= heat->game->tick)
        apply(heat, seat, member->queue[due++].input);
    member->queued -= due;
    if (member->queued == 0)
        heat->with_input &= ~bit_of(seat);
    else if (due > 0)
        memmove(member->queue, member->queue + due, (size_t)member->queued * sizeof(StampedInput));
}

static void gather_inputs(Heat *heat)
{
    for (uint64_t seats = heat->with_input | heat->with_bot | heat->to_release | heat->to_retire; seats;
         seats &= seats - 1) {
        int seat = __builtin_ctzll(seats);
        if (heat->to_release & bit_of(seat) && heat->game->players[seat].controls.held != NO_DIRECTION)
            apply(heat, seat, INPUT_RELEASE);
        if (heat->to_retire & bit_of(seat))
            apply(heat, seat, INPUT_RETIRE);
        if (heat->with_input & bit_of(seat))
            apply_due_inputs(heat, seat);
        Input thought = heat->with_bot & bit_of(seat) ? bot_think(heat->seats[seat]->bot, heat->game) : NO_INPUT;
        if (thought != NO_INPUT)
            apply(heat, seat, thought);
    }
    heat->to_release = heat->to_retire = 0;
}

/* Changes with each crash or score that clients wait for the server to confirm. */
static uint32_t verdicts(const Heat *heat)
{
    uint32_t sum = 0;
    for (int seat = 0; heat->round->course->mode->players_collide && seat < heat->game->seats; seat++)
        sum += heat->game->players[seat].status + heat->game->players[seat].score;
    return sum;
}

/* Every room sends on the same beat: the kernel makes a thousand sends in a row for much less than the same sends
 * spread over several wake-ups. */
static void snapshot_if_due(Room *room)
{
    Heat *heat = &room->heat;
    const Round *round = heat->round;
    uint32_t tick = heat->game->tick, beat = (uint32_t)room->server->settings.snapshot_ticks + 1;
    size_t news = round->input_count - heat->told_inputs;
    bool due = room->server->tick % beat == 0 && (news > 0 || verdicts(heat) != heat->told_verdicts ||
                                                  tick + beat > heat->told_tick + QUIET_SNAPSHOT_TICKS);
    if (!due && (int)tick != heat->schedule.until && !heat->game->over)
        return;
    put_snapshot(&heat->feed, heat->game, news ? round->inputs + heat->told_inputs : nullptr, news);
    heat->told_inputs = round->input_count;
    heat->told_verdicts = verdicts(heat);
    heat->told_tick = tick;
    flush_players(heat);
}

void heat_tick(Room *room)
{
    Heat *heat = &room->heat;
    Server *server = room->server;
    if (!heat->round)
        return;
    Game *game = heat->game;
    if (!game->over && game->tick < MIN(server->tick - heat->schedule.origin, heat->schedule.until)) {
        gather_inputs(heat);
        game_step(game, heat->round->course);
        heat->round->ticks = game->tick;
        snapshot_if_due(room);
        if (heat->recording && game->tick % TICKS_PER_SECOND == 0 && !game->over)
            server->port.recorder.progress(heat->recording, heat->round, game);
    }
    if (heat->feed.length > heat->watchers_told && server->tick >= heat->watchers_due)
        flush_watchers(room);
}

void heat_conclude(Room *room, Results *results)
{
    game_results(room->heat.game, room->heat.round->course, results);
    announce(room, &(Message){.type = MSG_RESULTS, .results = *results});
    end_recording(room);
}

void heat_take_input(Member *member, StampedInput input)
{
    Heat *heat = &member->room->heat;
    Report *report = &member->room->server->report;
    if (member->info.seat == NO_SEAT || input.serial != heat->serial || heat->game->over)
        return;
    if (input.tick > heat->game->tick + MAX_TICKS_AHEAD || member->queued == MAX_INPUTS_AHEAD) {
        put_refusal(&member->connection->outbox, input);
        connection_want_flush(member->connection);
        return;
    }
    report->inputs++;
    report->late_inputs += input.tick < heat->game->tick;
    member->queue[member->queued++] = input;
    heat->with_input |= bit_of(member->info.seat);
}

void heat_release(Member *member)
{
    if (member->info.seat == NO_SEAT)
        return;
    member->queued = 0;
    member->room->heat.with_input &= ~bit_of(member->info.seat);
    member->room->heat.to_release |= bit_of(member->info.seat);
}

void heat_seat(Member *member)
{
    Heat *heat = &member->room->heat;
    if (!heat->round || !round_is_warm_up(heat->round))
        return;
    int seat = 0;
    while (heat->seats[seat]) /* the warm-up has a seat for every racer that the room can hold */
        seat++;
    heat->seats[seat] = member;
    member->info.seat = seat;
}

void heat_unseat(Member *member)
{
    Heat *heat = &member->room->heat;
    int seat = member->info.seat;
    if (seat == NO_SEAT)
        return;
    heat_release(member);
    if (!round_is_warm_up(heat->round))
        heat->to_retire |= bit_of(seat);
    heat->with_bot &= ~bit_of(seat);
    heat->seats[seat] = nullptr;
    vacate(member);
}
