/* Writing and reading pixels in a host's own layout. The device converts the format and alpha. The
 * CPU reorders the samples while it copies them to or from the staging buffer. */
#include "base/rearrange.h"
#include "base/versioned.h"
#include "files/render.h"
#include "files/save.h"
#include "runtime/encode.h"
#include "runtime/transfer.h"

#include <string.h>

/* A layout that has been checked against one image. */
typedef struct host_pixels {
    umbra_image_shape shape; /* the image's, in the host's format */
    umbra_arrangement arrangement;
    bool is_premultiplied;
    size_t least_bytes, all_bytes; /* without and with the padding of the last row */
    const void *data;
} host_pixels;

static umbra_status check_order(const char *order, umbra_format format)
{
    if (umbra_formats[format].channels != 4)
        return UMBRA_BAD_ARGUMENT("'order' needs a format of four channels, and this is %s",
                                  umbra_format_name(format));
    size_t length = strlen(order);
    bool has_colors = strchr(order, 'r') && strchr(order, 'g') && strchr(order, 'b');
    if (has_colors && length == (strpbrk(order, "ax") ? 4 : 3))
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("'order' must have r, g and b once each, and may have an a or an x, "
                              "as in \"bgra\"; got '%.20s'",
                              order);
}

static umbra_status set_stride(host_pixels *pixels, size_t stride)
{
    size_t row = umbra_arranged_row_bytes(pixels->shape, pixels->arrangement);
    uint64_t rows = umbra_arranged_rows(pixels->shape, pixels->arrangement);
    stride = stride ? stride : row;
    if (stride < row)
        return UMBRA_BAD_ARGUMENT("'stride' is %zu, but a row has %zu bytes", stride, row);
    if (stride > PTRDIFF_MAX / rows)
        return UMBRA_BAD_ARGUMENT("rows of %zu bytes are more than memory can hold", stride);
    pixels->arrangement.stride = stride;
    pixels->all_bytes = stride * (size_t)rows;
    pixels->least_bytes = pixels->all_bytes - (stride - row);
    return UMBRA_OK;
}

static umbra_status read_layout(const umbra_image *image, const umbra_pixel_layout *given,
                                umbra_pixel_layout *layout, host_pixels *out)
{
    UMBRA_REQUIRE(image);
    UMBRA_TRY(umbra_check_picture(image));
    UMBRA_TRY(umbra_struct_read(layout, sizeof *layout, given));
    umbra_format format = umbra_rendered_format(image);
    if (layout->format)
        UMBRA_TRY(umbra_format_from_name(layout->format, &format));
    if (layout->order)
        UMBRA_TRY(check_order(layout->order, format));
    *out = (host_pixels){.shape = image->type.shape};
    out->shape.format = format;
    out->shape.mips = 0;
    out->arrangement.order =
        layout->order ? layout->order : umbra_tight_arrangement(out->shape).order;
    out->arrangement.is_planar = layout->planar;
    out->is_premultiplied = layout->premultiplied && umbra_formats[format].channels == 4 &&
                            umbra_formats[image->type.shape.format].channels == 4;
    return set_stride(out, layout->stride);
}

umbra_status umbra_pixel_layout_bytes(const umbra_image *image, const umbra_pixel_layout *layout,
                                      size_t *out)
{
    UMBRA_REQUIRE(out);
    host_pixels pixels;
    UMBRA_TRY(read_layout(image, layout, &(umbra_pixel_layout){0}, &pixels));
    *out = pixels.all_bytes;
    return UMBRA_OK;
}

/* Rows with a stride may be part of a larger picture, so more bytes may follow them. */
static umbra_status check_memory(const umbra_image *image, const void *pixels, size_t bytes,
                                 const umbra_pixel_layout *given, host_pixels *out)
{
    umbra_pixel_layout layout;
    UMBRA_TRY(read_layout(image, given, &layout, out));
    UMBRA_REQUIRE(pixels);
    out->data = pixels;
    if (layout.stride ? bytes >= out->least_bytes : bytes == out->all_bytes)
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("in this layout a %u x %u %s image has %s%zu bytes, got %zu",
                              out->shape.width, out->shape.height,
                              umbra_format_name(out->shape.format),
                              layout.stride ? "at least " : "", out->least_bytes, bytes);
}

