/* Contexts on four threads at once: made, used and closed. ./dev threads runs it under TSan. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <umbra/umbra.h>

enum { THREADS = 4, CONTEXTS = 2, FRAMES = 5, SIDE = 24 };

/* cmocka's checks are for the main thread only. */
typedef struct worker {
    pthread_t thread;
    int number, handlers_run;
    char failure[512];
} worker;

#define EXPECT(condition)                                                              \
    do {                                                                               \
        if (!(condition)) {                                                            \
            snprintf(self->failure, sizeof self->failure, "line %d: %.400s", __LINE__, \
                     umbra_last_error());                                              \
            pthread_exit(NULL);                                                        \
        }                                                                              \
    } while (0)
#define OK(call) EXPECT((call) == UMBRA_OK)

static void count_handler(umbra_command_buffer *cb, const char *error, void *user)
{
    (void)cb;
    worker *self = user;
    self->handlers_run += !error;
}

static umbra_image *encode(worker *self, umbra_context *gpu, umbra_command_buffer *cb,
                           const char *name, const umbra_arg *args, size_t count)
{
    umbra_kernel *kernel;
    umbra_output out;
    OK(umbra_kernel_open(gpu, name, &kernel));
    OK(umbra_kernel_encode(kernel, cb, args, count, &out));
    umbra_kernel_release(kernel);
    return out.image;
}

/* A flat grey that tells the thread and the frame, blurred, and through a file's bytes and back. */
static void draw_frame(worker *self, umbra_context *gpu, umbra_kernel *own, int frame)
{
    int level = 50 * self->number + frame;
    umbra_image *image, *decoded;
    umbra_command_buffer *cb;
    umbra_output grey;
    OK(umbra_image_create(gpu, SIDE, SIDE, UMBRA_RGBA8, &image));
    OK(umbra_command_buffer_create(gpu, NULL, &cb));
    OK(umbra_kernel_encode(
        own, cb, UMBRA_ARGS(UMBRA_NUMBER("level", level), UMBRA_NUMBERS("size", SIDE, SIDE)),
        &grey));
    encode(self, gpu, cb, "blur",
           UMBRA_ARGS(UMBRA_IMAGE("src", grey.image), UMBRA_NUMBER("sigma", 2),
                      UMBRA_IMAGE("dst", image)));
    OK(umbra_command_buffer_on_complete(cb, count_handler, self));
    OK(umbra_command_buffer_commit(cb));
    umbra_command_buffer_release(cb);

    void *bytes;
    size_t length;
    float pixel[4];
    OK(umbra_image_encode(image, (const char *[]){"png", "bmp", "tga"}[frame % 3], NULL, &bytes,
                          &length));
    OK(umbra_image_decode(gpu, bytes, length, NULL, &decoded));
    OK(umbra_image_pixel(decoded, SIDE - 1, SIDE - 1, pixel));
    EXPECT(lroundf(pixel[1] * 255) == level);
    umbra_free(bytes);
    umbra_image_release(decoded);
    umbra_image_release(image);
}

static void *work(void *user)
{
    worker *self = user;
    const umbra_source source = {
        .text = "vec4 grey(float level) { return vec4(vec3(level / 255.0), 1); }"};
    char missing[32];
    snprintf(missing, sizeof missing, "missing_%d", self->number);
    for (int round = 0; round < CONTEXTS; round++) {
        umbra_context *gpu;
        umbra_kernel *own, *none;
        OK(umbra_context_create(NULL, &gpu));
        OK(umbra_kernel_create(gpu, &source, &own));
        EXPECT(umbra_kernel_open(gpu, missing, &none) == UMBRA_ERROR_ARGUMENT);
        EXPECT(strstr(umbra_last_error(), missing));
        for (int frame = 0; frame < FRAMES; frame++)
            draw_frame(self, gpu, own, frame);
        umbra_kernel_release(own);
        umbra_context_release(gpu);
    }
    return NULL;
}

static void contexts_are_independent(void **state)
{
    (void)state;
    worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (worker){.number = i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(workers[i].thread, NULL);
    for (int i = 0; i < THREADS; i++) {
        assert_string_equal(workers[i].failure, "");
        assert_int_equal(workers[i].handlers_run, CONTEXTS * FRAMES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(contexts_are_independent)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
