/* database.h: a data folder's SQLite file. All use of it is between database_begin and database_end. After a statement
 * fails the rest do nothing and find no rows, so run everything, then check once. One thread at a time. */
#pragma once

#include <sqlite3.h>

#include "common/base/base.h"

enum { DATABASE_SCHEMA = 1 };

typedef enum { DATABASE_READ, DATABASE_WRITE } DatabaseAccess;
typedef struct Database Database;

/* Touches no file. To a reader, a missing file is a database with no rows. */
Database *database_create(const char *data_dir, DatabaseAccess access);
void database_free(Database *database); /* accepts nullptr */

/* Opens the file if need be, and waits for other programs. A writer makes the file if it is missing, and changes none
 * that is damaged, newer or not ours. */
void database_begin(Database *database);

/* Commits; or, if anything failed, changes nothing and says why. */
bool database_end(Database *database, Error *error);

typedef struct {
    enum { SQL_END, SQL_NUMBER, SQL_STRING } type;
    int64_t number;
    const char *text;
} SqlValue;

static inline SqlValue sql_int(int64_t number)
{
    return (SqlValue){.type = SQL_NUMBER, .number = number};
}

/* nullptr is SQL's nullptr. */
static inline SqlValue sql_text(const char *text)
{
    return (SqlValue){.type = SQL_STRING, .text = text};
}

typedef sqlite3_stmt SqlRow;

/* Runs a statement as far as its first row, and returns that or nullptr. `sql` must be a literal: it is compiled once.
 */
#define QUERY(database, sql, ...) database_query(database, "" sql, (const SqlValue[]){__VA_ARGS__, {.type = SQL_END}})
SqlRow *database_query(Database *database, const char *sql, const SqlValue *values);
SqlRow *database_next(Database *database, SqlRow *row);

/* The primary key that the last INSERT chose. */
int64_t database_last_row(const Database *database);

static inline int row_int(SqlRow *row, int column)
{
    return sqlite3_column_int(row, column);
}

static inline int64_t row_int64(SqlRow *row, int column)
{
    return sqlite3_column_int64(row, column);
}

/* Made safe to show, since anybody may have edited the file. */
void row_text(SqlRow *row, int column, char *text, size_t size);
#define ROW_TEXT(row, column, array) row_text(row, column, array, sizeof(array))
