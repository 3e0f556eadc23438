#include "video/output.h"

#include "codec/encoding.h"
#include "ffmpeg/writer.h"
#include "files/aspect.h"
#include "files/color.h"
#include "files/render.h"
#include "files/sources.h"
#include "runtime/context.h"
#include "video/pack.h"
#include "video/settings.h"
#include "video/slots.h"
#include "video/unpack.h"
#include "video/video.h"

#include <string.h>

/* How many frames the device may still be working on when the next one is added. */
enum { FRAMES_IN_FLIGHT = 2 };

typedef struct pending_frame {
    umbra_frame_slot *slot;
    double seconds;
} pending_frame;

struct umbra_video_output {
    umbra_context *context;
    const char *path;
    umbra_output_settings settings;
    umbra_video *source;
    /* The source's rotation in degrees, if the output keeps it as a tag. The frames are then
     * rotated back before they are encoded. */
    int rotation;

    umbra_stream file; /* a draft file, or memory if the output goes to a host or a pipe */
    umbra_video_writer *writer;
    bool has_started, has_failed;
    umbra_frame_pool pool;
    umbra_packer packer;
    pending_frame pending[FRAMES_IN_FLIGHT + 1]; /* oldest first */
    size_t pending_count;
};

static unsigned file_flags(const umbra_video_output *self)
{
    return self->settings.keeps_existing ? UMBRA_FILE_NEW : 0;
}

umbra_status umbra_video_output_open(umbra_context *context, const char *path,
                                     const umbra_container *container,
                                     const umbra_save_options *options, umbra_video_output **out)
{
    umbra_video_output *self = *out = calloc(1, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->context = context;
    self->path = path;
    self->settings.writer.container = container;
    umbra_frame_pool_init(&self->pool, context);
    UMBRA_TRY(umbra_read_output_settings(context, options, &self->settings));
    UMBRA_TRY(umbra_ffmpeg_load());
    return context->writer.write ? UMBRA_OK
                                 : umbra_file_open_draft(path, file_flags(self), &self->file.file);
}

umbra_status umbra_video_output_set_source(umbra_video_output *output, umbra_video *source)
{
    umbra_video_settings *settings = &output->settings.writer;
    if (output->source || output->writer)
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "a source is given once, before the first frame");
    if (((const umbra_object *)source)->context != output->context)
        return UMBRA_BAD_ARGUMENT("the source belongs to another context");
    output->source = umbra_object_retain(source);
    umbra_video_take_range(source); /* forgets what was read before this output existed */
    output->rotation = settings->container->is_quicktime ? umbra_video_rotation(source) : 0;
    settings->source = umbra_video_get_facts(source);
    settings->source_container = umbra_container_of(umbra_extension_of(umbra_video_path(source)));
    return UMBRA_OK;
}

static umbra_status is_transparent(umbra_image *picture, bool *out)
{
    umbra_image *image;
    umbra_buffer *holder;
    const void *pixels;
    UMBRA_TRY(umbra_render_new(picture, UMBRA_RGBA8, &image));
    umbra_status status = umbra_image_view(image, &pixels, &holder);
    size_t count = (size_t)umbra_image_width(image) * umbra_image_height(image);
    for (size_t i = 0; status == UMBRA_OK && i < count && !*out; i++)
        *out = ((const uint8_t *)pixels)[4 * i + 3] < UINT8_MAX;
    umbra_buffer_release(holder);
    umbra_image_release(image);
    return status;
}

/* A chain with a key or a fade needs alpha, even if its first frame is opaque. */
static umbra_status needs_alpha(const umbra_video_output *self, umbra_image *picture, bool *out)
{
    const umbra_video_settings *settings = &self->settings.writer;
    *out = settings->alpha == UMBRA_WANTED;
    if (settings->alpha != UMBRA_UNSPECIFIED)
        return UMBRA_OK;
    *out = (settings->source && settings->source->first.layout.has_alpha) ||
           umbra_may_gain_alpha(picture);
    return *out ? UMBRA_OK : is_transparent(picture, out);
}

