/* Files in host memory. JPEGs that are cut into strips are checked against plain libjpeg. */
#include "base/array.h"
#include "codec/encode.h"
#include "codec/jpeg.h"

#include <math.h>
#include <pthread.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

/* Enough for several threads, and no multiple of a block. */
enum { WIDTH = 1021, HEIGHT = 777, BYTES = WIDTH * HEIGHT * 4 };

static uint8_t samples[BYTES], reference[BYTES];
static const umbra_pixels picture = {WIDTH, HEIGHT, UMBRA_RGBA8, samples};

typedef struct file {
    unsigned char *bytes;
    unsigned long length;
} file;

typedef struct layout {
    J_COLOR_SPACE space;
    int across, down, quality;
    unsigned restart_blocks; /* 0 for one marker a row */
} layout;

static int paint(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < BYTES; i++)
        samples[i] = i % 4 == 3 ? 255 : (uint8_t)(i / 4 / WIDTH * (i % 4 * 9 + 5) + i * i % 41);
    return 0;
}

static file compress_plainly(layout how)
{
    file out = {0};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &out.bytes, &out.length);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, how.space);
    jpeg_set_quality(&jpeg, how.quality, TRUE);
    jpeg.comp_info[0].h_samp_factor = how.across;
    jpeg.comp_info[0].v_samp_factor = how.down;
    jpeg.restart_in_rows = !how.restart_blocks;
    jpeg.restart_interval = how.restart_blocks;
    jpeg_start_compress(&jpeg, TRUE);
    for (size_t y = 0; y < HEIGHT; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){samples + y * WIDTH * 4}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return out;
}

/* Fills `reference`, and returns whether umbra would have cut the file into strips. */
static bool decompress_plainly(file in)
{
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, in.bytes, in.length);
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_EXT_RGBA;
    bool is_cut = umbra_jpeg_read_strips(&jpeg, in.bytes, in.length,
                                         &(umbra_pixels){WIDTH, HEIGHT, UMBRA_RGBA8, reference});
    jpeg_start_decompress(&jpeg);
    for (size_t y = 0; y < HEIGHT; y++)
        jpeg_read_scanlines(&jpeg, &(JSAMPROW){reference + y * WIDTH * 4}, 1);
    jpeg_destroy_decompress(&jpeg);
    return is_cut;
}

static void strips_join_into_the_bytes_of_one_thread(void **state)
{
    (void)state;
    const layout layouts[] = {{JCS_YCbCr, 2, 2, 89, 0}, {JCS_YCbCr, 1, 1, 90, 0}};
    for (const layout *how = layouts; how < layouts + UMBRA_COUNT(layouts); how++) {
        file expected = compress_plainly(*how);
        void *bytes;
        size_t length;
        umbra_save_options options = UMBRA_STRUCT(umbra_save_options, .quality = how->quality);
        assert_int_equal(umbra_pixels_encode(&picture, "jpg", &options, &bytes, &length), UMBRA_OK);
        assert_int_equal(length, expected.length);
        assert_int_equal(memcmp(bytes, expected.bytes, length), 0);
        umbra_free(bytes);
        free(expected.bytes);
    }
}

static void strips_decode_to_the_pixels_of_one_thread(void **state)
{
    (void)state;
    const struct {
        layout layout;
        bool is_cut;
    } cases[] = {{{JCS_YCbCr, 2, 2, 80, 0}, true},     {{JCS_YCbCr, 2, 1, 80, 0}, true},
                 {{JCS_YCbCr, 1, 2, 80, 0}, true},     {{JCS_YCbCr, 1, 1, 80, 4}, true},
                 {{JCS_GRAYSCALE, 2, 2, 80, 0}, true}, {{JCS_YCbCr, 2, 2, 80, 5}, false},
                 {{JCS_YCbCr, 1, 4, 80, 0}, false}};
    for (size_t i = 0; i < UMBRA_COUNT(cases); i++) {
        file in = compress_plainly(cases[i].layout);
        assert_int_equal(decompress_plainly(in), cases[i].is_cut);
        umbra_pixels out;
        assert_int_equal(umbra_pixels_decode(in.bytes, in.length, NULL, &out), UMBRA_OK);
        assert_int_equal(memcmp(out.data, reference, BYTES), 0);
        umbra_free(out.data);
        free(in.bytes);
    }
}

