/* A schedule as text, for people. */
#include "plan/fusion.h"

static const char *const obstacles[] = {
    [UMBRA_READER_NEEDS_MEMORY] = "a compute, render or copy pass reads it",
    [UMBRA_HAS_MANY_READERS] = "many steps read it",
    [UMBRA_INPUT_CHANGES] = "one of its inputs is overwritten before its reader is done",
    [UMBRA_CANNOT_RUN_THERE] = "its reader's dispatch cannot run it",
    [UMBRA_PAST_LIMITS] = "its reader's dispatch is full",
    [UMBRA_PAST_LOOP_BUDGET] = "its reader's dispatch would pass the driver's limit on loops",
    [UMBRA_PAST_COMPILE_BUDGET] = "its reader's dispatch would take too long to compile",
    [UMBRA_TILES_DO_NOT_FIT] = "its reader's dispatch has no room for another tile or border",
    [UMBRA_STORING_IS_CHEAPER] = "that costs less than computing it where it is read",
};

static const char *name_of(const umbra_plan *plan, const umbra_pass *pass)
{
    static const char *const blits[] = {[UMBRA_PASS_COPY] = "copy",
                                        [UMBRA_PASS_FILL] = "fill",
                                        [UMBRA_PASS_CLEAR] = "clear",
                                        [UMBRA_PASS_MIPMAP] = "mipmap"};
    return pass->kernel == UMBRA_NONE ? blits[pass->kind]
                                      : plan->kernels.items[pass->kernel]->info.name;
}

static void add_value(const umbra_plan *plan, const char *before, uint32_t index, umbra_text *out)
{
    const umbra_storage *storage = &plan->storages.items[index];
    static const char *const names[] = {[UMBRA_STORAGE_IMAGE] = "image",
                                        [UMBRA_STORAGE_BUFFER] = "buffer",
                                        [UMBRA_STORAGE_SOURCE] = "file"};
    umbra_text_print(out, "%s%s%u", before, umbra_is_pooled(storage) ? "%" : names[storage->kind],
                     index);
}

static void add_values(const umbra_plan *plan, const umbra_pass *pass, bool written,
                       umbra_text *out)
{
    const char *separator = "";
    UMBRA_EACH (operand, plan, pass) {
        if (umbra_names_storage(operand) && umbra_writes(operand) == written) {
            add_value(plan, separator, operand->index, out);
            separator = ", ";
        }
    }
}

static void add_pass(const umbra_schedule *schedule, size_t index, umbra_text *out)
{
    const umbra_plan *plan = &schedule->plan;
    const umbra_pass *pass = &plan->passes.items[index];
    umbra_text_print(out, "  %zu: ", index + 1);
    add_values(plan, pass, true, out);
    umbra_text_print(out, " = %s(", name_of(plan, pass));
    add_values(plan, pass, false, out);
    umbra_text_print(out, ")%s\n", schedule->is_live[index] ? "" : "  -- dead");
}

/* How the dispatch gets each value that is not simply in a register or in memory. */
static void add_ways(const umbra_fusion *fusion, umbra_text *out)
{
    const umbra_plan *plan = &fusion->schedule->plan;
    for (uint32_t i = 0; i < fusion->tile_count; i++) {
        const umbra_tile *tile = &fusion->tiles[i];
        add_value(plan, "       ", fusion->storages[tile->value], out);
        umbra_text_print(out, " is in a shared tile of %u x %u, for stage %u of %u\n", tile->width,
                         tile->height, tile->first_stage + 1, fusion->stage_count);
    }
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        UMBRA_EACH_READ (read, fusion, call) {
            if (read->way != UMBRA_FROM_FUNCTION && read->way != UMBRA_BY_MOVING)
                continue;
            add_value(plan, "       ", fusion->storages[read->value], out);
            umbra_text_print(out,
                             read->way == UMBRA_BY_MOVING
                                 ? " is stored straight to where %s puts it\n"
                                 : " is computed where %s reads it\n",
                             umbra_kernel_at(fusion, call)->info.name);
        }
    }
}

static void add_dispatch(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out)
{
    umbra_fusion fusion;
    umbra_fusion_of(schedule, step, &fusion);
    add_ways(&fusion, out);
    if (obstacles[step->obstacle]) {
        add_value(&schedule->plan, "       ",
                  schedule->numbers.items[step->outputs.first + step->outputs.count - 1], out);
        umbra_text_print(out, " is stored, because %s\n", obstacles[step->obstacle]);
    }
}

void umbra_name_step(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out)
{
    for (uint32_t call = 0; call < step->members.count; call++)
        umbra_text_print(out, "%s%s", call ? " + " : "",
                         name_of(&schedule->plan, umbra_call_of(schedule, step, call)));
}

static void add_step(const umbra_schedule *schedule, size_t index, const double *milliseconds,
                     umbra_text *out)
{
    const umbra_step *step = &schedule->steps.items[index];
    const umbra_pass *root = umbra_root_of(schedule, step);
    umbra_text_print(out, "%s  %zu: %s", step->after_barrier ? "  barrier\n" : "", index + 1,
                     root->kind == UMBRA_PASS_RENDER ? "draw "
                     : root->kernel == UMBRA_NONE    ? ""
                                                     : "dispatch ");
    umbra_name_step(schedule, step, out);
    for (uint32_t i = 0; i < step->outputs.count; i++)
        add_value(&schedule->plan, i ? ", " : " -> ",
                  schedule->numbers.items[step->outputs.first + i], out);
    if (umbra_is_fused(schedule, step)) {
        umbra_geometry geometry = step->geometry;
        umbra_image_shape shape =
            umbra_shape_of(schedule, schedule->numbers.items[step->outputs.first]);
        umbra_text_print(out, " (%u x %u %s; %u x %u threads cover %u x %u pixels)", shape.width,
                         shape.height, umbra_format_name(shape.format), geometry.group[0],
                         geometry.group[1], geometry.tile[0], geometry.tile[1]);
    }
    if (milliseconds) {
        unsigned long microseconds = (unsigned long)(1000 * milliseconds[index] + 0.5);
        umbra_text_print(out, " took %lu.%03lu ms", microseconds / 1000, microseconds % 1000);
    }
    umbra_text_print(out, "\n");
    if (umbra_is_fused(schedule, step))
        add_dispatch(schedule, step, out);
}

static void add_shaders(const umbra_schedule *schedule, umbra_text *out)
{
    umbra_index shown = {0};
    for (size_t i = 0; i < schedule->steps.count; i++) {
        const umbra_step *step = &schedule->steps.items[i];
        umbra_key key = {step->shader.low, step->shader.high};
        if (!umbra_is_fused(schedule, step) || umbra_index_find(&shown, key, &(uint32_t){0}))
            continue;
        out->failed |= umbra_index_set(&shown, key, (uint32_t)i) != UMBRA_OK;
        umbra_text_print(out, "\nGLSL of step %zu\n", i + 1);
        umbra_emit_glsl(schedule, step, out);
    }
    umbra_index_free(&shown);
}

void umbra_explain(const umbra_schedule *schedule, const double *milliseconds, umbra_text *out)
{
    umbra_text_print(out, "passes\n");
    for (size_t i = 0; i < schedule->plan.passes.count; i++)
        add_pass(schedule, i, out);
    umbra_text_print(out, "steps\n");
    for (size_t i = 0; i < schedule->steps.count; i++)
        add_step(schedule, i, milliseconds, out);
    add_shaders(schedule, out);
}
