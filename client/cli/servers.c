/* mazerace servers: the LAN's games, as the title screen lists them. */
#include <stdio.h>
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/print.h"
#include "client/net/finder.h"
#include "platform/loop.h"
#include "platform/system.h"

enum { SEARCH_MS = 700 };

typedef struct {
    uv_timer_t deadline;
    Finder *finder;
    GameList list;
} Search;

static void on_changed(void *context, const GameList *list)
{
    ((Search *)context)->list = *list;
}

static void on_deadline(uv_timer_t *timer)
{
    finder_stop(((Search *)timer)->finder);
}

static void print_as_json(const GameList *list)
{
    cJSON *games = cJSON_CreateArray();
    for (const FoundGame *game = list->games; game < list->games + list->count; game++) {
        cJSON *json = json_append_object(games);
        cJSON_AddStringToObject(json, "name", game->advert.name);
        cJSON_AddStringToObject(json, "address", game->address);
        cJSON_AddNumberToObject(json, "players", game->advert.players);
        cJSON_AddStringToObject(json, "phase", phase_names[game->advert.phase]);
        cJSON_AddNumberToObject(json, "ping_ms", game->ping_ms);
        cJSON_AddBoolToObject(json, "locked", game->advert.locked);
        cJSON_AddNumberToObject(json, "protocol", game->advert.protocol);
    }
    print_json(games);
}

static void print_as_table(const GameList *list)
{
    Table table = TABLE("Game", "Address", ">Players", "State", ">Ping", "Password");
    for (const FoundGame *game = list->games; game < list->games + list->count; game++) {
        table_cell(&table, "%s", game->advert.name);
        table_cell(&table, "%s", game->address);
        table_cell(&table, "%d", game->advert.players);
        table_cell(&table, "%s",
                   game->advert.protocol == PROTOCOL_VERSION ? phase_names[game->advert.phase] : "other version");
        table_cell(&table, "%d ms", game->ping_ms);
        table_cell(&table, "%s", game->advert.locked ? "yes" : "no");
    }
    print_table(&table);
}

int command_servers(const Launch *launch)
{
    uv_loop_t loop;
    loop_start(&loop);
    Search search = {};
    search.finder = finder_start(&loop, on_changed, &search);
    uv_timer_init(&loop, &search.deadline);
    uv_timer_start(&search.deadline, on_deadline, SEARCH_MS, 0);
    loop_finish(&loop);

    if (*search.list.problem.text)
        return system_complain(EXIT_FAILURE, &search.list.problem);
    if (launch->settings.json)
        print_as_json(&search.list);
    else if (search.list.count > 0)
        print_as_table(&search.list);
    else
        puts("No games found. A firewall or guest Wi-Fi can hide them: try mazerace join ADDRESS.");
    return EXIT_SUCCESS;
}
