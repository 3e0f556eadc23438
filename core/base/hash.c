#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

void umbra_hash_add(umbra_hash *hash, const void *bytes, size_t length)
{
    XXH128_hash_t added = XXH3_128bits(length ? bytes : "", length);
    const uint64_t both[] = {hash->low, hash->high, added.low64, added.high64};
    XXH128_hash_t folded = XXH3_128bits(both, sizeof both);
    *hash = (umbra_hash){folded.low64, folded.high64};
}
