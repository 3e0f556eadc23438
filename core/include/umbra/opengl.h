/* Images that are also textures in a host's OpenGL context, with no copy between the two. The host
 * needs OpenGL 3.3 or OpenGL ES 3.0, with GL_EXT_memory_object_fd or GL_EXT_memory_object_win32.
 * Include this header yourself: umbra.h does not.
 *
 * umbra's work on a shared image is ordered with the host's OpenGL commands. It waits for the
 * commands that were issued before the commit, read or write, and later commands wait for it. umbra
 * uses semaphores for this if OpenGL has them, and otherwise the call itself waits. The OpenGL
 * context, or one that shares objects with it, must be current during those calls.
 *
 * umbra leaves the OpenGL state as it found it. It converts nothing: an image's top row is the
 * texture's row 0, and kernels expect straight alpha. */
#ifndef UMBRA_OPENGL_H
#define UMBRA_OPENGL_H

#include "umbra/umbra.h"

/* The loader is a function such as eglGetProcAddress, glfwGetProcAddress or SDL_GL_GetProcAddress.
 * It must find core functions too, and stay callable until the umbra context is closed. */
typedef void (*umbra_opengl_function)(void);
typedef umbra_opengl_function (*umbra_opengl_loader)(const char *name);

/* Creates a context on the device that the current OpenGL context runs on, and attaches it as
 * umbra_opengl_attach does. If the two cannot share memory, it fails with UMBRA_ERROR_UNSUPPORTED
 * and names what is missing. */
UMBRA_API umbra_status umbra_opengl_context_create(umbra_opengl_loader get_proc_address,
                                                   const umbra_context_options *options,
                                                   umbra_context **out);

/* Makes the images that a context creates from now on shareable with the current OpenGL context.
 * Call it again if the host replaces its OpenGL context. It fails as umbra_opengl_context_create
 * does, and does nothing if the two are attached already. */
UMBRA_API umbra_status umbra_opengl_attach(umbra_context *context,
                                           umbra_opengl_loader get_proc_address);

/* Returns false if each use of a shared image makes the CPU wait, or if the context is not
 * attached. */
UMBRA_API bool umbra_opengl_has_semaphores(const umbra_context *context);

/* Creates a shared image of any format, filled with zeros. Its texture is deleted once the image is
 * released and its work is done. If the OpenGL context is not current at that time, the texture is
 * deleted at the next use of a shared image. */
UMBRA_API umbra_status umbra_opengl_image_create(umbra_context *context, uint32_t width,
                                                 uint32_t height, umbra_format format,
                                                 umbra_image **out);

/* Returns the name of the image's GL_TEXTURE_2D, which has one level, and which the host may sample
 * or render to. Returns 0 for an image that is not shared with the current OpenGL context. */
UMBRA_API uint32_t umbra_opengl_image_texture(const umbra_image *image);

#endif