static const umbra_metadata *source_metadata(const umbra_video_output *self,
                                             const umbra_image *picture)
{
    return self->source ? umbra_video_metadata(self->source) : umbra_image_metadata(picture);
}

/* If the colour space is unchanged, the source's own tags are kept, because they are more specific
 * than the colour space that umbra maps them to. */
static umbra_status describe_colors(umbra_video_output *self, umbra_image *picture,
                                    umbra_first_frame *out)
{
    const umbra_metadata *own = source_metadata(self, picture);
    const umbra_video_facts *source = self->settings.writer.source;
    const umbra_color_space *space = &self->settings.color.space;
    umbra_image *signal;
    UMBRA_TRY(umbra_video_to_signal(picture, own, NULL, &self->settings.color, &signal));
    umbra_image_release(signal);
    bool is_kept = own && own->primaries == space->primaries && own->transfer == space->transfer;
    out->has_source_colors = source && is_kept;
    out->primaries = out->has_source_colors ? source->first.primaries : space->primaries;
    out->transfer = out->has_source_colors ? source->first.transfer : space->transfer;
    out->is_hdr = umbra_is_hdr(space);
    if (is_kept && out->is_hdr)
        out->mastering = own->mastering;
    else
        out->mastering.max_cll = umbra_stated_peak(&self->settings.color);
    return UMBRA_OK;
}

static umbra_status choose_metadata(const umbra_video_output *self, const umbra_image *picture,
                                    umbra_metadata *out)
{
    const umbra_output_settings *settings = &self->settings;
    if (settings->chosen_metadata) {
        *out = *settings->chosen_metadata;
        return UMBRA_OK;
    }
    return umbra_metadata_choose(
        settings->writer.kept_tags == UMBRA_ALL_TAGS ? &UMBRA_TEXT("metadata", "all") : NULL,
        settings->own_metadata ? settings->own_metadata : source_metadata(self, picture), out);
}

/* Opens the writer. The source's cover art has not been through the user's code, so the first frame
 * replaces it. */
static umbra_status start(umbra_video_output *self, umbra_image *upright, umbra_image *stored,
                          double seconds)
{
    umbra_writer_wants wants;
    umbra_metadata metadata;
    double aspect = self->settings.pixel_aspect;
    umbra_first_frame first = {umbra_image_width(stored), umbra_image_height(stored), seconds,
                               .angle = self->rotation, .metadata = &metadata};
    aspect = aspect ? aspect : umbra_pixel_aspect_of(upright);
    first.pixel_aspect = self->rotation % 180 ? 1 / aspect : aspect;
    UMBRA_TRY(umbra_video_writer_open(&self->settings.writer, &wants, &self->writer));
    UMBRA_TRY(describe_colors(self, upright, &first));
    UMBRA_TRY(choose_metadata(self, upright, &metadata));
    if (wants.alpha)
        UMBRA_TRY(needs_alpha(self, upright, &first.has_alpha));
    void *cover = NULL;
    if (wants.cover)
        UMBRA_TRY(umbra_image_encode(upright, "jpg",
                                     &UMBRA_STRUCT(umbra_save_options,
                                                   .args = &UMBRA_TEXT("metadata", "none"),
                                                   .arg_count = 1),
                                     &cover, &first.cover_bytes));
    first.cover = cover;
    umbra_status status =
        umbra_video_writer_start(self->writer, &first, &self->file, &self->packer.layout);
    umbra_free(cover);
    return status;
}

/* A failure here has lost frames, so the file can never be finished. Running out of memory is
 * reported as a file error, because calling again cannot help. */
static umbra_status fail_permanently(umbra_video_output *self, umbra_status status)
{
    self->has_failed |= status != UMBRA_OK;
    return status == UMBRA_ERROR_MEMORY ? UMBRA_ERROR_FILE : status;
}

static umbra_status check_not_failed(const umbra_video_output *self)
{
    return self->has_failed ? UMBRA_FAIL(UMBRA_ERROR_STATE, "an earlier frame could not be written")
                            : UMBRA_OK;
}

