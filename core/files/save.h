/* What saving a picture and an animation share. */
#ifndef UMBRA_FILES_SAVE_H
#define UMBRA_FILES_SAVE_H

#include "codec/encode.h"

/* Writes as the context would: to the disk, or to its host. */
umbra_status umbra_write_file(umbra_context *context, const umbra_picture *picture,
                              const umbra_encoding *how, const char *path);

/* Checks the options, renders the picture and starts to download it. With `skips_wait`, the caller
 * must wait for the device before the pixels are encoded. Release `*out` even after a failure. */
umbra_status umbra_saving_prepare(umbra_image *image, const char *type,
                                  const umbra_save_options *options, bool skips_wait,
                                  umbra_saving **out);

/* Encodes a prepared picture into memory. Any thread may do so, unless it needs the device, as one
 * that runs in tiles does. */
bool umbra_saving_needs_device(const umbra_saving *saving);
umbra_status umbra_saving_encode(umbra_saving *saving, umbra_stream *file);

/* Refuses what has no pixels to give. */
umbra_status umbra_check_picture(const umbra_image *image);

#endif
