/* Reading a TIFF a band of rows at a time. A band is made of blocks: a row of tiles, one strip, or
 * one row of a strip that is too large to decode at once. Separate planes have blocks of their own.
 */
#include "codec/tiff_pixels.h"

#ifdef UMBRA_WITH_TIFF

#include "base/array.h"

#include <string.h>

enum { MOST_STRIP_BYTES = 16 << 20, MOST_BAND_BYTES = INT32_MAX };

typedef enum block_kind { TILE, STRIP, SCANLINE } block_kind;

typedef struct reader {
    /* A strip's scanlines must be decoded in order, so each plane then has a handle of its own. */
    umbra_tiff_handle handles[UMBRA_MOST_TIFF_CHANNELS];
    uint64_t directory;
    umbra_tiff_pixels pixels;
    bool has_planes;
    uint16_t chroma_step[2]; /* how many pixels share YCbCr's chroma, across and down */

    block_kind kind;
    uint32_t block_width, block_height;
    size_t block_bytes;
    uint8_t *block;

    uint8_t *band; /* unpacked pixels */
    uint32_t band_top, band_rows, next_row;
} reader;

static umbra_status open_directory(umbra_decoder *file, uint64_t directory,
                                   umbra_tiff_handle *handle)
{
    /* "h" reads only the header, and "m" does not map the file. */
    UMBRA_TRY(umbra_tiff_connect(&file->stream, "rhm", handle));
    if (!umbra_libtiff.TIFFSetSubDirectory(handle->tiff, directory))
        return umbra_tiff_check(handle, false);
    handle->status = UMBRA_OK; /* libtiff managed without any tag that it complained about */
    return UMBRA_OK;
}

static void read_records(umbra_decoder *file, TIFF *tiff)
{
    static const struct {
        uint32_t tag;
        void (*note)(umbra_notes *notes, const void *record, size_t length);
    } records[] = {{TIFFTAG_XMLPACKET, umbra_note_xmp},
                   {TIFFTAG_RICHTIFFIPTC, umbra_note_iptc},
                   {TIFFTAG_PHOTOSHOP, umbra_note_photoshop}};
    uint32_t length;
    void *record;
    for (size_t i = 0; i < UMBRA_COUNT(records); i++)
        if (umbra_libtiff.TIFFGetField(tiff, records[i].tag, &length, &record))
            records[i].note(&file->notes, record, length);
    if (umbra_libtiff.TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &length, &record))
        umbra_text_add(&file->colors.profile, record, length);
}

static void read_notes(umbra_notes *notes, TIFF *tiff)
{
    const struct {
        uint32_t tag;
        const char **field;
    } texts[] = {{TIFFTAG_COPYRIGHT, &notes->values.copyright},
                 {TIFFTAG_ARTIST, &notes->values.author},
                 {TIFFTAG_IMAGEDESCRIPTION, &notes->values.description}};
    const char *text;
    for (size_t i = 0; i < UMBRA_COUNT(texts); i++)
        if (umbra_libtiff.TIFFGetField(tiff, texts[i].tag, &text))
            umbra_note_text(notes, texts[i].field, text, strlen(text));
    if (umbra_libtiff.TIFFGetField(tiff, TIFFTAG_DATETIME, &text))
        umbra_note_date(notes, text, strlen(text));
    uint16_t unit, orientation;
    float across = 0, down = 0;
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_RESOLUTIONUNIT, &unit);
    umbra_libtiff.TIFFGetField(tiff, TIFFTAG_XRESOLUTION, &across);
    umbra_libtiff.TIFFGetField(tiff, TIFFTAG_YRESOLUTION, &down);
    double scale = unit == RESUNIT_CENTIMETER ? 2.54 : unit == RESUNIT_NONE ? 0 : 1;
    umbra_note_dpi(notes, scale * across, scale * down);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_ORIENTATION, &orientation);
    notes->orientation = orientation <= UMBRA_LAST_ORIENTATION ? orientation : 0;
}

static bool is_subsampled(const reader *self)
{
    return self->chroma_step[0] * self->chroma_step[1] > 1;
}

static umbra_status read_sample_layout(reader *self, TIFF *tiff)
{
    uint16_t planes, compression;
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_COMPRESSION, &compression);
    if (!umbra_libtiff.TIFFIsCODECConfigured(compression))
        return UMBRA_UNSUPPORTED("libtiff has no decoder for the TIFF's compression (%d)",
                                 compression);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_PLANARCONFIG, &planes);
    self->has_planes = planes == PLANARCONFIG_SEPARATE && self->pixels.samples_per_pixel > 1;
    self->chroma_step[0] = self->chroma_step[1] = 1;
    if (self->pixels.photometric == PHOTOMETRIC_YCBCR)
        umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_YCBCRSUBSAMPLING, &self->chroma_step[0],
                                            &self->chroma_step[1]);
    if (is_subsampled(self) && (self->has_planes || self->pixels.samples_per_pixel != 3))
        return UMBRA_UNSUPPORTED(
            "a TIFF of subsampled YCbCr with separate planes or alpha is not supported");
    return UMBRA_OK;
}

