/* Loading and saving images. */
#include "base/versioned.h"
#include "codec/codec.h"
#include "runtime/resources.h"

#include <string.h>
#include <strings.h>

enum { MOST_FILE_BYTES = 1 << 30 };

static umbra_status create_from(umbra_context *context, umbra_raster pixels, umbra_image **out)
{
    umbra_image *image;
    UMBRA_TRY(umbra_image_create(context, pixels.shape.width, pixels.shape.height,
                                 pixels.shape.format, &image));
    umbra_status status = umbra_image_write(image, pixels.data, umbra_shape_bytes(pixels.shape));
    if (status == UMBRA_OK)
        *out = image;
    else
        umbra_image_release(image);
    return status;
}

umbra_status umbra_image_load(umbra_context *context, const char *path,
                              const umbra_load_options *options, umbra_image **out)
{
    (void)options;
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(path);
    UMBRA_TRY(umbra_check_open(context));
    umbra_text file = {0};
    umbra_raster pixels = {0};
    umbra_status status = context->reader.read(context->reader.user, path, MOST_FILE_BYTES, &file);
    if (status == UMBRA_OK)
        status = umbra_decode(file.bytes, file.length, &pixels);
    if (status == UMBRA_OK)
        status = create_from(context, pixels, out);
    free((void *)pixels.data);
    umbra_text_free(&file);
    return umbra_about(path, status);
}

static umbra_status save(umbra_image *image, const char *path, const umbra_save_options *options)
{
    umbra_save_options chosen;
    umbra_transfer transfer;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    UMBRA_TRY(umbra_whole_image(image, &transfer));
    const char *extension = strrchr(path, '.');
    if (!extension || strcasecmp(extension, ".png") != 0)
        return UMBRA_BAD_ARGUMENT("the extension must be .png");
    if (chosen.depth && chosen.depth != 8 && chosen.depth != 16)
        return UMBRA_BAD_ARGUMENT("'depth' must be 8 or 16, got %u", chosen.depth);
    umbra_raster pixels = {.shape = image->shape};
    umbra_gpu_buffer *holder;
    UMBRA_TRY(umbra_download(image->object.context, transfer, &pixels.data, &holder));
    umbra_writer writer = image->object.context->writer;
    umbra_text file = {0};
    uint32_t natural_depth = image->shape.format == UMBRA_RGBA16 ? 16 : 8;
    umbra_status status =
        umbra_encode_png(pixels, chosen.depth ? chosen.depth : natural_depth, &file);
    umbra_gpu_release(holder);
    if (status == UMBRA_OK)
        status = writer.write(writer.user, path, file.bytes, file.length);
    umbra_text_free(&file);
    return status;
}

umbra_status umbra_image_save(umbra_image *image, const char *path,
                              const umbra_save_options *options)
{
    UMBRA_REQUIRE(path);
    return umbra_about(path, save(image, path, options));
}
