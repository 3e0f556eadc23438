#include "lower/reduce.h"

static umbra_status take_one_step(const umbra_call *call, const umbra_cut *cut, umbra_totals *out)
{
    umbra_reduction_step step = cut->step;
    for (int i = 0; i < UMBRA_MOST_TABLES && step.totals.tables[i]; i++)
        UMBRA_TRY(umbra_plan_stored(umbra_recording_of(call), step.totals.tables[i],
                                    &step.totals.tables[i]));
    *out = step.totals;
    return cut->is_finished ? UMBRA_OK : call->node->program->class->reduction->add(call, &step);
}

umbra_status umbra_reduce(const umbra_call *call, umbra_totals *out)
{
    const umbra_node *node = call->node;
    const umbra_reduction *reduction = node->program->class->reduction;
    if (node->payload)
        return take_one_step(call, (const umbra_cut *)node->payload, out);
    umbra_reduction_needs needs = reduction->needs(node);
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    umbra_reduction_step step = {.totals.buffer = node->buffer,
                                 .size = {source.width ? source.width : call->width,
                                          source.width ? source.height : call->height},
                                 .is_first = true,
                                 .is_last = true};
    if (needs.bytes)
        UMBRA_TRY(umbra_plan_buffer(umbra_recording_of(call), needs.bytes, &step.totals.buffer));
    for (int i = 0; i < UMBRA_MOST_TABLES && needs.tables[i].width; i++)
        UMBRA_TRY(umbra_scratch(call, needs.tables[i], &step.totals.tables[i]));
    for (; step.round < needs.rounds; step.round++)
        UMBRA_TRY(reduction->add(call, &step));
    *out = step.totals;
    return UMBRA_OK;
}

umbra_status umbra_crop_to_step(const umbra_call *call, const umbra_reduction_step *step,
                                umbra_image **image)
{
    if (!call->node->payload)
        return UMBRA_OK;
    return umbra_lower_helper(call, &(umbra_helper){.path = "geometry/crop.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                                         UMBRA_NUMBERS("from", step->corner[0], step->corner[1]),
                                         UMBRA_NUMBERS("size", step->size[0], step->size[1])),
                              image);
}
