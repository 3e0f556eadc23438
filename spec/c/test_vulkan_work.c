/* Work on a host's device: lending it, committing with semaphores, and recording. */
#include "vulkan/host.h"

static umbra_context *gpu;
static umbra_image *counter;
static int locks, unlocks, submits, pools_made;

static VKAPI_ATTR VkResult VKAPI_CALL submit(VkQueue queue, uint32_t count,
                                             const VkSubmitInfo *infos, VkFence fence)
{
    submits++;
    assert_int_equal(locks, unlocks + 1);
    return vkQueueSubmit(queue, count, infos, fence);
}

static VKAPI_ATTR VkResult VKAPI_CALL make_pool(VkDevice on, const VkDescriptorPoolCreateInfo *info,
                                                const VkAllocationCallbacks *by,
                                                VkDescriptorPool *out)
{
    pools_made++;
    return vkCreateDescriptorPool(on, info, by, out);
}

static VKAPI_ATTR void VKAPI_CALL forbidden(void)
{
    fail_msg("umbra destroyed or idled what is the host's");
}

static void lock(void *user)
{
    assert_ptr_equal(user, &host);
    locks++;
}

static void unlock(void *user)
{
    assert_ptr_equal(user, &host);
    unlocks++;
}

static void start(const VkPhysicalDeviceFeatures2 *features)
{
    static const replacement watched[] = {
        {"vkQueueSubmit", (PFN_vkVoidFunction)submit},
        {"vkCreateDescriptorPool", (PFN_vkVoidFunction)make_pool},
        {"vkQueueWaitIdle", forbidden},
        {"vkDeviceWaitIdle", forbidden},
        {"vkDestroyDevice", forbidden},
        {"vkDestroyInstance", forbidden},
        {0},
    };
    host_open(features);
    host_replace(watched);
    umbra_vulkan_device lent = device_describe(&host);
    lent.get_instance_proc_addr = host_loader;
    lent.lock_queue = lock;
    lent.unlock_queue = unlock;
    OK(umbra_vulkan_context_create(&lent, &gpu));
    OK(umbra_image_create(gpu, 3, 2, UMBRA_R32F, &counter));
}

static int set_up(void **state)
{
    (void)state;
    start(NULL);
    return 0;
}

static int set_up_timelines(void **state)
{
    (void)state;
    static VkPhysicalDeviceTimelineSemaphoreFeatures timelines = {
        VK_TYPE(PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES), .timelineSemaphore = VK_TRUE};
    static const VkPhysicalDeviceFeatures2 features = {VK_TYPE(PHYSICAL_DEVICE_FEATURES_2),
                                                       .pNext = &timelines};
    start(&features);
    return 0;
}

static int tear_down(void **state)
{
    umbra_image_release(counter);
    umbra_context_release(gpu);
    assert_int_equal(locks, submits);
    assert_int_equal(unlocks, submits);
    return host_tear_down(state);
}

/* Appends a decimal digit to the counter, which so spells out the order of the work. */
static umbra_command_buffer *append(int digit, outcome *noted)
{
    umbra_command_buffer *cb = new_commands(gpu);
    umbra_image *shifted =
        encode(gpu, cb, "multiply", UMBRA_ARGS(UMBRA_IMAGE("a", counter), UMBRA_NUMBER("b", 10)));
    encode(gpu, cb, "add",
           UMBRA_ARGS(UMBRA_IMAGE("a", shifted), UMBRA_NUMBER("b", digit),
                      UMBRA_IMAGE("dst", counter)));
    if (noted)
        OK(umbra_command_buffer_on_complete(cb, note_outcome, noted));
    return cb;
}

static int count(void)
{
    float pixel[4];
    OK(umbra_image_pixel(counter, 2, 1, pixel));
    return (int)pixel[0];
}

static VkSemaphore new_semaphore(VkSemaphoreType type)
{
    VkSemaphoreTypeCreateInfo kind = {VK_TYPE(SEMAPHORE_TYPE_CREATE_INFO), .semaphoreType = type};
    VkSemaphoreCreateInfo info = {VK_TYPE(SEMAPHORE_CREATE_INFO), .pNext = &kind};
    VkSemaphore semaphore;
    CHECK(vkCreateSemaphore(host.handle, &info, NULL, &semaphore));
    return semaphore;
}

