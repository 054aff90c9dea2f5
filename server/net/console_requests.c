/* What the operator can ask of a server. */
#include <string.h>

#include "common/settings/table.h"
#include "server/net/console.h"

typedef struct {
    Server *server;
    Log *log;
    const char *verb, *argument;
    Buffer *answer;
} Request;

static void list_one(void *answer, const Listing *listing)
{
    buffer_printf(answer, "%6d  %s%*s  %s%*s  %-9s  %s%s%s\n", listing->who->id, listing->who->name,
                  MAX(NAME_CHARACTERS - text_columns(listing->who->name), 0), "", listing->room,
                  MAX(NAME_CHARACTERS - text_columns(listing->room), 0), "", role_names[listing->role],
                  *listing->address ? listing->address : "-", listing->who->bot ? " (bot)" : "",
                  listing->away ? " (away)" : "");
}

static void list(const Request *request)
{
    buffer_printf(request->answer, "+%6s  %-*s  %-*s  %-9s  %s\n", "Id", NAME_CHARACTERS, "Name", NAME_CHARACTERS,
                  "Room", "Role", "Address");
    server_list(request->server, list_one, request->answer);
}

typedef struct {
    const char *name; /* nullptr to look by id */
    uint64_t id;
    int matches;
    Entrant found;
} Search;

static void compare_one(void *context, const Listing *listing)
{
    Search *search = context;
    if (search->name ? name_equal(search->name, listing->who->name) : search->id == (uint64_t)listing->who->id) {
        search->matches++;
        search->found = *listing->who;
    }
}

/* A number is always an id, so that nobody can hide behind a name made of digits. */
static void remove_player(const Request *request)
{
    const char *who = request->argument;
    Search search = {};
    if (!parse_whole_number(who, strlen(who), &search.id))
        search.name = who;
    server_list(request->server, compare_one, &search);
    if (search.matches == 0) {
        buffer_printf(request->answer, "-nobody here has the %s \"%s\"", search.name ? "name" : "id", who);
    } else if (search.matches > 1) {
        buffer_printf(request->answer, "-%d rooms have a \"%s\": give the id that list shows", search.matches, who);
    } else {
        bool ban = strcmp(request->verb, "ban") == 0;
        log_event(request->log, "operator", FACTS(FACT("action", request->verb), FACT("name", search.found.name)));
        server_kick(request->server, search.found.id, ban);
        buffer_printf(request->answer, "+%s %s\n", ban ? "Banned" : "Kicked", search.found.name);
    }
}

static void announce(const Request *request)
{
    char fitted[CHAT_SIZE];
    text_clean(fitted, sizeof fitted, request->argument, CHAT_CHARACTERS);
    if (strcmp(fitted, request->argument) != 0) {
        buffer_printf(request->answer, "-an announcement can have at most %d characters", CHAT_CHARACTERS);
        return;
    }
    log_event(request->log, "operator", FACTS(FACT("action", request->verb), FACT("text", fitted)));
    server_announce(request->server, fitted);
    buffer_printf(request->answer, "+");
}

/* The loop that answers is the one that runs the game. */
static void health(const Request *request)
{
    buffer_printf(request->answer, "+ok\n");
}

static const struct {
    const char *verb;
    const char *argument; /* nullptr if it takes none */
    void (*run)(const Request *request);
} actions[] = {
    {"list", nullptr, list},
    {"kick", "a player's id or name", remove_player},
    {"ban", "a player's id or name", remove_player},
    {"announce", "the text", announce},
    {"health", nullptr, health},
};

void console_obey(Server *server, const char *request, Log *log, Buffer *answer)
{
    char verb[CONSOLE_LINE_SIZE];
    text_clean(verb, sizeof verb, request, sizeof verb);
    char *argument = verb + strcspn(verb, " ");
    if (*argument)
        *argument++ = '\0';
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        if (strcmp(verb, actions[i].verb) != 0)
            continue;
        if (!actions[i].argument == !*argument)
            actions[i].run(&(Request){server, log, verb, argument, answer});
        else
            buffer_printf(answer, "?%s takes %s", verb, actions[i].argument ? actions[i].argument : "nothing more");
        return;
    }
    buffer_printf(answer, "?unknown action \"%s\": use list, kick, ban, announce or health", verb);
}
