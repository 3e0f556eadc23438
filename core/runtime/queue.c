#include "runtime/queue.h"

#include <math.h>
#include <stdio.h>

void umbra_queue_init(umbra_queue *queue)
{
    umbra_list_init(&queue->due);
    umbra_list_init(&queue->hosted);
    umbra_list_init(&queue->watched);
}

static umbra_flight *flight_of(umbra_queue *queue, uint64_t number)
{
    return &queue->flights[number % UMBRA_MOST_IN_FLIGHT];
}

static void note_outcome(umbra_job *job, umbra_status status, const char *error)
{
    if (job->outcome == UMBRA_OK && status != UMBRA_OK) {
        job->outcome = status;
        snprintf(job->error, sizeof job->error, "%s", error);
    }
}

static const char cut_short[] = "a shader's loops passed the 65,535 iterations that this driver "
                                "allows a thread, so its result is "
                                "wrong: split the work over passes, or use Mesa 26 or a GPU";

static void check_guard(umbra_queue *queue, umbra_job *job)
{
    const void *word;
    if (umbra_gpu_buffer_view(job->guard, &word) == UMBRA_OK && *(const uint32_t *)word) {
        note_outcome(job, UMBRA_ERROR_UNSUPPORTED, cut_short);
        if (queue->unreported_count < UMBRA_MOST_IN_FLIGHT && job->submission != UMBRA_HOSTED)
            queue->unreported[queue->unreported_count++] = queue->finished;
    }
    umbra_gpu_release(job->guard);
    job->guard = NULL;
}

void umbra_queue_note_reported(umbra_queue *queue, uint64_t number)
{
    size_t kept = 0;
    for (size_t i = 0; i < queue->unreported_count; i++)
        if (queue->unreported[i] != number)
            queue->unreported[kept++] = queue->unreported[i];
    queue->unreported_count = kept;
}

umbra_status umbra_queue_wait_for_results(umbra_queue *queue, uint64_t number)
{
    UMBRA_TRY(umbra_queue_wait(queue, number, INFINITY));
    umbra_status status = UMBRA_OK;
    while (queue->unreported_count && queue->unreported[0] <= number) {
        umbra_queue_note_reported(queue, queue->unreported[0]);
        status = UMBRA_UNSUPPORTED("%s", cut_short);
    }
    return status;
}

static void complete(umbra_queue *queue, umbra_job *job, umbra_gpu_batch *batch)
{
    if (job->guard)
        check_guard(queue, job);
    job->is_done = true;
    if (job->outcome == UMBRA_OK) {
        job->gpu_ms = umbra_gpu_batch_milliseconds(batch);
        queue->gpu_ms += job->gpu_ms;
    }
    if (job->outcome == UMBRA_OK && job->step_ms)
        umbra_gpu_batch_read_step_times(batch, job->step_ms);
    umbra_queue_watch(queue, job, job->watcher);
    if (job->handlers.count)
        umbra_list_append(&queue->due, &job->due);
    else
        umbra_object_release(job);
}

static void retire_oldest(umbra_queue *queue, umbra_status status)
{
    umbra_flight flight = *flight_of(queue, ++queue->finished);
    if (status != UMBRA_OK && !queue->first_lost)
        queue->first_lost = queue->finished;
    if (flight.job) {
        note_outcome(flight.job, status, umbra_last_error());
        complete(queue, flight.job, flight.batch);
    }
    umbra_gpu_batch_recycle(flight.batch);
}

/* After UMBRA_TIMEOUT, the submission is still in flight. */
static umbra_status wait_for_oldest(umbra_queue *queue, double seconds)
{
    umbra_status status =
        umbra_gpu_batch_wait(flight_of(queue, queue->finished + 1)->batch, seconds);
    if (status != UMBRA_TIMEOUT)
        retire_oldest(queue, status);
    return status;
}

void umbra_queue_reap(umbra_queue *queue)
{
    while (queue->finished < queue->submitted && wait_for_oldest(queue, 0) != UMBRA_TIMEOUT)
        continue;
}

umbra_status umbra_queue_wait(umbra_queue *queue, uint64_t number, double seconds)
{
    if (number > queue->finished) {
        umbra_status status = umbra_gpu_batch_wait(flight_of(queue, number)->batch, seconds);
        if (status == UMBRA_TIMEOUT) {
            umbra_queue_reap(queue);
        } else {
            while (queue->finished + 1 < number)
                wait_for_oldest(queue, INFINITY);
            retire_oldest(queue, status);
        }
    }
    if (number > queue->finished)
        return UMBRA_TIMEOUT;
    if (queue->first_lost && number >= queue->first_lost)
        return UMBRA_FAIL(UMBRA_ERROR_DEVICE, UMBRA_DEVICE_LOST);
    return UMBRA_OK;
}

