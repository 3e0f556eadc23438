/* Saving images and recipes. The codecs read straight from the staging buffers that the device
 * fills. */
#include "files/save.h"

#include "files/color.h"
#include "files/sources.h"
#include "files/textures.h"
#include "files/tiled_run.h"
#include "graph/layers.h"
#include "runtime/transfer.h"

#include <string.h>

struct umbra_saving {
    umbra_object object;
    char *path;
    umbra_encoding how;
    umbra_tiled_run run;
    umbra_pixels pixels; /* unused if the picture runs in tiles */
    umbra_gpu_buffer *holder;
    bool skips_wait; /* the download into `holder` is started, but not waited for */
    umbra_picture picture;
    umbra_stream texture;

    umbra_thread thread;
    umbra_status status;
    umbra_text problem;
};

umbra_status umbra_write_file(umbra_context *context, const umbra_picture *picture,
                              const umbra_encoding *how, const char *path)
{
    umbra_writer host = context->writer;
    if (!host.write)
        return umbra_encode_to_disk(picture, how, path);
    umbra_stream file = {0};
    umbra_status status = umbra_encode(picture, how, &file);
    if (status == UMBRA_OK)
        status = host.write(host.user, path, file.bytes, (size_t)file.length, how->keeps_existing);
    umbra_stream_close(&file);
    return status;
}

umbra_status umbra_check_picture(const umbra_image *image)
{
    if (!umbra_recipe_name(image))
        return umbra_whole_image(image, &(umbra_transfer){0});
    UMBRA_TRY(umbra_check_open(image->context));
    return image->type.shape.width
               ? UMBRA_OK
               : UMBRA_FAIL(UMBRA_ERROR_UNSIZED, "nothing gives this recipe a size: "
                                                 "add `size = {width, height}` to its last kernel");
}

static void close_saving(umbra_object *object)
{
    umbra_saving *saving = (umbra_saving *)object;
    umbra_thread_join(&saving->thread);
    umbra_tiled_run_end(&saving->run);
    umbra_gpu_release(saving->holder);
    saving->holder = NULL;
}

static void free_saving(umbra_object *object)
{
    umbra_saving *saving = (umbra_saving *)object;
    umbra_encoding_free(&saving->how);
    umbra_stream_close(&saving->texture);
    umbra_text_free(&saving->problem);
    free(saving->path);
}

/* Chooses the format to render to. A file may hold more precision than the recipe's own format.
 * Colours that the file will clip anyway do not need floats. */
static umbra_format format_for(const umbra_image *image, const umbra_encoding *how)
{
    umbra_format own = umbra_rendered_format(image);
    if (umbra_format_is_field(own))
        return umbra_encodes_floats(how) ? UMBRA_R32F : own;
    if (umbra_encodes_floats(how) || umbra_converts_on_host(&how->color))
        return UMBRA_RGBA32F;
    if (how->depth <= 8)
        return umbra_formats[own].channels == 4 ? UMBRA_RGBA8 : own;
    return own == UMBRA_RGBA16 ? own : UMBRA_RGBA32F;
}

/* The downloaded pixels hold all the pages, one below the other. */
static umbra_status next_page(void *user, uint32_t top, umbra_pixels *band)
{
    const umbra_pixels *first = user;
    *band = umbra_rows_of(first, top, first->height);
    return UMBRA_OK;
}

static umbra_status download(umbra_saving *saving, umbra_image *image)
{
    umbra_transfer whole;
    umbra_gpu_buffer *holder;
    const void *data;
    UMBRA_TRY(umbra_whole_image(image, &whole));
    UMBRA_TRY(saving->skips_wait ? umbra_download_start(image->context, whole, &data, &holder)
                                 : umbra_download(image->context, whole, &data, &holder));
    saving->holder = holder;
    saving->pixels = (umbra_pixels){image->type.shape.width, image->type.shape.height,
                                    image->type.shape.format, (void *)data};
    saving->picture = (umbra_picture){saving->pixels.width, whole.height,
                                      umbra_layer_count(image->type.shape.layers), next_page,
                                      .user = &saving->pixels};
    return UMBRA_OK;
}

static umbra_status fetch_recipe(umbra_saving *saving, umbra_image *recipe,
                                 const umbra_save_options *options)
{
    umbra_image_shape shape = recipe->type.shape;
    shape.format = format_for(recipe, &saving->how);
    saving->run.progress = options ? options->progress : NULL;
    saving->run.user = options ? options->user : NULL;
    UMBRA_TRY(umbra_tiled_run_begin(&saving->run, recipe, shape.format));
    if (saving->run.is_tiled) {
        saving->picture = umbra_tiled_run_picture(&saving->run);
        return UMBRA_OK;
    }
    umbra_image *image;
    UMBRA_TRY(umbra_image_of_shape(recipe->context, shape, &image));
    umbra_status status = umbra_tiled_run_render(&saving->run, image);
    if (status == UMBRA_OK)
        status = download(saving, image);
    umbra_image_release(image);
    umbra_tiled_run_end(&saving->run);
    return status;
}

static umbra_status fetch(umbra_saving *saving, umbra_image *picture,
                          const umbra_save_options *options)
{
    umbra_image *signal;
    UMBRA_TRY(umbra_still_to_signal(picture, &saving->how, &signal));
    umbra_status status = signal->kind == UMBRA_STORED ? download(saving, signal)
                                                       : fetch_recipe(saving, signal, options);
    umbra_image_release(signal);
    return status;
}

