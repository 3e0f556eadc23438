/* Checking calls, and adding them to command buffers. */
#ifndef UMBRA_RUNTIME_ENCODE_H
#define UMBRA_RUNTIME_ENCODE_H

#include "runtime/command_buffer.h"

/* Checks a call, and keeps it as a recipe. `*out` is NULL if the kernel returns no image. */
umbra_status umbra_make_recipe(umbra_request request, umbra_program_slot *kernel,
                               umbra_image **out);

/* Like umbra_make_recipe, for the built-in kernel at `path` within kernels/. */
umbra_status umbra_built_in_recipe(umbra_context *context, const char *path, const umbra_arg *args,
                                   size_t count, umbra_image **out);

/* Keeps a checked node, and creates the buffer for its result if it needs one. */
umbra_status umbra_keep_with_buffer(umbra_node *draft, umbra_node **out);

/* Adds a recipe's node to the command buffer, unless it is already there. It does nothing for an
 * image that is not a recipe. */
umbra_status umbra_encode_recipe(umbra_command_buffer *cb, umbra_image *image);

#endif
