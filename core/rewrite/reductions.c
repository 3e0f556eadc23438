#include "rewrite/reductions.h"

#include "graph/keep.h"

static umbra_status cut(const umbra_node *reduction, umbra_reduction_step step, bool is_finished,
                        umbra_node **out)
{
    static const umbra_object_class plain = {0};
    umbra_cut *payload = umbra_object_create(reduction->library->context, sizeof *payload, &plain);
    if (!payload)
        return UMBRA_NO_MEMORY();
    payload->step = step;
    payload->is_finished = is_finished;
    umbra_node changed = *reduction;
    changed.payload = &payload->payload;
    changed.is_recipe = false;
    changed.has_effects = !is_finished;
    umbra_status status = umbra_keep_node(&changed, out);
    umbra_object_release(payload);
    return status;
}

umbra_status umbra_cut_step(const umbra_node *reduction, umbra_reduction_step step,
                            umbra_node **out)
{
    return cut(reduction, step, false, out);
}

umbra_status umbra_cut_result(const umbra_node *reduction, umbra_totals totals, umbra_node **out)
{
    return cut(reduction, (umbra_reduction_step){.totals = totals}, true, out);
}
