/* Decides which passes share a dispatch. It walks backwards, so all readers of a pass have their
 * steps by the time it is reached. The cost model then chooses among three places for it:
 * - in every step that reads it, so that it is never stored;
 * - in one later step, which stores it beside that step's own results;
 * - in a step of its own.
 * A step runs where its last pass was encoded, so nothing that the others read may change before.
 */
#include "plan/fusion.h"

#include <string.h>

enum { MOST_READERS = 4, MOST_LOOKAHEAD = 8 };

/* With this many more windows before a pass, its chain must be split somewhere anyway. */
enum { WINDOWS_OF_A_LONG_CHAIN = 3 };

/* What later steps do with a storage. A step is identified by its last pass. */
typedef struct uses {
    /* The count may exceed the number that are listed. */
    uint32_t readers[MOST_READERS], reader_count;
    uint32_t next_use, next_write;
    uint32_t windows_before; /* the most windows on any one path that leads to it */
    bool is_sampled;
} uses;

typedef struct link {
    umbra_member member;
    uint32_t next;
} link;

/* A step that is being built. */
typedef struct group {
    uint32_t first, count; /* its span of `links` */
    double cost, saving;   /* `saving` is what it saves by fusing the values that it samples */
    umbra_obstacle obstacle;
} group;

typedef struct fuser {
    umbra_schedule *schedule;
    uses *later;   /* by storage */
    group *groups; /* by pass */
    UMBRA_ARRAY(link) links;
    umbra_fusion *trial;
} fuser;

/* A pass, preceded by some of the passes that would be fused along with it into any step. */
typedef struct candidate {
    umbra_member members[MOST_LOOKAHEAD];
    uint32_t count;
    double alone; /* their cost as a step of their own */
} candidate;

static const umbra_pass *pass_at(const fuser *in, uint32_t index)
{
    return &in->schedule->plan.passes.items[index];
}

static const umbra_storage *facts_of(const fuser *in, uint32_t storage)
{
    return &in->schedule->plan.storages.items[storage];
}

static umbra_member *last_of(candidate *joining)
{
    return &joining->members[joining->count - 1];
}

/* The candidate's own pass, without those that would be fused along with it. */
static candidate own_pass_of(candidate *joining)
{
    return (candidate){{*last_of(joining)}, .count = 1};
}

/* The results that must be in memory if the pass runs in this step, which may be UMBRA_NONE. */
static uint32_t results_to_store(const fuser *in, const umbra_pass *pass, uint32_t step)
{
    const umbra_plan *plan = &in->schedule->plan;
    uint32_t stored = 0;
    for (uint32_t i = 0; i < umbra_output_count(plan, pass); i++) {
        uint32_t result = umbra_outputs_of(plan, pass)[i].index;
        const uses *later = &in->later[result];
        if (facts_of(in, result)->kind != UMBRA_STORAGE_TRANSIENT || umbra_plan_is_general(plan) ||
            later->reader_count > 1 || (later->reader_count && later->readers[0] != step))
            stored |= 1U << i;
    }
    return stored;
}

/* The cost of a step with the candidate in it. The step may be UMBRA_NONE. */
static umbra_obstacle price(const fuser *in, const candidate *joining, uint32_t step, double *cost)
{
    umbra_member members[MOST_LOOKAHEAD + UMBRA_MOST_FUSED_CALLS];
    uint32_t count = joining->count;
    memcpy(members, joining->members, count * sizeof *members);
    for (uint32_t at = step == UMBRA_NONE ? step : in->groups[step].first; at != UMBRA_NONE;
         at = in->links.items[at].next)
        members[count++] = in->links.items[at].member;
    umbra_obstacle obstacle = umbra_try_fusion(in->schedule, members, count, in->trial);
    *cost = obstacle ? 0 : in->trial->cost;
    return obstacle;
}

/* Keeps the members in encode order. */
static void add_to_candidate(candidate *joining, uint32_t pass)
{
    uint32_t at = joining->count++;
    for (; at > 0 && joining->members[at - 1].pass > pass; at--)
        joining->members[at] = joining->members[at - 1];
    joining->members[at] = (umbra_member){.pass = pass};
}

typedef enum lookahead { JUST_THE_PASS, THROUGH_PIXELS, THROUGH_SAMPLES } lookahead;

/* Whether only this read needs its value, so that the value's pass would most likely be fused with
 * the reader. */
