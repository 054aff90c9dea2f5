#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

void system_start(int *, char ***)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            exit(EXIT_FAILURE);
    }
    if (sodium_init() < 0)
        abort();
}

int system_raise_descriptor_limit(void)
{
    struct rlimit limit = {};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0)
        limit.rlim_cur = limit.rlim_max;
    return (int)MIN(limit.rlim_cur, INT_MAX);
}

/* The XDG specification says to ignore a variable that holds a relative path. */
static void xdg_dir(char path[PATH_SIZE], const char *variable, const char *under_home)
{
    const char *base = getenv(variable);
    char home[PATH_SIZE];
    size_t size = sizeof home;
    if (base && base[0] == '/')
        snprintf(path, PATH_SIZE, "%s/mazerace", base);
    else
        snprintf(path, PATH_SIZE, "%s/%s/mazerace", uv_os_homedir(home, &size) == 0 ? home : ".", under_home);
}

void system_data_dir(char path[PATH_SIZE])
{
    xdg_dir(path, "XDG_DATA_HOME", ".local/share");
}

void system_config_dir(char path[PATH_SIZE])
{
    xdg_dir(path, "XDG_CONFIG_HOME", ".config");
}

int system_complain(int status, const Error *error)
{
    fprintf(stderr, "%s: %s\n", program_invocation_short_name, error->text);
    return status;
}
