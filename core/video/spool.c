#include "video/spool.h"

#include "codec/metadata.h"
#include "files/aspect.h"
#include "files/color.h"
#include "files/render.h"
#include "files/save.h"
#include "runtime/encode.h"

#include <math.h>

umbra_status umbra_spool_open(const char *type, uint32_t plays, const umbra_save_options *options,
                              umbra_spool *out)
{
    umbra_encoding *how = &out->how;
    UMBRA_TRY(umbra_encoding_create(type, options, NULL, how));
    if (!how->codec->animates)
        return UMBRA_BAD_ARGUMENT("%s cannot hold an animation (use gif, webp or a type of video)",
                                  how->codec->name);
    if (plays > UINT16_MAX)
        return UMBRA_BAD_ARGUMENT("an animation can play at most %d times, or for ever",
                                  UINT16_MAX);
    out->plays = plays;
    umbra_encoding_choose_depth(how, 8, 0);
    return umbra_file_open_scratch(&out->file);
}

void umbra_spool_close(umbra_spool *spool)
{
    umbra_file_close(spool->file);
    umbra_encoding_free(&spool->how);
    free(spool->delays.items);
    free(spool->frame.data);
    *spool = (umbra_spool){0};
}

static size_t frame_bytes(const umbra_spool *spool)
{
    return spool->frame.height * umbra_row_bytes(&spool->frame);
}

/* Viewers show GIF and WebP with square pixels, so the size is that of the first frame after
 * stretching it to square pixels. */
static void choose_size(umbra_spool *spool, const umbra_image *picture)
{
    double aspect = umbra_pixel_aspect_of(picture);
    spool->frame.width =
        (uint32_t)fmin(round(umbra_image_width(picture) * fmax(aspect, 1)), INT32_MAX);
    spool->frame.height =
        (uint32_t)fmin(round(umbra_image_height(picture) / fmin(aspect, 1)), INT32_MAX);
}

static umbra_status render_frame(umbra_spool *spool, umbra_image *picture, umbra_image **out)
{
    umbra_pixels *frame = &spool->frame;
    umbra_image *sized = NULL, *signal = NULL;
    if (umbra_image_width(picture) == frame->width && umbra_image_height(picture) == frame->height)
        sized = umbra_image_retain(picture);
    else
        UMBRA_TRY(
            umbra_built_in_recipe(picture->context, "geometry/resize.glsl",
                                  UMBRA_ARGS(UMBRA_IMAGE("src", picture),
                                             UMBRA_NUMBERS("size", frame->width, frame->height)),
                                  &sized));
    umbra_status status = umbra_still_to_signal(sized, &spool->how, &signal);
    if (!frame->data)
        frame->format = umbra_converts_on_host(&spool->how.color) ? UMBRA_RGBA32F : UMBRA_RGBA8;
    if (status == UMBRA_OK)
        status = umbra_render_new(signal, frame->format, out);
    umbra_image_release(signal);
    umbra_image_release(sized);
    return status;
}

static umbra_status store_frame(umbra_spool *spool, umbra_image *picture)
{
    umbra_pixels *frame = &spool->frame;
    umbra_image *image;
    if (!frame->data)
        choose_size(spool, picture);
    UMBRA_TRY(render_frame(spool, picture, &image));
    umbra_status status = frame->data ? UMBRA_OK : umbra_pixels_allocate(frame);
    if (status == UMBRA_OK)
        status = umbra_image_read(image, frame->data, frame_bytes(spool));
    umbra_image_release(image);
    UMBRA_TRY(status);
    return umbra_about("a temporary file",
                       umbra_file_write_at(spool->file,
                                           (uint64_t)spool->delays.count * frame_bytes(spool),
                                           frame->data, frame_bytes(spool)));
}

/* An animation is created before it has a picture, so "all" means the first frame's metadata. */
static umbra_status take_metadata(umbra_encoding *how, const umbra_metadata *own)
{
    if (!how->keeps_all_metadata || !own)
        return UMBRA_OK;
    umbra_metadata *copy = umbra_metadata_copy(own);
    if (!copy)
        return UMBRA_NO_MEMORY();
    free(how->metadata);
    how->metadata = copy;
    return UMBRA_OK;
}

/* The end time of each frame is rounded, and not its duration, so rounding errors do not add up.
 * Viewers slow down a frame of 10 ms or less, so such a frame is dropped and the next one gets its
 * time. */
umbra_status umbra_spool_add(umbra_spool *spool, umbra_image *picture, double seconds)
{
    enum { TOO_SHORT = 10 };
    if (spool->delays.count == UMBRA_MOST_FRAMES)
        return UMBRA_UNSUPPORTED("an animation has at most %d frames", UMBRA_MOST_FRAMES);
    if (!spool->delays.count)
        UMBRA_TRY(take_metadata(&spool->how, umbra_image_metadata(picture)));
    int step = spool->how.codec == &umbra_gif ? 10 : 1;
    int delay = (int)(llround((spool->seconds + seconds) * 1000 / step) * step - spool->written);
    if (delay > TOO_SHORT || !spool->delays.count) {
        delay = UMBRA_MAX(delay, TOO_SHORT + step);
        UMBRA_TRY(store_frame(spool, picture));
        UMBRA_TRY(UMBRA_PUSH(spool->delays, delay));
        spool->written += delay;
    }
    spool->seconds += seconds;
    return UMBRA_OK;
}

static umbra_status next_frame(void *user, uint32_t top, umbra_pixels *band)
{
    const umbra_spool *spool = user;
    *band = spool->frame;
    return umbra_file_read_at(spool->file, (uint64_t)top * umbra_row_bytes(band), band->data,
                              frame_bytes(spool));
}

umbra_status umbra_spool_write(umbra_spool *spool, umbra_context *context, const char *path)
{
    umbra_picture picture = {.width = spool->frame.width,
                             .height = spool->frame.height,
                             .frames = (uint32_t)spool->delays.count,
                             .rows = next_frame,
                             .user = spool,
                             .delays = spool->delays.items,
                             .plays = spool->plays};
    return umbra_write_file(context, &picture, &spool->how, path);
}
