/* The cost model: how long a dispatch takes to run, in instructions, and to compile, as a weight.
 * The device's table has the prices of memory, texels and shared memory. */
#include "plan/fusion.h"

#include <math.h>
#include <string.h>

enum { CONSTANT_WEIGHT = 10, FILLING_INSTRUCTIONS = 12 };

/* The assumed length of a loop whose count is unknown. */
enum { USUAL_ITERATIONS = 64 };

/* A tile kernel's reads cannot be counted from its source. */
enum { TILE_KERNEL_TAPS = 32, TILE_KERNEL_READ_SITES = 3 };
static const double seldom_taps = 1.3;

static double window_side(const umbra_operand *operand)
{
    return 2.0 * operand->reach.value + 1;
}

/* A loop with an unknown count most likely runs over the widest window. */
static double uncounted_iterations(const umbra_fusion *fusion, uint32_t call)
{
    const umbra_signature *kernel = umbra_kernel_at(fusion, call);
    double side = 0;
    if (!kernel->has_uncounted_loop)
        return 1;
    UMBRA_EACH_READ (read, fusion, call)
        if (umbra_literal_scale(fusion, call, read) > 0)
            side = fmax(side, window_side(umbra_operand_of(fusion, call, read)));
    return side > 0 ? side * side : fmax(UMBRA_MIN(kernel->loops, USUAL_ITERATIONS), 1);
}

double umbra_instructions_of(const umbra_fusion *fusion, uint32_t call)
{
    const umbra_signature *kernel = umbra_kernel_at(fusion, call);
    if (kernel->is_tile)
        return USUAL_ITERATIONS;
    /* About half of the operations are on vectors as wide as the result. */
    double width = (1.0 + umbra_channels_of(fusion, fusion->calls[call].first_result)) / 2;
    return kernel->work * uncounted_iterations(fusion, call) * width;
}

/* The driver can see which reads an invocation's rows share only once a window's loops are
 * unrolled. It does not unroll them by itself, so the shader asks it to, unless the kernel has its
 * own unrolling hints. */
bool umbra_unrolls(const umbra_fusion *fusion, uint32_t call)
{
    enum { MOST_UNROLLED_REACH = 4, MOST_UNROLLED_WEIGHT = 16000 };
    const umbra_signature *kernel = umbra_kernel_at(fusion, call);
    bool is_near = false;
    UMBRA_EACH_READ (read, fusion, call) {
        const umbra_operand *operand = umbra_operand_of(fusion, call, read);
        is_near |= umbra_is_sampled(operand) && operand->reach.kind == UMBRA_REACH_LITERAL &&
                   operand->reach.value <= MOST_UNROLLED_REACH;
    }
    return is_near && fusion->schedule->costs.gains_from_unrolling && !kernel->has_long_loop &&
           kernel->weight <= MOST_UNROLLED_WEIGHT;
}

/* A kernel's reads are counted for all of its images together. */
static double read_sites(const umbra_fusion *fusion, uint32_t call)
{
    uint32_t images = 0;
    UMBRA_EACH_READ (read, fusion, call)
        images += umbra_is_sampled(umbra_operand_of(fusion, call, read));
    return fmax(umbra_kernel_at(fusion, call)->reads / fmax(images, 1), 1);
}

/* A domain that is a window may start on any row, and so in the middle of a texel. */
uint32_t umbra_enlargement_of(const umbra_fusion *fusion, uint32_t call,
                              const umbra_fused_read *read, uint32_t rows)
{
    const umbra_schedule *schedule = fusion->schedule;
    double scale = umbra_literal_scale(fusion, call, read);
    bool divides =
        scale > 0 && scale < 1 && fmod(scale * rows, 1) == 0 && frexp(scale, &(int){0}) == 0.5;
    return divides && schedule->costs.gains_from_unrolling &&
                   !schedule->plan.storages.items[fusion->domain].is_window
               ? (uint32_t)(1 / scale)
               : 0;
}

