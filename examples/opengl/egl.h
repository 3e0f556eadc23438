/* An OpenGL context with no window, on the first device that EGL lists. */
#ifndef EXAMPLE_EGL_H
#define EXAMPLE_EGL_H

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <GL/glcorearb.h>
#include <stdbool.h>

/* Creates an OpenGL 4.5 context, and makes it current. Returns EGL_NO_CONTEXT if that fails. */
EGLContext egl_open(void);
void egl_make_current(EGLContext context);
void egl_close(EGLContext context);

/* A framebuffer that draws to the texture. */
GLuint framebuffer_for(GLuint texture);

/* Fills a rectangle of a framebuffer, in place of a real engine's drawing. */
void fill_rectangle(GLuint framebuffer, int x, int y, int width, int height, const float rgba[4]);

#endif
