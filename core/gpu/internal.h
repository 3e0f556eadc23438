/* The structs and functions that the files in core/gpu share. A comment that starts with a file
 * name says where a function is defined. */
#ifndef UMBRA_GPU_INTERNAL_H
#define UMBRA_GPU_INTERNAL_H

#include "base/array.h"
#include "base/list.h"
#include "base/os.h"
#include "gpu/functions.h"
#include "gpu/host.h"
#include "umbra/vulkan.h"

#include <stdatomic.h>

typedef struct umbra_gpu_features {
    VkPhysicalDeviceFeatures core;
    VkPhysicalDeviceVulkan11Features v11;
    VkPhysicalDeviceVulkan12Features v12;
} umbra_gpu_features;

/* The main queue runs everything except large copies to and from host memory. */
typedef enum umbra_queue_role {
    UMBRA_MAIN_QUEUE,
    UMBRA_UPLOAD_QUEUE,
    UMBRA_DOWNLOAD_QUEUE,
    UMBRA_QUEUE_COUNT,
} umbra_queue_role;

/* A point on all the queues' timelines: for each queue, the number of a submission. All queues
 * share one sequence of numbers, which starts at 1. */
typedef struct umbra_gpu_point {
    uint64_t on[UMBRA_QUEUE_COUNT];
} umbra_gpu_point;

struct umbra_gpu {
    umbra_vk vk;
    VkInstance instance; /* NULL if it is the host's */
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical;
    VkDevice device;
    VkQueue queues[UMBRA_QUEUE_COUNT]; /* the two transfer queues may be the same, or missing */
    uint32_t queue_family, transfer_family;
    VkSemaphore timelines[UMBRA_QUEUE_COUNT]; /* only if there are transfer queues */
    umbra_gpu_point submitted, finished;
    uint64_t submissions_begun;
    bool is_external; /* the device and the queue are the host's */
    void (*lock_queue)(void *user), (*unlock_queue)(void *user);
    void *lock_user;

    /* These are for exit.c, and only for a device that umbra opened itself. */
    umbra_mutex queue_mutex;
    umbra_link watched;
    unsigned forks;        /* umbra_fork_count() at the time that the device was opened */
    const void *submitter; /* the thread whose work may be in flight */

    umbra_device_traits traits;
    umbra_gpu_features enabled;
    VkPhysicalDeviceLimits limits;
    VkPhysicalDeviceMemoryProperties memory_types;
    VkSubgroupFeatureFlags subgroup_operations;
    bool is_software; /* its heap is host memory */
    bool can_preserve_nan;
    VkFormat depth_format;
    PFN_vkCmdPushDescriptorSetKHR push_descriptors; /* or NULL */
    PFN_vkCmdBeginDebugUtilsLabelEXT begin_label;   /* or NULL */
    PFN_vkCmdEndDebugUtilsLabelEXT end_label;
    uint32_t timestamp_bits;
    bool lost;

    void (*log)(const char *message, void *user);
    void *log_user;
    atomic_uint validation_messages;

    umbra_link blocks;
    uint64_t budget;
    umbra_gpu_usage usage;
    VkDeviceSize heap_bytes_used[VK_MAX_MEMORY_HEAPS];

    VkSampler samplers[UMBRA_EDGE_COUNT][UMBRA_FILTER_COUNT];
    umbra_link fresh; /* objects that no batch has initialised yet */
    umbra_link idle_batches;
    size_t idle_batch_count;
    uint64_t batches_begun;
};

typedef struct umbra_gpu_memory {
    struct umbra_gpu_block *block;
    VkDeviceMemory handle;
    VkDeviceSize offset, bytes;
    char *mapped;
    bool is_coherent;
} umbra_gpu_memory;