umbra_status umbra_saving_prepare(umbra_image *image, const char *type,
                                  const umbra_save_options *options, bool skips_wait,
                                  umbra_saving **out)
{
    static const umbra_object_class class = {close_saving, free_saving};
    UMBRA_TRY(umbra_check_picture(image));
    umbra_saving *saving = *out = umbra_object_create(image->context, sizeof *saving, &class);
    if (!saving)
        return UMBRA_NO_MEMORY();
    saving->skips_wait = skips_wait;
    UMBRA_TRY(umbra_encoding_create(type, options, umbra_image_metadata(image), &saving->how));
    if (umbra_is_texture(saving->how.codec)) {
        saving->picture = (umbra_picture){.frames = 1, .encoded = &saving->texture};
        return umbra_encode_texture(image, &saving->how, &saving->texture);
    }
    if (!umbra_is_stack(image->type.shape.layers))
        UMBRA_TRY(umbra_need_layout("image", image, UMBRA_FLAT));
    else if (saving->how.codec != &umbra_tiff)
        return UMBRA_BAD_ARGUMENT("%s cannot hold a stack: save it as TIFF, KTX2 or DDS, take a "
                                  "`layer` of it, or `flatten` it",
                                  saving->how.codec->name);
    if (saving->how.codec->has_fixed_channels && umbra_may_gain_alpha(image))
        saving->how.source_lacks_alpha = false;
    UMBRA_TRY(umbra_resolve_still_color(image, &saving->how));
    unsigned depth = umbra_source_depth_of(image);
    bool has_floats = depth & UMBRA_HOLDS_FLOATS || umbra_needs_floats(&image->type);
    umbra_encoding_choose_depth(&saving->how, umbra_image_bits(image),
                                has_floats                   ? 32
                                : depth & UMBRA_HOLDS_HALVES ? 16
                                                             : 0);
    return fetch(saving, image, options);
}

bool umbra_saving_needs_device(const umbra_saving *saving)
{
    return saving->run.is_tiled;
}

umbra_status umbra_saving_encode(umbra_saving *saving, umbra_stream *file)
{
    if (saving->skips_wait && saving->holder)
        UMBRA_TRY(umbra_gpu_buffer_view(saving->holder, &(const void *){0}));
    return umbra_encode(&saving->picture, &saving->how, file);
}

umbra_status umbra_image_encode(umbra_image *image, const char *type,
                                const umbra_save_options *options, void **bytes, size_t *length)
{
    UMBRA_REQUIRE(bytes);
    *bytes = NULL;
    UMBRA_REQUIRE(length);
    UMBRA_REQUIRE(image);
    UMBRA_REQUIRE(type);
    umbra_saving *saving = NULL;
    umbra_stream file = {0};
    umbra_status status = umbra_saving_prepare(image, type, options, false, &saving);
    if (status == UMBRA_OK)
        status = umbra_saving_encode(saving, &file);
    umbra_object_release(saving);
    if (status != UMBRA_OK)
        umbra_stream_close(&file);
    *bytes = file.memory.bytes;
    *length = (size_t)file.length;
    return status;
}

static void write_out(void *user)
{
    umbra_saving *saving = user;
    saving->status =
        umbra_write_file(saving->object.context, &saving->picture, &saving->how, saving->path);
    if (saving->status != UMBRA_OK)
        umbra_text_print(&saving->problem, "%s", umbra_last_error());
}

/* With `detaches`, a thread writes the file. That is not possible for tiles, which need the device,
 * or for a host's write callback, which must run on the caller's thread. */
static umbra_status start(umbra_image *image, const char *path, const umbra_save_options *options,
                          bool detaches, umbra_saving **out)
{
    UMBRA_REQUIRE(image);
    UMBRA_REQUIRE(path);
    umbra_saving *saving = NULL;
    umbra_status status =
        umbra_saving_prepare(image, umbra_extension_of(path), options, false, &saving);
    if (status == UMBRA_OK && !(saving->path = strdup(path)))
        status = UMBRA_NO_MEMORY();
    if (status != UMBRA_OK) {
        umbra_object_release(saving);
        return umbra_about(path, status);
    }
    if (!detaches || saving->run.is_tiled || saving->object.context->writer.write ||
        !umbra_thread_start(&saving->thread, write_out, saving)) {
        write_out(saving);
        close_saving(&saving->object);
    }
    *out = saving;
    return UMBRA_OK;
}

umbra_status umbra_saving_start(umbra_image *image, const char *path,
                                const umbra_save_options *options, umbra_saving **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    return start(image, path, options, true, out);
}

umbra_status umbra_saving_finish(umbra_saving *saving)
{
    UMBRA_REQUIRE(saving);
    if (umbra_is_inherited(saving->object.context))
        return umbra_check_open(saving->object.context);
    umbra_thread_join(&saving->thread);
    umbra_status status = saving->status;
    if (status != UMBRA_OK)
        umbra_set_error("%s: %s", saving->path, umbra_text_string(&saving->problem));
    umbra_object_release(saving);
    return status;
}

umbra_status umbra_image_save(umbra_image *image, const char *path,
                              const umbra_save_options *options)
{
    umbra_saving *saving;
    UMBRA_TRY(start(image, path, options, false, &saving));
    return umbra_saving_finish(saving);
}
