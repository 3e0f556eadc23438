/* Compiles GLSL to SPIR-V, through the cache. A zeroed compiler is ready for use, by any number of
 * threads at once. */
#ifndef UMBRA_SHADER_COMPILER_H
#define UMBRA_SHADER_COMPILER_H

#include "shader/cache.h"
#include "shader/unit.h"

#include <stdatomic.h>

typedef enum umbra_stage {
    UMBRA_STAGE_COMPUTE,
    UMBRA_STAGE_VERTEX,
    UMBRA_STAGE_FRAGMENT
} umbra_stage;

typedef struct umbra_compiler {
    struct shaderc_compiler *shaderc; /* created on first use, as that takes 0.1 s */
    _Atomic uint64_t compiles;
    umbra_shader_cache cache;
    _Atomic bool skips_disk_cache; /* skips the default cache, but not one that the host chose */
} umbra_compiler;

/* The cache to use, or NULL for none. */
static inline const umbra_shader_cache *umbra_cache_of(const umbra_compiler *compiler)
{
    return compiler->cache.is_chosen || !compiler->skips_disk_cache ? &compiler->cache : NULL;
}

/* `unit` supplies the file names for errors, and may be NULL. The SPIR-V keeps its debug names, for
 * reflection. */
umbra_status umbra_compile(umbra_compiler *compiler, const umbra_text *glsl, umbra_stage stage,
                           const umbra_unit *unit, umbra_text *spirv);

/* Compiles a shader that the pass compiler generated. It is never reflected, so it may be
 * optimised. */
umbra_status umbra_compile_fused(umbra_compiler *compiler, const umbra_text *glsl, bool optimizes,
                                 umbra_text *spirv);

/* Runs the preprocessor, and leaves each token on its original line. */
umbra_status umbra_preprocess(umbra_compiler *compiler, const umbra_text *glsl, umbra_text *out);

/* Code that is added to a user's shader to work around a device's limits. */
typedef struct umbra_additions {
    bool guards_loops; /* it checks at its end that no loop was cut short */
    bool filters_by_hand;
} umbra_additions;

/* Compiles a unit that has a main(). */
umbra_status umbra_compile_unit(umbra_compiler *compiler, const umbra_unit *unit, umbra_stage stage,
                                umbra_additions added, umbra_text *spirv);

void umbra_compiler_free(umbra_compiler *compiler);

#endif
