/* Frames of a short chain through the C API: `bench_from_c SIDE FRAMES` prints the milliseconds for
 * each, back to back. bench/interfaces.lua runs the same chain from Lua. */
#include "peers/peer.h"

#include <umbra/umbra.h>

typedef struct job {
    umbra_context *gpu;
    umbra_kernel *blur, *brightness;
    umbra_image *src, *dst;
    long frames;
} job;

static void check(umbra_status status)
{
    if (status != UMBRA_OK) {
        fprintf(stderr, "%s\n", umbra_last_error());
        exit(EXIT_FAILURE);
    }
}

static void commit_frame(const job *self)
{
    umbra_command_buffer *cb;
    umbra_output soft, bright;
    check(umbra_command_buffer_create(self->gpu, NULL, &cb));
    check(umbra_kernel_encode(self->blur, cb,
                              UMBRA_ARGS(UMBRA_IMAGE("src", self->src), UMBRA_NUMBER("sigma", 1)),
                              &soft));
    check(
        umbra_kernel_encode(self->brightness, cb,
                            UMBRA_ARGS(UMBRA_IMAGE("src", soft.image), UMBRA_NUMBER("factor", 1.1),
                                       UMBRA_IMAGE("dst", self->dst)),
                            &bright));
    check(umbra_command_buffer_commit(cb));
    umbra_command_buffer_release(cb);
}

static double mean_ms(void *user)
{
    const job *self = user;
    double start = now_ms();
    for (long i = 0; i < self->frames; i++)
        commit_frame(self);
    check(umbra_context_finish(self->gpu));
    return (now_ms() - start) / (double)self->frames;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    uint32_t side = (uint32_t)strtol(argv[1], NULL, 10);
    job self = {.frames = strtol(argv[2], NULL, 10)};
    check(umbra_context_create(NULL, &self.gpu));
    check(umbra_kernel_open(self.gpu, "blur", &self.blur));
    check(umbra_kernel_open(self.gpu, "brightness", &self.brightness));
    check(umbra_image_create(self.gpu, side, side, UMBRA_RGBA8, &self.src));
    check(umbra_image_create(self.gpu, side, side, UMBRA_RGBA8, &self.dst));
    printf("%.5f\n", median_ms(mean_ms, &self));
    umbra_context_close(self.gpu);
    return EXIT_SUCCESS;
}
