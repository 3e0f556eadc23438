/* A recording is the output of lowering: a plan, with its constants and the objects that it refers
 * to. A node that fails partway through leaves only dead passes behind. */
#ifndef UMBRA_LOWER_RECORDING_H
#define UMBRA_LOWER_RECORDING_H

#include "graph/lists.h"
#include "graph/program.h"
#include "lower/planned.h"
#include "plan/plan.h"

typedef struct umbra_slot {
    uint32_t words[UMBRA_SLOT_BYTES / 4];
} umbra_slot;

/* A supplier of pixels from outside, such as a file, from which any rectangle can be read. */
typedef struct umbra_pixel_source umbra_pixel_source;
struct umbra_pixel_source {
    /* Returns the rectangle at `corner` as a stored image of the shape `window`. The caller
     * releases it. */
    umbra_status (*read)(umbra_pixel_source *self, const uint32_t corner[2],
                         umbra_image_shape window, umbra_image **out);
    /* Whether it holds light with no alpha. The first call may read all of its pixels. */
    bool (*glows)(umbra_pixel_source *self);
};

typedef struct umbra_resource {
    umbra_object *object; /* a stored image or a buffer; NULL for a transient or an unread source */
    umbra_planned_image *planned;
    umbra_pixel_source *source;
} umbra_resource;

/* A recording holds references to its programs, images and buffers. An empty one is all zeros. */
typedef struct umbra_recording {
    umbra_plan plan;
    UMBRA_ARRAY(umbra_resource) resources; /* indexed by storage */
    UMBRA_ARRAY(umbra_slot) constants;
    umbra_vectors lists;
    umbra_index numbers; /* maps the address of a kernel or a storage to its index in the plan */
    umbra_arena images;
    /* A stored image or a kernel so far gives light with no alpha. An opened file's type must allow
     * for such light from its header alone, but decoding the file can rule that out. */
    bool reads_light;

    /* The last blended draw's `dst` and canvas, and the pass that copies the canvas to `dst`. */
    umbra_image *blended, *canvas;
    uint32_t blended_at;
} umbra_recording;

static inline void umbra_note_read(umbra_recording *recording, const umbra_type *type)
{
    recording->reads_light |= (type->precision & UMBRA_HOLDS_LIGHT) != 0;
}

/* The constants of a copy or a fill. */
typedef struct umbra_region {
    uint64_t from[2], to[2], size[2]; /* pixels in an image; bytes, in [0], in a buffer */
    uint64_t value;
    umbra_subimage from_part, to_part;
} umbra_region;

/* The constants of a compute or render pass. */
typedef struct umbra_launch {
    uint32_t counts[3], clears;
    uint64_t indirect_offset;
    float clear[4];
} umbra_launch;

/* The operands of a compute or render pass. Its bindings follow them. */
enum {
    UMBRA_AT_LAUNCH,
    UMBRA_AT_PUSH,
    UMBRA_AT_INDIRECT,
    UMBRA_AT_VERTICES,
    UMBRA_AT_TARGET,
    UMBRA_AT_BINDINGS
};

/* The operands of a copy. A fill has no source. */
enum { UMBRA_AT_REGION, UMBRA_AT_SOURCE, UMBRA_AT_DESTINATION, UMBRA_BLIT_OPERANDS };

/* The umbra_plan_ functions return planned images, which the other functions take. A scratch image
 * may be written any number of times, and its initial contents are undefined. */
umbra_status umbra_plan_stored(umbra_recording *recording, umbra_image *stored, umbra_image **out);
umbra_status umbra_plan_transient(umbra_recording *recording, umbra_storage_kind kind,
                                  umbra_image_shape shape, umbra_image **out);

/* The source must last as long as the recording. */
umbra_status umbra_plan_source(umbra_recording *recording, umbra_pixel_source *source,
                               umbra_image_shape shape, umbra_image **out);

/* Reads from each source the window that the plan needs. Call it after narrowing the plan. */
umbra_status umbra_fill_sources(umbra_recording *recording);

/* Creates a scratch buffer, whose initial contents are undefined. */
umbra_status umbra_plan_buffer(umbra_recording *recording, size_t bytes, umbra_buffer **out);

/* Replaces `*image` with a pin: an image that keeps the current pixels, even if a later pass
 * overwrites the original. The pixels are copied only if that happens. */
umbra_status umbra_pin(umbra_recording *recording, umbra_image **image);

/* Replaces `*image` by a copy of it. */
umbra_status umbra_snapshot(umbra_recording *recording, umbra_image **image);

umbra_status umbra_record_image(umbra_recording *recording, umbra_image *image,
                                umbra_operand_kind use, umbra_operand *out);
umbra_status umbra_record_buffer(umbra_recording *recording, umbra_buffer *buffer,
                                 umbra_operand_kind use, umbra_operand *out);

/* `data` may be NULL, for zeros. */
umbra_status umbra_record_constant(umbra_recording *recording, const void *data, size_t bytes,
                                   umbra_operand *out);

/* `program` is NULL for a copy or a fill. `cost` is in instructions. It is per pixel for
 * UMBRA_PASS_FUNCTION, and for the whole pass otherwise. */
umbra_status umbra_record_pass(umbra_recording *recording, umbra_pass_kind kind,
                               umbra_program *program, const umbra_operand *operands, size_t count,
                               double cost);
umbra_status umbra_record_blit(umbra_recording *recording, umbra_pass_kind kind,
                               umbra_operand source, umbra_operand destination,
                               const umbra_region *region);

/* Copies one part of a planned image to a part of another of the same format. */
umbra_status umbra_record_copy(umbra_recording *recording, umbra_image *from, umbra_image *to,
                               const umbra_region *region);

void umbra_recording_free(umbra_recording *recording);

/* Moving a pixel through memory takes about as long as this many instructions. */
enum { UMBRA_COST_OF_A_PIXEL = 200 };

static inline void *umbra_constant_of(const umbra_recording *recording,
                                      const umbra_operand *operand)
{
    return recording->constants.items + operand->index;
}

#endif
