/* buffer.h: bytes that grow. A zeroed Buffer is empty and ready. */
#pragma once

#include <stdarg.h>

#include "common/base/base.h"

typedef struct {
    uint8_t *data;
    size_t length, capacity;
} Buffer;

/* Lengthens the buffer and returns the new bytes, which are not yet set. */
uint8_t *buffer_extend(Buffer *buffer, size_t length);
void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void buffer_drop_front(Buffer *buffer, size_t length);

/* The contents with a NUL after them, valid until the buffer next changes. */
char *buffer_text(Buffer *buffer);
void buffer_free(Buffer *buffer);
