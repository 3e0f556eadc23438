#include "video/video.h"

#include "base/versioned.h"
#include "ffmpeg/containers.h"
#include "ffmpeg/decoder.h"
#include "files/render.h"
#include "files/upload.h"
#include "video/slots.h"
#include "video/unpack.h"

#include <math.h>
#include <string.h>

struct umbra_video {
    umbra_object object;
    char *path;
    umbra_stream file;
    uint32_t size[2];
    bool has_format;
    umbra_format format;
    umbra_metadata *metadata;
    double fps;

    umbra_frame_pool pool;
    umbra_video_decoder *decoder; /* NULL once the context has closed */
    umbra_unpacking unpacking;
    umbra_frame_window window; /* empty at first, and after a failure */
    bool must_seek;

    umbra_video_range last_range, pending_range; /* see umbra_video_take_range */
    bool has_pending_range;
};

static void empty_window(umbra_video *self)
{
    umbra_drop_frame(&self->window.previous);
    umbra_drop_frame(&self->window.current);
    umbra_drop_frame(&self->window.next);
}

/* The file stays open, because the thread of a video that is being written may still be reading its
 * sound. */
static void close_video(umbra_object *object)
{
    umbra_video *self = (umbra_video *)object;
    empty_window(self);
    umbra_video_decoder_close(self->decoder);
    self->decoder = NULL;
    umbra_frame_pool_clear(&self->pool);
}

static void free_video(umbra_object *object)
{
    umbra_video *self = (umbra_video *)object;
    umbra_stream_close(&self->file);
    free(self->metadata);
    free(self->path);
}

static umbra_status check_options(const umbra_load_options *options)
{
    if (options->untrusted)
        return UMBRA_UNSUPPORTED(
            "the video reader is not hardened, so it cannot read an untrusted file");
    if (!options->fit[0] != !options->fit[1])
        return UMBRA_BAD_ARGUMENT("'fit' must have a width and a height");
    const char *refused = options->frame || options->all_frames ? "frame"
                          : options->layer                      ? "layer"
                          : options->tile                       ? "tile"
                                                                : NULL;
    return refused ? UMBRA_BAD_ARGUMENT("a video takes no '%s'", refused) : UMBRA_OK;
}

static void fit_size(const uint32_t fit[2], uint32_t size[2])
{
    double share = fit[0] ? fmin(1, fmin((double)fit[0] / size[0], (double)fit[1] / size[1])) : 1;
    for (int axis = 0; axis < 2; axis++)
        size[axis] = (uint32_t)fmax(round(size[axis] * share), 1);
}

static umbra_status open_video(umbra_video *self, const umbra_load_options *given)
{
    umbra_load_options options;
    UMBRA_TRY(umbra_struct_read(&options, sizeof options, given));
    UMBRA_TRY(check_options(&options));
    self->has_format = options.format;
    if (options.format)
        UMBRA_TRY(umbra_format_from_name(options.format, &self->format));
    UMBRA_TRY(umbra_ffmpeg_load());
    umbra_frame_pool_init(&self->pool, self->object.context);
    UMBRA_TRY(umbra_video_decoder_open(&self->file, &self->pool, &self->decoder));
    const umbra_video_facts *facts = umbra_video_get_facts(self);
    self->unpacking = (umbra_unpacking){&self->pool, &facts->notes.values,
                                        options.ignore_orientation, options.ignore_icc};
    self->fps = (double)facts->rate[0] / facts->rate[1];
    umbra_size_of_frame(&self->unpacking, &facts->first, self->size);
    fit_size(options.fit, self->size);
    umbra_metadata metadata = umbra_metadata_of_frame(&self->unpacking, &facts->first);
    self->metadata = umbra_metadata_copy(&metadata);
    return self->metadata ? UMBRA_OK : UMBRA_NO_MEMORY();
}

umbra_status umbra_video_adopt(umbra_context *context, const char *path, umbra_stream *file,
                               const umbra_load_options *options, umbra_video **out)
{
    static const umbra_object_class class = {close_video, free_video};
    umbra_video *self = umbra_object_create(context, sizeof *self, &class);
    if (!self) {
        umbra_stream_close(file);
        return UMBRA_NO_MEMORY();
    }
    self->last_range = UMBRA_WHOLE_VIDEO;
    self->file = *file;
    *file = (umbra_stream){0};
    self->path = strdup(path);
    umbra_status status = self->path ? open_video(self, options) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK)
        *out = self;
    else
        umbra_object_release(self);
    return status;
}

static umbra_status advance(umbra_video *self)
{
    umbra_frame_window *window = &self->window;
    umbra_drop_frame(&window->previous);
    *window = (umbra_frame_window){.previous = window->current, .current = window->next};
    return umbra_video_decoder_next(self->decoder, &window->next.decoded);
}

/* Moves the window to the frame at `time`. Deinterlacing needs the previous frame, so a seek in an
 * interlaced video aims a few fields earlier. */
