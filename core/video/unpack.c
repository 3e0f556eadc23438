#include "video/unpack.h"

#include "files/color.h"
#include "runtime/encode.h"
#include "video/samples.h"
#include "video/slots.h"

#include <math.h>

static void release_planes(umbra_image *planes[UMBRA_PLANE_COUNT])
{
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        umbra_image_release(planes[i]);
        planes[i] = NULL;
    }
}

void umbra_drop_frame(umbra_held_frame *frame)
{
    const umbra_frame_slot *slot = frame->decoded.slot;
    if (slot)
        umbra_queue_wait(&slot->buffer->object.context->queue, slot->buffer->last_use, INFINITY);
    release_planes(frame->planes);
    umbra_free_frame(&frame->decoded);
}

umbra_status umbra_extend_chain(umbra_image **image, const char *path, const umbra_arg *args,
                                size_t count)
{
    umbra_image *input = *image;
    umbra_status status = umbra_built_in_recipe(input->context, path, args, count, image);
    umbra_image_release(input);
    return status;
}

static int quarter_turns(const umbra_unpacking *how, const umbra_decoded_frame *frame)
{
    return how->ignores_orientation ? 0 : (int)lround(frame->angle / 90) & 3;
}

void umbra_size_of_frame(const umbra_unpacking *how, const umbra_decoded_frame *frame,
                         uint32_t size[2])
{
    int swaps = quarter_turns(how, frame) % 2;
    size[0] = frame->size[swaps];
    size[1] = frame->size[!swaps];
}

/* Players show SDR video as if its primaries and transfer function were sRGB's, so such values are
 * not converted. */
static umbra_color_space color_space_of(const umbra_decoded_frame *frame)
{
    enum {
        CURVE_BT709 = 1,
        CURVE_GAMMA_22 = 4,
        CURVE_GAMMA_28 = 5,
        LAST_SDR_PRIMARIES = 7,
        EBU = 22
    };
    umbra_color_space tagged = umbra_color_space_of(frame->primaries, frame->transfer);
    if (umbra_is_hdr(&tagged) || (frame->primaries > LAST_SDR_PRIMARIES && frame->primaries != EBU))
        return tagged;
    bool is_plain = frame->transfer == CURVE_GAMMA_22 || frame->transfer == CURVE_GAMMA_28 ||
                    frame->transfer == UMBRA_CODE_UNSPECIFIED;
    return umbra_color_space_of(UMBRA_PRIMARIES_BT709, is_plain ? CURVE_BT709 : frame->transfer);
}

umbra_metadata umbra_metadata_of_frame(const umbra_unpacking *how, const umbra_decoded_frame *frame)
{
    umbra_metadata metadata = *how->tags;
    umbra_color_space space = color_space_of(frame);
    const umbra_mastering *mastering = &frame->mastering;
    umbra_describe_color_space(
        &space, mastering->max_cll ? mastering->max_cll : mastering->max_nits, &metadata);
    metadata.mastering = *mastering;
    metadata.frames = 1;
    metadata.lacks_alpha = !frame->layout.has_alpha;
    metadata.pixel_aspect =
        quarter_turns(how, frame) % 2 ? 1 / frame->pixel_aspect : frame->pixel_aspect;
    return metadata;
}

static umbra_status encode_upload(const umbra_unpacking *how, umbra_held_frame *frame,
                                  umbra_command_buffer *cb)
{
    const umbra_decoded_frame *decoded = &frame->decoded;
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        umbra_plane plane = decoded->planes[i];
        if (!plane.width)
            continue;
        UMBRA_TRY(umbra_image_create(how->pool->context, plane.width, plane.height,
                                     umbra_plane_format(&decoded->layout), &frame->planes[i]));
        UMBRA_TRY(umbra_copy_plane(cb, decoded->slot, plane, frame->planes[i], true));
    }
    /* A recipe has the metadata of its first stored image. */
    umbra_metadata metadata = umbra_metadata_of_frame(how, decoded);
    UMBRA_TRY(umbra_image_set_metadata(frame->planes[0], &metadata));
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++)
        if (frame->planes[i])
            umbra_gpu_image_will_be_replaced(umbra_as_stored(frame->planes[i])->gpu);
    return umbra_command_buffer_commit(cb);
}

static umbra_status upload(const umbra_unpacking *how, umbra_held_frame *frame)
{
    if (frame->planes[0])
        return UMBRA_OK;
    umbra_command_buffer *cb;
    UMBRA_TRY(umbra_stage_frame(&frame->decoded, how->pool));
    UMBRA_TRY(umbra_command_buffer_create(how->pool->context, NULL, &cb));
    umbra_status status = encode_upload(how, frame, cb);
    umbra_command_buffer_release(cb);
    if (status != UMBRA_OK)
        release_planes(frame->planes);
    return status;
}

static bool is_alike(const umbra_held_frame *frame, const umbra_held_frame *other)
{
    const umbra_frame_layout *a = &frame->decoded.layout, *b = &other->decoded.layout;
    return other->decoded.own && a->width == b->width && a->height == b->height &&
           a->bits == b->bits && a->is_gray == b->is_gray && a->has_alpha == b->has_alpha &&
           a->chroma_step[0] == b->chroma_step[0] && a->chroma_step[1] == b->chroma_step[1];
}

/* At either end of a video, the one neighbour is used as both. In every plane the rows alternate
 * between the two fields, even if chroma has half as many rows. */
