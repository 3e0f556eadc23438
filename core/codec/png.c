/* PNG, through libspng, which checks every checksum and decodes into the caller's memory. */
#include "codec/decode.h"
#include "codec/encode.h"

#include <spng.h>
#include <stdlib.h>

enum { MOST_METADATA_BYTES = 256 << 20 };

static umbra_status read_status(int error)
{
    if (error == SPNG_EMEM)
        return UMBRA_NO_MEMORY();
    if (error == SPNG_IO_EOF)
        return UMBRA_TRUNCATED("PNG");
    return error ? UMBRA_BAD_FILE("the PNG is damaged (%s)", spng_strerror(error)) : UMBRA_OK;
}

static umbra_status read_orientation(spng_ctx *png, umbra_decoding *file)
{
    struct spng_exif exif;
    if (file->options.ignore_orientation || spng_get_exif(png, &exif) != 0)
        return UMBRA_OK;
    umbra_text marked = {0};
    umbra_text_add(&marked, "Exif\0", 6);
    umbra_text_add(&marked, exif.data, exif.length);
    umbra_status status = umbra_text_status(&marked);
    if (status == UMBRA_OK)
        file->orientation = umbra_exif_orientation(marked.bytes, marked.length);
    umbra_text_free(&marked);
    return status;
}

static umbra_status read_png(spng_ctx *png, umbra_decoding *file)
{
    struct spng_ihdr header;
    UMBRA_TRY(read_status(spng_set_png_buffer(png, file->bytes, file->length)));
    UMBRA_TRY(read_status(spng_set_chunk_limits(png, MOST_METADATA_BYTES, MOST_METADATA_BYTES)));
    UMBRA_TRY(read_status(spng_get_ihdr(png, &header)));
    UMBRA_TRY(read_status(spng_decode_chunks(png)));
    UMBRA_TRY(read_orientation(png, file));
    bool is_deep = header.bit_depth == 16;
    UMBRA_TRY(umbra_decoding_allocate(file, header.width, header.height,
                                      is_deep ? UMBRA_RGBA16 : UMBRA_RGBA8));
    UMBRA_TRY(read_status(
        spng_decode_image(png, file->stored.data, header.height * umbra_row_bytes(&file->stored),
                          is_deep ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8, SPNG_DECODE_TRNS)));
    UMBRA_TRY(read_status(spng_decode_chunks(png)));

    struct spng_iccp icc;
    if (file->options.ignore_icc || spng_get_iccp(png, &icc) != 0)
        return UMBRA_OK;
    bool is_grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE ||
                   header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA;
    return umbra_convert_to_srgb(&file->stored, is_grey ? UMBRA_INKS_GREY : UMBRA_INKS_RGBA,
                                 icc.profile, icc.profile_len);
}

umbra_status umbra_read_png(umbra_decoding *file)
{
    spng_ctx *png = spng_ctx_new(0);
    umbra_status status = png ? read_png(png, file) : UMBRA_NO_MEMORY();
    spng_ctx_free(png);
    return status;
}

static int append(spng_ctx *png, void *out, void *bytes, size_t length)
{
    (void)png;
    umbra_text_add(out, bytes, length);
    return ((umbra_text *)out)->failed ? SPNG_IO_ERROR : 0;
}

umbra_status umbra_write_png(const umbra_pixels *pixels, const umbra_encoding *how, umbra_text *out)
{
    static const uint8_t color_types[] = {[1] = SPNG_COLOR_TYPE_GRAYSCALE,
                                          [3] = SPNG_COLOR_TYPE_TRUECOLOR,
                                          [4] = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    uint32_t depth = how->depth ? how->depth : pixels->format == UMBRA_RGBA16 ? 16 : 8;
    umbra_samples samples = {.channels = umbra_channels_needed(pixels, depth), .depth = depth};
    size_t row_bytes = umbra_samples_bytes(samples, pixels->width);
    struct spng_ihdr header = {.width = pixels->width,
                               .height = pixels->height,
                               .bit_depth = (uint8_t)depth,
                               .color_type = color_types[samples.channels]};
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    void *scratch = malloc(row_bytes);
    int error = png && scratch ? spng_set_png_stream(png, append, out) : SPNG_EMEM;
    error = error ? error : spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, 1);
    error = error ? error : spng_set_ihdr(png, &header);
    error = error ? error
                  : spng_encode_image(png, NULL, 0, SPNG_FMT_PNG,
                                      SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (uint32_t y = 0; !error; y++)
        error = spng_encode_row(png, umbra_samples_row(pixels, y, samples, scratch), row_bytes);
    free(scratch);
    spng_ctx_free(png);
    if (error == SPNG_EMEM)
        return UMBRA_NO_MEMORY();
    return error == SPNG_EOI ? UMBRA_OK
                             : UMBRA_BAD_FILE("cannot encode a PNG (%s)", spng_strerror(error));
}
