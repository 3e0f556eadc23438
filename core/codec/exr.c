/* OpenEXR. Its C library reads headers and writes files, and exr_pixels.cpp reads the pixels.
 * OpenEXR's colour is premultiplied by alpha, and umbra's is not. */
#include "base/array.h"
#include "codec/decode.h"
#include "codec/encode.h"

#ifdef UMBRA_WITH_OPENEXR

#include "codec/exr_layers.h"
#include "codec/exr_pixels.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COMPRESSION, ALPHA };

typedef struct session {
    exr_context_t exr;
    umbra_stream *stream;
    char problem[256];
    umbra_exr_layer layer;
    bool has_other_primaries;
    umbra_matrix to_srgb;
} session;

/* The library's messages would go to the terminal, and its error codes say enough. */
static void keep_quiet(exr_const_context_t exr, exr_result_t code, const char *message)
{
    (void)exr, (void)code, (void)message;
}

static int64_t read_bytes(exr_const_context_t exr, void *user, void *bytes, uint64_t length,
                          uint64_t at, exr_stream_error_func_ptr_t complain)
{
    (void)exr, (void)complain;
    const session *self = user;
    size_t count = umbra_stream_left(self->stream, at, length);
    return umbra_stream_read(self->stream, "OpenEXR", at, bytes, count) == UMBRA_OK ? (int64_t)count
                                                                                    : -1;
}

static int64_t measure(exr_const_context_t exr, void *user)
{
    (void)exr;
    return (int64_t)((const session *)user)->stream->length;
}

static int64_t write_bytes(exr_const_context_t exr, void *user, const void *bytes, uint64_t length,
                           uint64_t at, exr_stream_error_func_ptr_t complain)
{
    (void)exr, (void)complain;
    session *self = user;
    if (umbra_stream_write(self->stream, at, bytes, length) == UMBRA_OK)
        return (int64_t)length;
    snprintf(self->problem, sizeof self->problem, "%s", umbra_last_error());
    return -1;
}

static exr_context_initializer_t callbacks_of(session *self)
{
    exr_context_initializer_t callbacks = EXR_DEFAULT_CONTEXT_INITIALIZER;
    callbacks.error_handler_fn = keep_quiet;
    callbacks.user_data = self;
    callbacks.read_fn = read_bytes;
    callbacks.size_fn = measure;
    callbacks.write_fn = write_bytes;
    return callbacks;
}

static umbra_status check(const session *self, exr_result_t result)
{
    if (result == EXR_ERR_SUCCESS)
        return UMBRA_OK;
    return *self->problem ? UMBRA_BAD_FILE("%s", self->problem)
                          : UMBRA_BAD_FILE("the OpenEXR is damaged or truncated (%s)",
                                           exr_get_default_error_message(result));
}

static const char *const note_names[] = {"owner", "comments", "capDate"};

/* xDensity is in pixels per inch. A file that has only an aspect ratio gets 72, because umbra
 * carries a still image's pixel aspect as two DPI values. */
static void read_density(const session *self, umbra_notes *notes)
{
    enum { USUAL_DPI = 72 };
    float aspect = 1, density = 0;
    exr_get_pixel_aspect_ratio(self->exr, self->layer.part, &aspect);
    if (exr_attr_get_float(self->exr, self->layer.part, "xDensity", &density) != EXR_ERR_SUCCESS)
        density = aspect == 1 ? 0 : USUAL_DPI;
    umbra_note_dpi(notes, density, (double)density * aspect);
}

