/* A video frame's planes, and the slots of memory for them, which both FFmpeg and the device can
 * access. */
#ifndef UMBRA_FFMPEG_PLANES_H
#define UMBRA_FFMPEG_PLANES_H

#include "base/error.h"

#include <stdatomic.h>

/* The planes are Y, Cb, Cr and alpha, or red, green, blue and alpha. */
enum { UMBRA_ALPHA_PLANE = 3, UMBRA_PLANE_COUNT };

/* Matrix coefficients, by their numbers in ITU-T H.273. */
enum {
    UMBRA_MATRIX_RGB = 0,
    UMBRA_MATRIX_709 = 1,
    UMBRA_MATRIX_FCC = 4,
    UMBRA_MATRIX_601_PAL = 5,
    UMBRA_MATRIX_601 = 6,
    UMBRA_MATRIX_240M = 7,
    UMBRA_MATRIX_YCGCO = 8,
    UMBRA_MATRIX_2020 = 9
};

typedef struct umbra_frame_layout {
    uint32_t width, height;
    /* A sample of up to 8 bits is one byte; a larger one is the low bits of two. */
    uint8_t bits;
    uint8_t chroma_step[2]; /* how many pixels share a chroma sample, across and down */
    bool is_cosited[2];     /* that sample lies on the first of those pixels, not at their centre */
    uint8_t matrix;
    bool is_full_range, is_gray, has_alpha;
} umbra_frame_layout;

/* A plane that the frame lacks has a width of 0. The width may include padding. */
typedef struct umbra_plane {
    size_t offset;          /* in bytes */
    uint32_t width, height; /* in samples */
} umbra_plane;

static inline size_t umbra_sample_bytes(const umbra_frame_layout *layout)
{
    return layout->bits > 8 ? 2 : 1;
}

static inline uint32_t umbra_plane_step(const umbra_frame_layout *layout, int plane, int axis)
{
    return plane == 1 || plane == 2 ? layout->chroma_step[axis] : 1;
}

/* Places the planes one after another, with no padding in their rows. Returns the total size in
 * bytes. */
size_t umbra_lay_out_planes(const umbra_frame_layout *layout,
                            umbra_plane planes[UMBRA_PLANE_COUNT]);

/* FFmpeg's SIMD code needs planes to start at a multiple of this, and may read this far past their
 * end. */
enum { UMBRA_PLANE_ALIGNMENT = 64 };

/* Memory for one frame, in a buffer that the device can copy to and from. */
typedef struct umbra_frame_slot {
    atomic_bool is_free; /* the thread that clears this owns the slot */
    uint8_t *memory;
    size_t bytes;
    umbra_buffer *buffer;
} umbra_frame_slot;

/* More frames than a codec's references and all of its threads ever hold at once. */
enum { UMBRA_MOST_FRAME_SLOTS = 128 };

/* Any thread may take and release slots, but only the context's thread can allocate their
 * buffers. */
typedef struct umbra_frame_pool {
    umbra_frame_slot slots[UMBRA_MOST_FRAME_SLOTS];
    /* Makes sure that `count` slots of at least that size are free. */
    umbra_status (*reserve)(struct umbra_frame_pool *pool, size_t bytes, int count);
    umbra_context *context;
} umbra_frame_pool;

/* Returns NULL if no slot of that size is free. */
umbra_frame_slot *umbra_take_slot(umbra_frame_pool *pool, size_t bytes);

/* The same for the context's thread, which allocates a slot if none is free. */
umbra_status umbra_acquire_slot(umbra_frame_pool *pool, size_t bytes, umbra_frame_slot **out);

static inline void umbra_release_slot(umbra_frame_slot *slot)
{
    if (slot)
        slot->is_free = true;
}

#endif
