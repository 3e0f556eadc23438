#include "codec/decode.h"

#include "base/array.h"
#include "base/format.h"
#include "codec/samples.h"

#include <string.h>

/* Beyond MOST_SIDE, a float coordinate can no longer resolve a sixteenth of a pixel. */
enum { MOST_SIDE = 500000, MOST_WHOLE_PIXELS = 1 << 28, HEAD_BYTES = 1 << 16 };

void *umbra_decoder_state(umbra_decoder *file, size_t bytes)
{
    return file->state = calloc(1, bytes);
}

umbra_status umbra_decoder_cursor(umbra_decoder *file, umbra_cursor *out)
{
    UMBRA_TRY(umbra_stream_load(&file->stream));
    *out = (umbra_cursor){.bytes = file->stream.bytes, .length = file->stream.length};
    return UMBRA_OK;
}

static umbra_status choose_codec(umbra_decoder *file)
{
    size_t length = umbra_stream_left(&file->stream, 0, HEAD_BYTES);
    if (length == 0)
        return UMBRA_BAD_FILE("the file is empty");
    uint8_t *head = malloc(length);
    umbra_status status =
        head ? umbra_stream_read(&file->stream, "file", 0, head, length) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK)
        status = umbra_codec_of_file(head, length, file->options.untrusted, &file->codec);
    free(head);
    return status;
}

bool umbra_decoder_is_whole_only(const umbra_decoder *file)
{
    return !file->is_streamed || file->orientation != UMBRA_UPRIGHT;
}

bool umbra_may_hold_light(const umbra_decoder *file)
{
    return file->source_format == UMBRA_RGBA32F && file->codec->has_alpha &&
           !file->notes.values.lacks_alpha;
}

umbra_status umbra_decoder_check_whole(const umbra_decoder *file)
{
    if ((uint64_t)file->shape.width * file->shape.height <= MOST_WHOLE_PIXELS)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED(
        "%u x %u is past the limit of 16384 x 16384 pixels in all for %s", file->shape.width,
        file->shape.height,
        !file->is_streamed ? "a file that cannot be read by rows"
        : umbra_decoder_is_whole_only(file)
            ? "a picture that must be rotated (orient = false leaves it as stored)"
            : "loading: `open` reads a file of any size");
}

static umbra_status check_frames(const umbra_decoder *file)
{
    uint32_t frames = file->notes.values.frames;
    if (frames > UMBRA_MOST_FRAMES)
        return UMBRA_UNSUPPORTED("%u frames are past the limit of %d", frames, UMBRA_MOST_FRAMES);
    if (file->options.frame >= frames)
        return UMBRA_BAD_ARGUMENT("there is no frame %u: it has %u, which count from 0",
                                  file->options.frame, frames);
    if (file->options.refuse_animation && frames > 1)
        return UMBRA_UNSUPPORTED("it is %s %s, and all but one frame would be lost",
                                 file->delays || file->codec == &umbra_png ? "an animated"
                                                                           : "a multi-page",
                                 file->codec->name);
    return UMBRA_OK;
}

/* Float samples count as data, and get no colour conversion, unless the format defines them as
 * linear light. */
static umbra_status resolve_colors(umbra_decoder *file)
{
    umbra_color_info *colors = &file->colors;
    file->source_format = file->format || file->is_converted ? file->format : file->stored.format;
    bool has_floats = umbra_formats[file->source_format].is_float;
    colors->is_data |= has_floats && !file->codec->is_linear;
    UMBRA_TRY(umbra_identify_colors(colors, &file->notes));
    if (file->codec->is_linear && !colors->is_data) {
        file->notes.values.profile = "linear";
        file->notes.values.transfer = UMBRA_CURVE_LINEAR;
        file->notes.values.peak = 0;
    }
    bool has_wide_gamut =
        file->is_converted || (colors->model != UMBRA_MODEL_GREY && umbra_is_wide(&colors->space));
    file->is_wide = !has_floats && !file->options.format && !file->options.ignore_icc &&
                    (umbra_is_hdr(&colors->space) || (file->keeps_gamut && has_wide_gamut));
    file->gives_signal = file->is_wide && file->keeps_gamut && !file->is_converted &&
                         !colors->space.needs_profile && !colors->is_limited_range;
    return UMBRA_OK;
}

