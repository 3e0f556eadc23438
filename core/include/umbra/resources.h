/* Images and buffers. Both start as zeros. A write copies its bytes, is ordered like a commit
 * and does not wait; a read waits for committed work. Neither runs handlers. */
#ifndef UMBRA_RESOURCES_H
#define UMBRA_RESOURCES_H

#include "umbra/types.h"

UMBRA_API umbra_status umbra_image_create(umbra_context *context, uint32_t width, uint32_t height,
                                          umbra_format format, umbra_image **out);

typedef struct umbra_image_options {
    size_t struct_size;
    uint32_t width, height;
    uint32_t depth;  /* of a volume; 0 for a flat image */
    uint32_t levels; /* each half as large as the one before; 0 stands for 1 */
    umbra_format format;
    bool is_cube;
    uint32_t layers; /* of a stack, which is a 2D array texture; 0 for any other image */
} umbra_image_options;

UMBRA_API umbra_status umbra_image_create_with(umbra_context *context,
                                               const umbra_image_options *options,
                                               umbra_image **out);

/* A part of an image, counted from 0. Of a stored image, it is an image that shares its pixels and
 * keeps it alive; of a recipe or a transient, it is a recipe. Release `*out`. Faces are in Vulkan's
 * order: +x, -x, +y, -y, +z, -z. */
UMBRA_API umbra_status umbra_image_layer(umbra_image *image, uint32_t layer, umbra_image **out);
UMBRA_API umbra_status umbra_image_level(umbra_image *image, uint32_t level, umbra_image **out);
UMBRA_API umbra_status umbra_image_slice(umbra_image *image, uint32_t z, umbra_image **out);
UMBRA_API umbra_status umbra_image_face(umbra_image *image, uint32_t face, umbra_image **out);

UMBRA_API umbra_image *umbra_image_retain(umbra_image *image);
UMBRA_API void umbra_image_release(umbra_image *image);

/* Releases it, and lets no recipe keep its memory: one that reads it then fails to encode. */
UMBRA_API void umbra_image_discard(umbra_image *image);

/* Borrowed: it lasts as long as the image. */
UMBRA_API umbra_context *umbra_image_context(const umbra_image *image);

/* 0 for a transient that has no size yet. */
UMBRA_API uint32_t umbra_image_width(const umbra_image *image);
UMBRA_API uint32_t umbra_image_height(const umbra_image *image);
UMBRA_API umbra_format umbra_image_format(const umbra_image *image);

/* Of a sample in a PNG of it: 16 if it is made of 16-bit images, else 8. */
UMBRA_API uint32_t umbra_image_bits(const umbra_image *image);

/* A transient is what a pass without `dst` writes: an input for later passes of the same command
 * buffer, and nothing else. It may never exist in memory. */
UMBRA_API bool umbra_image_is_transient(const umbra_image *image);

/* `bytes` must be exactly width x height x umbra_format_pixel_bytes(), for each layer, slice or
 * face in turn. These three work on the first level. */
UMBRA_API umbra_status umbra_image_write(umbra_image *image, const void *pixels, size_t bytes);
UMBRA_API umbra_status umbra_image_read(umbra_image *image, void *pixels, size_t bytes);

/* How a host keeps pixels, where that is not as tight rows of the image's own format. */
typedef struct umbra_pixel_layout {
    size_t struct_size;
    size_t stride; /* bytes from the start of one row to the start of the next; 0 for tight rows */
    /* The samples of a pixel, such as "bgra" or "rgb"; NULL for the format's own. An x is padding,
     * as in "bgrx": a write ignores it, and a read sets it to 1. Pixels with no a are opaque. */
    const char *order;
    const char *format; /* the name of the samples' format; NULL for the image's own */
    bool premultiplied; /* the host's colours are multiplied by alpha */
    bool planar; /* in each layer, all the rows of one channel come before the next channel */
} umbra_pixel_layout;

/* The bytes of an image's pixels in that layout, with every row at its full stride. */
UMBRA_API umbra_status umbra_pixel_layout_bytes(const umbra_image *image,
                                                const umbra_pixel_layout *layout, size_t *out);

/* `bytes` must be exactly that many. With a `stride` it may be more, or lack the padding of the
 * last row. A read leaves the rows' padding alone, and also takes a recipe that has a size. */
UMBRA_API umbra_status umbra_image_write_with(umbra_image *image, const void *pixels, size_t bytes,
                                              const umbra_pixel_layout *layout);
UMBRA_API umbra_status umbra_image_read_with(umbra_image *image, void *pixels, size_t bytes,
                                             const umbra_pixel_layout *layout);

/* A read with no copy on the host. The pixels last until `*holder`, a buffer of them, is released.
 */
UMBRA_API umbra_status umbra_image_view(umbra_image *image, const void **pixels,
                                        umbra_buffer **holder);

/* Counts from 0. A field gives (v, v, v, 1). */
UMBRA_API umbra_status umbra_image_pixel(umbra_image *image, uint32_t x, uint32_t y, float rgba[4]);

UMBRA_API umbra_status umbra_buffer_create(umbra_context *context, size_t bytes,
                                           umbra_buffer **out);

/* A buffer in the host's memory, which the host reads and writes in place through its pointer. Do
 * neither between the commit of work that uses it and the end of that work. */
UMBRA_API umbra_status umbra_buffer_create_mapped(umbra_context *context, size_t bytes,
                                                  umbra_buffer **out);

/* NULL for any other buffer. It lasts until the buffer is released or its context is closed. */
UMBRA_API void *umbra_buffer_pointer(const umbra_buffer *buffer);

UMBRA_API umbra_buffer *umbra_buffer_retain(umbra_buffer *buffer);
UMBRA_API void umbra_buffer_release(umbra_buffer *buffer);
UMBRA_API void umbra_buffer_discard(umbra_buffer *buffer);
UMBRA_API size_t umbra_buffer_bytes(const umbra_buffer *buffer);
UMBRA_API umbra_status umbra_buffer_write(umbra_buffer *buffer, size_t offset, const void *data,
                                          size_t bytes);
UMBRA_API umbra_status umbra_buffer_read(umbra_buffer *buffer, size_t offset, void *data,
                                         size_t bytes);

/* As umbra_image_view. */
UMBRA_API umbra_status umbra_buffer_view(umbra_buffer *buffer, size_t offset, size_t bytes,
                                         const void **data, umbra_buffer **holder);

#endif
