#include "runtime/queue.h"

#include "runtime/command_buffer.h"

#include <math.h>
#include <string.h>

static umbra_flight *flight_of(umbra_queue *queue, uint64_t number)
{
    return &queue->flights[number % UMBRA_MOST_IN_FLIGHT];
}

static void retire_oldest(umbra_queue *queue, umbra_status status)
{
    umbra_flight flight = *flight_of(queue, ++queue->finished);
    umbra_command_buffer *cb = flight.cb;
    if (cb) {
        cb->is_done = true;
        cb->outcome = status;
        if (status == UMBRA_OK)
            cb->gpu_ms = umbra_gpu_batch_milliseconds(flight.batch);
        else
            umbra_text_print(&cb->error, "%s", umbra_last_error());
        if (cb->handlers.count)
            umbra_list_append(&queue->due, &cb->due);
        else
            umbra_object_release(cb);
    }
    umbra_gpu_batch_recycle(flight.batch);
}

/* UMBRA_TIMEOUT leaves it in flight. */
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
    if (number <= queue->finished)
        return UMBRA_OK;
    umbra_status status = umbra_gpu_batch_wait(flight_of(queue, number)->batch, seconds);
    if (status == UMBRA_TIMEOUT) {
        umbra_queue_reap(queue);
        return number <= queue->finished ? UMBRA_OK : UMBRA_TIMEOUT;
    }
    while (queue->finished + 1 < number)
        wait_for_oldest(queue, INFINITY);
    retire_oldest(queue, status);
    return status;
}

umbra_status umbra_queue_begin(umbra_queue *queue, umbra_gpu *gpu, umbra_gpu_batch **out)
{
    umbra_queue_reap(queue);
    if (queue->submitted - queue->finished == UMBRA_MOST_IN_FLIGHT)
        wait_for_oldest(queue, INFINITY);
    return umbra_gpu_batch_begin(gpu, out);
}

umbra_status umbra_queue_submit(umbra_queue *queue, umbra_gpu_batch *batch,
                                umbra_command_buffer *cb)
{
    UMBRA_TRY(umbra_gpu_batch_submit(batch));
    *flight_of(queue, ++queue->submitted) = (umbra_flight){batch, umbra_object_retain(cb)};
    return UMBRA_OK;
}

/* Each is taken off before it is called, as it may come back in here. */
void umbra_queue_run_handlers(umbra_queue *queue)
{
    while (!umbra_list_is_empty(&queue->due)) {
        umbra_command_buffer *cb = UMBRA_OWNER(queue->due.next, umbra_command_buffer, due);
        umbra_completion handler = cb->handlers.items[cb->handlers_run++];
        if (cb->handlers_run == cb->handlers.count)
            umbra_list_shift(&queue->due);
        else
            umbra_object_retain(cb);
        handler.function(cb, cb->outcome == UMBRA_OK ? NULL : umbra_text_string(&cb->error),
                         handler.user);
        umbra_object_release(cb);
    }
}
