/* Colour conversion on the device, between the signal that a file or a video stores and the working
 * space. Each conversion is a pixel pass, which fuses with its neighbours. */
#ifndef UMBRA_FILES_COLOR_H
#define UMBRA_FILES_COLOR_H

#include "codec/decode.h"
#include "codec/encoding.h"
#include "graph/program.h"

/* Returns the type of a file's picture once it is in the working space. The type has no size. */
umbra_type umbra_type_of_file(const umbra_decoder *file);

/* Gives an image that holds a file's pixels the precision and colorimetry from
 * umbra_type_of_file. */
void umbra_note_source(umbra_image *image, const umbra_decoder *file);

/* Makes a recipe that converts R'G'B' to the working space, and records its colorimetry. `source`
 * must have the fields that umbra_describe_color_space sets. With `as_stored`, the samples are not
 * converted. */
umbra_status umbra_from_signal(umbra_image *signal, const umbra_metadata *source, bool as_stored,
                               umbra_image **out);

/* Adds the pass for that conversion, from a kernel class's `lower`. It replaces `*image` by the
 * result, which is the call's `dst` if there is one. */
umbra_status umbra_lower_from_signal(const umbra_call *call, const umbra_color_space *space,
                                     umbra_image **image);

/* Resolves the option `profile` for a still image. The default is sRGB. Later calls do nothing. */
umbra_status umbra_resolve_still_color(const umbra_image *picture, umbra_encoding *how);

/* The next two functions choose a save's conversion from the picture's type and the options. Each
 * gives a recipe for the signal to store, or the picture itself if there is nothing to convert.
 * Release `*out`. */

/* An ICC profile that no formula describes is applied later, on the CPU: see
 * umbra_converts_on_host. */
umbra_status umbra_still_to_signal(umbra_image *picture, umbra_encoding *how, umbra_image **out);

/* The default profile is that of `source`, or that of the picture's metadata if `source` is NULL.
 * With a `background`, which is three sRGB values, the result is opaque. */
umbra_status umbra_video_to_signal(umbra_image *picture, const umbra_metadata *source,
                                   const float *background, umbra_color_target *target,
                                   umbra_image **out);

#endif
