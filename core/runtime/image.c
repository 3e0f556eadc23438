#include "base/versioned.h"
#include "codec/codec.h"
#include "graph/layers.h"
#include "runtime/encode.h"
#include "runtime/resources.h"

static void close_image(umbra_object *object)
{
    umbra_stored_image *image = (umbra_stored_image *)object;
    umbra_gpu_release(image->gpu);
    image->gpu = NULL;
    umbra_object_release(image->parent);
    image->parent = NULL;
}

static void free_image(umbra_object *object)
{
    free(((umbra_stored_image *)object)->metadata);
}

umbra_stored_image *umbra_stored_image_create(umbra_context *context, umbra_image_shape shape)
{
    static const umbra_object_class class = {close_image, free_image};
    umbra_stored_image *stored = umbra_object_create(context, sizeof *stored, &class);
    if (stored)
        stored->image = (umbra_image){UMBRA_STORED, umbra_stored_type(shape), .context = context};
    return stored;
}

umbra_status umbra_image_create(umbra_context *context, uint32_t width, uint32_t height,
                                umbra_format format, umbra_image **out)
{
    return umbra_image_create_with(
        context,
        &UMBRA_STRUCT(umbra_image_options, .width = width, .height = height, .format = format),
        out);
}

umbra_status umbra_image_create_with(umbra_context *context, const umbra_image_options *options,
                                     umbra_image **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    umbra_image_options chosen;
    umbra_image_shape shape;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    UMBRA_TRY(umbra_shape_from(&chosen, &shape));
    return umbra_image_of_shape(context, shape, out);
}

umbra_status umbra_image_of_shape(umbra_context *context, umbra_image_shape shape,
                                  umbra_image **out)
{
    umbra_stored_image *stored = umbra_stored_image_create(context, shape);
    *out = NULL;
    if (!stored)
        return UMBRA_NO_MEMORY();
    umbra_queue_reap(&context->queue);
    umbra_status status;
    UMBRA_RETRY(status, context, umbra_gpu_image_create(context->gpu, shape, &stored->gpu));
    if (status == UMBRA_OK)
        *out = &stored->image;
    else
        umbra_object_release(stored);
    return status;
}

/* `part` is relative to `whole`, which may itself be a view. */
static umbra_status create_view(umbra_stored_image *whole, umbra_subimage part, umbra_image **out)
{
    umbra_image_shape shape = umbra_level_shape(whole->image.type.shape, part.level);
    shape.layers = part.layer ? 0 : shape.layers;
    umbra_stored_image *view = umbra_stored_image_create(whole->object.context, shape);
    if (!view)
        return UMBRA_NO_MEMORY();
    *out = &view->image;
    (*out)->type = whole->image.type;
    (*out)->type.shape = shape;
    if ((*out)->type.meaning == UMBRA_COLOR_TABLE)
        (*out)->type.meaning = UMBRA_COLOR;
    view->gpu = umbra_gpu_retain(whole->gpu);
    view->parent = umbra_object_retain(whole->parent ? whole->parent : whole);
    view->part = (umbra_subimage){whole->part.level + part.level, whole->part.layer + part.layer};
    return UMBRA_OK;
}

/* Makes a view of one slice, face or layer, as `layout` says. UMBRA_FLAT asks for a mip level. */
static umbra_status view_of(umbra_image *image, umbra_image_layout layout, uint32_t number,
                            umbra_image **out)
{
    static const char *const names[] = {"level", "slice", "face", "layer"};
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(image);
    UMBRA_TRY(umbra_check_open(image->context));
    if (layout != UMBRA_FLAT)
        UMBRA_TRY(umbra_about(names[layout], umbra_need_layout("image", image, layout)));
    uint32_t count = layout == UMBRA_FLAT ? 1 + image->type.shape.mips
                                          : umbra_layer_count(image->type.shape.layers);
    if (number >= count)
        return UMBRA_BAD_ARGUMENT("there is no %s %u: the image has %u, which count from 0",
                                  names[layout], number, count);
    umbra_subimage part = layout == UMBRA_FLAT ? (umbra_subimage){.level = number}
                                               : (umbra_subimage){.layer = number + 1};
    if (!image->node)
        return create_view(umbra_as_stored(image), part, out);
    return umbra_about(names[layout],
                       umbra_built_in_recipe(
                           image->context, "texture/parts/subimage.glsl",
                           UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_NUMBER("level", part.level),
                                      part.layer ? UMBRA_NUMBER("layer", number) : (umbra_arg){0}),
                           out));
}

umbra_status umbra_image_layer(umbra_image *image, uint32_t layer, umbra_image **out)
{
    return view_of(image, UMBRA_STACK, layer, out);
}

umbra_status umbra_image_level(umbra_image *image, uint32_t level, umbra_image **out)
{
    return view_of(image, UMBRA_FLAT, level, out);
}

umbra_status umbra_image_slice(umbra_image *image, uint32_t z, umbra_image **out)
{
    return view_of(image, UMBRA_VOLUME, z, out);
}

umbra_status umbra_image_face(umbra_image *image, uint32_t face, umbra_image **out)
{
    return view_of(image, UMBRA_CUBE_MAP, face, out);
}

umbra_image *umbra_image_retain(umbra_image *image)
{
    umbra_object_retain(umbra_holder_of(image));
    return image;
}

void umbra_image_release(umbra_image *image)
{
    umbra_object_release(umbra_holder_of(image));
}

