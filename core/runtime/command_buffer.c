/* A command buffer's life cycle: creation, commit, waiting and completion handlers. */
#include "runtime/command_buffer.h"

#include "base/versioned.h"

#include <math.h>

static void free_graph(umbra_command_buffer *cb)
{
    umbra_lowering_free(&cb->lowering);
    UMBRA_FREE_ARRAY(cb->expansions);
    umbra_index_free(&cb->expansion_numbers);
    umbra_rewriter_free(&cb->rewriter);
    umbra_graph_free(&cb->graph);
}

static void close_command_buffer(umbra_object *object)
{
    umbra_command_buffer *cb = (umbra_command_buffer *)object;
    free_graph(cb);
    umbra_compiled_release(cb->compiled);
    cb->compiled = NULL;
    umbra_gpu_release(cb->job.guard);
    cb->job.guard = NULL;
}

static void free_command_buffer(umbra_object *object)
{
    umbra_command_buffer *cb = (umbra_command_buffer *)object;
    umbra_text_free(&cb->explanation);
    free(cb->job.handlers.items);
    free(cb->job.step_ms);
}

static const umbra_object_class command_buffer_class = {close_command_buffer, free_command_buffer};

/* Records which submission its buffers must wait for before they are read, and frees the graph. */
static void settle(umbra_job *job, bool has_run)
{
    umbra_command_buffer *cb = (umbra_command_buffer *)job;
    const umbra_recording *recording = &cb->lowering.recording;
    for (size_t i = 0; has_run && i < recording->resources.count; i++) {
        if (recording->plan.storages.items[i].kind == UMBRA_STORAGE_BUFFER) {
            umbra_buffer *buffer = (umbra_buffer *)recording->resources.items[i].object;
            buffer->last_use =
                UMBRA_MAX(buffer->last_use, job->submission == UMBRA_HOSTED ? 0 : job->submission);
            buffer->awaits = 0;
        }
    }
    free_graph(cb);
}

umbra_status umbra_check_recording(const umbra_command_buffer *cb)
{
    UMBRA_REQUIRE(cb);
    UMBRA_TRY(umbra_check_open(cb->job.object.context));
    return cb->job.submission
               ? UMBRA_FAIL(UMBRA_ERROR_STATE, "the command buffer is already committed")
               : UMBRA_OK;
}

umbra_status umbra_command_buffer_create(umbra_context *context,
                                         const umbra_command_buffer_options *options,
                                         umbra_command_buffer **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    umbra_command_buffer_options chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    umbra_command_buffer *cb = umbra_object_create(context, sizeof *cb, &command_buffer_class);
    if (!cb)
        return UMBRA_NO_MEMORY();
    cb->graph.number = ++context->command_buffers_made;
    cb->is_unfused = cb->lowering.recording.plan.unfused = chosen.unfused;
    cb->is_profiled = chosen.profile;
    cb->lowering.graph = &cb->graph;
    /* With fusion off, scenes are off too. Each node is then one pass, which the tests use as their
     * reference. */
    cb->rewriter = (umbra_rewriter){.graph = &cb->graph,
                                    .draws_scenes = !chosen.unfused,
                                    .subscenes.ignores_numbers = context->is_realtime};
    cb->job.settle = settle;
    umbra_list_init(&cb->job.watched);
    cb->job.gpu_ms = -1;
    *out = cb;
    return UMBRA_OK;
}

umbra_command_buffer *umbra_command_buffer_retain(umbra_command_buffer *cb)
{
    return umbra_object_retain(cb);
}

void umbra_command_buffer_release(umbra_command_buffer *cb)
{
    umbra_object_release(cb);
}

umbra_status umbra_command_buffer_on_complete(umbra_command_buffer *cb, umbra_handler handler,
                                              void *user)
{
    UMBRA_TRY(umbra_check_recording(cb));
    UMBRA_REQUIRE(handler);
    return UMBRA_PUSH(cb->job.handlers, (umbra_completion){handler, user});
}

void umbra_command_buffer_watch(umbra_command_buffer *cb, const void *watcher)
{
    if (cb)
        umbra_queue_watch(&cb->job.object.context->queue, &cb->job, watcher);
}

umbra_command_buffer *umbra_context_first_finished(umbra_context *context, const void *watcher,
                                                   const umbra_command_buffer *last)
{
    if (!context || umbra_is_inherited(context))
        return NULL;
    umbra_queue_reap(&context->queue);
    umbra_job *first = umbra_queue_first_watched(&context->queue, watcher);
    return first && (!last || first->submission <= last->job.submission)
               ? (umbra_command_buffer *)first
               : NULL;
}

