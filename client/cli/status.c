/* mazerace status: who is on a server. */
#include <stdio.h>
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/print.h"
#include "client/cli/prometheus.h"
#include "client/net/link.h"
#include "common/game/mode.h"
#include "platform/loop.h"
#include "platform/system.h"

typedef struct {
    Link *link;
    Hello hello;
    bool reported;
    Report report;
    int room_count;
    cJSON *rooms;
    Table table;
    Error failure; /* "" unless the answer was cut short */
} Inquiry;

static void add_room(Inquiry *inquiry, const RoomInfo *room)
{
    cJSON *object = json_append_object(inquiry->rooms);
    cJSON_AddStringToObject(object, "name", room->name);
    cJSON_AddStringToObject(object, "phase", phase_names[room->phase]);
    cJSON_AddStringToObject(object, "mode", mode_of(&room->rules)->name);
    cJSON *racers = cJSON_AddArrayToObject(object, "racers");
    cJSON_AddNumberToObject(object, "spectators", room->spectators);

    Buffer names = {};
    for (const MemberInfo *member = room->members; member < room->members + room->member_count; member++) {
        if (member->role != ROLE_RACER)
            continue;
        cJSON *racer = json_append_object(racers);
        cJSON_AddStringToObject(racer, "name", member->who.name);
        cJSON_AddBoolToObject(racer, "bot", member->who.bot);
        cJSON_AddBoolToObject(racer, "away", member->away);
        cJSON_AddNumberToObject(racer, "points", member->points);
        buffer_printf(&names, "%s%s%s", names.length ? ", " : "", member->who.name, member->away ? " (away)" : "");
    }
    table_cell(&inquiry->table, "%s", room->name);
    table_cell(&inquiry->table, "%s", mode_of(&room->rules)->name);
    table_cell(&inquiry->table, "%s", phase_names[room->phase]);
    table_cell(&inquiry->table, "%d", room->spectators);
    table_cell(&inquiry->table, "%s", names.length ? buffer_text(&names) : "-");
    buffer_free(&names);
}

static void on_message(void *context, const Message *message)
{
    Inquiry *inquiry = context;
    if (message->type == MSG_HELLO) {
        inquiry->hello = message->hello;
    } else if (message->type == MSG_REPORT) {
        inquiry->report = message->report;
        inquiry->reported = true;
    } else if (message->type == MSG_ROOM && inquiry->room_count++ < MAX_ROOMS) {
        add_room(inquiry, &message->room);
    }
}

static void on_changed(void *context)
{
    Inquiry *inquiry = context;
    const ClientStatus *status = client_status(link_client(inquiry->link));
    if (status->state != CLIENT_ENDED && inquiry->room_count <= MAX_ROOMS)
        return;
    if (status->reason != BYE_LEFT || !inquiry->reported)
        error_set(&inquiry->failure, "%s", status->why[0] ? status->why : "the server gave no proper status");
    link_close(inquiry->link);
}

static void print_status(Inquiry *inquiry, const Settings *settings)
{
    const Hello *hello = &inquiry->hello;
    if (settings->prometheus) {
        print_metrics(&inquiry->report);
        return;
    }
    if (settings->json) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "name", hello->name);
        cJSON_AddStringToObject(json, "version", hello->version);
        cJSON_AddBoolToObject(json, "locked", hello->challenge[0] != '\0');
        cJSON_AddNumberToObject(json, "clients", inquiry->report.clients);
        cJSON_AddItemReferenceToObject(json, "rooms", inquiry->rooms);
        print_json(json);
        return;
    }
    printf("%s: version %s, %d connected\n", hello->name, hello->version, inquiry->report.clients);
    if (inquiry->room_count > 0)
        print_table(&inquiry->table);
    else
        puts("It is locked: give its password to see who is there.");
}

int command_status(const Launch *launch)
{
    Address address;
    Error error;
    if (!address_parse(launch->operand, &address, &error))
        return system_complain(EXIT_USAGE, &error);

    Inquiry inquiry = {.rooms = cJSON_CreateArray(), .table = TABLE("Room", "Mode", "Phase", ">Watching", "Racers")};
    ClientOptions options = {.inquire = on_message, .context = &inquiry};
    TEXT_COPY(options.password, launch->settings.password);
    uv_loop_t loop;
    loop_start(&loop);
    inquiry.link = link_open(&loop, &address, &options, (LinkOwner){.changed = on_changed, .context = &inquiry});
    loop_finish(&loop);

    bool answered = !inquiry.failure.text[0];
    if (answered)
        print_status(&inquiry, &launch->settings);
    else
        error_set(&error, "%s: %s", launch->operand, inquiry.failure.text);
    cJSON_Delete(inquiry.rooms);
    buffer_free(&inquiry.table.cells);
    return answered ? EXIT_SUCCESS : system_complain(EXIT_FAILURE, &error);
}
