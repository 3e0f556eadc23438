#include "lower/draw_target.h"

#include <math.h>

static umbra_status new_canvas(const umbra_call *call, umbra_image **out)
{
    umbra_image_shape shape = {call->width, call->height,
                               .format = umbra_deepest_target(call->node)};
    return umbra_scratch(call, shape, out);
}

/* Consecutive draws share one canvas. A depth buffer belongs to `dst`, so a draw that tests depth
 * uses `dst` itself as the canvas. */
umbra_status umbra_begin_draw(const umbra_call *call, umbra_start *start, umbra_draw_target *out)
{
    const umbra_recording *recording = umbra_recording_of(call);
    const umbra_stored_image *stored = call->dst ? umbra_planned(call->dst)->stored : NULL;
    umbra_launch *launch = &start->launch;
    bool stays_opaque = launch->clears && launch->clear[3] >= 1;
    *out = (umbra_draw_target){call->dst, .needless = UMBRA_NONE};
    out->is_premultiplied = call->node->program->state.blend != UMBRA_BLEND_NONE && !stays_opaque &&
                            !umbra_format_is_field(start->format) &&
                            !(stored && stored->is_wrapped);
    for (int i = 0; out->is_premultiplied && i < 3; i++)
        launch->clear[i] *= fminf(launch->clear[3], 1);
    if (!call->dst || !out->is_premultiplied)
        return call->dst ? UMBRA_OK : new_canvas(call, &out->image);
    if (!call->node->program->state.depth) {
        if (recording->blended == call->dst && !umbra_planned(call->dst)->pin &&
            recording->blended_at + 1 == recording->plan.passes.count) {
            out->image = recording->canvas;
            out->needless = recording->blended_at;
            return UMBRA_OK;
        }
        UMBRA_TRY(new_canvas(call, &out->image));
    }
    if (launch->clears)
        return UMBRA_OK;
    return umbra_lower_helper(call, &(umbra_helper){.path = "parts/blending_begin.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", call->dst), umbra_dst_arg(out->image)),
                              NULL);
}

umbra_status umbra_end_draw(const umbra_call *call, const umbra_draw_target *target,
                            umbra_image **result)
{
    umbra_recording *recording = umbra_recording_of(call);
    *result = target->image;
    if (!target->is_premultiplied)
        return UMBRA_OK;
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "parts/blending_end.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", target->image), umbra_dst_arg(call->dst)), result));
    if (target->needless != UMBRA_NONE)
        umbra_plan_cancel(&recording->plan, target->needless);
    recording->blended = target->image == call->dst ? NULL : call->dst;
    recording->canvas = target->image;
    recording->blended_at = (uint32_t)recording->plan.passes.count - 1;
    return UMBRA_OK;
}
