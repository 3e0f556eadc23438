/* From a file, through a kernel, to a file in the current folder. */
#include <umbra/umbra.h>

#include <stdio.h>
#include <stdlib.h>

static void check(umbra_status status)
{
    if (status != UMBRA_OK) {
        fprintf(stderr, "job: %s\n", umbra_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    check(umbra_pixels_save(&(umbra_pixels){1, 1, UMBRA_R8, &(uint8_t){200}}, "in.jpg", NULL));

    umbra_context *gpu;
    umbra_image *image;
    umbra_kernel *brightness;
    umbra_command_buffer *cb;
    umbra_output output;
    check(umbra_context_create(NULL, &gpu));
    check(umbra_image_load(gpu, "in.jpg", NULL, &image));
    check(umbra_kernel_open(gpu, "brightness", &brightness));
    check(umbra_command_buffer_create(gpu, NULL, &cb));
    check(umbra_kernel_encode(brightness, cb,
                              UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_NUMBER("factor", 0.5),
                                         UMBRA_IMAGE("dst", image)),
                              &output));
    check(umbra_command_buffer_commit(cb));
    check(umbra_image_save(image, "out.png", NULL));
    umbra_command_buffer_release(cb);
    umbra_kernel_release(brightness);
    umbra_image_release(image);
    umbra_context_release(gpu);

    umbra_pixels saved;
    check(umbra_pixels_load("out.png", NULL, &saved));
    int red = *(uint8_t *)saved.data;
    umbra_free(saved.data);
    if (red != 100)
        fprintf(stderr, "job: expected a red of 100, got %d\n", red);
    return red == 100 ? EXIT_SUCCESS : EXIT_FAILURE;
}