umbra_status umbra_queue_begin(umbra_queue *queue, umbra_gpu *gpu, umbra_gpu_batch **out)
{
    umbra_queue_reap(queue);
    if (queue->submitted - queue->finished == UMBRA_MOST_IN_FLIGHT)
        wait_for_oldest(queue, INFINITY);
    return umbra_gpu_batch_begin(gpu, out);
}

umbra_status umbra_queue_submit(umbra_queue *queue, umbra_gpu_batch *batch, umbra_job *job)
{
    UMBRA_TRY(umbra_gpu_batch_submit(batch));
    *flight_of(queue, ++queue->submitted) = (umbra_flight){batch, umbra_object_retain(job)};
    return UMBRA_OK;
}

umbra_status umbra_queue_submit_nothing(umbra_queue *queue, umbra_gpu *gpu)
{
    umbra_gpu_batch *batch;
    UMBRA_TRY(umbra_queue_begin(queue, gpu, &batch));
    return umbra_queue_submit(queue, batch, NULL);
}

umbra_status umbra_queue_begin_in(umbra_queue *queue, umbra_gpu *gpu, void *commands,
                                  umbra_gpu_batch **out)
{
    umbra_queue_reap(queue);
    if (umbra_gpu_has_fresh_objects(gpu))
        UMBRA_TRY(umbra_queue_submit_nothing(queue, gpu));
    return umbra_gpu_batch_begin_in(gpu, commands, out);
}

void umbra_queue_hand_over(umbra_queue *queue, umbra_gpu_batch *batch, umbra_job *job)
{
    umbra_status status = umbra_gpu_batch_end(batch);
    note_outcome(job, status, umbra_last_error());
    job->hosted = batch;
    umbra_object_retain(job);
    umbra_list_append(&queue->hosted, &job->due);
    queue->hosted_count++;
}

void umbra_queue_take_back(umbra_queue *queue, umbra_job *job, bool has_run)
{
    umbra_gpu_batch *batch = job->hosted;
    job->hosted = NULL;
    umbra_list_remove(&job->due);
    queue->hosted_count--;
    note_outcome(job, has_run ? UMBRA_OK : UMBRA_ERROR_STATE, "the host dropped the work");
    job->settle(job, job->outcome == UMBRA_OK);
    complete(queue, job, batch);
    umbra_gpu_batch_recycle(batch);
}

bool umbra_queue_drop_hosted(umbra_queue *queue, umbra_gpu *gpu)
{
    if (!queue->hosted_count)
        return false;
    /* The host may already have submitted some of these jobs. */
    if (umbra_queue_submit_nothing(queue, gpu) == UMBRA_OK)
        umbra_queue_wait(queue, queue->submitted, INFINITY);
    while (queue->hosted_count)
        umbra_queue_take_back(queue, UMBRA_OWNER(queue->hosted.next, umbra_job, due), false);
    return true;
}

/* Each handler is removed before it is called, because it may re-enter this function. */
void umbra_queue_run_handlers(umbra_queue *queue)
{
    while (!umbra_list_is_empty(&queue->due)) {
        umbra_job *job = UMBRA_OWNER(queue->due.next, umbra_job, due);
        umbra_completion handler = job->handlers.items[job->handlers_run++];
        if (job->handlers_run == job->handlers.count)
            umbra_list_shift(&queue->due);
        else
            umbra_object_retain(job);
        handler.function((umbra_command_buffer *)job, job->outcome == UMBRA_OK ? NULL : job->error,
                         handler.user);
        umbra_object_release(job);
    }
}

umbra_status umbra_queue_drain(umbra_queue *queue)
{
    umbra_status status;
    do {
        status = umbra_queue_wait_for_results(queue, queue->submitted);
        umbra_queue_run_handlers(queue);
    } while (queue->finished < queue->submitted);
    return status;
}

void umbra_queue_watch(umbra_queue *queue, umbra_job *job, const void *watcher)
{
    bool is_listed = !umbra_list_is_empty(&job->watched);
    job->watcher = watcher;
    if (watcher && job->is_done && !is_listed) {
        umbra_list_append(&queue->watched, &job->watched);
        umbra_object_retain(job);
    } else if (!watcher && is_listed) {
        umbra_list_remove(&job->watched);
        umbra_object_release(job);
    }
}

umbra_job *umbra_queue_first_watched(umbra_queue *queue, const void *watcher)
{
    for (umbra_link *link = queue->watched.next; link != &queue->watched; link = link->next)
        if (UMBRA_OWNER(link, umbra_job, watched)->watcher == watcher)
            return UMBRA_OWNER(link, umbra_job, watched);
    return NULL;
}

void umbra_queue_forget_watched(umbra_queue *queue)
{
    while (!umbra_list_is_empty(&queue->watched))
        umbra_queue_watch(queue, UMBRA_OWNER(queue->watched.next, umbra_job, watched), NULL);
}
