#include "codec/webp.h"

#ifdef UMBRA_WITH_WEBP

#include <string.h>

typedef struct reader {
    WebPData data;
    WebPDemuxer *chunks;
    WebPAnimDecoder *animation; /* created at the first read, because it allocates a canvas */
    bool is_animated;
    uint32_t frames_to_skip;
} reader;

static umbra_status damaged(void)
{
    return UMBRA_BAD_FILE("the WebP is damaged");
}

static WebPData find_chunk(const reader *self, const char *type)
{
    WebPChunkIterator found;
    return umbra_libwebp.WebPDemuxGetChunk(self->chunks, type, 1, &found) ? found.chunk
                                                                          : (WebPData){0};
}

static void read_notes(umbra_decoder *file, const reader *self)
{
    WebPData xmp = find_chunk(self, "XMP "), exif = find_chunk(self, "EXIF");
    WebPData profile = find_chunk(self, "ICCP");
    if (xmp.size)
        umbra_note_xmp(&file->notes, xmp.bytes, xmp.size);
    if (exif.size)
        umbra_note_exif(&file->notes, exif.bytes, exif.size);
    if (profile.size)
        umbra_text_add(&file->colors.profile, profile.bytes, profile.size);
}

static umbra_status read_delays(umbra_decoder *file, const reader *self, uint32_t count)
{
    int *delays;
    UMBRA_TRY(umbra_decoder_animate(file, count, &delays));
    file->notes.values.plays = umbra_libwebp.WebPDemuxGetI(self->chunks, WEBP_FF_LOOP_COUNT);
    /* libwebp finds each frame by walking a list, so a file with too many frames is not walked. */
    for (uint32_t i = 0; i < count && count <= UMBRA_MOST_FRAMES; i++) {
        WebPIterator frame;
        if (!umbra_libwebp.WebPDemuxGetFrame(self->chunks, (int)i + 1, &frame))
            return damaged();
        delays[i] = frame.duration;
    }
    return UMBRA_OK;
}

umbra_status umbra_webp_open(umbra_decoder *file)
{
    enum { RIFF_HEADER_BYTES = 8 };
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_stream_load(&file->stream));
    self->data = (WebPData){file->stream.bytes, (size_t)file->stream.length};
    if (umbra_little_endian(self->data.bytes + 4, 4) > self->data.size - RIFF_HEADER_BYTES)
        return UMBRA_TRUNCATED("WebP");
    self->chunks =
        umbra_libwebp.WebPDemuxInternal(&self->data, false, NULL, WEBP_DEMUX_ABI_VERSION);
    if (!self->chunks)
        return damaged();
    uint32_t flags = umbra_libwebp.WebPDemuxGetI(self->chunks, WEBP_FF_FORMAT_FLAGS);
    self->is_animated = flags & ANIMATION_FLAG;
    self->frames_to_skip = file->options.frame;
    file->notes.values.lacks_alpha = !(flags & (ALPHA_FLAG | ANIMATION_FLAG));
    file->stored = (umbra_pixels){umbra_libwebp.WebPDemuxGetI(self->chunks, WEBP_FF_CANVAS_WIDTH),
                                  umbra_libwebp.WebPDemuxGetI(self->chunks, WEBP_FF_CANVAS_HEIGHT),
                                  UMBRA_RGBA8, NULL};
    read_notes(file, self);
    uint32_t count = umbra_libwebp.WebPDemuxGetI(self->chunks, WEBP_FF_FRAME_COUNT);
    return count > 1 ? read_delays(file, self, count) : UMBRA_OK;
}

/* Each frame is drawn over those before it, so skipped frames are decoded too. */
static umbra_status read_frame(reader *self, const umbra_pixels *rows)
{
    if (!self->animation)
        self->animation =
            umbra_libwebp.WebPAnimDecoderNewInternal(&self->data, NULL, WEBP_DEMUX_ABI_VERSION);
    uint8_t *canvas = NULL;
    int end_time;
    for (uint32_t i = 0; i <= self->frames_to_skip; i++)
        if (!umbra_libwebp.WebPAnimDecoderGetNext(self->animation, &canvas, &end_time))
            return damaged();
    self->frames_to_skip = 0;
    if (canvas)
        memcpy(rows->data, canvas, rows->height * umbra_row_bytes(rows));
    return UMBRA_OK;
}

umbra_status umbra_webp_read(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    size_t row_bytes = umbra_row_bytes(rows);
    if (self->is_animated)
        return read_frame(self, rows);
    return umbra_libwebp.WebPDecodeRGBAInto(self->data.bytes, self->data.size, rows->data,
                                            rows->height * row_bytes, (int)row_bytes)
               ? UMBRA_OK
               : damaged();
}

void umbra_webp_close(umbra_decoder *file)
{
    reader *self = file->state;
    umbra_libwebp.WebPAnimDecoderDelete(self->animation);
    umbra_libwebp.WebPDemuxDelete(self->chunks);
}

#endif
