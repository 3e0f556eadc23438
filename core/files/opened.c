#include "files/opened.h"

#include "files/color.h"
#include "files/upload.h"
#include "files/window_reader.h"
#include "graph/keep.h"
#include "lower/lower.h"
#include "runtime/encode.h"
#include "runtime/load.h"

#include <math.h>
#include <stdatomic.h>

enum { LARGE_PIXELS = 1 << 26, RESOLUTIONS = 4 };

/* The picture at one resolution: full size, or smaller by a factor of 2, 4 or 8. */
typedef struct resolution {
    umbra_pixel_source source;
    struct opened *owner;
    umbra_window_reader reader;
    umbra_image *whole; /* NULL until the whole picture has been decoded */
} resolution;

typedef struct opened {
    umbra_payload payload;
    umbra_picture_file file;
    resolution resolutions[RESOLUTIONS];
    uint32_t needed_side, decoding;
    /* Whether the file holds light with no alpha, and whether enough was decoded to know that. */
    bool glows, knows_glow;

    struct {
        umbra_thread thread;
        uint32_t shrink;
        umbra_pixels pixels; /* no data if it failed */
        bool glows;
        atomic_bool has_ended;
    } preload;
} opened;

static umbra_context *context_of(const opened *self)
{
    return self->payload.object.context;
}

static bool is_large(const opened *self, uint32_t shrink)
{
    umbra_pixels size = umbra_shrunk_shape(&self->file, shrink);
    return self->file.options.tile || (uint64_t)size.width * size.height > LARGE_PIXELS ||
           UMBRA_MAX(size.width, size.height) >
               context_of(self)->library.traits.info.max_image_size;
}

static uint32_t longer_side(const opened *self)
{
    return UMBRA_MAX(self->file.shape.width, self->file.shape.height);
}

/* Returns how many times the decoder may halve the picture, for a result whose longer side is
 * `side`. A decoder shrinks with a box filter, so the last factor of two is left to a better
 * filter. */
static uint32_t halvings_for(const opened *self, uint32_t side)
{
    uint32_t halvings = 0;
    while (self->file.shrinks && halvings + 1 < RESOLUTIONS &&
           ((uint64_t)4 << halvings) * side <= longer_side(self))
        halvings++;
    return halvings;
}

static void preload(void *user)
{
    opened *self = user;
    umbra_decoder decoder = {0};
    umbra_pixels pixels = umbra_shrunk_shape(&self->file, self->preload.shrink);
    if (umbra_decode_again(&self->file, self->preload.shrink, &decoder) == UMBRA_OK &&
        umbra_pixels_allocate(&pixels) == UMBRA_OK &&
        umbra_decoder_read(&decoder, &pixels) == UMBRA_OK)
        self->preload.pixels = pixels;
    else
        free(pixels.data);
    self->preload.glows = decoder.glows;
    umbra_decoder_close(&decoder);
    self->preload.has_ended = true;
}

static void drop_preloaded(opened *self)
{
    umbra_thread_join(&self->preload.thread);
    free(self->preload.pixels.data);
    self->preload.pixels.data = NULL;
}

/* `*out` is NULL after a failure. */
static umbra_status upload(umbra_context *context, const umbra_pixels *pixels, umbra_image **out)
{
    UMBRA_TRY(umbra_image_create(context, pixels->width, pixels->height, pixels->format, out));
    umbra_status status =
        umbra_image_write(*out, pixels->data, pixels->height * umbra_row_bytes(pixels));
    if (status != UMBRA_OK) {
        umbra_image_release(*out);
        *out = NULL;
    }
    return status;
}

/* A preload that failed, or has the wrong resolution, is not used. So preloading never changes a
 * result or an error. */
static umbra_status read_whole(resolution *view)
{
    opened *self = view->owner;
    umbra_decoder decoder = {0};
    umbra_thread_join(&self->preload.thread);
    bool is_ready = self->preload.pixels.data && self->preload.shrink == view->reader.shrink;
    umbra_status status = is_ready ? upload(context_of(self), &self->preload.pixels, &view->whole)
                                   : umbra_decode_again(&self->file, view->reader.shrink, &decoder);
    if (status == UMBRA_OK && !is_ready)
        status = umbra_decode_image(context_of(self), &decoder, &view->whole);
    if (status == UMBRA_OK && is_ready && self->preload.glows)
        view->whole->type.precision |= UMBRA_HOLDS_LIGHT;
    if (status == UMBRA_OK) {
        self->glows = view->whole->type.precision & UMBRA_HOLDS_LIGHT;
        self->knows_glow = true;
    }
    umbra_decoder_close(&decoder);
    drop_preloaded(self);
    return umbra_about_file(&self->file, status);
}