static void waits_on_and_signals_timelines(void **state)
{
    (void)state;
    umbra_vulkan_semaphore gate = {new_semaphore(VK_SEMAPHORE_TYPE_TIMELINE), 5};
    umbra_vulkan_semaphore done = {new_semaphore(VK_SEMAPHORE_TYPE_TIMELINE), 1ull << 30};
    outcome noted = {0};
    uint64_t value;
    umbra_command_buffer *cb = append(7, &noted);
    OK(umbra_vulkan_commit(cb, &UMBRA_STRUCT(umbra_vulkan_sync, .waits = &gate, .wait_count = 1,
                                             .signals = &done, .signal_count = 1)));
    assert_int_equal(umbra_command_buffer_wait(cb, 0.02), UMBRA_TIMEOUT);
    CHECK(vkGetSemaphoreCounterValue(host.handle, done.semaphore, &value));
    assert_int_equal(value, 0);
    assert_int_equal(noted.calls, 0);
    assert_int_equal(stats_of(gpu).in_flight, 1);

    VkSemaphoreSignalInfo open = {VK_TYPE(SEMAPHORE_SIGNAL_INFO), .semaphore = gate.semaphore,
                                  .value = gate.value};
    CHECK(vkSignalSemaphore(host.handle, &open));
    OK(umbra_command_buffer_wait(cb, INFINITY));
    CHECK(vkGetSemaphoreCounterValue(host.handle, done.semaphore, &value));
    assert_int_equal(value, done.value);
    assert_int_equal(noted.calls, 1);
    assert_int_equal(count(), 7);
    umbra_command_buffer_release(cb);
    vkDestroySemaphore(host.handle, gate.semaphore, NULL);
    vkDestroySemaphore(host.handle, done.semaphore, NULL);
}

static void takes_only_binary_semaphores_without_the_feature(void **state)
{
    (void)state;
    umbra_vulkan_semaphore link = {new_semaphore(VK_SEMAPHORE_TYPE_BINARY), 1};
    umbra_vulkan_sync sync = UMBRA_STRUCT(umbra_vulkan_sync, .signals = &link, .signal_count = 1);
    umbra_command_buffer *empty = new_commands(gpu), *cb = append(4, NULL);
    assert_status(umbra_vulkan_commit(empty, &sync), UMBRA_ERROR_UNSUPPORTED, "timelineSemaphore");
    link.value = 0;
    OK(umbra_vulkan_commit(empty, &sync));

    sync = UMBRA_STRUCT(umbra_vulkan_sync, .wait_count = UMBRA_VULKAN_MAX_SEMAPHORES + 1);
    assert_status(umbra_vulkan_commit(cb, &sync), UMBRA_ERROR_UNSUPPORTED, "limit of 16");
    sync.wait_count = 1;
    assert_status(umbra_vulkan_commit(cb, &sync), UMBRA_ERROR_ARGUMENT, "waits[0]");
    sync.waits = &link;
    OK(umbra_vulkan_commit(cb, &sync));
    assert_int_equal(count(), 4);
    umbra_command_buffer_release(empty);
    umbra_command_buffer_release(cb);
    vkDestroySemaphore(host.handle, link.semaphore, NULL);
}

static void recorded_work_runs_where_the_host_submits_it(void **state)
{
    (void)state;
    outcome noted = {0};
    umbra_buffer *copy;
    float value;
    umbra_command_buffer *first = append(1, &noted), *second = append(2, NULL);
    umbra_command_buffer *overtaking = append(3, NULL);
    OK(umbra_command_buffer_read(second, counter, &copy));
    VkCommandBuffer commands = host_begin();
    OK(umbra_vulkan_record(first, commands));
    OK(umbra_vulkan_record(second, commands));
    OK(umbra_vulkan_commit(overtaking, NULL));
    OK(umbra_context_finish(gpu));
    assert_int_equal(umbra_command_buffer_wait(first, 0), UMBRA_TIMEOUT);
    assert_status(umbra_command_buffer_wait(first, 1), UMBRA_ERROR_STATE, "only the host");
    assert_status(umbra_vulkan_record(first, commands), UMBRA_ERROR_STATE, "committed");
    assert_status(umbra_buffer_read(copy, 0, &value, sizeof value), UMBRA_ERROR_STATE, "");
    assert_int_equal(stats_of(gpu).in_flight, 2);

    host_run(commands);
    umbra_vulkan_finished(first);
    umbra_vulkan_finished(second);
    umbra_vulkan_dropped(first);
    assert_int_equal(noted.calls, 0);
    OK(umbra_command_buffer_wait(first, INFINITY));
    assert_int_equal(noted.calls, 1);
    assert_string_equal(noted.error, "");
    OK(umbra_buffer_read(copy, 0, &value, sizeof value));
    assert_int_equal((int)value, 312);
    umbra_buffer_release(copy);
    umbra_command_buffer_release(first);
    umbra_command_buffer_release(second);
    umbra_command_buffer_release(overtaking);
}

