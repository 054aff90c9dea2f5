#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/print.h"
#include "common/settings/help.h"

static void print_levels_json(const Playlist *playlist)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < playlist->levels.count; i++) {
        Rules rules = playlist_rules(playlist, i, nullptr);
        cJSON *level = json_append_object(list);
        cJSON_AddStringToObject(level, "name", playlist_level_name(playlist, i));
        cJSON_AddNumberToObject(level, "step_ms", rules.step_ms);
        cJSON_AddNumberToObject(level, "width", rules.recipe.width);
        cJSON_AddNumberToObject(level, "height", rules.recipe.height);
        cJSON_AddNumberToObject(level, "obstacles", rules.recipe.obstacles);
        cJSON_AddNumberToObject(level, "boost_ms", rules.boost_ms);
        cJSON_AddBoolToObject(level, "wrap", rules.recipe.wrap);
        cJSON *all = cJSON_AddObjectToObject(level, "rules");
        for (int rule = 0; rule_name(rule); rule++) {
            char value[RULE_TEXT_SIZE];
            rule_value(&rules, rule, value);
            cJSON_AddStringToObject(all, rule_name(rule), value);
        }
    }
    print_json(list);
}

static void print_levels_table(const Playlist *playlist)
{
    uint64_t size = setting_bit(setting_find("width")) | setting_bit(setting_find("height"));
    Table table = TABLE("Level", ">Size", "Other rules that it sets");
    for (int i = 0; i < playlist->levels.count; i++) {
        const Level *level = &playlist->levels.items[i];
        Rules rules = playlist_rules(playlist, i, nullptr);
        Buffer others = {};
        help_list_rules(&others, &rules, level->changes.given & ~size);
        table_cell(&table, "%s", level->name);
        table_cell(&table, "%dx%d", rules.recipe.width, rules.recipe.height);
        table_cell(&table, "%s", others.length ? buffer_text(&others) : "-");
        buffer_free(&others);
    }
    print_table(&table);
}

int command_levels(const Launch *launch)
{
    if (launch->settings.json)
        print_levels_json(&launch->playlist);
    else
        print_levels_table(&launch->playlist);
    return EXIT_SUCCESS;
}
