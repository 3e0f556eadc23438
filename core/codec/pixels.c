/* Loading and saving umbra_pixels, which are in host memory and need no device. */
#include "base/format.h"
#include "base/versioned.h"
#include "codec/decode.h"
#include "codec/encode.h"

#include <stdlib.h>

void umbra_free(void *memory)
{
    free(memory);
}

static umbra_status read_all(umbra_decoder *file, const umbra_load_options *options,
                             umbra_pixels *out)
{
    UMBRA_TRY(umbra_struct_read(&file->options, sizeof file->options, options));
    if (file->options.fit[0] || file->options.fit[1] || file->options.tile)
        return UMBRA_BAD_ARGUMENT("'fit' and 'tile' need a device");
    if (file->options.all_frames)
        return UMBRA_BAD_ARGUMENT("'all_frames' needs a device: read one 'frame' at a time");
    UMBRA_TRY(umbra_decoder_open(file));
    UMBRA_TRY(umbra_decoder_check_whole(file));
    *out = file->shape;
    UMBRA_TRY(umbra_pixels_allocate(out));
    return umbra_decoder_read(file, out);
}

static umbra_status conclude(umbra_decoder *file, umbra_status status, umbra_pixels *out)
{
    umbra_decoder_close(file);
    if (status != UMBRA_OK) {
        free(out->data);
        *out = (umbra_pixels){0};
    }
    return status;
}

umbra_status umbra_pixels_decode(const void *bytes, size_t length,
                                 const umbra_load_options *options, umbra_pixels *out)
{
    UMBRA_REQUIRE(out);
    *out = (umbra_pixels){0};
    if (length)
        UMBRA_REQUIRE(bytes);
    umbra_decoder file = {.stream = {.bytes = bytes, .length = length}};
    return conclude(&file, read_all(&file, options, out), out);
}

umbra_status umbra_pixels_load(const char *path, const umbra_load_options *options,
                               umbra_pixels *out)
{
    UMBRA_REQUIRE(out);
    *out = (umbra_pixels){0};
    UMBRA_REQUIRE(path);
    umbra_decoder file = {0};
    umbra_status status = umbra_stream_open(path, &file.stream);
    if (status == UMBRA_OK)
        status = read_all(&file, options, out);
    return umbra_about(path, conclude(&file, status, out));
}

static umbra_status open_on_disk(void *user, const char *path, umbra_stream *out)
{
    (void)user;
    return umbra_stream_open(path, out);
}

static umbra_status prepare(const umbra_pixels *pixels, const char *type,
                            const umbra_save_options *options, umbra_encoding *how)
{
    UMBRA_TRY(umbra_encoding_create(type, options, NULL, how));
    if (!umbra_format_name(pixels->format))
        return UMBRA_BAD_ARGUMENT("%d is not a format", (int)pixels->format);
    if (pixels->width == 0 || pixels->height == 0 || !pixels->data)
        return UMBRA_BAD_ARGUMENT("there are no pixels (%u x %u, at %p)", pixels->width,
                                  pixels->height, pixels->data);
    UMBRA_TRY(umbra_encoding_resolve_color(how, NULL, open_on_disk, NULL));
    umbra_format_facts facts = umbra_formats[pixels->format];
    uint32_t bits = 8u * facts.sample_bytes;
    umbra_encoding_choose_depth(how, facts.is_float ? 8 : bits, facts.is_float ? bits : 0);
    return UMBRA_OK;
}

umbra_status umbra_pixels_encode(const umbra_pixels *pixels, const char *type,
                                 const umbra_save_options *options, void **bytes, size_t *length)
{
    UMBRA_REQUIRE(bytes);
    *bytes = NULL;
    UMBRA_REQUIRE(length);
    UMBRA_REQUIRE(pixels);
    UMBRA_REQUIRE(type);
    umbra_encoding how;
    umbra_stream file = {0};
    umbra_picture picture = umbra_picture_of(pixels);
    umbra_status status = prepare(pixels, type, options, &how);
    if (status == UMBRA_OK)
        status = umbra_encode(&picture, &how, &file);
    umbra_encoding_free(&how);
    if (status != UMBRA_OK)
        umbra_stream_close(&file);
    *bytes = file.memory.bytes;
    *length = (size_t)file.length;
    return status;
}

umbra_status umbra_pixels_save(const umbra_pixels *pixels, const char *path,
                               const umbra_save_options *options)
{
    UMBRA_REQUIRE(pixels);
    UMBRA_REQUIRE(path);
    umbra_encoding how;
    umbra_picture picture = umbra_picture_of(pixels);
    umbra_status status = prepare(pixels, umbra_extension_of(path), options, &how);
    if (status == UMBRA_OK)
        status = umbra_encode_to_disk(&picture, &how, path);
    umbra_encoding_free(&how);
    return umbra_about(path, status);
}
