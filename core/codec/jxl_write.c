#include "codec/jxl.h"

#ifdef UMBRA_WITH_JXL

#include <stdlib.h>

enum { MOST_SIDE = 65535 };

typedef struct writer {
    umbra_encoder *file;
    JxlEncoder *encoder;
    uint32_t threads;
    void *samples;
    umbra_records records;
    umbra_text exif_box;
} writer;

static umbra_status check(const writer *self, JxlEncoderStatus status)
{
    if (status == JXL_ENC_SUCCESS)
        return UMBRA_OK;
    JxlEncoderError error = umbra_libjxl.JxlEncoderGetError(self->encoder);
    return error == JXL_ENC_ERR_OOM
               ? UMBRA_NO_MEMORY()
               : UMBRA_BAD_FILE("cannot write the JPEG XL (libjxl's error %d)", (int)error);
}

/* libjxl's own mapping from quality to distance, which only its later versions export. Quality 90
 * is a distance of 1, at which the loss is just visible. */
static float distance_of(float quality)
{
    return quality >= 30 ? 0.1f + (100 - quality) * 0.09f
                         : 53.0f / 3000 * quality * quality - 1.15f * quality + 25;
}

/* libjxl numbers its transfer functions and primaries as H.273 does, except for P3 with a D65
 * white. */
static umbra_status describe_colors(const writer *self, bool is_grey)
{
    const umbra_color_target *target = &self->file->how->color;
    int primaries = target->space.primaries;
    bool has_codes = (umbra_is_hdr(&target->space) || target->space.transfer == UMBRA_CURVE_SRGB) &&
                     (primaries == UMBRA_PRIMARIES_BT709 || primaries == UMBRA_PRIMARIES_P3 ||
                      primaries == UMBRA_PRIMARIES_BT2020);
    if (!has_codes && target->icc.length)
        return check(self, umbra_libjxl.JxlEncoderSetICCProfile(self->encoder,
                                                                (const uint8_t *)target->icc.bytes,
                                                                target->icc.length));
    if (!has_codes && umbra_needs_color_tag(target))
        return UMBRA_UNSUPPORTED(
            "JPEG XL has no code for the source's primaries: give 'profile' as "
            "\"pq\" or \"hlg\"");
    JxlColorEncoding colors;
    umbra_libjxl.JxlColorEncodingSetToSRGB(&colors, is_grey);
    if (has_codes) {
        colors.primaries =
            primaries == UMBRA_PRIMARIES_P3 ? JXL_PRIMARIES_P3 : (JxlPrimaries)primaries;
        colors.transfer_function = (JxlTransferFunction)target->space.transfer;
    }
    return check(self, umbra_libjxl.JxlEncoderSetColorEncoding(self->encoder, &colors));
}

static umbra_status describe(const writer *self)
{
    const umbra_encoder *file = self->file;
    bool is_grey = file->samples.channels < 3, has_alpha = file->samples.channels % 2 == 0;
    JxlBasicInfo info;
    umbra_libjxl.JxlEncoderInitBasicInfo(&info);
    info.xsize = file->picture->width;
    info.ysize = file->picture->height;
    info.bits_per_sample = file->samples.depth;
    info.num_color_channels = is_grey ? 1 : 3;
    info.num_extra_channels = has_alpha;
    info.alpha_bits = has_alpha ? file->samples.depth : 0;
    info.uses_original_profile = file->how->options[UMBRA_JXL_LOSSLESS];
    info.intensity_target = umbra_stated_peak(&file->how->color); /* 0 lets libjxl choose */
    UMBRA_TRY(check(self, umbra_libjxl.JxlEncoderSetBasicInfo(self->encoder, &info)));
    return describe_colors(self, is_grey);
}

static umbra_status add_box(const writer *self, const char *type, const umbra_text *content)
{
    UMBRA_TRY(umbra_text_status(content));
    return content->length
               ? check(self, umbra_libjxl.JxlEncoderAddBox(self->encoder, type,
                                                           (const uint8_t *)content->bytes,
                                                           content->length, JXL_FALSE))
               : UMBRA_OK;
}

