/* Videos, animations, and numbered sequences of still images. All times are in seconds.
 *
 * Video is an optional part that uses FFmpeg's libraries, which are loaded at first use. umbra then
 * sets FFmpeg's log callback, to keep the messages of its own calls off stderr and to quote them in
 * its errors. A host that has a callback of its own may set it again afterwards. */
#ifndef UMBRA_VIDEO_H
#define UMBRA_VIDEO_H

#include "umbra/files.h"

/* Lists the extensions that are read and written as video, without dots. Returns NULL past the
 * last. */
UMBRA_API const char *umbra_video_type(size_t index);

/* A video that is open for reading. Its frames come out rotated upright, cropped and deinterlaced,
 * and all have one size. The load options that apply are `ignore_orientation`, `ignore_icc`, `fit`
 * and `format`. */
typedef struct umbra_video umbra_video;
UMBRA_API umbra_status umbra_video_open(umbra_context *context, const char *path,
                                        const umbra_load_options *options, umbra_video **out);
UMBRA_API void umbra_video_release(umbra_video *video);

UMBRA_API uint32_t umbra_video_width(const umbra_video *video);
UMBRA_API uint32_t umbra_video_height(const umbra_video *video);

/* Returns the nominal frame rate. Each field of an interlaced video counts as a frame. */
UMBRA_API double umbra_video_fps(const umbra_video *video);

/* Returns the metadata of the first frame. It is borrowed, and lasts as long as the video. */
UMBRA_API const umbra_metadata *umbra_video_metadata(const umbra_video *video);

/* Gives the time at which the last frame ends. Unless the container stores that exactly, the first
 * call reads the whole file, though it decodes nothing. */
UMBRA_API umbra_status umbra_video_seconds(umbra_video *video, double *out);

/* Gives the frame that is showing at `time`, from 0 up to and including the video's end. `*out` is
 * a recipe, or a stored image if the video was opened with a `format`. Release it. Asking for times
 * in increasing order is fastest. */
UMBRA_API umbra_status umbra_video_frame(umbra_video *video, double time, umbra_image **out);

/* An iterator over the frames of a video or an animation, the pages of a file, or the files of a
 * sequence. A path with "%d" or "%04d" in its name means a sequence, unless a file has exactly that
 * name. */
typedef struct umbra_frames umbra_frames;
UMBRA_API umbra_status umbra_frames_open(umbra_context *context, const char *path,
                                         const umbra_load_options *options, umbra_frames **out);

/* Iterates over a video that is already open, and keeps that video alive. */
UMBRA_API umbra_status umbra_video_frames(umbra_video *video, umbra_frames **out);

/* Call these two before the first umbra_frames_next. The range keeps only the frames that show at
 * or after `from` and before `to`, which may be INFINITY. The frame rate is for a sequence, whose
 * default is 25. */
UMBRA_API umbra_status umbra_frames_set_range(umbra_frames *frames, double from, double to);
UMBRA_API umbra_status umbra_frames_set_fps(umbra_frames *frames, double fps);

/* Gives the next frame, which you release, or NULL after the last. A video's frame is as
 * umbra_video_frame gives it, and any other is a stored image. `*seconds` is the frame's duration,
 * which is 0 for a page. */
UMBRA_API umbra_status umbra_frames_next(umbra_frames *frames, umbra_image **image,
                                         double *seconds);

/* Returns the start time of the frame that umbra_frames_next last gave. */
UMBRA_API double umbra_frames_time(const umbra_frames *frames);
UMBRA_API void umbra_frames_release(umbra_frames *frames);

/* Writes a GIF, a WebP or a video. Frames are images or recipes of one size. The file appears at
 * `path` only when umbra_animation_finish succeeds. A GIF or a WebP plays `plays` times, or for
 * ever if that is 0.
 *
 * In `options->args`, a video takes `alpha`, `convert`, `depth`, `encoder`, `fps`, `lossless`,
 * `metadata`, `peak`, `pixel_aspect`, `profile`, `quality`, `sound` and `sound_from`. docs/video.md
 * describes them. */
typedef struct umbra_animation umbra_animation;
UMBRA_API umbra_status umbra_animation_create(umbra_context *context, const char *path,
                                              uint32_t plays, const umbra_save_options *options,
                                              umbra_animation **out);

/* Names the video that the frames come from. The output then keeps that video's sound, subtitles,
 * chapters and colour space, and if possible its codec. If the frames come from umbra_video_frames
 * with a range, the streams are trimmed to match. Call it before adding the first frame. */
UMBRA_API umbra_status umbra_animation_set_source(umbra_animation *animation, umbra_video *source);

/* Adds a frame that shows for `seconds`. For a video, this waits for neither the device nor the
 * encoder, unless they are several frames behind. So it may report the failure of an earlier
 * frame. */
UMBRA_API umbra_status umbra_animation_add(umbra_animation *animation, umbra_image *image,
                                           double seconds);
UMBRA_API umbra_status umbra_animation_finish(umbra_animation *animation);

/* Returns one line of text for each stream of the source that the output leaves out, or "" if there
 * is none. It is known once the first frame has been added, and lasts as long as the animation. */
UMBRA_API const char *umbra_animation_omissions(const umbra_animation *animation);

/* Releasing an animation that has not been finished leaves no file. */
UMBRA_API void umbra_animation_release(umbra_animation *animation);

#endif