/* The validation layer would report a hazard on either side. */
static void the_host_writes_no_barrier(void **state)
{
    (void)state;
    const VkImageSubresourceRange all = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    umbra_vulkan_image about = {.struct_size = sizeof about};
    OK(umbra_vulkan_image_export(counter, &about));
    umbra_command_buffer *cbs[] = {append(1, NULL), append(2, NULL)};
    VkCommandBuffer commands = host_begin();
    for (int i = 0; i < 2; i++) {
        vkCmdClearColorImage(commands, about.image, about.layout, &(VkClearColorValue){{8}}, 1,
                             &all);
        OK(umbra_vulkan_record(cbs[i], commands));
    }
    host_run(commands);
    for (int i = 0; i < 2; i++) {
        umbra_vulkan_finished(cbs[i]);
        umbra_command_buffer_release(cbs[i]);
    }
    assert_int_equal(count(), 82);
}

static void recording_submits_nothing_once_warm(void **state)
{
    (void)state;
    int before = 0;
    for (int frame = 1; frame <= 4; frame++) {
        umbra_command_buffer *cb = append(frame, NULL);
        VkCommandBuffer commands = host_begin();
        OK(umbra_vulkan_record(cb, commands));
        host_run(commands);
        umbra_vulkan_finished(cb);
        umbra_command_buffer_release(cb);
        before = frame == 1 ? submits : before;
    }
    assert_int_equal(submits, before);
    assert_int_equal(count(), 1234);
}

/* Counts up, a dispatch for each step, and returns how many descriptor pools that made. */
static int pools_made_to_count(int steps)
{
    int before = pools_made;
    umbra_command_buffer *cb = new_commands(gpu);
    for (int i = 0; i < steps; i++)
        encode(gpu, cb, "add",
               UMBRA_ARGS(UMBRA_IMAGE("a", counter), UMBRA_NUMBER("b", 1),
                          UMBRA_IMAGE("dst", counter)));
    OK(umbra_command_buffer_commit(cb));
    OK(umbra_command_buffer_wait(cb, INFINITY));
    umbra_command_buffer_release(cb);
    return pools_made - before;
}

static void descriptor_pools_are_reused_up_to_a_bound(void **state)
{
    (void)state;
    assert_true(pools_made_to_count(1000) > 1);
    assert_int_equal(pools_made_to_count(1), 0);
    assert_int_equal(pools_made_to_count(1000), 0);
    int excess = pools_made_to_count(1500);
    assert_true(excess > 0);
    assert_int_equal(pools_made_to_count(1500), excess);
    assert_int_equal(count(), 1000 + 1 + 1000 + 1500 + 1500);
}

static void recorded_work_holds_its_images_until_finished(void **state)
{
    (void)state;
    umbra_command_buffer *cb = append(1, NULL);
    VkCommandBuffer commands = host_begin();
    OK(umbra_vulkan_record(cb, commands));
    umbra_image_release(counter);
    counter = NULL;
    OK(umbra_context_finish(gpu));
    OK(umbra_context_trim(gpu));
    assert_true(stats_of(gpu).bytes > 0);
    host_run(commands);
    umbra_vulkan_finished(cb);
    assert_int_equal(stats_of(gpu).bytes, 0);
    umbra_command_buffer_release(cb);
}

static void dropped_work_leaves_a_new_image_as_zeros(void **state)
{
    (void)state;
    outcome noted = {0};
    umbra_command_buffer *cb = append(9, &noted), *next = append(5, NULL);
    VkCommandBuffer commands = host_begin();
    OK(umbra_vulkan_record(cb, commands));
    vkFreeCommandBuffers(host.handle, host.pool, 1, &commands);
    umbra_vulkan_dropped(cb);
    umbra_vulkan_finished(cb);
    assert_status(umbra_command_buffer_wait(cb, INFINITY), UMBRA_ERROR_STATE, "dropped");
    assert_int_equal(noted.calls, 1);
    assert_string_equal(noted.error, "the host dropped the work");
    OK(umbra_command_buffer_commit(next));
    assert_int_equal(count(), 5);
    umbra_command_buffer_release(cb);
    umbra_command_buffer_release(next);
}

