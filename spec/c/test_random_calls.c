/* The C API called at random: with NULL, with wrong values, and with objects of closed contexts.
 * Each call gives a status, and a failure a message; the sanitizers watch for the rest. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "random.h"
#include "umbra/umbra.h"

#include <cmocka.h>
#include <math.h>
#include <string.h>

enum { SEEDS = 6, CALLS = 4000, SLOTS = 4, MOVES = 20 };

/* Any slot may be NULL. */
static umbra_context *contexts[2];
static umbra_image *images[SLOTS];
static umbra_buffer *buffers[SLOTS];
static umbra_kernel *kernels[SLOTS];
static umbra_command_buffer *cbs[SLOTS];

#define ANY(array) (array)[below(UMBRA_COUNT(array))]

static umbra_context *any_context(void)
{
    return below(20) ? contexts[below(10) == 0] : NULL;
}

static uint32_t mostly(uint32_t usual)
{
    static const uint32_t odd[] = {0, 1, 3, 99, 1u << 20, INT32_MAX, UINT32_MAX};
    return below(8) ? usual : ANY(odd);
}

static umbra_arg spoil(umbra_arg arg)
{
    static const double numbers[] = {NAN, -1, 2, 2, 1e300};
    static const umbra_arg hollow[] = {{.type = UMBRA_ARG_NUMBERS, .count = 2},
                                       {.type = UMBRA_ARG_TEXT},
                                       {.type = UMBRA_ARG_IMAGE},
                                       {.type = UMBRA_ARG_ITEMS, .count = 1}};
    static const char *const names[] = {NULL, "", "dst", "size", "edge", "%s"};
    switch (below(40)) {
    case 0: arg.name = ANY(names); return arg;
    case 1: return UMBRA_NUMBER(arg.name, ANY(numbers));
    case 2:
        return (umbra_arg){arg.name, UMBRA_ARG_NUMBERS, below(4), {.numbers = numbers + below(2)}};
    case 3: return (umbra_arg){arg.name, UMBRA_ARG_ITEMS, 1, {.items = &ANY(hollow)}};
    case 4: return (umbra_arg){arg.name, (umbra_arg_type)below(12), 2, {.text = NULL}};
    case 5: return UMBRA_BUFFER(arg.name, ANY(buffers));
    case 6: return UMBRA_TEXT(arg.name, "#102030");
    default: return arg;
    }
}

static void keep_image(umbra_image *image)
{
    umbra_image **slot = &ANY(images);
    umbra_image_release(*slot);
    *slot = image;
}

static umbra_status encode(void)
{
    umbra_kernel *kernel = ANY(kernels);
    const umbra_kernel_info *info = umbra_kernel_get_info(kernel);
    umbra_arg args[3] = {UMBRA_IMAGE("src", ANY(images)), UMBRA_NUMBER(NULL, 1),
                         UMBRA_IMAGE("dst", ANY(images))};
    for (size_t i = 0; info && i < 2; i++)
        args[i].name = info->params[i]->name;
    for (size_t i = 0; i < 3; i++)
        args[i] = spoil(args[i]);
    umbra_output output;
    UMBRA_TRY(
        umbra_kernel_encode(kernel, ANY(cbs), below(30) ? args : NULL, 2 + below(2), &output));
    keep_image(umbra_image_retain(output.image));
    return UMBRA_OK;
}

static void count_call(umbra_command_buffer *cb, const char *error, void *calls)
{
    (void)cb;
    assert_null(error);
    ++*(int *)calls;
}

