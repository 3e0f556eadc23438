/* Video from C. y4m needs no encoder, so any FFmpeg writes it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <umbra/umbra.h>

#include <cmocka.h>

enum { WIDTH = 8, HEIGHT = 4, FRAMES = 5, STEP = 50 };

static char path[4096];
static umbra_context *context;

static int open_context(void **state)
{
    (void)state;
    snprintf(path, sizeof path, "%s/steps.y4m", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    return umbra_context_create(NULL, &context);
}

static int clean_up(void **state)
{
    (void)state;
    umbra_context_release(context);
    remove(path);
    return 0;
}

static void write_steps(void)
{
    umbra_animation *animation;
    umbra_image *image;
    umbra_status status = umbra_animation_create(context, path, 0, NULL, &animation);
    if (status == UMBRA_ERROR_UNSUPPORTED) {
        assert_non_null(strstr(umbra_last_error(), "libavformat"));
        skip();
    }
    assert_int_equal(status, UMBRA_OK);
    assert_int_equal(umbra_image_create(context, WIDTH, HEIGHT, UMBRA_R8, &image), UMBRA_OK);
    for (int frame = 0; frame < FRAMES; frame++) {
        uint8_t grey[WIDTH * HEIGHT];
        memset(grey, STEP * frame, sizeof grey);
        assert_int_equal(umbra_image_write(image, grey, sizeof grey), UMBRA_OK);
        assert_int_equal(umbra_animation_add(animation, image, 0.1), UMBRA_OK);
    }
    assert_int_equal(umbra_animation_finish(animation), UMBRA_OK);
    assert_string_equal(umbra_animation_omissions(animation), "");
    umbra_animation_release(animation);
    umbra_image_release(image);
}

static void expect_step(umbra_image *image, int frame)
{
    uint8_t pixels[WIDTH * HEIGHT][4];
    assert_int_equal(umbra_image_read(image, pixels, sizeof pixels), UMBRA_OK);
    assert_in_range(pixels[0][1] + 1, STEP * frame, STEP * frame + 2);
    umbra_image_release(image);
}

static void reads_what_it_wrote_at_any_time(void **state)
{
    (void)state;
    umbra_load_options options = UMBRA_STRUCT(umbra_load_options, .format = "rgba8");
    umbra_video *video;
    umbra_frames *frames;
    umbra_image *image;
    double seconds;
    write_steps();
    assert_int_equal(umbra_video_open(context, path, &options, &video), UMBRA_OK);
    assert_int_equal(umbra_video_width(video), WIDTH);
    assert_int_equal(umbra_video_seconds(video, &seconds), UMBRA_OK);
    assert_float_equal(seconds, 0.5, 1e-6);
    assert_int_equal(umbra_video_frame(video, 0.45, &image), UMBRA_OK);
    expect_step(image, 4);
    assert_int_equal(umbra_video_frame(video, -1, &image), UMBRA_ERROR_ARGUMENT);

    assert_int_equal(umbra_video_frames(video, &frames), UMBRA_OK);
    umbra_video_release(video);
    assert_int_equal(umbra_frames_set_range(frames, 0.1, 0.3), UMBRA_OK);
    for (int frame = 1; frame < 3; frame++) {
        assert_int_equal(umbra_frames_next(frames, &image, &seconds), UMBRA_OK);
        assert_float_equal(umbra_frames_time(frames), 0.1 * frame, 1e-6);
        expect_step(image, frame);
    }
    assert_int_equal(umbra_frames_next(frames, &image, &seconds), UMBRA_OK);
    assert_null(image);
    umbra_frames_release(frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(reads_what_it_wrote_at_any_time)};
    return cmocka_run_group_tests(tests, open_context, clean_up);
}
