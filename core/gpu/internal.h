/* What the files of this folder share. */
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

/* The main queue runs everything but the large copies to and from the host's memory. */
typedef enum umbra_queue_role {
    UMBRA_MAIN_QUEUE,
    UMBRA_UPLOAD_QUEUE,
    UMBRA_DOWNLOAD_QUEUE,
    UMBRA_QUEUE_COUNT,
} umbra_queue_role;

/* For each queue, the number of a submission. All queues share one series, which starts at 1. */
typedef struct umbra_gpu_point {
    uint64_t on[UMBRA_QUEUE_COUNT];
} umbra_gpu_point;

struct umbra_gpu {
    umbra_vk vk;
    VkInstance instance; /* NULL if it is the host's */
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical;
    VkDevice device;
    VkQueue queues[UMBRA_QUEUE_COUNT]; /* the two for transfers may be one, or missing */
    uint32_t queue_family, transfer_family;
    VkSemaphore timelines[UMBRA_QUEUE_COUNT]; /* only with transfer queues */
    umbra_gpu_point submitted, finished;
    uint64_t parts_begun;
    bool is_lent; /* the device and the queue are the host's */
    void (*lock_queue)(void *user), (*unlock_queue)(void *user);
    void *lock_user;

    /* For exit.c, of a device that is not lent. */
    umbra_mutex queue_mutex;
    umbra_link watched;
    unsigned forks;        /* that lay behind the process which opened it */
    const void *submitter; /* the thread whose work may be in flight */

    umbra_device_traits traits;
    umbra_gpu_features enabled;
    VkPhysicalDeviceLimits limits;
    VkPhysicalDeviceMemoryProperties memory_types;
    VkSubgroupFeatureFlags subgroup_operations;
    bool is_software; /* its heap is the memory of the host */
    bool can_preserve_nan;
    VkDeviceSize max_allocation;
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
    uint64_t held_by; /* the newest batch that holds it */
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
    bool is_lent, is_on_all_queues;
    VkImage handle;
    VkImageView views[UMBRA_MOST_LEVELS]; /* of each level, to write */
    VkImageView sampled_view;             /* every level; a field widens */
    umbra_gpu_memory memory;
    umbra_gpu_image *depth;
    uint64_t replaced_by; /* the batch that makes zeroing it needless */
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

/* One submission of a batch. */
typedef struct umbra_gpu_part {
    VkCommandBuffer commands;
    umbra_queue_role queue;
    uint64_t number;
    umbra_gpu_point waits; /* the last uses of all that it holds */
} umbra_gpu_part;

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
    umbra_gpu_command_pool command_pools[2]; /* of the main queue, and of the transfer queues */
    UMBRA_ARRAY(umbra_gpu_part) parts;       /* none in the host's commands */
    VkCommandBuffer commands;                /* those of the last part, or the host's */
    umbra_gpu_point end;                     /* what had been submitted once it was */
    const umbra_vulkan_sync *sync;
    /* If it is set, it runs in place of umbra_gpu_enqueue, and calls that. */
    umbra_status (*enqueue)(umbra_gpu_batch *batch);
    void *enqueue_user;
    struct umbra_gpu_import *acquired;
    VkFence fence;
    VkQueryPool clock;
    VkQueryPool laps; /* only while it is profiled */
    uint32_t laps_written;
    umbra_gpu_pipeline *bound;
    UMBRA_ARRAY(void *) held;
    UMBRA_ARRAY(VkFramebuffer) framebuffers;
    UMBRA_ARRAY(VkDescriptorPool) descriptor_pools;
    size_t descriptor_pools_used;
    uint32_t sets_left, descriptors_left;
    UMBRA_ARRAY(umbra_gpu_buffer *) parameter_buffers;
    size_t parameter_bytes_used; /* of the last buffer */
};

extern const VkFormat umbra_vk_formats[UMBRA_FORMAT_COUNT];
extern const VkDescriptorType umbra_vk_descriptor_types[UMBRA_BIND_TYPE_COUNT];

/* device.c: umbra_gpu_open, through any loader. */
umbra_status umbra_gpu_open_through(PFN_vkGetInstanceProcAddr loader,
                                    const umbra_context_options *options, umbra_gpu **out);

/* instance.c: needs vk.GetInstanceProcAddr. */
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

/* features.c: sets `enabled` to those that the device offers and a shader may ask for. */
void umbra_gpu_pick_features(umbra_gpu *gpu);

/* features.c: sets `enabled` from what a host says it enabled, which may be NULL. */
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
/* A block of device memory for one image alone. `extensions` is the pNext of its allocation. */
umbra_status umbra_gpu_allocate_dedicated(umbra_gpu *gpu, VkMemoryRequirements need,
                                          const void *extensions, umbra_gpu_memory *out);
void umbra_gpu_deallocate(umbra_gpu *gpu, umbra_gpu_memory *memory);
void umbra_gpu_free_empty_blocks(umbra_gpu *gpu, uint64_t bytes_to_keep);

