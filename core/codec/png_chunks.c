#include "codec/png_chunks.h"

#include "codec/deflate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

size_t umbra_png_open_chunk(umbra_text *out, const char *name)
{
    umbra_text_print(out, "    %s", name);
    return out->length;
}

void umbra_png_close_chunk(umbra_text *out, size_t start)
{
    uint8_t checksum[4];
    if (out->failed)
        return;
    umbra_put_big_endian((uint8_t *)out->bytes + start - 8, (uint32_t)(out->length - start));
    umbra_put_big_endian(checksum, umbra_crc32(0, out->bytes + start - 4, out->length - start + 4));
    umbra_text_add(out, checksum, sizeof checksum);
}

void umbra_png_add_chunk(umbra_text *out, const char *name, const void *data, size_t length)
{
    size_t start = umbra_png_open_chunk(out, name);
    umbra_text_add(out, data, length);
    umbra_png_close_chunk(out, start);
}

/* ASCII goes in a tEXt chunk, which more programs read. Other text needs iTXt, which is UTF-8, and
 * XMP always uses iTXt. */
static void add_text(umbra_text *out, const char *keyword, const char *text)
{
    bool is_ascii = strcmp(keyword, UMBRA_PNG_XMP_KEYWORD) != 0;
    if (!text)
        return;
    for (const char *at = text; *at; at++)
        is_ascii &= (uint8_t)*at < 0x80;
    size_t start = umbra_png_open_chunk(out, is_ascii ? "tEXt" : "iTXt");
    umbra_text_print(out, "%s", keyword);
    umbra_text_add(out, "\0\0\0\0", is_ascii ? 1 : 5);
    umbra_text_print(out, "%s", text);
    umbra_png_close_chunk(out, start);
}

static void add_profile(umbra_text *out, const umbra_text *profile)
{
    uLongf length = compressBound(profile->length);
    uint8_t *packed = malloc(length);
    out->failed |=
        !packed || compress(packed, &length, (Bytef *)profile->bytes, profile->length) != Z_OK;
    size_t start = umbra_png_open_chunk(out, "iCCP");
    umbra_text_add(out, "ICC profile\0", sizeof "ICC profile\0");
    umbra_text_add(out, packed, out->failed ? 0 : length);
    umbra_png_close_chunk(out, start);
    free(packed);
}

void umbra_png_add_colors(umbra_text *out, const umbra_color_target *target)
{
    enum { RGB_MATRIX = 0, FULL_RANGE = 1 };
    if (target->icc.length)
        add_profile(out, &target->icc);
    if (umbra_is_hdr(&target->space))
        umbra_png_add_chunk(
            out, "cICP",
            (uint8_t[]){target->space.primaries, target->space.transfer, RGB_MATRIX, FULL_RANGE},
            4);
    if (umbra_stated_peak(target)) {
        uint8_t levels[8] = {0};
        umbra_put_big_endian(levels, umbra_stated_peak(target) * 10000u);
        umbra_png_add_chunk(out, "cLLI", levels, sizeof levels);
    }
}

void umbra_png_add_palette(umbra_text *out, const umbra_palette *palette)
{
    uint8_t colors[UMBRA_MOST_COLORS][3] = {{0}}, alphas[UMBRA_MOST_COLORS];
    size_t alpha_count = 0;
    for (size_t i = 0; i < palette->count; i++) {
        memcpy(colors[i], &palette->colors[i], sizeof *colors);
        alphas[i] = palette->colors[i].a;
        alpha_count = alphas[i] < UINT8_MAX ? i + 1 : alpha_count;
    }
    umbra_png_add_chunk(out, "PLTE", colors, palette->count * sizeof *colors);
    if (alpha_count)
        umbra_png_add_chunk(out, "tRNS", alphas, alpha_count);
}

static umbra_status add_xmp(umbra_text *out, const umbra_metadata *metadata)
{
    umbra_text xmp = {0};
    umbra_status status = umbra_write_xmp(metadata, &xmp);
    if (status == UMBRA_OK)
        add_text(out, UMBRA_PNG_XMP_KEYWORD, xmp.bytes);
    umbra_text_free(&xmp);
    return status;
}

/* PNG has no chunk for IPTC. ImageMagick, ExifTool and Exiv2 all use this text chunk of hexadecimal
 * digits. */
static umbra_status add_iptc(umbra_text *out, const umbra_metadata *metadata)
{
    enum { BYTES_A_LINE = 36 };
    umbra_text resources = {0};
    umbra_status status = umbra_write_photoshop(metadata, &resources);
    size_t start = umbra_png_open_chunk(out, "tEXt");
    umbra_text_add(out, UMBRA_PNG_IPTC_KEYWORD, sizeof UMBRA_PNG_IPTC_KEYWORD);
    umbra_text_print(out, "\niptc\n%8zu", resources.length);
    for (size_t i = 0; i < resources.length; i++)
        umbra_text_print(out, "%s%02x", i % BYTES_A_LINE ? "" : "\n", (uint8_t)resources.bytes[i]);
    umbra_text_print(out, "\n");
    umbra_png_close_chunk(out, start);
    umbra_text_free(&resources);
    return status;
}

umbra_status umbra_png_add_metadata(umbra_text *out, const umbra_metadata *metadata)
{
    if (metadata->dpi[0]) {
        uint8_t density[9] = {[8] = 1};
        for (size_t i = 0; i < 2; i++)
            umbra_put_big_endian(density + 4 * i, (uint32_t)lround(metadata->dpi[i] / 0.0254));
        umbra_png_add_chunk(out, "pHYs", density, sizeof density);
    }
    add_text(out, "Copyright", metadata->copyright);
    add_text(out, "Author", metadata->author);
    add_text(out, "Description", metadata->description);
    if (metadata->xmp)
        UMBRA_TRY(add_xmp(out, metadata));
    if (metadata->iptc)
        UMBRA_TRY(add_iptc(out, metadata));
    if (!metadata->date && !metadata->has_location && !metadata->exif)
        return UMBRA_OK;
    umbra_text exif = {0};
    umbra_status status = umbra_write_exif(metadata, &exif);
    if (status == UMBRA_OK)
        umbra_png_add_chunk(out, "eXIf", exif.bytes + UMBRA_EXIF_MARK_BYTES,
                            exif.length - UMBRA_EXIF_MARK_BYTES);
    umbra_text_free(&exif);
    return status;
}
