/* What libuv makes the same everywhere. system_posix.c and system_windows.c hold the rest. */
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

Micros system_now(void)
{
    return (Micros)(uv_hrtime() / 1000);
}

void system_sleep(Micros duration)
{
    if (duration > 0)
        uv_sleep((unsigned)((duration + 999) / 1000));
}

int64_t system_unix_seconds(void)
{
    uv_timeval64_t now = {};
    uv_gettimeofday(&now);
    return now.tv_sec;
}

void system_random(void *bytes, size_t length)
{
    if (uv_random(nullptr, nullptr, bytes, length, 0, nullptr) < 0)
        abort(); /* secrets that can be guessed would be worse */
}

void system_user_name(char name[NAME_SIZE])
{
    uv_passwd_t account;
    bool known = uv_os_get_passwd(&account) == 0;
    name_clean(name, known ? account.username : "", "Player");
    if (name[0] >= 'a' && name[0] <= 'z')
        name[0] = (char)(name[0] - 'a' + 'A');
    if (known)
        uv_os_free_passwd(&account);
}

bool system_variable_is_empty(const char *name)
{
    char terminator;
    return uv_os_getenv(name, &terminator, &(size_t){1}) == 0;
}

char *system_variable(const char *name)
{
    char probe;
    size_t size = 1;
    if (uv_os_getenv(name, &probe, &size) != UV_ENOBUFS)
        return nullptr;
    char *value = allocate(size, 1);
    uv_os_getenv(name, value, &size);
    return value;
}
