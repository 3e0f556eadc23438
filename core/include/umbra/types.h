/* Handles, statuses and pixel formats. */
#ifndef UMBRA_TYPES_H
#define UMBRA_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define UMBRA_LINKAGE extern "C"
#else
#define UMBRA_LINKAGE extern
#endif

#if defined(_WIN32) && defined(UMBRA_BUILDING)
#define UMBRA_API UMBRA_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__)
#define UMBRA_API UMBRA_LINKAGE __attribute__((visibility("default")))
#else
#define UMBRA_API UMBRA_LINKAGE
#endif

#define UMBRA_VERSION "0.2.0"

/* The number in the shared library's name. It changes whenever a public struct does. */
#define UMBRA_ABI 2

/* Makes a struct with its `struct_size` set, in C. For example:
 * `&UMBRA_STRUCT(umbra_context_options, .validate = true)`. */
#define UMBRA_STRUCT(type, ...) ((type){.struct_size = sizeof(type), __VA_ARGS__})

typedef struct umbra_context umbra_context;
typedef struct umbra_image umbra_image;
typedef struct umbra_buffer umbra_buffer;
typedef struct umbra_kernel umbra_kernel;
typedef struct umbra_command_buffer umbra_command_buffer;

typedef enum umbra_status {
    UMBRA_OK,
    UMBRA_TIMEOUT,           /* a wait ran out of time; this is not an error */
    UMBRA_ERROR_ARGUMENT,    /* a name or value that the call does not take */
    UMBRA_ERROR_UNSIZED,     /* a pass needs `size` or `dst` */
    UMBRA_ERROR_STATE,       /* closed, already committed, or not committed yet */
    UMBRA_ERROR_UNSUPPORTED, /* beyond a limit or the features of the device, or of umbra */
    UMBRA_ERROR_COMPILE,     /* a kernel's source has an error */
    UMBRA_ERROR_FILE,        /* a file cannot be read, written or understood */
    /* Out of memory; nothing has changed, so free something and call again. */
    UMBRA_ERROR_MEMORY,
    UMBRA_ERROR_DEVICE /* there is no driver, or the driver failed */
} umbra_status;

/* Pixel formats. An image with one channel is called a field. */
typedef enum umbra_format {
    UMBRA_RGBA8,
    UMBRA_RGBA16,
    UMBRA_RGBA16F,
    UMBRA_RGBA32F,
    UMBRA_R8,
    UMBRA_R32F,
    UMBRA_R16,
    UMBRA_R16F,
    UMBRA_RG8,
    UMBRA_RG16F,
    UMBRA_RG32F
} umbra_format;

/* Returns the version of the library that is running, which may be newer than UMBRA_VERSION. */
UMBRA_API const char *umbra_version(void);

/* Returns the message of the last call that failed on this thread. It is valid until another call
 * fails on this thread. */
UMBRA_API const char *umbra_last_error(void);

/* Returns a name such as "rgba8", or NULL if `format` is not a valid format. */
UMBRA_API const char *umbra_format_name(umbra_format format);
UMBRA_API umbra_status umbra_format_from_name(const char *name, umbra_format *out);
UMBRA_API size_t umbra_format_pixel_bytes(umbra_format format);

#endif
