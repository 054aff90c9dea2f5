#include "client/cli/maze/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "platform/system.h"

enum { QUIET_MS = 1000, REFRESH_MS = 100, LINE_COLUMNS = 48 };

/* A thread of its own draws the line, so that the work need not know about it. */
struct Progress {
    uv_thread_t thread;
    uv_mutex_t lock;
    uv_cond_t wake;
    const char *step; /* nullptr once finished */
    bool running;
};

static void draw_until_finished(void *argument)
{
    Progress *progress = argument;
    Micros started = system_now();
    bool drawn = false;
    uv_mutex_lock(&progress->lock);
    while (progress->step) {
        Micros elapsed = system_now() - started;
        if (elapsed >= MILLISECONDS(QUIET_MS)) {
            fprintf(stderr, "\r%5.1f s  %-*s", (double)elapsed / SECONDS(1), LINE_COLUMNS - 9, progress->step);
            drawn = true;
        }
        uv_cond_timedwait(&progress->wake, &progress->lock, (uint64_t)MILLISECONDS(REFRESH_MS) * 1000);
    }
    uv_mutex_unlock(&progress->lock);
    if (drawn)
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
}

Progress *progress_start(const char *step)
{
    Progress *progress = NEW(Progress);
    progress->step = step;
    if (uv_mutex_init(&progress->lock) != 0 || uv_cond_init(&progress->wake) != 0)
        abort();
    progress->running = uv_guess_handle(fileno(stderr)) == UV_TTY &&
                        uv_thread_create(&progress->thread, draw_until_finished, progress) == 0;
    return progress;
}

void progress_step(Progress *progress, const char *step)
{
    uv_mutex_lock(&progress->lock);
    progress->step = step;
    uv_cond_signal(&progress->wake);
    uv_mutex_unlock(&progress->lock);
}

void progress_finish(Progress *progress)
{
    progress_step(progress, nullptr);
    if (progress->running)
        uv_thread_join(&progress->thread);
    uv_cond_destroy(&progress->wake);
    uv_mutex_destroy(&progress->lock);
    free(progress);
}
