/* umbra/opengl.h, on EGL with no display. Drivers that lack something are played by loaders that
 * wrap the real one. */
#include "egl.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <umbra/opengl.h>

#define OK(call) expect_ok(call, #call)

enum { DEVICE_UUID = 0x9597, DRIVER_UUID = 0x9598 };

static EGLContext opengl;
static umbra_context *gpu;
static const char *hidden_extension;
static GLenum changed_uuid;

static void expect_ok(umbra_status status, const char *call)
{
    if (status != UMBRA_OK)
        fail_msg("%s: %s", call, umbra_last_error());
}

static void expect_failure(umbra_status status, umbra_status expected, const char *part)
{
    assert_int_equal(status, expected);
    if (!strstr(umbra_last_error(), part))
        fail_msg("expected '%s' in: %s", part, umbra_last_error());
}

static const GLubyte *get_extension(GLenum name, GLuint index)
{
    const GLubyte *real = glGetStringi(name, index);
    return hidden_extension && strcmp((const char *)real, hidden_extension) == 0
               ? (const GLubyte *)"GL_hidden"
               : real;
}

static void get_device_uuid(GLenum name, GLuint index, GLubyte *out)
{
    ((void (*)(GLenum, GLuint, GLubyte *))eglGetProcAddress("glGetUnsignedBytei_vEXT"))(name, index,
                                                                                        out);
    out[15] ^= name == changed_uuid;
}

static void get_driver_uuid(GLenum name, GLubyte *out)
{
    ((void (*)(GLenum, GLubyte *))eglGetProcAddress("glGetUnsignedBytevEXT"))(name, out);
    out[15] ^= name == changed_uuid;
}

static umbra_opengl_function loader(const char *name)
{
    if (strcmp(name, "glGetStringi") == 0)
        return (umbra_opengl_function)get_extension;
    if (strcmp(name, "glGetUnsignedBytei_vEXT") == 0)
        return (umbra_opengl_function)get_device_uuid;
    if (strcmp(name, "glGetUnsignedBytevEXT") == 0)
        return (umbra_opengl_function)get_driver_uuid;
    return eglGetProcAddress(name);
}

static umbra_context_stats stats(void)
{
    umbra_context_stats all = {.struct_size = sizeof all};
    OK(umbra_context_finish(gpu));
    OK(umbra_context_get_stats(gpu, &all));
    return all;
}

/* A test's state is the name of an extension to hide, or NULL. */
static int set_up(void **state)
{
    hidden_extension = *state;
    changed_uuid = 0;
    umbra_status status = umbra_opengl_context_create(loader, NULL, &gpu);
    if (status != UMBRA_OK)
        printf("%s\n", umbra_last_error());
    return status != UMBRA_OK;
}

static int tear_down(void **state)
{
    (void)state;
    assert_int_equal(stats().bytes, 0);
    assert_int_equal(stats().validation_messages, 0);
    umbra_context_release(gpu);
    assert_non_null(eglQueryString(eglGetCurrentDisplay(), EGL_VERSION)); /* it is not terminated */
    assert_non_null(glGetString(GL_VERSION));
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return 0;
}

static umbra_image *shared_image(uint32_t width, uint32_t height, umbra_format format)
{
    umbra_image *image;
    OK(umbra_opengl_image_create(gpu, width, height, format, &image));
    return image;
}

static umbra_status invert(umbra_image *from, umbra_image *to)
{
    umbra_kernel *kernel;
    umbra_image *recipe;
    OK(umbra_kernel_open(gpu, "invert", &kernel));
    OK(umbra_recipe_create(kernel, UMBRA_ARGS(UMBRA_IMAGE("src", from)), &recipe));
    umbra_status status = umbra_recipe_render(recipe, to);
    umbra_image_release(recipe);
    umbra_kernel_release(kernel);
    return status;
}

static void share_pixels(umbra_format format, GLenum channels, GLenum type, int width, int height)
{
    size_t bytes = (size_t)width * (size_t)height * umbra_format_pixel_bytes(format);
    uint8_t *expected = calloc(2, bytes), *got = expected + bytes;
    umbra_image *image = shared_image((uint32_t)width, (uint32_t)height, format);
    GLuint texture = umbra_opengl_image_texture(image);
    memset(got, 1, bytes);
    glGetTextureImage(texture, 0, channels, type, (GLsizei)bytes, got);
    assert_memory_equal(got, expected, bytes);

    /* Any samples made of these bytes are ordinary numbers. */
    for (size_t i = 0; i < bytes; i++)
        expected[i] = (uint8_t)(8 + i % 101);
    glTextureSubImage2D(texture, 0, 0, 0, width, height, channels, type, expected);
    OK(umbra_image_read(image, got, bytes));
    assert_memory_equal(got, expected, bytes);

    for (size_t i = 0; i < bytes; i++)
        expected[i] = (uint8_t)(9 + i % 103);
    OK(umbra_image_write(image, expected, bytes));
    glGetTextureImage(texture, 0, channels, type, (GLsizei)bytes, got);
    assert_memory_equal(got, expected, bytes);
    umbra_image_release(image);
    free(expected);
}

