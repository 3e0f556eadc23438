/* What a commit does with the images that a host has lent. */
#ifndef UMBRA_HOST_IMPORTS_H
#define UMBRA_HOST_IMPORTS_H

#include "runtime/context.h"

/* A stored image whose `gpu` is to be a wrapped one. NULL when the host's memory has run out. */
umbra_stored_image *umbra_wrapped_image_create(umbra_context *context, umbra_image_shape shape);

#endif
