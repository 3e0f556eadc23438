/* The whole compiler, on random plans and on large ones. A value is a digest of how it was made,
 * so running a schedule takes no device, and any wrong input shows. */
#include "plans.h"
#include "random.h"

enum { SEEDS = 3000, IMAGES = 3, PASSES = 24, PLACES = 2 * (IMAGES + PASSES) };

/* Storages first, then the images that transients share. */
typedef struct machine {
    uint64_t values[PLACES];
    bool is_read[PLACES], is_written[PLACES]; /* since the last barrier */
} machine;

static void make_random_plan(void)
{
    for (int i = 0; i < IMAGES; i++)
        image(below(2) ? UMBRA_RGBA8 : UMBRA_RGBA32F);
    for (int i = 0; i < PASSES; i++) {
        uint32_t known = (uint32_t)plan.storages.count;
        uint32_t output = below(4) ? transient() : below(IMAGES);
        umbra_operand inputs[2];
        for (int j = 0; j < 2; j++) {
            uint32_t input = below(3) ? known - 1 - below(IMAGES) : below(known);
            uint32_t access = input == output ? 0 : below(8);
            inputs[j] = access < 4        ? pixel(input)
                        : access < 6      ? window(input, (uint16_t)(1 + below(2)),
                                                   (umbra_edge)below(UMBRA_EDGE_COUNT))
                        : access < 7 || j ? sampled(input)
                                          : moved(input);
        }
        call(output, below(3), inputs[0], inputs[1]);
    }
}

static uint32_t place_of(uint32_t storage)
{
    uint32_t shared = schedule.allocations[storage].image;
    return shared == UMBRA_NONE ? storage : PLACES / 2 + shared;
}

static uint64_t result_of(const umbra_plan *of, const umbra_pass *pass, const uint64_t *values)
{
    umbra_hash digest = {(uint64_t)(pass - of->passes.items), 0};
    UMBRA_EACH (operand, of, pass)
        if (umbra_reads(operand))
            umbra_hash_add(&digest, &values[operand->index], sizeof(uint64_t));
    return digest.low;
}

/* A dispatch sees only the inputs that it lists, as they were before it. */
static void run_step(machine *on, const umbra_step *step)
{
    uint64_t seen[PLACES] = {0}, made[PLACES] = {0};
    bool is_sampled[PLACES] = {0};
    if (step->after_barrier) {
        memset(on->is_read, 0, sizeof on->is_read);
        memset(on->is_written, 0, sizeof on->is_written);
    }
    UMBRA_EACH_NUMBER (output, &schedule, step->outputs)
        assert_false(on->is_read[place_of(*output)]);
    UMBRA_EACH_NUMBER (input, &schedule, step->inputs) {
        assert_false(on->is_written[place_of(*input)]);
        on->is_read[place_of(*input)] = true;
        seen[*input] = on->values[place_of(*input)];
    }
    for (uint32_t i = 0; i < step->members.count; i++) {
        const umbra_pass *pass = umbra_call_of(&schedule, step, i);
        uint32_t output = umbra_output_of(&schedule.plan, pass);
        UMBRA_EACH (operand, &schedule.plan, pass)
            is_sampled[operand->index] |= umbra_is_sampled(operand);
        made[output] = result_of(&schedule.plan, pass, seen);
        seen[output] = output < IMAGES ? seen[output] : made[output];
    }
    UMBRA_EACH_NUMBER (output, &schedule, step->outputs) {
        assert_false(on->is_written[place_of(*output)] ||
                     (*output < IMAGES && is_sampled[*output]));
        on->is_written[place_of(*output)] = true;
        on->values[place_of(*output)] = made[*output];
    }
}

static void random_plans_keep_their_meaning_without_a_race(void **state)
{
    size_t steps[2] = {0, 0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        random_state = seed;
        make_random_plan();
        machine expected = {.values = {101, 102, 103}}, start = expected;
        for (size_t i = 0; i < PASSES; i++)
            expected.values[umbra_output_of(&plan, &plan.passes.items[i])] =
                result_of(&plan, &plan.passes.items[i], expected.values);
        for (int unfused = 0; unfused < 2; unfused++) {
            machine actual = start;
            plan.unfused = unfused;
            compile();
            for (size_t i = 0; i < schedule.steps.count; i++)
                run_step(&actual, &schedule.steps.items[i]);
            if (memcmp(actual.values, expected.values, sizeof(uint64_t[IMAGES])) != 0)
                fail_msg("seed %u, unfused %d", seed, unfused);
            steps[unfused] += schedule.steps.count;
        }
        tear_down(state);
        set_up(state);
    }
    assert_true(steps[0] + SEEDS < steps[1]);
}

static void a_long_run_fills_its_dispatches_and_needs_two_transients(void **state)
{
    (void)state;
    const uint32_t dispatches = 2000, passes = dispatches * UMBRA_MOST_FUSED_CALLS;
    uint32_t value = source(transient());
    for (uint32_t i = 2; i < passes; i++)
        value = unary(transient(), pixel(value));
    unary(image(UMBRA_RGBA8), pixel(value));
    compile();
    assert_int_equal(schedule.steps.count, dispatches);
    assert_int_equal(schedule.members.count, passes);
    assert_int_equal(schedule.transients.count, 2);
}

static void many_sizes_share_a_few_transients(void **state)
{
    (void)state;
    const uint32_t sizes = 16384;
    kernels[1].work = 10000;
    uint32_t value = image(UMBRA_RGBA32F);
    for (uint32_t i = 0; i < 6 * sizes; i++)
        value = unary(storage(UMBRA_STORAGE_TRANSIENT, 1 + i % sizes, UMBRA_R32F), sampled(value));
    unary(image(UMBRA_RGBA8), sampled(value));
    compile();
    assert_in_range(schedule.transients.count, 2, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAN_TEST(random_plans_keep_their_meaning_without_a_race),
        PLAN_TEST(a_long_run_fills_its_dispatches_and_needs_two_transients),
        PLAN_TEST(many_sizes_share_a_few_transients),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