static bool follows_reader(const fuser *in, const umbra_operand *operand, lookahead how)
{
    const umbra_plan *plan = &in->schedule->plan;
    const umbra_storage *input = facts_of(in, operand->index);
    if (input->kind != UMBRA_STORAGE_TRANSIENT || in->schedule->read_counts[operand->index] != 1 ||
        input->writer == UMBRA_NONE)
        return false;
    const umbra_pass *writer = pass_at(in, input->writer);
    return writer->kind == UMBRA_PASS_FUNCTION && umbra_output_count(plan, writer) == 1 &&
           (umbra_reads_pixel(operand) ||
            (how == THROUGH_SAMPLES &&
             plan->kernels.items[writer->kernel]->info.kind == UMBRA_KERNEL_PIXEL));
}

/* Whether it pays to store a value depends on the passes that only it needs, because those would
 * run almost free in its dispatch. */
static candidate candidate_of(const fuser *in, uint32_t index, lookahead how)
{
    const umbra_plan *plan = &in->schedule->plan;
    candidate joining = {{{index, results_to_store(in, pass_at(in, index), UMBRA_NONE)}},
                         .count = 1};
    for (uint32_t seen = 0; how != JUST_THE_PASS && seen < joining.count; seen++)
        UMBRA_EACH (operand, plan, pass_at(in, joining.members[joining.count - 1 - seen].pass))
            if (joining.count < MOST_LOOKAHEAD && umbra_reads(operand) &&
                follows_reader(in, operand, how))
                add_to_candidate(&joining, facts_of(in, operand->index)->writer);
    if (price(in, &joining, UMBRA_NONE, &joining.alone)) {
        joining = own_pass_of(&joining);
        price(in, &joining, UMBRA_NONE, &joining.alone);
    }
    return joining;
}

static umbra_status join(fuser *in, umbra_member member, uint32_t step)
{
    const umbra_plan *plan = &in->schedule->plan;
    group *joined = &in->groups[step];
    UMBRA_TRY(UMBRA_PUSH(in->links, (link){member, joined->count ? joined->first : UMBRA_NONE}));
    joined->first = (uint32_t)in->links.count - 1;
    joined->count++;
    UMBRA_EACH (operand, plan, pass_at(in, member.pass)) {
        if (!umbra_names_storage(operand))
            continue;
        uses *later = &in->later[operand->index];
        later->next_use = UMBRA_MIN(later->next_use, step);
        later->next_write =
            umbra_writes(operand) ? UMBRA_MIN(later->next_write, step) : later->next_write;
        bool is_new = umbra_reads(operand);
        later->is_sampled |= is_new && !umbra_reads_pixel(operand);
        for (uint32_t i = 0; i < UMBRA_MIN(later->reader_count, MOST_READERS); i++)
            is_new &= later->readers[i] != step;
        if (is_new)
            later->readers[later->reader_count++ % MOST_READERS] = step;
    }
    return UMBRA_OK;
}

/* Adds the candidate's own pass, which may cost less than the candidate did. */
static umbra_status accept(fuser *in, candidate *joining, uint32_t step, double cost)
{
    candidate own = own_pass_of(joining);
    if (joining->count > 1)
        price(in, &own, step, &cost);
    in->groups[step].cost = cost;
    return join(in, *last_of(joining), step);
}

/* The step itself may overwrite an input, if no invocation reads another's pixel. */
static umbra_obstacle check_delay(const fuser *in, const candidate *joining, uint32_t step)
{
    if (pass_at(in, step)->kind != UMBRA_PASS_FUNCTION)
        return UMBRA_READER_NEEDS_MEMORY;
    UMBRA_EACH (operand, &in->schedule->plan,
                pass_at(in, joining->members[joining->count - 1].pass))
        if (umbra_reads(operand) && in->later[operand->index].next_write < step)
            return UMBRA_INPUT_CHANGES;
    return UMBRA_NO_OBSTACLE;
}

/* The pass must also fit by itself, because the passes that would come along with it may still be
 * kept out. */
static umbra_obstacle try_step(const fuser *in, candidate *joining, uint32_t step, double *cost)
{
    umbra_obstacle obstacle = check_delay(in, joining, step);
    candidate own = own_pass_of(joining);
    if (!obstacle && joining->count > 1)
        obstacle = price(in, &own, step, cost);
    return obstacle ? obstacle : price(in, joining, step, cost);
}

