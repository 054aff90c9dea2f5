/* system.h: the few things that need the operating system and that libuv does not hide. */
#pragma once

#include "common/base/base.h"
#include "common/base/text.h"
#include "common/base/ticks.h"

enum { EXIT_USAGE = 2 };

/* Call first in every program: ignores SIGPIPE, fills closed standard descriptors, and makes the arguments UTF-8. */
void system_start(int *argc, char ***argv);

/* Raises the limit on open descriptors as far as it goes, and returns it. */
int system_raise_descriptor_limit(void);

Micros system_now(void); /* steady */
void system_sleep(Micros duration);
int64_t system_unix_seconds(void);
void system_random(void *bytes, size_t length); /* fit for secrets */

/* A name for the person at this machine, from their account. */
void system_user_name(char name[NAME_SIZE]);

/* An environment variable, which the caller frees; nullptr if it is unset or empty. */
char *system_variable(const char *name);
bool system_variable_is_empty(const char *name); /* set, but to nothing */

/* Our folders: XDG, or AppData on Windows. Neither is created. */
void system_data_dir(char path[PATH_SIZE]);
void system_config_dir(char path[PATH_SIZE]);

/* Prints "PROGRAM: TEXT" on stderr, and returns `status`. */
int system_complain(int status, const Error *error);
