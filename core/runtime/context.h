/* A context, as the rest of the runtime sees it. open.c begins and ends its life. */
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

/* Gives the host a whole file; zeros for the disk. Errors give the cause, and not the path. */
typedef struct umbra_writer {
    umbra_status (*write)(void *user, const char *path, const void *bytes, size_t length,
                          bool keeps_existing);
    void *user;
} umbra_writer;

/* What each commit does once a host has lent an image. The first refuses what a usage rules out. */
typedef struct umbra_importer {
    umbra_status (*plan)(const umbra_recording *recording, const umbra_schedule *schedule);
    void (*acquire)(const umbra_recording *recording, umbra_gpu_batch *batch);
} umbra_importer;

struct umbra_context {
    umbra_owner owner;
    size_t users;   /* the user's references */
    umbra_gpu *gpu; /* NULL once closed */
    umbra_library library;

    umbra_queue queue;
    umbra_pool pool;
    const umbra_importer *importer;  /* or NULL */
    struct umbra_gpu_opengl *opengl; /* that new shared images are made for, or NULL */
    umbra_reader reader;             /* every file goes through these two */
    umbra_writer writer;
    umbra_file_access host_files, host_assets; /* of the two calls that set those */
    umbra_compiler compiler;
    umbra_cache programs; /* built in, or specialised */
    umbra_cache pipelines, general_pipelines, plans, outlines;
    umbra_cache warm_chains; /* those whose general shaders are all compiled; see prepare.c */
    umbra_workers workers;
    bool is_realtime;
    umbra_fonts fonts;
    uint64_t plans_compiled, command_buffers_made;
    uint32_t callbacks; /* of users' composites, that are running */
};

/* file_access.c */
void umbra_context_use_disk(umbra_context *context);

umbra_status umbra_check_open(const umbra_context *context);

/* Waits for all work, and frees all that is kept for reuse. */
void umbra_context_reclaim(umbra_context *context);

/* Evaluates `call`, and once more after reclaiming if memory ran out. */
#define UMBRA_RETRY(status, context, call)                                                      \
    for (int attempt = 0; ((status) = (call)) == UMBRA_ERROR_MEMORY && attempt == 0; attempt++) \
    umbra_context_reclaim(context)

#endif
