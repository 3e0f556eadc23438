#include "runtime/context.h"

#include "base/versioned.h"

#include <math.h>

umbra_status umbra_check_open(const umbra_context *context)
{
    UMBRA_REQUIRE(context);
    if (umbra_is_inherited(context))
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "the context was opened before this process forked: "
                                             "open contexts after the fork");
    return context->gpu ? UMBRA_OK : UMBRA_FAIL(UMBRA_ERROR_STATE, "the context is closed");
}

umbra_status umbra_context_finish(umbra_context *context)
{
    UMBRA_TRY(umbra_check_open(context));
    context->owner.references++;
    umbra_status status = umbra_queue_drain(&context->queue);
    umbra_owner_release(&context->owner);
    return status;
}

umbra_status umbra_context_poll(umbra_context *context)
{
    UMBRA_TRY(umbra_check_open(context));
    context->owner.references++;
    umbra_queue_reap(&context->queue);
    umbra_queue_run_handlers(&context->queue);
    umbra_owner_release(&context->owner);
    return UMBRA_OK;
}

umbra_status umbra_context_trim(umbra_context *context)
{
    UMBRA_TRY(umbra_check_open(context));
    umbra_queue_reap(&context->queue);
    umbra_pool_clear(&context->pool);
    umbra_gpu_trim(context->gpu);
    return UMBRA_OK;
}

umbra_status umbra_context_set_budget(umbra_context *context, uint64_t bytes)
{
    UMBRA_TRY(umbra_check_open(context));
    umbra_gpu_set_budget(context->gpu, bytes);
    return umbra_context_trim(context);
}

umbra_status umbra_context_set_realtime(umbra_context *context, bool is_realtime)
{
    UMBRA_TRY(umbra_check_open(context));
    context->is_realtime = is_realtime;
    return UMBRA_OK;
}

umbra_status umbra_context_set_compile_threads(umbra_context *context, uint32_t count)
{
    UMBRA_TRY(umbra_check_open(context));
    umbra_workers_stop(&context->workers);
    context->workers.most_threads = UMBRA_MIN(count, UMBRA_MOST_THREADS);
    return UMBRA_OK;
}

umbra_status umbra_context_set_cache(umbra_context *context, const umbra_cache_options *options)
{
    UMBRA_TRY(umbra_check_open(context));
    umbra_cache_options chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    umbra_workers_stop(&context->workers);
    return umbra_shader_cache_choose(&context->compiler.cache, &chosen);
}

void umbra_context_reclaim(umbra_context *context)
{
    umbra_queue_wait(&context->queue, context->queue.submitted, INFINITY);
    umbra_context_trim(context);
}

const umbra_device_info *umbra_context_device(const umbra_context *context)
{
    return context ? &context->library.traits.info : NULL;
}

umbra_status umbra_context_get_stats(umbra_context *context, umbra_context_stats *out)
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(out);
    umbra_queue_reap(&context->queue);
    umbra_gpu_usage usage = umbra_gpu_get_usage(context->gpu);
    uint64_t pooled = usage.idle_bytes + context->pool.bytes;
    umbra_context_stats stats = {
        .bytes = usage.used_bytes - pooled,
        .pooled_bytes = pooled,
        .peak_bytes = usage.peak_bytes,
        .reserved_bytes = usage.reserved_bytes,
        .allocations = usage.allocations,
        .compiles = context->compiler.compiles,
        .plans = context->plans_compiled,
        .in_flight =
            context->queue.submitted - context->queue.finished + context->queue.hosted_count,
        .validation_messages = usage.validation_messages,
        .stalls = context->workers.stalls,
        .gpu_ms = context->queue.gpu_ms,
    };
    return umbra_struct_write(&stats, sizeof stats, out);
}
