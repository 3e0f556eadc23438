#include "codec/webp.h"

#ifdef UMBRA_WITH_WEBP

#include "base/array.h"

#include <limits.h>

typedef struct writer {
    umbra_encoder *file;
    WebPConfig config;
    WebPPicture picture;
    void *samples;
    WebPAnimEncoder *animation;
    WebPData encoded, with_records;
    umbra_records records;
    WebPMux *chunks;
} writer;

static umbra_status failure(const char *cause)
{
    return UMBRA_BAD_FILE("cannot write the WebP (%s)", cause);
}

static umbra_status import_frame(writer *self, uint32_t frame)
{
    umbra_encoder *file = self->file;
    UMBRA_TRY(umbra_encoder_gather_frame(file, frame, &self->samples));
    WebPPicture *picture = &self->picture;
    picture->width = (int)file->picture->width;
    picture->height = (int)file->picture->height;
    /* Otherwise the import converts to YUV, which only a lossy still picture wants. */
    picture->use_argb = self->config.lossless || self->animation;
    int stride = (int)umbra_samples_bytes(file->samples, file->picture->width);
    int is_imported = file->samples.channels == 4
                          ? umbra_libwebp.WebPPictureImportRGBA(picture, self->samples, stride)
                          : umbra_libwebp.WebPPictureImportRGB(picture, self->samples, stride);
    return is_imported ? UMBRA_OK : UMBRA_NO_MEMORY();
}

static umbra_status encode_still(writer *self)
{
    UMBRA_TRY(import_frame(self, 0));
    WebPMemoryWriter memory = {0};
    self->picture.writer = umbra_libwebp.WebPMemoryWrite;
    self->picture.custom_ptr = &memory;
    int is_encoded = umbra_libwebp.WebPEncode(&self->config, &self->picture);
    self->picture.custom_ptr = NULL;
    self->encoded = (WebPData){memory.mem, memory.size};
    if (is_encoded)
        return UMBRA_OK;
    WebPEncodingError code = self->picture.error_code;
    bool is_too_large = code == VP8_ENC_ERROR_PARTITION0_OVERFLOW ||
                        code == VP8_ENC_ERROR_PARTITION_OVERFLOW ||
                        code == VP8_ENC_ERROR_FILE_TOO_BIG;
    return is_too_large
               ? failure("it has too much detail for the format: lower its size or quality")
               : UMBRA_NO_MEMORY();
}

static umbra_status start_animation(writer *self)
{
    const umbra_picture *picture = self->file->picture;
    WebPAnimEncoderOptions options;
    if (!umbra_libwebp.WebPAnimEncoderOptionsInitInternal(&options, WEBP_MUX_ABI_VERSION))
        return failure("libwebpmux is of another version");
    options.anim_params.loop_count = (int)picture->plays;
    /* A frame that is blended over the previous one loses the colour of its transparent pixels, so
     * every frame is made a key frame. */
    if (self->config.lossless && self->file->samples.channels == 4)
        options.kmax = 1;
    self->animation = umbra_libwebp.WebPAnimEncoderNewInternal(
        (int)picture->width, (int)picture->height, &options, WEBP_MUX_ABI_VERSION);
    return self->animation ? UMBRA_OK : UMBRA_NO_MEMORY();
}

static umbra_status encode_animation(writer *self)
{
    const umbra_picture *picture = self->file->picture;
    UMBRA_TRY(start_animation(self));
    int time = 0;
    for (uint32_t i = 0; i < picture->frames; time += picture->delays[i++]) {
        if (picture->delays[i] > INT_MAX - time)
            return failure("it lasts longer than 24 days");
        UMBRA_TRY(import_frame(self, i));
        if (!umbra_libwebp.WebPAnimEncoderAdd(self->animation, &self->picture, time, &self->config))
            return failure(umbra_libwebp.WebPAnimEncoderGetError(self->animation));
    }
    if (!umbra_libwebp.WebPAnimEncoderAdd(self->animation, NULL, time, NULL) ||
        !umbra_libwebp.WebPAnimEncoderAssemble(self->animation, &self->encoded))
        return failure(umbra_libwebp.WebPAnimEncoderGetError(self->animation));
    return UMBRA_OK;
}

static umbra_status add_records(writer *self)
{
    const struct {
        const char *type;
        const umbra_text *content;
    } chunks[] = {{"ICCP", &self->file->how->color.icc},
                  {"EXIF", &self->records.exif},
                  {"XMP ", &self->records.xmp}};
    self->chunks = umbra_libwebp.WebPMuxCreateInternal(&self->encoded, false, WEBP_MUX_ABI_VERSION);
    for (size_t i = 0; i < UMBRA_COUNT(chunks); i++) {
        WebPData data = {(const uint8_t *)chunks[i].content->bytes, chunks[i].content->length};
        if (data.size && umbra_libwebp.WebPMuxSetChunk(self->chunks, chunks[i].type, &data,
                                                       false) != WEBP_MUX_OK)
            return UMBRA_NO_MEMORY();
    }
    return umbra_libwebp.WebPMuxAssemble(self->chunks, &self->with_records) == WEBP_MUX_OK
               ? UMBRA_OK
               : UMBRA_NO_MEMORY();
}

static umbra_status write_all(writer *self)
{
    umbra_encoder *file = self->file;
    const int *options = file->how->options;
    if (!umbra_libwebp.WebPConfigInitInternal(&self->config, WEBP_PRESET_DEFAULT,
                                              (float)options[UMBRA_WEBP_QUALITY],
                                              WEBP_ENCODER_ABI_VERSION) ||
        !umbra_libwebp.WebPPictureInitInternal(&self->picture, WEBP_ENCODER_ABI_VERSION))
        return failure("libwebp is of another version");
    self->config.method = options[UMBRA_WEBP_EFFORT];
    /* `exact` keeps the colour of transparent pixels. */
    self->config.lossless = self->config.exact = options[UMBRA_WEBP_LOSSLESS];
    UMBRA_TRY(umbra_records_create(file->how->metadata, &self->records));
    UMBRA_TRY(file->picture->delays ? encode_animation(self) : encode_still(self));
    if (!file->how->color.icc.length && !self->records.exif.length)
        return umbra_stream_append(file->out, self->encoded.bytes, self->encoded.size);
    UMBRA_TRY(add_records(self));
    return umbra_stream_append(file->out, self->with_records.bytes, self->with_records.size);
}

umbra_status umbra_webp_write(umbra_encoder *file)
{
    UMBRA_TRY(umbra_encoder_check_side(file, WEBP_MAX_DIMENSION));
    umbra_encoder_use_color(file);
    writer self = {.file = file};
    umbra_status status = write_all(&self);
    umbra_libwebp.WebPMuxDelete(self.chunks);
    umbra_libwebp.WebPAnimEncoderDelete(self.animation);
    umbra_libwebp.WebPPictureFree(&self.picture);
    umbra_libwebp.WebPFree((void *)self.encoded.bytes);
    umbra_libwebp.WebPFree((void *)self.with_records.bytes);
    umbra_records_free(&self.records);
    free(self.samples);
    return status;
}

#endif
