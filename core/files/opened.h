/* A file as a recipe: a source, whose pixels are decoded only if something reads them. */
#ifndef UMBRA_FILES_OPENED_H
#define UMBRA_FILES_OPENED_H

#include "files/file.h"
#include "graph/node.h"

/* Takes the stream of an open decoder, unless `path` can open that again. */
umbra_status umbra_opened_create(umbra_context *context, const char *path, umbra_decoder *header,
                                 umbra_image **out);

/* The file that an image is; NULL for any other image. */
const umbra_picture_file *umbra_file_of(const umbra_image *image);

/* Whether it is a file that is worked on in tiles. */
bool umbra_is_large_file(const umbra_image *image);

/* Between a call with true and one with false, a file's decoders stay open, so that windows which
 * move down it decode each row once. Any other image is left alone. */
void umbra_keep_decoding(const umbra_image *image, bool keeps);

#endif
