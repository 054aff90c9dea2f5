#include "server/net/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/loop.h"

enum { BACKLOG = 8 };

typedef struct Caller {
    uv_pipe_t socket;
    uv_write_t write;
    Console *console;
    struct Caller *next;
    char line[CONSOLE_LINE_SIZE];
    size_t length;
    Buffer answer;
} Caller;

struct Console {
    uv_pipe_t socket;
    Server *server;
    Log *log;
    Caller *callers;
};

static void free_caller(uv_handle_t *socket)
{
    Caller *caller = CONTAINER_OF(socket, Caller, socket);
    buffer_free(&caller->answer);
    free(caller);
}

static void hang_up(Caller *caller)
{
    if (uv_is_closing((uv_handle_t *)&caller->socket))
        return;
    Caller **link = &caller->console->callers;
    while (*link != caller)
        link = &(*link)->next;
    *link = caller->next;
    uv_close((uv_handle_t *)&caller->socket, free_caller);
}

static void on_answered(uv_write_t *write, int)
{
    hang_up(CONTAINER_OF(write, Caller, write));
}

/* A line that is too long finds no room, which libuv reports as an error. */
static void lend_room(uv_handle_t *socket, size_t, uv_buf_t *room)
{
    Caller *caller = CONTAINER_OF(socket, Caller, socket);
    *room = uv_buf_init(caller->line + caller->length, (unsigned)(sizeof caller->line - caller->length));
}

static void on_read(uv_stream_t *socket, ssize_t length, const uv_buf_t *room)
{
    Caller *caller = CONTAINER_OF(socket, Caller, socket);
    if (length < 0) {
        hang_up(caller);
        return;
    }
    caller->length += (size_t)length;
    char *end = memchr(room->base, '\n', (size_t)length);
    if (!end)
        return;
    *end = '\0';
    uv_read_stop(socket);
    console_obey(caller->console->server, caller->line, caller->console->log, &caller->answer);
    uv_buf_t answer = uv_buf_init((char *)caller->answer.data, (unsigned)caller->answer.length);
    if (uv_write(&caller->write, socket, &answer, 1, on_answered) < 0)
        hang_up(caller);
}

static void on_call(uv_stream_t *listening, int status)
{
    if (status < 0)
        return;
    Console *console = CONTAINER_OF(listening, Console, socket);
    Caller *caller = NEW(Caller);
    caller->console = console;
    caller->next = console->callers;
    console->callers = caller;
    uv_stream_t *socket = (uv_stream_t *)&caller->socket;
    uv_pipe_init(listening->loop, &caller->socket, false);
    if (uv_accept(listening, socket) < 0 || uv_read_start(socket, lend_room, on_read) < 0)
        hang_up(caller);
}

static int set_mode(const char *path, int mode)
{
    uv_fs_t request;
    int status = uv_fs_chmod(nullptr, &request, path, mode, nullptr);
    uv_fs_req_cleanup(&request);
    return status;
}

/* A killed server leaves its socket behind. One that answers belongs to a server in another network. */
static void remove_if_stale(const char *path)
{
    Buffer answer = {};
    if (file_exists(path) && console_ask(path, "health", &answer) == UV_ECONNREFUSED)
        file_remove(path, &(Error){});
    buffer_free(&answer);
}

static bool listen_privately(uv_pipe_t *socket, const char *folder, const char *path, Error *error)
{
    int status = set_mode(folder, 0700);
    if (status == 0) {
        remove_if_stale(path);
        status = uv_pipe_bind(socket, path);
    }
    if (status == 0)
        status = set_mode(path, 0600);
    if (status == 0)
        status = uv_listen((uv_stream_t *)socket, BACKLOG, on_call);
    return status == 0 || error_set(error, "%s: %s", path, uv_strerror(status));
}

Console *console_open(uv_loop_t *loop, Server *server, const char *data_dir, int port, Log *log)
{
    Console *console = NEW(Console);
    *console = (Console){.server = server, .log = log};
    uv_pipe_init(loop, &console->socket, false);
    char folder[PATH_SIZE], path[PATH_SIZE];
    Error error;
    if (console_paths(data_dir, port, folder, path, &error) && folder_create(folder, &error) &&
        listen_privately(&console->socket, folder, path, &error)) {
        log_event(log, "console", FACTS(FACT("path", path)));
        return console;
    }
    log_event(log, "no_console", FACTS(FACT("reason", error.text)));
    console_close(console);
    return nullptr;
}

/* libuv removes the socket's file. */
void console_close(Console *console)
{
    if (!console)
        return;
    while (console->callers)
        hang_up(console->callers);
    handle_close(&console->socket, console);
}
