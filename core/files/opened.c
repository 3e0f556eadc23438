#include "files/opened.h"

#include "files/arrive.h"
#include "graph/expand.h"
#include "runtime/kernel.h"

#include <math.h>
#include <string.h>

enum { LARGE_PIXELS = 1 << 26, MOST_SHRINK = 8 };

static umbra_pixels shrunk(const umbra_opened *file, uint32_t shrink)
{
    return (umbra_pixels){(uint32_t)umbra_divide_up(file->shape.width, shrink),
                          (uint32_t)umbra_divide_up(file->shape.height, shrink), file->shape.format,
                          NULL};
}

bool umbra_opened_is_large(const umbra_opened *file, uint32_t shrink)
{
    umbra_pixels size = shrunk(file, shrink);
    return file->options.tile || (uint64_t)size.width * size.height > LARGE_PIXELS ||
           UMBRA_MAX(size.width, size.height) > file->context->library.traits.info.max_image_size;
}

umbra_status umbra_opened_decoder(const umbra_opened *file, uint32_t shrink, umbra_decoder *out)
{
    out->options = file->options;
    out->shrink = shrink;
    if (file->bytes.length)
        out->stream = umbra_stream_borrow(&file->bytes);
    else
        UMBRA_TRY(umbra_stream_open(file->path, &out->stream));
    UMBRA_TRY(umbra_decoder_open(out));
    umbra_pixels wanted = shrunk(file, shrink);
    return out->shape.width == wanted.width && out->shape.height == wanted.height &&
                   out->shape.format == wanted.format
               ? UMBRA_OK
               : UMBRA_BAD_FILE("it has changed since it was opened");
}

/* A decoder's shrinking is a box filter, so it leaves the last factor of two to a better one. */
static uint32_t shrink_for(const umbra_opened *file, uint32_t side)
{
    uint64_t own = UMBRA_MAX(file->shape.width, file->shape.height);
    uint32_t shrink = 1;
    while (file->shrinks && shrink < MOST_SHRINK && 4 * (uint64_t)shrink * side <= own)
        shrink *= 2;
    return shrink;
}

/* The longer side of the smallest copy that has all that a reader will keep. */
static uint32_t side_needed_by(const umbra_opened *file, const umbra_call *reader)
{
    const umbra_signature *signature = &reader->program->signature;
    if (!signature->is_built_in || strcmp(signature->info.name, "resize") != 0)
        return UINT32_MAX;
    for (size_t i = 0; i < reader->count; i++)
        if (reader->args[i].type == UMBRA_ARG_TEXT &&
            strcmp(reader->args[i].as.text, "nearest") == 0)
            return UINT32_MAX;
    double scale = fmax((double)reader->width / file->shape.width,
                        (double)reader->height / file->shape.height);
    return (uint32_t)ceil(scale * UMBRA_MAX(file->shape.width, file->shape.height));
}

static void preload(void *user)
{
    umbra_opened *file = user;
    umbra_decoder decoder = {0};
    umbra_pixels pixels = shrunk(file, file->preload.shrink);
    if (umbra_opened_decoder(file, file->preload.shrink, &decoder) == UMBRA_OK &&
        umbra_pixels_allocate(&pixels) == UMBRA_OK &&
        umbra_decoder_read(&decoder, &pixels) == UMBRA_OK)
        file->preload.pixels = pixels;
    else
        free(pixels.data);
    umbra_decoder_close(&decoder);
}

static void drop_preloaded(umbra_opened *file)
{
    umbra_thread_join(&file->preload.thread);
    free(file->preload.pixels.data);
    file->preload.pixels.data = NULL;
}

/* A guess that was wrong or failed is not used, so it never changes a result or an error. */
static umbra_status read_whole(umbra_opened *file, uint32_t shrink, umbra_image **out)
{
    umbra_thread_join(&file->preload.thread);
    umbra_pixels ready = file->preload.pixels;
    if (ready.data && file->preload.shrink == shrink) {
        UMBRA_TRY(umbra_image_create(file->context, ready.width, ready.height, ready.format, out));
        return umbra_image_write(*out, ready.data, ready.height * umbra_row_bytes(&ready));
    }
    umbra_decoder decoder = {0};
    umbra_status status = umbra_opened_decoder(file, shrink, &decoder);
    if (status == UMBRA_OK && umbra_check_loadable(file->context, &decoder) != UMBRA_OK)
        status = UMBRA_UNSUPPORTED("%u x %u is too large for one command buffer: `save`, `render` "
                                   "and `measure` work in tiles",
                                   decoder.shape.width, decoder.shape.height);
    if (status == UMBRA_OK)
        status = umbra_decode_image(file->context, &decoder, out);
    umbra_decoder_close(&decoder);
    return status;
}