/* object.c: zeroed, with one reference. */
void *umbra_gpu_object_create(umbra_gpu *gpu, size_t bytes, void (*destroy)(umbra_gpu_object *));

/* Ends a constructor: gives `object` back, or NULL after releasing it if `status` is a failure. */
void *umbra_gpu_keep_if(umbra_status status, void *object);

/* image.c: all that umbra does with an image of that shape. */
VkImageUsageFlags umbra_gpu_image_usage(const umbra_gpu *gpu, umbra_image_shape shape);

/* image.c. `usage` gains both transfers. */
umbra_status umbra_gpu_create_image_as(umbra_gpu *gpu, umbra_image_shape shape, VkFormat format,
                                       VkImageUsageFlags usage, umbra_gpu_image **out);
VkImageSubresourceLayers umbra_gpu_whole_level(const umbra_gpu_image *image, uint32_t level);
VkExtent3D umbra_gpu_level_extent(const umbra_gpu_image *image, uint32_t level);
/* From one whole level to another, converting and scaling. */
void umbra_gpu_blit(umbra_gpu_batch *batch, umbra_gpu_place from, umbra_gpu_place to,
                    VkFilter filter);
umbra_status umbra_gpu_create_views(umbra_gpu_image *image, VkFormat format);
void umbra_gpu_destroy_views(umbra_gpu_image *image); /* and its depth buffer */
void umbra_gpu_change_layout(umbra_gpu_batch *batch, const umbra_gpu_image *image,
                             VkImageLayout from, VkImageLayout to);

/* import.c: acquires a wrapped image, unless the batch has. Gives what the copy must name. */
umbra_gpu_image *umbra_gpu_acquire_to_copy(umbra_gpu_batch *batch, umbra_gpu_image *image,
                                           bool writes);
void umbra_gpu_release_imports(umbra_gpu_batch *batch);

/* submit.c */
umbra_status umbra_gpu_enqueue(umbra_gpu_batch *batch);
void umbra_gpu_wait_until_idle(const umbra_gpu *gpu);

/* parts.c: later commands go to that queue, in a new submission. */
umbra_status umbra_gpu_begin_part(umbra_gpu_batch *batch, umbra_queue_role queue);
umbra_status umbra_gpu_end_parts(umbra_gpu_batch *batch);
bool umbra_gpu_reset_parts(umbra_gpu_batch *batch);
void umbra_gpu_destroy_parts(umbra_gpu_batch *batch);

/* transfer_queues.c: gives what vkCreateDevice must be asked for, which may be no queue. */
VkDeviceQueueCreateInfo umbra_gpu_choose_transfer_queues(umbra_gpu *gpu);
umbra_status umbra_gpu_open_transfer_queues(umbra_gpu *gpu, uint32_t count);
void umbra_gpu_close_transfer_queues(umbra_gpu *gpu);

/* transfer_queues.c: the families that use each image and buffer, if there are two; or none. */
uint32_t umbra_gpu_sharing_families(const umbra_gpu *gpu, uint32_t out[2]);

/* transfer_queues.c: the queue that should run a copy. `width` is as umbra_gpu_copy takes it. */
umbra_queue_role umbra_gpu_queue_for_copy(const umbra_gpu_batch *batch, umbra_gpu_place from,
                                          umbra_gpu_place to, size_t width, uint32_t height);

/* transfer_queues.c: any thread may wait until all queues have reached a point. */
VkResult umbra_gpu_wait_for_point(const umbra_gpu *gpu, umbra_gpu_point point,
                                  uint64_t nanoseconds);

/* render.c: makes the pipeline's render pass and its handle. */
umbra_status umbra_gpu_link_render_pipeline(umbra_gpu_pipeline *pipeline,
                                            const umbra_gpu_pipeline_source *source,
                                            const VkPipelineShaderStageCreateInfo stages[2],
                                            VkPipelineCache cache);

/* commands.c: these enclose a dispatch or a draw. */
void umbra_gpu_begin_label(umbra_gpu_batch *batch, const umbra_gpu_pipeline *pipeline);
void umbra_gpu_end_label(umbra_gpu_batch *batch);

/* batch.c. Both return whether the batch is still sound. */
bool umbra_gpu_batch_check(umbra_gpu_batch *batch, umbra_status status);
bool umbra_gpu_hold(umbra_gpu_batch *batch, void *object);
void umbra_gpu_free_idle_batches(umbra_gpu *gpu);

/* commands.c: lets the CPU read what earlier commands wrote. */
void umbra_gpu_cpu_barrier(umbra_gpu_batch *batch);

/* batch.c: initialises the objects that follow `link` in `fresh`. */
void umbra_gpu_initialize_after(umbra_gpu_batch *batch, umbra_link *link);

/* descriptors.c: binds the work's pipeline and all that it reads and writes. */
bool umbra_gpu_bind(umbra_gpu_batch *batch, const umbra_gpu_work *work);

#endif
