/* The few OpenGL functions and constants that sharing needs, so that umbra builds without OpenGL's
 * headers and links to none of its libraries. */
#ifndef UMBRA_GPU_GL_H
#define UMBRA_GPU_GL_H

#include "base/error.h"
#include "umbra/opengl.h"

#ifdef _WIN32
#define UMBRA_GL_CALL __stdcall
#else
#define UMBRA_GL_CALL
#endif

enum {
    GL_TEXTURE_2D = 0x0DE1,
    GL_RENDERER = 0x1F01,
    GL_VERSION = 0x1F02,
    GL_EXTENSIONS = 0x1F03,
    GL_LINEAR = 0x2601,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_TEXTURE_BINDING_2D = 0x8069,
    GL_TEXTURE_MAX_LOD = 0x813B,
    GL_NUM_EXTENSIONS = 0x821D,
    GL_COLOR_ATTACHMENT0 = 0x8CE0,
    GL_FRAMEBUFFER = 0x8D40,
    GL_TEXTURE_IMMUTABLE_FORMAT = 0x912F,
    GL_DEDICATED_MEMORY_OBJECT_EXT = 0x9581,
    GL_HANDLE_TYPE_OPAQUE_FD_EXT = 0x9586,
    GL_HANDLE_TYPE_OPAQUE_WIN32_EXT = 0x9587,
    GL_LAYOUT_GENERAL_EXT = 0x958D,
    GL_DEVICE_UUID_EXT = 0x9597,
    GL_DRIVER_UUID_EXT = 0x9598,
};

/* clang-format off */
#define UMBRA_GL_CORE_FUNCTIONS(X) \
    X(const char *, GetString, (uint32_t name)) \
    X(const char *, GetStringi, (uint32_t name, uint32_t index)) \
    X(void, GetIntegerv, (uint32_t name, int32_t *out)) \
    X(uint32_t, GetError, (void)) X(void, Flush, (void)) X(void, Finish, (void)) \
    X(void, GenTextures, (int32_t count, uint32_t *out)) \
    X(void, DeleteTextures, (int32_t count, const uint32_t *textures)) \
    X(void, BindTexture, (uint32_t target, uint32_t texture)) \
    X(void, TexParameteri, (uint32_t target, uint32_t name, int32_t value)) \
    X(void, GetTexParameteriv, (uint32_t target, uint32_t name, int32_t *out)) \
    X(void, GenSamplers, (int32_t count, uint32_t *out)) \
    X(void, DeleteSamplers, (int32_t count, const uint32_t *samplers)) \
    X(uint8_t, IsSampler, (uint32_t sampler)) \
    X(void, SamplerParameterf, (uint32_t sampler, uint32_t name, float value)) \
    X(void, GetSamplerParameterfv, (uint32_t sampler, uint32_t name, float *out))

#define UMBRA_GL_MEMORY_FUNCTIONS(X) \
    X(void, GetUnsignedBytevEXT, (uint32_t name, uint8_t *out)) \
    X(void, GetUnsignedBytei_vEXT, (uint32_t name, uint32_t index, uint8_t *out)) \
    X(void, CreateMemoryObjectsEXT, (int32_t count, uint32_t *out)) \
    X(void, DeleteMemoryObjectsEXT, (int32_t count, const uint32_t *objects)) \
    X(void, MemoryObjectParameterivEXT, (uint32_t object, uint32_t name, const int32_t *value)) \
    X(void, TexStorageMem2DEXT, (uint32_t target, int32_t levels, uint32_t format, int32_t width, \
                                 int32_t height, uint32_t memory, uint64_t offset))

#define UMBRA_GL_SEMAPHORE_USE \
    (uint32_t semaphore, uint32_t buffer_count, const uint32_t *buffers, uint32_t texture_count, \
     const uint32_t *textures, const uint32_t *layouts)

#define UMBRA_GL_SEMAPHORE_FUNCTIONS(X) \
    X(void, GenSemaphoresEXT, (int32_t count, uint32_t *out)) \
    X(void, DeleteSemaphoresEXT, (int32_t count, const uint32_t *semaphores)) \
    X(void, SignalSemaphoreEXT, UMBRA_GL_SEMAPHORE_USE) \
    X(void, WaitSemaphoreEXT, UMBRA_GL_SEMAPHORE_USE)

#define UMBRA_GL_DIRECT_STATE_FUNCTIONS(X) \
    X(void, CreateFramebuffers, (int32_t count, uint32_t *out)) \
    X(void, DeleteFramebuffers, (int32_t count, const uint32_t *framebuffers)) \
    X(void, NamedFramebufferTexture, (uint32_t framebuffer, uint32_t attachment, uint32_t texture, \
                                      int32_t level)) \
    X(uint32_t, CheckNamedFramebufferStatus, (uint32_t framebuffer, uint32_t target))
/* clang-format on */

typedef struct umbra_gl {
    umbra_opengl_loader get_proc_address;
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration */
#define UMBRA_DECLARE(result, name, parameters) result(UMBRA_GL_CALL *name) parameters;
    UMBRA_GL_CORE_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_GL_MEMORY_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_GL_SEMAPHORE_FUNCTIONS(UMBRA_DECLARE)
    UMBRA_GL_DIRECT_STATE_FUNCTIONS(UMBRA_DECLARE) /* NULL without that extension */
#undef UMBRA_DECLARE
    /* The types of these two depend on the system's kind of handle. */
    /* ImportSemaphore is NULL if OpenGL has no semaphores. */
    umbra_opengl_function ImportMemory, ImportSemaphore;
} umbra_gl;

/* Loads the functions from the current OpenGL context. An error names what the context lacks. */
umbra_status umbra_gl_load(umbra_gl *gl, umbra_opengl_loader get_proc_address);

/* The names of the extensions and functions that import and export this system's handles. */
typedef struct umbra_handle_names {
    const char *gl_extension, *gl_import, *vk_extension, *vk_export;
} umbra_handle_names;

extern const umbra_handle_names umbra_memory_handle_names, umbra_semaphore_handle_names;

#endif
