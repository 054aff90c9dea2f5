/* The part of client.h that plays: keys in, pictures out. */
#include <math.h>

#include "client/core/client_state.h"

enum { RIVALS_FREEZE_TICKS = 30 };

/* A frame is seen a little after it is drawn. Drawing the own runner that far on also means that a press made just
 * before the frame has always moved it by enough to see. */
static constexpr Micros DISPLAY_DELAY = MILLISECONDS(8);

/* The server's clock as the own runner lives it. */
static Micros own_time(Client *client, Micros now)
{
    clock_ease(&client->clock, now);
    return now + client->clock.lead;
}

/* Stamped with the tick on screen, so that the very next frame shows it. */
static void send_now(Client *client, Input input, Micros now)
{
    Live *live = &client->live;
    Micros time = own_time(client, now);
    if (clock_is_set(&client->clock) && live_takes_input(live, time))
        live_send(live, &client->outbox, (uint32_t)live_tick(live, time, MAX_TICKS_AHEAD), input);
}

void client_steer(Client *client, Direction press, Direction held, Micros now)
{
    client->held = held;
    if (!client->cockpit.pilot.think && (press != NO_DIRECTION || (int)held != client->live.held_sent))
        send_now(client, input_keys(press, held), now);
}

/* The mark can be refused, or lost with a connection, so it is owed again unless it is confirmed or on its way. */
static bool owes_assist(const Client *client)
{
    const Live *live = &client->live;
    if (!client->assisted || live->own.seat == NO_SEAT)
        return false;
    for (int i = 0; i < live->own.count; i++)
        if (live->own.inputs[i].input == INPUT_ASSIST)
            return false;
    return !live->game->players[live->own.seat].assisted;
}

void client_mark_assisted(Client *client, Micros now)
{
    client->assisted = true;
    if (owes_assist(client))
        send_now(client, INPUT_ASSIST, now);
}

void client_set_pilot(Client *client, Pilot pilot)
{
    client->cockpit.pilot = pilot;
    client->live.version++;
}

Micros play_update(Client *client, Micros now)
{
    Live *live = &client->live;
    Micros wait = NEVER;
    if (live->round && live->current && !client->told_loaded && clock_is_settled(&client->clock)) {
        if (!round_is_warm_up(live->round))
            put_message(&client->outbox, &(Message){.type = MSG_LOADED, .serial = live->serial});
        client->told_loaded = true;
    }
    if (owes_assist(client))
        send_now(client, INPUT_ASSIST, now);
    if (!client->cockpit.pilot.think)
        client_steer(client, NO_DIRECTION, client->held, now); /* a key held since before the server could be told */
    else if (clock_is_set(&client->clock) && !owes_assist(client))
        wait = cockpit_update(&client->cockpit, live, own_time(client, now), &client->outbox);
    clock_ping(&client->clock, &client->outbox, now);
    return client->clock.urgent_pings > 0 ? MIN(wait, MILLISECONDS(25)) : wait;
}

const Live *client_live(const Client *client)
{
    return &client->live;
}

static void seat_room_members(Scene *scene, const RoomInfo *room)
{
    for (int seat = 0; seat < scene->round->header.seats; seat++)
        scene->figures[seat].present = false;
    for (const MemberInfo *member = room->members; member < room->members + room->member_count; member++) {
        if (member->seat != NO_SEAT && member->seat < scene->round->header.seats) {
            scene->round->header.entrants[member->seat] = member->who;
            scene->figures[member->seat].present = true;
        }
    }
}

static void look_at_round(Client *client, Micros now, Scene *scene)
{
    const Live *live = &client->live;
    Micros own = own_time(client, now), rivals = MIN(now + client->clock.lag, own);
    Viewpoint viewpoint = {.own = &live->own, .rival_tick = live_tick(live, rivals, RIVALS_FREEZE_TICKS), .now = now};
    bool watching = live->own.seat == NO_SEAT;
    own = watching ? rivals : own;
    viewpoint.own_tick = watching ? viewpoint.rival_tick : live_tick(live, own + DISPLAY_DELAY, MAX_TICKS_AHEAD);
    scene_show_live(scene, live->round, &viewpoint);
    scene->tick = watching ? viewpoint.rival_tick : live_tick(live, own, MAX_TICKS_AHEAD);

    const Schedule *schedule = &live->schedule;
    double free_tick = live_free_tick(live, own);
    scene->waiting = schedule->origin == 0 || (!clock_is_set(&client->clock) && live->round->ticks == 0);
    scene->paused = !scene->waiting && schedule->until != UNTIL_OVER;
    scene->countdown = scene->waiting || scene->paused ? 0 : fmax(schedule->from - free_tick, 0) / TICKS_PER_SECOND;
    scene->started = live->round->ticks > 0 || (!scene->waiting && schedule->until > 0 && free_tick >= 0);
    if (round_is_warm_up(live->round)) {
        seat_room_members(scene, &client->status.room);
        scene->started = true;
        scene->countdown = 0;
    }
}

void client_look(Client *client, Micros now, ClientStatus *status, Scene *scene)
{
    *status = client->status;
    clock_health(&client->clock, &status->health);
    status->health.corrections = client->live.corrections;
    Micros left = ticks_to_micros(status->room.phase_ends) - own_time(client, now);
    bool due = status->room.phase_ends != 0 && clock_is_set(&client->clock);
    status->phase_seconds_left = due ? (float)MAX(left, 0) / SECONDS(1) : -1;
    if (client->live.round)
        look_at_round(client, now, scene);
    else if (scene->round)
        scene_clear(scene);
}
