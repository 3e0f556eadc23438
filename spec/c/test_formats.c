/* The formats whose libraries are loaded at first use, from C and with no device. */
#include "codec/encode.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

/* Large enough for each library to start its threads. */
enum { WIDTH = 512, HEIGHT = 288, PAGES = 3, HANG_SECONDS = 120 };

static uint8_t picture[HEIGHT][WIDTH][4];

static int paint(void **state)
{
    (void)state;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            memcpy(picture[y][x], (uint8_t[]){(uint8_t)(x / 2), (uint8_t)(y / 2), 100, 255}, 4);
    return 0;
}

static void count_failed_round_trip(const umbra_file_format *format, void *failures)
{
    if (!format->writes || !format->reads)
        return;
    void *bytes;
    size_t length;
    umbra_pixels again = {0};
    if (umbra_pixels_encode(&(umbra_pixels){WIDTH, HEIGHT, UMBRA_RGBA8, picture},
                            format->extensions[0], NULL, &bytes, &length) == UMBRA_OK)
        umbra_pixels_decode(bytes, length, NULL, &again);
    *(int *)failures += again.width != WIDTH;
    umbra_free(again.data);
    umbra_free(bytes);
}

static int failed_round_trips(void)
{
    static const char *const types[] = {"png", "jpg", "webp", "avif", "heic", "jxl", "tif",
                                        "gif", "exr", "hdr",  "bmp",  "tga",  "ppm"};
    int failures = 0;
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        umbra_file_formats_list(types[i], count_failed_round_trip, &failures);
    return failures;
}

static void a_forked_child_reads_and_writes_what_its_parent_has(void **state)
{
    (void)state;
    assert_int_equal(failed_round_trips(), 0);
    pid_t child = fork();
    if (child == 0) {
        alarm(HANG_SECONDS);
        _exit(failed_round_trips());
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

/* Each page is one pixel. Only the last has colour, so the file is begun again. */
static umbra_status give_page(void *pages, uint32_t top, umbra_pixels *band)
{
    *band = (umbra_pixels){1, 1, UMBRA_RGBA8, (uint8_t *)pages + 4 * (size_t)top};
    return UMBRA_OK;
}

static void a_tiff_gets_a_page_for_each_frame(void **state)
{
    (void)state;
    if (umbra_tiff.load_library() != UMBRA_OK)
        skip();
    uint8_t pages[PAGES][4] = {{10, 10, 10, 255}, {20, 20, 20, 255}, {30, 40, 50, 255}};
    umbra_encoding how;
    umbra_stream file = {0};
    assert_int_equal(umbra_encoding_create("tif", NULL, NULL, &how), UMBRA_OK);
    umbra_encoding_choose_depth(&how, 8, 0);
    assert_int_equal(
        umbra_encode(&(umbra_picture){1, 1, PAGES, give_page, .user = pages}, &how, &file),
        UMBRA_OK);
    umbra_load_options options = UMBRA_STRUCT(umbra_load_options, .frame = 0);
    umbra_pixels page;
    for (; options.frame < PAGES; options.frame++) {
        assert_int_equal(umbra_pixels_decode(file.bytes, file.length, &options, &page), UMBRA_OK);
        assert_memory_equal(page.data, pages[options.frame], 4);
        umbra_free(page.data);
    }
    options = UMBRA_STRUCT(umbra_load_options, .refuse_animation = true);
    assert_int_equal(umbra_pixels_decode(file.bytes, file.length, &options, &page),
                     UMBRA_ERROR_UNSUPPORTED);
    assert_non_null(strstr(umbra_last_error(), "a multi-page TIFF"));
    umbra_stream_close(&file);
    umbra_encoding_free(&how);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forked_child_reads_and_writes_what_its_parent_has),
        cmocka_unit_test(a_tiff_gets_a_page_for_each_frame),
    };
    return cmocka_run_group_tests(tests, paint, NULL);
}
