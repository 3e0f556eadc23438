/* What a SPIR-V module asks of the device. */
#ifndef UMBRA_SHADER_SPIRV_H
#define UMBRA_SHADER_SPIRV_H

#include "base/text.h"

enum { UMBRA_MAX_CAPABILITIES = 48 };

typedef struct umbra_spirv_needs {
    uint32_t instructions;
    uint32_t group[3]; /* zeros outside a compute shader */
    uint64_t shared_bytes;
    uint32_t capability_count, capabilities[UMBRA_MAX_CAPABILITIES];
    /* An extension that it needs beyond Vulkan 1.2, or NULL. It points into the SPIR-V. */
    const char *extension;
} umbra_spirv_needs;

umbra_status umbra_spirv_survey(const umbra_text *spirv, umbra_spirv_needs *out);

static inline uint32_t *umbra_spirv_words(const umbra_text *spirv)
{
    return (uint32_t *)(void *)spirv->bytes;
}

#endif