/* The first member of images, buffers and pipelines. */
typedef struct umbra_gpu_object {
    umbra_gpu *gpu;
    size_t references;
    uint64_t held_by; /* the number of the newest batch that holds it */
    umbra_gpu_point last_use;
    umbra_link fresh;
    void (*initialize)(struct umbra_gpu_object *object, umbra_gpu_batch *batch);
    void (*destroy)(struct umbra_gpu_object *object);
} umbra_gpu_object;

struct umbra_gpu_image {
    umbra_gpu_object object;
    umbra_image_shape shape;
    VkImageAspectFlags aspect;
    VkImageUsageFlags usage;
    bool is_external, is_on_all_queues;
    VkImage handle;
    VkImageView views[UMBRA_MOST_LEVELS]; /* one for each level, to write to */
    /* Covers all levels, and reads one channel as (v, v, v, 1). */
    VkImageView sampled_view;
    umbra_gpu_memory memory;
    umbra_gpu_image *depth;
    uint64_t replaced_by; /* the batch that overwrites it, and so need not zero it */
};

struct umbra_gpu_buffer {
    umbra_gpu_object object;
    VkBuffer handle;
    size_t bytes;
    umbra_gpu_memory memory;
};

struct umbra_gpu_pipeline {
    umbra_gpu_object object;
    umbra_interface interface;
    VkShaderStageFlags stages;
    bool pushes_descriptors;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline handle;
    VkRenderPass render_pass;
    bool has_depth;
    char name[];
};

/* One queue submission of a batch. A batch has several if it is split, or uses the transfer
 * queues. */
typedef struct umbra_gpu_submission {
    VkCommandBuffer commands;
    umbra_queue_role queue;
    uint64_t number;
    umbra_gpu_point waits; /* the last earlier uses of the objects that it uses */
} umbra_gpu_submission;

typedef struct umbra_gpu_command_pool {
    VkCommandPool handle;
    UMBRA_ARRAY(VkCommandBuffer) buffers;
    size_t used;
} umbra_gpu_command_pool;

struct umbra_gpu_batch {
    umbra_gpu *gpu;
    umbra_link idle;
    uint64_t number;
    umbra_status status;                     /* of the first command that failed */
    umbra_gpu_command_pool command_pools[2]; /* for the main queue, and for the transfer queues */
    /* Empty if it is recorded into a host's command buffer. */
    UMBRA_ARRAY(umbra_gpu_submission) submissions;
    /* The last submission's command buffer, or the host's. */
    VkCommandBuffer commands;
    /* The point that the queues reach when it has finished. */
    umbra_gpu_point end;
    const umbra_vulkan_sync *sync;
    /* If set, this is called in place of umbra_gpu_enqueue, and must call that itself. */
    umbra_status (*enqueue)(umbra_gpu_batch *batch);
    void *enqueue_user;
    struct umbra_gpu_import *acquired;
    VkFence fence;
    VkQueryPool timestamps;
    VkQueryPool step_timestamps; /* only if the batch is profiled */
    uint32_t step_timestamps_written;
    umbra_gpu_pipeline *bound;
    UMBRA_ARRAY(void *) held;
    UMBRA_ARRAY(VkFramebuffer) framebuffers;
    UMBRA_ARRAY(VkDescriptorPool) descriptor_pools;
    size_t descriptor_pools_used;
    uint32_t sets_left, descriptors_left;
    UMBRA_ARRAY(umbra_gpu_buffer *) parameter_buffers;
    size_t parameter_bytes_used; /* in the last parameter buffer */
};

extern const VkFormat umbra_vk_formats[UMBRA_FORMAT_COUNT];
extern const VkDescriptorType umbra_vk_descriptor_types[UMBRA_BIND_TYPE_COUNT];

/* device.c: like umbra_gpu_open, with the given loader. */
umbra_status umbra_gpu_open_through(PFN_vkGetInstanceProcAddr loader,
                                    const umbra_context_options *options, umbra_gpu **out);

