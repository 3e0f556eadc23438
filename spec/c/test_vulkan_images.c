/* A host's images: their formats, usages and layouts. And umbra's, in a host's hands. */
#include "vulkan/host.h"

enum { WIDTH = 17, HEIGHT = 13, PIXELS = WIDTH * HEIGHT, BYTES = PIXELS * 4 };

static umbra_context *gpu;
static uint8_t pattern[BYTES];

typedef struct loan {
    texture own;
    umbra_image *wrapped;
} loan;

static int set_up(void **state)
{
    host_set_up(state);
    gpu = host_lend();
    fill_pattern(pattern, BYTES);
    return 0;
}

static int tear_down(void **state)
{
    OK(umbra_context_finish(gpu));
    assert_int_equal(stats_of(gpu).bytes, 0);
    umbra_context_release(gpu);
    return host_tear_down(state);
}

/* The host keeps both copies for itself, whatever umbra is told. */
static loan lend(VkFormat format, VkImageUsageFlags usage, VkImageLayout layout, const void *pixels)
{
    umbra_vulkan_image about =
        UMBRA_STRUCT(umbra_vulkan_image, .format = format, .width = WIDTH, .height = HEIGHT,
                     .usage = usage | COPIES, .layout = layout);
    loan lent = {.own = texture_create(&host, about)};
    if (pixels)
        host_write(&lent.own.about, pixels, BYTES);
    about.image = lent.own.about.image;
    about.usage = usage;
    OK(umbra_vulkan_image_wrap(gpu, &about, &lent.wrapped));
    return lent;
}

static void take_back(loan *lent)
{
    OK(umbra_context_finish(gpu));
    umbra_image_release(lent->wrapped);
    texture_destroy(&host, &lent->own);
}

static void expect_bytes(const loan *lent, const uint8_t *expected)
{
    uint8_t got[BYTES];
    host_read(&lent->own.about, got, BYTES);
    assert_memory_equal(got, expected, BYTES);
}

static umbra_status commit(umbra_command_buffer *cb)
{
    umbra_status status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    return status;
}

/* Drops red and keeps the rest, so swapped channels show, and so does any gamma curve. */
static umbra_status drop_red(umbra_image *src, umbra_image *dst)
{
    umbra_command_buffer *cb = new_commands(gpu);
    encode(
        gpu, cb, "multiply",
        UMBRA_ARGS(UMBRA_IMAGE("a", src), UMBRA_NUMBERS("b", 0, 1, 1, 1), UMBRA_IMAGE("dst", dst)));
    return commit(cb);
}

static const struct {
    VkFormat format;
    int red;
} byte_formats[] = {{VK_FORMAT_R8G8B8A8_UNORM, 0},
                    {VK_FORMAT_R8G8B8A8_SRGB, 0},
                    {VK_FORMAT_B8G8R8A8_UNORM, 2},
                    {VK_FORMAT_B8G8R8A8_SRGB, 2}};

static void without_red(uint8_t *out, int red_in, int red_out)
{
    for (int at = 0; at < BYTES; at += 4) {
        out[at + red_out] = 0;
        out[at + 1] = pattern[at + 1];
        out[at + 2 - red_out] = pattern[at + 2 - red_in];
        out[at + 3] = pattern[at + 3];
    }
}

static void filters_between_every_two_byte_formats(void **state)
{
    (void)state;
    uint8_t expected[BYTES];
    for (size_t in = 0; in < COUNT(byte_formats); in++) {
        loan src = lend(byte_formats[in].format, USAGE(SAMPLED) | USAGE(TRANSFER_SRC),
                        VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL, pattern);
        for (size_t out = 0; out < COUNT(byte_formats); out++) {
            /* It has no layout yet, as a new swapchain image has none. */
            loan dst = lend(byte_formats[out].format, USAGE(TRANSFER_DST) | USAGE(COLOR_ATTACHMENT),
                            VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, NULL);
            OK(drop_red(src.wrapped, dst.wrapped));
            without_red(expected, byte_formats[in].red, byte_formats[out].red);
            expect_bytes(&dst, expected);
            take_back(&dst);
        }
        expect_bytes(&src, pattern);
        take_back(&src);
    }
}

static void filters_an_image_onto_itself(void **state)
{
    (void)state;
    uint8_t expected[BYTES];
    for (size_t i = 0; i < COUNT(byte_formats); i++) {
        loan lent =
            lend(byte_formats[i].format, COPIES, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, pattern);
        OK(drop_red(lent.wrapped, lent.wrapped));
        without_red(expected, byte_formats[i].red, byte_formats[i].red);
        expect_bytes(&lent, expected);
        take_back(&lent);
    }
}

