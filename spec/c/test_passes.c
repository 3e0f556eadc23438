/* Each pass of the compiler alone, on what the passes before it would have left. */
#include "plans.h"

#define DEAD UMBRA_NONE
#define EXPECT_ALL(actual, ...) \
    assert_memory_equal(actual, ((uint32_t[]){__VA_ARGS__}), sizeof((uint32_t[]){__VA_ARGS__}))

/* By pass: the last pass of the last step that runs it. */
static uint32_t roots[2 * UMBRA_MOST_FUSED_CALLS];

static void fuse_with(umbra_cost_model costs, uint32_t added_weight)
{
    OK(umbra_begin_schedule(&plan, &costs, added_weight, &schedule));
    umbra_drop_dead(&schedule);
    OK(umbra_fuse(&schedule));
    memset(roots, 0xff, sizeof roots);
    for (size_t i = 0; i < schedule.steps.count; i++) {
        umbra_span span = schedule.steps.items[i].members;
        const umbra_member *members = schedule.members.items + span.first;
        for (uint32_t j = 0; j < span.count; j++)
            roots[members[j].pass] = members[span.count - 1].pass;
    }
}

static void fuse(void)
{
    fuse_with(umbra_gpu_costs, UMBRA_MOST_ADDED_WEIGHT);
}

/* Every live pass is a step. */
static void begin(void)
{
    fuse_with(umbra_gpu_costs, 0);
}

static void begin_with_steps(void)
{
    begin();
    OK(umbra_describe_steps(&schedule));
}

static void the_hash_follows_structure(void **state)
{
    (void)state;
    source(image(UMBRA_RGBA8));
    umbra_hash first = umbra_plan_hash(&plan);
    begin();
    assert_true(umbra_hash_equal(first, umbra_plan_hash(&schedule.plan)));
    schedule.plan.storages.items[0].shape.width++;
    assert_false(umbra_hash_equal(first, umbra_plan_hash(&schedule.plan)));
    kernels[0].identity.high++;
    assert_false(umbra_hash_equal(first, umbra_plan_hash(&plan)));
}

static void dead_passes_take_their_inputs_with_them(void **state)
{
    (void)state;
    uint32_t shared = source(transient());
    unary(transient(), pixel(unary(transient(), pixel(shared))));
    unary(image(UMBRA_RGBA8), pixel(shared));
    begin();
    EXPECT_ALL(roots, 0, DEAD, DEAD, 3);
}

static void a_diamond_fuses(void **state)
{
    (void)state;
    uint32_t top = source(transient());
    uint32_t left = unary(transient(), pixel(top)), right = unary(transient(), pixel(top));
    binary(image(UMBRA_RGBA8), pixel(left), pixel(right));
    fuse();
    EXPECT_ALL(roots, 3, 3, 3, 3);
}

static void a_visible_image_is_stored_before_it_is_read(void **state)
{
    (void)state;
    unary(image(UMBRA_RGBA8), pixel(source(image(UMBRA_RGBA8))));
    fuse();
    EXPECT_ALL(roots, 0, 1);
}

static void a_cheap_value_is_computed_twice_and_a_costly_one_stored(void **state)
{
    (void)state;
    uint32_t value = source(transient()), first = unary(image(UMBRA_RGBA8), pixel(value));
    binary(image(UMBRA_RGBA8), pixel(value), sampled(first));
    fuse();
    assert_int_equal(schedule.members.count, 4);
    assert_false(schedule.allocations[value].is_stored);
    kernels[0].work = 10000;
    fuse();
    assert_int_equal(schedule.members.count, 3);
    assert_true(schedule.allocations[value].is_stored);
}

static uint32_t three_stencils(umbra_edge last_edge)
{
    uint32_t value = image(UMBRA_R32F);
    for (int i = 0; i < 3; i++)
        value = unary(storage(UMBRA_STORAGE_TRANSIENT, 8, UMBRA_R32F),
                      window(value, 1, i == 2 ? last_edge : UMBRA_EDGE_CLAMP));
    return value;
}

