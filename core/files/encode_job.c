/* Implements umbra/encode_job.h. */
#include "umbra/encode_job.h"

#include "files/save.h"
#include "gpu/marker.h"
#include "runtime/context.h"

#include <stdatomic.h>

struct umbra_encode_job {
    umbra_object object;
    umbra_saving *saving;         /* NULL once the job has been waited for */
    umbra_gpu_marker *downloaded; /* NULL if the job runs on the caller's thread */
    uint64_t submission;          /* the last submission that the pixels depend on */

    /* The thread owns these until it is done. */
    umbra_thread thread;
    umbra_stream file;
    umbra_status status;
    umbra_text problem;
    atomic_bool is_done;
};

static void note_outcome(umbra_encode_job *job, umbra_status status)
{
    if (job->status == UMBRA_OK && status != UMBRA_OK) {
        job->status = status;
        umbra_text_print(&job->problem, "%s", umbra_last_error());
    }
}

static void encode(void *user)
{
    umbra_encode_job *job = user;
    umbra_status status = job->downloaded ? umbra_gpu_marker_wait(job->downloaded) : UMBRA_OK;
    note_outcome(job, status == UMBRA_OK ? umbra_saving_encode(job->saving, &job->file) : status);
    job->is_done = true;
}

static void close_job(umbra_object *object)
{
    umbra_encode_job *job = (umbra_encode_job *)object;
    umbra_thread_join(&job->thread);
    umbra_gpu_release(job->downloaded);
    umbra_object_release(job->saving);
    job->downloaded = NULL;
    job->saving = NULL;
}

static void free_job(umbra_object *object)
{
    umbra_encode_job *job = (umbra_encode_job *)object;
    umbra_stream_close(&job->file);
    umbra_text_free(&job->problem);
}

static umbra_status start(umbra_encode_job *job, umbra_image *image, const char *type,
                          const umbra_save_options *options)
{
    umbra_context *context = image->context;
    UMBRA_TRY(umbra_saving_prepare(image, type, options, true, &job->saving));
    job->submission = context->queue.submitted;
    bool needs_device = umbra_saving_needs_device(job->saving);
    if (!needs_device)
        UMBRA_TRY(umbra_gpu_marker_create(context->gpu, &job->downloaded));
    if (needs_device || !umbra_thread_start(&job->thread, encode, job))
        encode(job);
    return UMBRA_OK;
}

umbra_status umbra_encode_job_start(umbra_image *image, const char *type,
                                    const umbra_save_options *options, umbra_encode_job **out)
{
    static const umbra_object_class class = {close_job, free_job};
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(image);
    UMBRA_REQUIRE(type);
    UMBRA_TRY(umbra_check_open(image->context));
    /* A context closes its oldest objects first, so the thread ends before its pixels are freed. */
    umbra_encode_job *job = umbra_object_create(image->context, sizeof *job, &class);
    umbra_status status = job ? start(job, image, type, options) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK)
        *out = job;
    else
        umbra_object_release(job);
    return status;
}

bool umbra_encode_job_is_done(const umbra_encode_job *job)
{
    /* A forked child has no thread to finish the job. It counts as done, and umbra_encode_job_wait
     * reports the error. */
    return !job || job->is_done || umbra_is_inherited(job->object.context);
}

umbra_status umbra_encode_job_wait(umbra_encode_job *job, const void **bytes, size_t *length)
{
    UMBRA_REQUIRE(job);
    UMBRA_REQUIRE(bytes);
    UMBRA_REQUIRE(length);
    umbra_context *context = job->object.context;
    if (umbra_is_inherited(context))
        return umbra_check_open(context);
    if (job->saving) {
        close_job(&job->object);
        note_outcome(job, umbra_queue_wait_for_results(&context->queue, job->submission));
    }
    if (job->status != UMBRA_OK)
        return UMBRA_FAIL(job->status, "%s", umbra_text_string(&job->problem));
    *bytes = job->file.memory.bytes;
    *length = (size_t)job->file.length;
    return UMBRA_OK;
}

void umbra_encode_job_release(umbra_encode_job *job)
{
    umbra_object_release(job);
}
