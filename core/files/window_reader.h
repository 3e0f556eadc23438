/* Reads any rectangular window of a large file, although the file can only be decoded from the top
 * down. */
#ifndef UMBRA_FILES_WINDOW_READER_H
#define UMBRA_FILES_WINDOW_READER_H

#include "files/file.h"

/* Set `file` and `shrink`, and zero the rest. */
typedef struct umbra_window_reader {
    const umbra_picture_file *file;
    uint32_t shrink;
    umbra_decoder decoder;
    umbra_pixels band; /* the last rows that were decoded */
    uint32_t room;     /* the capacity of `band`, in rows */
    umbra_file *spool; /* A temporary file of all rows so far, if a band in memory is not enough. */
} umbra_window_reader;

umbra_status umbra_window_reader_read(umbra_window_reader *reader, const uint32_t corner[2],
                                      const umbra_pixels *window);

/* The reader may be read again afterwards, and then decodes from the top. */
void umbra_window_reader_close(umbra_window_reader *reader);

#endif