static void stencils_share_a_dispatch_with_a_border(void **state)
{
    (void)state;
    unary(image(UMBRA_R32F), pixel(three_stencils(UMBRA_EDGE_MIRROR)));
    compile();
    assert_int_equal(schedule.steps.count, 1);
    umbra_geometry geometry = schedule.steps.items[0].geometry;
    assert_int_equal(geometry.tile[1], geometry.group[1] * geometry.rows - 4);
    fuse_with(umbra_lavapipe_costs, UMBRA_MOST_ADDED_WEIGHT);
    assert_int_equal(schedule.steps.count, 3);
}

static void stencils_that_wrap_and_clamp_are_kept_apart(void **state)
{
    (void)state;
    unary(image(UMBRA_R32F), pixel(three_stencils(UMBRA_EDGE_WRAP)));
    fuse();
    assert_true(roots[0] != roots[2]);
}

static void no_loop_runs_on_the_pixels_of_a_border(void **state)
{
    (void)state;
    kernels[1].has_data_loop = true;
    unary(image(UMBRA_R32F), pixel(three_stencils(UMBRA_EDGE_CLAMP)));
    fuse();
    EXPECT_ALL(roots, 0, 1, 3, 3);
}

static void a_move_after_stencils_is_no_dispatch(void **state)
{
    (void)state;
    uint32_t whole = three_stencils(UMBRA_EDGE_CLAMP);
    unary(storage(UMBRA_STORAGE_IMAGE, 7, UMBRA_R32F), moved(whole));
    compile();
    assert_int_equal(schedule.steps.count, 1);
    assert_int_equal(schedule.steps.items[0].domain, whole);
}

static void passes_with_one_input_share_a_dispatch(void **state)
{
    (void)state;
    uint32_t input = image(UMBRA_RGBA32F);
    for (int i = 0; i <= UMBRA_MOST_FUSED_OUTPUTS; i++)
        unary(image(UMBRA_RGBA8), pixel(input));
    fuse();
    EXPECT_ALL(roots, 0, 4, 4, 4, 4);
}

static void no_pass_is_moved_past_a_write_to_its_input(void **state)
{
    (void)state;
    uint32_t a = image(UMBRA_RGBA8), old = unary(transient(), pixel(a));
    source(a);
    unary(image(UMBRA_RGBA8), pixel(old));
    fuse();
    EXPECT_ALL(roots, 0, 1, 2);
}

static void a_dispatch_overwrites_only_what_it_reads_in_place(void **state)
{
    (void)state;
    uint32_t a = image(UMBRA_RGBA8);
    unary(a, pixel(unary(transient(), pixel(a))));
    unary(a, pixel(unary(transient(), sampled(a))));
    fuse();
    EXPECT_ALL(roots, 1, 1, 2, 3);
}

static void three_in_a_row(uint32_t slots)
{
    uint32_t value = binary(transient(), pixel(image(UMBRA_RGBA8)), constant(slots));
    value = binary(transient(), pixel(value), constant(slots));
    binary(image(UMBRA_RGBA8), pixel(value), constant(slots));
}

static void fusion_stops_at_the_constants_that_fit(void **state)
{
    (void)state;
    three_in_a_row(UMBRA_MOST_FUSED_SLOTS * 2 / 5);
    fuse();
    EXPECT_ALL(roots, 0, 2, 2);
}

static void fusion_stops_at_its_weight(void **state)
{
    (void)state;
    kernels[2].weight = UMBRA_MOST_ADDED_WEIGHT * 3 / 4;
    three_in_a_row(1);
    fuse();
    EXPECT_ALL(roots, 0, 2, 2);
}

static void fusion_stops_at_its_calls(void **state)
{
    (void)state;
    uint32_t value = image(UMBRA_RGBA8);
    for (int i = 0; i < UMBRA_MOST_FUSED_CALLS; i++)
        value = unary(transient(), pixel(value));
    unary(image(UMBRA_RGBA8), pixel(value));
    fuse();
    assert_int_equal(roots[0], 0);
    assert_int_equal(roots[1], UMBRA_MOST_FUSED_CALLS);
}

static void fusion_stops_at_the_loop_budget(void **state)
{
    (void)state;
    kernels[2].loops = 50;
    three_in_a_row(1);
    umbra_cost_model costs = umbra_gpu_costs;
    costs.loop_budget = 100;
    fuse_with(costs, UMBRA_MOST_ADDED_WEIGHT);
    EXPECT_ALL(roots, 0, 2, 2);
}

