/* The device, behind an interface with no Vulkan types. Every image stays in the general layout,
 * and results are as if a single queue ran everything in order. */
#ifndef UMBRA_GPU_GPU_H
#define UMBRA_GPU_GPU_H

#include "base/device.h"
#include "base/interface.h"
#include "base/text.h"
#include "umbra/context.h"

#define UMBRA_DEVICE_LOST                                                                          \
    "the device was lost, as when a shader faults or runs until the driver's watchdog resets the " \
    "GPU"

typedef struct umbra_gpu umbra_gpu;
typedef struct umbra_gpu_image umbra_gpu_image;
typedef struct umbra_gpu_buffer umbra_gpu_buffer;
typedef struct umbra_gpu_pipeline umbra_gpu_pipeline;

typedef struct umbra_gpu_usage {
    uint64_t used_bytes, peak_bytes, idle_bytes, reserved_bytes, allocations, validation_messages;
} umbra_gpu_usage;

umbra_status umbra_gpu_open(const umbra_context_options *options, umbra_gpu **out);

/* Every object must have been released, and every batch recycled. */
void umbra_gpu_close(umbra_gpu *gpu);

const umbra_device_traits *umbra_gpu_get_traits(const umbra_gpu *gpu);
umbra_gpu_usage umbra_gpu_get_usage(umbra_gpu *gpu);
void umbra_gpu_set_budget(umbra_gpu *gpu, uint64_t bytes);

/* Frees idle batches and empty blocks of memory. */
void umbra_gpu_trim(umbra_gpu *gpu);

/* Fails with the name of the feature that a SPIR-V capability needs, if the device lacks it. */
umbra_status umbra_gpu_check_capability(const umbra_gpu *gpu, uint32_t capability);

/* Images, buffers and pipelines are reference counted. A batch holds a reference to each one that
 * it uses. */
void *umbra_gpu_retain(void *object);
void umbra_gpu_release(void *object);

/* Checks that the device supports an image of that shape. It does not check for free memory. */
umbra_status umbra_gpu_check_shape(const umbra_gpu *gpu, umbra_image_shape shape);

/* The next batch begins by zeroing the new image. */
umbra_status umbra_gpu_image_create(umbra_gpu *gpu, umbra_image_shape shape, umbra_gpu_image **out);
uint64_t umbra_gpu_image_bytes(const umbra_gpu_image *image);

/* Promises that the next batch writes every pixel before it reads any, so that the image need not
 * be zeroed. */
void umbra_gpu_image_will_be_replaced(umbra_gpu_image *image);

/* Gives the image a depth buffer, if it has none. Call it before the batch that draws begins. */
umbra_status umbra_gpu_image_add_depth(umbra_gpu_image *image);

typedef enum umbra_gpu_placement {
    UMBRA_ON_DEVICE,   /* device memory, which the next batch begins by zeroing */
    UMBRA_FOR_SCRATCH, /* device memory that is not zeroed */
    UMBRA_FOR_PARAMETERS,
    UMBRA_FOR_UPLOAD,
    UMBRA_FOR_READBACK,
    UMBRA_FOR_SHARING, /* the host and the device see each other's writes with no flush */
} umbra_gpu_placement;

umbra_status umbra_gpu_buffer_create(umbra_gpu *gpu, size_t bytes, umbra_gpu_placement placement,
                                     umbra_gpu_buffer **out);

/* Returns the memory that the buffer takes, including padding. */
uint64_t umbra_gpu_buffer_bytes(const umbra_gpu_buffer *buffer);

/* These work on host-visible buffers, and only while no batch in flight uses them. */
umbra_status umbra_gpu_buffer_store(umbra_gpu_buffer *buffer, const void *data, size_t bytes);
umbra_status umbra_gpu_buffer_view(umbra_gpu_buffer *buffer, const void **out);
/* Makes what the host wrote through a view visible to the device. */
umbra_status umbra_gpu_buffer_flush(umbra_gpu_buffer *buffer);

typedef struct umbra_gpu_code {
    const uint32_t *words;
    size_t bytes;
} umbra_gpu_code;

umbra_status umbra_gpu_check_interface(const umbra_gpu *gpu, const umbra_interface *interface);

typedef struct umbra_gpu_pipeline_source {
    const char *name; /* labels its dispatches, for RenderDoc and Nsight */
    const umbra_interface *interface;
    umbra_gpu_code stages[2]; /* a compute shader alone, or a vertex and a fragment shader */
    umbra_render_state state;
    umbra_format target;
} umbra_gpu_pipeline_source;

/* Any thread may call this. `compiled` is the driver's pipeline cache data for this source. If it
 * is empty, it receives that data, provided that the driver gives any. */
umbra_status umbra_gpu_pipeline_create(umbra_gpu *gpu, const umbra_gpu_pipeline_source *source,
                                       umbra_text *compiled, umbra_gpu_pipeline **out);

#endif
