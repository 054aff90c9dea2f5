#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

bool error_set(Error *error, const char *format, ...)
{
    char raw[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(error->text, sizeof error->text, raw, sizeof error->text);
    return false;
}