static void read_notes(const session *self, umbra_notes *notes)
{
    const char **fields[] = {&notes->values.copyright, &notes->values.description};
    for (size_t i = 0; i < UMBRA_COUNT(note_names); i++) {
        int32_t length;
        const char *text;
        if (exr_attr_get_string(self->exr, self->layer.part, note_names[i], &length, &text) !=
            EXR_ERR_SUCCESS)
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
static umbra_status choose_format(const session *self, umbra_decoder *file)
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
static umbra_status read_layout(const session *self, umbra_decoder *file)
{
    enum { MOST_DATA_SIDE = 1 << 19 };
    int part = self->layer.part;
    exr_attr_box2i_t data, display;
    exr_storage_t storage;
    int32_t levels[2] = {1, 1};
    UMBRA_TRY(check(self, exr_get_storage(self->exr, part, &storage)));
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED)
        return UMBRA_UNSUPPORTED("a deep OpenEXR is not supported");
    if (storage == EXR_STORAGE_TILED)
        UMBRA_TRY(check(self, exr_get_tile_levels(self->exr, part, &levels[0], &levels[1])));
    UMBRA_TRY(check(self, exr_get_data_window(self->exr, part, &data)));
    UMBRA_TRY(check(self, exr_get_display_window(self->exr, part, &display)));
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
static void read_colors(session *self, umbra_decoder *file)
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

static umbra_status open_exr(umbra_decoder *file)
{
    session *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->stream = &file->stream;
    exr_context_initializer_t callbacks = callbacks_of(self);
    callbacks.write_fn = NULL;
    UMBRA_TRY(check(self, exr_start_read(&self->exr, "file", &callbacks)));
    UMBRA_TRY(umbra_exr_choose_layer(self->exr, file->options.layer, &file->notes, &self->layer));
    read_notes(self, &file->notes);
    read_colors(self, file);
    UMBRA_TRY(read_layout(self, file));
    return choose_format(self, file);
}

static size_t give_bytes(void *self, uint64_t at, void *bytes, size_t length)
{
    int64_t count = read_bytes(NULL, self, bytes, length, at, NULL);
    return count > 0 ? (size_t)count : 0;
}

/* Outside the data window every channel is 0, so the picture is black there, or transparent if it
 * has alpha. */
static umbra_status read_exr(umbra_decoder *file, const umbra_pixels *rows)
{
    const session *self = file->state;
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
        umbra_unpremultiply(rows);
    return UMBRA_OK;
}

static void close_exr(umbra_decoder *file)
{
    exr_finish(&((session *)file->state)->exr);
}

static const char *letters_of(const umbra_encoder *file)
{
    static const char *const letters[] = {[1] = "Y", "YA", "RGB", "RGBA"};
    uint32_t channels = file->samples.channels;
    bool drops_alpha = channels % 2 == 0 && file->how->options[ALPHA] == false;
    return letters[channels - drops_alpha];
}

static bool writes_halves(const umbra_encoder *file)
{
    return file->how->depth == 16 && !file->has_deepened;
}

/* A value that would round to infinity restarts the file with 32-bit floats. If half floats were
 * asked for explicitly, it is clamped to the largest one. */
static umbra_status fit_in_halves(umbra_encoder *file, float *samples, size_t count)
{
    const float largest = 65504;
    for (size_t i = 0; i < count; i++) {
        if (!(fabsf(samples[i]) > largest) || isinf(samples[i]))
            continue;
        if (file->how->may_deepen) {
            file->must_restart = file->has_deepened = true;
            return UMBRA_BAD_FILE("it has values that half floats cannot hold");
        }
        samples[i] = copysignf(largest, samples[i]);
    }
    return UMBRA_OK;
}

/* Metadata that has no OpenEXR attribute of its own goes into an XMP packet. */
static umbra_status write_notes(session *self, const umbra_metadata *metadata)
{
    const char *notes[] = {metadata->copyright, metadata->description, metadata->date};
    for (size_t i = 0; i < UMBRA_COUNT(notes); i++)
        if (notes[i])
            UMBRA_TRY(check(self, exr_attr_set_string(self->exr, 0, note_names[i], notes[i])));
    const double *dpi = metadata->dpi;
    if (dpi[0]) {
        UMBRA_TRY(check(self, exr_attr_set_float(self->exr, 0, "xDensity", (float)dpi[0])));
        UMBRA_TRY(check(self, exr_set_pixel_aspect_ratio(self->exr, 0, (float)(dpi[1] / dpi[0]))));
    }
    if (!metadata->author && !metadata->has_location && !metadata->xmp && !metadata->iptc)
        return UMBRA_OK;
    umbra_text xmp = {0};
    umbra_status status = umbra_write_xmp(metadata, &xmp);
    if (status == UMBRA_OK)
        status = check(self, exr_attr_set_string(self->exr, 0, "xmp", xmp.bytes));
    umbra_text_free(&xmp);
    return status;
}

static umbra_status write_header(session *self, const umbra_encoder *file)
{
    static const exr_compression_t compressions[] = {EXR_COMPRESSION_ZIP, EXR_COMPRESSION_PIZ,
                                                     EXR_COMPRESSION_NONE};
    int part;
    UMBRA_TRY(check(self, exr_add_part(self->exr, NULL, EXR_STORAGE_SCANLINE, &part)));
    UMBRA_TRY(check(
        self, exr_initialize_required_attr_simple(self->exr, 0, (int32_t)file->picture->width,
                                                  (int32_t)file->picture->height,
                                                  compressions[file->how->options[COMPRESSION]])));
    for (const char *letter = letters_of(file); *letter; letter++)
        UMBRA_TRY(
            check(self, exr_add_channel(self->exr, 0, (char[]){*letter, 0},
                                        writes_halves(file) ? EXR_PIXEL_HALF : EXR_PIXEL_FLOAT,
                                        EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1)));
    UMBRA_TRY(write_notes(self, file->how->metadata));
    return check(self, exr_write_header(self->exr));
}

static void premultiply(float *pixel, size_t colors)
{
    for (size_t i = 0; i < colors; i++)
        pixel[i] *= pixel[colors];
    if (fabsf(pixel[colors]) < UMBRA_LEAST_WRITTEN_ALPHA)
        pixel[colors] = 0;
}

static umbra_status write_chunk(session *self, umbra_encoder *file, uint32_t top, float *samples)
{
    exr_chunk_info_t info;
    exr_encode_pipeline_t chunk = EXR_ENCODE_PIPELINE_INITIALIZER;
    size_t channels = file->samples.channels;
    UMBRA_TRY(check(self, exr_write_scanline_chunk_info(self->exr, 0, (int)top, &info)));
    UMBRA_TRY(umbra_encoder_gather(file, top, (uint32_t)info.height, samples));
    for (size_t i = 0; channels % 2 == 0 && i < (size_t)info.width * info.height; i++)
        premultiply(samples + i * channels, channels - 1);
    if (writes_halves(file))
        UMBRA_TRY(
            fit_in_halves(file, samples, channels * (size_t)info.width * (size_t)info.height));
    UMBRA_TRY(check(self, exr_encoding_initialize(self->exr, 0, &info, &chunk)));
    for (int c = 0; c < chunk.channel_count; c++) {
        exr_coding_channel_info_t *channel = &chunk.channels[c];
        channel->encode_from_ptr =
            (const uint8_t *)(samples + strcspn(letters_of(file), channel->channel_name));
        channel->user_data_type = EXR_PIXEL_FLOAT;
        channel->user_bytes_per_element = sizeof *samples;
        channel->user_pixel_stride = (int32_t)(channels * sizeof *samples);
        channel->user_line_stride = info.width * channel->user_pixel_stride;
    }
    umbra_status status = check(self, exr_encoding_choose_default_routines(self->exr, 0, &chunk));
    if (status == UMBRA_OK)
        status = check(self, exr_encoding_run(self->exr, 0, &chunk));
    exr_encoding_destroy(self->exr, &chunk);
    return status;
}

static umbra_status write_chunks(session *self, umbra_encoder *file)
{
    int32_t rows;
    UMBRA_TRY(write_header(self, file));
    UMBRA_TRY(check(self, exr_get_scanlines_per_chunk(self->exr, 0, &rows)));
    float *samples =
        malloc(umbra_samples_bytes(file->samples, (size_t)rows * file->picture->width));
    umbra_status status = samples ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (uint32_t top = 0; status == UMBRA_OK && top < file->picture->height; top += (uint32_t)rows)
        status = write_chunk(self, file, top, samples);
    free(samples);
    return status;
}

static umbra_status write_exr(umbra_encoder *file)
{
    if (file->how->channels && file->how->options[ALPHA] == umbra_flattens(file->how))
        return UMBRA_BAD_ARGUMENT("'alpha' and 'channels' contradict each other");
    if (file->how->options[ALPHA] == true && file->samples.channels % 2)
        file->samples.channels++;
    session self = {.stream = file->out};
    exr_context_initializer_t callbacks = callbacks_of(&self);
    callbacks.read_fn = NULL;
    UMBRA_TRY(
        check(&self, exr_start_write(&self.exr, "file", EXR_WRITE_FILE_DIRECTLY, &callbacks)));
    umbra_status status = write_chunks(&self, file);
    exr_result_t ending = exr_finish(&self.exr);
    return status == UMBRA_OK ? check(&self, ending) : status;
}

#define FUNCTIONS .open = open_exr, .read = read_exr, .close = close_exr, .write = write_exr

#else

static umbra_status refuse(void)
{
    return UMBRA_UNSUPPORTED("umbra was built without OpenEXR: install it (Debian: libopenexr-dev) "
                             "and build again");
}

#define FUNCTIONS .load_library = refuse

#endif

const umbra_codec umbra_exr = {
    .name = "OpenEXR",
    .extensions = UMBRA_LIST("exr"),
    .signatures = UMBRA_LIST("762f3101"),
    FUNCTIONS,
    .depths = {16, 32},
    .float_depth = 16,
    .has_alpha = true,
    .has_metadata = true,
    .is_linear = true,
    .has_fixed_channels = true,
    .options = {{"compression", .choices = UMBRA_LIST("zip", "piz", "none")},
                {"alpha", .usual = -1}}};