static bool needs_conversion(const umbra_image *image, const host_pixels *pixels)
{
    return pixels->is_premultiplied || image->type.shape.format != pixels->shape.format;
}

/* Gives a recipe that applies the kernel to `image` if `applies` is set, and otherwise a new
 * reference to `image`. */
static umbra_status apply_if(bool applies, const char *kernel, umbra_image *image, bool keeps_light,
                             umbra_image **out)
{
    if (applies)
        return umbra_built_in_recipe(
            image->context, kernel,
            UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_BOOLEAN("keep_light", keeps_light)), out);
    *out = umbra_image_retain(image);
    return UMBRA_OK;
}

static void fill_staging(void *staging, size_t bytes, const void *user)
{
    (void)bytes;
    const host_pixels *pixels = user;
    umbra_rearrange(pixels->shape, staging, umbra_tight_arrangement(pixels->shape), pixels->data,
                    pixels->arrangement);
}

static umbra_status upload(umbra_image *image, const host_pixels *pixels)
{
    umbra_transfer whole;
    UMBRA_TRY(umbra_whole_image(image, &whole));
    UMBRA_TRY(umbra_upload_with(image->context, whole, fill_staging, pixels));
    /* This call reads the pixels only to recognise a colour table. Pixels in a host's layout are
     * never one, so zeros will do. */
    umbra_image_note_pixels(image, (const float[4]){0});
    return UMBRA_OK;
}

static umbra_status upload_through(umbra_image *scratch, umbra_image *image,
                                   const host_pixels *pixels)
{
    umbra_image *straight;
    UMBRA_TRY(upload(scratch, pixels));
    /* Rendering passes on the source's metadata, and a write must keep the image's own. */
    UMBRA_TRY(umbra_image_set_metadata(scratch, umbra_image_metadata(image)));
    UMBRA_TRY(apply_if(pixels->is_premultiplied, "color/unpremultiply.glsl", scratch,
                       image->type.shape.format == UMBRA_RGBA32F, &straight));
    umbra_status status = umbra_recipe_render(straight, image);
    umbra_image_release(straight);
    return status;
}

umbra_status umbra_image_write_with(umbra_image *image, const void *pixels, size_t bytes,
                                    const umbra_pixel_layout *layout)
{
    host_pixels source;
    umbra_image *scratch;
    UMBRA_TRY(umbra_whole_image(image, &(umbra_transfer){0}));
    UMBRA_TRY(check_memory(image, pixels, bytes, layout, &source));
    if (!needs_conversion(image, &source))
        return upload(image, &source);
    UMBRA_TRY(umbra_image_of_shape(image->context, source.shape, &scratch));
    umbra_status status = upload_through(scratch, image, &source);
    umbra_image_release(scratch);
    return status;
}

static umbra_status download(umbra_image *image, const host_pixels *pixels)
{
    umbra_transfer whole;
    const void *staged;
    umbra_gpu_buffer *holder;
    UMBRA_TRY(umbra_whole_image(image, &whole));
    UMBRA_TRY(umbra_download(image->context, whole, &staged, &holder));
    umbra_rearrange(pixels->shape, (void *)pixels->data, pixels->arrangement, staged,
                    umbra_tight_arrangement(pixels->shape));
    umbra_gpu_release(holder);
    return UMBRA_OK;
}

umbra_status umbra_image_read_with(umbra_image *image, void *pixels, size_t bytes,
                                   const umbra_pixel_layout *layout)
{
    host_pixels target;
    umbra_image *converted, *rendered;
    UMBRA_TRY(check_memory(image, pixels, bytes, layout, &target));
    if (image->kind == UMBRA_STORED && !needs_conversion(image, &target))
        return download(image, &target);
    UMBRA_TRY(apply_if(target.is_premultiplied, "color/premultiply.glsl", image,
                       image->type.precision & UMBRA_HOLDS_LIGHT, &converted));
    umbra_status status = umbra_render_new(converted, target.shape.format, &rendered);
    umbra_image_release(converted);
    UMBRA_TRY(status);
    status = download(rendered, &target);
    umbra_image_release(rendered);
    return status;
}