void umbra_image_discard(umbra_image *image)
{
    if (image && image->kind == UMBRA_STORED)
        umbra_object_discard(umbra_as_stored(image));
    else
        umbra_image_release(image);
}

umbra_shape umbra_image_get_shape(const umbra_image *image)
{
    if (!image)
        return (umbra_shape){0};
    umbra_image_options own = umbra_options_from(image->type.shape);
    return (umbra_shape){own.width,
                         own.height,
                         umbra_rendered_format(image),
                         umbra_is_distance(image),
                         image->type.is_constant,
                         own.depth,
                         own.levels,
                         own.is_cube,
                         own.layers};
}

uint32_t umbra_image_bits(const umbra_image *image)
{
    return image && image->type.precision & UMBRA_HOLDS_SHORTS ? 16 : 8;
}

umbra_context *umbra_image_context(const umbra_image *image)
{
    return image ? image->context : NULL;
}

uint32_t umbra_image_width(const umbra_image *image)
{
    return image ? image->type.shape.width : 0;
}

uint32_t umbra_image_height(const umbra_image *image)
{
    return image ? image->type.shape.height : 0;
}

umbra_format umbra_image_format(const umbra_image *image)
{
    return image ? image->type.shape.format : UMBRA_RGBA8;
}

bool umbra_image_is_transient(const umbra_image *image)
{
    return image && image->kind == UMBRA_RESULT;
}

umbra_status umbra_whole_image(const umbra_image *image, umbra_transfer *out)
{
    UMBRA_REQUIRE(image);
    UMBRA_TRY(umbra_check_open(image->context));
    if (umbra_recipe_name(image))
        return UMBRA_BAD_ARGUMENT("a recipe has no pixels: encode it with a `dst`");
    if (image->kind == UMBRA_RESULT)
        return UMBRA_BAD_ARGUMENT("a transient is only an input for its own command buffer: give "
                                  "its pass a `dst` to keep the pixels");
    const umbra_stored_image *stored = umbra_as_stored(image);
    *out = (umbra_transfer){
        .place = {stored->gpu, .level = stored->part.level, .layer = stored->part.layer},
        .width = image->type.shape.width,
        .height = image->type.shape.height,
        .bytes = umbra_shape_bytes(image->type.shape),
        .replaces_image = !stored->parent};
    return UMBRA_OK;
}

static umbra_status check_transfer(const umbra_image *image, const void *pixels, size_t bytes,
                                   umbra_transfer *out)
{
    UMBRA_TRY(umbra_whole_image(image, out));
    UMBRA_REQUIRE(pixels);
    if (bytes != out->bytes)
        return UMBRA_BAD_ARGUMENT("a %u x %u %s image has %zu bytes, got %zu",
                                  image->type.shape.width, image->type.shape.height,
                                  umbra_format_name(image->type.shape.format), out->bytes, bytes);
    return UMBRA_OK;
}

void umbra_image_note_pixels(umbra_image *image, const void *pixels)
{
    umbra_pixels all = {image->type.shape.width, image->type.shape.height, image->type.shape.format,
                        (void *)pixels};
    umbra_stored_image *parent = umbra_as_stored(image)->parent;
    image->type = umbra_stored_type(image->type.shape);
    if (parent)
        parent->image.type.range = image->type.range;
    image->type.meaning =
        !image->type.shape.layers && umbra_is_color_table(&all) ? UMBRA_COLOR_TABLE : UMBRA_COLOR;
}

umbra_status umbra_image_write(umbra_image *image, const void *pixels, size_t bytes)
{
    umbra_transfer transfer;
    UMBRA_TRY(check_transfer(image, pixels, bytes, &transfer));
    UMBRA_TRY(umbra_upload(image->context, transfer, pixels));
    umbra_image_note_pixels(image, pixels);
    return UMBRA_OK;
}

umbra_status umbra_image_read(umbra_image *image, void *pixels, size_t bytes)
{
    umbra_transfer transfer;
    UMBRA_TRY(check_transfer(image, pixels, bytes, &transfer));
    return umbra_download_to(image->context, transfer, pixels);
}

umbra_status umbra_image_view(umbra_image *image, const void **pixels, umbra_buffer **holder)
{
    umbra_transfer transfer;
    UMBRA_REQUIRE(holder);
    *holder = NULL;
    UMBRA_TRY(umbra_whole_image(image, &transfer));
    return umbra_view_transfer(image->context, transfer, pixels, holder);
}

umbra_status umbra_image_pixel(umbra_image *image, uint32_t x, uint32_t y, float rgba[4])
{
    umbra_transfer transfer;
    UMBRA_TRY(umbra_whole_image(image, &transfer));
    UMBRA_REQUIRE(rgba);
    UMBRA_TRY(umbra_about("pixel", umbra_need_layout("image", image, UMBRA_FLAT)));
    if (x >= image->type.shape.width || y >= image->type.shape.height)
        return UMBRA_BAD_ARGUMENT(
            "(%u, %u) is outside the %u x %u image, whose pixels count from 0", x, y,
            image->type.shape.width, image->type.shape.height);
    float stored[4];
    transfer.place.x = x;
    transfer.place.y = y;
    transfer.width = transfer.height = 1;
    transfer.bytes = umbra_format_pixel_bytes(image->type.shape.format);
    UMBRA_TRY(umbra_download_to(image->context, transfer, stored));
    umbra_format_unpack(image->type.shape.format, stored, rgba);
    return UMBRA_OK;
}