static void steps_list_their_calls_and_each_input_once(void **state)
{
    (void)state;
    uint32_t a = image(UMBRA_RGBA8), fused = binary(transient(), pixel(a), constant(4));
    source(image(UMBRA_RGBA8));
    binary(image(UMBRA_RGBA8), pixel(fused), pixel(a));
    compile();
    assert_int_equal(schedule.steps.count, 2);
    EXPECT_ALL(schedule.members.items, 1, 1, 0, 0, 2, 1);
    const umbra_step *last = &schedule.steps.items[1];
    assert_int_equal(last->inputs.count, 1);
    assert_int_equal(schedule.numbers.items[last->inputs.first], a);
    assert_int_equal(last->slots, UMBRA_FIXED_SLOTS + UMBRA_SLOTS_AN_IMAGE + 4);
}

static uint32_t between(uint32_t from, uint32_t middle, umbra_format to)
{
    unary(middle, pixel(from));
    unary(image(to), pixel(unary(transient(), pixel(middle))));
    return middle;
}

static void only_what_bytes_cannot_tell_from_floats_is_half(void **state)
{
    (void)state;
    kernels[1].gain = 1;
    uint32_t shallow = image(UMBRA_RGBA8);
    uint32_t half = between(shallow, transient(), UMBRA_RGBA8);
    uint32_t amplified = unary(transient(), pixel(shallow));
    binary(image(UMBRA_RGBA8), pixel(amplified), constant(1));
    uint32_t unbounded =
        between(binary(transient(), pixel(shallow), constant(1)), transient(), UMBRA_RGBA8);
    uint32_t to_deep = between(shallow, transient(), UMBRA_R32F);
    uint32_t generated = between(source(transient()), transient(), UMBRA_RGBA8);
    uint32_t field = between(shallow, storage(UMBRA_STORAGE_TRANSIENT, 8, UMBRA_R32F), UMBRA_RGBA8);
    for (uint32_t i = 0; i < plan.storages.count; i++)
        plan.storages.items[i].is_unit = i != unbounded && i != generated;
    begin();
    OK(umbra_choose_formats(&schedule));
    assert_int_equal(schedule.allocations[half].format, UMBRA_RGBA16F);
    assert_int_equal(schedule.allocations[amplified].format, UMBRA_RGBA32F);
    assert_int_equal(schedule.allocations[unbounded].format, UMBRA_RGBA32F);
    assert_int_equal(schedule.allocations[to_deep].format, UMBRA_RGBA32F);
    assert_int_equal(schedule.allocations[generated].format, UMBRA_RGBA32F);
    assert_int_equal(schedule.allocations[field].format, UMBRA_R16F);
}

static void transients_share_memory_by_shape_and_life(void **state)
{
    (void)state;
    uint32_t kept = source(transient()), first = source(transient());
    uint32_t second = unary(transient(), sampled(first));
    uint32_t small = unary(storage(UMBRA_STORAGE_TRANSIENT, 4, UMBRA_RGBA32F), sampled(second));
    uint32_t third = unary(transient(), sampled(small));
    uint32_t out = binary(image(UMBRA_RGBA8), pixel(kept), pixel(third));
    begin_with_steps();
    OK(umbra_allocate_transients(&schedule));
    const umbra_allocation *allocations = schedule.allocations;
    assert_int_equal(schedule.transients.count, 4);
    assert_true(allocations[third].image == allocations[first].image ||
                allocations[third].image == allocations[second].image);
    assert_int_equal(schedule.transients.items[allocations[small].image].shape.width, 4);
    assert_int_equal(allocations[out].image, UMBRA_NONE);
    assert_true(allocations[out].starts_replaced);
}

static void barriers_stand_between_hazards_only(void **state)
{
    (void)state;
    uint32_t a = image(UMBRA_RGBA8), b = image(UMBRA_RGBA8), c = image(UMBRA_RGBA8);
    unary(b, pixel(a));
    unary(c, pixel(a)); /* two reads */
    source(a);          /* a write after them */
    source(b);          /* its last write is before that barrier */
    unary(c, pixel(b)); /* a read after a write */
    source(c);          /* two writes */
    begin_with_steps();
    OK(umbra_place_barriers(&schedule));
    for (size_t i = 0; i < 6; i++)
        assert_int_equal(schedule.steps.items[i].after_barrier, "001011"[i] == '1');
}