static umbra_status pass_to_encoder(umbra_video_output *self, size_t frames_left)
{
    while (self->pending_count > frames_left) {
        pending_frame oldest = self->pending[0];
        UMBRA_TRY(umbra_wait_for_slot(oldest.slot));
        memmove(self->pending, self->pending + 1, --self->pending_count * sizeof oldest);
        UMBRA_TRY(umbra_video_writer_add(self->writer, oldest.slot, oldest.seconds));
    }
    return UMBRA_OK;
}

static umbra_status commit_frame(umbra_video_output *self, umbra_image *picture, double seconds)
{
    static const float black[3] = {0};
    bool keeps_alpha =
        self->packer.layout.has_alpha && self->settings.writer.alpha != UMBRA_UNWANTED;
    umbra_image *signal;
    umbra_frame_slot *slot;
    UMBRA_TRY(umbra_video_to_signal(picture, NULL, keeps_alpha ? NULL : black,
                                    &self->settings.color, &signal));
    umbra_status status = umbra_pack_frame(&self->packer, signal, &self->pool, &slot);
    umbra_image_release(signal);
    if (status == UMBRA_OK)
        self->pending[self->pending_count++] = (pending_frame){slot, seconds};
    return status;
}

static umbra_status add(umbra_video_output *self, umbra_image *upright, double seconds,
                        umbra_text *omissions)
{
    umbra_image *stored = umbra_image_retain(upright);
    if (self->rotation)
        UMBRA_TRY(umbra_extend_chain(
            &stored, "geometry/rotate.glsl",
            UMBRA_ARGS(UMBRA_IMAGE("src", stored), UMBRA_NUMBER("angle", -self->rotation))));
    umbra_status status = UMBRA_OK;
    if (!self->has_started) {
        status = fail_permanently(self, start(self, upright, stored, seconds));
        self->has_started = status == UMBRA_OK;
        if (self->has_started)
            umbra_text_print(omissions, "%s", umbra_video_writer_omissions(self->writer));
    }
    if (status == UMBRA_OK)
        status = commit_frame(self, stored, seconds);
    umbra_image_release(stored);
    UMBRA_TRY(status);
    return fail_permanently(self, pass_to_encoder(self, FRAMES_IN_FLIGHT));
}

/* A recipe that reads a large file can only run in tiles, so it is rendered to an image first. */
umbra_status umbra_video_output_add(umbra_video_output *output, umbra_image *picture,
                                    double seconds, umbra_text *omissions)
{
    UMBRA_TRY(check_not_failed(output));
    umbra_video_range range =
        output->source ? umbra_video_take_range(output->source) : UMBRA_WHOLE_VIDEO;
    if (!output->has_started)
        output->settings.writer.source_range = range;
    if (!umbra_recipe_is_tiled(picture))
        return add(output, picture, seconds, omissions);
    umbra_image *image;
    UMBRA_TRY(umbra_render_new(picture, UMBRA_RGBA32F, &image));
    umbra_status status = add(output, image, seconds, omissions);
    umbra_image_release(image);
    return status;
}

static umbra_status finish(umbra_video_output *self)
{
    umbra_writer host = self->context->writer;
    const umbra_stream *file = &self->file;
    UMBRA_TRY(pass_to_encoder(self, 0));
    UMBRA_TRY(umbra_video_writer_finish(self->writer));
    if (file->file)
        return umbra_file_publish(file->file);
    return host.write ? host.write(host.user, self->path, file->bytes, (size_t)file->length,
                                   self->settings.keeps_existing)
                      : umbra_file_replace(self->path, file->bytes, (size_t)file->length,
                                           file_flags(self));
}

umbra_status umbra_video_output_finish(umbra_video_output *output)
{
    UMBRA_TRY(check_not_failed(output));
    return fail_permanently(output, finish(output));
}

void umbra_video_output_close(umbra_video_output *output)
{
    if (!output)
        return;
    umbra_video_writer_close(output->writer);
    umbra_packer_clear(&output->packer);
    umbra_frame_pool_clear(&output->pool);
    umbra_stream_close(&output->file);
    umbra_free_output_settings(&output->settings);
    umbra_video_release(output->source);
    free(output);
}
