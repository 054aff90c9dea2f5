#include "protocol/results_json.h"

#include "common/game/mode.h"
#include "common/maze/solve.h"

static void add_number_if(cJSON *object, const char *key, bool present, double number)
{
    cJSON_AddItemToObject(object, key, present ? cJSON_CreateNumber(number) : cJSON_CreateNull());
}

void json_add_results(cJSON *object, const RoundHeader *header, const Course *course, const Results *results)
{
    cJSON_AddStringToObject(object, "code", course->code);
    add_number_if(object, "shortest", course->shortest != UNREACHABLE, course->shortest);
    cJSON *list = cJSON_AddArrayToObject(object, "results");
    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "name", header->entrants[result->seat].name);
        cJSON_AddNumberToObject(item, "place", result->place);
        add_number_if(item, "ticks", result->ticks != NO_TIME, result->ticks);
        cJSON_AddNumberToObject(item, "steps", result->steps);
        if (course->mode->plays_for_score)
            cJSON_AddNumberToObject(item, "score", result->score);
        cJSON_AddNumberToObject(item, "points", result->points);
        cJSON_AddBoolToObject(item, "bot", header->entrants[result->seat].bot);
        cJSON_AddBoolToObject(item, "assisted", result->assisted);
        cJSON_AddItemToArray(list, item);
    }
}
