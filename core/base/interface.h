/* What a shader expects from its pipeline. */
#ifndef UMBRA_BASE_INTERFACE_H
#define UMBRA_BASE_INTERFACE_H

#include "umbra/types.h"

enum { UMBRA_MAX_BINDINGS = 64, UMBRA_MAX_ATTRIBUTES = 16 };

/* Vulkan has features for these, but SPIR-V has no matching capabilities. So they get numbers above
 * all of SPIR-V's own. */
enum { UMBRA_CAPABILITY_VERTEX_STORES = 1 << 30, UMBRA_CAPABILITY_FRAGMENT_STORES };

typedef enum umbra_binding_type {
    UMBRA_BIND_SAMPLED,
    UMBRA_BIND_STORAGE_IMAGE,
    UMBRA_BIND_UNIFORMS,
    UMBRA_BIND_BUFFER,
    UMBRA_BIND_TYPE_COUNT
} umbra_binding_type;

typedef struct umbra_attribute {
    uint16_t location, offset, components;
    bool is_integer, is_signed;
} umbra_attribute;

/* A shader has one descriptor set, whose bindings count from 0 with no gaps, and at most one vertex
 * buffer. */
typedef struct umbra_interface {
    uint32_t binding_count, push_bytes;
    uint8_t bindings[UMBRA_MAX_BINDINGS]; /* umbra_binding_type */
    /* Sets the specialization constant in kernels/parts/filter_by_hand.glsl. */
    bool filters_by_hand;
    uint32_t attribute_count, vertex_bytes;
    uint32_t varying_count; /* the locations that pass from the vertex to the fragment stage */
    umbra_attribute attributes[UMBRA_MAX_ATTRIBUTES];
} umbra_interface;

typedef enum umbra_blend { UMBRA_BLEND_NONE, UMBRA_BLEND_ALPHA, UMBRA_BLEND_ADD } umbra_blend;

typedef enum umbra_topology {
    UMBRA_TRIANGLES,
    UMBRA_TRIANGLE_STRIP,
    UMBRA_LINES,
    UMBRA_LINE_STRIP,
    UMBRA_POINTS
} umbra_topology;

typedef struct umbra_render_state {
    umbra_topology topology;
    umbra_blend blend;
    bool depth;
} umbra_render_state;

#endif
