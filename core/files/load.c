/* Loading and opening files. */
#include "files/load.h"

#include "base/versioned.h"
#include "files/opened.h"
#include "files/render.h"
#include "files/textures.h"
#include "files/upload.h"
#include "runtime/encode.h"

static umbra_status read_options(const umbra_load_options *options, bool takes_tile,
                                 umbra_load_options *out)
{
    UMBRA_TRY(umbra_struct_read(out, sizeof *out, options));
    if (!out->fit[0] != !out->fit[1])
        return UMBRA_BAD_ARGUMENT("'fit' must have a width and a height");
    if (out->all_frames && takes_tile)
        return UMBRA_BAD_ARGUMENT("only `load` and `decode` give all frames");
    if (out->all_frames && out->frame)
        return UMBRA_BAD_ARGUMENT("takes one 'frame' or all of them, not both");
    return out->tile && !takes_tile ? UMBRA_BAD_ARGUMENT("only `open` takes a 'tile'") : UMBRA_OK;
}

static bool needs_fitting(const umbra_decoder *file)
{
    const uint32_t *fit = file->options.fit;
    return fit[0] && (file->shape.width > fit[0] || file->shape.height > fit[1]);
}

/* Replaces `*image` by a recipe that shrinks it to fit, or by NULL on failure. */
static umbra_status fit_recipe(const uint32_t fit[2], umbra_image **image)
{
    umbra_image *large = *image;
    umbra_status status = umbra_built_in_recipe(
        large->context, "geometry/resize.glsl",
        UMBRA_ARGS(UMBRA_IMAGE("src", large), UMBRA_NUMBERS("fit", fit[0], fit[1])), image);
    umbra_image_release(large);
    return status;
}

static umbra_status fit_image(const umbra_decoder *file, umbra_image **image)
{
    UMBRA_TRY(fit_recipe(file->options.fit, image));
    umbra_image *recipe = *image;
    umbra_status status = umbra_render_new(recipe, file->shape.format, image);
    umbra_image_release(recipe);
    return status;
}

static umbra_status check_frames_readable(const umbra_decoder *file)
{
    return file->notes.values.frames > 1 && file->codec == &umbra_png
               ? UMBRA_UNSUPPORTED(
                     "an animated PNG's frames cannot be read, only its still picture")
               : UMBRA_OK;
}

/* An animation's decoder continues to the next frame. Pages may differ in every way, so each gets a
 * new decoder. */
umbra_status umbra_read_frame(umbra_context *context, umbra_decoder *file, uint32_t number,
                              umbra_image **out)
{
    if (!file->delays && number != file->options.frame) {
        umbra_decoder page = {
            .stream = file->stream, .options = file->options, .next_page = file->next_page};
        page.options.frame = number;
        file->stream = (umbra_stream){0};
        umbra_decoder_close(file);
        *file = page;
        UMBRA_TRY(umbra_decoder_open(file));
    }
    UMBRA_TRY(umbra_decode_image(context, file, out));
    return needs_fitting(file) ? fit_image(file, out) : UMBRA_OK;
}

/* If the pages differ in format, the stack gets a format that holds them all. */
static umbra_status stack_frames(umbra_context *context, umbra_decoder *file, umbra_arg *frames,
                                 uint32_t count, umbra_image **out)
{
    umbra_image *stack;
    bool is_alike = true;
    for (uint32_t i = 0; i < count; i++) {
        frames[i].type = UMBRA_ARG_IMAGE;
        UMBRA_TRY(umbra_read_frame(context, file, i, &frames[i].as.image));
        is_alike &= frames[i].as.image->type.shape.format == frames->as.image->type.shape.format;
    }
    UMBRA_TRY(umbra_built_in_recipe(
        context, "texture/stack.glsl",
        &(umbra_arg){"images", UMBRA_ARG_ITEMS, count, {.items = frames}}, 1, &stack));
    umbra_status status =
        umbra_render_new(stack, umbra_rendered_format(is_alike ? frames->as.image : stack), out);
    umbra_image_release(stack);
    return status;
}

