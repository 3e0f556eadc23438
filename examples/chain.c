/* Creates an image, writes its pixels, runs a chain of three kernels, and reads the result. */
#include <umbra/umbra.h>

#include <stdio.h>
#include <stdlib.h>

static void check(umbra_status status)
{
    if (status != UMBRA_OK) {
        fprintf(stderr, "%s\n", umbra_last_error());
        exit(EXIT_FAILURE);
    }
}

/* One link of a chain: a checked call of a built-in kernel, which has not run yet. */
static umbra_image *recipe(umbra_context *gpu, const char *name, const umbra_arg *args,
                           size_t count)
{
    umbra_kernel *kernel;
    umbra_image *result;
    check(umbra_kernel_open(gpu, name, &kernel));
    check(umbra_recipe_create(kernel, args, count, &result));
    umbra_kernel_release(kernel); /* the recipe keeps what it needs */
    return result;
}

int main(void)
{
    umbra_context *gpu;
    check(umbra_context_create(NULL, &gpu));

    /* Create and write: 2 x 1 pixels of red, green, blue and alpha. */
    const uint8_t pixels[] = {255, 55, 155, 255, 15, 115, 215, 255};
    umbra_image *source;
    check(umbra_image_create(gpu, 2, 1, UMBRA_RGBA8, &source));
    check(umbra_image_write(source, pixels, sizeof pixels));

    /* Chain: in Lua this is source:invert():brightness(0.5):flip(). */
    umbra_image *inverted = recipe(gpu, "invert", UMBRA_ARGS(UMBRA_IMAGE("src", source)));
    umbra_image *dimmed = recipe(
        gpu, "brightness", UMBRA_ARGS(UMBRA_IMAGE("src", inverted), UMBRA_NUMBER("factor", 0.5)));
    umbra_image *flipped = recipe(gpu, "flip", UMBRA_ARGS(UMBRA_IMAGE("src", dimmed)));

    /* Run: the whole chain becomes one dispatch, and this does not wait for it. */
    umbra_image *result;
    check(umbra_image_create(gpu, umbra_image_width(flipped), umbra_image_height(flipped),
                             UMBRA_RGBA8, &result));
    check(umbra_recipe_render(flipped, result));

    /* Read: this waits. It prints 120 70 20 255 0 100 50 255. */
    uint8_t out[8];
    check(umbra_image_read(result, out, sizeof out));
    for (size_t i = 0; i < sizeof out; i++)
        printf("%d%c", out[i], i + 1 < sizeof out ? ' ' : '\n');
    check(umbra_image_save(result, "chain.png", NULL));

    /* You own every object that a call returned through a pointer. Release them in any order. */
    umbra_image_release(result);
    umbra_image_release(flipped);
    umbra_image_release(dimmed);
    umbra_image_release(inverted);
    umbra_image_release(source);
    umbra_context_release(gpu);
    return EXIT_SUCCESS;
}
