#include "lower/readings.h"

/* How the argument at `index` is read, in the pass that computes `reading` of the result. */
static umbra_reading reading_of(const umbra_call *call, size_t index, umbra_reading reading)
{
    const umbra_signature *signature = &call->node->program->signature;
    const umbra_parameter *param = &signature->params[index];
    bool is_sampled = param->kind == UMBRA_PARAMETER_SAMPLED;
    if (param->is_shape)
        return UMBRA_AS_SHAPE;
    if (param->is_operand || param->info.is_lookup || (!is_sampled && param->layout.rows < 4))
        return UMBRA_AS_VALUES;
    if (signature->returns == UMBRA_RETURNS_EITHER)
        return umbra_is_field(call->node->results) ? reading : UMBRA_AS_COLOR;
    return is_sampled && (signature->is_built_in || signature->returns == UMBRA_RETURNS_FIELD)
               ? UMBRA_AS_VALUES
               : UMBRA_AS_COLOR;
}

/* Whether every pixel that the pass reads lies inside the image. A general shader cannot rely on
 * that. */
static bool stays_inside(const umbra_call *call, const umbra_bound_image *input)
{
    const double size[] = {call->width, call->height},
                 source[] = {input->image->type.shape.width, input->image->type.shape.height};
    bool stays = input->has_footprint && !umbra_is_general(call);
    for (int axis = 0; stays && axis < 2; axis++) {
        const double *row = input->footprint.to_source[axis];
        double middle = row[0] * size[0] / 2 + row[1] * size[1] / 2 + row[2];
        double half = (fabs(row[0]) * (size[0] - 1) + fabs(row[1]) * (size[1] - 1)) / 2 +
                      input->footprint.reach[axis];
        stays = middle - half >= 0 && middle + half < source[axis];
    }
    return stays;
}

static bool uncovers(const umbra_call *call, const umbra_bound_image *input)
{
    return call->node->program->signature.moves && call->node->edge == UMBRA_EDGE_CLEAR &&
           umbra_is_field(input->image) && !stays_inside(call, input);
}

static umbra_edge edge_of(const umbra_call *call, const umbra_bound_image *input,
                          umbra_reading reading)
{
    if (!uncovers(call, input))
        return call->node->edge;
    if (umbra_is_distance(input->image) || reading == UMBRA_AS_SHAPE)
        return UMBRA_EDGE_OUTSIDE;
    return reading == UMBRA_AS_COLOR ? UMBRA_EDGE_TRANSPARENT : UMBRA_EDGE_CLEAR;
}

/* Arithmetic may turn a shape inside out, so only kernels with @moves pass the shape reading on. */
bool umbra_has_reading(const umbra_call *call, const umbra_bound_image *inputs,
                       umbra_reading reading)
{
    const umbra_signature *signature = &call->node->program->signature;
    if (signature->returns != UMBRA_RETURNS_EITHER || !umbra_is_field(call->node->results) ||
        umbra_is_distance(call->node->results) || (reading == UMBRA_AS_SHAPE && !signature->moves))
        return false;
    for (size_t i = 0; i < signature->info.param_count; i++)
        if (inputs[i].image && reading_of(call, i, reading) == reading &&
            (umbra_planned(inputs[i].image)->readings[reading] || uncovers(call, &inputs[i])))
            return true;
    return false;
}

void umbra_bind_reading(const umbra_call *call, size_t index, const umbra_bound_image *input,
                        umbra_reading reading, umbra_operand *out)
{
    umbra_bound_image read = *input;
    reading = reading_of(call, index, reading);
    if (umbra_planned(read.image)->readings[reading])
        read.image = umbra_planned(read.image)->readings[reading];
    out->index = umbra_planned(read.image)->storage;
    if (umbra_is_sampled(out))
        out->edge = (uint8_t)edge_of(call, &read, reading);
}
