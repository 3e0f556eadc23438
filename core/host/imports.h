/* Finds how a commit uses the host's wrapped images, and acquires them for its batch. */
#ifndef UMBRA_HOST_IMPORTS_H
#define UMBRA_HOST_IMPORTS_H

#include "runtime/context.h"

/* Creates a stored image, whose `gpu` the caller sets to a wrapped image. Returns NULL if host
 * memory has run out. */
umbra_stored_image *umbra_wrapped_image_create(umbra_context *context, umbra_image_shape shape);

#endif
