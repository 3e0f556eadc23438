/* Reading PNG. libspng reads every kind, and all untrusted files. png_rows.c reads the common kinds
 * faster. */
#include "codec/png.h"

#include "base/array.h"
#include "codec/decode.h"

#include <spng.h>
#include <string.h>
#include <strings.h>

typedef struct reader {
    spng_ctx *png;
    uint64_t at, next_chunk, pixels_at;
    struct spng_ihdr header;
    unsigned seen_keywords;
    bool has_color_key, has_started;
    umbra_png_rows *rows;
} reader;

static umbra_status status_of(int error)
{
    if (error == SPNG_EMEM)
        return UMBRA_NO_MEMORY();
    if (error == SPNG_IO_EOF)
        return UMBRA_TRUNCATED("PNG");
    return error ? UMBRA_BAD_FILE("the PNG is damaged (%s)", spng_strerror(error)) : UMBRA_OK;
}

/* Hides from libspng the ancillary chunks that it has no use for, because it gives up after a
 * thousand chunks. */
static void pass_spare_chunks(const umbra_decoder *file, reader *self)
{
    uint8_t head[UMBRA_PNG_HEAD_BYTES];
    while (self->at >= self->next_chunk && umbra_stream_read(&file->stream, "PNG", self->next_chunk,
                                                             head, sizeof head) == UMBRA_OK) {
        self->next_chunk += UMBRA_PNG_FRAMING_BYTES + (uint64_t)umbra_big_endian(head, 4);
        if (head[4] >= 'a' && memcmp(head + 4, "tRNS", 4) != 0 && memcmp(head + 4, "iCCP", 4) != 0)
            self->at = self->next_chunk;
    }
}

static int give_bytes(spng_ctx *png, void *user, void *bytes, size_t length)
{
    (void)png;
    const umbra_decoder *file = user;
    reader *self = file->state;
    pass_spare_chunks(file, self);
    self->at += length;
    return umbra_stream_read(&file->stream, "PNG", self->at - length, bytes, length) == UMBRA_OK
               ? 0
               : SPNG_IO_EOF;
}

static void note_chunk(umbra_decoder *file, const char *name, umbra_cursor in)
{
    reader *self = file->state;
    umbra_notes *notes = &file->notes;
    if (strcmp(name, "eXIf") == 0) {
        umbra_note_exif(notes, in.bytes, in.length);
    } else if (strcmp(name, "pHYs") == 0) {
        double across = umbra_take_big(&in, 4), down = umbra_take_big(&in, 4);
        if (umbra_take_big(&in, 1) == 1)
            umbra_note_dpi(notes, across * 0.0254, down * 0.0254);
    } else if (strcmp(name, "cICP") == 0 && in.length == 4) {
        file->colors.primaries = in.bytes[0];
        file->colors.transfer = in.bytes[1];
        file->colors.is_limited_range = !in.bytes[3];
        /* Drafts of PNG 3 had a lower-case last letter in these two. */
    } else if (strcasecmp(name, "cLLI") == 0) {
        file->colors.brightest_pixel = umbra_take_big(&in, 4) / 1e4;
    } else if (strcasecmp(name, "mDCV") == 0) {
        file->colors.mastering_peak = umbra_read_mastering_peak(in);
    } else if (strcmp(name, "acTL") == 0) {
        uint32_t frames = umbra_take_big(&in, 4);
        notes->values.frames = UMBRA_MAX(frames, 1);
    } else if (name[2] == 'X') {
        umbra_png_note_text(notes, name[0], in, &self->seen_keywords);
    }
}

/* Reads the metadata chunks, which may also follow the pixels. Truncated pixels are only noticed
 * when they are read. */
static umbra_status walk_chunks(umbra_decoder *file, reader *self)
{
    uint8_t head[UMBRA_PNG_HEAD_BYTES + 1] = {0};
    const char *name = (const char *)head + 4;
    for (uint64_t at = UMBRA_PNG_SIGNATURE_BYTES;
         strcmp(name, "IEND") != 0 &&
         umbra_stream_read(&file->stream, "PNG", at, head, UMBRA_PNG_HEAD_BYTES) == UMBRA_OK;
         at += UMBRA_PNG_FRAMING_BYTES + (uint64_t)umbra_big_endian(head, 4)) {
        size_t length = umbra_big_endian(head, 4);
        if (!self->pixels_at && strcmp(name, "IDAT") == 0)
            self->pixels_at = at;
        self->has_color_key |= strcmp(name, "tRNS") == 0;
        if (strlen(name) != 4 ||
            !strstr("eXIf pHYs cICP cLLI cLLi mDCV mDCv acTL tEXt zTXt iTXt", name) ||
            length > UMBRA_MOST_RECORD_BYTES)
            continue;
        uint8_t *data = malloc(length + 1);
        if (!data)
            return UMBRA_NO_MEMORY();
        if (umbra_stream_read(&file->stream, "PNG", at + UMBRA_PNG_HEAD_BYTES, data, length) ==
            UMBRA_OK)
            note_chunk(file, name, (umbra_cursor){.bytes = data, .length = length});
        free(data);
    }
    return UMBRA_OK;
}