/* Brings `cb->compiled` up to date with what has been encoded. */
static umbra_status compile(umbra_command_buffer *cb)
{
    UMBRA_TRY(umbra_check_open(cb->job.object.context));
    return cb->job.submission ? UMBRA_OK : umbra_schedule_graph(cb);
}

static umbra_status outcome_of(const umbra_command_buffer *cb)
{
    if (cb->job.outcome != UMBRA_OK)
        umbra_set_error("%s", cb->job.error);
    return cb->job.outcome;
}

static umbra_status submit(umbra_command_buffer *cb, umbra_route route)
{
    UMBRA_TRY(umbra_fill_sources(&cb->lowering.recording));
    umbra_job *job = &cb->job;
    umbra_context *context = job->object.context;
    free(job->step_ms);
    job->step_ms =
        cb->is_profiled ? calloc(cb->compiled->schedule.steps.count + 1, sizeof(double)) : NULL;
    if (cb->is_profiled && !job->step_ms)
        return UMBRA_NO_MEMORY();
    umbra_status status;
    UMBRA_RETRY(status, context,
                umbra_execute(job, cb->compiled, &cb->lowering.recording, route, &cb->submissions));
    return status;
}

umbra_status umbra_commit_by(umbra_command_buffer *cb, umbra_route route)
{
    UMBRA_TRY(umbra_prepare_commit(cb, true));
    umbra_status status = submit(cb, route);
    /* A general plan stores every intermediate result, so it may need more memory than the device
     * has. */
    if (status != UMBRA_OK && cb->compiled->stats.is_general) {
        UMBRA_TRY(umbra_prepare_commit(cb, false));
        status = submit(cb, route);
    }
    UMBRA_TRY(status);
    umbra_job *job = &cb->job;
    umbra_context *context = job->object.context;
    job->submission = job->hosted ? UMBRA_HOSTED : context->queue.submitted;
    if (!job->hosted)
        settle(job, true);
    return outcome_of(cb);
}

umbra_status umbra_command_buffer_commit(umbra_command_buffer *cb)
{
    return umbra_commit_by(cb, (umbra_route){0});
}

umbra_status umbra_command_buffer_wait(umbra_command_buffer *cb, double seconds)
{
    UMBRA_REQUIRE(cb);
    if (isnan(seconds) || seconds < 0)
        return UMBRA_BAD_ARGUMENT("the time to wait must be 0 seconds or more, got %g", seconds);
    if (umbra_is_inherited(cb->job.object.context))
        return umbra_check_open(cb->job.object.context);
    if (!cb->job.submission)
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "the command buffer is not committed");
    if (cb->job.hosted && seconds > 0)
        return UMBRA_FAIL(UMBRA_ERROR_STATE,
                          "the command buffer is in the host's commands, so only "
                          "the host can wait for it");
    umbra_queue *queue = &cb->job.object.context->queue;
    umbra_object_retain(cb); /* a handler may release it */
    umbra_queue_wait(queue, cb->job.submission == UMBRA_HOSTED ? 0 : cb->job.submission, seconds);
    if (seconds > 0)
        umbra_queue_note_reported(queue, cb->job.submission);
    umbra_queue_run_handlers(queue);
    umbra_status status = cb->job.is_done ? outcome_of(cb) : UMBRA_TIMEOUT;
    umbra_object_release(cb);
    return status;
}

umbra_status umbra_command_buffer_explain(umbra_command_buffer *cb, const char **out)
{
    UMBRA_REQUIRE(cb);
    UMBRA_REQUIRE(out);
    UMBRA_TRY(compile(cb));
    umbra_text_free(&cb->explanation);
    umbra_queue_reap(&cb->job.object.context->queue);
    umbra_explain(&cb->compiled->schedule, cb->job.gpu_ms < 0 ? NULL : cb->job.step_ms,
                  &cb->explanation);
    *out = umbra_text_string(&cb->explanation);
    return umbra_text_status(&cb->explanation);
}

umbra_status umbra_command_buffer_get_stats(umbra_command_buffer *cb,
                                            umbra_command_buffer_stats *out)
{
    UMBRA_REQUIRE(cb);
    UMBRA_REQUIRE(out);
    UMBRA_TRY(compile(cb));
    umbra_queue_reap(&cb->job.object.context->queue);
    umbra_command_buffer_stats stats = cb->compiled->stats;
    stats.submissions = cb->submissions;
    stats.passes = cb->passes;
    stats.gpu_ms = cb->job.gpu_ms;
    return umbra_struct_write(&stats, sizeof stats, out);
}