static void damage_in_a_late_strip_is_an_error(void **state)
{
    (void)state;
    file in = compress_plainly((layout){JCS_YCbCr, 2, 2, 80, 0});
    memset(in.bytes + in.length * 9 / 10, 0, 2000);
    umbra_pixels out;
    assert_int_equal(umbra_pixels_decode(in.bytes, in.length, NULL, &out), UMBRA_ERROR_FILE);
    assert_non_null(strstr(umbra_last_error(), "JPEG"));
    assert_null(out.data);
    free(in.bytes);
}

/* A band this low is one thread's work. */
static umbra_status low_band(void *user, uint32_t top, umbra_pixels *band)
{
    (void)user;
    *band = umbra_rows_of(&picture, top, UMBRA_MIN(UMBRA_BAND_STEP, HEIGHT - top));
    return UMBRA_OK;
}

static void the_bytes_depend_on_neither_threads_nor_bands(void **state)
{
    (void)state;
    for (const char *const *type = UMBRA_LIST("png", "jpg"); *type; type++) {
        void *bytes;
        size_t length;
        umbra_encoding how;
        umbra_stream banded = {0};
        assert_int_equal(umbra_pixels_encode(&picture, *type, NULL, &bytes, &length), UMBRA_OK);
        assert_int_equal(umbra_encoding_create(*type, NULL, NULL, &how), UMBRA_OK);
        assert_int_equal(
            umbra_encode(&(umbra_picture){WIDTH, HEIGHT, 1, .rows = low_band}, &how, &banded),
            UMBRA_OK);
        assert_int_equal(banded.length, length);
        assert_int_equal(memcmp(banded.bytes, bytes, length), 0);
        umbra_stream_close(&banded);
        umbra_encoding_free(&how);
        umbra_free(bytes);
    }
}

/* A stranger's file goes through libspng alone. */
static void both_png_readers_take_every_level(void **state)
{
    (void)state;
    for (int level = 0; level <= 2; level++) {
        void *bytes;
        size_t length;
        umbra_save_options options = UMBRA_STRUCT(
            umbra_save_options, .args = &UMBRA_NUMBER("compression", level), .arg_count = 1);
        assert_int_equal(umbra_pixels_encode(&picture, "png", &options, &bytes, &length), UMBRA_OK);
        for (int untrusted = 0; untrusted < 2; untrusted++) {
            umbra_load_options how = UMBRA_STRUCT(umbra_load_options, .untrusted = untrusted);
            umbra_pixels out;
            assert_int_equal(umbra_pixels_decode(bytes, length, &how, &out), UMBRA_OK);
            assert_int_equal(memcmp(out.data, samples, BYTES), 0);
            umbra_free(out.data);
            assert_int_equal(umbra_pixels_decode(bytes, length - 40, &how, &out), UMBRA_ERROR_FILE);
        }
        umbra_free(bytes);
    }
}

/* Returns its argument if all went right. */
static void *round_trips(void *type)
{
    umbra_pixels small = {61, 47, UMBRA_RGBA8, samples};
    bool is_right = true;
    for (int i = 0; i < 20 && is_right; i++) {
        void *bytes;
        size_t length;
        umbra_pixels out, cut;
        if (umbra_pixels_encode(&small, type, NULL, &bytes, &length) != UMBRA_OK)
            return NULL;
        is_right = umbra_pixels_decode(bytes, length, NULL, &out) == UMBRA_OK &&
                   memcmp(out.data, samples, small.height * umbra_row_bytes(&small)) == 0 &&
                   umbra_pixels_decode(bytes, length / 2, NULL, &cut) == UMBRA_ERROR_FILE &&
                   strstr(umbra_last_error(), type);
        umbra_free(out.data);
        umbra_free(bytes);
    }
    return is_right ? type : NULL;
}

static void threads_keep_their_own_pixels_and_errors(void **state)
{
    (void)state;
    char *types[] = {"PNG", "BMP", "TGA", "BMP"};
    pthread_t threads[UMBRA_COUNT(types)];
    for (size_t i = 0; i < UMBRA_COUNT(types); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, round_trips, types[i]), 0);
    for (size_t i = 0; i < UMBRA_COUNT(types); i++) {
        void *result;
        pthread_join(threads[i], &result);
        assert_ptr_equal(result, types[i]);
    }
}