static size_t band_row_bytes(const umbra_decoder *file)
{
    return file->stored.width * umbra_tiff_pixel_bytes(&((const reader *)file->state)->pixels);
}

/* Subsampled YCbCr is stored in data units: the luma of a rectangle of pixels, and then one Cb and
 * one Cr. A row of a block is then a row of those units. */
static uint64_t block_row_bytes(const reader *self)
{
    uint64_t across = self->chroma_step[0], down = self->chroma_step[1];
    uint64_t samples =
        is_subsampled(self)
            ? umbra_divide_up(self->block_width, across) * (across * down + 2)
            : (uint64_t)self->block_width * (self->has_planes ? 1 : self->pixels.samples_per_pixel);
    return umbra_divide_up(samples * self->pixels.bits, 8);
}

static umbra_status choose_blocks(umbra_decoder *file, reader *self, TIFF *tiff)
{
    uint64_t bytes;
    self->block_width = file->stored.width;
    if (umbra_libtiff.TIFFIsTiled(tiff)) {
        self->kind = TILE;
        umbra_libtiff.TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &self->block_width);
        umbra_libtiff.TIFFGetField(tiff, TIFFTAG_TILELENGTH, &self->block_height);
        bytes = umbra_libtiff.TIFFTileSize64(tiff);
    } else {
        umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_ROWSPERSTRIP, &self->block_height);
        bytes = umbra_libtiff.TIFFVStripSize64(tiff,
                                               UMBRA_MIN(self->block_height, file->stored.height));
        self->kind = bytes > MOST_STRIP_BYTES && !is_subsampled(self) ? SCANLINE : STRIP;
    }
    if (self->kind == SCANLINE) {
        self->block_height = 1;
        bytes = umbra_libtiff.TIFFScanlineSize64(tiff);
    }
    self->block_height = UMBRA_MIN(self->block_height, file->stored.height);
    UMBRA_TRY(umbra_tiff_check(self->handles, bytes && self->block_width && self->block_height));
    if (bytes > MOST_BAND_BYTES || band_row_bytes(file) > MOST_BAND_BYTES / self->block_height)
        return UMBRA_UNSUPPORTED("a strip or a row of tiles is past the limit of 2 GiB for a TIFF");
    if (block_row_bytes(self) > bytes / umbra_divide_up(self->block_height, self->chroma_step[1]))
        return UMBRA_BAD_FILE("the TIFF is damaged: its tags contradict each other");
    self->block_bytes = (size_t)bytes;
    return UMBRA_OK;
}

umbra_status umbra_tiff_open(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_tiff_find_page(file, &self->directory));
    if (!self->directory)
        return UMBRA_OK;
    UMBRA_TRY(open_directory(file, self->directory, self->handles));
    TIFF *tiff = self->handles[0].tiff;
    umbra_libtiff.TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &file->stored.width);
    umbra_libtiff.TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &file->stored.height);
    uint32_t slices = 1;
    if (umbra_libtiff.TIFFGetField(tiff, TIFFTAG_IMAGEDEPTH, &slices) && slices > 1)
        return UMBRA_UNSUPPORTED("a volumetric TIFF is not supported: save its slices as pages");
    read_records(file, tiff);
    read_notes(&file->notes, tiff);
    UMBRA_TRY(umbra_tiff_describe_pixels(file, tiff, &self->pixels));
    UMBRA_TRY(read_sample_layout(self, tiff));
    file->is_streamed = true;
    return choose_blocks(file, self, tiff);
}

/* Decodes the block of this channel's plane that contains the pixel (left, band_top). */
static umbra_status decode_block(umbra_decoder *file, reader *self, uint32_t left, uint32_t channel)
{
    umbra_tiff_handle *handle = &self->handles[self->kind == SCANLINE ? channel : 0];
    if (!handle->tiff)
        UMBRA_TRY(open_directory(file, self->directory, handle));
    TIFF *tiff = handle->tiff;
    handle->stream = &file->stream; /* the decoder may have been moved since it was opened */
    uint16_t plane = self->has_planes ? self->pixels.sources[channel] : 0;
    uint32_t index = self->kind == TILE
                         ? umbra_libtiff.TIFFComputeTile(tiff, left, self->band_top, 0, plane)
                         : umbra_libtiff.TIFFComputeStrip(tiff, self->band_top, plane);
    uint64_t offset = umbra_libtiff.TIFFGetStrileOffset(tiff, index),
             length = umbra_libtiff.TIFFGetStrileByteCount(tiff, index);
    tmsize_t size = (tmsize_t)self->block_bytes, result = 0;
    if (offset == 0 && length == 0) /* a sparse file leaves out its blocks of zeros */
        memset(self->block, 0, self->block_bytes);
    else if (self->kind == TILE)
        result = umbra_libtiff.TIFFReadEncodedTile(tiff, index, self->block, size);
    else if (self->kind == STRIP)
        result = umbra_libtiff.TIFFReadEncodedStrip(tiff, index, self->block, size);
    else
        result = umbra_libtiff.TIFFReadScanline(tiff, self->block, self->band_top, plane);
    umbra_status status = umbra_tiff_check(handle, result >= 0);
    bool is_cut =
        offset > file->stream.length || UMBRA_MAX(length, 1) > file->stream.length - offset;
    return status != UMBRA_OK && is_cut ? UMBRA_TRUNCATED("TIFF") : status;
}

