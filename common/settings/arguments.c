#include "common/settings/arguments.h"

#include <string.h>

typedef struct {
    Arguments *arguments;
    Settings *settings;
    RuleChanges *rules;
    Program program;
    char *const *next, *const *end;
    uint64_t used;     /* a bit for each row that was named */
    bool after_secret; /* a stray word here is likely the rest of a password */
} Parser;

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

static const Setting *find_option(const char *word, size_t length)
{
    FOR_EACH_SETTING (setting) {
        if (word[1] == '-' ? length == 2 + strlen(setting->flag) && strncmp(word + 2, setting->flag, length - 2) == 0
                           : length == 2 && word[1] == setting->letter)
            return setting;
    }
    return nullptr;
}

/* nullptr if the option lacks the value that it needs. */
static const char *take_value(Parser *parser, const Setting *setting)
{
    bool at_end = parser->next >= parser->end;
    const char *next = at_end ? "" : *parser->next;
    if (setting->kind == SETTING_FLAG || (setting->kind == SETTING_SWITCH && (at_end || is_option(next))))
        return "on";
    if (at_end || (strncmp(next, "--", 2) == 0 && find_option(next, strcspn(next, "="))))
        return nullptr;
    return *parser->next++;
}

static bool take_option(Parser *parser, const char *word, Error *error)
{
    size_t length = strcspn(word, "=");
    const Setting *setting = find_option(word, length);
    if (!setting) {
        /* Only its name is repeated: a value joined to it could be a password. */
        return error_set(error, "unknown option %.*s; see %s --help", word[1] == '-' ? (int)MIN(length, 60) : 2, word,
                         program_name(parser->program));
    }
    const char *value = word[length] ? word + length + 1 : take_value(parser, setting);
    if (!value || (!value[0] && (setting->kind == SETTING_PATH || setting->kind == SETTING_SECRET))) {
        char allowed[SETTING_ALLOWED_SIZE];
        setting_allowed(setting, allowed);
        return error_set(error, "--%s needs a value: %s", setting->flag, allowed[0] ? allowed : setting->placeholder);
    }
    parser->used |= setting_bit(setting);
    parser->after_secret = setting->kind == SETTING_SECRET;
    return source_set(parser->settings, parser->rules, setting, value, error) ||
           error_set(error, "--%s %s", setting->flag, error->text);
}

static bool take_word(Parser *parser, const char *word, Error *error)
{
    Arguments *arguments = parser->arguments;
    bool chosen = arguments->command != program_command(parser->program);
    for (Command command = 0; !chosen && command < COMMAND_COUNT; command++) {
        if (command_is_word_of(command, parser->program) && strcmp(word, command_table[command].word) == 0) {
            arguments->command = command;
            return true;
        }
    }
    if (command_table[arguments->command].operand && !arguments->operand) {
        arguments->operand = word;
        return true;
    }
    if (command_table[arguments->command].takes_detail) {
        if (arguments->detail)
            return error_set(error, "unexpected third word; put a name or a text with spaces in quotes");
        arguments->detail = word;
        return true;
    }
    if (parser->after_secret)
        return error_set(error, "unexpected word after the password; put a password with spaces in quotes");
    char name[COMMAND_NAME_SIZE];
    command_name(arguments->command, name);
    return error_set(error, "%s \"%.60s\"; see %s --help",
                     arguments->command == COMMAND_TITLE ? "unknown command" : "unexpected argument", word, name);
}

static bool check_whole_line(const Parser *parser, Error *error)
{
    Command command = parser->arguments->command;
    char name[COMMAND_NAME_SIZE];
    command_name(command, name);
    FOR_EACH_SETTING (setting) {
        if (parser->used & setting_bit(setting) && !setting_is_for(setting, command))
            return error_set(error, "%s does not take --%s; see %s --help", name, setting->flag, name);
    }
    const char *operand = command_table[command].operand;
    if (operand && !parser->arguments->operand)
        return error_set(error, "%s is missing; usage: %s %s [OPTION...]", operand, name, operand);
    return true;
}

bool arguments_read(Arguments *arguments, Settings *settings, RuleChanges *rules, Program program, int argc,
                    char *const *argv, Error *error)
{
    *arguments = (Arguments){.command = program_command(program)};
    Parser parser = {arguments, settings, rules, program, .next = argv + MIN(argc, 1), .end = argv + argc};
    bool options_over = false;
    while (parser.next < parser.end) {
        const char *word = *parser.next++;
        if (arguments->command == COMMAND_TITLE && strcmp(word, "help") == 0) {
            arguments->ask = ASK_HELP;
        } else if (options_over || !is_option(word)) {
            if (!take_word(&parser, word, error))
                return false;
        } else if (strcmp(word, "--") == 0) {
            options_over = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            arguments->ask = ASK_HELP;
        } else if (strcmp(word, "--version") == 0) {
            arguments->ask = ASK_VERSION;
        } else if (!take_option(&parser, word, error)) {
            return false;
        }
    }
    return arguments->ask != ASK_NOTHING || check_whole_line(&parser, error);
}
