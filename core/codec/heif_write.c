#include "codec/heif.h"

#ifdef UMBRA_WITH_HEIF

enum { MOST_SIDE = 16384, FULL_CHROMA_QUALITY = 90 };

typedef struct writer {
    umbra_encoder *file;
    struct heif_context *context;
    struct heif_encoder *encoder;
    struct heif_image *image;
    struct heif_image_handle *handle;
    struct heif_encoding_options *options; /* NULL for the defaults */
    struct heif_color_profile_nclx codes;
    umbra_records records;
    umbra_status written;
} writer;

static umbra_status check(struct heif_error error)
{
    return umbra_heif_check(error, "write");
}

/* Turns 16-bit samples into big-endian ones of `depth` bits, in place. */
static void reduce_depth(uint8_t *row, size_t count, uint32_t depth)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t value =
            (((const uint16_t *)row)[i] * ((1u << depth) - 1) + UINT16_MAX / 2) / UINT16_MAX;
        row[2 * i] = (uint8_t)(value >> 8);
        row[2 * i + 1] = (uint8_t)value;
    }
}

static umbra_status fill_image(writer *self)
{
    static const enum heif_chroma layouts[2][2] = {
        {heif_chroma_interleaved_RGB, heif_chroma_interleaved_RGBA},
        {heif_chroma_interleaved_RRGGBB_BE, heif_chroma_interleaved_RRGGBBAA_BE}};
    umbra_encoder *file = self->file;
    int width = (int)file->picture->width, height = (int)file->picture->height, stride;
    uint32_t depth = file->how->depth, channels = file->samples.channels;
    UMBRA_TRY(check(umbra_libheif.heif_image_create(
        width, height, heif_colorspace_RGB, layouts[depth > 8][channels == 4], &self->image)));
    UMBRA_TRY(check(umbra_libheif.heif_image_add_plane(self->image, heif_channel_interleaved, width,
                                                       height, (int)depth)));
    uint8_t *row =
        umbra_libheif.heif_image_get_plane(self->image, heif_channel_interleaved, &stride);
    for (int y = 0; y < height; y++, row += stride) {
        UMBRA_TRY(umbra_encoder_gather(file, (uint32_t)y, 1, row));
        if (depth > 8)
            reduce_depth(row, (size_t)width * channels, depth);
    }
    return UMBRA_OK;
}

/* An SDR colour space is written as an ICC profile. An HDR one is written as nclx code points,
 * which libheif only does when it is told to. */
static umbra_status describe_colors(writer *self)
{
    const umbra_color_target *target = &self->file->how->color;
    if (target->icc.length)
        return check(umbra_libheif.heif_image_set_raw_color_profile(
            self->image, "prof", target->icc.bytes, target->icc.length));
    if (!umbra_is_hdr(&target->space))
        return UMBRA_OK;
    umbra_color_codes codes = umbra_encoder_color_codes(self->file);
    self->codes = (struct heif_color_profile_nclx){.version = 1,
                                                   .color_primaries = codes.primaries,
                                                   .transfer_characteristics = codes.transfer,
                                                   .matrix_coefficients = codes.matrix,
                                                   .full_range_flag = true};
    if (!(self->options = umbra_libheif.heif_encoding_options_alloc()))
        return UMBRA_NO_MEMORY();
    self->options->output_nclx_profile = &self->codes;
    self->options->macOS_compatibility_workaround_no_nclx_profile = false;
    if (umbra_stated_peak(target))
        umbra_libheif.heif_image_set_content_light_level(
            self->image, &(struct heif_content_light_level){umbra_stated_peak(target), 0});
    return check(umbra_libheif.heif_image_set_nclx_color_profile(self->image, &self->codes));
}

static umbra_status configure(writer *self)
{
    /* x265's slowest preset, "placebo", fails on small pictures. */
    static const char *const presets[] = {"veryfast", "medium",   "slow",     "slow",    "slower",
                                          "slower",   "veryslow", "veryslow", "veryslow"};
    const int *options = self->file->how->options;
    int quality = options[UMBRA_HEIF_QUALITY];
    UMBRA_TRY(check(umbra_libheif.heif_context_get_encoder_for_format(
        self->context, heif_compression_HEVC, &self->encoder)));
    /* These two parameters are x265's. Any other encoder refuses them, and keeps its own
     * settings. */
    umbra_libheif.heif_encoder_set_parameter_string(self->encoder, "preset",
                                                    presets[options[UMBRA_HEIF_EFFORT] - 1]);
    umbra_libheif.heif_encoder_set_parameter_string(self->encoder, "chroma",
                                                    quality >= FULL_CHROMA_QUALITY ? "444" : "420");
    return check(umbra_libheif.heif_encoder_set_lossy_quality(self->encoder, quality));
}

static struct heif_error on_write(struct heif_context *context, const void *bytes, size_t length,
                                  void *user)
{
    (void)context;
    writer *self = user;
    self->written = umbra_stream_append(self->file->out, bytes, length);
    return (struct heif_error){heif_error_Ok, heif_suberror_Unspecified, "Success"};
}

static umbra_status write_all(writer *self)
{
    const umbra_text *exif = &self->records.exif, *xmp = &self->records.xmp;
    UMBRA_TRY(umbra_records_create(self->file->how->metadata, &self->records));
    UMBRA_TRY(configure(self));
    UMBRA_TRY(fill_image(self));
    UMBRA_TRY(describe_colors(self));
    UMBRA_TRY(check(umbra_libheif.heif_context_encode_image(
        self->context, self->image, self->encoder, self->options, &self->handle)));
    if (exif->length)
        UMBRA_TRY(check(umbra_libheif.heif_context_add_exif_metadata(
            self->context, self->handle, exif->bytes, (int)exif->length)));
    if (xmp->length)
        UMBRA_TRY(check(umbra_libheif.heif_context_add_XMP_metadata(self->context, self->handle,
                                                                    xmp->bytes, (int)xmp->length)));
    struct heif_writer output = {.writer_api_version = 1, .write = on_write};
    UMBRA_TRY(check(umbra_libheif.heif_context_write(self->context, &output, self)));
    return self->written;
}

umbra_status umbra_heif_write(umbra_encoder *file)
{
    UMBRA_TRY(umbra_encoder_check_side(file, MOST_SIDE));
    umbra_encoder_use_color(file);
    writer self = {.file = file, .context = umbra_libheif.heif_context_alloc()};
    if (!self.context)
        return UMBRA_NO_MEMORY();
    umbra_status status = write_all(&self);
    if (self.handle)
        umbra_libheif.heif_image_handle_release(self.handle);
    if (self.image)
        umbra_libheif.heif_image_release(self.image);
    if (self.options)
        umbra_libheif.heif_encoding_options_free(self.options);
    if (self.encoder)
        umbra_libheif.heif_encoder_release(self.encoder);
    umbra_libheif.heif_context_free(self.context);
    umbra_records_free(&self.records);
    return status;
}

#endif
