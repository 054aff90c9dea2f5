#include "server/storage/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "common/game/mode.h"
#include "server/storage/course_key.h"

/* A finished round on its way into the tables. */
typedef struct {
    Database *database;
    const PlayedRound *played;
    int64_t round;
    int64_t course; /* 0 while the table has no such course */
    int record;     /* before this round, or NO_TIME */
    int best;       /* in this round, or NO_TIME */
} Entry;

Receipt receipt_blank(ReplayCopy copy)
{
    Receipt receipt = {.replay = copy};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        receipt.achievements[seat].previous_best = NO_TIME;
    return receipt;
}

static SqlValue sql_time(int ticks)
{
    return ticks == NO_TIME ? sql_text(nullptr) : sql_int(ticks);
}

static bool counts(const PlayedRound *played, const Result *result)
{
    return !played->header.entrants[result->seat].bot && !result->assisted;
}

/* The time or the score that a run sets, or NO_TIME. */
static int value_of(const PlayedRound *played, const Result *result)
{
    if (!counts(played, result))
        return NO_TIME;
    if (played->course->mode->plays_for_score)
        return result->score > 0 ? result->score : NO_TIME;
    return result->ticks;
}

static bool beats(const PlayedRound *played, int value, int other)
{
    if (value == NO_TIME || other == NO_TIME)
        return value != NO_TIME;
    return played->course->mode->plays_for_score ? value > other : value < other;
}

static bool won(const PlayedRound *played, const Result *result)
{
    return result->place == 1 && played->results.count > 1 && result->points > 0;
}

/* Finds the course and its record, and counts this round on it if anybody set a value. A generated maze may never come
 * up again, so its bests are listed with the `regular` courses only from its second round. */
static void enter_course(Entry *entry, const char *leader)
{
    const Course *course = entry->played->course;
    CourseKey key = course_key(course);
    SqlRow *row = QUERY(entry->database,
                        "SELECT course, value FROM courses JOIN bests USING (course) WHERE key = ? AND player = holder",
                        sql_int(key.key));
    if (row) {
        entry->course = row_int64(row, 0);
        entry->record = row_int(row, 1);
    }
    if (entry->best == NO_TIME)
        return;
    const char *code = key.one_maze ? course->code : "";
    const char *holder = beats(entry->played, entry->best, entry->record) ? leader : nullptr;
    if (row) {
        QUERY(entry->database,
              "UPDATE courses SET rounds = rounds + 1, regular = 1, last_round = ?, holder = coalesce(?, holder)"
              " WHERE course = ?",
              sql_int(entry->round), sql_text(holder), sql_int(entry->course));
        return;
    }
    QUERY(entry->database, "INSERT INTO courses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?)", sql_int(key.key),
          sql_text(course->mode->name), sql_text(code), sql_text(entry->played->header.level),
          sql_int(course->maze->width), sql_int(course->maze->height), sql_text(key.rules),
          sql_int(course->mode->plays_for_score), sql_int(*code == '\0'), sql_int(entry->round), sql_text(holder));
    entry->course = database_last_row(entry->database);
}

static Achievement enter_player(const Entry *entry, const Result *result, const char *player)
{
    const PlayedRound *played = entry->played;
    QUERY(entry->database,
          "INSERT INTO players VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT DO UPDATE"
          " SET name = ?2, rounds = rounds + 1, wins = wins + ?3, points = points + ?4",
          sql_text(player), sql_text(played->header.entrants[result->seat].name), sql_int(won(played, result)),
          sql_int(result->points));

    SqlRow *row = QUERY(entry->database, "SELECT value FROM bests WHERE course = ? AND player = ?",
                        sql_int(entry->course), sql_text(player));
    int value = value_of(played, result), previous = row ? row_int(row, 0) : NO_TIME;
    Achievement achievement = {
        .personal_best = beats(played, value, previous),
        .record = value == entry->best && entry->record != NO_TIME && beats(played, value, entry->record),
        .previous_best = previous,
    };
    if (achievement.personal_best)
        QUERY(entry->database, "REPLACE INTO bests VALUES (?, ?, ?, ?, ?)", sql_int(entry->course), sql_text(player),
              sql_int(value), sql_int(entry->round), sql_int(result->seat));
    return achievement;
}