/* All steps that read any of a pass's results, and whether one samples them. */
static umbra_obstacle find_readers(const fuser *in, const umbra_pass *pass, uses *all)
{
    const umbra_plan *plan = &in->schedule->plan;
    umbra_obstacle obstacle = UMBRA_NO_OBSTACLE;
    *all = (uses){.next_use = UMBRA_NONE};
    for (uint32_t i = 0; i < umbra_output_count(plan, pass); i++) {
        uint32_t result = umbra_outputs_of(plan, pass)[i].index;
        const uses *later = &in->later[result];
        all->is_sampled |= later->is_sampled;
        all->next_use = UMBRA_MIN(all->next_use, later->next_use);
        all->windows_before = later->windows_before;
        if (facts_of(in, result)->kind != UMBRA_STORAGE_TRANSIENT)
            obstacle = umbra_is_visible(facts_of(in, result)) ? UMBRA_IS_A_RESULT
                                                              : UMBRA_READER_NEEDS_MEMORY;
        for (uint32_t j = 0; j < later->reader_count; j++) {
            uint32_t at = 0;
            while (j < MOST_READERS && at < all->reader_count &&
                   all->readers[at] != later->readers[j])
                at++;
            if (j >= MOST_READERS || at == MOST_READERS) {
                obstacle = obstacle ? obstacle : UMBRA_HAS_MANY_READERS;
                break;
            }
            all->readers[at] = later->readers[j];
            all->reader_count += at == all->reader_count;
        }
    }
    return obstacle;
}

/* In a long chain, the alternative to joining this step is not to run alone, but to start another
 * step that saves as much. */
static umbra_obstacle try_readers(const fuser *in, candidate *joining, const uses *readers,
                                  double costs[MOST_READERS])
{
    double added = 0, otherwise = joining->alone;
    last_of(joining)->stored = 0;
    for (uint32_t i = 0; i < readers->reader_count; i++) {
        const group *reader = &in->groups[readers->readers[i]];
        umbra_obstacle obstacle = try_step(in, joining, readers->readers[i], &costs[i]);
        if (obstacle)
            return obstacle;
        added += costs[i] - reader->cost;
        if (readers->is_sampled && readers->windows_before >= WINDOWS_OF_A_LONG_CHAIN &&
            in->trial->border)
            otherwise = joining->alone * reader->cost / (reader->cost + reader->saving);
    }
    return added <= otherwise * (1 + 1e-9) ? UMBRA_NO_OBSTACLE : UMBRA_STORING_IS_CHEAPER;
}

/* Tries a step as the one that stores a pass. The steps worth trying are the first that reads the
 * pass, and an earlier one that reads one of the same inputs. */
static bool try_host(const fuser *in, candidate *joining, const uses *readers, uint32_t step,
                     double *cost)
{
    const double least_saving = 0.03;
    const umbra_pass *pass = pass_at(in, last_of(joining)->pass);
    if (step == UMBRA_NONE || step > readers->next_use)
        return false;
    last_of(joining)->stored = results_to_store(in, pass, step);
    return last_of(joining)->stored && !try_step(in, joining, step, cost) &&
           *cost - in->groups[step].cost < (1 - least_saving) * joining->alone;
}

static uint32_t find_host(const fuser *in, candidate *joining, const uses *readers, double *cost)
{
    if (try_host(in, joining, readers, readers->next_use, cost))
        return readers->next_use;
    for (uint32_t i = 0; i < joining->count; i++) {
        UMBRA_EACH (operand, &in->schedule->plan, pass_at(in, joining->members[i].pass)) {
            uint32_t step = umbra_reads(operand) ? in->later[operand->index].next_use : UMBRA_NONE;
            if (step != readers->next_use && try_host(in, joining, readers, step, cost))
                return step;
        }
    }
    return UMBRA_NONE;
}

