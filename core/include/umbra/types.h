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

/* In C: `&UMBRA_STRUCT(umbra_context_options, .validate = true)`. */
#define UMBRA_STRUCT(type, ...) ((type){.struct_size = sizeof(type), __VA_ARGS__})

typedef struct umbra_context umbra_context;
typedef struct umbra_image umbra_image;
typedef struct umbra_buffer umbra_buffer;
typedef struct umbra_kernel umbra_kernel;
typedef struct umbra_command_buffer umbra_command_buffer;

typedef enum umbra_status {
    UMBRA_OK,
    UMBRA_TIMEOUT,           /* a wait ran out; nothing is wrong */
    UMBRA_ERROR_ARGUMENT,    /* a name or value that the call does not take */
    UMBRA_ERROR_UNSIZED,     /* a pass needs `size` or `dst` */
    UMBRA_ERROR_STATE,       /* closed, already committed, or not committed yet */
    UMBRA_ERROR_UNSUPPORTED, /* past a limit or feature of the device, or of umbra */
    UMBRA_ERROR_COMPILE,     /* a kernel's source is wrong */
    UMBRA_ERROR_FILE,        /* a file cannot be read, written or understood */
    UMBRA_ERROR_MEMORY,      /* nothing changed: free something and call again */
    UMBRA_ERROR_DEVICE       /* no driver, or it failed */
} umbra_status;

/* The one-channel formats are called fields. */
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

/* The version of the library that is running, which may be newer than UMBRA_VERSION. */
UMBRA_API const char *umbra_version(void);

/* Why the last failing call on this thread failed. Valid until the next one fails. */
UMBRA_API const char *umbra_last_error(void);

/* "rgba8" and so on; NULL for a number that is no format. */
UMBRA_API const char *umbra_format_name(umbra_format format);
UMBRA_API umbra_status umbra_format_from_name(const char *name, umbra_format *out);
UMBRA_API size_t umbra_format_pixel_bytes(umbra_format format);

#endif
