/* examples/engine with no window: its device, which has no optional feature, its scene and its
 * script, while another thread submits to the same queue. */
#include "vulkan/host.h"

#include "effect.h"
#include "scene.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { WIDTH = 96, HEIGHT = 54, BYTES = WIDTH * HEIGHT * 4 };

typedef struct variant {
    VkFormat scene, screen;
    bool records;
} variant;

static const variant *chosen;
static umbra_context *gpu;
static scene city;
static texture screen;
static effect script;
static effect_frame frame;
static char path[4096];
static uint8_t drawn[BYTES], shown[BYTES];

static pthread_t rival;
static atomic_bool rival_stops;
static atomic_int rival_submissions;

static void *submit_for_ever(void *commands)
{
    VkFence fence;
    CHECK(
        vkCreateFence(host.handle, &(VkFenceCreateInfo){VK_TYPE(FENCE_CREATE_INFO)}, NULL, &fence));
    while (!rival_stops) {
        device_submit(&host, commands, fence);
        CHECK(vkWaitForFences(host.handle, 1, &fence, VK_TRUE, UINT64_MAX));
        CHECK(vkResetFences(host.handle, 1, &fence));
        rival_submissions++;
    }
    vkDestroyFence(host.handle, fence, NULL);
    return NULL;
}

