#include "server/net/log.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "common/game/mode.h"
#include "platform/system.h"
#include "protocol/json_fields.h"
#include "protocol/results_json.h"
#include "server/net/spool.h"

struct Log {
    LogFormat format;
    Spool *spool;
    int64_t left_out; /* since the last line that had room */
};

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

static cJSON *event_of(const char *name, const Fact *facts)
{
    cJSON *event = cJSON_CreateObject();
    cJSON_AddStringToObject(event, "event", name);
    for (const Fact *fact = facts; fact->key; fact++)
        cJSON_AddItemToObjectCS(event, fact->key,
                                fact->text ? cJSON_CreateString(fact->text) : cJSON_CreateNumber((double)fact->number));
    return event;
}

static void put_line(const Log *log, Buffer *lines, cJSON *event)
{
    (log->format == LOG_JSON ? json_print : print_as_text)(lines, event);
    buffer_printf(lines, "\n");
}

static Buffer word_of_the_gap(const Log *log)
{
    Buffer lines = {};
    if (log->left_out > 0) {
        Error warning;
        error_set(&warning, "%" PRId64 " events are missing here, because the log was not being read", log->left_out);
        put_line(log, &lines, event_of("warning", FACTS(FACT("text", warning.text))));
    }
    return lines;
}

static void print(Log *log, cJSON *event)
{
    Buffer lines = word_of_the_gap(log);
    put_line(log, &lines, event);
    log->left_out = spool_add(log->spool, &lines) ? 0 : log->left_out + 1;
    buffer_free(&lines);
}

Log *log_open(FILE *file, LogFormat format)
{
    Log *log = NEW(Log);
    *log = (Log){.format = format, .spool = spool_open(file)};
    return log;
}

void log_close(Log *log)
{
    Buffer last = word_of_the_gap(log);
    spool_close(log->spool, &last);
    buffer_free(&last);
    free(log);
}

void log_event(Log *log, const char *event, const Fact *facts)
{
    if (log)
        print(log, event_of(event, facts));
}

void log_warning(Log *log, const char *text)
{
    log_event(log, "warning", FACTS(FACT("text", text)));
}

void log_round_end(Log *log, const SavedRound *round)
{
    if (!log)
        return;
    cJSON *event =
        event_of("round_end", FACTS(FACT("room", round->header->room), NUMBER_FACT("round", round->header->number),
                                    FACT("mode", round->course->mode->name)));
    json_add_results(event, round->header, round->course, round->results);
    cJSON_AddItemToObject(event, "replay", round->replay ? cJSON_CreateString(round->replay) : cJSON_CreateNull());
    cJSON_AddBoolToObject(event, "saved", round->saved);
    print(log, event);
}
