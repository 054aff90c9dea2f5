/* The operator's end of the console. */
#include <stdio.h>
#include <stdlib.h>

#include "platform/files.h"
#include "platform/system.h"
#include "server/net/console.h"

static bool is_absent(int status)
{
    return status == UV_ENOENT || status == UV_ECONNREFUSED;
}

typedef struct {
    const char *folder;
    int running;
    char socket[PATH_SIZE]; /* of the last that is running */
} Census;

static void count_if_running(void *context, const char *name)
{
    Census *census = context;
    char path[PATH_SIZE];
    Buffer answer = {};
    if (path_join(path, census->folder, name, &(Error){}) && !is_absent(console_ask(path, "health", &answer))) {
        TEXT_COPY(census->socket, path);
        census->running++;
    }
    buffer_free(&answer);
}

/* True, having set the socket, if just one of the folder's consoles has a server running. */
static bool find_only_server(const char *folder, char socket[PATH_SIZE])
{
    Census census = {.folder = folder};
    folder_list(folder, "", count_if_running, &census);
    if (census.running == 1)
        text_copy(socket, PATH_SIZE, census.socket);
    return census.running == 1;
}

static int print_answer(const char *answer)
{
    if (answer[0] == '+') {
        fputs(answer + 1, stdout);
        return EXIT_SUCCESS;
    }
    Error error;
    error_set(&error, "%s", answer + 1);
    return system_complain(answer[0] == '?' ? EXIT_USAGE : EXIT_FAILURE, &error);
}

int console_command(const Settings *settings, const char *action, const char *detail)
{
    char request[CONSOLE_LINE_SIZE];
    snprintf(request, sizeof request, "%s %s", action, detail ? detail : "");
    char folder[PATH_SIZE], socket[PATH_SIZE];
    Error error;
    if (!console_paths(settings->data_dir, settings->port, folder, socket, &error))
        return system_complain(EXIT_FAILURE, &error);
    Buffer answer = {};
    int status = console_ask(socket, request, &answer);
    bool port_chosen = settings->port != DEFAULT_PORT && settings->port != 0;
    if (is_absent(status) && !port_chosen && find_only_server(folder, socket))
        status = console_ask(socket, request, &answer);

    if (is_absent(status))
        error_set(&error, "no server on port %d has a console in %s: give the server's own --port and --data-dir",
                  settings->port, folder);
    else if (status == UV_EACCES)
        error_set(&error, "%s: only the server's own user and root may use its console", socket);
    else if (status < 0)
        error_set(&error, "%s: the server does not answer: %s", socket, uv_strerror(status));
    int exit_status = status < 0 ? system_complain(EXIT_FAILURE, &error) : print_answer(buffer_text(&answer));
    buffer_free(&answer);
    return exit_status;
}
