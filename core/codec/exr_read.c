#include "codec/exr.h"

#ifdef UMBRA_WITH_OPENEXR

#include "base/array.h"
#include "codec/exr_pixels.h"

#include <string.h>

/* xDensity is in pixels per inch. A file that has only an aspect ratio gets 72, because umbra
 * carries a still image's pixel aspect as two DPI values. */
static void read_density(const umbra_exr_file *self, umbra_notes *notes)
{
    enum { USUAL_DPI = 72 };
    float aspect = 1, density = 0;
    exr_get_pixel_aspect_ratio(self->exr, self->layer.part, &aspect);
    if (exr_attr_get_float(self->exr, self->layer.part, "xDensity", &density) != EXR_ERR_SUCCESS)
        density = aspect == 1 ? 0 : USUAL_DPI;
    umbra_note_dpi(notes, density, (double)density * aspect);
}

static void read_notes(const umbra_exr_file *self, umbra_notes *notes)
{
    const char **fields[] = {&notes->values.copyright, &notes->values.description};
    for (size_t i = 0; i < UMBRA_COUNT(umbra_exr_text_attributes); i++) {
        int32_t length;
        const char *text;
        if (exr_attr_get_string(self->exr, self->layer.part, umbra_exr_text_attributes[i], &length,
                                &text) != EXR_ERR_SUCCESS)
            continue;
        if (i < UMBRA_COUNT(fields))
            umbra_note_text(notes, fields[i], text, (size_t)length);
        else
            umbra_note_date(notes, text, (size_t)length);
    }
    int32_t length;
    const char *xmp;
    if (exr_attr_get_string(self->exr, self->layer.part, "xmp", &length, &xmp) == EXR_ERR_SUCCESS)
        umbra_note_xmp(notes, xmp, (size_t)length);
    read_density(self, notes);
}

/* Unpremultiplying by a small alpha can take a colour past the largest half float, and so can a
 * change of primaries. In either case the layer gets 32-bit floats. */
static umbra_status choose_format(const umbra_exr_file *self, umbra_decoder *file)
{
    const umbra_exr_layer *layer = &self->layer;
    bool is_half = true, is_subsampled = false, has_alpha = layer->channels[3];
    for (int i = 0; i < 4; i++) {
        const exr_attr_chlist_entry_t *channel = layer->channels[i];
        is_half &= !channel || channel->pixel_type == EXR_PIXEL_HALF;
        is_subsampled |= channel && (channel->x_sampling != 1 || channel->y_sampling != 1);
    }
    if (layer->layout == UMBRA_EXR_CHROMA && layer->part > 0)
        return UMBRA_UNSUPPORTED("luminance and chroma are only read from an OpenEXR's first part");
    if (layer->layout != UMBRA_EXR_CHROMA && is_subsampled)
        return UMBRA_UNSUPPORTED("the layer '%s' is subsampled, which is only supported for "
                                 "luminance and chroma",
                                 layer->name);
    bool needs_floats = has_alpha || self->has_other_primaries;
    file->format = is_half && !needs_floats ? UMBRA_RGBA16F : UMBRA_RGBA32F;
    file->notes.values.was_widened = is_half && needs_floats;
    file->notes.values.lacks_alpha = !has_alpha;
    return UMBRA_OK;
}

/* The picture is the display window of the first level. */
static umbra_status read_layout(const umbra_exr_file *self, umbra_decoder *file)
{
    enum { MOST_DATA_SIDE = 1 << 19 };
    int part = self->layer.part;
    exr_attr_box2i_t data, display;
    exr_storage_t storage;
    int32_t levels[2] = {1, 1};
    UMBRA_TRY(umbra_exr_check(self, exr_get_storage(self->exr, part, &storage)));
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED)
        return UMBRA_UNSUPPORTED("a deep OpenEXR is not supported");
    if (storage == EXR_STORAGE_TILED)
        UMBRA_TRY(
            umbra_exr_check(self, exr_get_tile_levels(self->exr, part, &levels[0], &levels[1])));
    UMBRA_TRY(umbra_exr_check(self, exr_get_data_window(self->exr, part, &data)));
    UMBRA_TRY(umbra_exr_check(self, exr_get_display_window(self->exr, part, &display)));
    if ((int64_t)data.max.x - data.min.x >= MOST_DATA_SIDE ||
        (int64_t)data.max.y - data.min.y >= MOST_DATA_SIDE)
        return UMBRA_UNSUPPORTED("its data window is past the limit of %d pixels a side",
                                 MOST_DATA_SIDE);
    file->stored =
        (umbra_pixels){(uint32_t)display.max.x - (uint32_t)display.min.x + 1,
                       (uint32_t)display.max.y - (uint32_t)display.min.y + 1, UMBRA_RGBA32F, NULL};
    if (levels[0] > 1 || levels[1] > 1)
        file->notes.values.omitted = "mip levels";
    if (data.min.x < display.min.x || data.min.y < display.min.y || data.max.x > display.max.x ||
        data.max.y > display.max.y)
        file->notes.values.omitted = "pixels outside its display window";
    return UMBRA_OK;
}

