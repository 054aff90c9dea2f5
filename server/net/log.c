#include "server/net/log.h"

#include <stdio.h>
#include <time.h>

#include "common/game/mode.h"
#include "platform/system.h"
#include "protocol/json_fields.h"
#include "protocol/results_json.h"

/* Values stay in their JSON form, so a name can never pass for part of the line. */
static void print_as_text(Buffer *line, cJSON *event)
{
    char when[32];
    time_t now = (time_t)system_unix_seconds();
    strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", localtime(&now));
    buffer_printf(line, "%s %s", when, event->child->valuestring);
    while (event->child->next) {
        cJSON *fact = cJSON_DetachItemViaPointer(event, event->child->next);
        buffer_printf(line, " %s=", fact->string);
        json_print(line, fact);
    }
    cJSON_Delete(event);
}

static void print(LogFormat format, cJSON *event)
{
    Buffer line = {0};
    (format == LOG_JSON ? json_print : print_as_text)(&line, event);
    puts(buffer_text(&line));
    fflush(stdout);
    buffer_free(&line);
}

static cJSON *event_of(const char *name, const Fact *facts)
{
    cJSON *event = cJSON_CreateObject();
    cJSON_AddStringToObject(event, "event", name);
    for (const Fact *fact = facts; fact->key; fact++)
        cJSON_AddItemToObjectCS(event, fact->key,
                                fact->text ? cJSON_CreateString(fact->text) : cJSON_CreateNumber((double)fact->number));
    return event;
}

void log_event(LogFormat format, const char *event, const Fact *facts)
{
    print(format, event_of(event, facts));
}

void log_round_end(LogFormat format, const SavedRound *round)
{
    cJSON *event =
        event_of("round_end", FACTS(FACT("room", round->header->room), NUMBER_FACT("round", round->header->number),
                                    FACT("mode", round->course->mode->name)));
    json_add_results(event, round->header, round->course, round->results);
    cJSON_AddItemToObject(event, "replay", round->replay ? cJSON_CreateString(round->replay) : cJSON_CreateNull());
    cJSON_AddBoolToObject(event, "saved", round->saved);
    print(format, event);
}
