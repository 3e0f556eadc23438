/* A schedule as text, for people. */
#include "plan/schedule.h"

static const char *name_of(const umbra_plan *plan, const umbra_pass *pass)
{
    static const char *const blits[] = {[UMBRA_PASS_COPY] = "copy",
                                        [UMBRA_PASS_FILL] = "fill",
                                        [UMBRA_PASS_CLEAR] = "clear",
                                        [UMBRA_PASS_MIPMAP] = "mipmap"};
    return pass->kernel == UMBRA_NONE ? blits[pass->kind]
                                      : plan->kernels.items[pass->kernel]->info.name;
}

static void add_value(const umbra_plan *plan, const umbra_operand *operand, umbra_text *out)
{
    const umbra_storage *storage = &plan->storages.items[operand->index];
    static const char *const names[] = {[UMBRA_STORAGE_IMAGE] = "image",
                                        [UMBRA_STORAGE_BUFFER] = "buffer",
                                        [UMBRA_STORAGE_SOURCE] = "file"};
    umbra_text_print(out, "%s%u", umbra_is_pooled(storage) ? "%" : names[storage->kind],
                     operand->index);
}

static void add_values(const umbra_plan *plan, const umbra_pass *pass, bool written,
                       umbra_text *out)
{
    const char *separator = "";
    UMBRA_EACH (operand, plan, pass) {
        if (umbra_names_storage(operand) && umbra_writes(operand) == written) {
            umbra_text_print(out, "%s", separator);
            add_value(plan, operand, out);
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
    umbra_text_print(out, ")%s\n", schedule->roots[index] == UMBRA_NONE ? "  -- dead" : "");
}

static void add_step(const umbra_schedule *schedule, size_t index, umbra_text *out)
{
    const umbra_step *step = &schedule->steps.items[index];
    const umbra_pass *root = umbra_root_of(schedule, step);
    umbra_text_print(out, "%s  %zu: %s", step->after_barrier ? "  barrier\n" : "", index + 1,
                     root->kind == UMBRA_PASS_RENDER ? "draw "
                     : root->kernel == UMBRA_NONE    ? ""
                                                     : "dispatch ");
    for (uint32_t call = 0; call < step->calls.count; call++)
        umbra_text_print(out, "%s%s", call ? " + " : "",
                         name_of(&schedule->plan, umbra_call_of(schedule, step, call)));
    umbra_text_print(out, " -> ");
    add_values(&schedule->plan, root, true, out);
    if (root->kind == UMBRA_PASS_FUNCTION) {
        umbra_image_shape shape = umbra_shape_of(schedule, step->outputs[0]);
        umbra_text_print(out, " (%u x %u %s; %u x %u threads cover %u x %u pixels)", shape.width,
                         shape.height, umbra_format_name(shape.format), step->group[0],
                         step->group[1], step->tile[0], step->tile[1]);
    }
    umbra_text_print(out, "\n");
}

static void add_shaders(const umbra_schedule *schedule, umbra_text *out)
{
    umbra_index shown = {0};
    for (size_t i = 0; i < schedule->steps.count; i++) {
        const umbra_step *step = &schedule->steps.items[i];
        if (umbra_root_of(schedule, step)->kind != UMBRA_PASS_FUNCTION)
            continue;
        umbra_hash hash = umbra_dispatch_hash(schedule, step);
        umbra_key key = {hash.low, hash.high};
        if (umbra_index_find(&shown, key, &(uint32_t){0}))
            continue;
        out->failed |= umbra_index_set(&shown, key, (uint32_t)i) != UMBRA_OK;
        umbra_text_print(out, "\nGLSL of step %zu\n", i + 1);
        umbra_emit_glsl(schedule, step, out);
    }
    umbra_index_free(&shown);
}

void umbra_explain(const umbra_schedule *schedule, umbra_text *out)
{
    umbra_text_print(out, "passes\n");
    for (size_t i = 0; i < schedule->plan.passes.count; i++)
        add_pass(schedule, i, out);
    umbra_text_print(out, "steps\n");
    for (size_t i = 0; i < schedule->steps.count; i++)
        add_step(schedule, i, out);
    add_shaders(schedule, out);
}
