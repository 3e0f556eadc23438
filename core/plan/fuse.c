/* A pass joins a later one's dispatch when that dispatch alone reads its result: pixel by pixel, or
 * as the one image that it stages. It then runs later than it was encoded, so nothing that it reads
 * may change in between. */
#include "plan/schedule.h"

#define MANY (UMBRA_NONE - 1)

enum { BY_CALL = 1, BY_PRODUCER = 2, AS_STAGED = 4 };

/* What later passes do with a storage. */
typedef struct uses {
    uint32_t reader;     /* the root of the one dispatch that reads it; UMBRA_NONE or MANY */
    uint32_t reads;      /* how often that dispatch does */
    unsigned ways;       /* and how */
    uint32_t next_write; /* the pass that overwrites it */
} uses;

/* What a dispatch holds so far. A tile kernel answers for its own loops and state. */
typedef struct load {
    uint64_t calls, images, slots, loops, tiles, states;
    umbra_weight weight;
} load;

static load load_of(const umbra_schedule *schedule, const umbra_pass *pass)
{
    const umbra_signature *kernel = schedule->plan.kernels.items[pass->kernel];
    load own = {.calls = 1, .tiles = kernel->is_tile, .weight = umbra_weight_of(schedule, pass)};
    if (!kernel->is_tile) {
        own.states = kernel->has_state;
        own.loops = UMBRA_MIN(kernel->loops, schedule->costs.loop_budget);
    }
    UMBRA_EACH (operand, &schedule->plan, pass) {
        own.images += umbra_reads(operand);
        own.slots += operand->kind == UMBRA_OPERAND_CONSTANT ? operand->slots : 0;
    }
    return own;
}

static load add_loads(load a, load b)
{
    return (load){a.calls + b.calls,
                  a.images + b.images,
                  a.slots + b.slots,
                  a.loops + b.loops,
                  a.tiles + b.tiles,
                  a.states + b.states,
                  umbra_add_weights(a.weight, b.weight)};
}

static bool fits(load all, const umbra_schedule *schedule, uint32_t root)
{
    uint32_t loop_budget = schedule->costs.loop_budget;
    bool counts_loops = umbra_caps_loops(&schedule->costs),
         stages = schedule->stagings[root].operand && !schedule->stagings[root].is_for_tile_kernel;
    if (all.tiles && (all.weight.heaviest > UMBRA_MOST_ADDED_WEIGHT || (counts_loops && all.loops)))
        return false;
    return all.tiles + all.states + stages <= 1 && all.calls <= UMBRA_MOST_FUSED_CALLS &&
           all.images <= UMBRA_MOST_FUSED_IMAGES &&
           UMBRA_FIXED_SLOTS + all.images + all.slots <= UMBRA_MOST_FUSED_SLOTS &&
           umbra_added_weight(all.weight, 1) <= schedule->added_weight &&
           (!counts_loops || all.loops <= loop_budget);
}

/* The root itself may overwrite an input, if each thread reads only the pixel that it writes. */
static bool inputs_last_until(const umbra_schedule *schedule, const umbra_pass *pass,
                              const uses *later, uint32_t root)
{
    UMBRA_EACH (operand, &schedule->plan, pass) {
        if (!umbra_reads(operand))
            continue;
        bool is_own_pixel = umbra_reads_pixel(operand) && !umbra_is_producer(schedule, pass);
        uint32_t end = later[operand->index].next_write;
        if (end < root || (end == root && !is_own_pixel))
            return false;
    }
    return true;
}

/* Tiles overlap, so a producer runs more than once for some pixels. */
static bool can_produce(const umbra_signature *kernel)
{
    return kernel->info.kind == UMBRA_KERNEL_PIXEL && !kernel->loops && !kernel->has_state &&
           !kernel->out_count;
}

/* What later passes do with all of a pass's results together. */
static uses uses_of_results(const umbra_plan *plan, const umbra_pass *pass, const uses *later)
{
    uses all = {.reader = UMBRA_NONE};
    for (uint32_t i = 0; i < umbra_output_count(plan, pass); i++) {
        uint32_t result = umbra_outputs_of(plan, pass)[i].index;
        uint32_t reader = plan->storages.items[result].kind == UMBRA_STORAGE_TRANSIENT
                              ? later[result].reader
                              : MANY;
        if (reader != UMBRA_NONE)
            all.reader = all.reader == UMBRA_NONE || all.reader == reader ? reader : MANY;
        all.reads += later[result].reads;
        all.ways |= later[result].ways;
    }
    return all;
}

/* A flat pass that joins a dispatch over layers runs again in each, and would see their numbers. */
static bool suits_layers_of(const umbra_plan *plan, const umbra_pass *pass, uint32_t root)
{
    const umbra_signature *kernel = plan->kernels.items[pass->kernel];
    return plan->storages.items[umbra_output_of(plan, pass)].shape.layers ==
               plan->storages.items[umbra_output_of(plan, &plan->passes.items[root])]
                   .shape.layers ||
           (!kernel->uses_layer && !kernel->loops && kernel->info.kind == UMBRA_KERNEL_PIXEL);
}

