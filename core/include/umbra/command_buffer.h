/* A command buffer is a list of passes, committed once. It behaves as if they ran one by one in
 * encode order, and buffers as if in commit order, whatever the compiler makes of them. */
#ifndef UMBRA_COMMAND_BUFFER_H
#define UMBRA_COMMAND_BUFFER_H

#include "umbra/args.h"

typedef struct umbra_command_buffer_options {
    size_t struct_size;
    bool unfused; /* one dispatch for every pass */
    bool profile; /* no two steps overlap, and once it is done, its explanation has their times */
} umbra_command_buffer_options;

UMBRA_API umbra_status umbra_command_buffer_create(umbra_context *context,
                                                   const umbra_command_buffer_options *options,
                                                   umbra_command_buffer **out);
UMBRA_API umbra_command_buffer *umbra_command_buffer_retain(umbra_command_buffer *cb);

/* Committed work still runs, and so do its handlers. Uncommitted work and handlers are dropped. */
UMBRA_API void umbra_command_buffer_release(umbra_command_buffer *cb);

/* Copies between images and buffers. Takes `src`, `dst`, and optionally `from`, `to` and `size`:
 * {x, y} pixels in an image, bytes in a buffer. Between images it converts the format. */
UMBRA_API umbra_status umbra_command_buffer_copy(umbra_command_buffer *cb, const umbra_arg *args,
                                                 size_t count);

/* Fills buffer `dst` with the 32-bit integer `value` (0), from byte `to` (0) for `size` bytes. */
UMBRA_API umbra_status umbra_command_buffer_fill(umbra_command_buffer *cb, const umbra_arg *args,
                                                 size_t count);

/* Copies the image as it is at this point, to a buffer that reads without waiting once the
 * command buffer is done. */
UMBRA_API umbra_status umbra_command_buffer_read(umbra_command_buffer *cb, umbra_image *image,
                                                 umbra_buffer **out);

/* `error` is NULL if the work succeeded. A handler may call anything in this API. */
typedef void (*umbra_handler)(umbra_command_buffer *cb, const char *error, void *user);

/* Runs `handler` once, on the thread that next polls or waits, after the buffer's work has
 * finished or failed. Fails after the buffer is committed. */
UMBRA_API umbra_status umbra_command_buffer_on_complete(umbra_command_buffer *cb,
                                                        umbra_handler handler, void *user);

/* For a binding that runs handlers of its own. Once a watched buffer is done, it stays among its
 * watcher's finished ones until it is watched by NULL. A watcher is any address. */
UMBRA_API void umbra_command_buffer_watch(umbra_command_buffer *cb, const void *watcher);

/* The first of those to have finished, borrowed; NULL if there is none, or if it was committed
 * after `last`, which may be NULL. Never waits. */
UMBRA_API umbra_command_buffer *umbra_context_first_finished(umbra_context *context,
                                                             const void *watcher,
                                                             const umbra_command_buffer *last);

/* Compiles all that a commit would, and runs nothing. */
UMBRA_API umbra_status umbra_command_buffer_prepare(umbra_command_buffer *cb);

/* Starts to compile the same on other threads, and sets `*is_ready` once all of that is done. It
 * does not wait, unless the context has no threads. It fails if a shader has failed to compile. */
UMBRA_API umbra_status umbra_command_buffer_ready(umbra_command_buffer *cb, bool *is_ready);

/* Submits the work. It waits for any shaders that are still to be compiled, and for the GPU only if
 * 64 submissions are already in flight. On failure nothing was submitted, and the buffer is still
 * uncommitted. */
UMBRA_API umbra_status umbra_command_buffer_commit(umbra_command_buffer *cb);

/* Waits for at most `seconds`, which may be 0 or INFINITY, and runs the handlers that are due.
 * Returns UMBRA_OK when the work is done, UMBRA_TIMEOUT, or the error that the work ended in. */
UMBRA_API umbra_status umbra_command_buffer_wait(umbra_command_buffer *cb, double seconds);

/* The passes, the dispatches that they became, and their GLSL, for people to read. The text lasts
 * until the next call of this function on `cb`, or its release. */
UMBRA_API umbra_status umbra_command_buffer_explain(umbra_command_buffer *cb, const char **out);

typedef struct umbra_command_buffer_stats {
    size_t struct_size;
    uint64_t passes;     /* as encoded; a built-in composite counts once */
    uint64_t dispatches; /* of compute shaders, and draws */
    uint64_t barriers;
    uint64_t transient_bytes;    /* the memory that its transients share */
    uint64_t bytes_moved;        /* each step's images, counted once a step */
    uint64_t spirv_instructions; /* in its distinct shaders; 0 until prepared or committed */
    uint64_t submissions;        /* that its work was split into; 0 until committed */
    double gpu_ms;               /* negative until done */
    bool is_general; /* it was committed with general shaders, as the tuned ones were not ready */
} umbra_command_buffer_stats;

UMBRA_API umbra_status umbra_command_buffer_get_stats(umbra_command_buffer *cb,
                                                      umbra_command_buffer_stats *out);

#endif
