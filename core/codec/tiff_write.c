/* Writing a TIFF a strip at a time, with a page for each frame. */
#include "codec/tiff.h"

#ifdef UMBRA_WITH_TIFF

#include "base/array.h"

#include <string.h>

enum { STRIP_BYTES = 1 << 20, USUAL_DPI = 72 };

typedef struct writer {
    umbra_encoder *file;
    umbra_tiff_handle handle;
    int compression;
    size_t row_bytes;
    uint32_t strip_rows;
    void *strip;
    umbra_text xmp;
} writer;

/* A tag that libtiff refuses is reported through the handle. */
#define SET_TAG(self, ...) umbra_libtiff.TIFFSetField((self)->handle.tiff, __VA_ARGS__)

static void describe_pixels(writer *self, uint32_t page)
{
    const umbra_picture *picture = self->file->picture;
    umbra_samples samples = self->file->samples;
    bool is_float = samples.depth == 32;
    SET_TAG(self, TIFFTAG_IMAGEWIDTH, picture->width);
    SET_TAG(self, TIFFTAG_IMAGELENGTH, picture->height);
    SET_TAG(self, TIFFTAG_SAMPLESPERPIXEL, (int)samples.channels);
    SET_TAG(self, TIFFTAG_BITSPERSAMPLE, (int)samples.depth);
    SET_TAG(self, TIFFTAG_SAMPLEFORMAT, is_float ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    SET_TAG(self, TIFFTAG_PHOTOMETRIC,
            samples.depth == 1     ? PHOTOMETRIC_MINISWHITE
            : samples.channels < 3 ? PHOTOMETRIC_MINISBLACK
                                   : PHOTOMETRIC_RGB);
    SET_TAG(self, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    SET_TAG(self, TIFFTAG_ROWSPERSTRIP, self->strip_rows);
    SET_TAG(self, TIFFTAG_COMPRESSION, self->compression);
    if (self->compression != COMPRESSION_NONE && samples.depth > 1)
        SET_TAG(self, TIFFTAG_PREDICTOR, is_float ? PREDICTOR_FLOATINGPOINT : PREDICTOR_HORIZONTAL);
    if (samples.channels % 2 == 0)
        SET_TAG(self, TIFFTAG_EXTRASAMPLES, 1, (uint16_t[]){EXTRASAMPLE_UNASSALPHA});
    if (picture->frames > 1) {
        SET_TAG(self, TIFFTAG_SUBFILETYPE, (uint32_t)FILETYPE_PAGE);
        SET_TAG(self, TIFFTAG_PAGENUMBER, (int)page, (int)picture->frames);
    }
}

static void add_metadata(writer *self)
{
    const umbra_metadata *metadata = self->file->how->metadata;
    const umbra_text *profile = &self->file->how->color.icc;
    /* Baseline TIFF requires a resolution. */
    SET_TAG(self, TIFFTAG_XRESOLUTION, metadata->dpi[0] ? metadata->dpi[0] : USUAL_DPI);
    SET_TAG(self, TIFFTAG_YRESOLUTION, metadata->dpi[0] ? metadata->dpi[1] : USUAL_DPI);
    SET_TAG(self, TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    if (metadata->copyright)
        SET_TAG(self, TIFFTAG_COPYRIGHT, metadata->copyright);
    if (metadata->author)
        SET_TAG(self, TIFFTAG_ARTIST, metadata->author);
    /* The description goes only into XMP. ImageJ, OME and tifffile keep the layout of a stack in
     * ImageDescription, and one that was carried over would make them misread this file. */
    if (self->xmp.length)
        SET_TAG(self, TIFFTAG_XMLPACKET, (uint32_t)self->xmp.length, self->xmp.bytes);
    if (metadata->iptc)
        SET_TAG(self, TIFFTAG_RICHTIFFIPTC, (uint32_t)metadata->iptc_bytes, metadata->iptc);
    if (profile->length)
        SET_TAG(self, TIFFTAG_ICCPROFILE, (uint32_t)profile->length, profile->bytes);
}

static umbra_status write_page(writer *self, uint32_t page)
{
    uint32_t height = self->file->picture->height;
    describe_pixels(self, page);
    add_metadata(self);
    UMBRA_TRY(umbra_tiff_check(&self->handle, true));
    for (uint32_t top = 0; top < height; top += self->strip_rows) {
        uint32_t rows = UMBRA_MIN(self->strip_rows, height - top);
        UMBRA_TRY(umbra_encoder_gather(self->file, page * height + top, rows, self->strip));
        /* Fax coding, and the programs that read it, expect white to be 0. */
        for (size_t i = 0; self->file->samples.depth == 1 && i < rows * self->row_bytes; i++)
            ((uint8_t *)self->strip)[i] ^= UINT8_MAX;
        tmsize_t result =
            umbra_libtiff.TIFFWriteEncodedStrip(self->handle.tiff, top / self->strip_rows,
                                                self->strip, (tmsize_t)(rows * self->row_bytes));
        UMBRA_TRY(umbra_tiff_check(&self->handle, result >= 0));
    }
    return umbra_tiff_check(&self->handle, umbra_libtiff.TIFFWriteDirectory(self->handle.tiff));
}

/* Classic TIFF is limited to 4 GiB, and the header must choose between it and BigTIFF before the
 * size is known. LZW can make noise half as large again, and fax coding can make a dither several
 * times as large. */
static bool needs_bigtiff(const writer *self)
{
    enum { PAGE_OVERHEAD = 1 << 15 };
    const umbra_encoder *file = self->file;
    double growth = self->compression == COMPRESSION_CCITTFAX4 ? 7
                    : self->compression == COMPRESSION_LZW     ? 1.51
                                                               : 1.01;
    double pixels = (double)self->row_bytes * file->picture->height * growth;
    double records = (double)(self->xmp.length + file->how->metadata->iptc_bytes + PAGE_OVERHEAD);
    return (pixels + records) * file->picture->frames > UINT32_MAX;
}

static umbra_status write_all(writer *self)
{
    umbra_encoder *file = self->file;
    if (umbra_has_metadata(file->how->metadata))
        UMBRA_TRY(umbra_write_xmp(file->how->metadata, &self->xmp));
    UMBRA_TRY(umbra_tiff_connect(file->out, needs_bigtiff(self) ? "w8" : "w", &self->handle));
    for (uint32_t page = 0; page < file->picture->frames; page++)
        UMBRA_TRY(write_page(self, page));
    return UMBRA_OK;
}

umbra_status umbra_tiff_write(umbra_encoder *file)
{
    static const int compressions[] = {COMPRESSION_ADOBE_DEFLATE, COMPRESSION_LZW, COMPRESSION_ZSTD,
                                       COMPRESSION_NONE, COMPRESSION_CCITTFAX4};
    int choice = file->how->options[UMBRA_TIFF_COMPRESSION];
    bool is_bilevel = file->samples.depth == 1;
    writer self = {.file = file,
                   .compression = choice >= 0  ? compressions[choice]
                                  : is_bilevel ? COMPRESSION_CCITTFAX4
                                               : COMPRESSION_ADOBE_DEFLATE,
                   .row_bytes = umbra_samples_bytes(file->samples, file->picture->width)};
    if (self.compression == COMPRESSION_CCITTFAX4 && !is_bilevel)
        return UMBRA_BAD_ARGUMENT("the compression \"group4\" needs a 'depth' of 1");
    if (!umbra_libtiff.TIFFIsCODECConfigured((uint16_t)self.compression))
        return UMBRA_UNSUPPORTED("this libtiff was built without that compression");
    self.strip_rows =
        (uint32_t)UMBRA_MAX(1, UMBRA_MIN(STRIP_BYTES / self.row_bytes, file->picture->height));
    self.strip = calloc(self.strip_rows, self.row_bytes);
    umbra_status status = self.strip ? write_all(&self) : UMBRA_NO_MEMORY();
    umbra_tiff_disconnect(&self.handle);
    umbra_text_free(&self.xmp);
    free(self.strip);
    return status;
}

#endif
