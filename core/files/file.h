/* A file that has been opened, and can be decoded again at any time. */
#ifndef UMBRA_FILES_FILE_H
#define UMBRA_FILES_FILE_H

#include "base/os.h"
#include "codec/decode.h"
#include "graph/type.h"

typedef struct umbra_picture_file {
    char *path;         /* or NULL */
    umbra_stream bytes; /* empty if its path leads to it, so that it holds no descriptor */
    umbra_file_stamp stamp;
    umbra_load_options options;
    umbra_pixels shape; /* no data */
    umbra_type type;    /* of its picture, with no extent */
    umbra_color_space space;
    bool shrinks, keeps_gamut, gives_signal; /* as its decoders have them */
    umbra_metadata *metadata;
} umbra_picture_file;

/* Takes the stream of an open decoder, unless `path` can open that again. Free `out` even after a
 * failure. */
umbra_status umbra_picture_file_init(const char *path, umbra_decoder *header,
                                     umbra_picture_file *out);
void umbra_picture_file_free(umbra_picture_file *file);

/* Its size and format once it is smaller by `shrink`. */
umbra_pixels umbra_shrunk_shape(const umbra_picture_file *file, uint32_t shrink);

/* Close `out`, which starts as zeros, even after a failure. */
umbra_status umbra_decode_again(const umbra_picture_file *file, uint32_t shrink,
                                umbra_decoder *out);

static inline umbra_status umbra_about_file(const umbra_picture_file *file, umbra_status status)
{
    return file->path ? umbra_about(file->path, status) : status;
}

#endif
