/* libavif gives the stored pixels, and leaves cropping, turning and mirroring to its caller. */
#include "codec/avif.h"

#ifdef UMBRA_WITH_AVIF

#include "codec/boxes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
    avifDecoder *decoder;
    uint32_t width, height; /* before the crop */
    uint32_t left, top;     /* the crop's corner */
    uint32_t next_frame;
} reader;

static umbra_status check(const reader *self, avifResult result)
{
    if (result == AVIF_RESULT_OK)
        return UMBRA_OK;
    if (result == AVIF_RESULT_TRUNCATED_DATA)
        return UMBRA_TRUNCATED("AVIF");
    const char *detail = self->decoder->diag.error;
    return UMBRA_BAD_FILE("cannot read the AVIF (%s%s%s)", umbra_libavif.avifResultToString(result),
                          *detail ? ": " : "", detail);
}

/* Returns the EXIF orientation that equals the irot property followed by the imir property. */
static int orientation_of(const avifImage *image)
{
    enum { UNMIRRORED, TOP_TO_BOTTOM, LEFT_TO_RIGHT };
    static const int by_quarter_turns[4][3] = {{1, 4, 2}, {8, 5, 7}, {3, 2, 4}, {6, 7, 5}};
#if AVIF_VERSION_MAJOR >= 1
    int mirror = image->imir.axis ? LEFT_TO_RIGHT : TOP_TO_BOTTOM;
#else
    int mirror = image->imir.mode ? LEFT_TO_RIGHT : TOP_TO_BOTTOM;
#endif
    int turns = image->transformFlags & AVIF_TRANSFORM_IROT ? image->irot.angle % 4 : 0;
    return by_quarter_turns[turns]
                           [image->transformFlags & AVIF_TRANSFORM_IMIR ? mirror : UNMIRRORED];
}

static double fraction(uint32_t numerator, uint32_t denominator)
{
    return denominator ? (double)(int32_t)numerator / denominator : NAN;
}

/* A clean aperture is a size and an offset from the centre. libavif's own conversion refuses an
 * aperture that starts between pixels, but real files have those, so this function rounds. */
static bool crop_side(double size, double offset, uint32_t *side, uint32_t *start)
{
    double length = round(size), first = floor(offset + (*side - size) / 2);
    if (!(length >= 1 && first >= 0 && first + length <= *side))
        return false;
    *side = (uint32_t)length;
    *start = (uint32_t)first;
    return true;
}

static umbra_status crop(reader *self, const avifCleanApertureBox *box, umbra_pixels *stored)
{
    if (crop_side(fraction(box->widthN, box->widthD), fraction(box->horizOffN, box->horizOffD),
                  &stored->width, &self->left) &&
        crop_side(fraction(box->heightN, box->heightD), fraction(box->vertOffN, box->vertOffD),
                  &stored->height, &self->top))
        return UMBRA_OK;
    return UMBRA_BAD_FILE("the AVIF's crop (its clap property) lies outside its picture");
}

static umbra_status read_delays(umbra_decoder *file, const reader *self)
{
    const avifDecoder *decoder = self->decoder;
    int *delays;
    UMBRA_TRY(umbra_decoder_animate(file, (uint32_t)decoder->imageCount, &delays));
    for (int i = 0; i < decoder->imageCount && decoder->imageCount <= UMBRA_MOST_FRAMES; i++) {
        avifImageTiming timing;
        UMBRA_TRY(
            check(self, umbra_libavif.avifDecoderNthImageTiming(decoder, (uint32_t)i, &timing)));
        /* Rounding the start and the end, and not the duration, keeps the errors from adding up. */
        delays[i] = umbra_delay_of(timing.pts + timing.duration) - umbra_delay_of(timing.pts);
    }
#if AVIF_VERSION_MAJOR >= 1
    file->notes.values.plays =
        decoder->repetitionCount < 0 ? 0 : (uint32_t)decoder->repetitionCount + 1;
#endif
    return UMBRA_OK;
}

