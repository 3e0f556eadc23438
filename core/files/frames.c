/* Stepping through frames. */
#include "files/load.h"
#include "runtime/context.h"

#include <string.h>

struct umbra_frames {
    umbra_object object;
    char *path;
    umbra_decoder file;
    uint32_t next, count;
};

static void close_frames(umbra_object *object)
{
    umbra_frames *frames = (umbra_frames *)object;
    umbra_decoder_close(&frames->file);
    frames->count = 0;
}

static void free_frames(umbra_object *object)
{
    free(((umbra_frames *)object)->path);
}

static umbra_status open_frames(umbra_frames *frames, const umbra_load_options *options)
{
    umbra_decoder *file = &frames->file;
    UMBRA_TRY(umbra_open_frames(frames->object.context, frames->path, options, file));
    frames->next = file->options.frame;
    frames->count = file->notes.values.frames;
    return UMBRA_OK;
}

umbra_status umbra_frames_open(umbra_context *context, const char *path,
                               const umbra_load_options *options, umbra_frames **out)
{
    static const umbra_object_class class = {close_frames, free_frames};
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(path);
    UMBRA_TRY(umbra_check_open(context));
    umbra_frames *frames = umbra_object_create(context, sizeof *frames, &class);
    umbra_status status =
        frames && (frames->path = strdup(path)) ? open_frames(frames, options) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK)
        *out = frames;
    else
        umbra_object_release(frames);
    return umbra_about(path, status);
}

umbra_status umbra_frames_next(umbra_frames *frames, umbra_image **image, double *seconds)
{
    UMBRA_REQUIRE(image);
    *image = NULL;
    UMBRA_REQUIRE(seconds);
    UMBRA_REQUIRE(frames);
    UMBRA_TRY(umbra_check_open(frames->object.context));
    if (frames->count == 0)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "%s: an earlier frame could not be read", frames->path);
    if (frames->next == frames->count)
        return UMBRA_OK;
    /* Browsers show a frame of up to 10 ms for 100, and files count on it. */
    enum { TOO_SHORT = 10, INSTEAD = 100 };
    const int *delay = frames->file.delays ? &frames->file.delays[frames->next] : NULL;
    *seconds = delay ? (*delay > TOO_SHORT ? *delay : INSTEAD) / 1000.0 : 0;
    umbra_status status =
        umbra_read_frame(frames->object.context, &frames->file, frames->next, image);
    frames->next++;
    if (status != UMBRA_OK)
        close_frames(&frames->object);
    return umbra_about(frames->path, status);
}

void umbra_frames_release(umbra_frames *frames)
{
    umbra_object_release(frames);
}
