#include "packaging/manuals/manuals.h"

void list_commands_of(Buffer *out, const Setting *setting, Program program)
{
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const char *word = command == COMMAND_SERVE ? "the server" : command_table[command].word;
        if (word[0] && command_program(command) == program && setting_is_for(setting, command))
            buffer_printf(out, "%s%s", out->length > 0 ? ", " : "", word);
    }
}
