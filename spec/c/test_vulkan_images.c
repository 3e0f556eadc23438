/* What umbra refuses to do with a host's images, and its own images in a host's hands. */
#include "vulkan/import.h"

static VKAPI_ATTR void VKAPI_CALL no_graphics(VkPhysicalDevice physical, uint32_t *count,
                                              VkQueueFamilyProperties *out)
{
    vkGetPhysicalDeviceQueueFamilyProperties(physical, count, out);
    out[host.family].queueFlags &= ~VK_QUEUE_GRAPHICS_BIT;
}

static void refuses_a_blit_on_a_queue_that_only_computes(void **state)
{
    (void)state;
    static const replacement list[] = {
        {"vkGetPhysicalDeviceQueueFamilyProperties", (PFN_vkVoidFunction)no_graphics}, {0}};
    uint8_t expected[BYTES];
    umbra_context_release(gpu);
    host_replace(list);
    gpu = host_lend();
import rgba = lend(VK_FORMAT_R8G8B8A8_SRGB, COPIES, VK_IMAGE_LAYOUT_GENERAL, pattern);
import bgra = lend(VK_FORMAT_B8G8R8A8_UNORM, COPIES, VK_IMAGE_LAYOUT_GENERAL, pattern);
    assert_status(drop_red(rgba.wrapped, bgra.wrapped), UMBRA_ERROR_UNSUPPORTED, "needs a blit");
    OK(drop_red(rgba.wrapped, rgba.wrapped));
    without_red(expected, 0, 0);
    expect_bytes(&rgba, expected);
    take_back(&rgba);
    take_back(&bgra);
}

static void names_the_usage_that_work_lacks(void **state)
{
    (void)state;
    const umbra_status no = UMBRA_ERROR_UNSUPPORTED;
    const VkImageLayout layout = VK_IMAGE_LAYOUT_GENERAL;
    uint8_t bytes[BYTES];
import plain = lend(VK_FORMAT_R8G8B8A8_UNORM, USAGE(COLOR_ATTACHMENT), layout, pattern);
import srgb = lend(VK_FORMAT_B8G8R8A8_SRGB, USAGE(SAMPLED), layout, pattern);
import able = lend(VK_FORMAT_R8G8B8A8_UNORM, COPIES, layout, pattern);
    assert_status(drop_red(plain.wrapped, able.wrapped), no,
                  "needs VK_IMAGE_USAGE_TRANSFER_SRC_BIT, or else VK_IMAGE_USAGE_SAMPLED_BIT");
    assert_status(drop_red(able.wrapped, plain.wrapped), no,
                  "needs VK_IMAGE_USAGE_TRANSFER_DST_BIT, or else VK_IMAGE_USAGE_STORAGE_BIT");
    assert_status(drop_red(srgb.wrapped, able.wrapped), no, "TRANSFER_SRC");
    assert_null(strstr(umbra_last_error(), "or else"));
    assert_status(umbra_image_read(plain.wrapped, bytes, BYTES), no, "TRANSFER_SRC");
    assert_status(umbra_image_write(srgb.wrapped, pattern, BYTES), no, "TRANSFER_DST");
    import *all[] = {&plain, &srgb, &able};
    for (size_t i = 0; i < COUNT(all); i++) {
        expect_bytes(all[i], pattern);
        take_back(all[i]);
    }
}

static void refuses_a_bad_description(void **state)
{
    (void)state;
import lent = lend(VK_FORMAT_R8G8B8A8_UNORM, COPIES, VK_IMAGE_LAYOUT_GENERAL, NULL);
    umbra_vulkan_image bad;
    umbra_image *image;
#define REFUSED(field, value, status, part)                                  \
    bad = lent.own.about, bad.field = value;                                 \
    assert_status(umbra_vulkan_image_wrap(gpu, &bad, &image), status, part); \
    assert_null(image)
    REFUSED(struct_size, 0, UMBRA_ERROR_ARGUMENT, "struct_size");
    REFUSED(image, VK_NULL_HANDLE, UMBRA_ERROR_ARGUMENT, "'image'");
    REFUSED(height, 0, UMBRA_ERROR_ARGUMENT, "'height'");
    REFUSED(width, UINT32_MAX, UMBRA_ERROR_UNSUPPORTED, "limit");
    REFUSED(layout, VK_IMAGE_LAYOUT_UNDEFINED, UMBRA_ERROR_ARGUMENT, "'layout'");
    REFUSED(format, VK_FORMAT_S8_UINT, UMBRA_ERROR_UNSUPPORTED, "VkFormat 127");
    REFUSED(format, VK_FORMAT_D32_SFLOAT, UMBRA_ERROR_UNSUPPORTED, "SAMPLED_BIT");
    REFUSED(format, VK_FORMAT_UNDEFINED, UMBRA_ERROR_UNSUPPORTED, "VkFormat 0");
    take_back(&lent);
}