static umbra_status supply(const umbra_call *call, const umbra_call *reader, umbra_image **out)
{
    umbra_opened *file = call->program->user.user;
    uint32_t side = side_needed_by(file, reader), shrink = shrink_for(file, side);
    file->needed_side = UMBRA_MAX(file->needed_side, side);
    if (file->tiler.supply && umbra_opened_is_large(file, shrink))
        return file->tiler.supply(file->tiler.user, file, shrink, reader, out);
    if (!file->whole || file->whole_shrink > shrink) {
        umbra_image *whole = NULL;
        umbra_status status = umbra_about_file(file, read_whole(file, shrink, &whole));
        drop_preloaded(file);
        umbra_image_release(status == UMBRA_OK ? file->whole : whole);
        UMBRA_TRY(status);
        file->whole = whole;
        file->whole_shrink = shrink;
    }
    return umbra_plan_stored(umbra_recording_of(reader), file->whole, out);
}

static umbra_status expand(const umbra_call *call, umbra_image **out)
{
    if (!call->dst)
        return UMBRA_OK;
    UMBRA_TRY(supply(call, call, out));
    return umbra_assign(call, call->dst, out);
}

static umbra_status shape(umbra_call *call)
{
    umbra_pixels own = ((const umbra_opened *)call->program->user.user)->shape;
    if (call->width && (call->width != own.width || call->height != own.height))
        return UMBRA_BAD_ARGUMENT("the file is %u x %u, but 'dst' is %u x %u", own.width,
                                  own.height, call->width, call->height);
    call->width = own.width;
    call->height = own.height;
    call->results->shape.format = own.format;
    call->results->depth = umbra_depth_of_format(own.format);
    return UMBRA_OK;
}

static const umbra_kernel_class class = {.shape = shape, .expand = expand, .supply = supply};

umbra_opened *umbra_opened_of(const umbra_image *image)
{
    const umbra_program *program =
        image && image->kind == UMBRA_RESULT ? image->call->program : NULL;
    return program && program->class == &class ? program->user.user : NULL;
}

static void release(void *user)
{
    umbra_opened *file = user;
    drop_preloaded(file);
    umbra_image_release(file->whole);
    umbra_stream_close(&file->bytes);
    free(file->metadata);
    free(file->path);
    free(file);
}

/* Takes `file`. */
static umbra_status make_recipe(umbra_opened *file, umbra_image **out)
{
    umbra_program *program;
    umbra_kernel *kernel;
    umbra_status status = umbra_program_declare(
        &(umbra_composite_options){.name = "open", .user = file}, &class, &program);
    if (status != UMBRA_OK) {
        umbra_program_release(program);
        release(file);
        return status;
    }
    program->user.release = release;
    UMBRA_TRY(umbra_kernel_adopt(file->context, program, &kernel));
    status = umbra_recipe_create(kernel, NULL, 0, out);
    umbra_kernel_release(kernel);
    return status;
}

umbra_status umbra_opened_create(umbra_context *context, const char *path, umbra_decoder *header,
                                 umbra_image **out)
{
    umbra_opened *file = malloc(sizeof *file);
    if (!file)
        return UMBRA_NO_MEMORY();
    *file = (umbra_opened){.context = context,
                           .path = path ? strdup(path) : NULL,
                           .options = header->options,
                           .shape = header->shape,
                           .shrinks = header->codec->shrinks,
                           .metadata = umbra_metadata_copy(&header->notes.values)};
    file->options.format = header->options.format ? umbra_format_name(file->shape.format) : NULL;
    file->options.layer = file->metadata ? file->metadata->layer : NULL;
    if (!path || !header->stream.file) {
        file->bytes = header->stream;
        header->stream = umbra_stream_borrow(&file->bytes);
    }
    if (file->metadata && (file->path || !path))
        return make_recipe(file, out);
    release(file);
    return UMBRA_NO_MEMORY();
}

umbra_status umbra_recipe_preload(umbra_image *opened, uint32_t side)
{
    umbra_opened *file = umbra_opened_of(opened);
    if (!file)
        return UMBRA_BAD_ARGUMENT("only what `open` gave, with no 'fit', can be preloaded");
    uint32_t shrink = shrink_for(file, side);
    if (file->whole || file->preload.shrink || umbra_opened_is_large(file, shrink))
        return UMBRA_OK;
    file->preload.shrink = shrink;
    umbra_thread_start(&file->preload.thread, preload, file);
    return UMBRA_OK;
}

uint32_t umbra_recipe_needed_side(const umbra_image *opened)
{
    const umbra_opened *file = umbra_opened_of(opened);
    return file ? file->needed_side : 0;
}
