/* Lowers a node of a pixel, sampling or tile kernel to one pass. The shader depends on which
 * arguments are given, but on only a few of their values: choices, booleans, short reaches and
 * @variant defaults. So animating numbers seldom compiles anything. */
#include "lower/classes.h"
#include "lower/readings.h"
#include "lower/spline.h"
#include "plan/schedule.h"

#include <math.h>
#include <string.h>

enum { LONGEST_REACH = 1000000000 };

/* The operands of a pass, while they are being collected. An image gets its storage only once a
 * reading has been chosen. */
typedef struct binder {
    const umbra_call *call;
    const umbra_node *node;
    umbra_operand operands[UMBRA_MAX_OPERANDS];
    size_t count;         /* the number of operands that come before the results */
    uint32_t param_count; /* how many of `images` are set */
    umbra_bound_image images[UMBRA_MAX_PARAMS];
    double iterations; /* loop iterations for one pixel; 0 if unknown */
} binder;

umbra_status umbra_infer_function(umbra_node *node)
{
    const umbra_device_traits *traits = &node->library->traits;
    uint32_t images = 0,
             most = UMBRA_MIN(UMBRA_MAX_BINDINGS - UMBRA_FIXED_BINDINGS - (node->result_count - 1),
                              traits->max_sampled_images);
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        images += image != NULL;
        if (image && umbra_param_at(node, i)->is_color_table &&
            image->type.meaning != UMBRA_COLOR_TABLE)
            return UMBRA_BAD_ARGUMENT("'%s' must be a colour table, loaded from a .cube file and "
                                      "not changed since, got an ordinary image",
                                      umbra_param_at(node, i)->info.name);
    }
    for (uint32_t i = 0; i < node->result_count; i++)
        if (!traits->formats[node->results[i].type.shape.format].usable)
            return UMBRA_UNSUPPORTED("the device lacks the format %s",
                                     umbra_format_name(node->results[i].type.shape.format));
    if (node->result_count > traits->max_storage_images)
        return UMBRA_UNSUPPORTED("%u results are past the device's limit of %u for one pass",
                                 node->result_count, traits->max_storage_images);
    return images <= most
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("%u sampled images are past the limit of %u for one pass",
                                   images, most);
}

static umbra_status bind_list(binder *in, const umbra_parameter *param, const umbra_arg *list,
                              umbra_operand *out)
{
    umbra_recording *recording = umbra_recording_of(in->call);
    size_t first = recording->lists.count;
    uint32_t parts, most = in->node->library->traits.max_storage_bytes;
    UMBRA_TRY(umbra_read_list(param, list, &recording->lists, &parts));
    if (param->is_spline && parts == 2)
        UMBRA_TRY(umbra_fit_spline(&recording->lists, first));
    const uint32_t header[] = {(uint32_t)((recording->lists.count - first) / parts),
                               (uint32_t)first, parts};
    in->iterations = fmax(in->iterations, (double)header[0] * parts);
    if (recording->lists.count <= most / UMBRA_SLOT_BYTES)
        return umbra_record_constant(recording, header, sizeof header, out);
    recording->lists.count = first;
    return UMBRA_UNSUPPORTED(
        "with '%s', the command buffer's lists pass the device's limit of %u bytes",
        param->info.name, most);
}

static umbra_status bind_constant(binder *in, size_t index, umbra_operand *out)
{
    const umbra_parameter *param = umbra_param_at(in->node, index);
    const umbra_arg *arg = umbra_value_at(in->node, index);
    *out = (umbra_operand){.kind = UMBRA_OPERAND_DEFAULT};
    if (param->kind == UMBRA_PARAMETER_LIST)
        return bind_list(in, param, arg, out);
    if (param->kind == UMBRA_PARAMETER_CHOICE) {
        out->kind = UMBRA_OPERAND_LITERAL;
        return umbra_read_choice(param->info.name, arg, param->info.choices, (int *)&out->index);
    }
    if (!in->node->given[index])
        return UMBRA_OK;
    uint32_t words[UMBRA_COUNT(param->default_words)] = {0};
    UMBRA_TRY(umbra_pack_constant(in->node, index, words));
    bool is_general = umbra_is_general(in->call);
    if (param->layout.scalar == UMBRA_BOOL && !is_general)
        *out = (umbra_operand){.kind = UMBRA_OPERAND_LITERAL, .index = words[0]};
    else if (!param->is_variant || param->info.required || is_general ||
             memcmp(words, param->default_words, sizeof words) != 0)
        return umbra_record_constant(umbra_recording_of(in->call), words,
                                     (size_t)param->layout.columns * UMBRA_SLOT_BYTES, out);
    return UMBRA_OK;
}

