#include "common/base/base.h"

#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_die(void *memory)
{
    if (!memory) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return or_die(calloc(MAX(count, 1), size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    size_t bytes;
    return or_die(ckd_mul(&bytes, MAX(count, 1), size) ? nullptr : realloc(memory, bytes));
}

void *grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = MAX(MAX(needed, 8), *capacity * 2);
    return reallocate(items, *capacity, size);
}
