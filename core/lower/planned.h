/* An image as lowering sees it: a storage of the plan. */
#ifndef UMBRA_LOWER_PLANNED_H
#define UMBRA_LOWER_PLANNED_H

#include "graph/value.h"

/* What a reader takes a field for. */
typedef enum umbra_reading {
    UMBRA_AS_VALUES,
    UMBRA_AS_COLOR,
    UMBRA_AS_SHAPE,
    UMBRA_READING_COUNT
} umbra_reading;

typedef struct umbra_planned_image {
    umbra_image image;
    uint32_t storage;
    uint32_t level;             /* that a compute kernel is to write */
    umbra_stored_image *stored; /* that is its memory, or NULL */
    umbra_stored_image *view;   /* that it is a copy of, so each write is copied back; or NULL */
    umbra_image *pin;           /* stands for its pixels as they are now */

    /* A move has uncovered part of this field, which is 0 there. Other readers get these instead,
     * in which that part is transparent or outside. */
    umbra_image *readings[UMBRA_READING_COUNT];

    /* Of an image of positions: how far apart they are. */
    float step[2];

    /* Of a source at a lower resolution: each pixel stands for so many a side, of a picture of
     * `full_size`. The last of a row or column may stand for fewer. 0 for any other image. */
    uint32_t coarseness, full_size[2];
} umbra_planned_image;

static inline umbra_planned_image *umbra_planned(const umbra_image *image)
{
    return UMBRA_OWNER(image, umbra_planned_image, image);
}

/* One level of it, for a compute kernel to write. */
static inline umbra_planned_image umbra_planned_level(const umbra_image *image, uint32_t level)
{
    umbra_planned_image part = *umbra_planned(image);
    part.image.type.shape = umbra_level_shape(image->type.shape, level);
    part.level = level;
    return part;
}

#endif