static void refuses_work_on_a_revoked_image(void **state)
{
    (void)state;
    float pixel[4];
    umbra_vulkan_image about = {.struct_size = sizeof about};
import lent = lend(VK_FORMAT_R8G8B8A8_UNORM, COPIES | USAGE(SAMPLED) | USAGE(STORAGE), VK_IMAGE_LAYOUT_GENERAL, pattern);
    umbra_command_buffer *cb = new_commands(gpu);
    encode(gpu, cb, "invert",
           UMBRA_ARGS(UMBRA_IMAGE("src", lent.wrapped), UMBRA_IMAGE("dst", lent.wrapped)));
    umbra_vulkan_image_revoke(lent.wrapped);
    texture_destroy(&host, &lent.own);
    assert_status(commit(cb), UMBRA_ERROR_STATE, "revoked its 17 x 13 image");
    assert_status(umbra_image_pixel(lent.wrapped, 0, 0, pixel), UMBRA_ERROR_STATE, "revoked");
    assert_status(umbra_vulkan_image_export(lent.wrapped, &about), UMBRA_ERROR_STATE, "revoked");
    umbra_image_release(lent.wrapped);
}

static void hands_out_its_own_images(void **state)
{
    (void)state;
    uint8_t got[BYTES], expected[BYTES] = {0};
    umbra_image *image;
    umbra_vulkan_image about = {.struct_size = sizeof about};
    OK(umbra_image_create(gpu, WIDTH, HEIGHT, UMBRA_RGBA8, &image));
    OK(umbra_vulkan_image_export(image, &about));
    assert_int_equal(about.format, VK_FORMAT_R8G8B8A8_UNORM);
    assert_true(about.usage & USAGE(SAMPLED));
    host_read(&about, got, BYTES);
    assert_memory_equal(got, expected, BYTES);

    host_write(&about, pattern, BYTES);
    umbra_vulkan_image_revoke(image);
    OK(drop_red(image, image));
    host_read(&about, got, BYTES);
    without_red(expected, 0, 0);
    assert_memory_equal(got, expected, BYTES);

    umbra_command_buffer *cb = new_commands(gpu);
    umbra_image *transient = encode(gpu, cb, "invert", UMBRA_ARGS(UMBRA_IMAGE("src", image)));
    assert_status(umbra_vulkan_image_export(transient, &about), UMBRA_ERROR_ARGUMENT, "transient");
    umbra_command_buffer_release(cb);
    umbra_image_release(image);
}

static void reads_a_depth_image_and_never_writes_it(void **state)
{
    (void)state;
    umbra_vulkan_image about = UMBRA_STRUCT(
        umbra_vulkan_image, .format = VK_FORMAT_D16_UNORM, .width = WIDTH, .height = HEIGHT,
        .usage = USAGE(SAMPLED) | COPIES, .layout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
import depth = {.own = texture_create(& host, about) };
    VkImageMemoryBarrier fresh = {VK_TYPE(IMAGE_MEMORY_BARRIER),
                                  .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                  .newLayout = about.layout, .image = depth.own.about.image,
                                  .subresourceRange = {VK_IMAGE_ASPECT_DEPTH_BIT, 0, 1, 0, 1}};
    VkCommandBuffer commands = host_begin();
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                         VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, NULL, 0, NULL, 1, &fresh);
    vkCmdClearDepthStencilImage(commands, fresh.image, about.layout,
                                &(VkClearDepthStencilValue){.depth = 0.4f}, 1,
                                &fresh.subresourceRange);
    host_run(commands);
    OK(umbra_vulkan_image_wrap(gpu, &depth.own.about, &depth.wrapped));

    umbra_image *copy;
    float rgba[4];
    OK(umbra_image_create(gpu, WIDTH, HEIGHT, UMBRA_RGBA32F, &copy));
    OK(drop_red(depth.wrapped, copy));
    OK(umbra_image_pixel(copy, 3, 2, rgba));
    assert_true(rgba[0] == 0 && fabs(rgba[1] - 0.4) < 1e-4 && fabs(rgba[2] - 0.4) < 1e-4);
    assert_status(umbra_image_write(depth.wrapped, pattern, BYTES), UMBRA_ERROR_UNSUPPORTED,
                  "depth");
    umbra_image_release(copy);
    take_back(&depth);
}

static void lends_and_borrows_levels_and_layers(void **state)
{
    (void)state;
    for (int is_cube = 0; is_cube < 2; is_cube++) {
        umbra_image *images[2], *levels[2];
        umbra_vulkan_image about = {.struct_size = sizeof about};
        OK(umbra_image_create_with(gpu,
                                   &UMBRA_STRUCT(umbra_image_options, .width = 4, .height = 4,
                                                 .levels = 2, .depth = is_cube ? 0 : 12,
                                                 .is_cube = is_cube),
                                   &images[0]));
        OK(umbra_vulkan_image_export(images[0], &about));
        OK(umbra_vulkan_image_wrap(gpu, &about, &images[1]));
        uint8_t got[2 * 2 * 6 * 4];
        for (int i = 0; i < 2; i++)
            OK(umbra_image_level(images[i], 1, &levels[i]));
        OK(umbra_image_write(levels[1], pattern, sizeof got));
        OK(umbra_image_read(levels[0], got, sizeof got));
        assert_memory_equal(got, pattern, sizeof got);
        for (int i = 2; i--;) {
            umbra_image_release(levels[i]);
            umbra_image_release(images[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(refuses_a_blit_on_a_queue_that_only_computes),
        TEST(names_the_usage_that_work_lacks),
        TEST(refuses_a_bad_description),
        TEST(refuses_work_on_a_revoked_image),
        TEST(hands_out_its_own_images),
        TEST(reads_a_depth_image_and_never_writes_it),
        TEST(lends_and_borrows_levels_and_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
