#include "runtime/fused.h"

#include "base/os.h"
#include "runtime/verify.h"
#include "shader/spirv.h"

/* A shader that the cache does not have. An error belongs to its thread, so it is kept here. */
typedef struct task {
    const umbra_step *step;
    umbra_fused *fused;
    umbra_status status;
    umbra_text error;
} task;

typedef struct builder {
    umbra_context *context;
    const umbra_schedule *schedule;
    umbra_index numbers; /* by shader: its place in the list that is held */
    UMBRA_ARRAY(task) tasks;
    atomic_size_t next;
} builder;

void umbra_fused_release(void *fused)
{
    umbra_fused *released = fused;
    if (--released->references > 0)
        return;
    umbra_gpu_release(released->pipeline);
    free(released);
}

static umbra_key key_of(const umbra_step *step)
{
    return (umbra_key){step->shader.low, step->shader.high};
}

static umbra_status build(const builder *in, const umbra_step *step, umbra_fused *out)
{
    const umbra_schedule *schedule = in->schedule;
    umbra_text glsl = {0}, spirv = {0};
    umbra_interface interface = umbra_dispatch_interface(schedule, step);
    uint32_t group[3];
    umbra_emit_glsl(schedule, step, &glsl);
    /* A GPU's driver caches its own optimising. lavapipe repeats it in every process. */
    umbra_status status = umbra_compile_fused(&in->context->compiler, &glsl,
                                              schedule->costs.needs_optimized_spirv, &spirv);
    if (status == UMBRA_OK)
        status = umbra_verify_spirv(in->context->gpu, &spirv, &out->instructions, group);
    if (status == UMBRA_OK)
        status = umbra_gpu_compute_pipeline(
            in->context->gpu, &interface, (umbra_gpu_code){umbra_spirv_words(&spirv), spirv.length},
            &out->pipeline);
    umbra_text_free(&spirv);
    umbra_text_free(&glsl);
    return umbra_about(
        schedule->plan.kernels.items[umbra_root_of(schedule, step)->kernel]->info.name, status);
}

static void work(uint32_t thread, void *user)
{
    builder *in = user;
    (void)thread;
    for (size_t i; (i = in->next++) < in->tasks.count;) {
        task *own = &in->tasks.items[i];
        own->status = build(in, own->step, own->fused);
        if (own->status != UMBRA_OK)
            umbra_text_print(&own->error, "%s", umbra_last_error());
    }
}

static umbra_status find_shaders(builder *in, umbra_fused_list *held)
{
    for (size_t i = 0; i < in->schedule->steps.count; i++) {
        const umbra_step *step = &in->schedule->steps.items[i];
        if (!umbra_is_fused(in->schedule, step) ||
            umbra_index_find(&in->numbers, key_of(step), &(uint32_t){0}))
            continue;
        UMBRA_TRY(umbra_index_set(&in->numbers, key_of(step), (uint32_t)held->count));
        UMBRA_TRY(UMBRA_RESERVE(*held, 1));
        umbra_fused *fused = umbra_cache_get(&in->context->pipelines, step->shader);
        if (!fused && !(fused = calloc(1, sizeof *fused)))
            return UMBRA_NO_MEMORY();
        fused->references++;
        held->items[held->count++] = fused;
        if (!fused->pipeline)
            UMBRA_TRY(UMBRA_PUSH(in->tasks, (task){.step = step, .fused = fused}));
    }
    return UMBRA_OK;
}

/* The heaviest go first, so that the threads end together. */
static int compare_tasks(const void *a, const void *b)
{
    uint64_t first = ((const task *)a)->step->weight, second = ((const task *)b)->step->weight;
    return (first < second) - (first > second);
}

/* What was built is cached even if another shader failed. */
static umbra_status run_tasks(builder *in)
{
    umbra_status status = UMBRA_OK;
    qsort(in->tasks.items, in->tasks.count, sizeof(task), compare_tasks);
    uint32_t threads = UMBRA_MIN(umbra_processor_count(), UMBRA_MOST_THREADS);
    umbra_run_in_parallel((uint32_t)UMBRA_MIN(threads, in->tasks.count), work, in);
    for (task *done = in->tasks.items; done < in->tasks.items + in->tasks.count; done++) {
        if (done->status == UMBRA_OK) {
            done->fused->references++;
            done->status =
                umbra_cache_put(&in->context->pipelines, done->step->shader, done->fused, 1);
        } else {
            umbra_set_error("%s", done->error.failed ? "out of host memory"
                                                     : umbra_text_string(&done->error));
        }
        status = done->status == UMBRA_OK ? status : done->status;
        umbra_text_free(&done->error);
    }
    return status;
}

umbra_status umbra_build_fused(umbra_context *context, const umbra_schedule *schedule,
                               umbra_fused_list *held, umbra_gpu_pipeline **pipelines)
{
    builder in = {.context = context, .schedule = schedule};
    while (held->count)
        umbra_fused_release(held->items[--held->count]);
    umbra_status status = find_shaders(&in, held);
    if (status == UMBRA_OK && in.tasks.count)
        status = run_tasks(&in);
    for (size_t i = 0; status == UMBRA_OK && i < schedule->steps.count; i++) {
        uint32_t number;
        if (umbra_is_fused(schedule, &schedule->steps.items[i]) &&
            umbra_index_find(&in.numbers, key_of(&schedule->steps.items[i]), &number))
            pipelines[i] = held->items[number]->pipeline;
    }
    umbra_index_free(&in.numbers);
    free(in.tasks.items);
    return status;
}