/* instance.c: vk.GetInstanceProcAddr must be set. */
umbra_status umbra_gpu_create_instance(umbra_gpu *gpu, bool validate);
void umbra_gpu_destroy_instance(umbra_gpu *gpu);

/* instance.c: from now on, instances are kept for reuse and never destroyed. On NVIDIA's driver,
 * destroying one can terminate the EGL display that the host is drawing with. */
void umbra_gpu_keep_instances(void);

/* instance.c: finds the functions for labels, which exist if VK_EXT_debug_utils is enabled. */
void umbra_gpu_load_labels(umbra_gpu *gpu, VkInstance instance);

/* choose.c: sets `physical`, `queue_family` and `traits.info`. */
umbra_status umbra_gpu_choose(umbra_gpu *gpu, const umbra_context_options *options);
VkPhysicalDeviceIDProperties umbra_gpu_device_ids(const umbra_gpu *gpu, VkPhysicalDevice physical);
bool umbra_gpu_describe(const umbra_gpu *gpu, VkPhysicalDevice physical, umbra_device_info *out);

/* features.c: sets `enabled` to the features that the device offers and that a shader may ask
 * for. */
void umbra_gpu_pick_features(umbra_gpu *gpu);

/* features.c: sets `enabled` from the features that a host says it enabled. `host` may be NULL. */
void umbra_gpu_read_features(umbra_gpu *gpu, const VkPhysicalDeviceFeatures2 *host);

/* exit.c */
void umbra_gpu_watch_exit(umbra_gpu *gpu);
void umbra_gpu_unwatch_exit(umbra_gpu *gpu);

/* traits.c */
VkQueueFamilyProperties umbra_gpu_queue_family(const umbra_gpu *gpu);
bool umbra_gpu_format_has(const umbra_gpu *gpu, VkFormat format, VkFormatFeatureFlags wanted);
void umbra_gpu_read_traits(umbra_gpu *gpu);

/* memory.c */
umbra_status umbra_gpu_allocate(umbra_gpu *gpu, VkMemoryRequirements need,
                                umbra_gpu_placement placement, bool for_image,
                                umbra_gpu_memory *out);
/* Allocates a block of device memory for one image alone. `extensions` is the pNext of the
 * allocation. */
umbra_status umbra_gpu_allocate_dedicated(umbra_gpu *gpu, VkMemoryRequirements need,
                                          const void *extensions, umbra_gpu_memory *out);
void umbra_gpu_deallocate(umbra_gpu *gpu, umbra_gpu_memory *memory);
void umbra_gpu_free_empty_blocks(umbra_gpu *gpu, uint64_t bytes_to_keep);

/* object.c: returns a zeroed object with one reference, or NULL. */
void *umbra_gpu_object_create(umbra_gpu *gpu, size_t bytes, void (*destroy)(umbra_gpu_object *));

/* For the end of a constructor. Returns `object` if `status` is UMBRA_OK, and otherwise releases it
 * and returns NULL. */
void *umbra_gpu_keep_if(umbra_status status, void *object);

/* image.c: returns every usage that umbra may need for an image of that shape. */
VkImageUsageFlags umbra_gpu_image_usage(const umbra_gpu *gpu, umbra_image_shape shape);

/* image.c: both transfer usages are added to `usage`. */
umbra_status umbra_gpu_create_image_as(umbra_gpu *gpu, umbra_image_shape shape, VkFormat format,
                                       VkImageUsageFlags usage, umbra_gpu_image **out);
VkImageSubresourceLayers umbra_gpu_whole_level(const umbra_gpu_image *image, uint32_t level);
VkExtent3D umbra_gpu_level_extent(const umbra_gpu_image *image, uint32_t level);
/* Blits one whole level to another, converting the format and scaling. */
void umbra_gpu_blit(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to,
                    VkFilter filter);
