/* Numbers and names as the screens put them. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/window/screens/parts.h"

PRINTF_LIKE(1, 2) static Words words(const char *format, ...)
{
    Words result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Words words_capitalised(const char *text)
{
    Words result;
    TEXT_COPY(result.text, text);
    result.text[0] = (char)toupper((unsigned char)result.text[0]);
    return result;
}

Words words_count(int count, const char *thing)
{
    return words("%d %s%s", count, thing, count == 1 ? "" : "s");
}

Words words_time(double ticks)
{
    Words result;
    hud_format_time(result.text, ticks);
    return result;
}

Words words_date(int64_t unix_seconds)
{
    Words result = {""};
    time_t when = (time_t)unix_seconds;
    const struct tm *local = localtime(&when);
    if (local)
        strftime(result.text, sizeof result.text, "%d %b %Y, %H:%M", local);
    return result;
}

Words words_best(const Best *best)
{
    return best->is_score ? words_count(best->value, "bean") : words_time(best->value);
}

Words words_outcome(const Result *result, bool by_score)
{
    if (by_score)
        return words_count(result->score, "bean");
    return result->ticks == NO_TIME ? words("no finish") : words_time(result->ticks);
}

Words words_rule(const Setting *rule, const Rules *rules)
{
    char value[RULE_TEXT_SIZE];
    rule_value(rules, (int)(rule - settings_table), value);
    if (rule->kind != SETTING_NUMBER)
        return words_capitalised(value);

    int number = setting_int(rule, rules);
    if (strcmp(rule->placeholder, "MS") == 0)
        return rule->initial < 1000 ? words("%d ms", number) : words("%g s", number / 1000.0);
    if (strcmp(rule->placeholder, "SECONDS") == 0)
        return number ? words("%d s", number) : words("Automatic");
    if (strcmp(rule->placeholder, "PERCENT") == 0)
        return words("%d%%", number);
    if (rule->offset == offsetof(Rules, fog))
        return number ? words_count(number, "cell") : words("No fog");
    return words("%d", number);
}