static void save(const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static int set_up(void **state)
{
    chosen = *state;
    host_open(NULL);
    VkCommandBuffer nothing = host_begin();
    CHECK(vkEndCommandBuffer(nothing));
    rival_stops = false;
    assert_int_equal(pthread_create(&rival, NULL, submit_for_ever, nothing), 0);

    gpu = host_lend();
    city = scene_create(&host, chosen->scene, (VkExtent2D){WIDTH, HEIGHT});
    screen = texture_create(&host, UMBRA_STRUCT(umbra_vulkan_image, .format = chosen->screen,
                                                .width = WIDTH, .height = HEIGHT, .usage = COPIES,
                                                .layout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL));
    OK(umbra_vulkan_image_wrap(gpu, &city.color.about, &frame.scene));
    OK(umbra_vulkan_image_wrap(gpu, &screen.about, &frame.target));
    snprintf(path, sizeof path, "%s/effect-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : P_tmpdir);
    assert_int_equal(close(mkstemp(path)), 0);
    assert_true(effect_open(&script, gpu, path));
    return 0;
}

static int tear_down(void **state)
{
    remove(path);
    effect_close(&script);
    umbra_image_release(frame.scene);
    umbra_image_release(frame.target);
    OK(umbra_context_finish(gpu));
    assert_int_equal(stats_of(gpu).bytes, 0);
    umbra_context_release(gpu);
    rival_stops = true;
    pthread_join(rival, NULL);
    scene_destroy(&host, &city);
    texture_destroy(&host, &screen);
    return host_tear_down(state);
}

static umbra_status commit(umbra_command_buffer *cb, void *commands)
{
    return chosen->records ? umbra_vulkan_record(cb, commands) : umbra_vulkan_commit(cb, NULL);
}

static void read_as_rgba(const umbra_vulkan_image *image, uint8_t *out)
{
    host_read(image, out, BYTES);
    if (image->format != VK_FORMAT_B8G8R8A8_UNORM && image->format != VK_FORMAT_B8G8R8A8_SRGB)
        return;
    for (int at = 0; at < BYTES; at += 4) {
        uint8_t blue = out[at];
        out[at] = out[at + 2];
        out[at + 2] = blue;
    }
}

/* The test adds no barrier or wait between the scene and the filter. */
static void draw_frame(double seconds)
{
    int rival_had = rival_submissions;
    VkCommandBuffer commands = host_begin();
    scene_draw(&city, commands, seconds);
    if (!chosen->records) {
        CHECK(vkEndCommandBuffer(commands));
        device_submit(&host, commands, VK_NULL_HANDLE);
    }
    frame = (effect_frame){frame.scene, frame.target, seconds, commit, commands};
    umbra_command_buffer *cb = effect_apply(&script, &frame);
    assert_non_null(cb);
    if (chosen->records) {
        host_run(commands);
        umbra_vulkan_finished(cb);
    }
    read_as_rgba(&screen.about, shown);
    read_as_rgba(&city.color.about, drawn);
    OK(umbra_command_buffer_wait(cb, INFINITY));
    umbra_command_buffer_release(cb);
    while (rival_submissions == rival_had)
        sched_yield();
}

/* Each colour is `offset + factor * scene`, of the mirrored scene if `is_flipped`. */
static void expect_frame(double offset, double factor, bool is_flipped)
{
    for (int at = 0; at < BYTES; at++) {
        int x = at / 4 % WIDTH, from = is_flipped ? at + (WIDTH - 1 - 2 * x) * 4 : at;
        double expected = at % 4 == 3 ? 255 : offset + factor * drawn[from];
        /* Vulkan lets a store round either way. */
        if (fabs(shown[at] - expected) >= 1)
            fail_msg("byte %d is %d, not %g", at, shown[at], expected);
    }
}

static void filters_a_moving_scene(void **state)
{
    (void)state;
    static uint8_t before[BYTES];
    save("return function(frame, seconds)\n"
         "  return frame:brightness(seconds / 8):flip():invert()\n"
         "end");
    uint64_t compiles = 0;
    for (int seconds = 1; seconds <= 8; seconds++) {
        memcpy(before, drawn, BYTES);
        draw_frame(seconds);
        assert_string_equal(script.error, "");
        assert_memory_not_equal(before, drawn, BYTES);
        expect_frame(255, -seconds / 8.0, true);
        compiles = seconds == 1 ? stats_of(gpu).compiles : compiles;
    }
    assert_int_equal(stats_of(gpu).compiles, compiles);
}

static void keeps_the_last_good_script(void **state)
{
    (void)state;
    const struct {
        const char *text, *error;
    } bad[] = {
        {"return function(", "<eof>"},
        {"error 'at load'", "at load"},
        {"", "must return function(frame, seconds)"},
        {"return function(frame) return frame:brightnes(2) end", "brightnes"},
        {"return function() end", "'src'"},
        {"return function(frame) return frame:resize { size = { 8, 8 } } end", "do not fit"},
    };
    draw_frame(0);
    expect_frame(0, 1, false);
    save("return function(frame) return frame:invert() end");
    draw_frame(0);
    for (size_t i = 0; i < COUNT(bad); i++) {
        save(bad[i].text);
        draw_frame((double)i + 1);
        if (!strstr(script.error, bad[i].error))
            fail_msg("expected '%s' in: %s", bad[i].error, script.error);
        expect_frame(255, -1, false);
    }
    remove(path);
    draw_frame(0);
    assert_non_null(strstr(script.error, path));
    expect_frame(255, -1, false);

    save("return function(frame, seconds) assert(seconds < 1) return frame:brightness(0.5) end");
    draw_frame(0);
    expect_frame(0, 0.5, false);
    draw_frame(1);
    expect_frame(0, 1, false);
}

int main(void)
{
#define TEST(name, scene, screen, mode)                                                   \
    {                                                                                     \
#name " " #scene " to " #screen " by " #mode, name, set_up, tear_down, &(variant) \
        {                                                                                 \
            VK_FORMAT_##scene, VK_FORMAT_##screen, mode                                   \
        }                                                                                 \
    }
    enum { SUBMITTING, RECORDING };
    const struct CMUnitTest tests[] = {
        TEST(filters_a_moving_scene, R8G8B8A8_UNORM, B8G8R8A8_UNORM, SUBMITTING),
        TEST(filters_a_moving_scene, R8G8B8A8_UNORM, B8G8R8A8_SRGB, RECORDING),
        TEST(filters_a_moving_scene, B8G8R8A8_SRGB, B8G8R8A8_SRGB, SUBMITTING),
        TEST(filters_a_moving_scene, B8G8R8A8_UNORM, R8G8B8A8_SRGB, RECORDING),
        TEST(keeps_the_last_good_script, R8G8B8A8_UNORM, B8G8R8A8_UNORM, SUBMITTING),
        TEST(keeps_the_last_good_script, R8G8B8A8_SRGB, B8G8R8A8_UNORM, RECORDING),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
