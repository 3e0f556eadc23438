/* What opengl.c, which synchronises with OpenGL, shares with shared_image.c, which creates the
 * textures. */
#ifndef UMBRA_GPU_OPENGL_LINK_H
#define UMBRA_GPU_OPENGL_LINK_H

#include "gpu/handles.h"

/* One semaphore, with its handles in the two APIs. */
typedef struct umbra_shared_semaphore {
    umbra_vulkan_semaphore vk;
    uint32_t gl;
} umbra_shared_semaphore;

typedef struct umbra_gl_texture {
    uint32_t name, memory;
} umbra_gl_texture;

struct umbra_gpu_opengl {
    umbra_gpu_object object;
    umbra_gl gl;

    /* OpenGL has no portable handle for a context. So an unused sampler holds a number that no
     * other link has, and the context is current if that number can be read back. */
    uint32_t sentinel;
    float sentinel_value;

    umbra_shared_semaphore to_umbra, to_opengl; /* zeros if either API has no semaphores */
    /* `to_umbra` is still signalled, because the submission that was to wait for it failed. */
    bool is_signalled;
    umbra_vulkan_sync sync;

    UMBRA_ARRAY(uint32_t) textures, layouts; /* for the shared images that the newest batch uses */
    UMBRA_ARRAY(uint32_t) written;           /* the textures that it writes */
    UMBRA_ARRAY(umbra_gl_texture) abandoned; /* released while the context was not current */
};

/* Fails unless the OpenGL context is current. It also deletes the abandoned textures. */
umbra_status umbra_gl_begin(struct umbra_gpu_opengl *link);

/* Deletes the texture now if the OpenGL context is current, and otherwise when it next is. */
void umbra_gl_abandon(struct umbra_gpu_opengl *link, umbra_gl_texture texture);

/* Orders the batch's submission with OpenGL's commands on that texture. */
void umbra_gl_synchronize(struct umbra_gpu_opengl *link, umbra_gpu_batch *batch, uint32_t texture,
                          bool writes);

#endif
