/* The kernels/ folder, as the build embeds it. */
#ifndef UMBRA_BASE_EMBEDDED_H
#define UMBRA_BASE_EMBEDDED_H

#include "base/text.h"

typedef struct umbra_embedded_file {
    const char *folder; /* such as "color", "lib" or "filter/parts" */
    const char *name;   /* without its extension */
    const char *text;   /* ends with NUL */
    size_t length;
} umbra_embedded_file;

/* Sorted by name. An entry with a NULL name ends the array. */
extern const umbra_embedded_file umbra_kernel_files[];

/* Takes a path such as "lib/color.glsl". Returns NULL if there is no such file. */
const umbra_embedded_file *umbra_embedded_find(const char *path);

/* Appends a helper file to a shader, with its #include lines commented out. The shader must already
 * contain the files that they name. */
void umbra_embedded_add(umbra_text *glsl, const umbra_embedded_file *file);

/* The file that a shader includes to report that the driver cut its loops short. */
#define UMBRA_LOOP_GUARD "parts/loop_guard.glsl"

#endif
