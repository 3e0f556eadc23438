/* Between the signal that a file or a video stores and the working space, on the device. Each
 * conversion is a pixel pass, which fuses with its neighbours. */
#ifndef UMBRA_FILES_COLOR_H
#define UMBRA_FILES_COLOR_H

#include "codec/decode.h"
#include "codec/encoding.h"
#include "graph/program.h"

/* The type, with no extent, of a file's picture once it is in the working space. */
umbra_type umbra_type_of_file(const umbra_decoder *file);

/* Gives an image that holds a file's pixels the precision and colorimetry of that type. */
void umbra_note_source(umbra_image *image, const umbra_decoder *file);

/* A recipe that takes R'G'B' into the working space, and gives the value its colorimetry. `source`
 * has what umbra_describe_color_space sets. With `as_stored` the samples stay as they are. */
umbra_status umbra_from_signal(umbra_image *signal, const umbra_metadata *source, bool as_stored,
                               umbra_image **out);

/* The pass of that conversion, for a class's `lower`. It replaces `*image`, and writes the call's
 * `dst` if there is one. */
umbra_status umbra_lower_from_signal(const umbra_call *call, const umbra_color_space *space,
                                     umbra_image **image);

/* Resolves a still's `profile`, which is sRGB unless it was given. Only the first call counts. */
umbra_status umbra_settle_still_color(const umbra_image *picture, umbra_encoding *how);

/* The next two decide what conversion a save applies, from the picture's type and the options. Each
 * gives a recipe for the target's signal, or the picture itself. Release it. */

/* A profile that no formula describes is left to the encoder: see umbra_converts_on_host. */
umbra_status umbra_still_to_signal(umbra_image *picture, umbra_encoding *how, umbra_image **out);

/* The usual profile is that of `source`, or of the picture's metadata if that is NULL. With a
 * `background`, which is three sRGB values, the result is opaque. */
umbra_status umbra_video_to_signal(umbra_image *picture, const umbra_metadata *source,
                                   const float *background, umbra_color_target *target,
                                   umbra_image **out);

#endif
