#include "common/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint8_t *buffer_extend(Buffer *buffer, size_t length)
{
    /* One spare byte leaves room for a NUL. */
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    return buffer->data + buffer->length - length;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length)
{
    if (length > 0)
        memcpy(buffer_extend(buffer, length), bytes, length);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t length = (size_t)vsnprintf(nullptr, 0, format, measured);
    va_end(measured);
    vsnprintf((char *)buffer_extend(buffer, length), length + 1, format, arguments);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_drop_front(Buffer *buffer, size_t length)
{
    buffer->length -= length;
    if (buffer->length > 0 && length > 0)
        memmove(buffer->data, buffer->data + length, buffer->length);
}

char *buffer_text(Buffer *buffer)
{
    *buffer_extend(buffer, 0) = '\0';
    return (char *)buffer->data;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){};
}
