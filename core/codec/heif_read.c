/* A HEIC's top-level images are its pages. The primary one, which viewers show, comes first. */
#include "codec/heif.h"

#ifdef UMBRA_WITH_HEIF

#include "base/array.h"
#include "codec/boxes.h"
#include "codec/parallel.h"

#include <math.h>
#include <string.h>

typedef struct reader {
    struct heif_context *context;
    struct heif_image_handle *handle;
} reader;

static umbra_status check(struct heif_error error)
{
    return error.subcode == heif_suberror_End_of_data ? UMBRA_TRUNCATED("HEIC")
                                                      : umbra_heif_check(error, "read");
}

/* Leaves the handle NULL if there is no such page. */
static umbra_status open_page(umbra_decoder *file, reader *self)
{
    heif_item_id id;
    UMBRA_TRY(check(umbra_libheif.heif_context_get_primary_image_ID(self->context, &id)));
    int count =
        UMBRA_MAX(umbra_libheif.heif_context_get_number_of_top_level_images(self->context), 1);
    heif_item_id *ids = umbra_arena_take(&file->notes.arena, (size_t)count * sizeof *ids),
                 primary = id;
    if (!ids)
        return UMBRA_NO_MEMORY();
    count = umbra_libheif.heif_context_get_list_of_top_level_image_IDs(self->context, ids, count);
    uint32_t pages = 1;
    for (int i = 0; i < count; i++)
        if (ids[i] != primary && pages++ == file->options.frame)
            id = ids[i];
    file->notes.values.frames = pages;
    return file->options.frame < pages ? check(umbra_libheif.heif_context_get_image_handle(
                                             self->context, id, &self->handle))
                                       : UMBRA_OK;
}

static umbra_status read_record(umbra_notes *notes, const struct heif_image_handle *handle,
                                heif_item_id id)
{
    bool is_exif =
        strcmp(umbra_libheif.heif_image_handle_get_metadata_type(handle, id), "Exif") == 0;
    bool is_xmp = strcmp(umbra_libheif.heif_image_handle_get_metadata_content_type(handle, id),
                         "application/rdf+xml") == 0;
    size_t length = umbra_libheif.heif_image_handle_get_metadata_size(handle, id);
    if (!(is_exif || is_xmp) || length == 0 || length > UMBRA_MOST_RECORD_BYTES)
        return UMBRA_OK;
    void *record = umbra_arena_take(&notes->arena, length);
    if (!record)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(check(umbra_libheif.heif_image_handle_get_metadata(handle, id, record)));
    (is_exif ? umbra_note_exif_box : umbra_note_xmp)(notes, record, length);
    return UMBRA_OK;
}

static umbra_status read_colors(umbra_decoder *file, const struct heif_image_handle *handle)
{
    enum { ICC_SPACE = 16 };
    size_t length = umbra_libheif.heif_image_handle_get_raw_color_profile_size(handle);
    if (length) {
        void *profile = umbra_arena_take(&file->notes.arena, length);
        if (!profile)
            return UMBRA_NO_MEMORY();
        UMBRA_TRY(check(umbra_libheif.heif_image_handle_get_raw_color_profile(handle, profile)));
        umbra_text_add(&file->colors.profile, profile, length);
        /* libheif cannot tell that a picture is grey before decoding it, but its profile can. */
        if (length >= ICC_SPACE + 4 && memcmp((const char *)profile + ICC_SPACE, "GRAY", 4) == 0)
            file->colors.model = UMBRA_MODEL_GREY;
    }
    struct heif_color_profile_nclx *codes = NULL;
    if (umbra_libheif.heif_image_handle_get_nclx_color_profile(handle, &codes).code ==
        heif_error_Ok) {
        umbra_decoder_color_codes(file, codes->color_primaries, codes->transfer_characteristics);
        umbra_libheif.heif_nclx_color_profile_free(codes);
    }
    return UMBRA_OK;
}

umbra_status umbra_heif_open(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self || !(self->context = umbra_libheif.heif_context_alloc()))
        return UMBRA_NO_MEMORY();
    bool has_tracks = false;
    UMBRA_TRY(umbra_boxes_load(file, &has_tracks));
    if (has_tracks)
        return UMBRA_UNSUPPORTED("an animated HEIC (an image sequence) is not supported: convert "
                                 "it to a video with ffmpeg");
    UMBRA_TRY(check(umbra_libheif.heif_context_read_from_memory_without_copy(
        self->context, file->stream.bytes, (size_t)file->stream.length, NULL)));
    UMBRA_TRY(open_page(file, self));
    const struct heif_image_handle *handle = self->handle;
    if (!handle)
        return UMBRA_OK;
    bool is_deep = umbra_libheif.heif_image_handle_get_luma_bits_per_pixel(handle) > 8;
    file->stored = (umbra_pixels){(uint32_t)umbra_libheif.heif_image_handle_get_width(handle),
                                  (uint32_t)umbra_libheif.heif_image_handle_get_height(handle),
                                  is_deep ? UMBRA_RGBA16 : UMBRA_RGBA8, NULL};
    file->notes.values.lacks_alpha = !umbra_libheif.heif_image_handle_has_alpha_channel(handle);
    heif_item_id records[16];
    int count = umbra_libheif.heif_image_handle_get_list_of_metadata_block_IDs(
        handle, NULL, records, UMBRA_COUNT(records));
    for (int i = 0; i < count; i++)
        UMBRA_TRY(read_record(&file->notes, handle, records[i]));
    return read_colors(file, handle);
}

