#include "server/core/match.h"

#include "common/game/mode.h"
#include "server/core/heat.h"
#include "server/core/room.h"

enum {
    LOADING_TICKS = 3 * TICKS_PER_SECOND,
    MIN_COUNTDOWN_TICKS = TICKS_PER_SECOND / 2, /* so that word of GO reaches everybody before GO does */
    COUNT_IN_TICKS = TICKS_PER_SECOND,
    BOTS_REST_TICKS = TICKS_PER_SECOND / 2,
    BOTS_GATHER_TICKS = 2 * TICKS_PER_SECOND,
    ALL_READY_TICKS = TICKS_PER_SECOND,
    MOST_READY_TICKS = 15 * TICKS_PER_SECOND,
    QUICK_COURSE_CELLS = 4096,
};

static void enter(Room *room, Phase phase, uint32_t ticks)
{
    room->phase = phase;
    room->phase_ends = ticks > 0 ? room->server->tick + ticks : 0;
    room->start_delay = -1;
    room->changed = true;
    room->next_news = 0;
    for (size_t i = 0; i < room->member_count; i++) {
        MemberInfo *info = &room->members[i]->info;
        info->ready = info->who.bot && info->role == ROLE_RACER;
    }
}

static RoundHeader new_header(const Room *room)
{
    const Server *server = room->server;
    RoundHeader header = {.id = server_random(server), .unix_seconds = server->port.unix_seconds(server->port.context)};
    TEXT_COPY(header.room, room->name);
    return header;
}

/* A small race with the room's own speed and steering, and a seat for each place in the room. */
static void open_warm_up(Room *room)
{
    Rules chosen = room_rules(room, 0), rules = rules_default();
    rules.recipe.width = 9;
    rules.recipe.height = 7;
    rules.step_ms = chosen.step_ms;
    rules.steering = chosen.steering;
    rules.fog = rules.items = rules.beacon = 0;
    rules.finish_ms = 3000;
    rules.time_limit_s = 600;
    RoundHeader header = new_header(room);
    rules_settle_seed(&rules, 0, server_random(room->server), header.unix_seconds);

    Member *seats[MAX_SEATS] = {};
    for (size_t i = 0; i < room->member_count; i++)
        if (room->members[i]->info.role == ROLE_RACER)
            seats[header.seats++] = room->members[i];
    header.seats = room->server->settings.room_size;
    Course *course = course_build(&rules, nullptr);
    heat_open(room, &header, course, seats);
    course_release(course);
    heat_go(room, 0);
}

/* Where the mode has too few seats, those who have gone longest without a rest sit out. */
static int choose_players(Room *room, int most, Member **seats)
{
    int count = 0;
    for (size_t i = 0; i < room->member_count; i++)
        if (room->members[i]->info.role == ROLE_RACER)
            seats[count++] = room->members[i];
    room->rounds_run++;
    for (; count > most && count > 1; count--) {
        int resting = count - 1;
        for (int i = count - 1; i-- > 0;)
            if (seats[i]->info.away != seats[resting]->info.away ? seats[i]->info.away
                                                                 : seats[i]->rested < seats[resting]->rested)
                resting = i;
        seats[resting]->rested = room->rounds_run;
        for (int i = resting; i < count - 1; i++)
            seats[i] = seats[i + 1];
    }
    return count;
}

static void open_round(Room *room, Course *course)
{
    for (size_t i = room->member_count; course->rules.spectate == SPECTATE_NONE && i-- > 0;)
        if (room->members[i]->info.role == ROLE_SPECTATOR && room->members[i] != room->owner)
            room_remove(room->members[i], BYE_NOT_ALLOWED, "this room allows no spectators");

    RoundHeader header = new_header(room);
    header.match_id = room->match_id;
    header.number = room->round_number;
    header.of = room->rounds;
    TEXT_COPY(header.level, playlist_level_name(room->server->playlist, room->round_number - 1));
    Member *seats[MAX_SEATS];
    header.seats = choose_players(room, course->mode->max_seats, seats);
    for (int seat = 0; seat < header.seats; seat++)
        header.entrants[seat] = seats[seat]->info.who;
    heat_open(room, &header, course, seats);
    enter(room, PHASE_COUNTDOWN, LOADING_TICKS);
}

void match_deliver_course(Room *room, Course *course)
{
    room->ticket = 0;
    if (room->racers > 0)
        open_round(room, course);
    else
        match_stop(room);
    course_release(course);
}