/* The reach is infinite if the image may be read anywhere. If the argument that gives the reach is
 * itself an image, the limit of its declared range is used. With @scale but no @reach, it is the
 * number of texels that one pixel covers. */
static double reach_of(const umbra_node *node, const umbra_parameter *image)
{
    const umbra_parameter *by = image->reach.by;
    if (!image->reach.is_declared)
        return image->scale.is_declared
                   ? ceil(fmax(umbra_scale_of(node, image, 0), umbra_scale_of(node, image, 1)))
                   : INFINITY;
    size_t index = by ? (size_t)(by - node->program->signature.params) : 0;
    umbra_interval values = !by ? umbra_exactly(1)
                            : umbra_image_in(node->given[index])
                                ? (umbra_interval){by->info.min, by->info.max, true}
                                : umbra_interval_at(node, index);
    double most = fmax(-values.low, values.high);
    /* The product is computed in floats, to match the shader. */
    return most * image->reach.factor < LONGEST_REACH
               ? ceilf((float)most * (float)image->reach.factor)
               : INFINITY;
}

/* Pixel p reads around texel floor(scale * p), which the shader's rounding may move by one. */
static umbra_footprint declared_footprint(const umbra_node *node, const umbra_parameter *image,
                                          double reach)
{
    umbra_footprint footprint = umbra_footprint_within(reach, reach);
    for (int axis = 0; image->scale.is_declared && axis < 2; axis++) {
        double scale = footprint.to_source[axis][axis] = umbra_scale_of(node, image, axis);
        footprint.to_source[axis][2] = -scale / 2;
        footprint.reach[axis] += scale != floor(scale);
    }
    return footprint;
}

/* The access depends only on declarations and sizes, so it does not change as numbers are
 * animated. */
static umbra_access access_of(const umbra_call *call, const umbra_parameter *param,
                              const umbra_bound_image *input)
{
    umbra_image_shape shape = input->image->type.shape;
    bool is_window = param->reach.is_declared && !param->scale.is_declared &&
                     shape.width == call->width && shape.height == call->height;
    return !input->has_footprint || umbra_is_general(call) ? UMBRA_ACCESS_WHOLE
           : input->footprint.is_move                      ? UMBRA_ACCESS_MOVE
           : is_window                                     ? UMBRA_ACCESS_WINDOW
                                                           : UMBRA_ACCESS_AFFINE;
}

static umbra_status bind_sampling(binder *in, size_t index, umbra_operand *out)
{
    const umbra_call *call = in->call;
    const umbra_parameter *param = umbra_param_at(in->node, index);
    umbra_bound_image *input = &in->images[index];
    double reach = reach_of(in->node, param);
    const umbra_footprint *given = index + 1 == umbra_param_count(in->node) && call->last_footprint
                                       ? call->last_footprint
                                       : call->footprint;
    input->has_footprint = !param->info.is_lookup && (given || isfinite(reach));
    if (input->has_footprint)
        input->footprint = given ? *given : declared_footprint(in->node, param, reach);
    out->access = (uint8_t)access_of(call, param, input);
    out->filter = (uint8_t)in->node->filter;
    bool is_general = umbra_is_general(call);
    if (is_general && param->reach.is_declared)
        reach = fmin(reach, LONGEST_REACH);
    /* A tile kernel's invocations have no pixel of their own to clamp their reads around. */
    if (!isfinite(reach) || in->node->program->signature.is_tile)
        return UMBRA_OK;
    if (reach < LONGEST_REACH)
        in->iterations = fmax(in->iterations, (2 * reach + 1) * (2 * reach + 1));
    out->reach.kind = reach <= UMBRA_MOST_LITERAL_REACH && !is_general ? UMBRA_REACH_LITERAL
                                                                       : UMBRA_REACH_CONSTANT;
    out->reach.value =
        (uint16_t)(out->reach.kind == UMBRA_REACH_LITERAL ? reach : (double)in->count);
    if (out->reach.kind == UMBRA_REACH_LITERAL)
        return UMBRA_OK;
    return umbra_record_constant(umbra_recording_of(call), &(int32_t){(int32_t)reach},
                                 sizeof(int32_t), &in->operands[in->count++]);
}

