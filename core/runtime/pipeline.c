#include "runtime/pipeline.h"

#include "runtime/verify.h"
#include "shader/spirv.h"

static void free_sources(umbra_pipeline *pipeline)
{
    umbra_text_free(&pipeline->glsl);
    umbra_text_free(&pipeline->spirv[0]);
    umbra_text_free(&pipeline->spirv[1]);
}

void umbra_pipeline_release(void *pipeline)
{
    umbra_pipeline *released = pipeline;
    if (!released || --released->references > 0)
        return;
    umbra_task_close(&released->task);
    umbra_gpu_release(released->gpu);
    free_sources(released);
    umbra_text_free(&released->name);
    free(released);
}

static umbra_status compile_glsl(umbra_pipeline *pipeline)
{
    umbra_context *context = pipeline->context;
    uint32_t group[3];
    umbra_text_free(pipeline->spirv);
    pipeline->instructions = 0;
    /* A GPU's driver caches its own optimisations, but lavapipe repeats them in every process. So
     * for lavapipe, shaderc optimises the SPIR-V once. */
    UMBRA_TRY(umbra_compile_fused(&context->compiler, &pipeline->glsl,
                                  context->library.traits.costs.needs_optimized_spirv,
                                  pipeline->spirv));
    return umbra_verify_spirv(context->gpu, pipeline->spirv, &pipeline->instructions, group);
}

/* The SPIR-V determines the whole interface, except for whether filtering is emulated. */
static umbra_hash key_for_driver(const umbra_pipeline *pipeline)
{
    umbra_hash key = pipeline->context->library.traits.driver;
    const uint32_t settings[] = {pipeline->interface.filters_by_hand, pipeline->target,
                                 pipeline->state.topology, pipeline->state.blend,
                                 pipeline->state.depth};
    umbra_hash_add(&key, settings, sizeof settings);
    for (size_t i = 0; i < UMBRA_COUNT(pipeline->spirv) && pipeline->spirv[i].length; i++)
        umbra_hash_add(&key, pipeline->spirv[i].bytes, pipeline->spirv[i].length);
    return key;
}

static umbra_status compile_spirv(umbra_pipeline *pipeline)
{
    const umbra_shader_cache *cache = umbra_cache_of(&pipeline->context->compiler);
    umbra_hash key = key_for_driver(pipeline);
    umbra_gpu_pipeline_source source = {pipeline->name.bytes, &pipeline->interface,
                                        .state = pipeline->state, .target = pipeline->target};
    for (size_t i = 0; i < UMBRA_COUNT(pipeline->spirv); i++)
        source.stages[i] =
            (umbra_gpu_code){umbra_spirv_words(&pipeline->spirv[i]), pipeline->spirv[i].length};
    umbra_text compiled = {0};
    bool was_cached = umbra_shader_cache_get(cache, key, &compiled);
    umbra_status status =
        umbra_gpu_pipeline_create(pipeline->context->gpu, &source, &compiled, &pipeline->gpu);
    if (!was_cached && compiled.length)
        umbra_shader_cache_put(cache, key, &compiled);
    umbra_text_free(&compiled);
    return status;
}

static umbra_status compile(umbra_task *task)
{
    umbra_pipeline *pipeline = UMBRA_OWNER(task, umbra_pipeline, task);
    umbra_status status = pipeline->glsl.length ? compile_glsl(pipeline) : UMBRA_OK;
    if (status == UMBRA_OK)
        status = compile_spirv(pipeline);
    if (status == UMBRA_OK)
        free_sources(pipeline);
    return umbra_about(pipeline->name.bytes, status);
}

static umbra_pipeline *new_pipeline(umbra_context *context)
{
    umbra_pipeline *pipeline = calloc(1, sizeof *pipeline);
    if (pipeline)
        *pipeline = (umbra_pipeline){
            .references = 1, .task = {&context->workers, .run = compile}, .context = context};
    return pipeline;
}

/* Releases the pipeline if memory ran out while its sources were written. */
static umbra_status check_sources(umbra_pipeline *pipeline)
{
    if (!pipeline->name.failed && !pipeline->glsl.failed && !pipeline->spirv[0].failed &&
        !pipeline->spirv[1].failed)
        return UMBRA_OK;
    umbra_pipeline_release(pipeline);
    return UMBRA_NO_MEMORY();
}

umbra_status umbra_pipeline_of_program(umbra_context *context, umbra_program *program,
                                       umbra_format target, bool filters_by_hand,
                                       umbra_pipeline **out)
{
    const umbra_shaders *shaders = &program->shaders;
    target = shaders->count == 1 ? UMBRA_RGBA8 : target;
    umbra_pipeline **kept = &program->pipelines[filters_by_hand][target];
    if ((*out = *kept))
        return UMBRA_OK;
    umbra_pipeline *pipeline = new_pipeline(context);
    if (!pipeline)
        return UMBRA_NO_MEMORY();
    umbra_text_print(&pipeline->name, "%s", program->signature.info.name);
    for (size_t i = 0; i < shaders->count; i++)
        umbra_text_add(&pipeline->spirv[i], shaders->spirv[i].bytes, shaders->spirv[i].length);
    pipeline->weight = program->instructions;
    pipeline->interface = shaders->interface;
    pipeline->interface.filters_by_hand = filters_by_hand;
    pipeline->state = program->state;
    pipeline->target = target;
    UMBRA_TRY(check_sources(pipeline));
    *out = *kept = pipeline;
    return UMBRA_OK;
}

/* General shaders have their own cache, so that tuned shaders can never evict them. */
static umbra_status find_fused(umbra_context *context, const umbra_schedule *schedule,
                               const umbra_step *step, umbra_pipeline **out)
{
    umbra_cache *cache =
        umbra_plan_is_general(&schedule->plan) ? &context->general_pipelines : &context->pipelines;
    if ((*out = umbra_cache_get(cache, step->shader)))
        return UMBRA_OK;
    umbra_pipeline *pipeline = *out = new_pipeline(context);
    if (!pipeline)
        return UMBRA_NO_MEMORY();
    umbra_name_step(schedule, step, &pipeline->name);
    umbra_emit_glsl(schedule, step, &pipeline->glsl);
    pipeline->weight = step->weight;
    pipeline->interface = umbra_dispatch_interface(schedule, step);
    UMBRA_TRY(check_sources(pipeline));
    return umbra_cache_put(cache, step->shader, pipeline, 1);
}

umbra_status umbra_pipeline_of_step(umbra_context *context, const umbra_schedule *schedule,
                                    const umbra_step *step, umbra_pipeline **out)
{
    if (umbra_is_fused(schedule, step))
        return find_fused(context, schedule, step, out);
    const umbra_pass *root = umbra_root_of(schedule, step);
    const umbra_operand *target =
        &schedule->plan.operands.items[root->first_operand + UMBRA_AT_TARGET];
    umbra_format format =
        umbra_names_storage(target) ? schedule->allocations[target->index].format : UMBRA_RGBA8;
    bool by_hand = false;
    UMBRA_EACH (operand, &schedule->plan, root)
        by_hand |= operand->filter == UMBRA_FILTER_BY_HAND;
    return umbra_pipeline_of_program(context,
                                     umbra_program_of(schedule->plan.kernels.items[root->kernel]),
                                     format, by_hand, out);
}
