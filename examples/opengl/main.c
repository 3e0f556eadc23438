/* umbra in an OpenGL engine: OpenGL draws each frame, umbra blurs it, and OpenGL reads the result.
 * No pixel is copied between the two. Usage: example_opengl [OUT.png] */
#include "egl.h"

#include <stdio.h>
#include <stdlib.h>
#include <umbra/opengl.h>

enum { WIDTH = 320, HEIGHT = 180, FRAMES = 10 };

static void check(umbra_status status)
{
    if (status != UMBRA_OK) {
        fprintf(stderr, "opengl: %s\n", umbra_last_error());
        exit(EXIT_FAILURE);
    }
}

/* An orange square that moves over a blue background. */
static void draw_scene(GLuint framebuffer, int frame)
{
    fill_rectangle(framebuffer, 0, 0, WIDTH, HEIGHT, (const float[]){0, 0.2f, 0.4f, 1});
    fill_rectangle(framebuffer, 10 * frame, 40, 80, 80, (const float[]){1, 0.6f, 0, 1});
}

/* Reads a texture back with OpenGL. A game would draw it to its window. */
static void save_texture(GLuint texture, const char *path)
{
    static unsigned char pixels[HEIGHT][WIDTH][4];
    glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, sizeof pixels, pixels);
    check(umbra_pixels_save(&(umbra_pixels){WIDTH, HEIGHT, UMBRA_RGBA8, pixels}, path, NULL));
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : "opengl.png";
    EGLContext opengl = egl_open();

    umbra_context *gpu;
    umbra_image *scene, *screen, *blurred;
    umbra_kernel *blur;
    check(umbra_opengl_context_create(eglGetProcAddress, NULL, &gpu));
    check(umbra_opengl_image_create(gpu, WIDTH, HEIGHT, UMBRA_RGBA8, &scene));
    check(umbra_opengl_image_create(gpu, WIDTH, HEIGHT, UMBRA_RGBA8, &screen));
    GLuint framebuffer = framebuffer_for(umbra_opengl_image_texture(scene));

    /* A recipe reads its inputs each time it is rendered, so one recipe serves every frame. */
    check(umbra_kernel_open(gpu, "blur", &blur));
    check(umbra_recipe_create(blur, UMBRA_ARGS(UMBRA_IMAGE("src", scene), UMBRA_NUMBER("sigma", 4)),
                              &blurred));

    for (int frame = 1; frame <= FRAMES; frame++) {
        draw_scene(framebuffer, frame);
        check(umbra_recipe_render(blurred, screen)); /* ordered with OpenGL's commands */
    }
    save_texture(umbra_opengl_image_texture(screen), path);
    printf("%s: %d frames on %s, %s semaphores\n", path, FRAMES, umbra_context_device(gpu)->name,
           umbra_opengl_has_semaphores(gpu) ? "with" : "without");

    glDeleteFramebuffers(1, &framebuffer);
    umbra_image_release(blurred);
    umbra_kernel_release(blur);
    umbra_image_release(screen);
    umbra_image_release(scene);
    umbra_context_release(gpu);
    egl_close(opengl);
    return EXIT_SUCCESS;
}