static umbra_status place_function(fuser *in, uint32_t index)
{
    uses readers;
    double costs[MOST_READERS] = {0};
    umbra_obstacle obstacle = find_readers(in, pass_at(in, index), &readers);
    candidate joining;
    if (!obstacle) {
        joining = candidate_of(in, index,
                               readers.is_sampled || readers.reader_count > 1 ? THROUGH_PIXELS
                                                                              : JUST_THE_PASS);
        obstacle = try_readers(in, &joining, &readers, costs);
    }
    for (uint32_t i = 0; !obstacle && i < readers.reader_count; i++) {
        group *reader = &in->groups[readers.readers[i]];
        reader->saving += readers.is_sampled ? joining.alone + reader->cost - costs[i] : 0;
        UMBRA_TRY(accept(in, &joining, readers.readers[i], costs[i]));
    }
    if (!obstacle)
        return UMBRA_OK;

    joining = candidate_of(in, index, THROUGH_SAMPLES);
    uint32_t host = find_host(in, &joining, &readers, costs);
    if (host != UMBRA_NONE)
        return accept(in, &joining, host, *costs);
    joining = candidate_of(in, index, JUST_THE_PASS);
    in->groups[index] = (group){.cost = joining.alone, .obstacle = obstacle};
    return join(in, *last_of(&joining), index);
}

static umbra_status place_pass(fuser *in, uint32_t index)
{
    const umbra_pass *pass = pass_at(in, index);
    bool is_function = pass->kind == UMBRA_PASS_FUNCTION;
    if (is_function && in->schedule->added_weight)
        return place_function(in, index);
    in->groups[index].obstacle = !is_function                 ? UMBRA_NO_OBSTACLE
                                 : in->schedule->plan.unfused ? UMBRA_FUSION_IS_OFF
                                                              : UMBRA_PAST_COMPILE_BUDGET;
    return join(in, (umbra_member){index, is_function ? results_to_store(in, pass, UMBRA_NONE) : 0},
                index);
}

static void count_windows(const fuser *in)
{
    const umbra_plan *plan = &in->schedule->plan;
    for (size_t i = 0; i < plan->storages.count; i++)
        in->later[i] = (uses){.next_use = UMBRA_NONE, .next_write = UMBRA_NONE};
    for (size_t i = 0; i < plan->passes.count; i++) {
        uint32_t windows = 0;
        UMBRA_EACH (operand, plan, &plan->passes.items[i]) {
            if (umbra_reads(operand))
                windows = UMBRA_MAX(windows, in->later[operand->index].windows_before +
                                                 (operand->access == UMBRA_ACCESS_WINDOW));
            else if (umbra_writes(operand) &&
                     facts_of(in, operand->index)->kind == UMBRA_STORAGE_TRANSIENT)
                in->later[operand->index].windows_before = windows;
        }
    }
}

static umbra_status list_member(const fuser *in, umbra_member member)
{
    umbra_schedule *schedule = in->schedule;
    for (uint32_t result = 0; member.stored >> result; result++) {
        uint32_t storage =
            umbra_outputs_of(&schedule->plan, pass_at(in, member.pass))[result].index;
        schedule->allocations[storage].is_stored |= member.stored >> result & 1;
    }
    return UMBRA_PUSH(schedule->members, member);
}

static umbra_status list_steps(const fuser *in)
{
    umbra_schedule *schedule = in->schedule;
    for (size_t i = 0; i < schedule->plan.passes.count; i++) {
        const group *formed = &in->groups[i];
        if (!formed->count)
            continue;
        umbra_span members = {(uint32_t)schedule->members.count, formed->count};
        UMBRA_TRY(UMBRA_PUSH(schedule->steps,
                             (umbra_step){.members = members, .obstacle = formed->obstacle}));
        for (uint32_t at = formed->first; at < in->links.count; at = in->links.items[at].next)
            UMBRA_TRY(list_member(in, in->links.items[at].member));
    }
    return UMBRA_OK;
}

static umbra_status form_groups(fuser *in)
{
    count_windows(in);
    for (uint32_t i = (uint32_t)in->schedule->plan.passes.count; i-- > 0;)
        if (in->schedule->is_live[i])
            UMBRA_TRY(place_pass(in, i));
    return list_steps(in);
}

umbra_status umbra_fuse(umbra_schedule *schedule)
{
    umbra_fusion trial;
    fuser in = {schedule, calloc(schedule->plan.storages.count + 1, sizeof(uses)),
                calloc(schedule->plan.passes.count + 1, sizeof(group)), .trial = &trial};
    umbra_status status = in.later && in.groups ? form_groups(&in) : UMBRA_NO_MEMORY();
    free(in.later);
    free(in.groups);
    free(in.links.items);
    return status;
}