double umbra_taps_of(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read,
                     uint32_t rows)
{
    const umbra_signature *kernel = umbra_kernel_at(fusion, call);
    const umbra_operand *operand = umbra_operand_of(fusion, call, read);
    if (umbra_reads_pixel(operand) || operand->access == UMBRA_ACCESS_MOVE)
        return 1;
    if (kernel->is_tile)
        return (kernel->reads_seldom && read->operand == 0 ? seldom_taps : TILE_KERNEL_TAPS) *
               fmax(umbra_area_of(&fusion->schedule->plan, operand->index) /
                        umbra_area_of(&fusion->schedule->plan,
                                      fusion->storages[fusion->calls[call].first_result]),
                    1);
    double taps = read_sites(fusion, call) * uncounted_iterations(fusion, call),
           scale = umbra_literal_scale(fusion, call, read), side = window_side(operand);
    if (scale == 0)
        return taps;
    /* One sample takes two rows of texels. All rows together take two more than they cover. */
    if (umbra_enlargement_of(fusion, call, read, rows) && !kernel->reads_depth)
        return taps / 2 * (scale * rows + 2) / rows;
    /* Each further row of an invocation needs only the next `scale` rows of texels. */
    bool shares = rows > 1 && scale >= 1 && side >= 1.5 * scale && umbra_unrolls(fusion, call);
    return fmin(taps, side * (shares ? (side + scale * (rows - 1)) / rows : side));
}

/* Neighbouring invocations that read every second texel have bank conflicts. */
static double tile_read_cost(const umbra_fusion *fusion, const umbra_fused_read *read, double scale)
{
    return fusion->schedule->costs.shared_word_cost *
           (double)umbra_channels_of(fusion, read->value) * fmax(scale, 1);
}

static double tile_write_cost(const umbra_fusion *fusion, uint32_t value)
{
    return fusion->schedule->costs.shared_word_cost * (double)umbra_channels_of(fusion, value);
}

double umbra_texel_cost(const umbra_fusion *fusion, uint32_t value)
{
    const umbra_cost_model *costs = &fusion->schedule->costs;
    return umbra_format_pixel_bytes(fusion->values[value].format) > 8 ? costs->wide_texel_cost
                                                                      : costs->texel_cost;
}

static double stride_cost_of_input(const umbra_fusion *fusion, uint32_t value)
{
    return fusion->values[value].call == UMBRA_NO_INDEX &&
                   umbra_format_pixel_bytes(fusion->values[value].format) == 8
               ? fusion->schedule->costs.stride_cost
               : 0;
}

/* What each texel of a read without a tile costs in addition, if the read skips texels from one
 * invocation to the next. A function passes the stride on to its own inputs. */
static double stride_cost(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read)
{
    if (umbra_literal_scale(fusion, call, read) < 2)
        return 0;
    uint32_t source = fusion->values[read->value].call;
    double cost = stride_cost_of_input(fusion, read->value);
    for (uint32_t inner = 0; source != UMBRA_NO_INDEX && inner <= source; inner++)
        UMBRA_EACH_READ (input, fusion, inner)
            cost += fusion->closures[source] >> inner & 1
                        ? stride_cost_of_input(fusion, input->value)
                        : 0;
    return cost;
}

bool umbra_tile_pays(const umbra_fusion *fusion, uint32_t call, const umbra_fused_read *read,
                     double texel_cost, uint32_t layers)
{
    enum { USUAL_SIDE = 32, USUAL_ROWS = 8 };
    const double barrier_allowance = 1.1;
    double scale = umbra_literal_scale(fusion, call, read),
           taps = umbra_taps_of(fusion, call, read, USUAL_ROWS),
           side = scale + 2.0 * umbra_operand_of(fusion, call, read)->reach.value / USUAL_SIDE;
    double filling = (texel_cost + tile_write_cost(fusion, read->value) + FILLING_INSTRUCTIONS) *
                     UMBRA_MAX(layers, 1);
    return barrier_allowance *
               (side * side * filling + taps * tile_read_cost(fusion, read, scale)) <
           taps * (texel_cost + stride_cost(fusion, call, read));
}

