/* Finding a console and asking it something, which both of its ends do. */
#include <stdio.h>
#include <string.h>

#include "platform/files.h"
#include "platform/loop.h"
#include "server/net/console.h"
#include "server/net/exchange.h"

enum { SOCKET_NAME_SIZE = 108 };

bool console_paths(const char *data_dir, int port, char folder[PATH_SIZE], char socket[PATH_SIZE], Error *error)
{
    char name[16];
    snprintf(name, sizeof name, "%d", port);
    /* libuv would cut a longer name short, and so put the socket outside its folder. */
    return path_join(folder, data_dir, "console", error) && path_join(socket, folder, name, error) &&
           (strlen(socket) < SOCKET_NAME_SIZE ||
            error_set(error, "%s: a socket's path can have at most %d bytes", socket, SOCKET_NAME_SIZE - 1));
}

typedef struct {
    int status;
    Buffer *answer;
} Reply;

static void on_answer(void *context, int status, const char *answer)
{
    Reply *reply = context;
    reply->status = status == 0 && !*answer ? UV_ECONNRESET : status;
    buffer_printf(reply->answer, "%s", answer);
}

int console_ask(const char *socket, const char *request, Buffer *answer)
{
    char clean[CONSOLE_LINE_SIZE - 1], line[CONSOLE_LINE_SIZE];
    text_clean(clean, sizeof clean, request, sizeof clean);
    snprintf(line, sizeof line, "%s\n", clean);
    uv_loop_t loop;
    Reply reply = {.status = uv_loop_init(&loop), .answer = answer};
    if (reply.status < 0)
        return reply.status;
    ExchangeOptions options = {
        .path = socket, .request = line, .timeout_ms = CONSOLE_TIMEOUT_MS, .done = on_answer, .context = &reply};
    exchange_start(&loop, options);
    loop_finish(&loop);
    return reply.status;
}
