#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shellapi.h>

/* The console outlives the program, so it gets its code page back. */
static UINT code_page_before;

static void restore_code_page(void)
{
    fflush(nullptr);
    SetConsoleOutputCP(code_page_before);
}

static bool is_connected(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

/* mazerace.exe is a windowed program, so that it opens no console. It prints to the one that started it, if any. */
static void connect_output(void)
{
    bool out = is_connected(stdout), errors = is_connected(stderr);
    if (!(out && errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!out)
            freopen("CONOUT$", "w", stdout);
        if (!errors)
            freopen("CONOUT$", "w", stderr);
    }
    /* A picture must reach a pipe unchanged, and text the same as on other systems. */
    if (is_connected(stdout))
        _setmode(_fileno(stdout), _O_BINARY);
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}

static char *to_utf8(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, nullptr, 0, nullptr, nullptr);
    char *text = allocate((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, nullptr, nullptr);
    return text;
}

void system_start(int *argc, char ***argv)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide || sodium_init() < 0)
        abort();
    *argv = allocate((size_t)*argc + 1, sizeof(char *));
    for (int i = 0; i < *argc; i++)
        (*argv)[i] = to_utf8(wide[i]);
    LocalFree(wide);
    connect_output();
    /* Otherwise timers wake every 15.6 ms, which is nearly a whole tick. */
    timeBeginPeriod(1);
}

int system_raise_descriptor_limit(void)
{
    return INT_MAX; /* sockets are not descriptors here */
}

static void app_data_dir(char path[PATH_SIZE], const char *variable)
{
    char *base = system_variable(variable);
    snprintf(path, PATH_SIZE, "%s\\mazerace", base ? base : ".");
    free(base);
}

void system_data_dir(char path[PATH_SIZE])
{
    app_data_dir(path, "LOCALAPPDATA");
}

void system_config_dir(char path[PATH_SIZE])
{
    app_data_dir(path, "APPDATA");
}

/* Somebody who started the game from its icon has no stderr to read. */
int system_complain(int status, const Error *error)
{
    if (is_connected(stderr)) {
        fprintf(stderr, "mazerace: %s\n", error->text);
        fflush(stderr);
    } else {
        wchar_t wide[sizeof error->text];
        MultiByteToWideChar(CP_UTF8, 0, error->text, -1, wide, COUNT_OF(wide));
        MessageBoxW(nullptr, wide, L"Maze Race", MB_ICONERROR);
    }
    return status;
}
