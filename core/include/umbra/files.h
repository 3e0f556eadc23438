/* Images from and to files. */
#ifndef UMBRA_FILES_H
#define UMBRA_FILES_H

#include "umbra/types.h"

typedef struct umbra_load_options {
    size_t struct_size;
    bool ignore_orientation; /* leave the pixels as stored, whatever the EXIF tag says */
    bool ignore_icc;         /* do not convert to sRGB */
} umbra_load_options;

typedef struct umbra_save_options {
    size_t struct_size;
    uint32_t depth; /* bits a sample in a PNG, 8 or 16; 0 takes 16 for `rgba16` alone */
} umbra_save_options;

/* Gives `rgba8`, `rgba16` for a 16-bit file, and `rgba32f` for Radiance HDR. */
UMBRA_API umbra_status umbra_image_load(umbra_context *context, const char *path,
                                        const umbra_load_options *options, umbra_image **out);

/* Waits for committed work, clamps, and writes a field as grey. On failure an older file at
 * `path` is left whole. */
UMBRA_API umbra_status umbra_image_save(umbra_image *image, const char *path,
                                        const umbra_save_options *options);

#endif
