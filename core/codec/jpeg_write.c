/* Each strip of the picture is compressed as a separate JPEG, on its own thread. All have the same
 * tables and a restart marker after each MCU row, so their scans join into exactly the bytes that
 * one thread would write. A progressive file cannot be joined like this, and uses one thread. */
#include "base/array.h"
#include "codec/encode.h"
#include "codec/jpeg.h"
#include "codec/metadata.h"
#include "codec/parallel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_CHROMA_QUALITY = 90, MOST_SEGMENT_BYTES = 65533 };
_Static_assert(UMBRA_BAND_STEP % UMBRA_JPEG_STRIP_STEP == 0, "a band starts where a strip may");

typedef struct part {
    struct jpeg_destination_mgr destination;
    struct jpeg_compress_struct jpeg;
    umbra_jpeg_errors errors;
    bool failed;
    umbra_text bytes;
    JOCTET chunk[1 << 14];
} part;

typedef struct writer {
    umbra_encoder *file;
    umbra_text exif, resources;
    umbra_jpeg_xmp xmp;
    umbra_status status; /* the status of fetching a progressive file's rows */
    part parts[UMBRA_MAX_STRIPS];
} writer;

static void start_chunk(j_compress_ptr jpeg)
{
    part *self = (part *)jpeg->dest;
    self->destination.next_output_byte = self->chunk;
    self->destination.free_in_buffer = sizeof self->chunk;
}

static boolean keep_full_chunk(j_compress_ptr jpeg)
{
    part *self = (part *)jpeg->dest;
    umbra_text_add(&self->bytes, self->chunk, sizeof self->chunk);
    start_chunk(jpeg);
    return TRUE;
}

static void keep_last_chunk(j_compress_ptr jpeg)
{
    part *self = (part *)jpeg->dest;
    umbra_text_add(&self->bytes, self->chunk, sizeof self->chunk - jpeg->dest->free_in_buffer);
    if (self->bytes.failed)
        ERREXIT1(jpeg, JERR_OUT_OF_MEMORY, 0);
}

/* Writes `data` in as many segments as it needs, each of which starts with `mark`. */
static void write_segments(j_compress_ptr jpeg, int marker, const char *mark, size_t mark_bytes,
                           const umbra_text *data)
{
    for (size_t at = 0; at < data->length;) {
        size_t end = UMBRA_MIN(data->length, at + MOST_SEGMENT_BYTES - mark_bytes);
        jpeg_write_m_header(jpeg, marker, (unsigned)(mark_bytes + end - at));
        for (size_t i = 0; i < mark_bytes; i++)
            jpeg_write_m_byte(jpeg, mark[i]);
        for (; at < end; at++)
            jpeg_write_m_byte(jpeg, (uint8_t)data->bytes[at]);
    }
}

static void write_extended_xmp(j_compress_ptr jpeg, const umbra_jpeg_xmp *xmp)
{
    const size_t most = MOST_SEGMENT_BYTES - UMBRA_JPEG_XMP_DATA, total = xmp->extended.length;
    uint8_t opening[UMBRA_JPEG_XMP_DATA] = UMBRA_JPEG_EXTENDED_XMP_MARK;
    memcpy(opening + UMBRA_JPEG_XMP_NAME, xmp->name, UMBRA_MD5_DIGITS);
    umbra_put_big_endian(opening + UMBRA_JPEG_XMP_LENGTH, (uint32_t)total);
    for (size_t at = 0; at < total; at += most) {
        umbra_put_big_endian(opening + UMBRA_JPEG_XMP_OFFSET, (uint32_t)at);
        write_segments(
            jpeg, UMBRA_JPEG_EXIF_OR_XMP, (const char *)opening, sizeof opening,
            &(umbra_text){xmp->extended.bytes + at, .length = UMBRA_MIN(most, total - at)});
    }
}

static void start(j_compress_ptr jpeg, const writer *whole)
{
    const double *dpi = whole->file->how->metadata->dpi;
    const umbra_text *profile = &whole->file->how->color.icc;
    if (dpi[0]) {
        jpeg->density_unit = 1;
        jpeg->X_density = (UINT16)lround(dpi[0]);
        jpeg->Y_density = (UINT16)lround(dpi[1]);
    }
    jpeg_start_compress(jpeg, TRUE);
    write_segments(jpeg, UMBRA_JPEG_EXIF_OR_XMP, "", 0, &whole->exif);
    write_segments(jpeg, UMBRA_JPEG_EXIF_OR_XMP, UMBRA_JPEG_XMP_MARK, sizeof UMBRA_JPEG_XMP_MARK,
                   &whole->xmp.main);
    write_extended_xmp(jpeg, &whole->xmp);
    write_segments(jpeg, UMBRA_JPEG_PHOTOSHOP, UMBRA_JPEG_PHOTOSHOP_MARK,
                   sizeof UMBRA_JPEG_PHOTOSHOP_MARK, &whole->resources);
    if (profile->length)
        jpeg_write_icc_profile(jpeg, (const JOCTET *)profile->bytes, (unsigned)profile->length);
}