static void begin_next_round(Room *room)
{
    Server *server = room->server;
    CourseOrder order = {.rules = room_rules(room, room->round_number), .maze = server->playlist->maze};
    rules_settle_seed(&order.rules, room->round_number, server_random(server),
                      server->port.unix_seconds(server->port.context));
    room->round_number++;
    enter(room, PHASE_COUNTDOWN, 0);
    const Recipe *recipe = &order.rules.recipe;
    if ((order.maze ? (int)maze_cell_count(order.maze) : recipe->width * recipe->height) <= QUICK_COURSE_CELLS) {
        match_deliver_course(room, course_build(&order.rules, order.maze));
    } else {
        room->ticket = order.ticket = ++server->last_ticket;
        server->port.order_course(server->port.context, order);
    }
}

static void leave_match(Room *room)
{
    if (room->phase != PHASE_LOBBY) {
        room->server->matches_running--;
        room->server->matches_played += room->phase == PHASE_PODIUM;
    }
    room->ticket = 0;
}

void match_stop(Room *room)
{
    if (room->phase == PHASE_LOBBY)
        return;
    leave_match(room);
    enter(room, PHASE_LOBBY, 0);
    heat_close(room);
}

static bool matches_are_used_up(const Server *server)
{
    return server->settings.matches > 0 && server->matches_played + server->matches_running >= server->settings.matches;
}

static void begin_match(Room *room)
{
    leave_match(room);
    room->server->matches_running++;
    room->match_id = server_random(room->server);
    room->round_number = 0;
    room->rounds = room_rules(room, 0).rounds;
    for (size_t i = 0; i < room->member_count; i++)
        room->members[i]->info.points = room->members[i]->info.wins = 0;
    begin_next_round(room);
}

/* Nobody needs to read the results where only bots are present. */
static uint32_t reading_ticks(const Room *room)
{
    uint32_t ticks = ms_to_ticks(room->heat.round->course->rules.results_ms);
    return MAX(room_people_online(room) > 0 ? ticks : MIN(ticks, BOTS_REST_TICKS), 1);
}

static void end_round(Room *room)
{
    Results results;
    heat_conclude(room, &results);
    for (const Result *result = results.items; result < results.items + results.count; result++) {
        Member *member = room->heat.seats[result->seat];
        if (member) {
            member->info.points += result->points;
            member->info.wins += result->place == 1 && result->points > 0;
        }
    }
    room->server->report.rounds++;
    enter(room, PHASE_RESULTS, reading_ticks(room));
}

static void leave_results(Room *room)
{
    const Server *server = room->server;
    if (room->round_number < room->rounds) {
        begin_next_round(room);
        return;
    }
    server_log(server, "match_end", FACTS(FACT("room", room->name), NUMBER_FACT("rounds", room->rounds)));
    bool hurried = server->settings.min_players > 0 || matches_are_used_up(server);
    enter(room, PHASE_PODIUM, hurried ? (reading_ticks(room) + 1) / 2 : reading_ticks(room) * 3);
}

typedef struct {
    int racers, people, ready, loading;
} Headcount;

/* Of the racers who are here to be asked. */
static Headcount count_heads(const Room *room)
{
    Headcount count = {};
    for (size_t i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member->info.role == ROLE_RACER && !member->info.away) {
            count.racers++;
            count.people += !member->info.who.bot;
            count.ready += !member->info.who.bot && member->info.ready;
            count.loading += member->connection && member->info.seat != NO_SEAT && !member->loaded;
        }
    }
    return count;
}

static bool all_are_ready(const Room *room)
{
    Headcount count = count_heads(room);
    return count.people > 0 && count.ready == count.people;
}

/* How long until the lobby starts a match by itself, or -1. */
static int start_delay(const Room *room)
{
    Headcount count = count_heads(room);
    int min_players = room->server->settings.min_players;
    if (count.racers == 0 || matches_are_used_up(room->server))
        return -1;
    if (min_players > 0)
        return count.racers >= MIN(min_players, room->server->settings.room_size) ? 0 : -1;
    if (count.people == 0) /* an owner who watches bots says when, and a person who has dropped is waited for */
        return room->owner || count.racers < room->racers ? -1 : BOTS_GATHER_TICKS;
    if (count.ready == count.people)
        return ALL_READY_TICKS;
    return count.ready * 2 > count.people ? MOST_READY_TICKS : -1;
}

static bool time_is_up(const Room *room)
{
    return room->phase_ends != 0 && room->server->tick >= room->phase_ends;
}

