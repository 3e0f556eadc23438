/* Lists what some passes read and make, and checks that one dispatch can hold them. */
#include "plan/fusion.h"

#include <math.h>

static const umbra_storage *facts_of(const umbra_fusion *fusion, uint32_t storage)
{
    return &fusion->schedule->plan.storages.items[storage];
}

/* A pass mostly reads the one before it, so the search starts at the end. */
static uint32_t find_value(const umbra_fusion *fusion, uint32_t storage)
{
    for (uint32_t i = fusion->value_count; i-- > 0;)
        if (fusion->storages[i] == storage)
            return i;
    return UMBRA_NO_INDEX;
}

/* A general shader treats every image as a window, which may be the whole image. */
static bool is_window(const umbra_fusion *fusion, const umbra_storage *facts)
{
    return facts->is_window ||
           (umbra_plan_is_general(&fusion->schedule->plan) && facts->shape.layers != UMBRA_CUBE);
}

/* A general shader knows nothing of an input's format but its channels. */
static uint32_t add_value(umbra_fusion *fusion, uint32_t storage, uint32_t call)
{
    const umbra_storage *facts = facts_of(fusion, storage);
    umbra_format format = fusion->schedule->allocations[storage].format;
    bool is_halved = format != facts->shape.format;
    if (umbra_plan_is_general(&fusion->schedule->plan))
        format = umbra_float_format(umbra_formats[format].channels);
    fusion->storages[fusion->value_count] = storage;
    fusion->values[fusion->value_count] = (umbra_fused_value){
        .call = (uint8_t)call,
        .image = call == UMBRA_NO_INDEX ? (uint8_t)fusion->input_count++ : UMBRA_NO_INDEX,
        .output = UMBRA_NO_INDEX,
        .format = (uint8_t)(call == UMBRA_NO_INDEX ? format : facts->shape.format),
        .layout = (uint8_t)umbra_layout_of(facts->shape.layers),
        .is_halved = call == UMBRA_NO_INDEX && is_halved,
        .is_window = call == UMBRA_NO_INDEX && is_window(fusion, facts)};
    return fusion->value_count++;
}

/* Only a transient can pass from call to call in a register, because any other image rounds what is
 * stored in it. */
static umbra_obstacle add_reads(umbra_fusion *fusion, uint32_t call)
{
    const umbra_operand *operands = umbra_operands_at(fusion, call);
    fusion->calls[call] = (umbra_fused_call){.first_read = (uint8_t)fusion->read_count};
    fusion->closures[call] = (uint64_t)1 << call;
    for (uint32_t i = 0; i < umbra_pass_at(fusion, call)->operand_count; i++) {
        fusion->slots += operands[i].kind == UMBRA_OPERAND_CONSTANT ? operands[i].slots : 0;
        if (!umbra_reads(&operands[i]))
            continue;
        if (fusion->read_count == UMBRA_NO_INDEX || fusion->value_count == UMBRA_NO_INDEX)
            return UMBRA_PAST_LIMITS;
        /* A general shader does not depend on whether two of its inputs are the same image. */
        uint32_t value = umbra_plan_is_general(&fusion->schedule->plan)
                             ? UMBRA_NO_INDEX
                             : find_value(fusion, operands[i].index);
        value = value == UMBRA_NO_INDEX ? add_value(fusion, operands[i].index, value) : value;
        uint32_t source = fusion->values[value].call;
        if (source != UMBRA_NO_INDEX &&
            facts_of(fusion, operands[i].index)->kind != UMBRA_STORAGE_TRANSIENT)
            return UMBRA_IS_A_RESULT;
        if (source != UMBRA_NO_INDEX && umbra_reads_pixel(&operands[i]))
            fusion->closures[call] |= fusion->closures[source];
        fusion->reads[fusion->read_count++] =
            (umbra_fused_read){.operand = (uint8_t)i, .value = (uint8_t)value};
        fusion->calls[call].read_count++;
    }
    return UMBRA_NO_OBSTACLE;
}

/* Two passes are known to store the same pixels only if neither has a window, whose position is not
 * known yet. */
