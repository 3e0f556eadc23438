/* The device is lost with work in flight, and each way of waiting is the first to find out. */
#include "vulkan/host.h"

enum { IN_FLIGHT = 3 };

static umbra_context *gpu;
static umbra_image *image;
static umbra_buffer *copy;
static umbra_command_buffer *pending[IN_FLIGHT];
static outcome outcomes[IN_FLIGHT];
static bool is_lost;
static VkResult lost_wait;

/* Until the loss, nothing seems to finish. Then the real work ends, as a lost device's has. */
static VKAPI_ATTR VkResult VKAPI_CALL wait(VkDevice on, uint32_t count, const VkFence *fences,
                                           VkBool32 all, uint64_t time)
{
    if (!is_lost && time == 0)
        return VK_TIMEOUT;
    CHECK(vkWaitForFences(on, count, fences, all, UINT64_MAX));
    return is_lost ? lost_wait : VK_SUCCESS;
}

static VKAPI_ATTR VkResult VKAPI_CALL submit(VkQueue queue, uint32_t count,
                                             const VkSubmitInfo *infos, VkFence fence)
{
    return is_lost ? VK_ERROR_DEVICE_LOST : vkQueueSubmit(queue, count, infos, fence);
}

static VKAPI_ATTR VkResult VKAPI_CALL lose_in_submit(VkQueue queue, uint32_t count,
                                                     const VkSubmitInfo *infos, VkFence fence)
{
    static int submits;
    is_lost |= ++submits > IN_FLIGHT;
    return submit(queue, count, infos, fence);
}

static umbra_command_buffer *invert(outcome *noted)
{
    umbra_command_buffer *cb = new_commands(gpu);
    encode(gpu, cb, "invert", UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_IMAGE("dst", image)));
    *noted = (outcome){0};
    OK(umbra_command_buffer_on_complete(cb, note_outcome, noted));
    return cb;
}

static void start(PFN_vkQueueSubmit submitter)
{
    const replacement list[] = {REPLACE(WaitForFences, wait), REPLACE(QueueSubmit, submitter), {0}};
    is_lost = false;
    lost_wait = VK_ERROR_DEVICE_LOST;
    host_open(NULL);
    host_replace(list);
    gpu = host_lend();
    host_replace(NULL);
    OK(umbra_image_create(gpu, 4, 4, UMBRA_RGBA8, &image));
    for (int i = 0; i < IN_FLIGHT; i++) {
        pending[i] = invert(&outcomes[i]);
        if (i == 0)
            OK(umbra_command_buffer_read(pending[i], image, &copy));
        OK(umbra_command_buffer_commit(pending[i]));
    }
}

static int set_up(void **state)
{
    (void)state;
    start(submit);
    is_lost = true;
    return 0;
}

static int tear_down(void **state)
{
    umbra_context_close(gpu);
    for (int i = 0; i < IN_FLIGHT; i++) {
        assert_int_equal(outcomes[i].calls, 1);
        assert_non_null(strstr(outcomes[i].error, "the device was lost"));
        umbra_command_buffer_release(pending[i]);
    }
    umbra_buffer_release(copy);
    umbra_image_release(image);
    umbra_context_release(gpu);
    return host_tear_down(state);
}

#define LOST(call) assert_status(call, UMBRA_ERROR_DEVICE, "the device was lost")

static void expect_all_to_fail(void)
{
    uint8_t bytes[64] = {0};
    outcome never;
    umbra_command_buffer *late = invert(&never);
    VkCommandBuffer commands = host_begin();
    LOST(umbra_command_buffer_commit(late));
    LOST(umbra_vulkan_record(late, commands));
    LOST(umbra_image_write(image, bytes, sizeof bytes));
    LOST(umbra_image_read(image, bytes, sizeof bytes));
    LOST(umbra_buffer_read(copy, 0, bytes, sizeof bytes));
    LOST(umbra_context_finish(gpu));
    for (int i = 0; i < IN_FLIGHT; i++)
        LOST(umbra_command_buffer_wait(pending[i], INFINITY));
    umbra_command_buffer_release(late);
    assert_int_equal(never.calls, 0);
    assert_int_equal(stats_of(gpu).in_flight, 0);
}

static void found_by_a_wait(void **state)
{
    (void)state;
    LOST(umbra_command_buffer_wait(pending[1], INFINITY));
    expect_all_to_fail();
}

static void found_by_a_poll(void **state)
{
    (void)state;
    OK(umbra_context_poll(gpu));
    assert_int_equal(outcomes[IN_FLIGHT - 1].calls, 1);
    expect_all_to_fail();
}

static void found_by_a_read(void **state)
{
    (void)state;
    uint8_t byte;
    LOST(umbra_buffer_read(copy, 0, &byte, 1));
    expect_all_to_fail();
}

static void found_by_closing(void **state)
{
    (void)state;
    assert_int_equal(outcomes[0].calls, 0);
    umbra_context_close(gpu);
    assert_int_equal(outcomes[0].calls, 1);
}

static void found_by_a_submit_while_waits_succeed(void **state)
{
    (void)state;
    start(lose_in_submit);
    lost_wait = VK_SUCCESS;
    expect_all_to_fail();
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(found_by_a_wait),
        TEST(found_by_a_poll),
        TEST(found_by_a_read),
        TEST(found_by_closing),
        cmocka_unit_test_teardown(found_by_a_submit_while_waits_succeed, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