static void needs_no_copy_where_the_usage_allows(void **state)
{
    (void)state;
    uint8_t expected[BYTES];
    loan src = lend(VK_FORMAT_B8G8R8A8_UNORM, USAGE(SAMPLED), VK_IMAGE_LAYOUT_GENERAL, pattern);
    loan dst = lend(VK_FORMAT_R8G8B8A8_UNORM, USAGE(STORAGE), VK_IMAGE_LAYOUT_GENERAL, NULL);
    OK(drop_red(src.wrapped, dst.wrapped));
    without_red(expected, 2, 0);
    expect_bytes(&dst, expected);
    OK(umbra_context_finish(gpu));
    assert_int_equal(stats_of(gpu).bytes, 0);
    take_back(&src);
    take_back(&dst);
}

static void reads_and_writes_in_rgba_order(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT(byte_formats); i++) {
        uint8_t got[BYTES], stored[BYTES];
        float pixel[4];
        for (int at = 0; at < BYTES; at++)
            stored[at] = pattern[at % 2 ? at : at ^ byte_formats[i].red];
        loan lent = lend(byte_formats[i].format, COPIES, VK_IMAGE_LAYOUT_GENERAL, NULL);
        assert_int_equal(umbra_image_format(lent.wrapped), UMBRA_RGBA8);
        OK(umbra_image_write(lent.wrapped, pattern, BYTES));
        expect_bytes(&lent, stored);
        OK(umbra_image_read(lent.wrapped, got, BYTES));
        assert_memory_equal(got, pattern, BYTES);
        OK(umbra_image_pixel(lent.wrapped, WIDTH - 1, HEIGHT - 1, pixel));
        assert_float_equal(pixel[0], pattern[BYTES - 4] / 255.0f, 1e-6);
        take_back(&lent);
    }
}

static void keeps_the_pixels_that_a_copy_does_not_reach(void **state)
{
    (void)state;
    uint8_t expected[BYTES];
    umbra_image *zeros;
    OK(umbra_image_create(gpu, WIDTH, 1, UMBRA_RGBA8, &zeros));
    loan lent = lend(VK_FORMAT_B8G8R8A8_SRGB, COPIES, VK_IMAGE_LAYOUT_GENERAL, pattern);
    umbra_command_buffer *cb = new_commands(gpu);
    OK(umbra_command_buffer_copy(cb, UMBRA_ARGS(UMBRA_IMAGE("src", zeros),
                                                UMBRA_IMAGE("dst", lent.wrapped),
                                                UMBRA_NUMBERS("to", 0, 2))));
    OK(commit(cb));
    memcpy(expected, pattern, BYTES);
    memset(expected + 2 * WIDTH * 4, 0, WIDTH * 4);
    expect_bytes(&lent, expected);
    take_back(&lent);
    umbra_image_release(zeros);
}

static void filters_packed_formats(void **state)
{
    (void)state;
    /* The masks leave finite numbers. Red is in the low bits of both. */
    const struct {
        VkFormat format;
        uint32_t mask, set, red;
    } packed[] = {{VK_FORMAT_A2B10G10R10_UNORM_PACK32, UINT32_MAX, 0, 0x3ff},
                  {VK_FORMAT_B10G11R11_UFLOAT_PACK32, 0x7fdffbff, 0x08020040, 0x7ff}};
    for (size_t i = 0; i < COUNT(packed); i++) {
        uint32_t words[PIXELS];
        VkFormatProperties can;
        vkGetPhysicalDeviceFormatProperties(host.physical, packed[i].format, &can);
        for (uint32_t at = 0; at < PIXELS; at++)
            words[at] = (at * 2654435761u & packed[i].mask) | packed[i].set;
        loan lent = lend(packed[i].format, COPIES | USAGE(SAMPLED), VK_IMAGE_LAYOUT_GENERAL, words);
        umbra_status status = drop_red(lent.wrapped, lent.wrapped);
        if (can.optimalTilingFeatures & VK_FORMAT_FEATURE_BLIT_DST_BIT) {
            OK(status);
            for (int at = 0; at < PIXELS; at++)
                words[at] &= ~packed[i].red;
        } else {
            assert_status(status, UMBRA_ERROR_UNSUPPORTED, "needs a blit");
        }
        expect_bytes(&lent, (const uint8_t *)words);
        take_back(&lent);
    }
}

