#include "codec/codec.h"

#include <math.h>
#include <spng.h>
#include <stdlib.h>

static int append(spng_ctx *png, void *out, void *bytes, size_t length)
{
    (void)png;
    umbra_text_add(out, bytes, length);
    return ((umbra_text *)out)->failed ? SPNG_IO_ERROR : 0;
}

static void convert_row(umbra_raster pixels, uint32_t y, uint32_t depth, size_t channels, void *row)
{
    size_t step = umbra_format_pixel_bytes(pixels.shape.format);
    const char *pixel = (const char *)pixels.data + (size_t)y * pixels.shape.width * step;
    for (size_t x = 0; x < pixels.shape.width; x++, pixel += step) {
        float rgba[4];
        umbra_format_unpack(pixels.shape.format, pixel, rgba);
        for (size_t i = 0; i < channels; i++) {
            float value = fminf(fmaxf(rgba[i], 0), 1);
            if (depth == 16)
                ((uint16_t *)row)[x * channels + i] = (uint16_t)lrintf(value * 65535);
            else
                ((uint8_t *)row)[x * channels + i] = (uint8_t)lrintf(value * 255);
        }
    }
}

umbra_status umbra_encode_png(umbra_raster pixels, uint32_t depth, umbra_text *out)
{
    size_t channels = umbra_format_is_field(pixels.shape.format) ? 1 : 4;
    size_t row_bytes = pixels.shape.width * channels * depth / 8;
    struct spng_ihdr header = {.width = pixels.shape.width,
                               .height = pixels.shape.height,
                               .bit_depth = (uint8_t)depth,
                               .color_type = channels == 1 ? SPNG_COLOR_TYPE_GRAYSCALE
                                                           : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    void *row = malloc(row_bytes);
    int error = png && row ? spng_set_png_stream(png, append, out) : SPNG_EMEM;
    error = error ? error : spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, 1);
    error = error ? error : spng_set_ihdr(png, &header);
    error = error ? error
                  : spng_encode_image(png, NULL, 0, SPNG_FMT_PNG,
                                      SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (uint32_t y = 0; !error; y++) {
        convert_row(pixels, y, depth, channels, row);
        error = spng_encode_row(png, row, row_bytes);
    }
    free(row);
    spng_ctx_free(png);
    return error == SPNG_EOI
               ? UMBRA_OK
               : UMBRA_FAIL(UMBRA_ERROR_FILE, "cannot encode a PNG (%s)", spng_strerror(error));
}
