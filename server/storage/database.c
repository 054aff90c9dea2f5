#include "server/storage/database.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "platform/files.h"

enum { APPLICATION_ID = 0x4d5a5243, BUSY_TIMEOUT_MS = 30000 };

/* docs/formats.md explains each column. */
static const char schema[] =
    "PRAGMA application_id = 0x4d5a5243;"
    "PRAGMA user_version = 1;"
    "CREATE TABLE rounds (round INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, match_id INTEGER NOT NULL,"
    " played INTEGER NOT NULL, room TEXT NOT NULL, mode TEXT NOT NULL, code TEXT NOT NULL, number INTEGER NOT NULL,"
    " planned INTEGER NOT NULL, finished INTEGER NOT NULL, replay TEXT, replay_ticks INTEGER NOT NULL) STRICT;"
    "CREATE INDEX rounds_by_match ON rounds (match_id) WHERE finished;"
    "CREATE TABLE results (round INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, name TEXT NOT NULL,"
    " bot INTEGER NOT NULL, assisted INTEGER NOT NULL, place INTEGER NOT NULL, won INTEGER NOT NULL, ticks INTEGER,"
    " steps INTEGER NOT NULL, score INTEGER NOT NULL, points INTEGER NOT NULL, previous_best INTEGER,"
    " personal_best INTEGER NOT NULL, record INTEGER NOT NULL, PRIMARY KEY (round, seat)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL, rounds INTEGER NOT NULL,"
    " wins INTEGER NOT NULL, points INTEGER NOT NULL) STRICT, WITHOUT ROWID;"
    "CREATE TABLE courses (course INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE, mode TEXT NOT NULL,"
    " code TEXT NOT NULL, level TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, rules TEXT NOT NULL,"
    " is_score INTEGER NOT NULL, rounds INTEGER NOT NULL, regular INTEGER NOT NULL, last_round INTEGER NOT NULL,"
    " holder TEXT NOT NULL) STRICT;"
    "CREATE INDEX courses_by_play ON courses (regular, last_round);"
    "CREATE TABLE bests (course INTEGER NOT NULL REFERENCES courses, player TEXT NOT NULL, value INTEGER NOT NULL,"
    " round INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, PRIMARY KEY (course, player))"
    " STRICT, WITHOUT ROWID;"
    "CREATE INDEX bests_by_round ON bests (round);";

typedef struct {
    const char *sql;
    sqlite3_stmt *compiled;
} Statement;

struct Database {
    char data_dir[PATH_SIZE], path[PATH_SIZE];
    DatabaseAccess access;
    sqlite3 *sqlite;
    Statement *statements;
    size_t statement_count, statement_capacity;
    bool checked; /* every page has been found sound */
    bool damaged; /* and so never touched again */
    bool empty;   /* there are no tables to read */
    bool failed;
    Error error;
};

Database *database_create(const char *data_dir, DatabaseAccess access)
{
    Database *database = NEW(Database);
    TEXT_COPY(database->data_dir, data_dir);
    database->access = access;
    return database;
}

static void disconnect(Database *database)
{
    while (database->statement_count > 0)
        sqlite3_finalize(database->statements[--database->statement_count].compiled);
    sqlite3_close(database->sqlite);
    database->sqlite = nullptr;
}

void database_free(Database *database)
{
    if (!database)
        return;
    disconnect(database);
    free(database->statements);
    free(database);
}

static void fail(Database *database, const char *why)
{
    if (!database->failed)
        error_set(&database->error, "%s: %s", database->path, why);
    database->failed = true;
}

static void fail_as_damaged(Database *database)
{
    fail(database, "the records are damaged, and are left as they are; move the file away to start new ones");
    database->damaged = true;
}

static bool check(Database *database, int status)
{
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        fail_as_damaged(database);
    else if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        fail(database, sqlite3_errmsg(database->sqlite));
    return !database->failed;
}

static bool usable(const Database *database)
{
    return !database->failed && !database->empty;
}

static void run(Database *database, const char *sql)
{
    if (usable(database))
        check(database, sqlite3_exec(database->sqlite, sql, nullptr, nullptr, nullptr));
}

static sqlite3_stmt *compile(Database *database, const char *sql)
{
    for (size_t i = 0; i < database->statement_count; i++)
        if (database->statements[i].sql == sql)
            return database->statements[i].compiled;
    sqlite3_stmt *compiled;
    if (!check(database, sqlite3_prepare_v2(database->sqlite, sql, -1, &compiled, nullptr)))
        return nullptr;
    database->statements =
        grow(database->statements, &database->statement_capacity, database->statement_count + 1, sizeof(Statement));
    database->statements[database->statement_count++] = (Statement){sql, compiled};
    return compiled;
}

