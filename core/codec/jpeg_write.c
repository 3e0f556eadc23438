/* Each strip of the picture is compressed as a JPEG of its own, on its own thread. They all have
 * the same tables and a restart marker after each row of blocks, so their scans join into the very
 * bytes that one thread would write. */
#include "base/format.h"
#include "codec/encode.h"
#include "codec/jpeg.h"
#include "codec/parallel.h"

#include <stdlib.h>

enum { FULL_CHROMA_QUALITY = 90 };

typedef struct part {
    struct jpeg_destination_mgr destination;
    struct jpeg_compress_struct jpeg;
    umbra_jpeg_errors errors;
    bool failed;
    umbra_text bytes;
    JOCTET chunk[1 << 14];
} part;

typedef struct writer {
    const umbra_pixels *pixels;
    const umbra_encoding *how;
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

static void compress(part *self, const umbra_pixels *pixels, const umbra_encoding *how,
                     umbra_strip strip)
{
    bool is_grey = umbra_format_is_field(pixels->format);
    umbra_samples samples = {is_grey ? 1 : 4, 8, how->background};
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
    jpeg_set_quality(jpeg, (int)how->quality, TRUE);
    if (how->quality >= FULL_CHROMA_QUALITY)
        jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg->restart_in_rows = 1;
    jpeg_start_compress(jpeg, TRUE);
    void *scratch = jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE,
                                           umbra_samples_bytes(samples, pixels->width));
    for (uint32_t y = strip.top; y < strip.bottom; y++) {
        JSAMPROW row = (JSAMPROW)umbra_samples_row(pixels, y, samples, scratch);
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
}

static void compress_strip(umbra_strip strip, void *user)
{
    writer *whole = user;
    part *self = &whole->parts[strip.index];
    self->jpeg.err = umbra_jpeg_catch(&self->errors);
    if (setjmp(self->errors.escape))
        self->failed = true;
    else
        compress(self, whole->pixels, whole->how, strip);
    jpeg_destroy_compress(&self->jpeg);
}

/* The first part gives the headers. Each end marker but the last becomes the eighth restart. */
static umbra_status join(part *parts, uint32_t count, uint32_t height, umbra_text *out)
{
    for (const part *each = parts; each < parts + count; each++)
        if (each->failed)
            return each->errors.manager.msg_code == JERR_OUT_OF_MEMORY
                       ? UMBRA_NO_MEMORY()
                       : UMBRA_FAIL(UMBRA_ERROR_FILE, "cannot encode a JPEG (%s)",
                                    each->errors.message);
    umbra_jpeg_set_height(&parts[0].bytes, height);
    for (uint32_t i = 0; i < count; i++) {
        umbra_text *strip = &parts[i].bytes;
        size_t start = i > 0 ? umbra_jpeg_header_bytes(strip->bytes, strip->length) : 0;
        if (i + 1 < count)
            strip->bytes[strip->length - 1] = (char)(JPEG_RST0 + 7);
        umbra_text_add(out, strip->bytes + start, strip->length - start);
    }
    return UMBRA_OK;
}

umbra_status umbra_write_jpeg(const umbra_pixels *pixels, const umbra_encoding *how,
                              umbra_text *out)
{
    if (pixels->width > JPEG_MAX_DIMENSION || pixels->height > JPEG_MAX_DIMENSION)
        return UMBRA_UNSUPPORTED("%u x %u is past JPEG's limit of %ld pixels a side", pixels->width,
                                 pixels->height, JPEG_MAX_DIMENSION);
    writer *whole = calloc(1, sizeof *whole);
    if (!whole)
        return UMBRA_NO_MEMORY();
    whole->pixels = pixels;
    whole->how = how;
    uint32_t count = umbra_for_each_strip(pixels, UMBRA_JPEG_STRIP_STEP, compress_strip, whole);
    umbra_status status = join(whole->parts, count, pixels->height, out);
    for (uint32_t i = 0; i < count; i++)
        umbra_text_free(&whole->parts[i].bytes);
    free(whole);
    return status;
}