static void tuning_keeps_within_every_devices_limits(void **state)
{
    (void)state;
    kernels[1].has_state = true;
    source(image(UMBRA_RGBA8));
    unary(image(UMBRA_RGBA8), pixel(source(image(UMBRA_RGBA32F))));
    begin_with_steps();
    uint32_t pixels[3];
    for (size_t i = 0; i < 3; i++) {
        const umbra_step *step = &schedule.steps.items[i];
        assert_in_range(step->geometry.group[0] * step->geometry.group[1], 1, 128);
        pixels[i] = step->geometry.rows;
    }
    assert_true(pixels[0] > pixels[1]);
    assert_int_equal(pixels[2], 1);
}

static size_t occurrences(const umbra_text *text, const char *part)
{
    size_t count = 0;
    for (const char *at = umbra_text_string(text); (at = strstr(at, part)); at++)
        count++;
    return count;
}

static void glsl_holds_a_kernel_once_and_is_known_by_its_hash(void **state)
{
    (void)state;
    for (uint32_t side = 8; side <= 9; side++) {
        uint32_t a = storage(UMBRA_STORAGE_IMAGE, side, UMBRA_RGBA8);
        unary(a, pixel(unary(storage(UMBRA_STORAGE_TRANSIENT, side, UMBRA_RGBA32F), pixel(a))));
    }
    unary(image(UMBRA_RGBA16), pixel(unary(transient(), pixel(image(UMBRA_RGBA8)))));
    compile();
    umbra_text glsl[3] = {{0}};
    umbra_hash hashes[3];
    for (size_t i = 0; i < 3; i++) {
        umbra_emit_glsl(&schedule, &schedule.steps.items[i], &glsl[i]);
        hashes[i] = schedule.steps.items[i].shader;
    }
    assert_int_equal(occurrences(&glsl[0], "vec4 umbra0_unary(vec4 a);"), 1);
    assert_int_equal(occurrences(&glsl[0], "umbra0_unary("), 3);
    assert_string_equal(glsl[0].bytes, glsl[1].bytes);
    assert_true(umbra_hash_equal(hashes[0], hashes[1]));
    assert_string_not_equal(glsl[0].bytes, glsl[2].bytes);
    assert_false(umbra_hash_equal(hashes[0], hashes[2]));
    umbra_text all = {0};
    umbra_explain(&schedule, NULL, &all);
    assert_int_equal(occurrences(&all, "dispatch unary + unary"), 3);
    assert_int_equal(occurrences(&all, "#version"), 2);
    umbra_text_free(&all);
    for (size_t i = 0; i < 3; i++)
        umbra_text_free(&glsl[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        PLAN_TEST(the_hash_follows_structure),

        PLAN_TEST(dead_passes_take_their_inputs_with_them),
        PLAN_TEST(a_diamond_fuses),
        PLAN_TEST(a_visible_image_is_stored_before_it_is_read),
        PLAN_TEST(a_cheap_value_is_computed_twice_and_a_costly_one_stored),
        PLAN_TEST(stencils_share_a_dispatch_with_a_border),
        PLAN_TEST(stencils_that_wrap_and_clamp_are_kept_apart),
        PLAN_TEST(no_loop_runs_on_the_pixels_of_a_border),
        PLAN_TEST(a_move_after_stencils_is_no_dispatch),
        PLAN_TEST(passes_with_one_input_share_a_dispatch),
        PLAN_TEST(no_pass_is_moved_past_a_write_to_its_input),
        PLAN_TEST(a_dispatch_overwrites_only_what_it_reads_in_place),
        PLAN_TEST(fusion_stops_at_the_constants_that_fit),
        PLAN_TEST(fusion_stops_at_its_weight),
        PLAN_TEST(fusion_stops_at_its_calls),
        PLAN_TEST(fusion_stops_at_the_loop_budget),
        PLAN_TEST(steps_list_their_calls_and_each_input_once),
        PLAN_TEST(only_what_bytes_cannot_tell_from_floats_is_half),
        PLAN_TEST(transients_share_memory_by_shape_and_life),
        PLAN_TEST(barriers_stand_between_hazards_only),
        PLAN_TEST(tuning_keeps_within_every_devices_limits),
        PLAN_TEST(glsl_holds_a_kernel_once_and_is_known_by_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
