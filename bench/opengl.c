/* What it costs to pass a frame from OpenGL to umbra and back, beyond the filter and the drawing
 * themselves. Usage: bench_opengl [WIDTH HEIGHT FRAMES] */
#include "egl.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <umbra/opengl.h>

enum { ROUNDS = 5 };

typedef struct loop {
    umbra_context *gpu;
    umbra_image *filtered, *result; /* NULL for OpenGL alone */
    GLuint scene, screen, window;   /* framebuffers; 0 for umbra alone */
} loop;

static void check(umbra_status status)
{
    if (status != UMBRA_OK) {
        fprintf(stderr, "opengl: %s\n", umbra_last_error());
        exit(EXIT_FAILURE);
    }
}

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* OpenGL touches only a corner, which is enough to make each side wait for the other. */
static void run_frame(const loop *self)
{
    if (self->scene)
        fill_rectangle(self->scene, 0, 0, 16, 16, (const float[]){1, 0.5f, 0, 1});
    if (self->filtered)
        check(umbra_recipe_render(self->filtered, self->result));
    if (self->scene)
        glBlitNamedFramebuffer(self->screen, self->window, 0, 0, 16, 16, 0, 0, 16, 16,
                               GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void finish(const loop *self)
{
    if (self->scene)
        glFinish();
    else
        check(umbra_context_finish(self->gpu));
}

/* Of a frame, in the best round. */
static double time_frames(const loop *self, int frames, bool waits_for_each)
{
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double start = milliseconds();
        for (int frame = 1; frame <= frames; frame++) {
            run_frame(self);
            if (waits_for_each || frame == frames)
                finish(self);
        }
        double each = (milliseconds() - start) / frames;
        best = each < best ? each : best;
    }
    return best;
}

static umbra_image *invert(umbra_context *gpu, umbra_image *source)
{
    umbra_kernel *kernel;
    umbra_image *recipe;
    check(umbra_kernel_open(gpu, "invert", &kernel));
    check(umbra_recipe_create(kernel, UMBRA_ARGS(UMBRA_IMAGE("src", source)), &recipe));
    umbra_kernel_release(kernel);
    return recipe;
}

int main(int argc, char **argv)
{
    uint32_t width = argc > 3 ? (uint32_t)strtoul(argv[1], NULL, 10) : 3840;
    uint32_t height = argc > 3 ? (uint32_t)strtoul(argv[2], NULL, 10) : 2160;
    int frames = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 300;
    EGLContext opengl = egl_open();
    umbra_context *gpu;
    umbra_image *plain[2], *shared[3];
    GLuint framebuffers[3];
    check(umbra_opengl_context_create(eglGetProcAddress, NULL, &gpu));
    for (int i = 0; i < 2; i++)
        check(umbra_image_create(gpu, width, height, UMBRA_RGBA8, &plain[i]));
    for (int i = 0; i < 3; i++) {
        check(umbra_opengl_image_create(gpu, width, height, UMBRA_RGBA8, &shared[i]));
        framebuffers[i] = framebuffer_for(umbra_opengl_image_texture(shared[i]));
    }
    loop filter = {.gpu = gpu, .filtered = invert(gpu, plain[0]), .result = plain[1]};
    loop drawing = {gpu, NULL, NULL, framebuffers[0], framebuffers[1], framebuffers[2]};
    loop both = drawing;
    both.filtered = invert(gpu, shared[0]);
    both.result = shared[1];

    printf("%u x %u on %s, %s semaphores; milliseconds a frame\n", width, height,
           umbra_context_device(gpu)->name, umbra_opengl_has_semaphores(gpu) ? "with" : "without");
    printf("%-18s %8s %8s %8s %18s\n", "", "filter", "OpenGL", "both", "beyond the filter");
    for (int waits = 0; waits < 2; waits++) {
        double alone = time_frames(&filter, frames, waits),
               drawn = time_frames(&drawing, frames, waits),
               together = time_frames(&both, frames, waits);
        printf("%-18s %8.3f %8.3f %8.3f %18.3f\n", waits ? "waiting for each" : "frames in flight",
               alone, drawn, together, together - alone);
    }

    umbra_image *all[] = {filter.filtered, both.filtered, plain[0], plain[1],
                          shared[0],       shared[1],     shared[2]};
    glDeleteFramebuffers(3, framebuffers);
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
        umbra_image_release(all[i]);
    umbra_context_release(gpu);
    egl_close(opengl);
    return EXIT_SUCCESS;
}