static void draws_into_an_image(void **state)
{
    (void)state;
    umbra_kernel *kernel;
    umbra_render_options options =
        UMBRA_STRUCT(umbra_render_options, .blend = "add", .depth = true,
                     .fragment.text = "layout(location = 0) out vec4 color;\n"
                                      "void main() { color = vec4(1, 0, 0, 1); }");
    OK(umbra_kernel_create_render(gpu, &options, &kernel));
    for (size_t i = 0; i < COUNT(byte_formats); i++) {
        uint8_t expected[BYTES];
        for (int at = 0; at < BYTES; at++)
            expected[at] = at % 4 == byte_formats[i].red ? 255 : pattern[at];
        loan lent = lend(byte_formats[i].format, USAGE(COLOR_ATTACHMENT) | (i ? COPIES : 0),
                         VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, pattern);
        umbra_command_buffer *cb = new_commands(gpu);
        OK(umbra_kernel_encode(kernel, cb, UMBRA_ARGS(UMBRA_IMAGE("dst", lent.wrapped)), NULL));
        OK(commit(cb));
        expect_bytes(&lent, expected);
        take_back(&lent);
    }
    umbra_kernel_release(kernel);
}

static void names_the_usage_that_work_lacks(void **state)
{
    (void)state;
    const umbra_status no = UMBRA_ERROR_UNSUPPORTED;
    const VkImageLayout layout = VK_IMAGE_LAYOUT_GENERAL;
    uint8_t bytes[BYTES];
    loan plain = lend(VK_FORMAT_R8G8B8A8_UNORM, USAGE(COLOR_ATTACHMENT), layout, pattern);
    loan srgb = lend(VK_FORMAT_B8G8R8A8_SRGB, USAGE(SAMPLED), layout, pattern);
    loan able = lend(VK_FORMAT_R8G8B8A8_UNORM, COPIES, layout, pattern);
    assert_status(drop_red(plain.wrapped, able.wrapped), no,
                  "needs VK_IMAGE_USAGE_TRANSFER_SRC_BIT, or else VK_IMAGE_USAGE_SAMPLED_BIT");
    assert_status(drop_red(able.wrapped, plain.wrapped), no,
                  "needs VK_IMAGE_USAGE_TRANSFER_DST_BIT, or else VK_IMAGE_USAGE_STORAGE_BIT");
    assert_status(drop_red(srgb.wrapped, able.wrapped), no, "TRANSFER_SRC");
    assert_null(strstr(umbra_last_error(), "or else"));
    assert_status(umbra_image_read(plain.wrapped, bytes, BYTES), no, "TRANSFER_SRC");
    assert_status(umbra_image_write(srgb.wrapped, pattern, BYTES), no, "TRANSFER_DST");
    loan *all[] = {&plain, &srgb, &able};
    for (size_t i = 0; i < COUNT(all); i++) {
        expect_bytes(all[i], pattern);
        take_back(all[i]);
    }
}

static void refuses_a_bad_description(void **state)
{
    (void)state;
    loan lent = lend(VK_FORMAT_R8G8B8A8_UNORM, COPIES, VK_IMAGE_LAYOUT_GENERAL, NULL);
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
    REFUSED(format, VK_FORMAT_D32_SFLOAT, UMBRA_ERROR_UNSUPPORTED, "VkFormat 126");
    REFUSED(format, VK_FORMAT_UNDEFINED, UMBRA_ERROR_UNSUPPORTED, "VkFormat 0");
    take_back(&lent);
}

static void refuses_work_on_a_revoked_image(void **state)
{
    (void)state;
    float pixel[4];
    umbra_vulkan_image about = {.struct_size = sizeof about};
    loan lent = lend(VK_FORMAT_R8G8B8A8_UNORM, COPIES | USAGE(SAMPLED) | USAGE(STORAGE),
                     VK_IMAGE_LAYOUT_GENERAL, pattern);
    umbra_command_buffer *cb = new_commands(gpu);
    encode(gpu, cb, "invert",
           UMBRA_ARGS(UMBRA_IMAGE("src", lent.wrapped), UMBRA_IMAGE("dst", lent.wrapped)));
    umbra_vulkan_image_revoke(lent.wrapped);
    texture_destroy(&host, &lent.own);
    assert_status(commit(cb), UMBRA_ERROR_STATE, "taken its 17 x 13 image back");
    assert_status(umbra_image_pixel(lent.wrapped, 0, 0, pixel), UMBRA_ERROR_STATE, "taken");
    assert_status(umbra_vulkan_image_export(lent.wrapped, &about), UMBRA_ERROR_STATE, "taken");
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

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(filters_between_every_two_byte_formats),
        TEST(filters_an_image_onto_itself),
        TEST(needs_no_copy_where_the_usage_allows),
        TEST(reads_and_writes_in_rgba_order),
        TEST(keeps_the_pixels_that_a_copy_does_not_reach),
        TEST(filters_packed_formats),
        TEST(draws_into_an_image),
        TEST(names_the_usage_that_work_lacks),
        TEST(refuses_a_bad_description),
        TEST(refuses_work_on_a_revoked_image),
        TEST(hands_out_its_own_images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