static umbra_status deinterlace(const umbra_unpacking *how, umbra_frame_window *window,
                                bool is_second, umbra_image *out[UMBRA_PLANE_COUNT])
{
    umbra_held_frame *current = &window->current;
    const umbra_decoded_frame *frame = &current->decoded;
    umbra_held_frame *next = is_alike(current, &window->next) ? &window->next : NULL;
    umbra_held_frame *previous = is_alike(current, &window->previous) ? &window->previous
                                 : next                               ? next
                                                                      : current;
    next = next ? next : previous;
    UMBRA_TRY(upload(how, previous));
    UMBRA_TRY(upload(how, next));
    bool has_odd_rows = (frame->fields == UMBRA_BOTTOM_FIELD_FIRST) != is_second;
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        uint32_t step = umbra_plane_step(&frame->layout, i, 1);
        uint32_t top = frame->origin[1] / step,
                 bottom = (frame->origin[1] + frame->size[1] - 1) / step;
        if (current->planes[i])
            UMBRA_TRY(umbra_built_in_recipe(how->pool->context, "video/parts/deinterlace.glsl",
                                            UMBRA_ARGS(UMBRA_IMAGE("current", current->planes[i]),
                                                       UMBRA_IMAGE("previous", previous->planes[i]),
                                                       UMBRA_IMAGE("next", next->planes[i]),
                                                       UMBRA_NUMBERS("rows", top, bottom),
                                                       UMBRA_NUMBER("parity", has_odd_rows),
                                                       UMBRA_NUMBER("is_second", is_second),
                                                       UMBRA_NUMBER("is_alone", next == current)),
                                            &out[i]));
    }
    return UMBRA_OK;
}

static umbra_status join_planes(const umbra_unpacking *how, const umbra_decoded_frame *frame,
                                umbra_image *const planes[UMBRA_PLANE_COUNT], umbra_image **out)
{
    /* For each number of quarter turns: the step through the frame for one output pixel to the
     * right, and then the step for one pixel down. */
    static const double turned_axes[4][4] = {
        {1, 0, 0, 1}, {0, -1, 1, 0}, {-1, 0, 0, -1}, {0, 1, -1, 0}};
    const umbra_frame_layout *layout = &frame->layout;
    const double *turn = turned_axes[quarter_turns(how, frame)];
    double sign = frame->is_mirrored && !how->ignores_orientation ? -1 : 1;
    const double axes[] = {sign * turn[0], turn[1], sign * turn[2], turn[3]};
    const double shown[] = {frame->origin[0], frame->origin[1],
                            frame->origin[0] + frame->size[0] - 1,
                            frame->origin[1] + frame->size[1] - 1};
    uint32_t size[2];
    umbra_size_of_frame(how, frame, size);

    umbra_sample_coding coding = umbra_coding_of(layout);
    umbra_matrix to_rgb = umbra_matrix_inverse(coding.to_codes);
    for (int i = 0; layout->is_gray && i < 3; i++)
        to_rgb.rows[i][1] = to_rgb.rows[i][2] = 0;
    double columns[9];
    return umbra_built_in_recipe(
        how->pool->context, "video/parts/join_planes.glsl",
        UMBRA_ARGS(UMBRA_IMAGE("first", planes[0]),
                   UMBRA_IMAGE("second", planes[layout->is_gray ? 0 : 1]),
                   UMBRA_IMAGE("third", planes[layout->is_gray ? 0 : 2]),
                   UMBRA_IMAGE("alpha", planes[layout->has_alpha ? UMBRA_ALPHA_PLANE : 0]),
                   UMBRA_BOOLEAN("has_alpha", layout->has_alpha),
                   UMBRA_TEXT("across", umbra_siting_of(layout, 0)),
                   UMBRA_TEXT("down", umbra_siting_of(layout, 1)),
                   UMBRA_NUMBERS("shown", shown[0], shown[1], shown[2], shown[3]),
                   UMBRA_NUMBERS("corner", shown[axes[0] + axes[2] < 0 ? 2 : 0],
                                 shown[axes[1] + axes[3] < 0 ? 3 : 1]),
                   UMBRA_NUMBERS("axes", axes[0], axes[1], axes[2], axes[3]),
                   umbra_matrix_arg("to_rgb", to_rgb, 1 / coding.unit, columns),
                   UMBRA_NUMBERS("black", coding.black[0] * coding.unit,
                                 coding.black[1] * coding.unit, coding.black[2] * coding.unit),
                   UMBRA_NUMBER("opaque", coding.top * coding.unit),
                   UMBRA_NUMBERS("size", size[0], size[1])),
        out);
}

static umbra_status make_signal(const umbra_unpacking *how, umbra_frame_window *window,
                                bool is_second_field, umbra_image **out)
{
    const umbra_decoded_frame *frame = &window->current.decoded;
    UMBRA_TRY(upload(how, &window->current));
    if (frame->fields == UMBRA_PROGRESSIVE)
        return join_planes(how, frame, window->current.planes, out);
    umbra_image *planes[UMBRA_PLANE_COUNT] = {0};
    umbra_status status = deinterlace(how, window, is_second_field, planes);
    if (status == UMBRA_OK)
        status = join_planes(how, frame, planes, out);
    release_planes(planes);
    return status;
}

umbra_status umbra_unpack_frame(const umbra_unpacking *how, umbra_frame_window *window,
                                bool is_second_field, umbra_image **out)
{
    umbra_image *signal;
    UMBRA_TRY(make_signal(how, window, is_second_field, &signal));
    umbra_status status = umbra_from_signal(signal, umbra_image_metadata(window->current.planes[0]),
                                            how->keeps_signal, out);
    umbra_image_release(signal);
    UMBRA_TRY(status);
    double angle = window->current.decoded.angle, rest = angle - 90 * round(angle / 90);
    if (how->ignores_orientation || rest == 0)
        return UMBRA_OK;
    return umbra_extend_chain(
        out, "geometry/rotate.glsl",
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_NUMBER("angle", rest),
                   UMBRA_NUMBERS("size", umbra_image_width(*out), umbra_image_height(*out))));
}
