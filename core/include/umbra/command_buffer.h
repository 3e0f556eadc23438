/* A command buffer is a list of passes that is committed once. The compiler may fuse and reorder
 * passes, but the result is as if they ran one by one in the order in which they were encoded, and
 * as if command buffers ran in the order in which they were committed. */
#ifndef UMBRA_COMMAND_BUFFER_H
#define UMBRA_COMMAND_BUFFER_H

#include "umbra/args.h"

typedef struct umbra_command_buffer_options {
    size_t struct_size;
    bool unfused; /* gives every pass a dispatch of its own */
    /* Times each dispatch, and lets no two overlap. Once the work is done,
     * umbra_command_buffer_explain includes the times. */
    bool profile;
} umbra_command_buffer_options;

UMBRA_API umbra_status umbra_command_buffer_create(umbra_context *context,
                                                   const umbra_command_buffer_options *options,
                                                   umbra_command_buffer **out);
UMBRA_API umbra_command_buffer *umbra_command_buffer_retain(umbra_command_buffer *cb);

/* Releasing a committed buffer does not cancel it: its work and its handlers still run. If it was
 * never committed, both are dropped. */
UMBRA_API void umbra_command_buffer_release(umbra_command_buffer *cb);

/* Encodes a copy between images and buffers. The arguments are `src` and `dst`, and optionally
 * `from`, `to` and `size`. Those three are {x, y} in pixels for an image, and bytes for a buffer. A
 * copy between two images converts the format. */
UMBRA_API umbra_status umbra_command_buffer_copy(umbra_command_buffer *cb, const umbra_arg *args,
                                                 size_t count);

/* Encodes a fill of the buffer `dst` with the 32-bit integer `value`, starting at byte `to` and
 * covering `size` bytes. `value` and `to` default to 0. */
UMBRA_API umbra_status umbra_command_buffer_fill(umbra_command_buffer *cb, const umbra_arg *args,
                                                 size_t count);

/* Encodes a download of the image as it is at this point in `cb`. Once the command buffer is done,
 * `*out` holds the pixels, and reading it does not wait. Release `*out`. */
UMBRA_API umbra_status umbra_command_buffer_read(umbra_command_buffer *cb, umbra_image *image,
                                                 umbra_buffer **out);

/* A completion handler. `error` is NULL if the work succeeded. It may call anything in this API. */
typedef void (*umbra_handler)(umbra_command_buffer *cb, const char *error, void *user);

/* Runs `handler` once, on the thread that next polls or waits, after the buffer's work has
 * finished or failed. Fails after the buffer is committed. */
UMBRA_API umbra_status umbra_command_buffer_on_complete(umbra_command_buffer *cb,
                                                        umbra_handler handler, void *user);

/* For a language binding that runs completion handlers of its own. Once a watched buffer is done,
 * umbra_context_first_finished returns it, until it is watched with NULL. `watcher` is any address
 * that identifies the caller. */
UMBRA_API void umbra_command_buffer_watch(umbra_command_buffer *cb, const void *watcher);

/* Returns the buffer that finished first among those that `watcher` watches. It is borrowed. The
 * result is NULL if none has finished, or if `last` is given and that buffer was committed after
 * `last`. Never waits. */
UMBRA_API umbra_command_buffer *umbra_context_first_finished(umbra_context *context,
                                                             const void *watcher,
                                                             const umbra_command_buffer *last);

/* Compiles everything that a commit would compile, and waits for that. It runs nothing. */
UMBRA_API umbra_status umbra_command_buffer_prepare(umbra_command_buffer *cb);

/* Like umbra_command_buffer_prepare, but it compiles on other threads and does not wait, unless the
 * context has no compile threads. Call it again until `*is_ready` is true. It fails if a shader has
 * failed to compile. */
UMBRA_API umbra_status umbra_command_buffer_ready(umbra_command_buffer *cb, bool *is_ready);

/* Submits the work. It waits for any shaders that are still to be compiled. It waits for the GPU
 * only if 64 submissions are already in flight. If it fails, nothing was submitted and the buffer
 * is still uncommitted. */
UMBRA_API umbra_status umbra_command_buffer_commit(umbra_command_buffer *cb);

/* Waits for a committed buffer for at most `seconds`, which may be 0 or INFINITY, and then runs the
 * handlers that are due. Returns UMBRA_OK if the work is done, UMBRA_TIMEOUT if it is not, or the
 * error that the work ended in. */
UMBRA_API umbra_status umbra_command_buffer_wait(umbra_command_buffer *cb, double seconds);

/* Describes the passes, the dispatches that they became, and their GLSL, for people to read. The
 * text is borrowed. It is valid until this is called on `cb` again, or `cb` is released. */
UMBRA_API umbra_status umbra_command_buffer_explain(umbra_command_buffer *cb, const char **out);

typedef struct umbra_command_buffer_stats {
    size_t struct_size;
    uint64_t passes;     /* as encoded; a built-in composite counts once */
    uint64_t dispatches; /* compute dispatches and draws */
    uint64_t barriers;
    uint64_t transient_bytes; /* the memory that its transients need, after reuse */
    /* Estimated memory traffic: the sizes of each dispatch's inputs and outputs, added up. */
    uint64_t bytes_moved;
    /* The total in its distinct shaders. It is 0 until the buffer is prepared or committed. */
    uint64_t spirv_instructions;
    uint64_t submissions; /* the queue submissions that it took; 0 until committed */
    /* Its time on the GPU, in milliseconds; negative until it is done. */
    double gpu_ms;
    /* It was committed with a realtime context's general shaders, as the tuned ones were not
     * ready. */
    bool is_general;
} umbra_command_buffer_stats;

UMBRA_API umbra_status umbra_command_buffer_get_stats(umbra_command_buffer *cb,
                                                      umbra_command_buffer_stats *out);

#endif
