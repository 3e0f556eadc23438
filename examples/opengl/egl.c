#include "egl.h"

#include <EGL/eglext.h>
#include <stddef.h>

static EGLDisplay display;

static bool open_display(void)
{
    PFNEGLQUERYDEVICESEXTPROC list_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT device;
    EGLint count = 0;
    if (!list_devices || !list_devices(1, &device, &count) || count == 0)
        return false;
    display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    return eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API);
}

EGLContext egl_open(void)
{
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    if (!open_display())
        return EGL_NO_CONTEXT;
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    egl_make_current(context);
    return context;
}

void egl_make_current(EGLContext context)
{
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

void egl_close(EGLContext context)
{
    egl_make_current(EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

GLuint framebuffer_for(GLuint texture)
{
    GLuint framebuffer;
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, texture, 0);
    return framebuffer;
}

void fill_rectangle(GLuint framebuffer, int x, int y, int width, int height, const float rgba[4])
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, y, width, height);
    glClearBufferfv(GL_COLOR, 0, rgba);
    glDisable(GL_SCISSOR_TEST);
}
