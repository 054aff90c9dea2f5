#include "client/cli/exec.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "client/cli/exec_dialogue.h"
#include "platform/system.h"

enum { MAX_LINE = 4096, PATIENCE_S = 10, MAX_STRAY_LINES = 100, STRAY_LINES_SHOWN = 3, HANDLE_COUNT = 4 };

struct Exec {
    uv_process_t process;
    uv_pipe_t input, output; /* the program's */
    uv_timer_t timer;        /* runs while an answer is awaited */
    int open_handles;
    int pid; /* 0 if it never started */

    void (*failed)(void *context, const Error *why); /* nullptr once called, and once stopped */
    void *context;

    Dialogue dialogue;
    int stray_lines; /* in this round */
    size_t pending;  /* bytes of an unfinished line */
    char lines[MAX_LINE + 1];
    Error why;
};

typedef struct {
    uv_write_t request;
    Buffer bytes;
} Write;

static void fail(Exec *exec)
{
    void (*failed)(void *, const Error *) = exec->failed;
    exec->failed = nullptr;
    uv_read_stop((uv_stream_t *)&exec->output);
    if (failed)
        failed(exec->context, &exec->why);
}

static void on_not_started(uv_timer_t *timer)
{
    fail(timer->data);
}

static void on_impatient(uv_timer_t *timer)
{
    Exec *exec = timer->data;
    error_set(&exec->why, "the --exec program gave no answer in %d s; it must print and flush a line for each turn",
              PATIENCE_S);
    fail(exec);
}

static void on_closed(uv_handle_t *handle)
{
    Exec *exec = handle->data;
    if (--exec->open_handles > 0)
        return;
    dialogue_free(&exec->dialogue);
    free(exec);
}

/* libuv reaps a process only while its handle is open, so that is closed here. */
static void on_program_exit(uv_process_t *process, int64_t status, int signal_number)
{
    Exec *exec = process->data;
    uv_close((uv_handle_t *)process, on_closed);
    if (signal_number != 0)
        error_set(&exec->why, "the --exec program was ended by signal %d", signal_number);
    else
        error_set(&exec->why, "the --exec program exited with status %" PRId64 " before the game was over", status);
    fail(exec);
}

/* A few stray lines, such as a banner, do no harm. Returns whether the program may go on. */
static bool hear_line(Exec *exec, const char *line)
{
    Error *why = &exec->why;
    if (dialogue_hear(&exec->dialogue, line, why)) {
        uv_timer_stop(&exec->timer);
        return uv_stream_get_write_queue_size((uv_stream_t *)&exec->input) == 0 ||
               error_set(why, "the --exec program answers without reading its input");
    }
    if (++exec->stray_lines >= MAX_STRAY_LINES)
        return error_set(why, "the --exec program printed %d lines that were no answers; the last: %s", MAX_STRAY_LINES,
                         why->text);
    if (exec->stray_lines <= STRAY_LINES_SHOWN) {
        error_set(why, "ignoring a line from the --exec program: %s", why->text);
        system_complain(EXIT_FAILURE, why);
    }
    return true;
}

static bool hear_lines(Exec *exec)
{
    char *line = exec->lines, *end = exec->lines + exec->pending;
    for (char *feed; (feed = memchr(line, '\n', (size_t)(end - line))); line = feed + 1) {
        *feed = '\0';
        if (!hear_line(exec, line))
            return false;
    }
    exec->pending = (size_t)(end - line);
    memmove(exec->lines, line, exec->pending);
    return exec->pending < sizeof exec->lines ||
           error_set(&exec->why, "the --exec program printed a line of more than %d bytes", MAX_LINE);
}

static void offer_room(uv_handle_t *handle, size_t, uv_buf_t *room)
{
    Exec *exec = handle->data;
    *room = uv_buf_init(exec->lines + exec->pending, (unsigned)(sizeof exec->lines - exec->pending));
}