static umbra_status add_records(writer *self)
{
    const uint8_t header_offset[4] = {0};
    UMBRA_TRY(umbra_records_create(self->file->how->metadata, &self->records));
    if (!self->records.exif.length)
        return UMBRA_OK;
    umbra_text_add(&self->exif_box, header_offset, sizeof header_offset);
    umbra_text_add(&self->exif_box, self->records.exif.bytes, self->records.exif.length);
    UMBRA_TRY(check(self, umbra_libjxl.JxlEncoderUseBoxes(self->encoder)));
    UMBRA_TRY(add_box(self, "Exif", &self->exif_box));
    return add_box(self, "xml ", &self->records.xmp);
}

static umbra_status add_frame(writer *self)
{
    umbra_encoder *file = self->file;
    const int *options = file->how->options;
    bool is_lossless = options[UMBRA_JXL_LOSSLESS];
    JxlEncoderFrameSettings *settings =
        umbra_libjxl.JxlEncoderFrameSettingsCreate(self->encoder, NULL);
    if (!settings)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(check(self, umbra_libjxl.JxlEncoderFrameSettingsSetOption(
                              settings, JXL_ENC_FRAME_SETTING_EFFORT, options[UMBRA_JXL_EFFORT])));
    UMBRA_TRY(check(self, umbra_libjxl.JxlEncoderFrameSettingsSetOption(
                              settings, JXL_ENC_FRAME_SETTING_KEEP_INVISIBLE, is_lossless)));
    UMBRA_TRY(check(self, is_lossless
                              ? umbra_libjxl.JxlEncoderSetFrameLossless(settings, JXL_TRUE)
                              : umbra_libjxl.JxlEncoderSetFrameDistance(
                                    settings, distance_of((float)options[UMBRA_JXL_QUALITY]))));
    UMBRA_TRY(umbra_encoder_gather_frame(file, 0, &self->samples));
    JxlPixelFormat format = {.num_channels = file->samples.channels,
                             .data_type =
                                 file->samples.depth == 8 ? JXL_TYPE_UINT8 : JXL_TYPE_UINT16};
    size_t bytes =
        umbra_samples_bytes(file->samples, (size_t)file->picture->width * file->picture->height);
    return check(self,
                 umbra_libjxl.JxlEncoderAddImageFrame(settings, &format, self->samples, bytes));
}

static umbra_status write_all(writer *self)
{
    UMBRA_TRY(check(self, umbra_libjxl.JxlEncoderSetParallelRunner(self->encoder, umbra_jxl_run,
                                                                   &self->threads)));
    UMBRA_TRY(describe(self));
    UMBRA_TRY(add_records(self));
    UMBRA_TRY(add_frame(self));
    umbra_libjxl.JxlEncoderCloseInput(self->encoder);
    JxlEncoderStatus status;
    do {
        uint8_t bytes[1 << 16], *next = bytes;
        size_t room = sizeof bytes;
        status = umbra_libjxl.JxlEncoderProcessOutput(self->encoder, &next, &room);
        UMBRA_TRY(umbra_stream_append(self->file->out, bytes, sizeof bytes - room));
    } while (status == JXL_ENC_NEED_MORE_OUTPUT);
    return check(self, status);
}

umbra_status umbra_jxl_write(umbra_encoder *file)
{
    UMBRA_TRY(umbra_encoder_check_side(file, MOST_SIDE));
    writer self = {.file = file,
                   .encoder = umbra_libjxl.JxlEncoderCreate(NULL),
                   .threads = umbra_threads_for(file->picture->width, file->picture->height)};
    if (!self.encoder)
        return UMBRA_NO_MEMORY();
    umbra_status status = write_all(&self);
    umbra_libjxl.JxlEncoderDestroy(self.encoder);
    umbra_text_free(&self.exif_box);
    umbra_records_free(&self.records);
    free(self.samples);
    return status;
}

#endif