/* How often something runs for each pixel of the main line, and how many copies of its code there
 * are. */
typedef struct usage {
    double runs, copies;
} usage;

typedef struct estimator {
    const umbra_fusion *fusion;
    usage calls[UMBRA_MOST_FUSED_CALLS];
    usage values[UMBRA_NO_INDEX]; /* of a function, or of fetching an input */
    double instructions;          /* for each pixel of the main line */
    double overlap;               /* the texels that a workgroup reads for each that it stores */
    umbra_estimate total;
} estimator;

static void use(usage *of, double runs, double copies)
{
    of->runs += runs;
    of->copies += copies;
}

static void add_tiles(estimator *in)
{
    const umbra_fusion *fusion = in->fusion;
    umbra_geometry geometry = fusion->geometry;
    uint32_t threads = geometry.group[0] * geometry.group[1];
    for (uint32_t i = 0; i < fusion->tile_count; i++) {
        const umbra_tile *tile = &fusion->tiles[i];
        double own = umbra_fills_own_pixels(tile),
               shared =
                   (double)umbra_divide_up(umbra_texels_to_share(tile), threads) / geometry.rows;
        in->instructions +=
            (own + shared) * tile_write_cost(fusion, tile->value) + shared * FILLING_INSTRUCTIONS;
        in->total.loops += shared;
        if (!tile->is_of_registers)
            use(&in->values[tile->value], own + shared, own + (double)tile->batch / geometry.rows);
        if (own)
            in->overlap = fmax(in->overlap, (double)tile->width * tile->height /
                                                (geometry.tile[0] * geometry.tile[1]));
    }
}

static void add_read(estimator *in, uint32_t call, const umbra_fused_read *read, bool *is_fetched)
{
    const umbra_fusion *fusion = in->fusion;
    usage reader = in->calls[call];
    bool is_main = fusion->calls[call].is_main;
    if (umbra_reads_pixel(umbra_operand_of(fusion, call, read))) {
        /* The main line fetches its own pixel of an input once, however many calls read it. */
        bool is_free = is_main && (read->tile != UMBRA_NO_INDEX || is_fetched[read->value]);
        if (read->way == UMBRA_FROM_MEMORY)
            use(&in->values[read->value], reader.runs - is_free, 0);
        is_fetched[read->value] |= is_main;
        in->instructions += read->tile == UMBRA_NO_INDEX ? 0 : tile_read_cost(fusion, read, 1);
        return;
    }
    double taps =
        reader.runs * umbra_taps_of(fusion, call, read, is_main ? fusion->geometry.rows : 1);
    double sites = call == fusion->tile_call ? TILE_KERNEL_READ_SITES : read_sites(fusion, call);
    if (read->way == UMBRA_FROM_TILE) {
        in->instructions +=
            taps * tile_read_cost(fusion, read, umbra_literal_scale(fusion, call, read));
    } else if (read->way != UMBRA_BY_MOVING) {
        use(&in->values[read->value], taps, reader.copies * sites);
        in->instructions += taps * stride_cost(fusion, call, read);
    }
}

/* Rows that share texels also share about half of the work that is done on them. */
static double unshared_part(const umbra_fusion *fusion, uint32_t call)
{
    double least = 1;
    UMBRA_EACH_READ (read, fusion, call)
        if (fusion->calls[call].is_main && fusion->shares_reads)
            least = fmin(least, umbra_taps_of(fusion, call, read, fusion->geometry.rows) /
                                    umbra_taps_of(fusion, call, read, 1));
    return (1 + least) / 2;
}

