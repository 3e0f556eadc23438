/* GLSL to SPIR-V, by way of the cache. Zero is a compiler that is ready for use, by any
 * number of threads at once. */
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
    struct shaderc_compiler *shaderc; /* made on first need, as that takes 0.1 s */
    _Atomic uint64_t compiles;
    umbra_shader_cache cache;
    _Atomic bool skips_disk_cache; /* the usual one, but not one that the host has chosen */
} umbra_compiler;

/* NULL if it is to use none. */
static inline const umbra_shader_cache *umbra_cache_of(const umbra_compiler *compiler)
{
    return compiler->cache.is_chosen || !compiler->skips_disk_cache ? &compiler->cache : NULL;
}

/* `unit`, which may be NULL, names the files in errors. The SPIR-V keeps its names. */
umbra_status umbra_compile(umbra_compiler *compiler, const umbra_text *glsl, umbra_stage stage,
                           const umbra_unit *unit, umbra_text *spirv);

/* Compiles a dispatch that the pass compiler wrote. Nothing reflects it, so it may be optimised. */
umbra_status umbra_compile_fused(umbra_compiler *compiler, const umbra_text *glsl, bool optimizes,
                                 umbra_text *spirv);

/* Follows the directives, and leaves each token on its line. */
umbra_status umbra_preprocess(umbra_compiler *compiler, const umbra_text *glsl, umbra_text *out);

/* What a device's limits add to a user's shader. */
typedef struct umbra_additions {
    bool guards_loops; /* it ends by checking that none was cut short */
    bool filters_by_hand;
} umbra_additions;

/* Compiles a unit that has a main(). */
umbra_status umbra_compile_unit(umbra_compiler *compiler, const umbra_unit *unit, umbra_stage stage,
                                umbra_additions added, umbra_text *spirv);

void umbra_compiler_free(umbra_compiler *compiler);

#endif
