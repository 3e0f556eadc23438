/* Sharing images with a host's OpenGL context. */
#ifndef UMBRA_GPU_OPENGL_H
#define UMBRA_GPU_OPENGL_H

#include "gpu/work.h"
#include "umbra/opengl.h"

/* The link between a device and one OpenGL context. It is reference counted, as an image is. */
typedef struct umbra_gpu_opengl umbra_gpu_opengl;

/* Both of these act on the OpenGL context that is current. */
umbra_status umbra_gpu_opengl_device_uuid(umbra_opengl_loader get_proc_address, uint8_t uuid[16]);
umbra_status umbra_gpu_opengl_create(umbra_gpu *gpu, umbra_opengl_loader get_proc_address,
                                     umbra_gpu_opengl **out);

/* Returns whether the link's OpenGL context still exists, and is current on this thread. */
bool umbra_gpu_opengl_is_current(const umbra_gpu_opengl *link);
bool umbra_gpu_opengl_has_semaphores(const umbra_gpu_opengl *link);

/* Creates a flat image that batches acquire as they do a host's image. The first batch that uses it
 * must begin with umbra_gpu_shared_image_clear. */
umbra_status umbra_gpu_shared_image_create(umbra_gpu_opengl *link, umbra_image_shape shape,
                                           umbra_gpu_image **out);
void umbra_gpu_shared_image_clear(umbra_gpu_batch *batch, umbra_gpu_image *image);

/* Returns the texture's name, or 0 if the image is not shared with the current OpenGL context. */
uint32_t umbra_gpu_shared_image_texture(const umbra_gpu_image *image);

#endif
