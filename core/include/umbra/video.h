/* Moving pictures: videos, animations, and numbered sequences of stills. Times are in seconds.
 *
 * Video is an optional part, on FFmpeg's libraries, which are loaded at first use. umbra then sets
 * FFmpeg's log callback, to keep its own messages off stderr and put their causes in its errors. A
 * host with a callback of its own may set that again afterwards. */
#ifndef UMBRA_VIDEO_H
#define UMBRA_VIDEO_H

#include "umbra/files.h"

/* The extensions that are read and written as video, without dots, and then NULL. */
UMBRA_API const char *umbra_video_type(size_t index);

/* A video that is open for reading. Its frames are upright, cropped and progressive, and all have
 * one size. Of the options it takes `ignore_orientation`, `ignore_icc`, `fit` and `format`. */
typedef struct umbra_video umbra_video;
UMBRA_API umbra_status umbra_video_open(umbra_context *context, const char *path,
                                        const umbra_load_options *options, umbra_video **out);
UMBRA_API void umbra_video_release(umbra_video *video);

UMBRA_API uint32_t umbra_video_width(const umbra_video *video);
UMBRA_API uint32_t umbra_video_height(const umbra_video *video);

/* The nominal rate. Each field of an interlaced video counts as a frame. */
UMBRA_API double umbra_video_fps(const umbra_video *video);

/* That of its first frame. It lasts as long as the video. */
UMBRA_API const umbra_metadata *umbra_video_metadata(const umbra_video *video);

/* When its last frame ends. Unless the container stores that exactly, the first call reads all of
 * the file, though it decodes nothing. */
UMBRA_API umbra_status umbra_video_seconds(umbra_video *video, double *out);

/* The frame that shows at a time, from 0 up to and including the video's end. It is a recipe, or an
 * image if the video was opened with a `format`. Rising times are the fastest. */
UMBRA_API umbra_status umbra_video_frame(umbra_video *video, double time, umbra_image **out);

/* The frames of a video or an animation, the pages of a file, or the files of a sequence, in turn.
 * A path with "%d" or "%04d" in its name stands for a sequence, unless there is a file of that
 * name. */
typedef struct umbra_frames umbra_frames;
UMBRA_API umbra_status umbra_frames_open(umbra_context *context, const char *path,
                                         const umbra_load_options *options, umbra_frames **out);

/* The same for a video that is open, which it keeps alive. */
UMBRA_API umbra_status umbra_video_frames(umbra_video *video, umbra_frames **out);

/* Call these two before the first frame. The first keeps the frames that show at or after `from`
 * and before `to`, which may be INFINITY. The second gives a sequence a rate other than 25. */
UMBRA_API umbra_status umbra_frames_set_range(umbra_frames *frames, double from, double to);
UMBRA_API umbra_status umbra_frames_set_fps(umbra_frames *frames, double fps);

/* `*image` is NULL after the last. It is as umbra_video_frame gives it for a video, and else a
 * stored image. `*seconds` is how long it shows, and 0 for a page. */
UMBRA_API umbra_status umbra_frames_next(umbra_frames *frames, umbra_image **image,
                                         double *seconds);

/* When the frame that was last given starts to show. */
UMBRA_API double umbra_frames_time(const umbra_frames *frames);
UMBRA_API void umbra_frames_release(umbra_frames *frames);

/* Writes a GIF, a WebP or a video. Frames are images or recipes of one size, and `path` appears
 * only at the finish. A GIF or a WebP runs `plays` times, or for ever if that is 0.
 *
 * In `args` a video takes `alpha`, `convert`, `depth`, `encoder`, `fps`, `lossless`, `metadata`,
 * `peak`, `pixel_aspect`, `profile`, `quality`, `sound` and `sound_from`, as the manual has them.
 */
typedef struct umbra_animation umbra_animation;
UMBRA_API umbra_status umbra_animation_create(umbra_context *context, const char *path,
                                              uint32_t plays, const umbra_save_options *options,
                                              umbra_animation **out);

/* Makes a video follow the one that its frames come from: it keeps its sound, subtitles, chapters
 * and colour space, and where it can its codec. Call it before the first frame. */
UMBRA_API umbra_status umbra_animation_set_source(umbra_animation *animation, umbra_video *source);

/* For a video this waits neither for the device nor for the encoder, unless they are several frames
 * behind. So it may report the failure of an earlier frame. */
UMBRA_API umbra_status umbra_animation_add(umbra_animation *animation, umbra_image *image,
                                           double seconds);
UMBRA_API umbra_status umbra_animation_finish(umbra_animation *animation);

/* From the first frame on: a line of text for each stream of the source that a video leaves out. It
 * is empty if there is none, and lasts as long as the animation. */
UMBRA_API const char *umbra_animation_omissions(const umbra_animation *animation);

/* One that is not finished leaves no file. */
UMBRA_API void umbra_animation_release(umbra_animation *animation);

#endif