umbra_status umbra_gpu_create_views(umbra_gpu_image *image, VkFormat format);
void umbra_gpu_destroy_views(umbra_gpu_image *image); /* also releases its depth buffer */
void umbra_gpu_change_layout(umbra_gpu_batch *batch, const umbra_gpu_image *image,
                             VkImageLayout from, VkImageLayout to);

/* import.c: acquires a wrapped image, unless the batch already has. Returns the image that the copy
 * must use. */
umbra_gpu_image *umbra_gpu_acquire_to_copy(umbra_gpu_batch *batch, umbra_gpu_image *image,
                                           bool writes);
void umbra_gpu_release_imports(umbra_gpu_batch *batch);

/* submit.c */
umbra_status umbra_gpu_enqueue(umbra_gpu_batch *batch);
void umbra_gpu_wait_until_idle(const umbra_gpu *gpu);

/* command_buffers.c: starts a new submission to that queue, which later commands are recorded into.
 */
umbra_status umbra_gpu_begin_submission(umbra_gpu_batch *batch, umbra_queue_role queue);
umbra_status umbra_gpu_end_command_buffers(umbra_gpu_batch *batch);
bool umbra_gpu_reset_command_buffers(umbra_gpu_batch *batch);
void umbra_gpu_destroy_command_buffers(umbra_gpu_batch *batch);

/* transfer_queues.c: returns the queues to ask vkCreateDevice for. Their count may be 0. */
VkDeviceQueueCreateInfo umbra_gpu_choose_transfer_queues(umbra_gpu *gpu);
umbra_status umbra_gpu_open_transfer_queues(umbra_gpu *gpu, uint32_t count);
void umbra_gpu_close_transfer_queues(umbra_gpu *gpu);

/* transfer_queues.c: if two queue families use each image and buffer, writes them to `out` and
 * returns 2. Otherwise returns 0. */
uint32_t umbra_gpu_sharing_families(const umbra_gpu *gpu, uint32_t out[2]);

/* transfer_queues.c: returns the queue that should run a copy. `width` is as for umbra_gpu_copy. */
umbra_queue_role umbra_gpu_queue_for_copy(const umbra_gpu_batch *batch, umbra_gpu_place from,
                                          umbra_gpu_place to, size_t width, uint32_t height);

/* transfer_queues.c: waits until all queues have reached a point. Any thread may call this. */
VkResult umbra_gpu_wait_for_point(const umbra_gpu *gpu, umbra_gpu_point point,
                                  uint64_t nanoseconds);

/* render.c: creates the pipeline's render pass and its VkPipeline. */
umbra_status umbra_gpu_link_render_pipeline(umbra_gpu_pipeline *pipeline,
                                            const umbra_gpu_pipeline_source *source,
                                            const VkPipelineShaderStageCreateInfo stages[2],
                                            VkPipelineCache cache);

/* commands.c: these put a debug label around a dispatch or a draw. */
void umbra_gpu_begin_label(umbra_gpu_batch *batch, const umbra_gpu_pipeline *pipeline);
void umbra_gpu_end_label(umbra_gpu_batch *batch);

/* batch.c: umbra_gpu_batch_check records a failure in the batch, and umbra_gpu_hold keeps an object
 * alive until the batch is recycled. Both return whether the batch is still free of errors. */
bool umbra_gpu_batch_check(umbra_gpu_batch *batch, umbra_status status);
bool umbra_gpu_hold(umbra_gpu_batch *batch, void *object);
void umbra_gpu_free_idle_batches(umbra_gpu *gpu);

/* commands.c: lets the CPU read what earlier commands wrote. */
void umbra_gpu_cpu_barrier(umbra_gpu_batch *batch);

/* batch.c: initialises the objects that follow `link` in the `fresh` list. */
void umbra_gpu_initialize_after(umbra_gpu_batch *batch, umbra_link *link);

/* descriptors.c: binds the work's pipeline and all that it reads and writes. */
bool umbra_gpu_bind(umbra_gpu_batch *batch, const umbra_gpu_work *work);

#endif
