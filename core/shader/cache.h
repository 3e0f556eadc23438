/* A persistent cache for SPIR-V, and for the pipelines that the driver compiles from it. A missing
 * or damaged entry is simply compiled again, so nothing here can fail. Any thread may get and
 * put. */
#ifndef UMBRA_SHADER_CACHE_H
#define UMBRA_SHADER_CACHE_H

#include "base/hash.h"
#include "base/text.h"
#include "umbra/context.h"

/* A zeroed cache uses the user's default cache folder. */
typedef struct umbra_shader_cache {
    bool is_chosen;                /* the host has replaced the default cache */
    umbra_cache_options callbacks; /* their `folder` is unused; see `folder` below */
    umbra_text folder;
} umbra_shader_cache;

umbra_status umbra_shader_cache_choose(umbra_shader_cache *cache,
                                       const umbra_cache_options *options);

/* `cache` may be NULL, for none. `out` must be empty. */
bool umbra_shader_cache_get(const umbra_shader_cache *cache, umbra_hash key, umbra_text *out);
void umbra_shader_cache_put(const umbra_shader_cache *cache, umbra_hash key,
                            const umbra_text *bytes);

#endif