/* Gives planes of RGB, or one of grey. libheif's own conversion of grey to RGB would ignore limited
 * range. */
static umbra_status decode(const struct heif_image_handle *handle, struct heif_image **out)
{
    enum heif_colorspace space = heif_colorspace_undefined;
#if LIBHEIF_HAVE_VERSION(1, 17, 0)
    enum heif_chroma chroma;
    UMBRA_TRY(check(umbra_libheif.heif_image_handle_get_preferred_decoding_colorspace(
        handle, &space, &chroma)));
#endif
    if (space == heif_colorspace_undefined || space == heif_colorspace_monochrome) {
        UMBRA_TRY(check(umbra_libheif.heif_decode_image(handle, out, heif_colorspace_undefined,
                                                        heif_chroma_undefined, NULL)));
        if (umbra_libheif.heif_image_get_colorspace(*out) != heif_colorspace_YCbCr)
            return UMBRA_OK;
        umbra_libheif.heif_image_release(*out);
        *out = NULL;
    }
    return check(
        umbra_libheif.heif_decode_image(handle, out, heif_colorspace_RGB, heif_chroma_444, NULL));
}

static bool has_limited_range(const struct heif_image *image)
{
    struct heif_color_profile_nclx *codes = NULL;
    if (umbra_libheif.heif_image_get_nclx_color_profile(image, &codes).code != heif_error_Ok)
        return false;
    bool is_limited = !codes->full_range_flag;
    umbra_libheif.heif_nclx_color_profile_free(codes);
    return is_limited;
}

/* A plane, and the offset and factor that map its samples to the range of the result. */
typedef struct plane {
    const uint8_t *data; /* NULL for missing alpha */
    int stride, bits;
    float black, scale;
} plane;

typedef struct planes {
    plane each[4];
    const umbra_pixels *out;
} planes;

static void copy_row(const plane *from, uint32_t y, const umbra_pixels *out, size_t channel)
{
    const uint8_t *in = from->data ? from->data + (size_t)y * (size_t)from->stride : NULL;
    uint8_t *to = umbra_row(out, y);
    size_t width = out->width;
    bool is_deep = out->format == UMBRA_RGBA16;
    if (!is_deep && (!in || from->scale == 1)) {
        for (size_t x = 0; x < width; x++)
            to[4 * x + channel] = in ? in[x] : UINT8_MAX;
        return;
    }
    float white = is_deep ? UINT16_MAX : UINT8_MAX;
    for (size_t x = 0; x < width; x++) {
        float value = white;
        if (in)
            value = ((float)(from->bits > 8 ? ((const uint16_t *)in)[x] : in[x]) - from->black) *
                        from->scale +
                    0.5f;
        value = UMBRA_MAX(0, UMBRA_MIN(value, white));
        if (is_deep)
            ((uint16_t *)to)[4 * x + channel] = (uint16_t)value;
        else
            to[4 * x + channel] = (uint8_t)value;
    }
}

static void interleave_strip(umbra_strip strip, void *user)
{
    const planes *all = user;
    for (uint32_t y = strip.top; y < strip.bottom; y++)
        for (size_t i = 0; i < 4; i++)
            copy_row(&all->each[i], y, all->out, i);
}

static umbra_status interleave(struct heif_image *image, bool is_grey, const umbra_pixels *out)
{
    static const enum heif_channel channels[] = {heif_channel_R, heif_channel_G, heif_channel_B,
                                                 heif_channel_Alpha};
    planes all = {.out = out};
    for (size_t i = 0; i < 4; i++) {
        enum heif_channel channel = is_grey && i < 3 ? heif_channel_Y : channels[i];
        plane *each = &all.each[i];
        each->data = umbra_libheif.heif_image_get_plane(image, channel, &each->stride);
        if (!each->data && channel == heif_channel_Alpha)
            continue;
        if (!each->data || umbra_libheif.heif_image_get_width(image, channel) != (int)out->width ||
            umbra_libheif.heif_image_get_height(image, channel) != (int)out->height)
            return UMBRA_BAD_FILE("the HEIC's %s is not of the size that its header gives",
                                  i < 3 ? "picture" : "alpha");
        each->bits = umbra_libheif.heif_image_get_bits_per_pixel_range(image, channel);
        bool is_limited = channel == heif_channel_Y && has_limited_range(image);
        float range = is_limited ? ldexpf(219, each->bits - 8) : ldexpf(1, each->bits) - 1;
        each->black = is_limited ? ldexpf(16, each->bits - 8) : 0;
        each->scale = (float)(out->format == UMBRA_RGBA16 ? UINT16_MAX : UINT8_MAX) / range;
    }
    umbra_for_each_strip(out, 1, interleave_strip, &all);
    return UMBRA_OK;
}

umbra_status umbra_heif_read(umbra_decoder *file, const umbra_pixels *rows)
{
    const reader *self = file->state;
    struct heif_image *image = NULL;
    UMBRA_TRY(decode(self->handle, &image));
    umbra_status status = interleave(
        image, umbra_libheif.heif_image_get_colorspace(image) == heif_colorspace_monochrome, rows);
    umbra_libheif.heif_image_release(image);
    if (status == UMBRA_OK && umbra_libheif.heif_image_handle_is_premultiplied_alpha(self->handle))
        umbra_unpremultiply(rows);
    return status;
}

void umbra_heif_close(umbra_decoder *file)
{
    reader *self = file->state;
    if (self->handle)
        umbra_libheif.heif_image_handle_release(self->handle);
    if (self->context)
        umbra_libheif.heif_context_free(self->context);
}

#endif
