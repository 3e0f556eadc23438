/* A context, as the rest of the runtime sees it. open.c creates and destroys it. */
#ifndef UMBRA_RUNTIME_CONTEXT_H
#define UMBRA_RUNTIME_CONTEXT_H

#include "base/cache.h"
#include "base/workers.h"
#include "graph/node.h"
#include "lower/recording.h"
#include "plan/schedule.h"
#include "runtime/pool.h"
#include "runtime/queue.h"
#include "shader/compiler.h"
#include "text/fonts.h"
#include "umbra/umbra.h"

/* A callback that hands a whole file to the host. If it is all zeros, files are written to disk.
 * Its errors give the cause, and the caller adds the path. */
typedef struct umbra_writer {
    umbra_status (*write)(void *user, const char *path, const void *bytes, size_t length,
                          bool keeps_existing);
    void *user;
} umbra_writer;

/* Hooks that every commit calls once a host has lent an image. `plan` refuses any use that the
 * image's usage flags do not allow, and `acquire` prepares the images for the batch. */
typedef struct umbra_importer {
    umbra_status (*plan)(const umbra_recording *recording, const umbra_schedule *schedule);
    void (*acquire)(const umbra_recording *recording, umbra_gpu_batch *batch);
} umbra_importer;

struct umbra_context {
    umbra_owner owner;
    size_t users;   /* the number of references that the user holds */
    umbra_gpu *gpu; /* NULL once closed */
    umbra_library library;

    umbra_queue queue;
    umbra_pool pool;
    const umbra_importer *importer; /* or NULL */
    /* The OpenGL context that new shared images are for, or NULL. */
    struct umbra_gpu_opengl *opengl;
    umbra_reader reader; /* all file access goes through these two */
    umbra_writer writer;
    /* The callbacks from umbra_context_set_files and umbra_context_set_reader. */
    umbra_file_access host_files, host_assets;
    umbra_compiler compiler;
    umbra_cache programs; /* built in, or specialised */
    umbra_cache pipelines, general_pipelines, plans, outlines;
    umbra_cache warm_chains; /* The chains whose general shaders are all compiled. See prepare.c. */
    umbra_workers workers;
    bool is_realtime;
    umbra_fonts fonts;
    uint64_t plans_compiled, command_buffers_made;
    uint32_t callbacks; /* how many callbacks of users' composites are running */
};

/* file_access.c */
void umbra_context_use_disk(umbra_context *context);

umbra_status umbra_check_open(const umbra_context *context);

/* Waits for all work, and frees all that is kept for reuse. */
void umbra_context_reclaim(umbra_context *context);

/* Evaluates `call`. If it runs out of memory, this frees the context's caches and tries once
 * more. */
#define UMBRA_RETRY(status, context, call)                                                      \
    for (int attempt = 0; ((status) = (call)) == UMBRA_ERROR_MEMORY && attempt == 0; attempt++) \
    umbra_context_reclaim(context)

#endif
