#include "gpu/gl.h"

#include <stdlib.h>
#include <string.h>

/* Some loaders return an address for any name, so the version or the extension must be checked as
 * well. */
static umbra_opengl_function find(const umbra_gl *gl, const char *name, umbra_status *status)
{
    umbra_opengl_function function = gl->get_proc_address(name);
    if (!function)
        *status = UMBRA_UNSUPPORTED("the host's 'get_proc_address' does not find %s", name);
    return function;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these are parts of a type */
#define LOAD(result, name, parameters) \
    gl->name = (result(UMBRA_GL_CALL *) parameters)find(gl, "gl" #name, &status);
/* NOLINTEND(bugprone-macro-parentheses) */

/* The version is "4.6 NVIDIA ..." or "OpenGL ES 3.2 Mesa ...". */
static umbra_status check_version(const umbra_gl *gl)
{
    const char *version = gl->GetString ? gl->GetString(GL_VERSION) : NULL;
    if (!version)
        return UMBRA_UNSUPPORTED("no OpenGL context is current on this thread");
    char *end;
    size_t prefix = strcspn(version, "0123456789");
    long number = 10 * strtol(version + prefix, &end, 10);
    number += *end ? strtol(end + 1, NULL, 10) : 0;
    if (number < (prefix ? 30 : 33))
        return UMBRA_UNSUPPORTED("sharing needs OpenGL 3.3 or OpenGL ES 3.0, and this is %.80s",
                                 version);
    return UMBRA_OK;
}

static bool has_extension(const umbra_gl *gl, const char *name)
{
    int32_t count = 0;
    gl->GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (int32_t i = 0; i < count; i++)
        if (strcmp(gl->GetStringi(GL_EXTENSIONS, (uint32_t)i), name) == 0)
            return true;
    return false;
}

umbra_status umbra_gl_load(umbra_gl *gl, umbra_opengl_loader get_proc_address)
{
    umbra_status status = UMBRA_OK;
    *gl = (umbra_gl){.get_proc_address = get_proc_address};
    UMBRA_GL_CORE_FUNCTIONS(LOAD)
    UMBRA_TRY(check_version(gl));
    UMBRA_TRY(status);
    if (!has_extension(gl, umbra_memory_handle_names.gl_extension))
        return UMBRA_UNSUPPORTED("the OpenGL driver, %.80s, lacks %s", gl->GetString(GL_RENDERER),
                                 umbra_memory_handle_names.gl_extension);
    UMBRA_GL_MEMORY_FUNCTIONS(LOAD)
    gl->ImportMemory = find(gl, umbra_memory_handle_names.gl_import, &status);
    if (has_extension(gl, umbra_semaphore_handle_names.gl_extension)) {
        UMBRA_GL_SEMAPHORE_FUNCTIONS(LOAD)
        gl->ImportSemaphore = find(gl, umbra_semaphore_handle_names.gl_import, &status);
    }
    if (has_extension(gl, "GL_ARB_direct_state_access")) {
        UMBRA_GL_DIRECT_STATE_FUNCTIONS(LOAD)
    }
    return status;
}