static umbra_status open_png(umbra_decoder *file)
{
    enum { MOST_METADATA_BYTES = 256 << 20 };
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self || !(self->png = spng_ctx_new(0)))
        return UMBRA_NO_MEMORY();
    spng_set_png_stream(self->png, give_bytes, file);
    spng_set_chunk_limits(self->png, MOST_METADATA_BYTES, MOST_METADATA_BYTES);
    self->next_chunk = UMBRA_PNG_SIGNATURE_BYTES;
    UMBRA_TRY(status_of(spng_get_ihdr(self->png, &self->header)));
    UMBRA_TRY(status_of(spng_decode_chunks(self->png)));
    UMBRA_TRY(walk_chunks(file, self));
    if (file->options.frame > 0 && file->notes.values.frames > 1)
        return UMBRA_UNSUPPORTED("an animated PNG's frames cannot be read, only its still picture");
    struct spng_iccp icc;
    if (spng_get_iccp(self->png, &icc) == 0)
        umbra_text_add(&file->colors.profile, icc.profile, icc.profile_len);
    bool has_color = self->header.color_type & SPNG_COLOR_TYPE_TRUECOLOR;
    file->notes.values.lacks_alpha =
        !self->has_color_key && !(self->header.color_type & SPNG_COLOR_TYPE_GRAYSCALE_ALPHA);
    file->colors.model = has_color ? UMBRA_MODEL_RGBA : UMBRA_MODEL_GREY;
    file->stored = (umbra_pixels){self->header.width, self->header.height,
                                  self->header.bit_depth == 16 ? UMBRA_RGBA16 : UMBRA_RGBA8, NULL};
    file->is_streamed = !self->header.interlace_method;
    return UMBRA_OK;
}

static umbra_status read_with_spng(const umbra_decoder *file, reader *self,
                                   const umbra_pixels *rows)
{
    int format = rows->format == UMBRA_RGBA16 ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8;
    size_t row_bytes = umbra_row_bytes(rows);
    if (!file->is_streamed)
        return status_of(spng_decode_image(self->png, rows->data, rows->height * row_bytes, format,
                                           SPNG_DECODE_TRNS));
    if (!self->has_started)
        UMBRA_TRY(status_of(spng_decode_image(self->png, NULL, 0, format,
                                              SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE)));
    self->has_started = true;
    for (uint32_t y = 0; y < rows->height; y++) {
        int error = spng_decode_row(self->png, umbra_row(rows, y), row_bytes);
        UMBRA_TRY(status_of(error == SPNG_EOI ? 0 : error));
    }
    return UMBRA_OK;
}

/* libspng verifies the last IDAT chunk only when it moves past it. Damage after that chunk loses
 * nothing, and is ignored. */
static umbra_status check_last_chunk(const umbra_decoder *file, reader *self)
{
    uint64_t end = self->pixels_at;
    uint8_t head[UMBRA_PNG_HEAD_BYTES];
    while (umbra_stream_read(&file->stream, "PNG", end, head, sizeof head) == UMBRA_OK &&
           memcmp(head + 4, "IDAT", 4) == 0)
        end += UMBRA_PNG_FRAMING_BYTES + (uint64_t)umbra_big_endian(head, 4);
    int error = spng_decode_chunks(self->png);
    return self->at <= end ? status_of(error) : UMBRA_OK;
}

static umbra_status read_png(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
#ifdef UMBRA_WITH_ISAL
    static const uint32_t channels[] = {[SPNG_COLOR_TYPE_GRAYSCALE] = 1,
                                        [SPNG_COLOR_TYPE_GRAYSCALE_ALPHA] = 2,
                                        [SPNG_COLOR_TYPE_TRUECOLOR] = 3,
                                        [SPNG_COLOR_TYPE_TRUECOLOR_ALPHA] = 4};
    umbra_samples samples = {.channels = channels[self->header.color_type],
                             .depth = self->header.bit_depth,
                             .is_big_endian = true};
    if (!self->rows && samples.channels && samples.depth >= 8 && file->is_streamed &&
        !self->has_color_key && !file->options.untrusted)
        UMBRA_TRY(umbra_png_rows_create(&file->stream, self->pixels_at, file->stored.width,
                                        file->stored.height, samples, &self->rows));
    if (self->rows)
        return umbra_png_rows_read(self->rows, rows);
#endif
    UMBRA_TRY(read_with_spng(file, self, rows));
    return file->next_row == file->shape.height ? check_last_chunk(file, self) : UMBRA_OK;
}

static void close_png(umbra_decoder *file)
{
    reader *self = file->state;
    spng_ctx_free(self->png);
    free(self->rows);
}

const umbra_codec umbra_png = {
    .name = "PNG",
    .extensions = UMBRA_LIST("png"),
    .signatures = UMBRA_LIST("89504e47"),
    .is_hardened = true,
    .open = open_png,
    .read = read_png,
    .close = close_png,
    .write = umbra_write_png,
    .depths = {8, 16},
    .has_alpha = true,
    .has_metadata = true,
    .has_profile = true,
    .has_palette = true,
    .has_bilevel = true,
    .holds_hdr = true,
    .options = {[UMBRA_PNG_COMPRESSION] = {"compression", .usual = 1, .min = 0, .max = 9},
                [UMBRA_PNG_DITHER] = {"dither", .usual = -1}}};