static umbra_status call_any(int *handlers_run)
{
    static const char *const names[] = {"add", "mix", "blur", "ramp", "polygonal", NULL};
    char memory[64] = {0}, *bytes = below(20) ? memory : NULL;
    size_t slot = below(SLOTS);
    const char *text;
    switch (below(MOVES)) {
    case 0:
    case 1:
        umbra_image_release(images[slot]);
        return umbra_image_create(any_context(), mostly(4), 4, mostly(UMBRA_RGBA8), &images[slot]);
    case 2:
        umbra_buffer_release(buffers[slot]);
        return umbra_buffer_create(any_context(), mostly(64), &buffers[slot]);
    case 3:
        umbra_kernel_release(kernels[slot]);
        return umbra_kernel_open(any_context(), ANY(names), &kernels[slot]);
    case 4:
        umbra_command_buffer_release(cbs[slot]);
        return umbra_command_buffer_create(
            any_context(),
            &(umbra_command_buffer_options){below(20) ? sizeof(size_t[2]) : 0, !below(2),
                                            !below(4)},
            &cbs[slot]);
    case 5: return umbra_image_write(images[slot], bytes, 64 - !below(10));
    case 6: return umbra_image_read(images[slot], bytes, 64 - !below(10));
    case 7:
        return umbra_image_pixel(images[slot], mostly(0), umbra_image_height(images[slot]) - 1,
                                 (float[4]){0});
    case 8: return umbra_buffer_write(buffers[slot], (size_t)(int32_t)mostly(8), bytes, 16);
    case 9: return umbra_buffer_read(buffers[slot], umbra_buffer_bytes(ANY(buffers)) - 8, bytes, 8);
    case 10:
        return umbra_command_buffer_copy(cbs[slot],
                                         UMBRA_ARGS(spoil(UMBRA_IMAGE("src", ANY(images))),
                                                    spoil(UMBRA_IMAGE("dst", ANY(images)))));
    case 11: {
        umbra_buffer **out = &ANY(buffers);
        umbra_buffer_release(*out);
        return umbra_command_buffer_read(cbs[slot], ANY(images), out);
    }
    case 12:
        return umbra_command_buffer_on_complete(cbs[slot], bytes ? count_call : NULL, handlers_run);
    case 13: return umbra_command_buffer_commit(cbs[slot]);
    case 14: return umbra_command_buffer_wait(cbs[slot], bytes ? INFINITY : NAN);
    case 15: return umbra_command_buffer_explain(cbs[slot], bytes ? &text : NULL);
    case 16:
        return below(2) ? umbra_context_trim(any_context()) : umbra_context_poll(any_context());
    default: return encode();
    }
}

static void release_objects(void)
{
    for (size_t i = 0; i < SLOTS; i++) {
        umbra_image_release(images[i]);
        umbra_buffer_release(buffers[i]);
        umbra_kernel_release(kernels[i]);
        umbra_command_buffer_release(cbs[i]);
        images[i] = NULL, buffers[i] = NULL, kernels[i] = NULL, cbs[i] = NULL;
    }
}

static void random_calls_fail_cleanly(void **state)
{
    (void)state;
    int failures = 0, handlers_run = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        random_state = seed;
        for (size_t i = 0; i < 2; i++)
            assert_int_equal(
                umbra_context_create(&UMBRA_STRUCT(umbra_context_options, .budget = 32 << 20),
                                     &contexts[i]),
                UMBRA_OK);
        for (int call = 0; call < CALLS; call++) {
            umbra_set_error("%s", "");
            if (call_any(&handlers_run) != UMBRA_OK) {
                assert_true(strlen(umbra_last_error()) > 0);
                failures++;
            }
            if (call == CALLS / 2)
                umbra_context_close(contexts[1]);
        }
        umbra_context_release(contexts[1]);
        release_objects();
        umbra_context_stats stats = {.struct_size = sizeof stats};
        assert_int_equal(umbra_context_finish(contexts[0]), UMBRA_OK);
        assert_int_equal(umbra_context_get_stats(contexts[0], &stats), UMBRA_OK);
        assert_int_equal(stats.bytes + stats.validation_messages, 0);
        assert_true(stats.plans > 10);
        umbra_context_release(contexts[0]);
    }
    assert_true(handlers_run > 10 && failures > CALLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_calls_fail_cleanly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
