/* A JPEG XL does not say how many frames it has. So opening it scans the whole file without
 * decoding any pixels, and reading starts again from the top. */
#include "codec/jxl.h"

#ifdef UMBRA_WITH_JXL

#include "base/array.h"
#include "codec/boxes.h"

#include <string.h>

/* Before libjxl 0.9, the colour functions take a pixel format, which they do not use. */
#if JPEGXL_NUMERIC_VERSION < JPEGXL_COMPUTE_NUMERIC_VERSION(0, 9, 0)
#define PROFILE_OF(decoder, which) decoder, NULL, which
#else
#define PROFILE_OF(decoder, which) decoder, which
#endif
#define OF_OUTPUT(decoder) PROFILE_OF(decoder, JXL_COLOR_PROFILE_TARGET_DATA)
#define OF_ORIGINAL(decoder) PROFILE_OF(decoder, JXL_COLOR_PROFILE_TARGET_ORIGINAL)

typedef struct reader {
    JxlDecoder *decoder;
    JxlBasicInfo info;
    uint32_t threads;
    bool is_decoding, has_pages;
    UMBRA_ARRAY(uint32_t) ticks; /* each frame's duration */
    uint8_t *box;                /* a buffer for one box of metadata */
    /* Set while a box is being read. */
    void (*note_box)(umbra_notes *notes, const void *box, size_t length);
} reader;

static umbra_status check(JxlDecoderStatus status)
{
    return status == JXL_DEC_SUCCESS ? UMBRA_OK : UMBRA_BAD_FILE("the JPEG XL is damaged");
}

/* JxlDecoderCloseInput is never called, so that libjxl distinguishes a truncated file from a
 * damaged one. */
static umbra_status unexpected(JxlDecoderStatus event)
{
    return event == JXL_DEC_NEED_MORE_INPUT ? UMBRA_TRUNCATED("JPEG XL") : check(JXL_DEC_ERROR);
}

static umbra_status start(umbra_decoder *file, int events)
{
    reader *self = file->state;
    umbra_libjxl.JxlDecoderReset(self->decoder);
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderSubscribeEvents(self->decoder, events)));
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderSetKeepOrientation(self->decoder, JXL_TRUE)));
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderSetUnpremultiplyAlpha(self->decoder, JXL_TRUE)));
    UMBRA_TRY(check(
        umbra_libjxl.JxlDecoderSetParallelRunner(self->decoder, umbra_jxl_run, &self->threads)));
    return check(umbra_libjxl.JxlDecoderSetInput(self->decoder, file->stream.bytes,
                                                 (size_t)file->stream.length));
}

static umbra_status read_header(umbra_decoder *file, reader *self)
{
    const JxlBasicInfo *info = &self->info;
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderGetBasicInfo(self->decoder, &self->info)));
    for (uint32_t i = 0; i < info->num_extra_channels; i++) {
        JxlExtraChannelInfo channel;
        UMBRA_TRY(check(umbra_libjxl.JxlDecoderGetExtraChannelInfo(self->decoder, i, &channel)));
        if (channel.type == JXL_CHANNEL_BLACK)
            return UMBRA_UNSUPPORTED("a CMYK JPEG XL is not supported");
    }
    umbra_format format = info->exponent_bits_per_sample || info->bits_per_sample > 16
                              ? UMBRA_RGBA32F
                          : UMBRA_MAX(info->bits_per_sample, info->alpha_bits) > 8 ? UMBRA_RGBA16
                                                                                   : UMBRA_RGBA8;
    file->stored = (umbra_pixels){info->xsize, info->ysize, format, NULL};
    file->colors.model = info->num_color_channels == 1 ? UMBRA_MODEL_GREY : UMBRA_MODEL_RGBA;
    file->notes.values.lacks_alpha = !info->alpha_bits;
    file->colors.brightest_pixel = info->intensity_target;
    file->notes.orientation = (int)info->orientation;
    return UMBRA_OK;
}

/* Reads the ICC profile of the original picture, or that of the pixels which libjxl gives. */
static umbra_status read_profile(umbra_decoder *file, const reader *self, bool is_original,
                                 umbra_text *out)
{
    size_t length;
    JxlColorProfileTarget which =
        is_original ? JXL_COLOR_PROFILE_TARGET_ORIGINAL : JXL_COLOR_PROFILE_TARGET_DATA;
    if (umbra_libjxl.JxlDecoderGetICCProfileSize(PROFILE_OF(self->decoder, which), &length) !=
        JXL_DEC_SUCCESS)
        return UMBRA_OK;
    uint8_t *profile = umbra_arena_take(&file->notes.arena, length);
    if (!profile)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderGetColorAsICCProfile(PROFILE_OF(self->decoder, which),
                                                                profile, length)));
    umbra_text_add(out, profile, length);
    return UMBRA_OK;
}

