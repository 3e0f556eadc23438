/* GPU timestamps: how long a batch took on the device, and how long each of its steps took. */
#include "gpu/internal.h"

/* Returns the time between the timestamps at `first` and `first + 1`, or 0 if it is not
 * available. */
static double milliseconds_after(const umbra_gpu *gpu, VkQueryPool pool, uint32_t first)
{
    uint64_t ticks[2];
    if (!pool || gpu->vk.GetQueryPoolResults(gpu->device, pool, first, 2, sizeof ticks, ticks,
                                             sizeof ticks[0], VK_QUERY_RESULT_64_BIT) != VK_SUCCESS)
        return 0;
    uint64_t elapsed = (ticks[1] - ticks[0]) & UINT64_MAX >> (64 - gpu->timestamp_bits);
    return (double)elapsed * gpu->limits.timestampPeriod / 1e6;
}

double umbra_gpu_batch_milliseconds(umbra_gpu_batch *batch)
{
    return milliseconds_after(batch->gpu, batch->timestamps, 0);
}

void umbra_gpu_batch_start_step_timing(umbra_gpu_batch *batch, uint32_t count)
{
    umbra_gpu *gpu = batch->gpu;
    VkQueryPoolCreateInfo info = {UMBRA_VK_TYPE(QUERY_POOL_CREATE_INFO),
                                  .queryType = VK_QUERY_TYPE_TIMESTAMP, .queryCount = count + 1};
    batch->step_timestamps_written = 0;
    if (!batch->timestamps ||
        !umbra_gpu_batch_check(
            batch, UMBRA_VK_CREATE(gpu, CreateQueryPool, &info, &batch->step_timestamps)))
        return;
    gpu->vk.CmdResetQueryPool(batch->commands, batch->step_timestamps, 0, count + 1);
    umbra_gpu_batch_end_timed_step(batch);
}

void umbra_gpu_batch_end_timed_step(umbra_gpu_batch *batch)
{
    if (batch->step_timestamps)
        batch->gpu->vk.CmdWriteTimestamp(batch->commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                                         batch->step_timestamps, batch->step_timestamps_written++);
}

void umbra_gpu_batch_read_step_times(umbra_gpu_batch *batch, double *out)
{
    for (uint32_t i = 0; i + 1 < batch->step_timestamps_written; i++)
        out[i] = milliseconds_after(batch->gpu, batch->step_timestamps, i);
}
