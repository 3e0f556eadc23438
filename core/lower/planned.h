/* An image as lowering sees it: a storage of the plan. */
#ifndef UMBRA_LOWER_PLANNED_H
#define UMBRA_LOWER_PLANNED_H

#include "graph/value.h"

/* How a pass interprets a one-channel image. readings.h explains why that matters. */
typedef enum umbra_reading {
    UMBRA_AS_VALUES,
    UMBRA_AS_COLOR,
    UMBRA_AS_SHAPE,
    UMBRA_READING_COUNT
} umbra_reading;

typedef struct umbra_planned_image {
    umbra_image image;
    uint32_t storage;
    uint32_t level;             /* the mip level that a compute kernel writes */
    umbra_stored_image *stored; /* the stored image that provides its memory, or NULL */
    /* The view that this is a copy of, or NULL. Each write is copied back to the view. */
    umbra_stored_image *view;
    /* Refers to the current pixels, even after a later write; see umbra_pin. */
    umbra_image *pin;

    /* When a move exposes pixels outside a field, they are 0 in this image. A pass that reads the
     * field as a colour or as a shape gets one of these versions instead, in which those pixels are
     * transparent or outside the shape. */
    umbra_image *readings[UMBRA_READING_COUNT];

    /* For an image of positions: the distance between those of neighbouring pixels. */
    float step[2];

    /* For a source that was loaded at a lower resolution: each pixel covers `coarseness` pixels a
     * side of a picture of `full_size`. The last pixel of a row or column may cover fewer. It is 0
     * for any other image. */
    uint32_t coarseness, full_size[2];
} umbra_planned_image;

static inline umbra_planned_image *umbra_planned(const umbra_image *image)
{
    return UMBRA_OWNER(image, umbra_planned_image, image);
}

/* One mip level of the image, for a compute kernel to write. */
static inline umbra_planned_image umbra_planned_level(const umbra_image *image, uint32_t level)
{
    umbra_planned_image part = *umbra_planned(image);
    part.image.type.shape = umbra_level_shape(image->type.shape, level);
    part.level = level;
    return part;
}

#endif
