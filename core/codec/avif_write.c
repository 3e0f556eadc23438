#include "codec/avif.h"

#ifdef UMBRA_WITH_AVIF

#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 16384, FULL_CHROMA_QUALITY = 90, MOST_EFFORT = 9 };

typedef struct writer {
    umbra_encoder *file;
    avifImage *image;
    avifEncoder *encoder;
    void *samples;
    umbra_records records;
    avifRWData encoded;
} writer;

static umbra_status check(const writer *self, avifResult result)
{
    if (result == AVIF_RESULT_OK)
        return UMBRA_OK;
    const char *detail = self->encoder->diag.error;
    return UMBRA_BAD_FILE("cannot write the AVIF (%s%s%s)",
                          umbra_libavif.avifResultToString(result), *detail ? ": " : "", detail);
}

static umbra_status convert(writer *self)
{
    umbra_encoder *file = self->file;
    avifImage *image = self->image;
    UMBRA_TRY(umbra_encoder_gather_frame(file, 0, &self->samples));
    umbra_color_codes codes = umbra_encoder_color_codes(file);
    image->colorPrimaries = codes.primaries;
    image->transferCharacteristics = codes.transfer;
    image->matrixCoefficients = codes.matrix;
#if AVIF_VERSION_MAJOR >= 1
    image->clli.maxCLL = umbra_stated_peak(&file->how->color);
#endif
    avifRGBImage rgb;
    umbra_libavif.avifRGBImageSetDefaults(&rgb, image);
    rgb.format = file->samples.channels == 4 ? AVIF_RGB_FORMAT_RGBA : AVIF_RGB_FORMAT_RGB;
    rgb.depth = file->samples.depth;
    rgb.pixels = self->samples;
    rgb.rowBytes = (uint32_t)umbra_samples_bytes(file->samples, image->width);
    return check(self, umbra_libavif.avifImageRGBToYUV(image, &rgb));
}

static void configure(const writer *self)
{
    const int *options = self->file->how->options;
    avifEncoder *encoder = self->encoder;
    int quantizer = ((100 - options[UMBRA_AVIF_QUALITY]) * AVIF_QUANTIZER_WORST_QUALITY + 50) / 100;
    encoder->minQuantizer = encoder->maxQuantizer = quantizer;
    encoder->minQuantizerAlpha = encoder->maxQuantizerAlpha = quantizer;
    encoder->speed = MOST_EFFORT - options[UMBRA_AVIF_EFFORT];
    encoder->maxThreads = (int)umbra_threads_for(self->image->width, self->image->height);
    const char *codec =
        umbra_libavif.avifCodecName(AVIF_CODEC_CHOICE_AUTO, AVIF_CODEC_FLAG_CAN_ENCODE);
    /* libaom's default tuning, for PSNR, blurs fine texture. */
    if (strcmp(codec, "aom") == 0)
        (void)umbra_libavif.avifEncoderSetCodecSpecificOption(encoder, "color:tune", "ssim");
}

/* These calls return nothing before libavif 1, so the sizes tell whether memory ran out. */
static umbra_status attach_records(const writer *self)
{
    const umbra_text *icc = &self->file->how->color.icc, *exif = &self->records.exif,
                     *xmp = &self->records.xmp;
    avifImage *image = self->image;
    (void)umbra_libavif.avifImageSetProfileICC(image, (const uint8_t *)icc->bytes, icc->length);
    (void)umbra_libavif.avifImageSetMetadataXMP(image, (const uint8_t *)xmp->bytes, xmp->length);
    if (exif->length)
        (void)umbra_libavif.avifImageSetMetadataExif(image, (const uint8_t *)exif->bytes,
                                                     exif->length);
    return image->icc.size == icc->length && image->exif.size == exif->length &&
                   image->xmp.size == xmp->length
               ? UMBRA_OK
               : UMBRA_NO_MEMORY();
}

static umbra_status write_all(writer *self)
{
    umbra_encoder *file = self->file;
    UMBRA_TRY(umbra_records_create(file->how->metadata, &self->records));
    UMBRA_TRY(convert(self));
    configure(self);
    UMBRA_TRY(attach_records(self));
    UMBRA_TRY(
        check(self, umbra_libavif.avifEncoderWrite(self->encoder, self->image, &self->encoded)));
    return umbra_stream_append(file->out, self->encoded.data, self->encoded.size);
}

umbra_status umbra_avif_write(umbra_encoder *file)
{
    UMBRA_TRY(umbra_encoder_check_side(file, MOST_SIDE));
    umbra_encoder_use_color(file);
    bool has_full_chroma = file->how->options[UMBRA_AVIF_QUALITY] >= FULL_CHROMA_QUALITY;
    writer self = {.file = file,
                   .image = umbra_libavif.avifImageCreate(
                       file->picture->width, file->picture->height, file->how->depth,
                       has_full_chroma ? AVIF_PIXEL_FORMAT_YUV444 : AVIF_PIXEL_FORMAT_YUV420),
                   .encoder = umbra_libavif.avifEncoderCreate()};
    umbra_status status = self.image && self.encoder ? write_all(&self) : UMBRA_NO_MEMORY();
    if (self.encoder)
        umbra_libavif.avifEncoderDestroy(self.encoder);
    if (self.image)
        umbra_libavif.avifImageDestroy(self.image);
    umbra_libavif.avifRWDataFree(&self.encoded);
    umbra_records_free(&self.records);
    free(self.samples);
    return status;
}

#endif
