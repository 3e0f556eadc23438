/* Spreading work on a large picture over the cores. */
#ifndef UMBRA_CODEC_PARALLEL_H
#define UMBRA_CODEC_PARALLEL_H

#include "umbra/files.h"

enum { UMBRA_MAX_STRIPS = 16 };

/* Rows from `top`, up to but not including `bottom`. */
typedef struct umbra_strip {
    uint32_t index, top, bottom;
} umbra_strip;

/* Splits the rows into strips that start at multiples of `step`, and calls `work` for each on its
 * own thread. A small picture is one strip, on this thread. Returns the number of strips, once all
 * are done. */
uint32_t umbra_for_each_strip(const umbra_pixels *pixels, uint32_t step,
                              void (*work)(umbra_strip strip, void *user), void *user);

/* Returns how many threads a library may use on a frame of this size. */
uint32_t umbra_threads_for(uint32_t width, uint32_t height);

#endif