static void read_notes(umbra_decoder *file, const avifImage *image)
{
    if (image->xmp.size)
        umbra_note_xmp(&file->notes, image->xmp.data, image->xmp.size);
    /* Some writers put bytes before the TIFF header, and libavif passes them on. */
    for (size_t at = 0; at + 4 <= image->exif.size; at++) {
        const uint8_t *header = image->exif.data + at;
        if (memcmp(header, "II*\0", 4) == 0 || memcmp(header, "MM\0*", 4) == 0) {
            umbra_note_exif(&file->notes, header, image->exif.size - at);
            break;
        }
    }
    if (image->icc.size)
        umbra_text_add(&file->colors.profile, image->icc.data, image->icc.size);
    umbra_decoder_color_codes(file, image->colorPrimaries, image->transferCharacteristics);
}

umbra_status umbra_avif_open(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    avifDecoder *decoder = self ? self->decoder = umbra_libavif.avifDecoderCreate() : NULL;
    if (!decoder)
        return UMBRA_NO_MEMORY();
    bool has_tracks = false;
    UMBRA_TRY(umbra_boxes_load(file, &has_tracks));
    /* By default libavif goes by the brand, and may read an animation's still picture. */
    decoder->requestedSource = has_tracks ? AVIF_DECODER_SOURCE_TRACKS : AVIF_DECODER_SOURCE_AUTO;
    decoder->strictFlags = AVIF_STRICT_DISABLED;
    UMBRA_TRY(check(self, umbra_libavif.avifDecoderSetIOMemory(decoder, file->stream.bytes,
                                                               (size_t)file->stream.length)));
    UMBRA_TRY(check(self, umbra_libavif.avifDecoderParse(decoder)));
    const avifImage *image = decoder->image;
    decoder->maxThreads = (int)umbra_threads_for(image->width, image->height);
    self->width = image->width;
    self->height = image->height;
    self->next_frame = file->options.frame;
    file->stored = (umbra_pixels){image->width, image->height,
                                  image->depth > 8 ? UMBRA_RGBA16 : UMBRA_RGBA8, NULL};
    if (image->transformFlags & AVIF_TRANSFORM_CLAP)
        UMBRA_TRY(crop(self, &image->clap, &file->stored));
    /* This also overrides the EXIF orientation, which AVIF readers must ignore. */
    file->row_order = orientation_of(image);
    file->colors.model =
        image->yuvFormat == AVIF_PIXEL_FORMAT_YUV400 ? UMBRA_MODEL_GREY : UMBRA_MODEL_RGBA;
    file->notes.values.lacks_alpha = !decoder->alphaPresent;
    read_notes(file, image);
    return decoder->imageCount > 1 ? read_delays(file, self) : UMBRA_OK;
}

static umbra_status convert(const reader *self, const umbra_pixels *out)
{
    const avifImage *image = self->decoder->image;
    avifRGBImage rgb;
    umbra_libavif.avifRGBImageSetDefaults(&rgb, image);
    rgb.depth = out->format == UMBRA_RGBA8 ? 8 : 16;
    rgb.pixels = out->data;
    rgb.rowBytes = (uint32_t)umbra_row_bytes(out);
    /* libyuv is fast, but for limited range it clips one of the coefficients, and it
     * unpremultiplies only after rounding to 8 bits. */
    rgb.avoidLibYUV = image->yuvRange == AVIF_RANGE_LIMITED || image->alphaPremultiplied;
    return check(self, umbra_libavif.avifImageYUVToRGB(image, &rgb));
}

umbra_status umbra_avif_read(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    UMBRA_TRY(check(self, umbra_libavif.avifDecoderNthImage(self->decoder, self->next_frame++)));
    const avifImage *image = self->decoder->image;
    if (image->width != self->width || image->height != self->height)
        return UMBRA_BAD_FILE("the AVIF's picture is not of the size that its header gives");
    if (rows->width == self->width && rows->height == self->height)
        return convert(self, rows);
    umbra_pixels whole = {self->width, self->height, rows->format, NULL};
    UMBRA_TRY(umbra_pixels_allocate(&whole));
    umbra_status status = convert(self, &whole);
    size_t skipped = self->left * umbra_format_pixel_bytes(rows->format);
    for (uint32_t y = 0; status == UMBRA_OK && y < rows->height; y++)
        memcpy(umbra_row(rows, y), umbra_row(&whole, self->top + y) + skipped,
               umbra_row_bytes(rows));
    free(whole.data);
    return status;
}

void umbra_avif_close(umbra_decoder *file)
{
    reader *self = file->state;
    if (self->decoder)
        umbra_libavif.avifDecoderDestroy(self->decoder);
}

#endif