/* Only colour layers have primaries. Degenerate chromaticities are ignored. */
static void read_colors(umbra_exr_file *self, umbra_decoder *file)
{
    umbra_exr_layout layout = self->layer.layout;
    exr_attr_chromaticities_t own;
    file->colors.is_data = layout > UMBRA_EXR_CHROMA && layout != UMBRA_EXR_LUMINANCE;
    if (layout > UMBRA_EXR_CHROMA || file->options.ignore_icc ||
        exr_attr_get_chromaticities(self->exr, self->layer.part, "chromaticities", &own) !=
            EXR_ERR_SUCCESS)
        return;
    umbra_chromaticities primaries = {{{own.red_x, own.red_y},
                                       {own.green_x, own.green_y},
                                       {own.blue_x, own.blue_y},
                                       {own.white_x, own.white_y}}};
    self->has_other_primaries =
        umbra_matrix_to_srgb(&primaries, &self->to_srgb) && !umbra_is_identity(self->to_srgb);
}

umbra_status umbra_exr_open(umbra_decoder *file)
{
    umbra_exr_file *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->stream = &file->stream;
    exr_context_initializer_t callbacks = umbra_exr_callbacks(self);
    callbacks.write_fn = NULL;
    UMBRA_TRY(umbra_exr_check(self, exr_start_read(&self->exr, "file", &callbacks)));
    UMBRA_TRY(umbra_exr_choose_layer(self->exr, file->options.layer, &file->notes, &self->layer));
    read_notes(self, &file->notes);
    read_colors(self, file);
    UMBRA_TRY(read_layout(self, file));
    return choose_format(self, file);
}

static size_t give_bytes(void *self, uint64_t at, void *bytes, size_t length)
{
    const umbra_stream *stream = ((const umbra_exr_file *)self)->stream;
    size_t count = umbra_stream_left(stream, at, length);
    return umbra_stream_read(stream, "OpenEXR", at, bytes, count) == UMBRA_OK ? count : 0;
}

/* Outside the data window every channel is 0, so the picture is black there, or transparent if it
 * has alpha. */
umbra_status umbra_exr_read(umbra_decoder *file, const umbra_pixels *rows)
{
    const umbra_exr_file *self = file->state;
    const umbra_exr_layer *layer = &self->layer;
    umbra_exr_request request = {.read = give_bytes,
                                 .user = file->state,
                                 .part = layer->part,
                                 .chroma_layer =
                                     layer->layout == UMBRA_EXR_CHROMA ? layer->prefix : NULL,
                                 .width = rows->width,
                                 .height = rows->height,
                                 .pixels = rows->data};
    for (int i = 0; i < 4; i++)
        request.channels[i] = layer->channels[i] ? layer->channels[i]->name.str : NULL;
    memset(rows->data, 0, rows->height * umbra_row_bytes(rows));
    if (!umbra_exr_read_pixels(&request))
        return UMBRA_BAD_FILE("the OpenEXR is damaged or truncated (%s)", request.problem);
    for (size_t i = 0; i < (size_t)rows->width * rows->height; i++) {
        float *pixel = request.pixels + 4 * i;
        if (layer->layout >= UMBRA_EXR_LUMINANCE)
            pixel[1] = pixel[2] = pixel[0];
        if (!layer->channels[3])
            pixel[3] = 1;
        if (self->has_other_primaries)
            umbra_matrix_apply(&self->to_srgb, pixel);
    }
    if (layer->channels[3])
        file->glows |= umbra_unpremultiply(rows);
    return UMBRA_OK;
}

void umbra_exr_close(umbra_decoder *file)
{
    exr_finish(&((umbra_exr_file *)file->state)->exr);
}

#endif
