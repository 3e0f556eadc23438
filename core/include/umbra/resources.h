/* Images and buffers. Both start filled with zeros. A write copies the caller's bytes, is ordered
 * like a commit, and does not wait. A read waits for committed work. Neither runs handlers. */
#ifndef UMBRA_RESOURCES_H
#define UMBRA_RESOURCES_H

#include "umbra/types.h"

UMBRA_API umbra_status umbra_image_create(umbra_context *context, uint32_t width, uint32_t height,
                                          umbra_format format, umbra_image **out);

typedef struct umbra_image_options {
    size_t struct_size;
    uint32_t width, height;
    uint32_t depth;  /* the number of slices in a volume; 0 for any other image */
    uint32_t levels; /* mip levels, each half the size of the one before; 0 means 1 */
    umbra_format format;
    bool is_cube;
    /* The number of layers in a stack (a 2D array texture); 0 for any other image. */
    uint32_t layers;
} umbra_image_options;

UMBRA_API umbra_status umbra_image_create_with(umbra_context *context,
                                               const umbra_image_options *options,
                                               umbra_image **out);

/* These give one layer of a stack, one mip level, one slice of a volume or one face of a cube map,
 * counting from 0. Faces are in Vulkan's order: +x, -x, +y, -y, +z, -z. For a stored image, `*out`
 * is a view that shares its pixels and keeps it alive. For a recipe or a transient, `*out` is a
 * recipe. Release `*out`. */
UMBRA_API umbra_status umbra_image_layer(umbra_image *image, uint32_t layer, umbra_image **out);
UMBRA_API umbra_status umbra_image_level(umbra_image *image, uint32_t level, umbra_image **out);
UMBRA_API umbra_status umbra_image_slice(umbra_image *image, uint32_t z, umbra_image **out);
UMBRA_API umbra_status umbra_image_face(umbra_image *image, uint32_t face, umbra_image **out);

UMBRA_API umbra_image *umbra_image_retain(umbra_image *image);
UMBRA_API void umbra_image_release(umbra_image *image);

/* Like umbra_image_release, except that recipes which read the image no longer keep its memory
 * alive. Once the memory is freed, encoding such a recipe fails. */
UMBRA_API void umbra_image_discard(umbra_image *image);

/* Returns the image's context. It is borrowed, and lasts as long as the image. */
UMBRA_API umbra_context *umbra_image_context(const umbra_image *image);

/* The width and height are in pixels. They are 0 for a recipe or a transient that has no size
 * yet. */
UMBRA_API uint32_t umbra_image_width(const umbra_image *image);
UMBRA_API uint32_t umbra_image_height(const umbra_image *image);
UMBRA_API umbra_format umbra_image_format(const umbra_image *image);

/* Returns the bits per sample that a PNG of the image gets by default: 16 if it was made from
 * 16-bit images, and otherwise 8. */
UMBRA_API uint32_t umbra_image_bits(const umbra_image *image);

/* A transient is what a pass without `dst` writes. It can only be the input of later passes in the
 * same command buffer. If those passes are fused, it never exists in memory. */
UMBRA_API bool umbra_image_is_transient(const umbra_image *image);

/* These two and umbra_image_view transfer the whole of mip level 0. `bytes` must be exactly width x
 * height x umbra_format_pixel_bytes() x the number of layers, slices or faces, which follow each
 * other in memory. */
UMBRA_API umbra_status umbra_image_write(umbra_image *image, const void *pixels, size_t bytes);
UMBRA_API umbra_status umbra_image_read(umbra_image *image, void *pixels, size_t bytes);

/* Describes pixels in host memory that are not tightly packed rows in the image's own format. */
typedef struct umbra_pixel_layout {
    size_t struct_size;
    size_t stride; /* bytes from the start of one row to the start of the next; 0 for tight rows */
    /* The order of a pixel's channels, such as "bgra" or "rgb"; NULL for the format's own. An x is
     * padding, as in "bgrx": a write ignores it, and a read sets it to 1. Pixels without an a are
     * opaque. */
    const char *order;
    const char *format; /* the host's pixel format, such as "rgba32f"; NULL for the image's own */
    bool premultiplied; /* the host's colours are multiplied by alpha */
    bool planar; /* in each layer, all the rows of one channel come before the next channel */
} umbra_pixel_layout;

/* Gives the size of an image's pixels in that layout, with every row at its full stride. */
UMBRA_API umbra_status umbra_pixel_layout_bytes(const umbra_image *image,
                                                const umbra_pixel_layout *layout, size_t *out);

/* `bytes` must be exactly what umbra_pixel_layout_bytes gives. With a `stride` it may be more, or
 * may leave out the padding of the last row. A read leaves the padding of rows untouched, and also
 * accepts a recipe that has a size. */
UMBRA_API umbra_status umbra_image_write_with(umbra_image *image, const void *pixels, size_t bytes,
                                              const umbra_pixel_layout *layout);
UMBRA_API umbra_status umbra_image_read_with(umbra_image *image, void *pixels, size_t bytes,
                                             const umbra_pixel_layout *layout);

/* Reads an image without a copy on the host: `*pixels` points into the buffer `*holder`, and is
 * valid until you release that buffer. */
UMBRA_API umbra_status umbra_image_view(umbra_image *image, const void **pixels,
                                        umbra_buffer **holder);

/* Reads one pixel as floats. `x` and `y` count from 0. A one-channel image gives (v, v, v, 1). */
UMBRA_API umbra_status umbra_image_pixel(umbra_image *image, uint32_t x, uint32_t y, float rgba[4]);

UMBRA_API umbra_status umbra_buffer_create(umbra_context *context, size_t bytes,
                                           umbra_buffer **out);

/* Creates a buffer in memory that the host reads and writes in place, through umbra_buffer_pointer.
 * Do not touch that memory between committing work that uses the buffer and the end of that
 * work. */
UMBRA_API umbra_status umbra_buffer_create_mapped(umbra_context *context, size_t bytes,
                                                  umbra_buffer **out);

/* Returns the memory of a buffer from umbra_buffer_create_mapped, or NULL for any other buffer. It
 * is valid until the buffer is released or its context is closed. */
UMBRA_API void *umbra_buffer_pointer(const umbra_buffer *buffer);

UMBRA_API umbra_buffer *umbra_buffer_retain(umbra_buffer *buffer);
UMBRA_API void umbra_buffer_release(umbra_buffer *buffer);
/* Works like umbra_image_discard. */
UMBRA_API void umbra_buffer_discard(umbra_buffer *buffer);
UMBRA_API size_t umbra_buffer_bytes(const umbra_buffer *buffer);
UMBRA_API umbra_status umbra_buffer_write(umbra_buffer *buffer, size_t offset, const void *data,
                                          size_t bytes);
UMBRA_API umbra_status umbra_buffer_read(umbra_buffer *buffer, size_t offset, void *data,
                                         size_t bytes);

/* Works like umbra_image_view: `*data` is valid until you release `*holder`. `offset` is in
 * bytes. */
UMBRA_API umbra_status umbra_buffer_view(umbra_buffer *buffer, size_t offset, size_t bytes,
                                         const void **data, umbra_buffer **holder);

#endif
