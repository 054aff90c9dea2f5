/* console.h: how the operator reaches a running server: the local socket DATA_DIR/console/PORT, in a folder that only
 * the server's user and root can enter. A request is one line. The answer is text for the operator, after one
 * character:
 * '+' for done, '-' for failed, or '?' for wrong usage. */
#pragma once

#include <uv.h>

#include "server/net/log.h"

enum { CONSOLE_LINE_SIZE = 2048, CONSOLE_TIMEOUT_MS = 4000 };

typedef struct Console Console;

/* Logs where the socket is; or why it cannot be made, and returns nullptr. The server must outlive the console. */
Console *console_open(uv_loop_t *loop, Server *server, const char *data_dir, int port, Log *log);
void console_close(Console *console); /* accepts nullptr */

/* The folder of a data folder's consoles, and the socket of one. False if that is too long for a socket's name. */
bool console_paths(const char *data_dir, int port, char folder[PATH_SIZE], char socket[PATH_SIZE], Error *error);

/* Blocks until the console answers. Returns 0 or a libuv error. */
int console_ask(const char *socket, const char *request, Buffer *answer);

/* Carries out "list", "kick WHO", "ban WHO", "announce TEXT" or "health", and appends the answer. */
void console_obey(Server *server, const char *request, Log *log, Buffer *answer);

/* `mazerace-server admin`: asks the server with these settings. `detail` may be nullptr. Returns the exit status. */
int console_command(const Settings *settings, const char *action, const char *detail);