static void every_format_starts_as_zeros_and_is_shared_both_ways(void **state)
{
    (void)state;
    static const GLenum formats[][2] = {[UMBRA_RGBA8] = {GL_RGBA, GL_UNSIGNED_BYTE},
                                        [UMBRA_RGBA16] = {GL_RGBA, GL_UNSIGNED_SHORT},
                                        [UMBRA_RGBA16F] = {GL_RGBA, GL_HALF_FLOAT},
                                        [UMBRA_RGBA32F] = {GL_RGBA, GL_FLOAT},
                                        [UMBRA_R8] = {GL_RED, GL_UNSIGNED_BYTE},
                                        [UMBRA_R32F] = {GL_RED, GL_FLOAT},
                                        [UMBRA_R16] = {GL_RED, GL_UNSIGNED_SHORT},
                                        [UMBRA_R16F] = {GL_RED, GL_HALF_FLOAT},
                                        [UMBRA_RG8] = {GL_RG, GL_UNSIGNED_BYTE},
                                        [UMBRA_RG16F] = {GL_RG, GL_HALF_FLOAT},
                                        [UMBRA_RG32F] = {GL_RG, GL_FLOAT}};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (umbra_format format = 0; umbra_format_name(format); format++) {
        share_pixels(format, formats[format][0], formats[format][1], 1, 1);
        share_pixels(format, formats[format][0], formats[format][1], 251, 67);
    }
}

/* Nothing here waits until the end, so a missing semaphore shows as a pixel of another frame. */
static void work_takes_its_turn_among_opengl_commands(void **state)
{
    enum { FRAMES = 100 };
    bool is_slow = strcmp(umbra_context_device(gpu)->type, "cpu") == 0;
    int side = is_slow ? 128 : 4096;
    if (*state)
        assert_false(umbra_opengl_has_semaphores(gpu));
    umbra_image *scene = shared_image((uint32_t)side, (uint32_t)side, UMBRA_RGBA8),
                *screen = shared_image((uint32_t)side, (uint32_t)side, UMBRA_RGBA8);
    GLuint framebuffer = framebuffer_for(umbra_opengl_image_texture(scene)), history;
    glCreateTextures(GL_TEXTURE_2D, 1, &history);
    glTextureStorage2D(history, 1, GL_RGBA8, FRAMES, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        fill_rectangle(framebuffer, 0, 0, side, side, (const float[]){(float)frame / 255, 0, 0, 1});
        /* Every other frame is filtered in place. */
        umbra_image *result = frame % 2 ? scene : screen;
        OK(invert(scene, result));
        glCopyImageSubData(umbra_opengl_image_texture(result), GL_TEXTURE_2D, 0, side - 1, side - 1,
                           0, history, GL_TEXTURE_2D, 0, frame, 0, 0, 1, 1, 1);
    }
    uint8_t pixels[FRAMES][4];
    glGetTextureImage(history, 0, GL_RGBA, GL_UNSIGNED_BYTE, sizeof pixels, pixels);
    for (int frame = 0; frame < FRAMES; frame++)
        assert_memory_equal(pixels[frame], ((uint8_t[]){(uint8_t)(255 - frame), 255, 255, 255}), 4);
    glDeleteTextures(1, &history);
    glDeleteFramebuffers(1, &framebuffer);
    umbra_image_release(scene);
    umbra_image_release(screen);
}

static GLint integer(GLenum name)
{
    GLint value;
    glGetIntegerv(name, &value);
    return value;
}

static void the_hosts_state_is_left_as_it_was(void **state)
{
    (void)state;
    GLuint own;
    glActiveTexture(GL_TEXTURE3);
    glGenTextures(1, &own);
    glBindTexture(GL_TEXTURE_2D, own);
    glEnable(0); /* an error that the host has not yet asked for */
    umbra_image *image = shared_image(8, 8, UMBRA_RGBA8);
    OK(invert(image, image));
    umbra_image_release(image);
    OK(umbra_context_finish(gpu));
    assert_int_equal(integer(GL_ACTIVE_TEXTURE), GL_TEXTURE3);
    assert_int_equal(integer(GL_TEXTURE_BINDING_2D), own);
    assert_int_equal(integer(GL_SAMPLER_BINDING), 0);
    assert_int_equal(integer(GL_DRAW_FRAMEBUFFER_BINDING), 0);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    glDeleteTextures(1, &own);
}

static void a_texture_goes_with_its_image_and_counts_in_the_budget(void **state)
{
    (void)state;
    umbra_image *image = shared_image(512, 512, UMBRA_RGBA8), *more;
    GLuint texture = umbra_opengl_image_texture(image);
    assert_true(stats().bytes >= 1 << 20);
    OK(umbra_context_set_budget(gpu, stats().bytes + (1 << 19)));
    expect_failure(umbra_opengl_image_create(gpu, 512, 512, UMBRA_RGBA8, &more), UMBRA_ERROR_MEMORY,
                   "budget");
    uint64_t reserved = stats().reserved_bytes;
    umbra_image_release(image);
    assert_false(glIsTexture(texture));
    assert_true(stats().reserved_bytes <= reserved - (1 << 20));
}