SqlRow *database_query(Database *database, const char *sql, const SqlValue *values)
{
    sqlite3_stmt *statement = usable(database) ? compile(database, sql) : nullptr;
    if (!statement)
        return nullptr;
    sqlite3_reset(statement);
    for (int i = 0; values && values[i].type != SQL_END; i++)
        check(database, values[i].type == SQL_NUMBER
                            ? sqlite3_bind_int64(statement, i + 1, values[i].number)
                            : sqlite3_bind_text(statement, i + 1, values[i].text, -1, SQLITE_TRANSIENT));
    return database_next(database, statement);
}

SqlRow *database_next(Database *database, SqlRow *row)
{
    if (!usable(database))
        return nullptr;
    int status = sqlite3_step(row);
    check(database, status);
    return status == SQLITE_ROW ? row : nullptr;
}

int64_t database_last_row(const Database *database)
{
    return usable(database) ? sqlite3_last_insert_rowid(database->sqlite) : 0;
}

void row_text(SqlRow *row, int column, char *text, size_t size)
{
    const char *stored = (const char *)sqlite3_column_text(row, column);
    text_clean(text, size, stored ? stored : "", size);
}

/* The default rollback journal, rather than a write-ahead log, keeps the records in one file that can be read from a
 * read-only folder, by another user or over a network. Commits are few, since rounds are saved in batches. */
static void open_file(Database *database)
{
    bool writes = database->access == DATABASE_WRITE;
    database->failed = !path_join(database->path, database->data_dir, "records.db", &database->error) ||
                       (writes && !folder_create(database->data_dir, &database->error));
    database->empty = !writes && !file_exists(database->path);
    if (!usable(database))
        return;
    /* A reader too may have to undo what a killed writer left half done. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (writes ? SQLITE_OPEN_CREATE : 0);
    /* Many builds of SQLite take a name that starts like this for a URI. */
    char name[PATH_SIZE + 2];
    snprintf(name, sizeof name, "%s%s", strncmp(database->path, "file:", 5) == 0 ? "./" : "", database->path);
    if (check(database, sqlite3_open_v2(name, &database->sqlite, flags, nullptr)))
        sqlite3_busy_timeout(database->sqlite, BUSY_TIMEOUT_MS);
    run(database, "PRAGMA foreign_keys = ON; PRAGMA cache_size = -1024");
}

static int query_int(Database *database, const char *sql)
{
    SqlRow *row = database_query(database, sql, nullptr);
    int value = row ? row_int(row, 0) : 0;
    sqlite3_reset(row);
    return value;
}

static void check_schema(Database *database)
{
    int application = query_int(database, "PRAGMA application_id"),
        version = query_int(database, "PRAGMA user_version");
    if (application == 0 && query_int(database, "SELECT count(*) FROM sqlite_schema") == 0) {
        database->empty = database->access == DATABASE_READ;
        run(database, schema);
    } else if (application != APPLICATION_ID) {
        fail(database, "this database is not Maze Race's");
    } else if (version > DATABASE_SCHEMA) {
        Error why;
        error_set(&why, "the records have schema version %d and this release reads up to %d: update Maze Race", version,
                  DATABASE_SCHEMA);
        fail(database, why.text);
    }
}

/* SQLite notices only the damage that a statement runs into, and would write on around the rest. */
static void check_pages(Database *database)
{
    SqlRow *row = database_query(database, "PRAGMA quick_check(1)", nullptr);
    if (row && strcmp((const char *)sqlite3_column_text(row, 0), "ok") != 0)
        fail_as_damaged(database);
    database->checked = !database->failed;
}

void database_begin(Database *database)
{
    database->failed = database->damaged;
    database->empty = false;
    if (!database->sqlite && !database->failed)
        open_file(database);
    run(database, database->access == DATABASE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    check_schema(database);
    if (database->access == DATABASE_WRITE && !database->checked)
        check_pages(database);
}

bool database_end(Database *database, Error *error)
{
    for (size_t i = 0; i < database->statement_count; i++)
        sqlite3_reset(database->statements[i].compiled);
    run(database, "COMMIT");
    if (!usable(database))
        disconnect(database); /* which rolls back */
    if (database->failed)
        *error = database->error;
    return !database->failed;
}
