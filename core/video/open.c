/* The video functions that are the same with and without FFmpeg. */
#include "ffmpeg/containers.h"
#include "files/upload.h"
#include "video/video.h"

const char *umbra_video_type(size_t index)
{
    const umbra_container *container = umbra_container_at(index);
    return container ? container->extension : NULL;
}

umbra_status umbra_video_open(umbra_context *context, const char *path,
                              const umbra_load_options *options, umbra_video **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(path);
    UMBRA_TRY(umbra_check_open(context));
    umbra_stream file;
    umbra_status status = umbra_open_stream(context, path, &file);
    if (status == UMBRA_OK)
        status = umbra_video_adopt(context, path, &file, options, out);
    umbra_stream_close(&file);
    return umbra_about(path, status);
}

void umbra_video_release(umbra_video *video)
{
    umbra_object_release(video);
}