static void an_image_waits_for_its_context_to_be_current_again(void **state)
{
    (void)state;
    umbra_image *kept = shared_image(8, 8, UMBRA_RGBA8), *dropped = shared_image(8, 8, UMBRA_RGBA8);
    GLuint texture = umbra_opengl_image_texture(dropped);
    OK(umbra_context_finish(gpu));
    egl_make_current(EGL_NO_CONTEXT);
    assert_int_equal(umbra_opengl_image_texture(kept), 0);
    expect_failure(invert(kept, kept), UMBRA_ERROR_STATE, "not current");
    expect_failure(umbra_image_pixel(kept, 0, 0, (float[4]){0}), UMBRA_ERROR_STATE, "not current");
    umbra_image_release(dropped);
    egl_make_current(opengl);
    assert_true(glIsTexture(texture));
    OK(invert(kept, kept));
    assert_false(glIsTexture(texture));
    umbra_image_release(kept);
}

/* As when a game changes its window's mode. The new context hands out the same names again. */
static void a_new_context_loses_none_of_its_textures_to_old_images(void **state)
{
    (void)state;
    egl_close(opengl);
    opengl = egl_open();
    OK(umbra_opengl_attach(gpu, loader));
    umbra_image *old = shared_image(8, 8, UMBRA_RGBA8);
    egl_close(opengl);
    opengl = egl_open();
    OK(umbra_opengl_attach(gpu, loader));
    umbra_image *fresh = shared_image(8, 8, UMBRA_RGBA8);
    expect_failure(invert(old, fresh), UMBRA_ERROR_STATE, "destroyed");
    umbra_image_release(old);
    OK(invert(fresh, fresh));
    OK(umbra_context_finish(gpu));
    assert_true(glIsTexture(umbra_opengl_image_texture(fresh)));
    umbra_image_release(fresh);
}

static void what_is_missing_is_named(void **state)
{
    (void)state;
    umbra_context *other;
    umbra_image *image;
    hidden_extension = "GL_EXT_memory_object_fd";
    expect_failure(umbra_opengl_context_create(loader, NULL, &other), UMBRA_ERROR_UNSUPPORTED,
                   "lacks GL_EXT_memory_object_fd");
    hidden_extension = NULL;
    changed_uuid = DEVICE_UUID;
    expect_failure(umbra_opengl_context_create(loader, NULL, &other), UMBRA_ERROR_UNSUPPORTED,
                   "no Vulkan device has the UUID");
    changed_uuid = DRIVER_UUID;
    expect_failure(umbra_opengl_context_create(loader, NULL, &other), UMBRA_ERROR_UNSUPPORTED,
                   "have different UUIDs");
    assert_null(other);

    OK(umbra_context_create(NULL, &other));
    changed_uuid = DEVICE_UUID;
    expect_failure(umbra_opengl_attach(other, loader), UMBRA_ERROR_UNSUPPORTED, "another UUID");
    expect_failure(umbra_opengl_image_create(other, 8, 8, UMBRA_RGBA8, &image), UMBRA_ERROR_STATE,
                   "umbra_opengl_attach");
    OK(umbra_image_create(other, 8, 8, UMBRA_RGBA8, &image));
    assert_int_equal(umbra_opengl_image_texture(image), 0);
    egl_make_current(EGL_NO_CONTEXT);
    expect_failure(umbra_opengl_attach(other, loader), UMBRA_ERROR_UNSUPPORTED,
                   "no OpenGL context is current");
    egl_make_current(opengl);
    umbra_image_release(image);
    umbra_context_release(other);
}

static void needs_drivers_that_share(void **state)
{
    (void)state;
    printf("%s\n", umbra_last_error());
    skip();
}

#define TEST(name, hidden) cmocka_unit_test_prestate_setup_teardown(name, set_up, tear_down, hidden)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_format_starts_as_zeros_and_is_shared_both_ways, NULL),
        TEST(work_takes_its_turn_among_opengl_commands, NULL),
        TEST(work_takes_its_turn_among_opengl_commands, "GL_EXT_semaphore_fd"),
        TEST(the_hosts_state_is_left_as_it_was, NULL),
        TEST(a_texture_goes_with_its_image_and_counts_in_the_budget, NULL),
        TEST(an_image_waits_for_its_context_to_be_current_again, NULL),
        TEST(a_new_context_loses_none_of_its_textures_to_old_images, NULL),
        TEST(what_is_missing_is_named, NULL),
    };
    const struct CMUnitTest none[] = {cmocka_unit_test(needs_drivers_that_share)};
    opengl = egl_open();
    /* `./dev hosts` runs the example, which fails where this skips. */
    bool can_share = umbra_opengl_context_create(loader, NULL, &gpu) == UMBRA_OK;
    umbra_context_release(gpu);
    int failures = can_share ? cmocka_run_group_tests(tests, NULL, NULL)
                             : cmocka_run_group_tests(none, NULL, NULL);
    egl_close(opengl);
    return failures;
}
