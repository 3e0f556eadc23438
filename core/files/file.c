#include "files/file.h"

#include "base/array.h"
#include "files/color.h"

#include <string.h>

umbra_status umbra_picture_file_init(const char *path, umbra_decoder *header,
                                     umbra_picture_file *out)
{
    *out = (umbra_picture_file){.path = path ? strdup(path) : NULL,
                                .options = header->options,
                                .shape = header->shape,
                                .type = umbra_type_of_file(header),
                                .space = header->colors.space,
                                .keeps_gamut = header->keeps_gamut,
                                .gives_signal = header->gives_signal,
                                .shrinks = header->codec->shrinks,
                                .metadata = umbra_metadata_copy(&header->notes.values)};
    if (!out->metadata || (path && !out->path))
        return UMBRA_NO_MEMORY();
    out->options.format = header->options.format ? umbra_format_name(out->shape.format) : NULL;
    out->options.layer = out->metadata->layer;
    if (path && header->stream.file)
        return umbra_file_get_stamp(header->stream.file, &out->stamp);
    out->bytes = header->stream;
    header->stream = umbra_stream_borrow(&out->bytes);
    return UMBRA_OK;
}

void umbra_picture_file_free(umbra_picture_file *file)
{
    umbra_stream_close(&file->bytes);
    free(file->metadata);
    free(file->path);
}

umbra_pixels umbra_shrunk_shape(const umbra_picture_file *file, uint32_t shrink)
{
    return (umbra_pixels){(uint32_t)umbra_divide_up(file->shape.width, shrink),
                          (uint32_t)umbra_divide_up(file->shape.height, shrink), file->shape.format,
                          NULL};
}

static umbra_status refuse_changed(void)
{
    return UMBRA_BAD_FILE("it has changed since it was opened");
}

static umbra_status open_again(const umbra_picture_file *file, umbra_stream *out)
{
    umbra_file_stamp stamp = {0};
    UMBRA_TRY(umbra_stream_open(file->path, out));
    if (out->file)
        UMBRA_TRY(umbra_file_get_stamp(out->file, &stamp));
    return umbra_file_stamps_equal(stamp, file->stamp) ? UMBRA_OK : refuse_changed();
}

umbra_status umbra_decode_again(const umbra_picture_file *file, uint32_t shrink, umbra_decoder *out)
{
    out->options = file->options;
    out->shrink = shrink;
    out->keeps_gamut = file->keeps_gamut;
    if (file->bytes.length)
        out->stream = umbra_stream_borrow(&file->bytes);
    else
        UMBRA_TRY(open_again(file, &out->stream));
    UMBRA_TRY(umbra_decoder_open(out));
    /* A file system's timestamps may be too coarse to show a change, so compare the header too. */
    umbra_pixels wanted = umbra_shrunk_shape(file, shrink);
    return out->shape.width == wanted.width && out->shape.height == wanted.height &&
                   out->shape.format == wanted.format
               ? UMBRA_OK
               : refuse_changed();
}
