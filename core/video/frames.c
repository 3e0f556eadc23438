/* umbra_frames: iterating over a video, an animation, the pages of a file, or a sequence of
 * files. */
#include "codec/encoding.h"
#include "ffmpeg/containers.h"
#include "files/load.h"
#include "files/upload.h"
#include "video/sequence.h"
#include "video/video.h"

#include <math.h>
#include <string.h>

enum { USUAL_FPS = 25 };

/* One of `video`, `sequence` and `file` is open. */
struct umbra_frames {
    umbra_object object;
    char *path;
    umbra_video *video;
    umbra_sequence sequence;
    umbra_decoder file;

    double from, to, fps;
    uint32_t next;             /* the next frame of `file`, or the next file of `sequence` */
    umbra_frame_timing timing; /* the timing of the frame that was read last */
    bool has_begun, has_failed;
};

static void close_frames(umbra_object *object)
{
    umbra_frames *frames = (umbra_frames *)object;
    umbra_decoder_close(&frames->file);
    umbra_sequence_close(&frames->sequence);
    umbra_video_release(frames->video);
    frames->video = NULL;
}

static void free_frames(umbra_object *object)
{
    free(((umbra_frames *)object)->path);
}

static umbra_status create(umbra_context *context, const char *path, umbra_frames **out)
{
    static const umbra_object_class class = {close_frames, free_frames};
    UMBRA_TRY(umbra_check_open(context));
    umbra_frames *frames = umbra_object_create(context, sizeof *frames, &class);
    if (!frames || !(frames->path = strdup(path))) {
        umbra_object_release(frames);
        return UMBRA_NO_MEMORY();
    }
    frames->to = INFINITY;
    frames->fps = USUAL_FPS;
    *out = frames;
    return UMBRA_OK;
}

static umbra_status open_as_video(umbra_frames *frames, const umbra_load_options *options)
{
    umbra_stream file;
    umbra_status status = umbra_open_stream(frames->object.context, frames->path, &file);
    if (status == UMBRA_OK)
        status =
            umbra_video_adopt(frames->object.context, frames->path, &file, options, &frames->video);
    umbra_stream_close(&file);
    return status;
}

/* A file that no image codec recognises may be a video with an unusual extension. If it is not, the
 * first error is reported. */
static umbra_status open_as_picture(umbra_frames *frames, const umbra_load_options *options)
{
    umbra_decoder *file = &frames->file;
    umbra_status status = umbra_open_frames(frames->object.context, frames->path, options, file);
    frames->next = file->options.frame;
    if (status == UMBRA_OK || !file->stream.length || file->state)
        return status;
    umbra_text problem = {0};
    umbra_text_print(&problem, "%s", umbra_last_error());
    if (umbra_video_adopt(frames->object.context, frames->path, &file->stream, options,
                          &frames->video) == UMBRA_OK)
        status = UMBRA_OK;
    else
        umbra_set_error("%s", umbra_text_string(&problem));
    umbra_text_free(&problem);
    return status;
}

umbra_status umbra_frames_open(umbra_context *context, const char *path,
                               const umbra_load_options *options, umbra_frames **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(path);
    umbra_frames *frames;
    UMBRA_TRY(create(context, path, &frames));
    umbra_status status =
        umbra_container_of(umbra_extension_of(path)) ? open_as_video(frames, options)
        : umbra_names_sequence(context, path)
            ? umbra_sequence_open(context, frames->path, options, &frames->sequence)
            : open_as_picture(frames, options);
    if (status == UMBRA_OK)
        *out = frames;
    else
        umbra_object_release(frames);
    return umbra_about(path, status);
}

umbra_status umbra_video_frames(umbra_video *video, umbra_frames **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(video);
    UMBRA_TRY(create(((umbra_object *)video)->context, umbra_video_path(video), out));
    (*out)->video = umbra_object_retain(video);
    return UMBRA_OK;
}

static umbra_status check_not_begun(const umbra_frames *frames)
{
    UMBRA_REQUIRE(frames);
    return frames->has_begun ? UMBRA_FAIL(UMBRA_ERROR_STATE, "a frame has already been read")
                             : UMBRA_OK;
}

umbra_status umbra_frames_set_range(umbra_frames *frames, double from, double to)
{
    UMBRA_TRY(check_not_begun(frames));
    if (!(from >= 0 && isfinite(from) && to >= from))
        return UMBRA_BAD_ARGUMENT(
            "'from' must be 0 seconds or more, and 'to' no less, got %g and %g", from, to);
    frames->from = from;
    frames->to = to;
    return UMBRA_OK;
}

