#include <stdio.h>
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/print.h"
#include "common/game/mode.h"
#include "platform/system.h"
#include "protocol/results_json.h"
#include "server/storage/shelf.h"

static void print_as_json(const Replay *replay, const Error *error)
{
    static const char *const states[] = {
        [REPLAY_COMPLETE] = "complete",     [REPLAY_CUT] = "cut",
        [REPLAY_DAMAGED] = "damaged",       [REPLAY_NEWER] = "newer",
        [REPLAY_UNREADABLE] = "unreadable",
    };
    const Round *round = replay->round;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "complete", replay->state == REPLAY_COMPLETE);
    cJSON_AddStringToObject(json, "state", states[replay->state]);
    if (round) {
        cJSON_AddStringToObject(json, "mode", round->course->mode->name);
        cJSON_AddStringToObject(json, "room", round->header.room);
        cJSON_AddNumberToObject(json, "round", round->header.number);
        cJSON_AddNumberToObject(json, "ticks", round->ticks);
        json_add_results(json, &round->header, round->course, &replay->results);
    } else {
        cJSON_AddStringToObject(json, "error", error->text);
        cJSON_AddArrayToObject(json, "results");
    }
    print_json(json);
}

static void print_as_text(const Replay *replay)
{
    const RoundHeader *header = &replay->round->header;
    const Course *course = replay->round->course;
    printf("Round %d of %d in room %s: %s, %dx%d%s%s\n", header->number, header->of, header->room, course->mode->name,
           course->maze->width, course->maze->height, *course->code ? ", code " : "", course->code);
    double seconds = (double)replay->round->ticks / TICKS_PER_SECOND;
    if (replay->state == REPLAY_COMPLETE)
        printf("Complete: running the rules again for %.2f s gives the recorded results.\n\n", seconds);
    else
        printf("Cut short after %.2f s: these are the standings then, not results.\n\n", seconds);

    bool for_score = course->mode->plays_for_score;
    Table table = TABLE(">Place", "Name", for_score ? ">Score" : ">Time", ">Steps", ">Points", "");
    for (int i = 0; i < replay->results.count; i++) {
        const Result *result = &replay->results.items[i];
        const Entrant *entrant = &header->entrants[result->seat];
        table_cell(&table, "%d", result->place);
        table_cell(&table, "%s", entrant->name);
        if (for_score)
            table_cell(&table, "%d", result->score);
        else
            table_time(&table, result->ticks);
        table_cell(&table, "%d", result->steps);
        table_cell(&table, "%d", result->points);
        table_cell(&table, "%s", entrant->bot ? "bot" : result->assisted ? "assisted" : "");
    }
    print_table(&table);
}

int command_verify(const Launch *launch)
{
    Replay replay;
    Error error;
    bool playable = replay_load(launch->operand, &replay, &error);
    bool sound = playable || replay.state == REPLAY_CUT;
    if (launch->settings.json)
        print_as_json(&replay, &error);
    else if (playable)
        print_as_text(&replay);
    else if (sound)
        puts(error.text);
    round_free(replay.round);
    return sound ? EXIT_SUCCESS : system_complain(EXIT_FAILURE, &error);
}
