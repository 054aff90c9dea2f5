#include "tests/unit/storage/sample.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/files.h"
#include "server/storage/replay_folder.h"

Rules sample_rules(const char *changes)
{
    RuleChanges set = {};
    char name[RULE_TEXT_SIZE], value[RULE_TEXT_SIZE];
    Error error;
    for (int used; sscanf(changes, " %47[^=]=%47s%n", name, value, &used) == 2; changes += used)
        if (!rule_changes_set(&set, name, value, &error))
            fail_msg("%s", error.text);
    Rules rules = rules_default();
    rules_apply(&rules, &set);
    rules_settle_seed(&rules, 0, 1, 0);
    return rules;
}

static RoundHeader header_for(const char *names)
{
    static int made;
    made++;
    RoundHeader header = {
        .id = 0xf000000000000000u + (uint64_t)made,
        .match_id = (uint64_t)made,
        .unix_seconds = 1798761600 + made,
        .room = "main",
        .number = 1,
        .of = 5,
    };
    char name[NAME_SIZE];
    for (int used; sscanf(names, " %95s%n", name, &used) == 1; names += used) {
        Entrant *entrant = &header.entrants[header.seats];
        *entrant = (Entrant){.id = header.seats + 1, .look = header.seats, .bot = name[0] == '*'};
        TEXT_COPY(entrant->name, name + entrant->bot);
        header.seats++;
    }
    return header;
}

Round *sample_round_on(Course *course, const char *names, Skill skill)
{
    RoundHeader header = header_for(names);
    Round *round = round_create(&header, course);
    Game *game = game_create(course, header.seats);
    Bot *bots[MAX_SEATS] = {};
    for (int seat = 0; seat < header.seats; seat++)
        bots[seat] = bot_create(course, seat, skill, (uint64_t)seat);
    while (!game->over) {
        for (int seat = 0; seat < header.seats; seat++) {
            Input input = bot_think(bots[seat], game);
            if (input != NO_INPUT)
                round_add_input(round, (TimedInput){game->tick, (uint8_t)seat, input});
        }
        round_play(round, game, game->tick + 1);
    }
    round->ticks = game->tick;
    for (int seat = 0; seat < header.seats; seat++)
        bot_free(bots[seat]);
    free(game);
    return round;
}

Round *sample_round(const char *changes, const char *names, Skill skill)
{
    Rules rules = sample_rules(changes);
    Course *course = course_build(&rules, nullptr);
    Round *round = sample_round_on(course, names, skill);
    course_release(course);
    return round;
}

Game *sample_game(const Round *round, uint32_t tick)
{
    Game *game = game_create(round->course, round->header.seats);
    round_play(round, game, tick);
    return game;
}

void sample_delay(Round *round, int seat, uint32_t ticks)
{
    TimedInput *inputs = round->inputs;
    for (size_t i = 0; i < round->input_count; i++) {
        TimedInput input = inputs[i];
        input.tick += input.seat == seat ? ticks : 0;
        size_t at = i;
        for (; at > 0 && inputs[at - 1].tick > input.tick; at--)
            inputs[at] = inputs[at - 1];
        inputs[at] = input;
    }
    Game *game = sample_game(round, UINT32_MAX);
    round->ticks = game->tick;
    free(game);
}

Results sample_results(const Round *round)
{
    Game *game = sample_game(round, round->ticks);
    Results results;
    game_results(game, round->course, &results);
    free(game);
    return results;
}

void assert_same_results(const Results *a, const Results *b)
{
    assert_int_equal(a->count, b->count);
    for (int i = 0; i < a->count; i++) {
        assert_memory_equal(&a->items[i], &b->items[i], offsetof(Result, assisted));
        assert_int_equal(a->items[i].assisted, b->items[i].assisted);
    }
}

Buffer sample_replay(const Round *round, uint32_t interval)
{
    Buffer bytes = {};
    ReplayWriter writer = {};
    Game *game = sample_game(round, 0);
    while (!game->over) {
        round_play(round, game, game->tick + interval);
        assert_true(replay_write(&writer, round, game, &bytes));
    }
    free(game);
    return bytes;
}

