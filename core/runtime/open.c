#include "runtime/open.h"

#include "base/versioned.h"
#include "runtime/compiled.h"
#include "runtime/load.h"

#include <string.h>

/* A plan's weight in the cache is its number of passes plus a base weight, so the number of small
 * plans is bounded too. */
enum {
    MOST_PROGRAMS = 512,
    MOST_PIPELINES = 512,
    MOST_GENERAL_PIPELINES = 2048,
    MOST_WARM_CHAINS = 256,
    MOST_OUTLINE_BYTES = 64 << 20,
    MOST_PLAN_WEIGHT = 256 * UMBRA_PLAN_BASE_WEIGHT
};

umbra_status umbra_context_adopt(umbra_gpu *gpu, umbra_context **out)
{
    umbra_context *context = calloc(1, sizeof *context);
    if (!context) {
        umbra_gpu_close(gpu);
        return UMBRA_NO_MEMORY();
    }
    umbra_owner_init(&context->owner);
    context->users = 1;
    context->gpu = gpu;
    context->library = (umbra_library){context,
                                       *umbra_gpu_get_traits(gpu),
                                       umbra_program_find,
                                       umbra_program_specialize,
                                       umbra_program_of_class,
                                       &context->outlines,
                                       &context->fonts};
    context->fonts = (umbra_fonts){.reader = &context->reader, .outlines = &context->outlines};
    umbra_context_use_disk(context);
    umbra_queue_init(&context->queue);
    umbra_cache_init(&context->programs, MOST_PROGRAMS, umbra_program_release);
    umbra_workers_open(&context->workers);
    umbra_cache_init(&context->pipelines, MOST_PIPELINES, umbra_pipeline_release);
    umbra_cache_init(&context->general_pipelines, MOST_GENERAL_PIPELINES, umbra_pipeline_release);
    umbra_cache_init(&context->warm_chains, MOST_WARM_CHAINS, umbra_compiled_release);
    umbra_cache_init(&context->plans, MOST_PLAN_WEIGHT, umbra_compiled_release);
    umbra_cache_init(&context->outlines, MOST_OUTLINE_BYTES, umbra_outline_release);
    *out = context;
    return UMBRA_OK;
}

static void read_environment(umbra_context_options *options)
{
    const char *validate = getenv("UMBRA_VALIDATE"), *device = getenv("UMBRA_DEVICE");
    options->validate |= validate && strcmp(validate, "1") == 0;
    if (options->device_number || options->device_name || options->device_uuid || !device ||
        !*device)
        return;
    /* "2" is a number, but "4090" is part of a name. */
    if (strlen(device) <= 2 && strspn(device, "0123456789") == strlen(device))
        options->device_number = (uint32_t)strtoul(device, NULL, 10);
    if (!options->device_number)
        options->device_name = device;
}

umbra_status umbra_context_create(const umbra_context_options *options, umbra_context **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    umbra_context_options chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    read_environment(&chosen);
    umbra_gpu *gpu;
    UMBRA_TRY(umbra_gpu_open(&chosen, &gpu));
    return umbra_context_adopt(gpu, out);
}

static void free_device(umbra_context *context)
{
    umbra_workers_close(&context->workers);
    umbra_owner_close_objects(&context->owner);
    umbra_cache_clear(&context->warm_chains);
    umbra_cache_clear(&context->general_pipelines);
    umbra_cache_clear(&context->plans);
    umbra_cache_clear(&context->pipelines);
    umbra_cache_clear(&context->programs);
    umbra_cache_clear(&context->outlines);
    umbra_fonts_free(&context->fonts);
    umbra_pool_clear(&context->pool);
    umbra_compiler_free(&context->compiler);
    umbra_gpu_release(context->opengl);
    context->opengl = NULL;
    umbra_gpu_close(context->gpu);
    context->gpu = NULL;
}

static void shut(umbra_context *context)
{
    do
        umbra_queue_drain(&context->queue);
    while (umbra_queue_drop_hosted(&context->queue, context->gpu));
    if (context->gpu)
        free_device(context);
}

void umbra_context_close(umbra_context *context)
{
    if (!context || !context->gpu || context->callbacks || umbra_is_inherited(context))
        return;
    context->owner.references++;
    shut(context);
    umbra_owner_release(&context->owner);
}

umbra_context *umbra_context_retain(umbra_context *context)
{
    if (context && context->users++ == 0)
        context->owner.references++;
    return context;
}

void umbra_context_release(umbra_context *context)
{
    if (!context || umbra_is_inherited(context) || --context->users > 0)
        return;
    if (context->gpu)
        shut(context);
    umbra_queue_forget_watched(&context->queue);
    umbra_owner_release(&context->owner);
}