static void wrong_arguments_are_errors(void **state)
{
    (void)state;
    const umbra_pixels wrong[] = {
        {0, 1, UMBRA_RGBA8, samples}, {1, 1, UMBRA_RGBA8, NULL}, {1, 1, (umbra_format)99, samples}};
    void *bytes;
    size_t length;
    for (size_t i = 0; i < UMBRA_COUNT(wrong); i++)
        assert_int_equal(umbra_pixels_encode(&wrong[i], "png", NULL, &bytes, &length),
                         UMBRA_ERROR_ARGUMENT);
    const umbra_pixels wide = {70000, 1, UMBRA_RGBA8, samples};
    assert_int_equal(umbra_pixels_encode(&wide, "jpg", NULL, &bytes, &length),
                     UMBRA_ERROR_UNSUPPORTED);
    assert_int_equal(umbra_pixels_encode(&wide, "tga", NULL, &bytes, &length),
                     UMBRA_ERROR_UNSUPPORTED);
    assert_null(bytes);
    umbra_pixels out;
    assert_int_equal(umbra_pixels_decode(NULL, 5, NULL, &out), UMBRA_ERROR_ARGUMENT);
    assert_int_equal(umbra_pixels_load(NULL, NULL, &out), UMBRA_ERROR_ARGUMENT);
    assert_int_equal(umbra_pixels_save(&picture, NULL, NULL), UMBRA_ERROR_ARGUMENT);

    const umbra_load_options stack = UMBRA_STRUCT(umbra_load_options, .all_frames = true);
    assert_int_equal(umbra_pixels_encode(&picture, "png", NULL, &bytes, &length), UMBRA_OK);
    assert_int_equal(umbra_pixels_decode(bytes, length, &stack, &out), UMBRA_ERROR_ARGUMENT);
    umbra_free(bytes);
}

/* Reference white is 58% of PQ's signal and 75% of HLG's, by ITU-R BT.2408. */
static void host_pixels_take_a_profile(void **state)
{
    (void)state;
    static const struct {
        const char *profile;
        float white;
    } cases[] = {{"pq", 0.5807f}, {"hlg", 0.75f}, {"adobe", 1}, {"p3", 1}};
    float colors[2][4] = {{1, 1, 1, 1}, {-0.3f, 0.8f, 0.4f, 1}};
    for (size_t i = 0; i < UMBRA_COUNT(cases); i++) {
        umbra_arg profile = UMBRA_TEXT("profile", cases[i].profile);
        umbra_save_options saving =
            UMBRA_STRUCT(umbra_save_options, .depth = 16, .args = &profile, .arg_count = 1);
        void *bytes;
        size_t length;
        assert_int_equal(umbra_pixels_encode(&(umbra_pixels){2, 1, UMBRA_RGBA32F, colors}, "png",
                                             &saving, &bytes, &length),
                         UMBRA_OK);
        for (int as_stored = 0; as_stored < 2; as_stored++) {
            umbra_load_options loading =
                UMBRA_STRUCT(umbra_load_options, .format = "rgba32f", .ignore_icc = as_stored);
            umbra_pixels back;
            assert_int_equal(umbra_pixels_decode(bytes, length, &loading, &back), UMBRA_OK);
            const float *values = back.data;
            assert_true(fabsf(values[0] - (as_stored ? cases[i].white : 1)) < 1e-3f);
            for (int channel = 0; !as_stored && channel < 3; channel++)
                assert_true(fabsf(values[4 + channel] - colors[1][channel]) < 2e-3f);
            umbra_free(back.data);
        }
        umbra_free(bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strips_join_into_the_bytes_of_one_thread),
        cmocka_unit_test(strips_decode_to_the_pixels_of_one_thread),
        cmocka_unit_test(damage_in_a_late_strip_is_an_error),
        cmocka_unit_test(the_bytes_depend_on_neither_threads_nor_bands),
        cmocka_unit_test(both_png_readers_take_every_level),
        cmocka_unit_test(threads_keep_their_own_pixels_and_errors),
        cmocka_unit_test(host_pixels_take_a_profile),
        cmocka_unit_test(wrong_arguments_are_errors),
    };
    return cmocka_run_group_tests(tests, paint, NULL);
}
