#include "server/storage/records.h"

#include <stdlib.h>

#include "server/storage/course_key.h"
#include "server/storage/replay_folder.h"

/* CROSS JOIN keeps the tables in this order, so that a limit on courses ends the query early. */
#define SELECT_BEST                                                                                         \
    "SELECT name, is_score, value, played, replay, seat, courses.mode, courses.code, level, width, height," \
    " rules, courses.rounds FROM courses CROSS JOIN bests USING (course) CROSS JOIN rounds USING (round)"   \
    " CROSS JOIN results USING (round, seat)"

static void read_best(SqlRow *row, const char *data_dir, Best *best)
{
    *best = (Best){
        .is_score = row_int(row, 1),
        .value = row_int(row, 2),
        .unix_seconds = row_int64(row, 3),
        .seat = CLAMP(row_int(row, 5), 0, MAX_SEATS - 1),
        .width = row_int(row, 9),
        .height = row_int(row, 10),
        .rounds = row_int(row, 12),
    };
    ROW_TEXT(row, 0, best->name);
    ROW_TEXT(row, 6, best->mode);
    ROW_TEXT(row, 7, best->code);
    ROW_TEXT(row, 8, best->level);
    ROW_TEXT(row, 11, best->rules);
    char name[REPLAY_NAME_SIZE];
    Error ignored;
    ROW_TEXT(row, 4, name);
    if (replay_exists(data_dir, name))
        replay_path(best->replay, data_dir, name, &ignored);
}

static int read_tallies(Database *database, SqlRow *row, Tally **tallies)
{
    size_t count = 0, capacity = 0;
    for (; row; row = database_next(database, row)) {
        Tally tally = {
            .bot = row_int(row, 1), .rounds = row_int(row, 2), .wins = row_int(row, 3), .points = row_int(row, 4)};
        ROW_TEXT(row, 0, tally.name);
        *tallies = grow(*tallies, &capacity, count + 1, sizeof tally);
        (*tallies)[count++] = tally;
    }
    return (int)count;
}

static void read_players(Database *database, int limit, Records *records)
{
    SqlRow *row = QUERY(
        database, "SELECT name, 0, rounds, wins, points FROM players ORDER BY wins DESC, points DESC, player LIMIT ?",
        sql_int(limit));
    records->player_count = read_tallies(database, row, &records->players);
}

static void read_bests(Database *database, const char *data_dir, int limit, Records *records)
{
    size_t capacity = 0;
    SqlRow *row = QUERY(database, SELECT_BEST " WHERE player = holder ORDER BY regular DESC, last_round DESC LIMIT ?",
                        sql_int(limit));
    for (; row; row = database_next(database, row)) {
        records->bests = grow(records->bests, &capacity, (size_t)records->best_count + 1, sizeof(Best));
        read_best(row, data_dir, &records->bests[records->best_count++]);
    }
}

static void read_standings(Database *database, int64_t match_id, PastMatch *match)
{
    SqlRow *row = QUERY(database,
                        "SELECT name, bot, count(*), sum(won) AS wins, sum(points) AS total"
                        " FROM rounds CROSS JOIN results USING (round) WHERE match_id = ? AND finished"
                        " GROUP BY name, bot ORDER BY total DESC, wins DESC, name",
                        sql_int(match_id));
    match->standing_count = read_tallies(database, row, &match->standings);
}

static void read_matches(Database *database, int limit, Records *records)
{
    size_t capacity = 0;
    SqlRow *row = QUERY(database,
                        "SELECT match_id, played, room, mode, planned,"
                        " (SELECT count(*) FROM rounds WHERE match_id = last.match_id AND finished)"
                        " FROM rounds AS last"
                        " WHERE round = (SELECT max(round) FROM rounds WHERE match_id = last.match_id AND finished)"
                        " ORDER BY round DESC LIMIT ?",
                        sql_int(limit));
    for (; row; row = database_next(database, row)) {
        PastMatch match = {.unix_seconds = row_int64(row, 1), .of = row_int(row, 4), .rounds = row_int(row, 5)};
        ROW_TEXT(row, 2, match.room);
        ROW_TEXT(row, 3, match.mode);
        read_standings(database, row_int64(row, 0), &match);
        records->matches = grow(records->matches, &capacity, (size_t)records->match_count + 1, sizeof match);
        records->matches[records->match_count++] = match;
    }
}

bool records_read(const char *data_dir, int limit, Records *records, Error *error)
{
    *records = (Records){};
    Database *database = database_create(data_dir, DATABASE_READ);
    database_begin(database);
    SqlRow *row = database_query(database, "SELECT count(*) FROM rounds WHERE finished", nullptr);
    records->rounds = row ? row_int(row, 0) : 0;
    read_players(database, limit, records);
    read_bests(database, data_dir, limit, records);
    read_matches(database, limit, records);
    bool read = database_end(database, error);
    database_free(database);
    return read;
}

void records_free(Records *records)
{
    for (int i = 0; i < records->match_count; i++)
        free(records->matches[i].standings);
    free(records->matches);
    free(records->bests);
    free(records->players);
    *records = (Records){};
}

bool records_find_best(const char *data_dir, const Course *course, const char *name, Best *best)
{
    char *player = name ? name_key(name) : nullptr;
    int64_t key = course_key(course).key;
    Database *database = database_create(data_dir, DATABASE_READ);
    database_begin(database);
    SqlRow *row =
        QUERY(database, SELECT_BEST " WHERE key = ? AND player = coalesce(?, holder)", sql_int(key), sql_text(player));
    if (row)
        read_best(row, data_dir, best);
    Error ignored;
    bool found = database_end(database, &ignored) && row;
    database_free(database);
    free(player);
    return found;
}