/* A progressive file is a single strip that spans all the bands. */
static void compress(part *self, writer *whole, umbra_strip strip)
{
    const umbra_pixels *pixels = &whole->file->band;
    bool is_progressive = whole->file->how->options[UMBRA_JPEG_PROGRESSIVE];
    umbra_samples samples = whole->file->samples;
    int quality = whole->file->how->options[UMBRA_JPEG_QUALITY];
    bool is_grey = samples.channels == 1;
    j_compress_ptr jpeg = &self->jpeg;
    jpeg_create_compress(jpeg);
    self->destination = (struct jpeg_destination_mgr){.init_destination = start_chunk,
                                                      .empty_output_buffer = keep_full_chunk,
                                                      .term_destination = keep_last_chunk};
    jpeg->dest = &self->destination;
    jpeg->image_width = pixels->width;
    jpeg->image_height = strip.bottom - strip.top;
    jpeg->input_components = (int)samples.channels;
    jpeg->in_color_space = is_grey ? JCS_GRAYSCALE : JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, quality, TRUE);
    if (quality >= FULL_CHROMA_QUALITY)
        jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    if (is_progressive)
        jpeg_simple_progression(jpeg);
    else
        jpeg->restart_in_rows = 1;
    start(jpeg, whole);
    void *scratch = jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE,
                                           umbra_samples_bytes(samples, pixels->width));
    for (uint32_t y = strip.top; y < strip.bottom; y++) {
        JSAMPROW row = scratch;
        if (!is_progressive)
            row = (JSAMPROW)umbra_samples_row(pixels, y, samples, scratch);
        else if ((whole->status = umbra_encoder_gather(whole->file, y, 1, scratch)) != UMBRA_OK)
            return;
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
}

static void compress_strip(umbra_strip strip, void *user)
{
    writer *whole = user;
    part *self = &whole->parts[strip.index];
    self->bytes.length = 0;
    self->jpeg.err = umbra_jpeg_catch(&self->errors);
    if (setjmp(self->errors.escape))
        self->failed = true;
    else
        compress(self, whole, strip);
    jpeg_destroy_compress(&self->jpeg);
}

static umbra_status status_of(const part *done)
{
    if (!done->failed)
        return UMBRA_OK;
    return done->errors.manager.msg_code == JERR_OUT_OF_MEMORY
               ? UMBRA_NO_MEMORY()
               : UMBRA_BAD_FILE("cannot encode a JPEG (%s)", done->errors.message);
}

static umbra_status write_progressive(writer *whole)
{
    const part *only = whole->parts;
    compress_strip((umbra_strip){.bottom = whole->file->picture->height}, whole);
    UMBRA_TRY(whole->status);
    UMBRA_TRY(status_of(only));
    UMBRA_TRY(umbra_stream_append(whole->file->out, only->bytes.bytes, only->bytes.length));
    return umbra_encoder_advance(whole->file);
}

/* Only the first strip's headers are kept. Each strip's EOI marker, except the last one's, becomes
 * the restart marker RST7. */
static umbra_status write_band(writer *whole)
{
    umbra_encoder *file = whole->file;
    uint32_t count =
        umbra_for_each_strip(&file->band, UMBRA_JPEG_STRIP_STEP, compress_strip, whole);
    for (uint32_t i = 0; i < count; i++) {
        umbra_text *strip = &whole->parts[i].bytes;
        UMBRA_TRY(status_of(&whole->parts[i]));
        size_t start = file->out->length ? umbra_jpeg_header_bytes(strip->bytes, strip->length) : 0;
        umbra_jpeg_set_height(strip, file->picture->height);
        if (i + 1 < count || file->top + file->band.height < file->picture->height)
            strip->bytes[strip->length - 1] = (char)(JPEG_RST0 + 7);
        UMBRA_TRY(umbra_stream_append(file->out, strip->bytes + start, strip->length - start));
    }
    return umbra_encoder_advance(file);
}

static umbra_status make_records(writer *whole, const umbra_metadata *metadata)
{
    const size_t most_xmp_bytes = MOST_SEGMENT_BYTES - sizeof UMBRA_JPEG_XMP_MARK;
    if (umbra_has_metadata(metadata))
        UMBRA_TRY(umbra_write_exif(metadata, &whole->exif));
    if (metadata->xmp)
        UMBRA_TRY(umbra_write_jpeg_xmp(metadata, most_xmp_bytes, &whole->xmp));
    return metadata->iptc ? umbra_write_photoshop(metadata, &whole->resources) : UMBRA_OK;
}

umbra_status umbra_write_jpeg(umbra_encoder *file)
{
    uint32_t width = file->picture->width, height = file->picture->height;
    if (width > JPEG_MAX_DIMENSION || height > JPEG_MAX_DIMENSION)
        return UMBRA_UNSUPPORTED("%u x %u is past JPEG's limit of %ld pixels a side", width, height,
                                 JPEG_MAX_DIMENSION);
    writer *whole = calloc(1, sizeof *whole);
    if (!whole)
        return UMBRA_NO_MEMORY();
    whole->file = file;
    /* libjpeg-turbo skips a fourth sample itself, so `rgba8` rows need no copy. */
    file->samples.channels = file->samples.channels == 1 ? 1 : 4;
    umbra_status status = make_records(whole, file->how->metadata);
    while (status == UMBRA_OK && file->band.height)
        status = file->how->options[UMBRA_JPEG_PROGRESSIVE] ? write_progressive(whole)
                                                            : write_band(whole);
    for (int i = 0; i < UMBRA_MAX_STRIPS; i++)
        umbra_text_free(&whole->parts[i].bytes);
    umbra_text_free(&whole->exif);
    umbra_text_free(&whole->xmp.main);
    umbra_text_free(&whole->xmp.extended);
    umbra_text_free(&whole->resources);
    free(whole);
    return status;
}