/* A lossy file stores XYB, and libjxl cannot convert that to an ICC profile. It would give linear
 * light, which bands in 8 bits. So it is asked for sRGB, or for a wider gamut if the caller may
 * want the colours outside sRGB. */
static umbra_status choose_output_colors(umbra_decoder *file, const reader *self)
{
    JxlColorEncoding colors;
    if (self->info.uses_original_profile || file->stored.format == UMBRA_RGBA32F ||
        umbra_libjxl.JxlDecoderGetColorAsEncodedProfile(OF_ORIGINAL(self->decoder), &colors) ==
            JXL_DEC_SUCCESS)
        return UMBRA_OK;
    if (!file->options.ignore_icc && !self->is_decoding)
        UMBRA_TRY(read_profile(file, self, true, &file->colors.original_profile));
    umbra_libjxl.JxlColorEncodingSetToSRGB(&colors, self->info.num_color_channels == 1);
    if ((file->options.format || file->keeps_gamut) && !file->options.ignore_icc) {
        colors.primaries = JXL_PRIMARIES_2100;
        file->stored.format = UMBRA_RGBA16;
    }
    return check(umbra_libjxl.JxlDecoderSetPreferredColorProfile(self->decoder, &colors));
}

/* libjxl numbers its transfer functions and primaries as H.273 does, except for P3 with a D65
 * white. */
static bool read_color_codes(umbra_decoder *file, const reader *self)
{
    enum { DISPLAY_P3 = 12 };
    JxlColorEncoding colors;
    if (umbra_libjxl.JxlDecoderGetColorAsEncodedProfile(OF_OUTPUT(self->decoder), &colors) !=
        JXL_DEC_SUCCESS)
        return false;
    JxlTransferFunction curve = colors.transfer_function;
    JxlPrimaries primaries =
        colors.color_space == JXL_COLOR_SPACE_GRAY ? JXL_PRIMARIES_SRGB : colors.primaries;
    if (colors.white_point != JXL_WHITE_POINT_D65 || primaries == JXL_PRIMARIES_CUSTOM ||
        (curve != JXL_TRANSFER_FUNCTION_SRGB && curve != JXL_TRANSFER_FUNCTION_PQ &&
         curve != JXL_TRANSFER_FUNCTION_HLG))
        return false;
    umbra_decoder_color_codes(
        file, primaries == JXL_PRIMARIES_P3 ? DISPLAY_P3 : (unsigned)primaries, curve);
    return true;
}

static umbra_status read_colors(umbra_decoder *file, const reader *self)
{
    UMBRA_TRY(choose_output_colors(file, self));
    return read_color_codes(file, self) ? UMBRA_OK
                                        : read_profile(file, self, false, &file->colors.profile);
}

static umbra_status count_frame(reader *self)
{
    JxlFrameHeader frame;
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderGetFrameHeader(self->decoder, &frame)));
    /* The maximum duration marks a page, which shows until the reader moves on. */
    self->has_pages |= frame.duration == UINT32_MAX;
    return UMBRA_PUSH(self->ticks, frame.duration);
}

static void end_box(umbra_decoder *file, reader *self)
{
    if (self->note_box)
        self->note_box(&file->notes, self->box,
                       UMBRA_MOST_RECORD_BYTES -
                           umbra_libjxl.JxlDecoderReleaseBoxBuffer(self->decoder));
    self->note_box = NULL;
}

static umbra_status begin_box(umbra_decoder *file, reader *self)
{
    JxlBoxType type;
    end_box(file, self);
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderGetBoxType(self->decoder, type, JXL_TRUE)));
    bool is_exif = memcmp(type, "Exif", sizeof type) == 0;
    if (!is_exif && memcmp(type, "xml ", sizeof type) != 0)
        return UMBRA_OK;
    if (!self->box && !(self->box = malloc(UMBRA_MOST_RECORD_BYTES)))
        return UMBRA_NO_MEMORY();
    self->note_box = is_exif ? umbra_note_exif_box : umbra_note_xmp;
    return check(
        umbra_libjxl.JxlDecoderSetBoxBuffer(self->decoder, self->box, UMBRA_MOST_RECORD_BYTES));
}

