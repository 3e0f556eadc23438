#include "files/textures.h"

#include "codec/samples.h"
#include "files/color.h"
#include "files/sources.h"
#include "runtime/resources.h"
#include "umbra/composite.h"

static void note_light(umbra_image *image, void *base_level)
{
    umbra_image_shape shape = image->type.shape;
    uint32_t rows = shape.height * umbra_layer_count(shape.layers);
    if (umbra_holds_light(&(umbra_pixels){shape.width, rows, shape.format, base_level}))
        image->type.precision |= UMBRA_HOLDS_LIGHT;
}

umbra_status umbra_load_texture(umbra_context *context, const umbra_decoder *file,
                                umbra_image **out)
{
    const umbra_texture *texture = file->state;
    UMBRA_TRY(umbra_image_of_shape(context, texture->shape, out));
    uint8_t *pixels = malloc(umbra_shape_bytes(texture->shape));
    umbra_status status =
        pixels ? umbra_image_set_metadata(*out, &file->notes.values) : UMBRA_NO_MEMORY();
    for (uint32_t number = 0; status == UMBRA_OK && number <= texture->shape.mips; number++) {
        umbra_image *level = NULL;
        status = umbra_texture_decode(texture, file->stream.bytes, number, pixels);
        if (status == UMBRA_OK && number == 0)
            note_light(*out, pixels);
        if (status == UMBRA_OK)
            status = umbra_image_level(*out, number, &level);
        if (status == UMBRA_OK)
            status = umbra_image_write(level, pixels, umbra_shape_bytes(level->type.shape));
        umbra_image_release(level);
    }
    free(pixels);
    (*out)->type.colorimetry = umbra_type_of_file(file).colorimetry;
    if (status != UMBRA_OK) {
        umbra_image_release(*out);
        *out = NULL;
    }
    return status;
}

static umbra_status make_mips(umbra_image *image, bool is_srgb)
{
    umbra_kernel *mips;
    umbra_command_buffer *cb = NULL;
    UMBRA_TRY(umbra_kernel_open(image->context, "mips", &mips));
    umbra_status status = umbra_command_buffer_create(image->context, NULL, &cb);
    if (status == UMBRA_OK)
        status =
            umbra_kernel_encode(mips, cb,
                                UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_IMAGE("dst", image),
                                           UMBRA_BOOLEAN("srgb", is_srgb)),
                                NULL);
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    umbra_kernel_release(mips);
    return status;
}

/* Gives the picture as a stored image with the texture's shape. Release `*out` even after a
 * failure. */
static umbra_status gather(umbra_image *picture, const umbra_texture *texture, umbra_image **out)
{
    bool adds_levels = texture->shape.mips > picture->type.shape.mips;
    if (picture->kind == UMBRA_STORED && !adds_levels &&
        texture->shape.format == picture->type.shape.format &&
        !umbra_as_stored(picture)->is_depth) {
        *out = umbra_image_retain(picture);
        return UMBRA_OK;
    }
    UMBRA_TRY(umbra_image_of_shape(picture->context, texture->shape, out));
    UMBRA_TRY(umbra_recipe_render(picture, *out));
    return adds_levels ? make_mips(*out, texture->is_srgb) : UMBRA_OK;
}

static umbra_status read_surface(umbra_image *surface, const char *compression, void *out,
                                 size_t bytes)
{
    if (!compression)
        return umbra_image_read(surface, out, bytes);
    umbra_kernel *compress;
    umbra_buffer *blocks = NULL;
    UMBRA_TRY(umbra_kernel_open(surface->context, "compress", &compress));
    umbra_status status = umbra_kernel_measure(
        compress, UMBRA_ARGS(UMBRA_IMAGE("src", surface), UMBRA_TEXT("format", compression)),
        &blocks);
    if (status == UMBRA_OK)
        status = umbra_buffer_read(blocks, 0, out, bytes);
    umbra_buffer_release(blocks);
    umbra_kernel_release(compress);
    return status;
}

static umbra_status read_level(umbra_image *image, const umbra_texture *texture,
                               const char *compression, uint32_t number, char *file)
{
    static umbra_status (*const views[])(umbra_image *, uint32_t,
                                         umbra_image **) = {[UMBRA_VOLUME] = umbra_image_slice,
                                                            [UMBRA_CUBE_MAP] = umbra_image_face,
                                                            [UMBRA_STACK] = umbra_image_layer};
    umbra_image *level = NULL;
    umbra_status status =
        image->type.shape.mips ? umbra_image_level(image, number, &level) : UMBRA_OK;
    umbra_image *whole = level ? level : image;
    for (uint32_t layer = 0; status == UMBRA_OK && layer < umbra_layers_at(texture, number);
         layer++) {
        umbra_image *surface = NULL;
        if (image->type.shape.layers)
            status = views[umbra_layout_of(image->type.shape.layers)](whole, layer, &surface);
        if (status == UMBRA_OK)
            status = read_surface(surface ? surface : whole, compression,
                                  file + texture->starts[number] + layer * texture->strides[number],
                                  umbra_surface_bytes(texture, number));
        umbra_image_release(surface);
    }
    umbra_image_release(level);
    return status;
}

/* A texture has sRGB's primaries. So an SDR photo with a wider gamut is clipped and keeps its bit
 * depth, and does not become floats. */
static umbra_format texture_format(const umbra_image *picture)
{
    umbra_type type = picture->type;
    if (!(type.precision & UMBRA_HOLDS_WIDE_COLOR) || type.colorimetry.origin == UMBRA_FROM_HDR)
        return umbra_rendered_format(picture);
    type.precision &= (uint8_t)~UMBRA_HOLDS_WIDE_COLOR;
    return umbra_lossless_format(&type);
}

umbra_status umbra_encode_texture(umbra_image *picture, const umbra_encoding *how,
                                  umbra_stream *out)
{
    int wants_mips = how->options[UMBRA_TEXTURE_MIPS],
        compression = how->options[UMBRA_TEXTURE_COMPRESS];
    umbra_image_shape shape = picture->type.shape;
    shape.format = texture_format(picture);
    shape.mips = !wants_mips                     ? 0
                 : wants_mips > 0 && !shape.mips ? umbra_most_mips(shape)
                                                 : shape.mips;
    if (wants_mips > 1)
        shape.mips = UMBRA_MIN(shape.mips, (uint32_t)wants_mips - 1);
    umbra_texture texture;
    umbra_image *image = NULL;
    UMBRA_TRY(umbra_texture_begin(how, shape, umbra_inherits_srgb(picture), &texture, out));
    /* A recipe's own levels are rendered, even if they are then left out. */
    umbra_texture stored = texture;
    stored.shape.mips = UMBRA_MAX(shape.mips, picture->type.shape.mips);
    umbra_status status = gather(picture, &stored, &image);
    for (uint32_t level = 0; status == UMBRA_OK && level <= shape.mips; level++)
        status = read_level(image, &texture, compression ? umbra_compressions[compression] : NULL,
                            level, out->memory.bytes);
    umbra_image_release(image);
    UMBRA_TRY(status);
    return how->options[UMBRA_TEXTURE_SUPERCOMPRESS] ? umbra_ktx2_supercompress(&texture, out)
                                                     : UMBRA_OK;
}