static umbra_status bind_sampled_image(binder *in, size_t index)
{
    const umbra_call *call = in->call;
    const umbra_parameter *param = umbra_param_at(in->node, index);
    umbra_image **image = &in->images[index].image;
    umbra_frame frame = {
        (uint32_t)fmin(ceil(call->width * umbra_scale_of(in->node, param, 0)), INT32_MAX),
        (uint32_t)fmin(ceil(call->height * umbra_scale_of(in->node, param, 1)), INT32_MAX),
        .layers = param->is_flattened ? 0 : call->layers};
    UMBRA_TRY(umbra_input_in(call, in->node->given[index]->as.image, frame, image));
    /* Other invocations would overwrite the pixels that this one samples. */
    if (call->dst && umbra_planned(*image)->storage == umbra_planned(call->dst)->storage)
        UMBRA_TRY(umbra_snapshot(umbra_recording_of(call), image));
    return bind_sampling(in, index, &in->operands[index]);
}

static umbra_status bind_image(binder *in, size_t index)
{
    const umbra_call *call = in->call;
    umbra_image *given = in->node->given[index]->as.image, **image = &in->images[index].image;
    umbra_frame frame = {call->width, call->height, call->position, call->layers};
    in->operands[index] = (umbra_operand){.kind = UMBRA_OPERAND_READ};
    if (umbra_param_at(in->node, index)->kind == UMBRA_PARAMETER_SAMPLED)
        return bind_sampled_image(in, index);
    in->operands[index].access = UMBRA_ACCESS_PIXEL;
    if (!umbra_is_one_pixel(given))
        return umbra_input_in(call, given, frame, image);
    UMBRA_TRY(umbra_input_of(call, given, image));
    return umbra_spread(call, frame, image);
}

/* A short reach is compiled in. So the integer argument that gives it can be compiled in at no
 * further cost, which lets loops over it unroll. */
static void compile_in_radii(binder *in)
{
    const umbra_signature *signature = &in->node->program->signature;
    for (size_t i = 0; i < in->param_count; i++) {
        const umbra_parameter *image = &signature->params[i], *radius = image->reach.by;
        if (!radius || radius->layout.scalar != UMBRA_INT || radius->layout.rows != 1 ||
            image->reach.factor != 1 || in->operands[i].reach.kind != UMBRA_REACH_LITERAL)
            continue;
        size_t index = (size_t)(radius - signature->params);
        if (umbra_value_at(in->node, index)->as.number >= 0)
            in->operands[index] = (umbra_operand){.kind = UMBRA_OPERAND_LITERAL,
                                                  .index = in->operands[i].reach.value};
    }
}

static umbra_status bind_position(binder *in)
{
    umbra_image *position = in->call->position;
    /* File-level variables may be initialised from the position, before any fused function has run,
     * so the position must be stored. */
    if (in->node->program->signature.has_state)
        UMBRA_TRY(umbra_convert(in->call, UMBRA_RGBA32F, false, &position));
    in->operands[in->count++] = (umbra_operand){UMBRA_OPERAND_READ, UMBRA_ACCESS_PIXEL,
                                                .index = umbra_planned(position)->storage};
    return UMBRA_OK;
}

/* A rough count of the pass's instructions for one pixel. */
static double cost_of(const binder *in)
{
    enum { TOKENS_PER_INSTRUCTION = 8, INSTRUCTIONS_PER_ITERATION = 32, USUAL_ITERATIONS = 256 };
    const umbra_signature *signature = &in->node->program->signature;
    const umbra_footprint *footprint = in->call->footprint;
    double iterations =
        footprint ? (2 * footprint->reach[0] + 1) * (2 * footprint->reach[1] + 1) : in->iterations;
    bool has_variants = false, leaves_defaults = false;
    for (size_t i = 0; i < in->param_count; i++) {
        has_variants |= signature->params[i].is_variant;
        leaves_defaults |=
            signature->params[i].is_variant && in->operands[i].kind != UMBRA_OPERAND_DEFAULT;
    }
    /* `@loops` includes code that the default variant does not run. */
    bool is_bound = signature->loops != UMBRA_UNKNOWN_LOOPS && (!has_variants || leaves_defaults);
    if (iterations == 0)
        iterations = is_bound ? signature->loops : UMBRA_MIN(signature->loops, USUAL_ITERATIONS);
    /* A tile kernel's own `@loops` is trusted, because its reach may greatly overstate the work. */
    if (signature->loops == 0 || signature->is_tile)
        iterations = fmin(iterations, signature->loops);
    return (double)signature->weight / TOKENS_PER_INSTRUCTION +
           INSTRUCTIONS_PER_ITERATION * iterations;
}

static umbra_alpha alpha_of(const umbra_node *node)
{
    bool is_arithmetic = false, has_fourth = false;
    if (node->program->signature.returns == UMBRA_RETURNS_EITHER && umbra_is_field(node->results))
        return UMBRA_ALPHA_OPACITY;
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        is_arithmetic |= umbra_param_at(node, i)->is_operand;
        has_fourth |= node->given[i] && umbra_count_channels(node->given[i]) == 4;
    }
    return node->alpha == UMBRA_ALPHA_OPACITY && is_arithmetic && has_fourth ? UMBRA_ALPHA_WRITTEN
                                                                             : node->alpha;
}