static void try_to_join(umbra_schedule *schedule, uint32_t index, const uses *later, load *loads)
{
    const umbra_plan *plan = &schedule->plan;
    const umbra_pass *pass = &plan->passes.items[index];
    uses results = uses_of_results(plan, pass, later);
    uint32_t root = results.reader;
    bool produces = results.ways & AS_STAGED || results.ways == BY_PRODUCER;
    loads[index] = load_of(schedule, pass);
    if (!schedule->added_weight || root >= MANY || !suits_layers_of(plan, pass, root) ||
        (produces ? !can_produce(plan->kernels.items[pass->kernel]) : results.ways != BY_CALL))
        return;
    schedule->stagings[index] = (umbra_staging){
        .is_producer = produces,
        .is_for_tile_kernel = produces && schedule->stagings[root].is_for_tile_kernel};
    load joined = add_loads(loads[root], load_of(schedule, pass));
    joined.images -= results.reads;
    if (fits(joined, schedule, root) && inputs_last_until(schedule, pass, later, root)) {
        loads[root] = joined;
        schedule->roots[index] = root;
    } else {
        schedule->stagings[index] = (umbra_staging){0};
    }
}

/* A staged image has only the layer that the dispatch is at. */
static bool reads_own_layer(const umbra_plan *plan, const umbra_pass *pass,
                            const umbra_operand *operand)
{
    return !plan->storages.items[operand->index].shape.layers ||
           !plan->kernels.items[pass->kernel]->reads_depth;
}

/* Where shared memory is slow, a staged image is computed at each read. */
static void try_to_stage(umbra_schedule *schedule, uint32_t index, const load *loads)
{
    const umbra_plan *plan = &schedule->plan;
    uint32_t root = schedule->roots[index],
             most = schedule->costs.has_fast_shared_memory ? UMBRA_MOST_LITERAL_REACH : 1;
    const umbra_pass *pass = &plan->passes.items[index];
    const umbra_signature *kernel = plan->kernels.items[pass->kernel];
    const umbra_operand *first = &plan->operands.items[pass->first_operand];
    /* A tile kernel's loop holds a producer many times over, with all of its branches. */
    if (kernel->is_tile && kernel->reads_seldom && !schedule->costs.compiles_branches_slowly &&
        umbra_is_sampled(first) && reads_own_layer(plan, pass, first))
        schedule->stagings[root] = (umbra_staging){first, .is_for_tile_kernel = true};
    UMBRA_EACH (operand, plan, pass)
        if (!schedule->stagings[root].operand && !loads[root].tiles && !loads[root].states &&
            operand->access == UMBRA_ACCESS_WINDOW && operand->reach.kind == UMBRA_REACH_LITERAL &&
            operand->reach.value >= 1 && operand->reach.value <= most &&
            reads_own_layer(plan, pass, operand))
            schedule->stagings[root].operand = operand;
}

static void note_uses(const umbra_schedule *schedule, uint32_t index, uses *later)
{
    uint32_t root = schedule->roots[index];
    UMBRA_EACH (operand, &schedule->plan, &schedule->plan.passes.items[index]) {
        if (umbra_writes(operand))
            later[operand->index].next_write = index;
        if (!umbra_reads(operand))
            continue;
        uses *ahead = &later[operand->index];
        bool is_staged = operand == schedule->stagings[root].operand;
        bool alone = ahead->reader == UMBRA_NONE || ahead->reader == root;
        ahead->reader = alone && (umbra_reads_pixel(operand) || is_staged) ? root : MANY;
        ahead->ways |= is_staged                               ? AS_STAGED
                       : schedule->stagings[index].is_producer ? BY_PRODUCER
                                                               : BY_CALL;
        ahead->reads++;
    }
}

/* Walks backwards, so that every reader of a result is placed before its writer is. */
umbra_status umbra_fuse(umbra_schedule *schedule)
{
    const umbra_plan *plan = &schedule->plan;
    uses *later = calloc(plan->storages.count + 1, sizeof *later);
    load *loads = calloc(plan->passes.count + 1, sizeof *loads);
    umbra_status status = later && loads ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (size_t i = 0; status == UMBRA_OK && i < plan->storages.count; i++)
        later[i] = (uses){.reader = UMBRA_NONE, .next_write = UMBRA_NONE};
    for (uint32_t i = (uint32_t)plan->passes.count; status == UMBRA_OK && i-- > 0;) {
        if (schedule->roots[i] == UMBRA_NONE)
            continue;
        if (plan->passes.items[i].kind == UMBRA_PASS_FUNCTION) {
            try_to_join(schedule, i, later, loads);
            try_to_stage(schedule, i, loads);
        }
        note_uses(schedule, i, later);
    }
    free(later);
    free(loads);
    return status;
}
