/* Sharing images with a host's OpenGL context. */
#ifndef UMBRA_GPU_OPENGL_H
#define UMBRA_GPU_OPENGL_H

#include "gpu/work.h"
#include "umbra/opengl.h"

/* The link between a device and one OpenGL context. It is a counted reference, as an image is. */
typedef struct umbra_gpu_opengl umbra_gpu_opengl;

/* Both are about the OpenGL context that is current. */
umbra_status umbra_gpu_opengl_device_uuid(umbra_opengl_loader get_proc_address, uint8_t uuid[16]);
umbra_status umbra_gpu_opengl_create(umbra_gpu *gpu, umbra_opengl_loader get_proc_address,
                                     umbra_gpu_opengl **out);

/* Whether its OpenGL context still exists, and is current on this thread. */
bool umbra_gpu_opengl_is_current(const umbra_gpu_opengl *link);
bool umbra_gpu_opengl_has_semaphores(const umbra_gpu_opengl *link);

/* A flat image that batches borrow as they do a host's. Its first batch must begin by clearing it
 * with the function below. */
umbra_status umbra_gpu_shared_image_create(umbra_gpu_opengl *link, umbra_image_shape shape,
                                           umbra_gpu_image **out);
void umbra_gpu_shared_image_clear(umbra_gpu_batch *batch, umbra_gpu_image *image);

/* 0 unless the image is shared with the current OpenGL context. */
uint32_t umbra_gpu_shared_image_texture(const umbra_gpu_image *image);

#endif