static umbra_status decode_window(opened *self, umbra_window_reader *reader,
                                  const uint32_t corner[2], const umbra_pixels *window)
{
    UMBRA_TRY(umbra_window_reader_read(reader, corner, window));
    self->glows |= reader->decoder.glows;
    self->knows_glow |= self->glows || reader->decoder.next_row == reader->decoder.shape.height;
    return UMBRA_OK;
}

/* Returns whether the file holds light with no alpha, and decodes it as far as it takes to tell. A
 * decoding error is ignored here, because reading a window will meet it again and report it. */
static bool find_glow(opened *self)
{
    enum { ROWS = 64 };
    umbra_window_reader reader = {&self->file, .shrink = 1};
    float column[ROWS][4];
    uint32_t height = self->file.shape.height;
    self->knows_glow |= !(self->file.type.precision & UMBRA_HOLDS_LIGHT);
    for (uint32_t top = 0; !self->knows_glow && top < height; top += ROWS) {
        umbra_pixels window = {1, UMBRA_MIN(ROWS, height - top), UMBRA_RGBA32F, column};
        self->knows_glow |= decode_window(self, &reader, (uint32_t[]){0, top}, &window) != UMBRA_OK;
    }
    umbra_window_reader_close(&reader);
    return self->glows;
}

static bool source_glows(umbra_pixel_source *source)
{
    return find_glow(UMBRA_OWNER(source, resolution, source)->owner);
}

static umbra_status read_window(umbra_pixel_source *source, const uint32_t corner[2],
                                umbra_image_shape window, umbra_image **out)
{
    resolution *view = UMBRA_OWNER(source, resolution, source);
    opened *self = view->owner;
    umbra_pixels pixels = {window.width, window.height, window.format, NULL};
    umbra_status status = umbra_pixels_allocate(&pixels);
    if (status == UMBRA_OK)
        status = decode_window(self, &view->reader, corner, &pixels);
    if (status == UMBRA_OK)
        status = upload(context_of(self), &pixels, out);
    if (status != UMBRA_OK || !self->decoding)
        umbra_window_reader_close(&view->reader);
    free(pixels.data);
    return umbra_about_file(&self->file, status);
}

static umbra_status infer(umbra_node *node)
{
    umbra_pixels own = ((const opened *)node->payload)->file.shape;
    if (node->width && (node->width != own.width || node->height != own.height))
        return UMBRA_BAD_ARGUMENT("the file is %u x %u, but 'dst' is %u x %u", own.width,
                                  own.height, node->width, node->height);
    node->width = own.width;
    node->height = own.height;
    node->results->type = ((const opened *)node->payload)->file.type;
    node->reads_large_file = is_large((const opened *)node->payload, 1);
    return UMBRA_OK;
}

/* A large file becomes a source in the plan, so that only the window that the plan needs is
 * decoded. */
static umbra_status lower(const umbra_call *call, umbra_image **out)
{
    opened *self = (opened *)call->node->payload;
    uint32_t side = call->node->given[0] ? (uint32_t)call->node->given[0]->as.number : UINT32_MAX;
    resolution *view = &self->resolutions[halvings_for(self, side)];
    umbra_pixels size = umbra_shrunk_shape(&self->file, view->reader.shrink);
    self->needed_side = UMBRA_MAX(self->needed_side, side);
    if (is_large(self, view->reader.shrink)) {
        UMBRA_TRY(umbra_plan_source(
            umbra_recording_of(call), &view->source,
            (umbra_image_shape){size.width, size.height, .format = size.format}, out));
    } else {
        if (!view->whole)
            UMBRA_TRY(read_whole(view));
        umbra_note_read(umbra_recording_of(call), &view->whole->type);
        UMBRA_TRY(umbra_plan_stored(umbra_recording_of(call), view->whole, out));
    }
    if (self->file.gives_signal)
        UMBRA_TRY(umbra_lower_from_signal(call, &self->file.space, out));
    umbra_planned_image *planned = umbra_planned(*out);
    planned->coarseness = view->reader.shrink;
    planned->full_size[0] = call->width;
    planned->full_size[1] = call->height;
    return umbra_deliver(call, out);
}

