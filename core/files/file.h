/* An image file whose header has been read, and which can be decoded again at any time. */
#ifndef UMBRA_FILES_FILE_H
#define UMBRA_FILES_FILE_H

#include "base/os.h"
#include "codec/decode.h"
#include "graph/type.h"

typedef struct umbra_picture_file {
    char *path; /* or NULL */
    /* Empty if the file can be opened again by `path`, so that no descriptor stays open. */
    umbra_stream bytes;
    umbra_file_stamp stamp;
    umbra_load_options options;
    umbra_pixels shape; /* its size and format, with no data */
    umbra_type type;    /* the type of its picture, with no size */
    umbra_color_space space;
    bool shrinks, keeps_gamut, gives_signal; /* the same as in its decoders */
    umbra_metadata *metadata;
} umbra_picture_file;

/* Takes over the stream of an open decoder, unless the file can be opened again by `path`. Free
 * `out` even after a failure. */
umbra_status umbra_picture_file_init(const char *path, umbra_decoder *header,
                                     umbra_picture_file *out);
void umbra_picture_file_free(umbra_picture_file *file);

/* Returns the file's size and format when it is decoded at 1 / `shrink` of its size. */
umbra_pixels umbra_shrunk_shape(const umbra_picture_file *file, uint32_t shrink);

/* Opens a new decoder on the file. `out` must start zeroed. Close it even after a failure. */
umbra_status umbra_decode_again(const umbra_picture_file *file, uint32_t shrink,
                                umbra_decoder *out);

static inline umbra_status umbra_about_file(const umbra_picture_file *file, umbra_status status)
{
    return file->path ? umbra_about(file->path, status) : status;
}

#endif