static bool have_same_pixels(const umbra_storage *a, const umbra_storage *b)
{
    return !a->is_window && !b->is_window && a->shape.width == b->shape.width &&
           a->shape.height == b->shape.height && a->shape.layers == b->shape.layers;
}

static umbra_obstacle add_results(umbra_fusion *fusion, uint32_t call)
{
    const umbra_operand *outputs =
        umbra_outputs_of(&fusion->schedule->plan, umbra_pass_at(fusion, call));
    if (fusion->value_count + umbra_results_at(fusion, call) >= UMBRA_NO_INDEX)
        return UMBRA_PAST_LIMITS;
    fusion->calls[call].first_result = (uint8_t)fusion->value_count;
    if (fusion->members[call].stored && fusion->output_count &&
        !have_same_pixels(facts_of(fusion, fusion->domain), facts_of(fusion, outputs->index)))
        return UMBRA_CANNOT_RUN_THERE;
    for (uint32_t i = 0; i < umbra_results_at(fusion, call); i++) {
        uint32_t storage = outputs[i].index;
        bool is_stored = fusion->members[call].stored >> i & 1;
        uint32_t earlier = is_stored ? find_value(fusion, storage) : UMBRA_NO_INDEX;
        if (earlier != UMBRA_NO_INDEX && fusion->values[earlier].call != UMBRA_NO_INDEX)
            return UMBRA_INPUT_CHANGES;
        umbra_fused_value *value = &fusion->values[add_value(fusion, storage, call)];
        value->result = (uint8_t)i;
        if (!is_stored)
            continue;
        value->output = (uint8_t)fusion->output_count++;
        value->is_halved = fusion->schedule->allocations[storage].format != value->format;
        value->format = (uint8_t)fusion->schedule->allocations[storage].format;
        value->is_window = is_window(fusion, facts_of(fusion, storage));
        fusion->domain = storage;
    }
    return UMBRA_NO_OBSTACLE;
}

/* A flat pass in a dispatch over layers runs again for each layer, so it must not depend on the
 * layer's number. */
static bool suits_layers(const umbra_fusion *fusion, uint32_t call)
{
    const umbra_signature *kernel = umbra_kernel_at(fusion, call);
    uint32_t layers =
        facts_of(fusion, fusion->storages[fusion->calls[call].first_result])->shape.layers;
    return layers == facts_of(fusion, fusion->domain)->shape.layers ||
           (!layers && !kernel->uses_layer && !kernel->loops &&
            kernel->info.kind == UMBRA_KERNEL_PIXEL);
}

static umbra_obstacle list_calls(umbra_fusion *fusion)
{
    uint32_t exclusive = 0;
    for (uint32_t call = 0; call < fusion->call_count; call++) {
        const umbra_signature *kernel = umbra_kernel_at(fusion, call);
        umbra_obstacle obstacle = add_reads(fusion, call);
        if (obstacle || (obstacle = add_results(fusion, call)))
            return obstacle;
        exclusive += kernel->is_tile || kernel->has_state;
        fusion->tile_call = kernel->is_tile ? call : fusion->tile_call;
        fusion->has_state |= kernel->has_state && !kernel->is_tile;
        fusion->is_guarded |= kernel->may_overrun && umbra_caps_loops(&fusion->schedule->costs);
    }
    for (uint32_t call = 0; call < fusion->call_count; call++)
        if (!suits_layers(fusion, call))
            return UMBRA_CANNOT_RUN_THERE;
    return exclusive > 1 ? UMBRA_CANNOT_RUN_THERE : UMBRA_NO_OBSTACLE;
}

/* A dispatch may overwrite an input only if each invocation reads just the pixels that it writes.
 */
static bool has_race(const umbra_fusion *fusion)
{
    for (uint32_t value = 0; value < fusion->value_count; value++) {
        if (fusion->values[value].output == UMBRA_NO_INDEX)
            continue;
        for (uint32_t call = 0; call < fusion->call_count; call++)
            UMBRA_EACH_READ (read, fusion, call)
                if (read->value != value &&
                    fusion->storages[read->value] == fusion->storages[value] &&
                    (!umbra_reads_pixel(umbra_operand_of(fusion, call, read)) ||
                     fusion->calls[call].is_inlined || fusion->border || fusion->move_count))
                    return true;
    }
    return false;
}