static umbra_status scan(umbra_decoder *file, reader *self)
{
    UMBRA_TRY(start(file, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FRAME));
    for (JxlDecoderStatus event;
         (event = umbra_libjxl.JxlDecoderProcessInput(self->decoder)) != JXL_DEC_SUCCESS;) {
        UMBRA_TRY(event == JXL_DEC_BASIC_INFO       ? read_header(file, self)
                  : event == JXL_DEC_COLOR_ENCODING ? read_colors(file, self)
                  : event == JXL_DEC_FRAME          ? count_frame(self)
                                                    : unexpected(event));
    }
    return UMBRA_OK;
}

/* Boxes may follow the picture. As in other formats, metadata that is damaged or too large is
 * ignored, and so are spare bytes at the end. */
static umbra_status read_boxes(umbra_decoder *file, reader *self)
{
    UMBRA_TRY(start(file, JXL_DEC_BOX));
    UMBRA_TRY(check(umbra_libjxl.JxlDecoderSetDecompressBoxes(self->decoder, JXL_TRUE)));
    JxlDecoderStatus event;
    while ((event = umbra_libjxl.JxlDecoderProcessInput(self->decoder)) == JXL_DEC_BOX)
        UMBRA_TRY(begin_box(file, self));
    if (event != JXL_DEC_BOX_NEED_MORE_OUTPUT)
        end_box(file, self);
    free(self->box);
    self->box = NULL;
    return UMBRA_OK;
}

static umbra_status read_delays(umbra_decoder *file, const reader *self)
{
    const JxlAnimationHeader *animation = &self->info.animation;
    double tick = (double)animation->tps_denominator / animation->tps_numerator, time = 0;
    int *delays;
    UMBRA_TRY(umbra_decoder_animate(file, (uint32_t)self->ticks.count, &delays));
    file->notes.values.plays = animation->num_loops;
    for (size_t i = 0; i < self->ticks.count; i++) {
        double end = time + tick * self->ticks.items[i];
        delays[i] = umbra_delay_of(end) - umbra_delay_of(time);
        time = end;
    }
    return UMBRA_OK;
}

umbra_status umbra_jxl_open(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self || !(self->decoder = umbra_libjxl.JxlDecoderCreate(NULL)))
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_stream_load(&file->stream));
    bool has_boxes = file->stream.bytes[0] == 0;
    if (has_boxes)
        UMBRA_TRY(umbra_boxes_load(file, NULL));
    UMBRA_TRY(scan(file, self));
    if (has_boxes)
        UMBRA_TRY(read_boxes(file, self));
    self->threads = umbra_threads_for(file->stored.width, file->stored.height);
    file->notes.values.frames = (uint32_t)self->ticks.count;
    return self->ticks.count > 1 && !self->has_pages ? read_delays(file, self) : UMBRA_OK;
}

static umbra_status set_output(const reader *self, const umbra_pixels *rows)
{
    JxlPixelFormat format = {.num_channels = 4,
                             .data_type = rows->format == UMBRA_RGBA8    ? JXL_TYPE_UINT8
                                          : rows->format == UMBRA_RGBA16 ? JXL_TYPE_UINT16
                                                                         : JXL_TYPE_FLOAT};
    return check(umbra_libjxl.JxlDecoderSetImageOutBuffer(self->decoder, &format, rows->data,
                                                          rows->height * umbra_row_bytes(rows)));
}

umbra_status umbra_jxl_read(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    if (!self->is_decoding) {
        UMBRA_TRY(start(file, JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE));
        umbra_libjxl.JxlDecoderSkipFrames(self->decoder, file->options.frame);
        self->is_decoding = true;
    }
    for (JxlDecoderStatus event;
         (event = umbra_libjxl.JxlDecoderProcessInput(self->decoder)) != JXL_DEC_FULL_IMAGE;) {
        UMBRA_TRY(event == JXL_DEC_COLOR_ENCODING          ? choose_output_colors(file, self)
                  : event == JXL_DEC_NEED_IMAGE_OUT_BUFFER ? set_output(self, rows)
                                                           : unexpected(event));
    }
    return UMBRA_OK;
}

void umbra_jxl_close(umbra_decoder *file)
{
    reader *self = file->state;
    if (self->decoder)
        umbra_libjxl.JxlDecoderDestroy(self->decoder);
    free(self->ticks.items);
    free(self->box);
}

#endif
