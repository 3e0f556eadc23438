/* Moving pictures. */
#ifndef UMBRA_VIDEO_H
#define UMBRA_VIDEO_H

#include "umbra/files.h"

/* The frames of an animation, or the pages of a file, in turn. `*image` is NULL after the last.
 * `*seconds` is how long it shows, and 0 for a page. */
typedef struct umbra_frames umbra_frames;
UMBRA_API umbra_status umbra_frames_open(umbra_context *context, const char *path,
                                         const umbra_load_options *options, umbra_frames **out);
UMBRA_API umbra_status umbra_frames_next(umbra_frames *frames, umbra_image **image,
                                         double *seconds);
UMBRA_API void umbra_frames_release(umbra_frames *frames);

/* Writes a GIF or a WebP that runs `plays` times, or for ever if that is 0. Frames are images or
 * recipes of one size. They wait in a temporary file, and `path` appears only at the finish. */
typedef struct umbra_animation umbra_animation;
UMBRA_API umbra_status umbra_animation_create(umbra_context *context, const char *path,
                                              uint32_t plays, const umbra_save_options *options,
                                              umbra_animation **out);
UMBRA_API umbra_status umbra_animation_add(umbra_animation *animation, umbra_image *image,
                                           double seconds);
UMBRA_API umbra_status umbra_animation_finish(umbra_animation *animation);
UMBRA_API void umbra_animation_release(umbra_animation *animation);

#endif