/* All of a call's readers come after it, so by now it is known how often it runs. */
static void add_call(estimator *in, uint32_t call, bool *is_fetched)
{
    const umbra_fusion *fusion = in->fusion;
    const umbra_signature *kernel = umbra_kernel_at(fusion, call);
    for (uint32_t i = 0; i < umbra_results_at(fusion, call); i++) {
        usage function = in->values[fusion->calls[call].first_result + i];
        for (uint32_t other = 0; function.runs > 0 && other <= call; other++)
            if (fusion->closures[call] >> other & 1)
                use(&in->calls[other], function.runs, function.copies);
    }
    use(&in->calls[call], fusion->calls[call].is_main, fusion->calls[call].is_main);
    UMBRA_EACH_READ (read, fusion, call)
        add_read(in, call, read, is_fetched);

    usage own = in->calls[call];
    double weight = kernel->weight;
    UMBRA_EACH (operand, &fusion->schedule->plan, umbra_pass_at(fusion, call))
        weight += operand->kind == UMBRA_OPERAND_CONSTANT ? CONSTANT_WEIGHT : 0;
    in->instructions +=
        own.runs * umbra_instructions_of(fusion, call) * unshared_part(fusion, call);
    /* A tile kernel handles its own loop budget, and has only one copy of its code. */
    if (kernel->is_tile)
        return;
    in->total.weight += own.copies * weight;
    in->total.heaviest = fmax(in->total.heaviest, fusion->calls[call].is_main ? weight : 0);
    in->total.loops += own.runs * kernel->loops;
}

/* The more shared memory a workgroup takes, the fewer run at once to hide each other's barriers. */
static double occupancy_penalty(const umbra_fusion *fusion)
{
    enum { BYTES_THAT_DOUBLE_IT = 42000 };
    double bytes = 0;
    for (uint32_t channels = 1; channels <= 4; channels++)
        bytes += 4.0 * channels * fusion->shared_texels[channels];
    return 1 + pow(bytes / BYTES_THAT_DOUBLE_IT, 2);
}

umbra_estimate umbra_estimate_fusion(const umbra_fusion *fusion)
{
    const umbra_cost_model *costs = &fusion->schedule->costs;
    umbra_geometry geometry = fusion->geometry;
    estimator in; /* only partly used */
    bool is_fetched[UMBRA_NO_INDEX];
    in.fusion = fusion;
    in.instructions = 0;
    in.overlap = 1;
    in.total = (umbra_estimate){0};
    memset(in.calls, 0, fusion->call_count * sizeof *in.calls);
    memset(in.values, 0, fusion->value_count * sizeof *in.values);
    memset(is_fetched, 0, fusion->value_count);
    add_tiles(&in);
    for (uint32_t call = fusion->call_count; call-- > 0;)
        add_call(&in, call, is_fetched);

    double pixels = umbra_area_of(&fusion->schedule->plan, fusion->domain), bytes = 0, work = 0;
    if (fusion->border)
        pixels *= (double)geometry.group[0] * geometry.group[1] * geometry.rows /
                  (geometry.tile[0] * geometry.tile[1]);
    for (uint32_t i = 0; i < fusion->value_count; i++) {
        const umbra_fused_value *value = &fusion->values[i];
        double area = umbra_area_of(&fusion->schedule->plan, fusion->storages[i]);
        double texels = value->call == UMBRA_NO_INDEX     ? pixels * in.values[i].runs
                        : value->output != UMBRA_NO_INDEX ? area
                                                          : 0;
        /* What neighbouring workgroups read again comes from the cache, at about half the price. */
        double repeats = value->call == UMBRA_NO_INDEX ? (1 + in.overlap) / 2 : 1;
        bytes += repeats * fmin(texels, area) * (double)umbra_format_pixel_bytes(value->format);
        work += texels * umbra_texel_cost(fusion, i);
    }
    /* Waiting for memory overlaps the rest, but not wholly. */
    in.total.cost = hypot(bytes * costs->byte_cost, work + pixels * in.instructions) *
                    occupancy_penalty(fusion);
    return in.total;
}
