/* What reflect.c and its helpers share. */
#ifndef UMBRA_SHADER_REFLECTION_H
#define UMBRA_SHADER_REFLECTION_H

#include "base/signature.h"
#include "shader/shaders.h"
#include "shader/unit.h"

#include <spirv_cross_c.h>

typedef struct umbra_module {
    spvc_compiler compiler;
    spvc_resources all, used;
} umbra_module;

typedef struct umbra_resources {
    const spvc_reflected_resource *items;
    size_t count;
} umbra_resources;

static inline umbra_resources umbra_resources_of(spvc_resources resources, spvc_resource_type type)
{
    umbra_resources list = {0};
    spvc_resources_get_resource_list_for_type(resources, type, &list.items, &list.count);
    return list;
}

/* layout.c: member `index` of a block or struct, and the GLSL name of its type. */
umbra_status umbra_reflect_member(spvc_compiler compiler, spvc_type_id holder, unsigned index,
                                  umbra_arena *arena, umbra_layout *out);
const char *umbra_layout_type_name(const umbra_layout *layout, umbra_arena *arena);
/* Returns 0 if the length is an expression of specialisation constants. */
uint32_t umbra_array_length(spvc_compiler compiler, spvc_type type, unsigned dimension);

/* stages.c: the vertex shader's inputs, and whether the two stages fit together. */
umbra_status umbra_reflect_stages(const umbra_module modules[2], umbra_interface *out);

#endif