static void unpack_units(const reader *self, uint32_t y, uint32_t count, uint8_t *to)
{
    const umbra_tiff_pixels *pixels = &self->pixels;
    size_t across = self->chroma_step[0], down = self->chroma_step[1], unit = across * down + 2;
    const uint8_t *row = self->block + y / down * block_row_bytes(self);
    for (size_t x = 0; x < count; x += across, to += across * umbra_tiff_pixel_bytes(pixels)) {
        size_t first = x / across * unit, width = UMBRA_MIN(across, count - x);
        umbra_tiff_unpack(pixels, (umbra_tiff_run){row, first + y % down * across, 1, width}, 0,
                          to);
        umbra_tiff_unpack(pixels, (umbra_tiff_run){row, first + unit - 2, 0, width}, 1, to);
        umbra_tiff_unpack(pixels, (umbra_tiff_run){row, first + unit - 1, 0, width}, 2, to);
    }
}

/* Unpacks `count` pixels of the block's row `y`. With separate planes, it unpacks only
 * `channel`. */
static void unpack_row(const reader *self, uint32_t y, uint32_t count, uint32_t channel,
                       uint8_t *to)
{
    const umbra_tiff_pixels *pixels = &self->pixels;
    size_t step = self->has_planes ? 1 : pixels->samples_per_pixel;
    const uint8_t *row = self->block + y * block_row_bytes(self);
    bool has_same_type = pixels->bits == pixels->depth &&
                         (pixels->depth < 32 || pixels->sample_format == SAMPLEFORMAT_IEEEFP);
    if (self->has_planes)
        umbra_tiff_unpack(pixels, (umbra_tiff_run){row, 0, 1, count}, channel, to);
    else if (has_same_type && step == pixels->channels)
        memcpy(to, row, count * umbra_tiff_pixel_bytes(pixels));
    else
        for (uint32_t i = 0; i < pixels->channels; i++)
            umbra_tiff_unpack(pixels, (umbra_tiff_run){row, pixels->sources[i], step, count}, i,
                              to);
}

static umbra_status read_band(umbra_decoder *file, reader *self)
{
    uint32_t width = file->stored.width, planes = self->has_planes ? self->pixels.channels : 1;
    self->band_top = self->next_row;
    self->band_rows = UMBRA_MIN(self->block_height, file->stored.height - self->band_top);
    for (uint32_t channel = 0; channel < planes; channel++) {
        for (uint32_t left = 0, count; left < width; left += count) {
            UMBRA_TRY(decode_block(file, self, left, channel));
            count = UMBRA_MIN(self->block_width, width - left);
            uint8_t *to = self->band + left * umbra_tiff_pixel_bytes(&self->pixels);
            for (uint32_t y = 0; y < self->band_rows; y++, to += band_row_bytes(file)) {
                if (is_subsampled(self))
                    unpack_units(self, y, count, to);
                else
                    unpack_row(self, y, count, channel, to);
            }
        }
    }
    return UMBRA_OK;
}

umbra_status umbra_tiff_read(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    if (!self->block && !self->band) {
        self->block = calloc(1, self->block_bytes);
        self->band = calloc(self->block_height, band_row_bytes(file));
    }
    if (!self->block || !self->band)
        return UMBRA_NO_MEMORY();
    for (uint32_t y = 0; y < rows->height; y++, self->next_row++) {
        if (self->next_row == self->band_top + self->band_rows)
            UMBRA_TRY(read_band(file, self));
        umbra_pixels row = umbra_rows_of(rows, y, 1);
        umbra_tiff_convert_row(
            &self->pixels, self->band + (self->next_row - self->band_top) * band_row_bytes(file),
            &row);
    }
    if (self->pixels.has_premultiplied_floats)
        file->glows |= umbra_unpremultiply(rows);
    return UMBRA_OK;
}

void umbra_tiff_close(umbra_decoder *file)
{
    reader *self = file->state;
    for (size_t i = 0; i < UMBRA_COUNT(self->handles); i++)
        umbra_tiff_disconnect(&self->handles[i]);
    umbra_conversion_free(self->pixels.inks);
    free(self->block);
    free(self->band);
}

#endif
