/* Writing an animation. Its library wants the number of frames first, so they wait on disk. */
#include "codec/metadata.h"
#include "files/render.h"
#include "files/save.h"
#include "graph/layers.h"
#include "runtime/context.h"

#include <math.h>
#include <string.h>

struct umbra_animation {
    umbra_object object;
    char *path;
    umbra_encoding how;
    uint32_t plays;
    umbra_file *spool; /* NULL once finished */
    umbra_pixels frame;
    UMBRA_ARRAY(int) delays;
    double seconds;  /* that were asked for so far */
    int64_t written; /* the same in ms, as the file has them */
};

static void close_animation(umbra_object *object)
{
    umbra_animation *animation = (umbra_animation *)object;
    umbra_file_close(animation->spool);
    animation->spool = NULL;
}

static void free_animation(umbra_object *object)
{
    umbra_animation *animation = (umbra_animation *)object;
    umbra_encoding_free(&animation->how);
    free(animation->delays.items);
    free(animation->frame.data);
    free(animation->path);
}

static umbra_status begin(umbra_animation *animation, const umbra_save_options *options)
{
    umbra_encoding *how = &animation->how;
    UMBRA_TRY(umbra_encoding_create(umbra_extension_of(animation->path), options, NULL, how));
    if (!how->codec->animates)
        return UMBRA_BAD_ARGUMENT("%s cannot hold an animation (use gif or webp)",
                                  how->codec->name);
    if (animation->plays > UINT16_MAX)
        return UMBRA_BAD_ARGUMENT("it can run at most %d times, or for ever", UINT16_MAX);
    umbra_encoding_follow(how, 8, 0);
    animation->frame.format = how->is_p3 ? UMBRA_RGBA32F : UMBRA_RGBA8;
    return umbra_file_open_scratch(&animation->spool);
}

umbra_status umbra_animation_create(umbra_context *context, const char *path, uint32_t plays,
                                    const umbra_save_options *options, umbra_animation **out)
{
    static const umbra_object_class class = {close_animation, free_animation};
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(path);
    UMBRA_TRY(umbra_check_open(context));
    umbra_animation *animation = umbra_object_create(context, sizeof *animation, &class);
    if (!animation)
        return UMBRA_NO_MEMORY();
    animation->plays = plays;
    animation->path = strdup(path);
    umbra_status status = animation->path ? begin(animation, options) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK)
        *out = animation;
    else
        umbra_object_release(animation);
    return umbra_about(path, status);
}

static umbra_status check_unfinished(const umbra_animation *animation)
{
    UMBRA_TRY(umbra_check_open(animation->object.context));
    return animation->spool ? UMBRA_OK
                            : UMBRA_FAIL(UMBRA_ERROR_STATE, "the animation is already finished");
}

static size_t frame_bytes(const umbra_animation *animation)
{
    return animation->frame.height * umbra_row_bytes(&animation->frame);
}

static umbra_status spool_frame(umbra_animation *animation, umbra_image *picture)
{
    umbra_pixels *frame = &animation->frame;
    umbra_image *image;
    UMBRA_TRY(umbra_render_new(picture, frame->format, &image));
    umbra_status status = frame->data ? UMBRA_OK : umbra_pixels_allocate(frame);
    if (status == UMBRA_OK)
        status = umbra_image_read(image, frame->data, frame_bytes(animation));
    umbra_image_release(image);
    UMBRA_TRY(status);
    return umbra_about(
        "a temporary file",
        umbra_file_write_at(animation->spool,
                            (uint64_t)animation->delays.count * frame_bytes(animation), frame->data,
                            frame_bytes(animation)));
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

/* Rounding does not add up. Viewers slow down a frame of 10 ms or less, so it is left out, and the
 * next one gets its time. */
static umbra_status add(umbra_animation *animation, umbra_image *image, double seconds)
{
    enum { TOO_SHORT = 10, MOST_SECONDS = 655 };
    umbra_pixels *frame = &animation->frame;
    UMBRA_TRY(check_unfinished(animation));
    UMBRA_TRY(umbra_check_picture(image));
    UMBRA_TRY(umbra_need_layout("image", image, UMBRA_FLAT));
    if (!(seconds > 0 && seconds <= MOST_SECONDS))
        return UMBRA_BAD_ARGUMENT("a frame lasts more than 0 seconds and at most %d, got %g",
                                  MOST_SECONDS, seconds);
    if (frame->data &&
        (frame->width != image->type.shape.width || frame->height != image->type.shape.height))
        return UMBRA_BAD_ARGUMENT("this frame is %u x %u, but the first is %u x %u",
                                  image->type.shape.width, image->type.shape.height, frame->width,
                                  frame->height);
    if (animation->delays.count == UMBRA_MOST_FRAMES)
        return UMBRA_UNSUPPORTED("an animation has at most %d frames", UMBRA_MOST_FRAMES);
    if (!animation->delays.count)
        UMBRA_TRY(take_metadata(&animation->how, umbra_image_metadata(image)));
    frame->width = image->type.shape.width;
    frame->height = image->type.shape.height;
    int step = animation->how.codec == &umbra_gif ? 10 : 1;
    int delay =
        (int)(llround((animation->seconds + seconds) * 1000 / step) * step - animation->written);
    if (delay > TOO_SHORT || !animation->delays.count) {
        delay = UMBRA_MAX(delay, TOO_SHORT + step);
        UMBRA_TRY(spool_frame(animation, image));
        UMBRA_TRY(UMBRA_PUSH(animation->delays, delay));
        animation->written += delay;
    }
    animation->seconds += seconds;
    return UMBRA_OK;
}

umbra_status umbra_animation_add(umbra_animation *animation, umbra_image *image, double seconds)
{
    UMBRA_REQUIRE(animation);
    UMBRA_REQUIRE(image);
    return umbra_about(animation->path, add(animation, image, seconds));
}

static umbra_status next_frame(void *user, uint32_t top, umbra_pixels *band)
{
    const umbra_animation *animation = user;
    *band = animation->frame;
    return umbra_file_read_at(animation->spool, (uint64_t)top * umbra_row_bytes(band), band->data,
                              frame_bytes(animation));
}

umbra_status umbra_animation_finish(umbra_animation *animation)
{
    UMBRA_REQUIRE(animation);
    UMBRA_TRY(umbra_about(animation->path, check_unfinished(animation)));
    if (!animation->delays.count)
        return UMBRA_BAD_ARGUMENT("%s: the animation has no frames", animation->path);
    umbra_picture picture = {.width = animation->frame.width,
                             .height = animation->frame.height,
                             .frames = (uint32_t)animation->delays.count,
                             .rows = next_frame,
                             .user = animation,
                             .delays = animation->delays.items,
                             .plays = animation->plays};
    UMBRA_TRY(umbra_about(animation->path, umbra_write_file(animation->object.context, &picture,
                                                            &animation->how, animation->path)));
    close_animation(&animation->object);
    return UMBRA_OK;
}

void umbra_animation_release(umbra_animation *animation)
{
    umbra_object_release(animation);
}
