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
            inputs[j] = below(5) || input == output ? pixel(input) : sampled(input);
        }
        call(output, below(3), inputs[0], inputs[1]);
    }
}

static uint32_t place_of(uint32_t storage)
{
    uint32_t shared = schedule.allocations[storage].image;
    return shared == UMBRA_NONE ? storage : PLACES / 2 + shared;
}

static uint32_t itself(uint32_t storage)
{
    return storage;
}

static void run_pass(machine *on, const umbra_plan *of, const umbra_pass *pass,
                     uint32_t (*place)(uint32_t))
{
    umbra_hash digest = {(uint64_t)(pass - of->passes.items), 0};
    UMBRA_EACH (operand, of, pass)
        if (umbra_reads(operand))
            umbra_hash_add(&digest, &on->values[place(operand->index)], sizeof(uint64_t));
    on->values[place(umbra_output_of(of, pass))] = digest.low;
}

static void run_step(machine *on, const umbra_step *step)
{
    uint32_t output = place_of(umbra_output_of(&schedule.plan, umbra_root_of(&schedule, step)));
    if (step->after_barrier) {
        memset(on->is_read, 0, sizeof on->is_read);
        memset(on->is_written, 0, sizeof on->is_written);
    }
    assert_false(on->is_read[output] || on->is_written[output]);
    for (uint32_t i = 0; i < step->calls.count; i++) {
        UMBRA_EACH (operand, &schedule.plan, umbra_call_of(&schedule, step, i)) {
            bool is_fused = umbra_is_fused_away(&schedule, operand->index);
            uint32_t place = place_of(operand->index);
            assert_false(umbra_is_sampled(operand) && (is_fused || place == output));
            assert_false(on->is_written[place]);
            on->is_read[place] |= umbra_reads(operand);
        }
        run_pass(on, &schedule.plan, umbra_call_of(&schedule, step, i), place_of);
    }
    on->is_written[output] = true;
    /* Registers do not outlive their dispatch. */
    for (uint32_t i = 0; i + 1 < step->calls.count; i++)
        on->values[umbra_output_of(&schedule.plan, umbra_call_of(&schedule, step, i))] = 0;
}

static void random_plans_keep_their_meaning_without_a_race(void **state)
{
    size_t steps[2] = {0, 0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        random_state = seed;
        make_random_plan();
        machine expected = {.values = {101, 102, 103}}, start = expected;
        for (size_t i = 0; i < PASSES; i++)
            run_pass(&expected, &plan, &plan.passes.items[i], itself);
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
    assert_int_equal(schedule.calls.count, passes);
    assert_int_equal(schedule.transients.count, 2);
}

static void many_sizes_each_keep_one_transient(void **state)
{
    (void)state;
    const uint32_t sizes = 16384;
    uint32_t value = image(UMBRA_RGBA32F);
    for (uint32_t i = 0; i < 6 * sizes; i++)
        value = unary(storage(UMBRA_STORAGE_TRANSIENT, 1 + i % sizes, UMBRA_R32F), sampled(value));
    unary(image(UMBRA_RGBA8), sampled(value));
    compile();
    assert_int_equal(schedule.transients.count, sizes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAN_TEST(random_plans_keep_their_meaning_without_a_race),
        PLAN_TEST(a_long_run_fills_its_dispatches_and_needs_two_transients),
        PLAN_TEST(many_sizes_each_keep_one_transient),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
