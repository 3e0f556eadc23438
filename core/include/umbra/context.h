/* A context is a device, a queue and a kernel library. */
#ifndef UMBRA_CONTEXT_H
#define UMBRA_CONTEXT_H

#include "umbra/types.h"

typedef struct umbra_device_info {
    size_t struct_size;
    uint32_t number; /* from 1, in the driver's order */
    char name[256];
    char driver[256];
    const char *type; /* "discrete", "integrated", "virtual", "cpu" or "other" */
    uint64_t memory_bytes;
    uint32_t max_image_size; /* pixels along one side */
} umbra_device_info;

/* Calls `visit` for each device that umbra can use. `device` lasts for that call. */
UMBRA_API umbra_status umbra_devices_list(void (*visit)(const umbra_device_info *device,
                                                        void *user),
                                          void *user);

typedef struct umbra_context_options {
    size_t struct_size;
    /* With none of these three, the UMBRA_DEVICE variable chooses, else the best device is taken.
     */
    uint32_t device_number;     /* from 1 */
    const char *device_name;    /* any part of the name, in any letter case */
    const uint8_t *device_uuid; /* 16 bytes, as Vulkan, OpenGL and CUDA report them */
    uint64_t budget;            /* the most bytes of GPU memory to hold; 0 for no cap */
    bool validate;              /* run under the validation layer, as UMBRA_VALIDATE=1 does */
    /* Receives the validation layer's messages, on any thread. Without it they go to stderr. */
    void (*log)(const char *message, void *user);
    void *log_user;
} umbra_context_options;

UMBRA_API umbra_status umbra_context_create(const umbra_context_options *options,
                                            umbra_context **out);
UMBRA_API umbra_context *umbra_context_retain(umbra_context *context);

/* The last release closes the context. */
UMBRA_API void umbra_context_release(umbra_context *context);

/* Waits for committed work, runs its handlers, and frees the device and all that is on it. The
 * context and its objects must still be released; any other use fails with UMBRA_ERROR_STATE. */
UMBRA_API void umbra_context_close(umbra_context *context);

/* Runs the handlers of finished command buffers, in commit order. Never waits. */
UMBRA_API umbra_status umbra_context_poll(umbra_context *context);

/* Waits for all committed work, and runs its handlers. */
UMBRA_API umbra_status umbra_context_finish(umbra_context *context);

/* Gives the driver back the memory that is kept for reuse. Never waits. */
UMBRA_API umbra_status umbra_context_trim(umbra_context *context);

/* The most bytes of GPU memory to hold from now on; 0 for no cap. What is already held stays. */
UMBRA_API umbra_status umbra_context_set_budget(umbra_context *context, uint64_t bytes);

/* Takes the next bytes of a file, and copies what it keeps. */
typedef void (*umbra_receiver)(const void *bytes, size_t length, void *to);

/* Gives the whole file to `receive(bytes, length, to)`, in as many pieces as it likes. */
typedef const char *(*umbra_file_reader)(const char *path, umbra_receiver receive, void *to,
                                         void *user);

/* Both callbacks return NULL, or why they failed. A path comes as the script or kernel spelt it,
 * ".." and all. A callback that is NULL refuses every path. */
typedef struct umbra_file_access {
    size_t struct_size;
    umbra_file_reader read;
    const char *(*write)(const char *path, const void *bytes, size_t length, void *user);
    void *user; /* must last until the context is closed */
} umbra_file_access;

/* From now on the context's images, kernels and includes come and go through `access`. With NULL it
 * has no file access at all. Either way it keeps no shaders on disk, unless it is given a cache by
 * umbra_context_set_cache. */
UMBRA_API umbra_status umbra_context_set_files(umbra_context *context,
                                               const umbra_file_access *access);

/* Replaces only the reading of images, kernels, includes and fonts' files, as for a game whose
 * assets lie in an archive. Saving, the system's fonts and the cache stay as they were. */
UMBRA_API umbra_status umbra_context_set_reader(umbra_context *context, umbra_file_reader read,
                                                void *user);

/* Reads a file of at most 64 MiB as the context would, and calls `receive` once if it could. */
UMBRA_API umbra_status umbra_context_read_file(umbra_context *context, const char *path,
                                               umbra_receiver receive, void *to);

/* In a realtime context, once a chain of kernels has run, no change of its numbers or sizes makes a
 * commit wait for a compiler. General shaders run while the tuned ones compile on other threads, so
 * the last bits of a result may depend on timing. */
UMBRA_API umbra_status umbra_context_set_realtime(umbra_context *context, bool is_realtime);

/* The most threads that compile for this context, up to 16. The default is one for each processor
 * but one. With 0, shaders are compiled by the call that needs them, and a realtime context keeps
 * to general shaders wherever umbra_command_buffer_prepare has not compiled the tuned ones. */
UMBRA_API umbra_status umbra_context_set_compile_threads(umbra_context *context, uint32_t count);

/* Where compiled shaders and the driver's pipelines are kept: in a folder, which may be read-only,
 * or by callbacks. With neither, nothing is kept. An entry that is damaged, or is from another
 * driver or version of umbra, is ignored. */
typedef struct umbra_cache_options {
    size_t struct_size;
    const char *folder;
    /* These are called on the compiling threads, several at a time, and must not call umbra. A name
     * has 32 hexadecimal digits. `get` gives that entry to `receive(bytes, length, to)`, in as many
     * pieces as it likes, or gives nothing if it has no such entry. Either may be NULL. */
    void (*get)(const char *name, umbra_receiver receive, void *to, void *user);
    void (*put)(const char *name, const void *bytes, size_t length, void *user);
    void *user; /* must last until the context is closed */
} umbra_cache_options;

/* Replaces the usual cache, which is in the user's folder for caches or in UMBRA_CACHE_DIR. */
UMBRA_API umbra_status umbra_context_set_cache(umbra_context *context,
                                               const umbra_cache_options *options);

/* Lasts as long as the context. */
UMBRA_API const umbra_device_info *umbra_context_device(const umbra_context *context);

typedef struct umbra_context_stats {
    size_t struct_size;
    uint64_t bytes;          /* GPU memory in live images and buffers, and in work in flight */
    uint64_t pooled_bytes;   /* in transients and parameter buffers that are kept for reuse */
    uint64_t peak_bytes;     /* the most that those two have come to */
    uint64_t reserved_bytes; /* taken from the driver, in blocks, to hold them */
    uint64_t allocations;    /* the number of those blocks */
    uint64_t compiles;       /* of GLSL; what the cache serves is not counted */
    uint64_t plans;          /* command buffers that the plan cache could not serve */
    uint64_t in_flight;      /* submissions that have not finished */
    uint64_t validation_messages;
    uint64_t stalls; /* shaders that a call has waited for, compiled or from the cache */
    double gpu_ms;   /* the GPU time of all the command buffers that have finished */
} umbra_context_stats;

UMBRA_API umbra_status umbra_context_get_stats(umbra_context *context, umbra_context_stats *out);

#endif
