/* A context holds a device, its queue, and the kernels that have been compiled for it. */
#ifndef UMBRA_CONTEXT_H
#define UMBRA_CONTEXT_H

#include "umbra/types.h"

typedef struct umbra_device_info {
    size_t struct_size;
    uint32_t number; /* counts from 1, in the order in which Vulkan lists devices */
    char name[256];
    char driver[256];
    const char *type; /* "discrete", "integrated", "virtual", "cpu" or "other" */
    uint64_t memory_bytes;
    uint32_t max_image_size; /* the most pixels along one side of an image */
} umbra_device_info;

/* Calls `visit` for each device that umbra can use. `device` is valid only during that call. */
UMBRA_API umbra_status umbra_devices_list(void (*visit)(const umbra_device_info *device,
                                                        void *user),
                                          void *user);

typedef struct umbra_context_options {
    size_t struct_size;
    /* These three choose the device. If none is set, the environment variable UMBRA_DEVICE chooses,
     * and without that umbra takes the best device. */
    uint32_t device_number;     /* as in umbra_device_info, counting from 1 */
    const char *device_name;    /* any part of the name, in any letter case */
    const uint8_t *device_uuid; /* 16 bytes, as Vulkan, OpenGL and CUDA report them */
    uint64_t budget;            /* the most bytes of GPU memory to hold; 0 for no limit */
    bool validate;              /* runs under the validation layer, as UMBRA_VALIDATE=1 does */
    /* Receives the validation layer's messages, and may be called on any thread. If it is NULL,
     * they go to stderr. */
    void (*log)(const char *message, void *user);
    void *log_user;
} umbra_context_options;

UMBRA_API umbra_status umbra_context_create(const umbra_context_options *options,
                                            umbra_context **out);
UMBRA_API umbra_context *umbra_context_retain(umbra_context *context);

/* Releasing the last reference closes the context, as umbra_context_close does. */
UMBRA_API void umbra_context_release(umbra_context *context);

/* Waits for committed work, runs its handlers, and frees the device and everything on it. You must
 * still release the context and its objects. Any other use of them fails with UMBRA_ERROR_STATE. */
UMBRA_API void umbra_context_close(umbra_context *context);

/* Runs the handlers of finished command buffers, in commit order. Never waits. */
UMBRA_API umbra_status umbra_context_poll(umbra_context *context);

/* Waits for all committed work, and runs its handlers. */
UMBRA_API umbra_status umbra_context_finish(umbra_context *context);

/* Returns to the driver the memory that umbra keeps for reuse. Never waits. */
UMBRA_API umbra_status umbra_context_trim(umbra_context *context);

/* Limits the GPU memory that the context holds from now on; 0 means no limit. Memory that is
 * already in use stays, and memory that was kept for reuse is freed. */
UMBRA_API umbra_status umbra_context_set_budget(umbra_context *context, uint64_t bytes);

/* Receives the next bytes of a file. It copies what it needs, so they only have to last for the
 * call. */
typedef void (*umbra_receiver)(const void *bytes, size_t length, void *to);

/* Reads the file at `path`, and passes all of it to `receive(bytes, length, to)`, in any number of
 * pieces. Returns NULL on success, and otherwise the reason for the failure. */
typedef const char *(*umbra_file_reader)(const char *path, umbra_receiver receive, void *to,
                                         void *user);

/* Callbacks that stand in for the file system. Both return NULL on success, and otherwise the
 * reason for the failure. A path is passed exactly as the script or kernel wrote it, so it may
 * contain "..". If a callback is NULL, every such access is refused. */
typedef struct umbra_file_access {
    size_t struct_size;
    umbra_file_reader read;
    const char *(*write)(const char *path, const void *bytes, size_t length, void *user);
    void *user; /* must stay valid until the context is closed */
} umbra_file_access;

/* From now on the context reads and writes images, kernels and included files only through
 * `access`. With NULL it has no file access at all. In both cases it stops caching shaders on disk,
 * unless umbra_context_set_cache gives it a cache. */
UMBRA_API umbra_status umbra_context_set_files(umbra_context *context,
                                               const umbra_file_access *access);

/* Replaces only how the context reads images, kernels, included files and font files, as for a game
 * whose assets are in an archive. Saving, the system's fonts and the shader cache are not
 * affected. */
UMBRA_API umbra_status umbra_context_set_reader(umbra_context *context, umbra_file_reader read,
                                                void *user);

/* Reads a file of at most 64 MiB through the context's own file access. On success it calls
 * `receive` once, with the whole file. */
UMBRA_API umbra_status umbra_context_read_file(umbra_context *context, const char *path,
                                               umbra_receiver receive, void *to);

/* In a realtime context, once a chain of kernels has run, changing its numbers or sizes never makes
 * a commit wait for the shader compiler. General shaders, which work for any such values, run while
 * tuned ones compile on other threads. So the last bits of a result may depend on timing. */
UMBRA_API umbra_status umbra_context_set_realtime(umbra_context *context, bool is_realtime);

/* Sets the most threads that compile shaders for this context, up to 16. The default is one fewer
 * than the number of processors, and at least 1. With 0, each shader is compiled by the call that
 * needs it, and a realtime context stays on general shaders unless umbra_command_buffer_prepare has
 * compiled the tuned ones. */
UMBRA_API umbra_status umbra_context_set_compile_threads(umbra_context *context, uint32_t count);

/* Where compiled shaders and the driver's pipelines are cached: in `folder`, which may be
 * read-only, or through the callbacks. If neither is given, nothing is cached. An entry is ignored
 * if it is damaged, or comes from another driver or another version of umbra. */
typedef struct umbra_cache_options {
    size_t struct_size;
    const char *folder;
    /* The callbacks run on the compile threads, several at a time, and must not call umbra. `name`
     * is 32 hexadecimal digits. `get` passes that entry to `receive(bytes, length, to)`, in any
     * number of pieces, or passes nothing if it has no such entry. Either callback may be NULL. */
    void (*get)(const char *name, umbra_receiver receive, void *to, void *user);
    void (*put)(const char *name, const void *bytes, size_t length, void *user);
    void *user; /* must stay valid until the context is closed */
} umbra_cache_options;

/* Replaces the default cache, which is in UMBRA_CACHE_DIR or else in the user's cache folder. */
UMBRA_API umbra_status umbra_context_set_cache(umbra_context *context,
                                               const umbra_cache_options *options);

/* Describes the context's device. The result is borrowed, and lasts as long as the context. */
UMBRA_API const umbra_device_info *umbra_context_device(const umbra_context *context);

typedef struct umbra_context_stats {
    size_t struct_size;
    uint64_t bytes;          /* GPU memory in live images and buffers, and in work in flight */
    uint64_t pooled_bytes;   /* in transients and parameter buffers that are kept for reuse */
    uint64_t peak_bytes;     /* the highest that the sum of those two has been */
    uint64_t reserved_bytes; /* allocated from the driver, in blocks, to hold them */
    uint64_t allocations;    /* the number of those blocks */
    uint64_t compiles;       /* GLSL compilations; cache hits are not counted */
    uint64_t plans;          /* command buffers that missed the plan cache */
    uint64_t in_flight;      /* submissions that have not finished */
    uint64_t validation_messages;
    uint64_t stalls; /* shaders that a call had to wait for, whether compiled or loaded */
    double gpu_ms;   /* the total GPU time of finished command buffers, in milliseconds */
} umbra_context_stats;

UMBRA_API umbra_status umbra_context_get_stats(umbra_context *context, umbra_context_stats *out);

#endif