static umbra_status move_window(umbra_video *self, double time)
{
    const umbra_decoded_frame *current = &self->window.current.decoded,
                              *next = &self->window.next.decoded;
    const umbra_decoded_frame *first = &umbra_video_get_facts(self)->first;
    double aim = time - (first->fields == UMBRA_PROGRESSIVE ? 0 : 3 / self->fps);
    time = fmax(time, first->time);
    bool is_behind = current->own && time < current->time && current->time > first->time;
    bool is_ahead = !current->own || (next->own && time >= next->time);
    if (self->must_seek || is_behind ||
        (is_ahead && !umbra_video_decoder_is_near(self->decoder, aim))) {
        empty_window(self);
        UMBRA_TRY(umbra_video_decoder_seek(self->decoder, aim));
    }
    if (!current->own)
        UMBRA_TRY(advance(self));
    while (next->own && (!current->own || time >= next->time))
        UMBRA_TRY(advance(self));
    return current->own ? UMBRA_OK
                        : UMBRA_FAIL(UMBRA_ERROR_FILE, "it has changed since it was opened");
}

/* A video may change size partway through, as where two recordings were joined. Such frames are
 * resized to match the first. */
static umbra_status make_picture(umbra_video *self, bool is_second_field, umbra_image **out)
{
    UMBRA_TRY(umbra_unpack_frame(&self->unpacking, &self->window, is_second_field, out));
    if (umbra_image_width(*out) != self->size[0] || umbra_image_height(*out) != self->size[1])
        UMBRA_TRY(
            umbra_extend_chain(out, "geometry/resize.glsl",
                               UMBRA_ARGS(UMBRA_IMAGE("src", *out),
                                          UMBRA_NUMBERS("size", self->size[0], self->size[1]))));
    if (!self->has_format)
        return UMBRA_OK;
    umbra_image *recipe = *out;
    umbra_status status = umbra_render_new(recipe, self->format, out);
    umbra_image_release(recipe);
    return status;
}

umbra_status umbra_video_frame_at(umbra_video *video, double time, umbra_frame_timing *timing,
                                  umbra_image **picture)
{
    UMBRA_TRY(umbra_check_open(video->object.context));
    time += fmin(UMBRA_TIME_TOLERANCE, 0.51 * umbra_video_get_facts(video)->tick);
    umbra_status status = move_window(video, time);
    video->must_seek = status != UMBRA_OK;
    UMBRA_TRY(status);
    const umbra_decoded_frame *frame = &video->window.current.decoded,
                              *next = &video->window.next.decoded;
    double stated_end = umbra_video_decoder_stated_end(video->decoder);
    double end = next->own                                         ? next->time
                 : stated_end > frame->time + UMBRA_TIME_TOLERANCE ? stated_end
                                                                   : frame->time + frame->seconds;
    bool has_fields = frame->fields != UMBRA_PROGRESSIVE;
    double seconds = (end - frame->time) / (has_fields ? 2 : 1);
    bool is_second_field = has_fields && time >= frame->time + seconds;
    *timing = (umbra_frame_timing){frame->time + (is_second_field ? seconds : 0), seconds,
                                   .is_last = !next->own && is_second_field == has_fields};
    return picture ? make_picture(video, is_second_field, picture) : UMBRA_OK;
}

void umbra_video_report_range(umbra_video *video, umbra_video_range range)
{
    umbra_video_range earlier = video->has_pending_range ? video->pending_range : range;
    video->pending_range =
        (umbra_video_range){fmin(earlier.from, range.from), fmax(earlier.to, range.to)};
    video->has_pending_range = true;
    video->last_range = range;
}

umbra_video_range umbra_video_take_range(umbra_video *video)
{
    umbra_video_range range = video->has_pending_range ? video->pending_range : video->last_range;
    video->has_pending_range = false;
    return range;
}

static umbra_status find_frame(umbra_video *self, double time, umbra_image **out)
{
    umbra_frame_timing timing;
    if (!(time >= 0 && isfinite(time)))
        return UMBRA_BAD_ARGUMENT("the time must be 0 seconds or more, got %g", time);
    UMBRA_TRY(umbra_video_frame_at(self, time, &timing, NULL));
    double end = timing.time + timing.seconds;
    if (time > end + 2 * UMBRA_TIME_TOLERANCE)
        return UMBRA_BAD_ARGUMENT("there is no frame at %g seconds: it ends at %g", time, end);
    umbra_video_report_range(self, UMBRA_WHOLE_VIDEO);
    return umbra_video_frame_at(self, time, &timing, out);
}

umbra_status umbra_video_frame(umbra_video *video, double time, umbra_image **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(video);
    return umbra_about(video->path, find_frame(video, time, out));
}

umbra_status umbra_video_seconds(umbra_video *video, double *out)
{
    UMBRA_REQUIRE(video);
    UMBRA_REQUIRE(out);
    UMBRA_TRY(umbra_check_open(video->object.context));
    return umbra_about(video->path, umbra_video_decoder_measure(video->decoder, out));
}

uint32_t umbra_video_width(const umbra_video *video)
{
    return video ? video->size[0] : 0;
}

uint32_t umbra_video_height(const umbra_video *video)
{
    return video ? video->size[1] : 0;
}

double umbra_video_fps(const umbra_video *video)
{
    return video ? video->fps : 0;
}

const umbra_metadata *umbra_video_metadata(const umbra_video *video)
{
    return video ? video->metadata : NULL;
}

const char *umbra_video_path(const umbra_video *video)
{
    return video->path;
}

const umbra_video_facts *umbra_video_get_facts(const umbra_video *video)
{
    return umbra_video_decoder_facts(video->decoder);
}

int umbra_video_rotation(const umbra_video *video)
{
    const umbra_decoded_frame *first = &umbra_video_get_facts(video)->first;
    bool is_plain =
        !video->unpacking.ignores_orientation && !first->is_mirrored && fmod(first->angle, 90) == 0;
    return is_plain ? (int)first->angle : 0;
}
