#include "server/storage/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/cli/commands.h"
#include "client/cli/print.h"
#include "platform/system.h"

enum { LEADERS_SHOWN = 3 };

static void add_tallies(cJSON *object, const char *key, const Tally *tallies, int count)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < count; i++) {
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "name", tallies[i].name);
        cJSON_AddBoolToObject(item, "bot", tallies[i].bot);
        cJSON_AddNumberToObject(item, "rounds", tallies[i].rounds);
        cJSON_AddNumberToObject(item, "wins", tallies[i].wins);
        cJSON_AddNumberToObject(item, "points", tallies[i].points);
    }
}

static void add_best(cJSON *item, const Best *best)
{
    cJSON_AddStringToObject(item, "name", best->name);
    cJSON_AddNumberToObject(item, best->is_score ? "score" : "ticks", best->value);
    cJSON_AddNumberToObject(item, "time", (double)best->unix_seconds);
    cJSON_AddStringToObject(item, "mode", best->mode);
    cJSON_AddStringToObject(item, "code", best->code);
    cJSON_AddStringToObject(item, "level", best->level);
    cJSON_AddNumberToObject(item, "width", best->width);
    cJSON_AddNumberToObject(item, "height", best->height);
    cJSON_AddStringToObject(item, "rules", best->rules);
    cJSON_AddNumberToObject(item, "rounds", best->rounds);
    cJSON_AddItemToObject(item, "replay", *best->replay ? cJSON_CreateString(best->replay) : cJSON_CreateNull());
}

static void add_match(cJSON *item, const PastMatch *match)
{
    cJSON_AddNumberToObject(item, "time", (double)match->unix_seconds);
    cJSON_AddStringToObject(item, "room", match->room);
    cJSON_AddStringToObject(item, "mode", match->mode);
    cJSON_AddNumberToObject(item, "rounds", match->rounds);
    cJSON_AddNumberToObject(item, "of", match->of);
    add_tallies(item, "standings", match->standings, match->standing_count);
}

static void print_as_json(const Records *records)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "rounds", records->rounds);
    add_tallies(json, "players", records->players, records->player_count);
    cJSON *bests = cJSON_AddArrayToObject(json, "bests");
    for (int i = 0; i < records->best_count; i++)
        add_best(json_append_object(bests), &records->bests[i]);
    cJSON *matches = cJSON_AddArrayToObject(json, "matches");
    for (int i = 0; i < records->match_count; i++)
        add_match(json_append_object(matches), &records->matches[i]);
    print_json(json);
}

static void table_date(Table *table, int64_t unix_seconds)
{
    char text[32] = "";
    time_t time = (time_t)unix_seconds;
    const struct tm *local = localtime(&time);
    if (local)
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", local);
    table_cell(table, "%s", text);
}

static void print_players(const Records *records)
{
    Table table = TABLE("Player", ">Wins", ">Points", ">Rounds");
    for (int i = 0; i < records->player_count; i++) {
        const Tally *player = &records->players[i];
        table_cell(&table, "%s", player->name);
        table_cell(&table, "%d", player->wins);
        table_cell(&table, "%d", player->points);
        table_cell(&table, "%d", player->rounds);
    }
    putchar('\n');
    print_table(&table);
}

static void print_bests(const Records *records)
{
    Table table = TABLE(">Best", "By", "When", "Course", "Code", "Rules");
    for (int i = 0; i < records->best_count; i++) {
        const Best *best = &records->bests[i];
        if (best->is_score)
            table_cell(&table, "%d", best->value);
        else
            table_time(&table, best->value);
        table_cell(&table, "%s", best->name);
        table_date(&table, best->unix_seconds);
        table_cell(&table, "%s %dx%d%s%s", best->mode, best->width, best->height, *best->level ? " " : "", best->level);
        table_cell(&table, "%s", *best->code ? best->code : "-");
        table_cell(&table, "%s", best->rules);
    }
    putchar('\n');
    print_table(&table);
}

static void print_matches(const Records *records)
{
    Table table = TABLE("Match", "Room", "Mode", ">Rounds", "Points");
    for (int i = 0; i < records->match_count; i++) {
        const PastMatch *match = &records->matches[i];
        Buffer leaders = {};
        for (int place = 0; place < MIN(match->standing_count, LEADERS_SHOWN); place++)
            buffer_printf(&leaders, "%s%s: %d", place > 0 ? ", " : "", match->standings[place].name,
                          match->standings[place].points);
        if (match->standing_count > LEADERS_SHOWN)
            buffer_printf(&leaders, " and %d more", match->standing_count - LEADERS_SHOWN);
        table_date(&table, match->unix_seconds);
        table_cell(&table, "%s", match->room);
        table_cell(&table, "%s", match->mode);
        table_cell(&table, "%d of %d", match->rounds, match->of);
        table_cell(&table, "%s", buffer_text(&leaders));
        buffer_free(&leaders);
    }
    putchar('\n');
    print_table(&table);
}

static void print_as_text(const Records *records, int limit)
{
    printf("%d %s on record.\n", records->rounds, records->rounds == 1 ? "round is" : "rounds are");
    if (records->player_count > 0)
        print_players(records);
    if (records->best_count > 0)
        print_bests(records);
    if (records->match_count > 0)
        print_matches(records);
    if (records->player_count == limit || records->best_count == limit || records->match_count == limit)
        printf("\nEach list stops at %d: --limit shows more.\n", limit);
}

int command_records(const Launch *launch)
{
    const Settings *settings = &launch->settings;
    Records records;
    Error error;
    bool read = records_read(settings->data_dir, settings->limit, &records, &error);
    if (read && settings->json)
        print_as_json(&records);
    else if (read)
        print_as_text(&records, settings->limit);
    records_free(&records);
    return read ? EXIT_SUCCESS : system_complain(EXIT_FAILURE, &error);
}
