/* commands.h: the two programs and what each can be asked to do. */
#pragma once

#include "common/base/base.h"

typedef enum { PROGRAM_GAME, PROGRAM_SERVER } Program;

typedef enum {
    COMMAND_TITLE,
    COMMAND_HOST,
    COMMAND_SOLO,
    COMMAND_JOIN,
    COMMAND_WATCH,
    COMMAND_REPLAY,
    COMMAND_BOT,
    COMMAND_SERVERS,
    COMMAND_STATUS,
    COMMAND_MAZE,
    COMMAND_LEVELS,
    COMMAND_VERIFY,
    COMMAND_RECORDS,
    COMMAND_SERVE, /* this and those after it are mazerace-server's */
    COMMAND_ADMIN,
    COMMAND_COUNT,
} Command;

typedef struct {
    const char *word;    /* "" for a program with no command word */
    const char *operand; /* "ADDRESS", "FILE", or nullptr if it takes none */
    const char *summary;
    bool takes_detail; /* a second operand may follow */
} CommandInfo;

extern const CommandInfo command_table[COMMAND_COUNT];

enum { COMMAND_NAME_SIZE = 32 };

const char *program_name(Program program);
void command_name(Command command, char name[COMMAND_NAME_SIZE]); /* "mazerace host" */

static inline Program command_program(Command command)
{
    return command >= COMMAND_SERVE ? PROGRAM_SERVER : PROGRAM_GAME;
}

/* One of the program's commands that has a word. */
static inline bool command_is_word_of(Command command, Program program)
{
    return command_table[command].word[0] && command_program(command) == program;
}

/* What the program does when it is given no command word. */
static inline Command program_command(Program program)
{
    return program == PROGRAM_SERVER ? COMMAND_SERVE : COMMAND_TITLE;
}
