/* A dispatch through core/gpu, from squares.comp as the host compiled it into TMPDIR. */
#include "base/os.h"
#include "gpu/work.h"

#include <cmocka.h>
#include <math.h>

#define OK(call) ((call) == UMBRA_OK ? (void)0 : fail_msg("%s: %s", #call, umbra_last_error()))

enum { GROUPS = 4, NUMBERS = 64 * GROUPS };

static void squares_each_number(void **state)
{
    (void)state;
    umbra_text path = {0}, spirv = {0};
    umbra_add_variable("TMPDIR", &path);
    umbra_text_print(&path, "\\squares.spv");
    OK(umbra_file_read(path.bytes, 1 << 20, &spirv));

    umbra_gpu *gpu;
    umbra_gpu_pipeline *pipeline;
    umbra_gpu_binding squares = {.range.bytes = sizeof(uint32_t[NUMBERS])};
    umbra_gpu_batch *batch;
    OK(umbra_gpu_open(&UMBRA_STRUCT(umbra_context_options, .validate = false), &gpu));
    umbra_text compiled = {0};
    const umbra_gpu_pipeline_source source = {
        "squares", &(umbra_interface){.binding_count = 1, .bindings = {UMBRA_BIND_BUFFER}},
        .stages = {{(const void *)spirv.bytes, spirv.length}}};
    OK(umbra_gpu_pipeline_create(gpu, &source, &compiled, &pipeline));
    umbra_text_free(&compiled);
    OK(umbra_gpu_buffer_create(gpu, squares.range.bytes, UMBRA_FOR_READBACK,
                               &squares.range.buffer));
    OK(umbra_gpu_batch_begin(gpu, &batch));
    umbra_gpu_dispatch(
        batch,
        &(umbra_gpu_work){.pipeline = pipeline, .bindings = &squares, .counts = {GROUPS, 1, 1}});
    OK(umbra_gpu_batch_submit(batch));
    OK(umbra_gpu_batch_wait(batch, INFINITY));

    const void *numbers;
    OK(umbra_gpu_buffer_view(squares.range.buffer, &numbers));
    for (uint32_t i = 0; i < NUMBERS; i++)
        assert_int_equal(((const uint32_t *)numbers)[i], i * i);
    umbra_gpu_batch_recycle(batch);
    umbra_gpu_release(squares.range.buffer);
    umbra_gpu_release(pipeline);
    umbra_gpu_close(gpu);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(squares_each_number)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
