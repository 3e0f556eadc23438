/* An OpenEXR's channels, grouped into the layers that `load` can choose from. */
#ifndef UMBRA_CODEC_EXR_LAYERS_H
#define UMBRA_CODEC_EXR_LAYERS_H

#include "codec/metadata.h"

#include <openexr.h>

/* In order of preference for a file's main layer. */
typedef enum umbra_exr_layout {
    UMBRA_EXR_RGB,
    UMBRA_EXR_CHROMA, /* Y, RY and BY */
    UMBRA_EXR_XYZ,
    UMBRA_EXR_UVW,
    UMBRA_EXR_LUMINANCE,
    UMBRA_EXR_SINGLE /* any other channel, by itself */
} umbra_exr_layout;

typedef struct umbra_exr_layer {
    const char *name;
    const char *prefix; /* the prefix of its channels' names, without the last dot */
    int part;
    umbra_exr_layout layout;
    const exr_attr_chlist_entry_t *channels[4]; /* alpha is last; only the first is always set */
} umbra_exr_layer;

/* Lists the layers in `notes`, which owns the names, and gives the layer called `wanted`, or the
 * main layer if that is NULL. */
umbra_status umbra_exr_choose_layer(exr_const_context_t exr, const char *wanted, umbra_notes *notes,
                                    umbra_exr_layer *out);

#endif
