/* SPIR-V kept between processes, in $UMBRA_CACHE_DIR, else $XDG_CACHE_HOME/umbra, else
 * ~/.cache/umbra. It is disposable: whatever goes wrong with it is only a miss. */
#ifndef UMBRA_SHADER_DISK_CACHE_H
#define UMBRA_SHADER_DISK_CACHE_H

#include "base/hash.h"
#include "base/text.h"

/* `out` must be empty, and stays so on a miss. */
bool umbra_disk_cache_get(umbra_hash key, umbra_text *out);
void umbra_disk_cache_put(umbra_hash key, const umbra_text *spirv);

#endif
