/* umbra from C, with no Lua: a soft spotlight on a gradient. Usage: spotlight [OUT.png] */
#include <umbra/umbra.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void check(umbra_status status)
{
    if (status != UMBRA_OK) {
        fprintf(stderr, "spotlight: %s\n", umbra_last_error());
        exit(EXIT_FAILURE);
    }
}

/* The pass keeps its kernel alive, so we can release ours at once. A frame loop would keep it. */
static umbra_image *encode(umbra_context *gpu, umbra_command_buffer *cb, const char *name,
                           const umbra_arg *args, size_t count)
{
    umbra_kernel *kernel;
    umbra_output output;
    check(umbra_kernel_open(gpu, name, &kernel));
    check(umbra_kernel_encode(kernel, cb, args, count, &output));
    umbra_kernel_release(kernel);
    return output.image;
}

static void report(umbra_command_buffer *cb, const char *error, void *path)
{
    umbra_command_buffer_stats stats = {.struct_size = sizeof stats};
    check(umbra_command_buffer_get_stats(cb, &stats));
    printf("%s: %d passes in %d dispatch, %s\n", (const char *)path, (int)stats.passes,
           (int)stats.dispatches, error ? error : "done");
}

int main(int argc, char **argv)
{
    char *path = argc > 1 ? argv[1] : "spotlight.png";
    umbra_context *gpu;
    umbra_image *out;
    umbra_command_buffer *cb;
    check(umbra_context_create(NULL, &gpu));
    check(umbra_image_create(gpu, 640, 400, UMBRA_RGBA8, &out));
    check(umbra_command_buffer_create(gpu, NULL, &cb));

    umbra_image *lit = encode(gpu, cb, "uv", NULL, 0);
    umbra_image *dim = encode(gpu, cb, "brightness",
                              UMBRA_ARGS(UMBRA_IMAGE("src", lit), UMBRA_NUMBER("factor", 0.25)));
    umbra_image *disc =
        encode(gpu, cb, "circle",
               UMBRA_ARGS(UMBRA_NUMBERS("center", 400, 220), UMBRA_NUMBER("radius", 130)));
    encode(gpu, cb, "fill",
           UMBRA_ARGS(UMBRA_IMAGE("field", disc), UMBRA_IMAGE("color", lit),
                      UMBRA_IMAGE("background", dim), UMBRA_NUMBER("feather", 40),
                      UMBRA_IMAGE("dst", out)));

    check(umbra_command_buffer_on_complete(cb, report, path));
    check(umbra_command_buffer_commit(cb));
    check(umbra_command_buffer_wait(cb, INFINITY));
    check(umbra_image_save(out, path, NULL));

    umbra_command_buffer_release(cb);
    umbra_image_release(out);
    umbra_context_release(gpu);
    return EXIT_SUCCESS;
}