/* The end of its output needs no word of its own: the program's exit or its silence follows. */
static void on_output(uv_stream_t *stream, ssize_t count, const uv_buf_t *)
{
    Exec *exec = stream->data;
    if (count < 0) {
        uv_read_stop(stream);
        return;
    }
    exec->pending += (size_t)count;
    if (!hear_lines(exec))
        fail(exec);
}

static int spawn(Exec *exec, uv_loop_t *loop, const char *command)
{
    uv_stdio_container_t streams[] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE, .data.stream = (uv_stream_t *)&exec->input},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, .data.stream = (uv_stream_t *)&exec->output},
        {UV_INHERIT_FD, .data.fd = 2},
    };
#ifdef _WIN32
    const char *arguments[] = {"cmd.exe", "/d", "/c", command, nullptr};
    unsigned flags = UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS;
#else
    const char *arguments[] = {"/bin/sh", "-c", command, nullptr};
    unsigned flags = UV_PROCESS_DETACHED; /* a process group of its own, which can be ended as a whole */
#endif
    uv_process_options_t options = {.exit_cb = on_program_exit,
                                    .file = arguments[0],
                                    .args = (char **)arguments,
                                    .flags = flags,
                                    .stdio_count = COUNT_OF(streams),
                                    .stdio = streams};
    return uv_spawn(loop, &exec->process, &options);
}

static void end_program(const Exec *exec)
{
#ifdef _WIN32
    uv_kill(exec->pid, SIGKILL);
#else
    uv_kill(-exec->pid, SIGKILL);
#endif
}

Exec *exec_start(uv_loop_t *loop, const char *command, void (*failed)(void *context, const Error *why), void *context)
{
    Exec *exec = NEW(Exec);
    exec->failed = failed;
    exec->context = context;
    uv_pipe_init(loop, &exec->input, false);
    uv_pipe_init(loop, &exec->output, false);
    uv_timer_init(loop, &exec->timer);
    int status = spawn(exec, loop, command);
    exec->process.data = exec->input.data = exec->output.data = exec->timer.data = exec;
    exec->open_handles = HANDLE_COUNT;
    if (status == 0) {
        exec->pid = uv_process_get_pid(&exec->process);
        uv_read_start((uv_stream_t *)&exec->output, offer_room, on_output);
    } else {
        error_set(&exec->why, "cannot start the --exec program: %s", uv_strerror(status));
        uv_close((uv_handle_t *)&exec->process, on_closed);
        uv_timer_start(&exec->timer, on_not_started, 0, 0);
    }
    return exec;
}

void exec_stop(Exec *exec)
{
    if (!exec)
        return;
    exec->failed = nullptr;
    if (exec->pid != 0)
        end_program(exec);
    uv_close((uv_handle_t *)&exec->input, on_closed);
    uv_close((uv_handle_t *)&exec->output, on_closed);
    uv_close((uv_handle_t *)&exec->timer, on_closed);
}

void exec_begin_round(Exec *exec, Course *course, int seat)
{
    exec->stray_lines = 0;
    dialogue_begin_round(&exec->dialogue, course, seat);
}

/* A failed write shows soon enough as the program's exit or its silence. */
static void on_written(uv_write_t *request, int)
{
    Write *write = CONTAINER_OF(request, Write, request);
    buffer_free(&write->bytes);
    free(write);
}

static void send_question(Exec *exec, Buffer lines)
{
    Write *write = NEW(Write);
    write->bytes = lines;
    uv_buf_t bytes = uv_buf_init((char *)lines.data, (unsigned)lines.length);
    int status = uv_write(&write->request, (uv_stream_t *)&exec->input, &bytes, 1, on_written);
    if (status != 0)
        on_written(&write->request, status);
    uv_timer_start(&exec->timer, on_impatient, (uint64_t)PATIENCE_S * 1000, 0);
}

Input exec_think(Exec *exec, const Game *game)
{
    if (!exec->failed || exec->pid == 0)
        return NO_INPUT;
    Buffer lines = {};
    Input input = dialogue_think(&exec->dialogue, game, &lines);
    if (lines.length > 0)
        send_question(exec, lines);
    return input;
}
