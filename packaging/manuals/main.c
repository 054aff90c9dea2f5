#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "packaging/manuals/manuals.h"

static const struct {
    const char *name;
    void (*write)(Buffer *out, Program program);
    Program program;
} documents[] = {
    {"mazerace.6", write_man_page, PROGRAM_GAME},         {"mazerace-server.6", write_man_page, PROGRAM_SERVER},
    {"mazerace", write_completion, PROGRAM_GAME},         {"mazerace-server", write_completion, PROGRAM_SERVER},
    {"server.ini", write_example_config, PROGRAM_SERVER}, {"reference.md", write_reference, PROGRAM_GAME},
};

/* Prints the document of that name. */
int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 2 && i < COUNT_OF(documents); i++) {
        if (strcmp(argv[1], documents[i].name) != 0)
            continue;
        Buffer text = {};
        documents[i].write(&text, documents[i].program);
        bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
        buffer_free(&text);
        return printed ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    fputs("usage: make-manual DOCUMENT\n", stderr);
    return EXIT_FAILURE;
}