static umbra_status resolve_shape(umbra_decoder *file)
{
    uint32_t width = file->stored.width, height = file->stored.height;
    if (width == 0 || height == 0)
        return UMBRA_BAD_FILE("it declares a size of %u x %u", width, height);
    if (width > MOST_SIDE || height > MOST_SIDE)
        return UMBRA_UNSUPPORTED("%u x %u is past the limit for a file: %d pixels a side", width,
                                 height, MOST_SIDE);
    int tagged = file->options.ignore_orientation ? 0 : file->notes.orientation;
    file->orientation = file->row_order ? file->row_order : tagged ? tagged : UMBRA_UPRIGHT;
    file->shape = (umbra_pixels){
        width, height, file->is_wide && !file->gives_signal ? UMBRA_RGBA32F : file->source_format,
        NULL};
    double *dpi = file->notes.values.dpi;
    if (file->orientation >= UMBRA_FIRST_TRANSPOSED) {
        file->shape.width = height;
        file->shape.height = width;
        memcpy(dpi, (double[]){dpi[1], dpi[0]}, sizeof(double[2]));
    }
    file->notes.values.pixel_aspect = dpi[0] ? dpi[1] / dpi[0] : 1;
    if (file->options.format)
        UMBRA_TRY(umbra_format_from_name(file->options.format, &file->shape.format));
    return umbra_decoder_is_whole_only(file) ? umbra_decoder_check_whole(file) : UMBRA_OK;
}

umbra_status umbra_decoder_open(umbra_decoder *file)
{
    UMBRA_TRY(choose_codec(file));
    file->shrink = file->codec->shrinks ? UMBRA_MAX(file->shrink, 1) : 1;
    file->notes.values.frames = 1;
    UMBRA_TRY(file->codec->open(file));
    if (file->options.layer && !file->notes.values.layers)
        return UMBRA_BAD_ARGUMENT("only OpenEXR takes a 'layer', and this is %s",
                                  file->codec->name);
    UMBRA_TRY(check_frames(file));
    UMBRA_TRY(resolve_colors(file));
    return resolve_shape(file);
}

void umbra_decoder_close(umbra_decoder *file)
{
    if (file->state && file->codec->close)
        file->codec->close(file);
    free(file->state);
    free(file->whole.data);
    umbra_conversion_free(file->conversion);
    umbra_text_free(&file->colors.profile);
    umbra_text_free(&file->colors.original_profile);
    umbra_arena_free(&file->notes.arena);
    umbra_stream_close(&file->stream);
    *file = (umbra_decoder){0};
}

/* Reads rows in the file's own orientation, and converts their colours. */
static umbra_status read_converted(umbra_decoder *file, const umbra_pixels *rows)
{
    if (!file->conversion)
        UMBRA_TRY(umbra_conversion_create(&file->colors,
                                          file->options.ignore_icc || file->gives_signal,
                                          file->stored.format, rows->format, &file->conversion));
    umbra_pixels stored = {rows->width, rows->height, file->stored.format, rows->data};
    if (stored.format != rows->format)
        UMBRA_TRY(umbra_pixels_allocate(&stored));
    umbra_status status = file->codec->read(file, &stored);
    if (status == UMBRA_OK) {
        file->glows = file->glows || (umbra_may_hold_light(file) && umbra_holds_light(&stored));
        umbra_convert_colors(file->conversion, &stored, rows);
    }
    if (stored.data != rows->data)
        free(stored.data);
    return status;
}

static umbra_status read_upright(umbra_decoder *file, const umbra_pixels *rows)
{
    if (file->orientation == UMBRA_UPRIGHT)
        return read_converted(file, rows);
    umbra_pixels turned = {file->stored.width, file->stored.height, rows->format, NULL};
    UMBRA_TRY(umbra_pixels_allocate(&turned));
    umbra_status status = read_converted(file, &turned);
    if (status == UMBRA_OK)
        umbra_apply_orientation(&turned, file->orientation, rows);
    free(turned.data);
    return status;
}

umbra_status umbra_decoder_read(umbra_decoder *file, const umbra_pixels *rows)
{
    uint32_t top = file->next_row;
    file->next_row += rows->height;
    if (!umbra_decoder_is_whole_only(file) || rows->height == file->shape.height)
        return read_upright(file, rows);
    if (top == 0) {
        file->whole = file->shape;
        UMBRA_TRY(umbra_pixels_allocate(&file->whole));
        UMBRA_TRY(read_upright(file, &file->whole));
    }
    memcpy(rows->data, umbra_row(&file->whole, top), rows->height * umbra_row_bytes(rows));
    return UMBRA_OK;
}