static umbra_format byte_format(const umbra_node *node, umbra_format floats)
{
    umbra_format bytes = floats == UMBRA_R32F    ? UMBRA_R8
                         : floats == UMBRA_RG32F ? UMBRA_RG8
                                                 : UMBRA_RGBA8;
    return node->library->traits.formats[bytes].usable ? bytes : floats;
}

/* The first result goes to `dst`, if there is one. */
static umbra_status bind_result(binder *in, uint32_t number, umbra_reading reading,
                                umbra_image **out)
{
    const umbra_call *call = in->call;
    umbra_recording *recording = umbra_recording_of(call);
    umbra_type type = in->node->results[number].type;
    type.shape = (umbra_image_shape){call->width, call->height,
                                     reading == UMBRA_AS_COLOR ? UMBRA_RGBA32F : type.shape.format,
                                     .layers = call->layers};
    if (type.is_bytes)
        type.shape.format = byte_format(in->node, type.shape.format);
    type.meaning = reading == UMBRA_AS_SHAPE ? UMBRA_DISTANCE : type.meaning;
    type.is_constant = type.refuses_volumes = false;
    if (call->dst && number == 0) {
        *out = call->dst;
        (*out)->type.meaning = type.meaning;
    } else {
        UMBRA_TRY(umbra_plan_transient(recording, UMBRA_STORAGE_TRANSIENT, type.shape, out));
        (*out)->type = type;
        recording->plan.storages.items[umbra_planned(*out)->storage].is_unit =
            umbra_is_unit(&type) && type.range.is_certain;
    }
    umbra_operand *operand = &in->operands[in->count + number];
    UMBRA_TRY(umbra_record_image(recording, *out, UMBRA_OPERAND_REPLACE, operand));
    operand->alpha = alpha_of(in->node);
    return UMBRA_OK;
}

static umbra_status record_reading(binder *in, umbra_reading reading, umbra_image **results)
{
    umbra_recording *recording = umbra_recording_of(in->call);
    uint32_t params = in->param_count;
    for (uint32_t i = 0; i < params; i++)
        if (in->images[i].image)
            umbra_bind_reading(in->call, i, &in->images[i], reading, &in->operands[i]);
    for (uint32_t i = 0; i < in->node->result_count; i++)
        UMBRA_TRY(bind_result(in, i, reading, &results[i]));
    uint32_t first_operand = (uint32_t)recording->plan.operands.count;
    UMBRA_TRY(umbra_record_pass(recording, UMBRA_PASS_FUNCTION, in->node->program, in->operands,
                                in->count + in->node->result_count, cost_of(in)));
    for (uint32_t i = 0; i < params; i++)
        if (in->images[i].has_footprint)
            UMBRA_TRY(umbra_plan_add_footprint(&recording->plan, first_operand + i,
                                               in->images[i].footprint));
    return UMBRA_OK;
}

umbra_status umbra_lower_function(const umbra_call *call, umbra_image **results)
{
    binder in; /* not zeroed, as it is large and only partly used */
    in.call = call;
    in.node = call->node;
    in.count = in.param_count = (uint32_t)umbra_param_count(call->node);
    in.iterations = 0;
    for (size_t i = 0; i < in.param_count; i++) {
        const umbra_arg *arg = call->node->given[i];
        in.images[i].image = NULL;
        in.images[i].has_footprint = false;
        UMBRA_TRY(arg && arg->type == UMBRA_ARG_IMAGE ? bind_image(&in, i)
                                                      : bind_constant(&in, i, &in.operands[i]));
    }
    compile_in_radii(&in);
    if (call->position)
        UMBRA_TRY(bind_position(&in));
    if (call->dst) {
        bool shows_color =
            !umbra_is_field(call->dst) && umbra_has_reading(call, in.images, UMBRA_AS_COLOR);
        return record_reading(&in, shows_color ? UMBRA_AS_COLOR : UMBRA_AS_VALUES, results);
    }
    UMBRA_TRY(record_reading(&in, UMBRA_AS_VALUES, results));
    /* The readings that nothing uses are dropped later, as dead passes. */
    for (umbra_reading reading = UMBRA_AS_COLOR; reading < UMBRA_READING_COUNT; reading++)
        if (umbra_has_reading(call, in.images, reading))
            UMBRA_TRY(record_reading(&in, reading, &umbra_planned(*results)->readings[reading]));
    return UMBRA_OK;
}

const umbra_kernel_class umbra_function_class = UMBRA_FUNCTION_CLASS;
