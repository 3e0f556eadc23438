/* Replaces everything that needs FFmpeg, in a build without it. No video can be opened then, so the
 * calls that take a video only ever get NULL. */
#include "codec/library.h"
#include "video/output.h"
#include "video/video.h"

static umbra_status refuse(void)
{
    return umbra_library_left_out("FFmpeg, which video needs", "libavformat-dev");
}

umbra_status umbra_video_adopt(umbra_context *context, const char *path, umbra_stream *file,
                               const umbra_load_options *options, umbra_video **out)
{
    (void)context, (void)path, (void)options, (void)out;
    umbra_stream_close(file);
    return refuse();
}

umbra_status umbra_video_frame_at(umbra_video *video, double time, umbra_frame_timing *timing,
                                  umbra_image **picture)
{
    (void)video, (void)time, (void)timing, (void)picture;
    return refuse();
}

void umbra_video_report_range(umbra_video *video, umbra_video_range range)
{
    (void)video, (void)range;
}

umbra_status umbra_video_frame(umbra_video *video, double time, umbra_image **out)
{
    (void)video, (void)time;
    UMBRA_REQUIRE(out);
    *out = NULL;
    return refuse();
}

umbra_status umbra_video_seconds(umbra_video *video, double *out)
{
    (void)video;
    UMBRA_REQUIRE(out);
    *out = 0;
    return refuse();
}

uint32_t umbra_video_width(const umbra_video *video)
{
    (void)video;
    return 0;
}

uint32_t umbra_video_height(const umbra_video *video)
{
    (void)video;
    return 0;
}

double umbra_video_fps(const umbra_video *video)
{
    (void)video;
    return 0;
}

const umbra_metadata *umbra_video_metadata(const umbra_video *video)
{
    (void)video;
    return NULL;
}

const char *umbra_video_path(const umbra_video *video)
{
    (void)video;
    return "";
}

umbra_status umbra_video_output_open(umbra_context *context, const char *path,
                                     const umbra_container *container,
                                     const umbra_save_options *options, umbra_video_output **out)
{
    (void)context, (void)path, (void)container, (void)options;
    *out = NULL;
    return refuse();
}

umbra_status umbra_video_output_set_source(umbra_video_output *output, umbra_video *source)
{
    (void)output, (void)source;
    return refuse();
}

umbra_status umbra_video_output_add(umbra_video_output *output, umbra_image *picture,
                                    double seconds, umbra_text *omissions)
{
    (void)output, (void)picture, (void)seconds, (void)omissions;
    return refuse();
}

umbra_status umbra_video_output_finish(umbra_video_output *output)
{
    (void)output;
    return refuse();
}

void umbra_video_output_close(umbra_video_output *output)
{
    (void)output;
}
