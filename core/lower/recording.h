/* What nodes are lowered to: a plan, with its constants and the objects that it names. A node that
 * fails half way leaves at most dead passes behind. */
#ifndef UMBRA_LOWER_RECORDING_H
#define UMBRA_LOWER_RECORDING_H

#include "graph/lists.h"
#include "graph/program.h"
#include "lower/planned.h"
#include "plan/plan.h"

typedef struct umbra_slot {
    uint32_t words[UMBRA_SLOT_BYTES / 4];
} umbra_slot;

/* Pixels from outside, of which any window can be had. */
typedef struct umbra_pixel_source umbra_pixel_source;
struct umbra_pixel_source {
    /* Gives a stored image of that shape, for the caller to release. */
    umbra_status (*read)(umbra_pixel_source *self, const uint32_t corner[2],
                         umbra_image_shape window, umbra_image **out);
};

typedef struct umbra_resource {
    umbra_object *object; /* a stored image or a buffer; NULL for a transient or an unread source */
    umbra_planned_image *planned;
    umbra_pixel_source *source;
} umbra_resource;

/* It holds its programs, images and buffers. Zero is the empty recording. */
typedef struct umbra_recording {
    umbra_plan plan;
    UMBRA_ARRAY(umbra_resource) resources; /* by storage */
    UMBRA_ARRAY(umbra_slot) constants;
    umbra_vectors lists;
    umbra_index numbers; /* of kernels and storages, by address */
    umbra_arena images;

    /* The last blended draw's `dst` and canvas, and the pass that copies one to the other. */
    umbra_image *blended, *canvas;
    uint32_t blended_at;
} umbra_recording;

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

/* These give planned images, and the rest take them. A scratch image may be written again and
 * again, and starts with whatever its memory last held. */
umbra_status umbra_plan_stored(umbra_recording *recording, umbra_image *stored, umbra_image **out);
umbra_status umbra_plan_transient(umbra_recording *recording, umbra_storage_kind kind,
                                  umbra_image_shape shape, umbra_image **out);

/* The source must last as long as the recording. */
umbra_status umbra_plan_source(umbra_recording *recording, umbra_pixel_source *source,
                               umbra_image_shape shape, umbra_image **out);

/* Reads the window of each source that the plan needs, once it has been narrowed. */
umbra_status umbra_fill_sources(umbra_recording *recording);

/* A buffer that is scratch in the same way. */
umbra_status umbra_plan_buffer(umbra_recording *recording, size_t bytes, umbra_buffer **out);

/* Replaces `*image` by one that keeps its pixels as they are now, whatever writes it later. */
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

/* `program` is NULL for a blit. `cost` is in instructions: a function's for each pixel, else in
 * all. */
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