static void enter_results(Database *database, const PlayedRound *played, int64_t round, Achievement *achievements)
{
    const Results *results = &played->results;
    Entry entry = {.database = database, .played = played, .round = round, .record = NO_TIME, .best = NO_TIME};
    char *players[MAX_SEATS] = {};
    const char *leader = nullptr;
    bool anybody_counts = false;
    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        if (!counts(played, result))
            continue;
        anybody_counts = true;
        players[i] = name_key(played->header.entrants[result->seat].name);
        if (beats(played, value_of(played, result), entry.best)) {
            entry.best = value_of(played, result);
            leader = players[i];
        }
    }
    if (anybody_counts)
        enter_course(&entry, leader);

    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        const Entrant *entrant = &played->header.entrants[result->seat];
        Achievement *achievement = &achievements[result->seat];
        if (players[i])
            *achievement = enter_player(&entry, result, players[i]);
        QUERY(database, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", sql_int(round),
              sql_int(result->seat), sql_text(entrant->name), sql_int(entrant->bot), sql_int(result->assisted),
              sql_int(result->place), sql_int(won(played, result)), sql_time(result->ticks), sql_int(result->steps),
              sql_int(result->score), sql_int(result->points), sql_time(achievement->previous_best),
              sql_int(achievement->personal_best), sql_int(achievement->record));
        free(players[i]);
    }
}

static void recall_achievements(Database *database, int64_t round, Achievement *achievements)
{
    SqlRow *row = QUERY(database,
                        "SELECT seat, personal_best, record, coalesce(previous_best, ?) FROM results"
                        " WHERE round = ? AND seat BETWEEN 0 AND ?",
                        sql_int(NO_TIME), sql_int(round), sql_int(MAX_SEATS - 1));
    for (; row; row = database_next(database, row))
        achievements[row_int(row, 0)] = (Achievement){row_int(row, 1), row_int(row, 2), row_int(row, 3)};
}

static void choose_copy(Receipt *receipt, const char *data_dir, ReplayCopy earlier)
{
    if (!replay_exists(data_dir, earlier.name) || strcmp(earlier.name, receipt->replay.name) == 0)
        return;
    bool ours_is_longer = receipt->replay.ticks > earlier.ticks;
    receipt->spare = ours_is_longer ? earlier : receipt->replay;
    if (!ours_is_longer)
        receipt->replay = earlier;
}

Receipt ledger_enter(Database *database, const char *data_dir, const PlayedRound *round, ReplayCopy copy)
{
    const RoundHeader *header = &round->header;
    Receipt receipt = receipt_blank(copy);
    SqlRow *row = QUERY(database, "SELECT round, finished, replay, replay_ticks FROM rounds WHERE id = ?",
                        sql_int((int64_t)header->id));
    bool has_results = row && row_int(row, 1);
    int64_t number = row ? row_int64(row, 0) : 0;
    if (row) {
        ReplayCopy earlier = {.ticks = (uint32_t)row_int(row, 3)};
        ROW_TEXT(row, 2, earlier.name);
        choose_copy(&receipt, data_dir, earlier);
    }
    SqlValue replay = sql_text(*receipt.replay.name ? receipt.replay.name : nullptr);
    if (row) {
        QUERY(database, "UPDATE rounds SET finished = ?, replay = ?, replay_ticks = ? WHERE round = ?",
              sql_int(has_results || round->finished), replay, sql_int(receipt.replay.ticks), sql_int(number));
    } else {
        QUERY(database, "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              sql_int((int64_t)header->id), sql_int((int64_t)header->match_id), sql_int(header->unix_seconds),
              sql_text(header->room), sql_text(round->course->mode->name), sql_text(round->course->code),
              sql_int(header->number), sql_int(header->of), sql_int(round->finished), replay,
              sql_int(receipt.replay.ticks));
        number = database_last_row(database);
    }

    if (has_results)
        recall_achievements(database, number, receipt.achievements);
    else if (round->finished)
        enter_results(database, round, number, receipt.achievements);
    return receipt;
}
