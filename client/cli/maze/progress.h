/* progress.h: a line on the terminal that says what a long job is doing. It appears only once the job has taken a
 * second, and only if stderr is a terminal. */
#pragma once

typedef struct Progress Progress;

Progress *progress_start(const char *step);

/* The text must outlive the progress. */
void progress_step(Progress *progress, const char *step);

/* Wipes the line and frees the progress. */
void progress_finish(Progress *progress);
