/* umbra_animation: the checks that writing a GIF, a WebP and a video have in common. */
#include "files/save.h"
#include "graph/layers.h"
#include "runtime/context.h"
#include "video/output.h"
#include "video/spool.h"

#include <string.h>

/* Until the animation is finished, either `video` or `spool` is open. */
struct umbra_animation {
    umbra_object object;
    char *path;
    umbra_video_output *video;
    umbra_spool spool;
    uint32_t width, height; /* 0 until it has a frame */
    umbra_text omissions;
    bool is_adding; /* guards against calls from a user's composite while a frame is added */
};

static void close_animation(umbra_object *object)
{
    umbra_animation *animation = (umbra_animation *)object;
    umbra_video_output_close(animation->video);
    animation->video = NULL;
    umbra_spool_close(&animation->spool);
}

static void free_animation(umbra_object *object)
{
    umbra_animation *animation = (umbra_animation *)object;
    umbra_text_free(&animation->omissions);
    free(animation->path);
}

static umbra_status begin(umbra_animation *animation, uint32_t plays,
                          const umbra_save_options *options)
{
    const char *type = umbra_extension_of(animation->path);
    const umbra_container *container = umbra_container_of(type);
    if (!container)
        return umbra_spool_open(type, plays, options, &animation->spool);
    return plays > 1 ? UMBRA_BAD_ARGUMENT("a video cannot store a loop count")
                     : umbra_video_output_open(animation->object.context, animation->path,
                                               container, options, &animation->video);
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
    animation->path = strdup(path);
    umbra_status status = animation->path ? begin(animation, plays, options) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK)
        *out = animation;
    else
        umbra_object_release(animation);
    return umbra_about(path, status);
}

static umbra_status check_usable(const umbra_animation *animation)
{
    UMBRA_TRY(umbra_check_open(animation->object.context));
    if (animation->is_adding)
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "a frame is being added");
    return animation->video || animation->spool.file
               ? UMBRA_OK
               : UMBRA_FAIL(UMBRA_ERROR_STATE, "the animation is already finished");
}

umbra_status umbra_animation_set_source(umbra_animation *animation, umbra_video *source)
{
    UMBRA_REQUIRE(animation);
    UMBRA_REQUIRE(source);
    UMBRA_TRY(umbra_about(animation->path, check_usable(animation)));
    return umbra_about(animation->path,
                       animation->video ? umbra_video_output_set_source(animation->video, source)
                                        : UMBRA_BAD_ARGUMENT("only a video takes a 'source'"));
}

static umbra_status check_frame(const umbra_animation *animation, const umbra_image *image,
                                double seconds)
{
    /* A GIF stores hundredths of a second in 16 bits, and an MP4 stores its ticks in 32. */
    int most_seconds = animation->video ? 3600 : 655;
    umbra_image_shape shape = image->type.shape;
    UMBRA_TRY(check_usable(animation));
    UMBRA_TRY(umbra_check_picture(image));
    UMBRA_TRY(umbra_need_layout("image", image, UMBRA_FLAT));
    if (image->context != animation->object.context)
        return UMBRA_BAD_ARGUMENT("the frame belongs to another context");
    if (!(seconds > 0 && seconds <= most_seconds))
        return UMBRA_BAD_ARGUMENT("a frame lasts more than 0 seconds and at most %d, got %g",
                                  most_seconds, seconds);
    if (animation->width && (animation->width != shape.width || animation->height != shape.height))
        return UMBRA_BAD_ARGUMENT("this frame is %u x %u, but the first is %u x %u", shape.width,
                                  shape.height, animation->width, animation->height);
    return UMBRA_OK;
}

umbra_status umbra_animation_add(umbra_animation *animation, umbra_image *image, double seconds)
{
    UMBRA_REQUIRE(animation);
    UMBRA_REQUIRE(image);
    UMBRA_TRY(umbra_about(animation->path, check_frame(animation, image, seconds)));
    umbra_object_retain(animation);
    umbra_image_retain(image);
    animation->is_adding = true;
    umbra_status status = animation->video ? umbra_video_output_add(animation->video, image,
                                                                    seconds, &animation->omissions)
                                           : umbra_spool_add(&animation->spool, image, seconds);
    animation->is_adding = false;
    if (status == UMBRA_OK) {
        animation->width = image->type.shape.width;
        animation->height = image->type.shape.height;
    }
    umbra_about(animation->path, status);
    umbra_image_release(image);
    umbra_object_release(animation);
    return status;
}

static umbra_status finish(umbra_animation *animation)
{
    UMBRA_TRY(check_usable(animation));
    if (!animation->width)
        return UMBRA_BAD_ARGUMENT("the animation has no frames");
    UMBRA_TRY(animation->video ? umbra_video_output_finish(animation->video)
                               : umbra_spool_write(&animation->spool, animation->object.context,
                                                   animation->path));
    close_animation(&animation->object);
    return UMBRA_OK;
}

umbra_status umbra_animation_finish(umbra_animation *animation)
{
    UMBRA_REQUIRE(animation);
    return umbra_about(animation->path, finish(animation));
}

const char *umbra_animation_omissions(const umbra_animation *animation)
{
    return animation ? umbra_text_string(&animation->omissions) : "";
}

void umbra_animation_release(umbra_animation *animation)
{
    umbra_object_release(animation);
}