static void on_saved(void *context, const SavedRound *round)
{
    Saver *saver = context;
    saver->outcomes = grow(saver->outcomes, &saver->capacity, saver->count + 1, sizeof(Outcome));
    Outcome *outcome = &saver->outcomes[saver->count++];
    *outcome = (Outcome){.id = round->header->id, .saved = round->saved};
    TEXT_COPY(outcome->replay, round->replay ? round->replay : "");
    memcpy(outcome->achievements, round->achievements, sizeof outcome->achievements);
}

static void on_warning(void *context, const char *text)
{
    Saver *saver = context;
    saver->warnings++;
    TEXT_COPY(saver->warning.text, text);
}

void saver_open(Saver *saver, const char *data_dir)
{
    *saver = (Saver){};
    saver->archive = archive_open(uv_default_loop(), data_dir, (ArchiveListener){saver, on_saved, on_warning});
    saver->recorder = archive_recorder(saver->archive);
}

void *saver_begin(Saver *saver, const Round *round)
{
    return saver->recorder.begin(saver->recorder.context, round);
}

void saver_play(Saver *saver, void *recording, const Round *round, uint32_t from, uint32_t until, bool ends)
{
    Game *game = sample_game(round, from);
    while (game->tick < until && !game->over) {
        round_play(round, game, MIN(game->tick + TICKS_PER_SECOND, until));
        if (!game->over)
            saver->recorder.progress(recording, round, game);
    }
    if (ends)
        saver->recorder.end(recording, round, game);
    free(game);
}

void saver_record(Saver *saver, const Round *round, uint32_t until)
{
    saver_play(saver, saver_begin(saver, round), round, 0, until, true);
}

void saver_wait(Saver *saver, size_t outcomes)
{
    while (saver->count < outcomes && uv_run(uv_default_loop(), UV_RUN_ONCE))
        continue;
    assert_true(saver->count >= outcomes);
}

void saver_close(Saver *saver)
{
    archive_close(saver->archive);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

void saver_free(Saver *saver)
{
    free(saver->outcomes);
}

Outcome sample_save(const char *data_dir, Round *round)
{
    Saver saver;
    saver_open(&saver, data_dir);
    saver_record(&saver, round, round->ticks);
    round_free(round);
    saver_close(&saver);
    assert_int_equal(saver.count, 1);
    Outcome outcome = saver.outcomes[0];
    saver_free(&saver);
    return outcome;
}

int scratch_create(void **state)
{
    char temporary[PATH_SIZE];
    size_t size = sizeof temporary;
    assert_int_equal(uv_os_tmpdir(temporary, &size), 0);
    *state = strdup(path_in(temporary, "mazerace-XXXXXX"));
    return mkdtemp(*state) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

int scratch_remove(void **state)
{
    int status = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return status;
}

const char *path_in(const char *folder, const char *name)
{
    static char paths[4][PATH_SIZE];
    static size_t used;
    char *path = paths[used++ % COUNT_OF(paths)];
    Error error;
    assert_true(path_join(path, folder, name, &error));
    return path;
}

void write_bytes(const char *path, const void *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

Buffer read_bytes(const char *path)
{
    Buffer bytes = {};
    Error error;
    if (!file_read(path, REPLAY_MAX_BYTES, &bytes, &error))
        fail_msg("%s", error.text);
    return bytes;
}

static void count_one(void *count, const char *)
{
    ++*(int *)count;
}

int count_replays(const char *data_dir)
{
    int count = 0;
    replay_folder_list(data_dir, count_one, &count);
    return count;
}

void run_sql(const char *data_dir, const char *sql)
{
    sqlite3 *sqlite;
    assert_int_equal(sqlite3_open(path_in(data_dir, "records.db"), &sqlite), SQLITE_OK);
    assert_int_equal(sqlite3_exec(sqlite, sql, nullptr, nullptr, nullptr), SQLITE_OK);
    sqlite3_close(sqlite);
}