/* An input's frame is a constant, and so is that of each value that the dispatch samples itself. */
static void number_images(umbra_fusion *fusion)
{
    uint32_t layers = facts_of(fusion, fusion->domain)->shape.layers;
    fusion->image_count = fusion->input_count;
    for (uint32_t i = 0; i < fusion->read_count; i++) {
        umbra_fused_value *value = &fusion->values[fusion->reads[i].value];
        uint32_t storage = fusion->storages[fusion->reads[i].value];
        bool is_sampled =
            fusion->reads[i].way == UMBRA_FROM_FUNCTION || fusion->reads[i].way == UMBRA_FROM_TILE;
        if (value->call == UMBRA_NO_INDEX) {
            value->has_own_layers = facts_of(fusion, storage)->shape.layers != layers;
            value->is_loaded =
                umbra_is_loaded(fusion->schedule, storage, value->image, fusion->output_count);
        } else if (is_sampled && value->image == UMBRA_NO_INDEX) {
            value->image = (uint8_t)fusion->image_count++;
        }
    }
    fusion->slots += UMBRA_FIXED_SLOTS + UMBRA_SLOTS_AN_IMAGE * fusion->image_count +
                     UMBRA_SLOTS_A_MOVE * fusion->move_count;
}

/* A single pass may exceed the limits that every device guarantees, because it was checked against
 * its own device. */
static bool is_within_limits(const umbra_fusion *fusion)
{
    uint32_t storing_calls = 0;
    for (uint32_t call = 0; call < fusion->call_count; call++)
        storing_calls += fusion->members[call].stored != 0;
    return fusion->call_count == 1 ||
           (fusion->input_count <= UMBRA_MOST_FUSED_INPUTS &&
            (storing_calls == 1 || fusion->output_count <= UMBRA_MOST_FUSED_OUTPUTS) &&
            fusion->slots <= UMBRA_MOST_FUSED_SLOTS);
}

static umbra_obstacle work_out(umbra_fusion *fusion, umbra_tiling tiling)
{
    fusion->value_count = fusion->read_count = fusion->tile_count = fusion->input_count =
        fusion->output_count = fusion->slots = 0;
    fusion->tile_call = UMBRA_NO_INDEX;
    fusion->has_sparse_tile = fusion->has_state = fusion->is_guarded = false;
    umbra_obstacle obstacle = list_calls(fusion);
    if (obstacle || (obstacle = umbra_place_calls(fusion, tiling)))
        return obstacle;
    number_images(fusion);
    return !is_within_limits(fusion)                    ? UMBRA_PAST_LIMITS
           : fusion->call_count > 1 && has_race(fusion) ? UMBRA_INPUT_CHANGES
                                                        : umbra_tune(fusion);
}

/* Tiles of inputs are only an optimisation, and they take shared memory and keep their readers in
 * the main line. So inputs are read directly where that costs less, or where nothing else fits. */
umbra_obstacle umbra_try_fusion(const umbra_schedule *schedule, const umbra_member *members,
                                uint32_t count, umbra_fusion *out)
{
    if (count > UMBRA_MOST_FUSED_CALLS)
        return UMBRA_PAST_LIMITS;
    out->schedule = schedule;
    out->members = members;
    out->call_count = count;
    umbra_obstacle obstacle = work_out(out, UMBRA_TILE_ALL);
    bool has_tiles = out->tile_count;
    if (out->has_sparse_tile && count > 1) {
        double with_all = obstacle ? INFINITY : out->cost;
        if (!work_out(out, UMBRA_TILE_NO_SPARSE) && out->cost < with_all)
            return UMBRA_NO_OBSTACLE;
        if (!obstacle)
            return work_out(out, UMBRA_TILE_ALL);
    }
    return obstacle && has_tiles && !work_out(out, UMBRA_TILE_NONE) ? UMBRA_NO_OBSTACLE : obstacle;
}
