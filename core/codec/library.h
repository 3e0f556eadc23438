/* Codec libraries that are loaded when a file first needs them. Building needs only their headers,
 * and a program that reads only PNG and JPEG never pays to load them. */
#ifndef UMBRA_CODEC_LIBRARY_H
#define UMBRA_CODEC_LIBRARY_H

#include "base/os.h"

/* The file name of a library that has no version in its name on Windows. */
#ifdef _WIN32
#define UMBRA_PLAIN_LIBRARY(name, version) "lib" name ".dll"
#else
#define UMBRA_PLAIN_LIBRARY(name, version) UMBRA_LIBRARY(name, version)
#endif

/* Declares a pointer to the function, with the type that the library's header gives it. */
#define UMBRA_FUNCTION_POINTER(name) __typeof__(name) *name;

typedef struct umbra_symbol {
    const char *file, *name;
    void *pointer; /* the address of the function pointer to set */
} umbra_symbol;

typedef struct umbra_library {
    const char *packages;        /* the Debian packages to install */
    const umbra_symbol *symbols; /* ends with an entry that has no name */
    umbra_status (*start)(void); /* runs once, after the symbols are found; may be NULL */
    bool is_loaded;
} umbra_library;

/* Any thread may call this, any number of times. */
umbra_status umbra_library_load(umbra_library *library);

/* Returns the error for a format whose library was left out of the build. */
umbra_status umbra_library_left_out(const char *name, const char *packages);

#endif
