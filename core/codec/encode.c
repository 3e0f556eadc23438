/* A file's header must say whether it has colour and alpha before all of its rows have been seen.
 * So the first band decides, and if a later band needs more channels, the file is started again. */
#include "codec/encode.h"

#include "base/format.h"

#include <string.h>

static umbra_status all_rows(void *pixels, uint32_t top, umbra_pixels *band)
{
    (void)top;
    *band = *(const umbra_pixels *)pixels;
    return UMBRA_OK;
}

umbra_picture umbra_picture_of(const umbra_pixels *pixels)
{
    return (umbra_picture){pixels->width, pixels->height, 1, all_rows, .user = (void *)pixels};
}

static unsigned channels_of_band(const umbra_encoder *file)
{
    const float *background = file->how->background;
    bool has_alpha = !umbra_flattens(file->how);
    if (file->how->channels)
        return (file->how->channels > 1 ? UMBRA_HAS_COLOR : 0) | (has_alpha ? UMBRA_HAS_ALPHA : 0);
    bool is_tinted = background[0] != background[1] || background[1] != background[2];
    unsigned known = file->channels | (has_alpha || is_tinted ? 0 : UMBRA_HAS_ALPHA);
    unsigned found = umbra_detect_channels(&file->band, file->samples.depth, known);
    if (!has_alpha)
        return found & (is_tinted ? ~0u : UMBRA_HAS_COLOR) ? UMBRA_HAS_COLOR : 0;
    return found;
}

umbra_status umbra_encoder_advance(umbra_encoder *file)
{
    const umbra_picture *picture = file->picture;
    file->top += file->band.height;
    file->band.height = 0;
    if (file->top == picture->height * picture->frames)
        return UMBRA_OK;
    UMBRA_TRY(picture->rows(picture->user, file->top, &file->band));
    unsigned channels = channels_of_band(file);
    file->must_restart = file->top > 0 && channels != file->channels;
    file->channels = channels;
    return file->must_restart ? UMBRA_BAD_FILE("it has more channels further down") : UMBRA_OK;
}

umbra_status umbra_encoder_gather(umbra_encoder *file, uint32_t top, uint32_t count, void *out)
{
    size_t row_bytes = umbra_samples_bytes(file->samples, file->picture->width);
    for (uint32_t y = top; y < top + count; y++) {
        while (y >= file->top + file->band.height)
            UMBRA_TRY(umbra_encoder_advance(file));
        void *to = (uint8_t *)out + (y - top) * row_bytes;
        const void *row = umbra_samples_row(&file->band, y - file->top, file->samples, to);
        if (row != to)
            memcpy(to, row, row_bytes);
    }
    return UMBRA_OK;
}

static umbra_status attempt(umbra_encoder *file)
{
    const umbra_encoding *how = file->how;
    if (file->picture->encoded)
        return umbra_stream_append(file->out, file->picture->encoded->bytes,
                                   (size_t)file->picture->encoded->length);
    file->top = file->band.height = 0;
    file->must_restart = false;
    file->samples = (umbra_samples){.depth = umbra_encodes_floats(how) ? 32
                                             : how->depth > 8          ? 16
                                             : how->depth == 1         ? 1
                                                                       : 8,
                                    .is_luma = how->channels == 1,
                                    .background = umbra_flattens(how) ? how->background : NULL};
    if (umbra_needs_color_tag(&how->color))
        file->channels |= UMBRA_HAS_COLOR;
    if (umbra_converts_on_host(&how->color))
        file->samples.target = &how->color;
    UMBRA_TRY(umbra_encoder_advance(file));
    if (how->codec->has_fixed_channels && !how->channels &&
        !umbra_format_is_field(file->band.format))
        file->channels |= UMBRA_HAS_COLOR | (how->source_lacks_alpha ? 0 : UMBRA_HAS_ALPHA);
    file->samples.channels =
        (file->channels & UMBRA_HAS_COLOR ? 3 : 1) + (file->channels & UMBRA_HAS_ALPHA ? 1 : 0);
    return how->codec->write(file);
}

/* If `path` is NULL or names a pipe, the file is left in memory. */
static umbra_status encode(const umbra_picture *picture, const umbra_encoding *how,
                           const char *path, unsigned flags, umbra_stream *out)
{
    umbra_encoder file = {.picture = picture, .how = how, .out = out};
    umbra_status status;
    do {
        umbra_stream_close(out);
        if (path)
            UMBRA_TRY(umbra_file_open_draft(path, flags, &out->file));
        status = attempt(&file);
    } while (file.must_restart);
    return status;
}

umbra_status umbra_encode(const umbra_picture *picture, const umbra_encoding *how,
                          umbra_stream *out)
{
    return encode(picture, how, NULL, 0, out);
}

umbra_status umbra_encode_to_disk(const umbra_picture *picture, const umbra_encoding *how,
                                  const char *path)
{
    umbra_stream out = {0};
    unsigned flags = how->keeps_existing ? UMBRA_FILE_NEW : 0;
    umbra_status status = encode(picture, how, path, flags, &out);
    if (status == UMBRA_OK)
        status = out.file ? umbra_file_publish(out.file)
                          : umbra_file_replace(path, out.bytes, (size_t)out.length, flags);
    umbra_stream_close(&out);
    return status;
}
