#ifndef UMBRA_SHADER_SHADERS_H
#define UMBRA_SHADER_SHADERS_H

#include "base/interface.h"
#include "base/text.h"

/* A compute shader, or a vertex and a fragment shader. */
typedef struct umbra_shaders {
    size_t count;
    umbra_text spirv[2];
    umbra_interface interface;
    uint32_t block_bytes[UMBRA_MAX_BINDINGS]; /* of each uniform block */
    bool is_guarded; /* it has an extra binding that reports loops that were cut short */
    bool stores[2];  /* whether that stage writes memory */
} umbra_shaders;

#endif
