/* The steps of a save, for the other code that writes pictures: animations and encode jobs. */
#ifndef UMBRA_FILES_SAVE_H
#define UMBRA_FILES_SAVE_H

#include "codec/encode.h"

/* Encodes a picture and writes it through the context's file access: to the disk, or to the host's
 * callback. */
umbra_status umbra_write_file(umbra_context *context, const umbra_picture *picture,
                              const umbra_encoding *how, const char *path);

/* Checks the options, renders the picture and starts to download it. With `skips_wait`, the caller
 * must wait for the device before the pixels are encoded. Release `*out` even after a failure. */
umbra_status umbra_saving_prepare(umbra_image *image, const char *type,
                                  const umbra_save_options *options, bool skips_wait,
                                  umbra_saving **out);

/* umbra_saving_encode encodes a prepared picture into memory. Any thread may call it, unless
 * umbra_saving_needs_device is true, as it is for a picture that runs in tiles. */
bool umbra_saving_needs_device(const umbra_saving *saving);
umbra_status umbra_saving_encode(umbra_saving *saving, umbra_stream *file);

/* Refuses an image that cannot give pixels: a transient, or a recipe with no size. */
umbra_status umbra_check_picture(const umbra_image *image);

#endif