static void tick_lobby(Room *room)
{
    int delay = start_delay(room);
    if (delay != room->start_delay) {
        if (room->start_delay < 0)
            room->start_by = room->server->tick + MOST_READY_TICKS;
        room->start_delay = delay;
        room->phase_ends = delay < 0 ? 0 : MIN(room->server->tick + delay, room->start_by);
        room->changed = true;
    }
    if (time_is_up(room))
        begin_match(room);
    else if (room->member_count > 0 && (!room->heat.round || room->heat.game->over))
        open_warm_up(room);
}

static void tick_countdown(Room *room)
{
    const Round *round = room->heat.round;
    if (room->ticket != 0)
        return;
    if (!heat_is_held(&room->heat)) {
        if (time_is_up(room))
            enter(room, PHASE_RACE, 0);
    } else if (time_is_up(room) || count_heads(room).loading == 0) {
        uint32_t countdown = MAX(ms_to_ticks(round->course->rules.countdown_ms), MIN_COUNTDOWN_TICKS);
        heat_go(room, countdown);
        enter(room, PHASE_COUNTDOWN, countdown);
        server_log(room->server, "round_start",
                   FACTS(FACT("room", room->name), FACT("code", round->course->code),
                         NUMBER_FACT("round", round->header.number), NUMBER_FACT("racers", round->header.seats)));
    }
}

void match_tick(Room *room)
{
    if (room->racers == 0)
        match_stop(room);
    heat_tick(room);
    switch (room->phase) {
    case PHASE_LOBBY:
        tick_lobby(room);
        break;
    case PHASE_COUNTDOWN:
        tick_countdown(room);
        break;
    case PHASE_RACE:
        if (room->heat.game->over)
            end_round(room);
        else if (heat_is_held(&room->heat) && !room->owner && count_heads(room).racers == room->racers)
            heat_go(room, COUNT_IN_TICKS); /* nobody could end the pause, and nobody is waited for */
        break;
    case PHASE_RESULTS:
        if (time_is_up(room) || all_are_ready(room))
            leave_results(room);
        break;
    case PHASE_PODIUM:
        if (all_are_ready(room) && !matches_are_used_up(room->server))
            begin_match(room);
        else if (time_is_up(room))
            match_stop(room);
        break;
    }
}

bool match_start(Room *room, Error *error)
{
    if (room->phase == PHASE_COUNTDOWN || room->phase == PHASE_RACE)
        return true; /* a second press, on its way as the first took effect */
    if (room->racers == 0)
        return error_set(error, "a match needs a racer: join in, or add a bot");
    if (room->phase == PHASE_RESULTS)
        leave_results(room);
    else if (matches_are_used_up(room->server))
        return error_set(error, "this server has played its last match");
    else
        begin_match(room);
    return true;
}

bool match_restart_round(Room *room, Error *error)
{
    if ((room->phase != PHASE_COUNTDOWN && room->phase != PHASE_RACE) || room->ticket != 0 || room->racers == 0)
        return error_set(error, "there is no round to restart");
    open_round(room, room->heat.round->course);
    return true;
}

bool match_pause(Room *room, bool on, Error *error)
{
    bool counting_down = room->phase == PHASE_COUNTDOWN && room->ticket == 0 && !heat_is_held(&room->heat);
    if (room->phase != PHASE_RACE && !counting_down)
        return !on || error_set(error, "there is no round to pause");
    if (on && !heat_is_held(&room->heat)) {
        heat_pause(room);
        enter(room, PHASE_RACE, 0);
    } else if (!on && heat_is_held(&room->heat)) {
        heat_go(room, COUNT_IN_TICKS);
    }
    return true;
}

bool match_change_rules(Room *room, const RuleChanges *choices, const char *preset, Error *error)
{
    const Playlist *playlist = room->server->playlist;
    if (room->phase != PHASE_LOBBY)
        return error_set(error, "the rules can be changed only in the lobby");
    for (int round = 0; round < MAX(playlist->levels.count, 1); round++) {
        Rules rules = playlist_rules(playlist, round, choices);
        if (!course_check(&rules, playlist->maze, error))
            return false;
    }
    Rules before = room_rules(room, 0);
    room->choices = *choices;
    TEXT_COPY(room->preset, preset);
    room->changed = true;
    room->start_delay = -1; /* everybody gets the whole wait to see the change */
    room->phase_ends = 0;
    Rules after = room_rules(room, 0);
    if (after.step_ms != before.step_ms || after.steering != before.steering)
        open_warm_up(room);
    return true;
}
