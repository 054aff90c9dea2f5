/* What saving and reading cost. Usage: bench_storage FOLDER, an empty folder that is left holding 100,000 rounds. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/base/random.h"
#include "server/storage/batch.h"
#include "server/storage/records.h"
#include "server/storage/shelf.h"

enum { SEATS = 8, INPUTS_A_SECOND = 3, ROOMS = 1000, ROUND_SECONDS = 30, STORED_ROUNDS = 100000 };

static double cpu_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void report(const char *measure, double value)
{
    printf("{\"measure\":\"%s\",\"value\":%.2f}\n", measure, value);
    fflush(stdout);
}

/* Racers who press keys at random until the time limit. */
static Round *wandering_round(int seconds, int side)
{
    Rules rules = rules_default();
    rules.time_limit_s = seconds;
    rules.recipe.width = rules.recipe.height = side;
    rules_settle_seed(&rules, 0, 1, 0);
    RoundHeader header = {.unix_seconds = 1798761600, .room = "main", .number = 1, .of = 5, .seats = SEATS};
    for (int seat = 0; seat < SEATS; seat++)
        snprintf(header.entrants[seat].name, NAME_SIZE, "Player %d", seat);
    Course *course = course_build(&rules, nullptr);
    Round *round = round_create(&header, course);
    course_release(course);
    Random random = {1};
    round->ticks = (uint32_t)seconds * TICKS_PER_SECOND;
    for (uint32_t tick = 0; tick < round->ticks; tick++)
        for (int seat = 0; seat < SEATS; seat++)
            if (random_below(&random, TICKS_PER_SECOND) < INPUTS_A_SECOND)
                round_add_input(round, (TimedInput){tick, (uint8_t)seat, (Input)random_below(&random, INPUT_ASSIST)});
    return round;
}

static Buffer replay_of(const Round *round)
{
    Buffer bytes = {};
    ReplayWriter writer = {};
    Game *game = game_create(round->course, SEATS);
    while (!game->over) {
        round_play(round, game, game->tick + TICKS_PER_SECOND);
        replay_write(&writer, round, game, &bytes);
    }
    free(game);
    return bytes;
}

static void measure_replays(void)
{
    Round *minute = wandering_round(60, 31), *ten_minutes = wandering_round(600, 128);
    Buffer small = replay_of(minute), large = replay_of(ten_minutes);
    report("replay_bytes_one_minute", (double)small.length);
    Replay replay;
    Error error;
    double start = cpu_ms();
    if (!replay_read(large.data, large.length, &replay, &error) || replay.round->ticks != ten_minutes->ticks)
        abort();
    report("verify_ten_minutes_ms", cpu_ms() - start);
    round_free(replay.round);
    round_free(minute);
    round_free(ten_minutes);
    buffer_free(&small);
    buffer_free(&large);
}

static void on_saved(void *, const SavedRound *round)
{
    if (!round->saved)
        abort();
}

static void on_warning(void *, const char *text)
{
    fprintf(stderr, "%s\n", text);
}

/* In real time. Each second a thirtieth of the rooms end a round and begin the next. */
static void measure_recording(const char *folder)
{
    enum { SECONDS_RUN = 10 };
    Round *round = wandering_round(ROUND_SECONDS, 31);
    Game *states[ROUND_SECONDS + 1] = {game_create(round->course, SEATS)};
    for (int second = 1; second <= ROUND_SECONDS; second++) {
        game_copy(&states[second], states[second - 1]);
        round_play(round, states[second], (uint32_t)second * TICKS_PER_SECOND);
    }
    Archive *archive = archive_open(uv_default_loop(), folder, (ArchiveListener){nullptr, on_saved, on_warning});
    Recorder recorder = archive_recorder(archive);
    void *recordings[ROOMS] = {};
    uint64_t ids[ROOMS];
    double start = 0;
    for (int second = 0; second <= SECONDS_RUN + 1; second++) {
        if (second == 1)
            start = cpu_ms();
        if (second == SECONDS_RUN + 1)
            report("recording_cpu_us_per_player_second", (cpu_ms() - start) * 1000 / (SECONDS_RUN * ROOMS * SEATS));
        for (int room = 0; room < ROOMS; room++) {
            const Game *game = states[(room + second) % ROUND_SECONDS + 1];
            if (!recordings[room])
                ids[room] = hash_add((uint64_t)room, (uint64_t)second);
            round->header.id = round->header.match_id = ids[room];
            if (!recordings[room])
                recordings[room] = recorder.begin(recorder.context, round);
            bool ends = game->over || second > SECONDS_RUN;
            (ends ? recorder.end : recorder.progress)(recordings[room], round, game);
            if (ends)
                recordings[room] = nullptr;
        }
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    }
    archive_close(archive);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    for (int second = 0; second <= ROUND_SECONDS; second++)
        free(states[second]);
    round_free(round);
}

/* The worst case: each round is on a maze of its own, and eight of 10,000 players finish it. */
static void fill_records(const char *folder)
{
    Round *round = wandering_round(1, 9);
    PlayedRound played = {.header = round->header, .course = round->course, .finished = true, .results.count = SEATS};
    Database *database = database_create(folder, DATABASE_WRITE);
    database_begin(database);
    for (int i = 0; i < STORED_ROUNDS; i++) {
        played.header.id = scramble((uint64_t)i);
        played.header.match_id = scramble((uint64_t)i / 5);
        played.course->rules.boost_ms = i % 1000;
        played.course->rules.glimpse_ms = i / 1000;
        for (int seat = 0; seat < SEATS; seat++) {
            snprintf(played.header.entrants[seat].name, NAME_SIZE, "Player %d", (i / 5 * SEATS + seat) % 10000);
            played.results.items[seat] = (Result){seat, seat + 1, 600 + seat, 80, 0, SEATS - seat, false};
        }
        ledger_enter(database, folder, &played, (ReplayCopy){});
    }
    Error error;
    if (!database_end(database, &error))
        abort();
    database_free(database);
    round_free(round);
}

static void measure_reading(const char *folder)
{
    Records records;
    Error error;
    double start = cpu_ms();
    if (!records_read(folder, 20, &records, &error) || records.rounds < STORED_ROUNDS)
        abort();
    report("records_100000_rounds_ms", cpu_ms() - start);
    records_free(&records);

    start = cpu_ms();
    Shelf *shelf = shelf_open(folder);
    ShelfEntry entry;
    for (int i = 0; i < 20; i++)
        shelf_entry(shelf, i, &entry);
    report("shelf_first_page_ms", cpu_ms() - start);
    report("shelf_replays", shelf_count(shelf));
    shelf_close(shelf);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: bench_storage FOLDER\n", stderr);
        return 2;
    }
    measure_replays();
    measure_recording(argv[1]);
    fill_records(argv[1]);
    measure_reading(argv[1]);
    return 0;
}
