/* base.h: what every file needs: small macros, allocation and error messages. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CONTAINER_OF(pointer, Type, member) ((Type *)((char *)(pointer) - offsetof(Type, member)))
#undef MIN /* libuv brings in the C library's */
#undef MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#ifdef __MINGW32__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

enum { PATH_SIZE = 1024 };

/* Allocation ends the program rather than fail: every size that a user controls has a limit. Release with free. */
[[nodiscard, gnu::returns_nonnull]] void *allocate(size_t count, size_t size); /* zeroed */
[[nodiscard, gnu::returns_nonnull]] void *reallocate(void *memory, size_t count, size_t size);
#define NEW(Type) ((Type *)allocate(1, sizeof(Type)))

/* Returns `items` with room for `needed` of them, doubling *capacity as required. */
[[nodiscard]] void *grow(void *items, size_t *capacity, size_t needed, size_t size);

/* Why something failed: one line for the user, with no full stop. */
typedef struct {
    char text[512];
} Error;

/* Words the error and returns false, so that a caller can `return error_set(...)`. The text is made safe to show,
 * whatever the arguments hold, and they may include error->text itself. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
