/* A file as a recipe, as umbra_recipe_open gives it. Its pixels are decoded only if something reads
 * them. */
#ifndef UMBRA_FILES_OPENED_H
#define UMBRA_FILES_OPENED_H

#include "files/file.h"
#include "graph/node.h"

/* Takes over the stream of an open decoder, unless the file can be opened again by `path`. */
umbra_status umbra_opened_create(umbra_context *context, const char *path, umbra_decoder *header,
                                 umbra_image **out);

/* Returns the file behind a recipe from umbra_opened_create, or NULL for any other image. */
const umbra_picture_file *umbra_file_of(const umbra_image *image);

/* Returns whether the image is an opened file that is processed in tiles. */
bool umbra_is_large_file(const umbra_image *image);

/* Whether it is an opened file that holds light with no alpha. This may decode the file. */
bool umbra_file_glows(const umbra_image *image);

/* Between a call with true and a call with false, a file's decoders stay open, so that windows
 * which move down the file decode each row only once. This does nothing to any other image. */
void umbra_keep_decoding(const umbra_image *image, bool keeps);

#endif