static umbra_status coarsen(const umbra_node *node, double share, umbra_node **out)
{
    double side = ceil(share * longer_side((const opened *)node->payload));
    return umbra_make_node((umbra_request){node->library, node->program,
                                           UMBRA_ARGS(UMBRA_NUMBER("side", fmin(side, UINT32_MAX))),
                                           .payload = node->payload},
                           out);
}

static const umbra_kernel_class class = {
    .infer = infer, .lower = lower, .coarsen = coarsen, .is_source = true};

static opened *opened_of(const umbra_image *image)
{
    const umbra_node *node = image ? image->node : NULL;
    return node && node->program && node->program->class == &class ? (opened *)node->payload : NULL;
}

const umbra_picture_file *umbra_file_of(const umbra_image *image)
{
    return opened_of(image) ? &opened_of(image)->file : NULL;
}

bool umbra_is_large_file(const umbra_image *image)
{
    return opened_of(image) && is_large(opened_of(image), 1);
}

bool umbra_file_glows(const umbra_image *image)
{
    return opened_of(image) && find_glow(opened_of(image));
}

void umbra_keep_decoding(const umbra_image *image, bool keeps)
{
    opened *self = opened_of(image);
    if (!self)
        return;
    self->decoding = keeps ? self->decoding + 1 : self->decoding - 1;
    for (int i = 0; !self->decoding && i < RESOLUTIONS; i++)
        umbra_window_reader_close(&self->resolutions[i].reader);
}

static void free_opened(umbra_object *object)
{
    opened *self = (opened *)object;
    drop_preloaded(self);
    for (int i = 0; i < RESOLUTIONS; i++) {
        umbra_window_reader_close(&self->resolutions[i].reader);
        umbra_image_release(self->resolutions[i].whole);
    }
    umbra_picture_file_free(&self->file);
}

umbra_status umbra_opened_create(umbra_context *context, const char *path, umbra_decoder *header,
                                 umbra_image **out)
{
    static const umbra_object_class payload_class = {.free = free_opened};
    /* `side` is the longer side, in pixels, that the recipe's reader needs. */
    static const umbra_param params[] = {{.name = "side"}};
    static const umbra_composite_options declared = {
        .name = "open", .params = params, .param_count = 1};
    opened *self = umbra_object_create(context, sizeof *self, &payload_class);
    if (!self)
        return UMBRA_NO_MEMORY();
    for (uint32_t i = 0; i < RESOLUTIONS; i++)
        self->resolutions[i] = (resolution){
            {read_window, source_glows}, self, .reader = {&self->file, .shrink = 1u << i}};
    umbra_request request = {&context->library, .payload = &self->payload};
    umbra_status status = umbra_picture_file_init(path, header, &self->file);
    if (status == UMBRA_OK)
        status = umbra_program_of_class(context, &declared, &class, &request.program);
    if (status == UMBRA_OK)
        status = umbra_make_recipe(request, NULL, out);
    umbra_object_release(self);
    return status;
}

umbra_status umbra_recipe_preload(umbra_image *recipe, uint32_t side)
{
    opened *self = opened_of(recipe);
    if (!self)
        return UMBRA_BAD_ARGUMENT("only a recipe from `open`, with no 'fit', can be preloaded");
    const resolution *view = &self->resolutions[halvings_for(self, side)];
    if (view->whole || self->preload.shrink || is_large(self, view->reader.shrink))
        return UMBRA_OK;
    self->preload.shrink = view->reader.shrink;
    umbra_thread_start(&self->preload.thread, preload, self);
    return UMBRA_OK;
}

bool umbra_recipe_is_preloading(const umbra_image *recipe)
{
    const opened *self = opened_of(recipe);
    return self && self->preload.thread.is_running && !self->preload.has_ended;
}

uint32_t umbra_recipe_needed_side(const umbra_image *recipe)
{
    return opened_of(recipe) ? opened_of(recipe)->needed_side : 0;
}
