/* 128-bit hashes. They are wide enough that equal hashes are taken to mean equal inputs. */
#ifndef UMBRA_BASE_HASH_H
#define UMBRA_BASE_HASH_H

#include "umbra/types.h"

typedef struct umbra_hash {
    uint64_t low, high;
} umbra_hash;

/* Adds more bytes to a hash. Start from a zeroed struct. */
void umbra_hash_add(umbra_hash *hash, const void *bytes, size_t length);

static inline bool umbra_hash_equal(umbra_hash a, umbra_hash b)
{
    return a.low == b.low && a.high == b.high;
}

#endif