static void closing_outlasts_work_that_the_host_has_submitted(void **state)
{
    (void)state;
    outcome noted = {0};
    umbra_command_buffer *cb = append(1, &noted);
    VkCommandBuffer commands = host_begin();
    OK(umbra_vulkan_record(cb, commands));
    CHECK(vkEndCommandBuffer(commands));
    device_submit(&host, commands, VK_NULL_HANDLE);
    umbra_context_close(gpu);
    assert_int_equal(noted.calls, 1);
    umbra_vulkan_finished(cb);
    umbra_command_buffer_release(cb);
    assert_int_equal(noted.calls, 1);
}

static void uses_only_the_features_that_the_host_enabled(void **state)
{
    (void)state;
    umbra_source doubles = {.text = "layout(local_size_x = 1) in;\n"
                                    "layout(binding = 0) buffer Numbers { double x[]; } numbers;\n"
                                    "void main() { numbers.x[0] *= 3.0lf; }"};
    umbra_kernel *kernel;
    assert_status(umbra_kernel_create(gpu, &doubles, &kernel), UMBRA_ERROR_UNSUPPORTED,
                  "host has not enabled the feature shaderFloat64");
    VkPhysicalDeviceFeatures offered;
    vkGetPhysicalDeviceFeatures(host.physical, &offered);
    if (!offered.shaderFloat64)
        return;
    tear_down(state);
    start(&(VkPhysicalDeviceFeatures2){VK_TYPE(PHYSICAL_DEVICE_FEATURES_2),
                                       .features.shaderFloat64 = VK_TRUE});
    OK(umbra_kernel_create(gpu, &doubles, &kernel));
    umbra_kernel_release(kernel);
}

static void refuses_a_bad_description(void **state)
{
    (void)state;
    umbra_vulkan_device bad;
    umbra_context *made;
#define REFUSED(field, value, status, part)                                \
    bad = device_describe(&host), bad.field = value;                       \
    assert_status(umbra_vulkan_context_create(&bad, &made), status, part); \
    assert_null(made)
    REFUSED(get_instance_proc_addr, NULL, UMBRA_ERROR_ARGUMENT, "'get_instance_proc_addr'");
    REFUSED(instance, NULL, UMBRA_ERROR_ARGUMENT, "'instance'");
    REFUSED(physical_device, NULL, UMBRA_ERROR_ARGUMENT, "'physical_device'");
    REFUSED(device, NULL, UMBRA_ERROR_ARGUMENT, "'device'");
    REFUSED(queue, NULL, UMBRA_ERROR_ARGUMENT, "'queue'");
    REFUSED(queue_family, 99, UMBRA_ERROR_ARGUMENT, "'queue_family' 99");
    REFUSED(unlock_queue, NULL, UMBRA_ERROR_ARGUMENT, "'unlock_queue'");
    REFUSED(api_version, VK_API_VERSION_1_1, UMBRA_ERROR_UNSUPPORTED, "'api_version' is 1.1");
    static const replacement lacking[] = {{"vkCmdDispatch", NULL}, {0}};
    host_replace(lacking);
    REFUSED(get_instance_proc_addr, host_loader, UMBRA_ERROR_DEVICE, "has no vkCmdDispatch");
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(waits_on_and_signals_timelines, set_up_timelines,
                                        tear_down),
        TEST(takes_only_binary_semaphores_without_the_feature),
        TEST(recorded_work_runs_where_the_host_submits_it),
        TEST(the_host_writes_no_barrier),
        TEST(recording_submits_nothing_once_warm),
        TEST(descriptor_pools_are_reused_up_to_a_bound),
        TEST(recorded_work_holds_its_images_until_finished),
        TEST(dropped_work_leaves_a_new_image_as_zeros),
        TEST(closing_outlasts_work_that_the_host_has_submitted),
        TEST(uses_only_the_features_that_the_host_enabled),
        TEST(refuses_a_bad_description),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