umbra_status umbra_frames_set_fps(umbra_frames *frames, double fps)
{
    UMBRA_TRY(check_not_begun(frames));
    if (!frames->sequence.count)
        return UMBRA_BAD_ARGUMENT("%s: only a numbered sequence takes 'fps'", frames->path);
    if (!(fps > 0 && isfinite(fps)))
        return UMBRA_BAD_ARGUMENT("'fps' must be above 0, got %g", fps);
    frames->fps = fps;
    return UMBRA_OK;
}

static double end_of(umbra_frame_timing timing)
{
    return timing.time + timing.seconds;
}

static bool is_in_range(const umbra_frames *frames, umbra_frame_timing timing)
{
    double tolerance = fmin(UMBRA_TIME_TOLERANCE, timing.seconds / 2);
    return end_of(timing) - tolerance >= frames->from && timing.time + tolerance < frames->to;
}

static umbra_status next_of_video(umbra_frames *frames, umbra_image **out)
{
    double time = frames->has_begun ? end_of(frames->timing) : frames->from;
    umbra_frame_timing timing;
    UMBRA_TRY(umbra_video_frame_at(frames->video, time, &timing, NULL));
    if (!is_in_range(frames, timing))
        return UMBRA_OK;
    UMBRA_TRY(umbra_video_frame_at(frames->video, time, &timing, out));
    /* The first frame may start a little before `from`, and the sound must start with it. */
    if (!frames->has_begun && frames->from > 0)
        frames->from = timing.time;
    umbra_video_report_range(frames->video, (umbra_video_range){frames->from, frames->to});
    frames->timing = timing;
    return UMBRA_OK;
}

static umbra_status next_of_sequence(umbra_frames *frames, umbra_image **out)
{
    for (; frames->next < frames->sequence.count; frames->next++) {
        umbra_frame_timing timing = {frames->next / frames->fps, .seconds = 1 / frames->fps};
        if (is_in_range(frames, timing)) {
            UMBRA_TRY(umbra_sequence_load(&frames->sequence, frames->next, out));
            frames->timing = timing;
            frames->next++;
            break;
        }
    }
    return UMBRA_OK;
}

/* Browsers show a frame of 10 ms or less for 100 ms, and files rely on that. A page has no
 * duration. */
static uint32_t milliseconds_of(const umbra_decoder *file, uint32_t frame)
{
    enum { TOO_SHORT = 10, INSTEAD = 100 };
    return !file->delays                     ? 0
           : file->delays[frame] > TOO_SHORT ? (uint32_t)file->delays[frame]
                                             : INSTEAD;
}

/* Each frame of an animation builds on the earlier ones, so frames before the range are decoded
 * too. */
static umbra_status next_of_file(umbra_frames *frames, umbra_image **out)
{
    umbra_decoder *file = &frames->file;
    double elapsed = round(1000 * end_of(frames->timing));
    for (uint32_t i = 0; !frames->has_begun && i < frames->next; i++)
        elapsed += milliseconds_of(file, i);
    while (!*out && frames->next < file->notes.values.frames && elapsed / 1000 < frames->to) {
        uint32_t milliseconds = milliseconds_of(file, frames->next);
        frames->timing = (umbra_frame_timing){elapsed / 1000, .seconds = milliseconds / 1000.0};
        elapsed += milliseconds;
        frames->has_failed = true;
        UMBRA_TRY(umbra_read_frame(frames->object.context, file, frames->next++, out));
        frames->has_failed = false;
        if (!is_in_range(frames, frames->timing)) {
            umbra_image_release(*out);
            *out = NULL;
        }
    }
    return UMBRA_OK;
}

umbra_status umbra_frames_next(umbra_frames *frames, umbra_image **image, double *seconds)
{
    UMBRA_REQUIRE(image);
    *image = NULL;
    UMBRA_REQUIRE(seconds);
    UMBRA_REQUIRE(frames);
    UMBRA_TRY(umbra_check_open(frames->object.context));
    if (frames->has_failed)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "%s: an earlier frame could not be read", frames->path);
    if (frames->sequence.count)
        UMBRA_TRY(next_of_sequence(frames, image));
    else if (!frames->timing.is_last)
        UMBRA_TRY(umbra_about(frames->path, frames->video ? next_of_video(frames, image)
                                                          : next_of_file(frames, image)));
    frames->has_begun = true;
    frames->timing.is_last |= !*image;
    *seconds = *image ? frames->timing.seconds : 0;
    return UMBRA_OK;
}

double umbra_frames_time(const umbra_frames *frames)
{
    return frames ? frames->timing.time : 0;
}

void umbra_frames_release(umbra_frames *frames)
{
    umbra_object_release(frames);
}