static umbra_status load_all_frames(umbra_context *context, umbra_decoder *file, umbra_image **out)
{
    uint32_t count = UMBRA_MAX(file->notes.values.frames, 1),
             most = context->library.traits.max_stack_layers;
    UMBRA_TRY(check_frames_readable(file));
    if (count > most)
        return UMBRA_UNSUPPORTED("%u frames are past the device's limit of %u layers: use `frames` "
                                 "to read them one at a time",
                                 count, most);
    umbra_arg *frames = calloc(count, sizeof *frames);
    if (!frames)
        return UMBRA_NO_MEMORY();
    umbra_status status = stack_frames(context, file, frames, count, out);
    for (uint32_t i = 0; i < count; i++)
        umbra_image_release(frames[i].as.image);
    free(frames);
    return status;
}

static umbra_status load(umbra_context *context, umbra_decoder *file, umbra_image **out)
{
    bool has_layers =
        umbra_is_texture(file->codec) && ((const umbra_texture *)file->state)->shape.layers;
    if (file->options.all_frames && !has_layers)
        return load_all_frames(context, file, out);
    if (umbra_is_texture(file->codec) && !needs_fitting(file) && !file->options.format)
        return umbra_load_texture(context, file, out);
    if (!needs_fitting(file))
        return umbra_decode_image(context, file, out);
    /* The recipe gets no path, because the caller adds the path to any error. */
    UMBRA_TRY(umbra_opened_create(context, NULL, file, out));
    return fit_image(file, out);
}

static umbra_status open_path(umbra_context *context, const char *path,
                              const umbra_load_options *options, bool takes_tile,
                              umbra_decoder *out)
{
    UMBRA_TRY(read_options(options, takes_tile, &out->options));
    UMBRA_TRY(umbra_open_stream(context, path, &out->stream));
    return umbra_decoder_open(out);
}

static umbra_status open_recipe(umbra_context *context, const char *path, umbra_decoder *file,
                                umbra_image **out)
{
    UMBRA_TRY(umbra_opened_create(context, path, file, out));
    return needs_fitting(file) ? fit_recipe(file->options.fit, out) : UMBRA_OK;
}

static umbra_status load_or_open(umbra_context *context, const char *path,
                                 const umbra_load_options *options, bool is_recipe,
                                 umbra_image **out)
{
    *out = NULL;
    UMBRA_REQUIRE(path);
    UMBRA_TRY(umbra_check_open(context));
    umbra_decoder file = {.keeps_gamut = is_recipe};
    umbra_status status = open_path(context, path, options, is_recipe, &file);
    if (status == UMBRA_OK)
        status = is_recipe ? open_recipe(context, path, &file, out) : load(context, &file, out);
    umbra_decoder_close(&file);
    return umbra_about(path, status);
}

umbra_status umbra_image_decode(umbra_context *context, const void *bytes, size_t length,
                                const umbra_load_options *options, umbra_image **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    if (length)
        UMBRA_REQUIRE(bytes);
    UMBRA_TRY(umbra_check_open(context));
    umbra_decoder file = {.stream = {.bytes = bytes, .length = length}};
    UMBRA_TRY(read_options(options, false, &file.options));
    umbra_status status = umbra_decoder_open(&file);
    if (status == UMBRA_OK)
        status = load(context, &file, out);
    umbra_decoder_close(&file);
    return status;
}

umbra_status umbra_image_load(umbra_context *context, const char *path,
                              const umbra_load_options *options, umbra_image **out)
{
    UMBRA_REQUIRE(out);
    return load_or_open(context, path, options, false, out);
}

umbra_status umbra_recipe_open(umbra_context *context, const char *path,
                               const umbra_load_options *options, umbra_image **out)
{
    UMBRA_REQUIRE(out);
    return load_or_open(context, path, options, true, out);
}

umbra_status umbra_open_frames(umbra_context *context, const char *path,
                               const umbra_load_options *options, umbra_decoder *out)
{
    UMBRA_TRY(open_path(context, path, options, false, out));
    out->options.format = out->options.format ? umbra_format_name(out->shape.format) : NULL;
    return check_frames_readable(out);
}
