#include "lower/blit.h"

#include "graph/layers.h"

/* The source or the destination of a copy. */
typedef struct end {
    const char *name;
    umbra_image *image;
    umbra_buffer *buffer;
    umbra_image_shape shape;
} end;

static umbra_status record_end(umbra_recording *recording, end at, umbra_operand_kind use,
                               umbra_operand *out)
{
    return at.image ? umbra_record_image(recording, at.image, use, out)
                    : umbra_record_buffer(recording, at.buffer, use, out);
}

static bool covers(end at, const umbra_region *region)
{
    return at.image && region->size[0] == at.shape.width && region->size[1] == at.shape.height;
}

static umbra_status record_copy(umbra_recording *recording, end src, end dst,
                                const umbra_region *region)
{
    umbra_operand from, to;
    UMBRA_TRY(record_end(recording, dst,
                         covers(dst, region) ? UMBRA_OPERAND_REPLACE : UMBRA_OPERAND_UPDATE, &to));
    UMBRA_TRY(record_end(recording, src, UMBRA_OPERAND_READ, &from));
    return umbra_record_blit(recording, UMBRA_PASS_COPY, from, to, region);
}

umbra_status umbra_snapshot_buffer(const umbra_call *call, umbra_buffer **buffer)
{
    end src = {.buffer = *buffer};
    UMBRA_TRY(umbra_plan_buffer(umbra_recording_of(call), src.buffer->bytes, buffer));
    return record_copy(umbra_recording_of(call), src, (end){.buffer = *buffer},
                       &(umbra_region){.size = {src.buffer->bytes}});
}

static umbra_status read_end(const umbra_arg *arg, bool is_written, end *out)
{
    *out = (end){.name = is_written ? "dst" : "src"};
    if (arg->type == UMBRA_ARG_BUFFER)
        return umbra_read_buffer(out->name, arg, &out->buffer);
    if (arg->type != UMBRA_ARG_IMAGE)
        return UMBRA_MISMATCH(out->name, arg, "an image or a buffer");
    out->shape = arg->as.image->type.shape;
    return (is_written ? umbra_read_target : umbra_read_image)(out->name, arg, &out->image);
}

/* Reads {x, y} in pixels if `in_image` is true, and else a number of bytes. */
static umbra_status read_amount(const umbra_arg *arg, bool in_image, double least, uint64_t out[2])
{
    size_t count = in_image ? 2 : 1;
    return arg ? umbra_read_whole(
                     arg, (umbra_whole_range){count, count, least, in_image ? INT32_MAX : 0x1p48},
                     out)
               : UMBRA_OK;
}

/* `image` is whichever end of the copy is an image, or NULL if both are buffers. */
static umbra_status check_bounds(end at, const uint64_t corner[2], const uint64_t size[2],
                                 const end *image)
{
    typedef unsigned long long count;
    if (at.image) {
        umbra_image_shape shape = at.shape;
        if (corner[0] + size[0] <= shape.width && corner[1] + size[1] <= shape.height)
            return UMBRA_OK;
        return UMBRA_BAD_ARGUMENT(
            "%llu x %llu pixels at (%llu, %llu) do not fit in '%s', which is %u x %u",
            (count)size[0], (count)size[1], (count)corner[0], (count)corner[1], at.name,
            shape.width, shape.height);
    }
    uint64_t pixel = image ? umbra_format_pixel_bytes(image->shape.format) : 1;
    uint64_t bytes = image ? size[0] * size[1] * umbra_layer_count(image->shape.layers) * pixel
                           : size[0],
             step = image ? UMBRA_MAX(pixel, 4) : 1;
    if (corner[0] + bytes > at.buffer->bytes)
        return UMBRA_BAD_ARGUMENT("%llu bytes at offset %llu do not fit in '%s', which has %zu",
                                  (count)bytes, (count)corner[0], at.name, at.buffer->bytes);
    if (corner[0] % step)
        return UMBRA_BAD_ARGUMENT("the offset in '%s' must be a multiple of %llu, got %llu",
                                  at.name, (count)step, (count)corner[0]);
    return UMBRA_OK;
}

/* The result is at least 1, so that a start beyond the end fails the bounds check. */
static uint64_t rest_of(uint64_t length, uint64_t start)
{
    return length > start ? length - start : 1;
}

/* Without `size`, it copies all of the source from `from` on, or fills an image from a buffer. */
static umbra_status read_region(end src, end dst, const umbra_arg *const amounts[3],
                                umbra_region *out)
{
    const end *image = src.image ? &src : dst.image ? &dst : NULL;
    *out = (umbra_region){0};
    UMBRA_TRY(read_amount(amounts[0], src.image, 0, out->from));
    UMBRA_TRY(read_amount(amounts[1], dst.image, 0, out->to));
    const uint64_t *corner = src.image || !image ? out->from : out->to;
    out->size[0] = rest_of(image ? image->shape.width : src.buffer->bytes, corner[0]);
    out->size[1] = image ? rest_of(image->shape.height, corner[1]) : 1;
    UMBRA_TRY(read_amount(amounts[2], image, 1, out->size));
    if (dst.image)
        UMBRA_TRY(check_bounds(dst, out->to, out->size, image));
    UMBRA_TRY(check_bounds(src, out->from, out->size, image));
    return check_bounds(dst, out->to, out->size, image);
}

enum { SRC, DST, AMOUNTS };

static umbra_status read_copy(const umbra_node *node, end *src, end *dst, umbra_region *region)
{
    UMBRA_TRY(read_end(node->given[SRC], false, src));
    UMBRA_TRY(read_end(node->given[DST], true, dst));
    if (src->image && !src->shape.width) {
        if (!dst->image)
            return UMBRA_FAIL(UMBRA_ERROR_UNSIZED,
                              "'src' has no size: add `size = {width, height}` to its pass");
        src->shape.width = dst->shape.width;
        src->shape.height = dst->shape.height;
        src->shape.layers = src->shape.layers ? src->shape.layers : dst->shape.layers;
    }
    if (src->image && dst->image && src->shape.layers != dst->shape.layers)
        UMBRA_TRY(umbra_need_layers("src", src->image, dst->shape.layers, "'dst'"));
    return read_region(*src, *dst, node->given + AMOUNTS, region);
}

static umbra_status infer_copy(umbra_node *node)
{
    end src, dst;
    umbra_region region;
    UMBRA_TRY(read_copy(node, &src, &dst, &region));
    node->gives_image = false;
    node->target = dst.image;
    node->width = src.shape.width;
    node->height = src.shape.height;
    node->layers = src.shape.layers;
    if (dst.image)
        node->results->type =
            src.image && covers(dst, &region) ? src.image->type : umbra_stored_type(dst.shape);
    return UMBRA_OK;
}

static umbra_status lower_copy(const umbra_call *call, umbra_image **results)
{
    (void)results;
    umbra_recording *recording = umbra_recording_of(call);
    end src, dst;
    umbra_region region;
    UMBRA_TRY(read_copy(call->node, &src, &dst, &region));
    if (dst.image)
        UMBRA_TRY(umbra_plan_stored(recording, dst.image, &dst.image));
    if (src.image) {
        const umbra_stored_image *stored = umbra_as_stored(src.image);
        UMBRA_TRY(umbra_input_of(call, src.image, &src.image));
        umbra_format format = (dst.image ? dst : src).shape.format;
        bool converts = !stored || stored->is_depth || src.shape.format != format;
        if (converts && covers(src, &region) && covers(dst, &region))
            return umbra_assign(call, dst.image, &src.image);
        if (converts)
            UMBRA_TRY(umbra_convert(call, format, false, &src.image));
        else if (src.image == dst.image)
            UMBRA_TRY(umbra_snapshot(recording, &src.image));
    } else if (src.buffer == dst.buffer) {
        UMBRA_TRY(umbra_snapshot_buffer(call, &src.buffer));
    }
    return record_copy(recording, src, dst, &region);
}

static const umbra_param copy_params[] = {
    {.name = "src", .type = "an image or a buffer", .required = true},
    {.name = "dst", .type = "an image or a buffer", .required = true},
    {.name = "from"},
    {.name = "to"},
    {.name = "size"}};

const umbra_composite_options umbra_copy_arguments = {
    .name = "copy", .params = copy_params, .param_count = UMBRA_COUNT(copy_params)};
const umbra_kernel_class umbra_copy_class = {
    .infer = infer_copy, .lower = lower_copy, .layering = UMBRA_CHECKS_OWN_LAYOUT, .is_blit = true};

static umbra_status read_fill(const umbra_node *node, end *dst, umbra_region *region)
{
    const umbra_arg *const *found = node->given;
    *dst = (end){.name = "dst"};
    *region = (umbra_region){0};
    UMBRA_TRY(umbra_read_buffer("dst", found[0], &dst->buffer));
    if (found[1])
        UMBRA_TRY(
            umbra_read_whole(found[1], (umbra_whole_range){1, 1, 0, UINT32_MAX}, &region->value));
    UMBRA_TRY(read_amount(found[2], false, 0, region->to));
    region->size[0] = rest_of(dst->buffer->bytes, region->to[0]);
    UMBRA_TRY(read_amount(found[3], false, 1, region->size));
    UMBRA_TRY(check_bounds(*dst, region->to, region->size, NULL));
    /* The device's buffer is padded to a whole word. */
    if (region->to[0] + region->size[0] == dst->buffer->bytes)
        region->size[0] = umbra_round_up(region->size[0], 4);
    if (region->to[0] % 4 || region->size[0] % 4)
        return UMBRA_BAD_ARGUMENT("'to' and 'size' must be multiples of 4");

    return UMBRA_OK;
}

static umbra_status infer_fill(umbra_node *node)
{
    node->gives_image = false;
    return read_fill(node, &(end){0}, &(umbra_region){0});
}

static umbra_status lower_fill(const umbra_call *call, umbra_image **results)
{
    (void)results;
    end dst;
    umbra_region region;
    umbra_operand to;
    UMBRA_TRY(read_fill(call->node, &dst, &region));
    UMBRA_TRY(record_end(umbra_recording_of(call), dst, UMBRA_OPERAND_UPDATE, &to));
    return umbra_record_blit(umbra_recording_of(call), UMBRA_PASS_FILL, (umbra_operand){0}, to,
                             &region);
}

static const umbra_param fill_params[] = {{.name = "dst", .type = "a buffer", .required = true},
                                          {.name = "value"},
                                          {.name = "to"},
                                          {.name = "size"}};

const umbra_composite_options umbra_fill_arguments = {
    .name = "fill", .params = fill_params, .param_count = UMBRA_COUNT(fill_params)};
const umbra_kernel_class umbra_fill_class = {
    .infer = infer_fill, .lower = lower_fill, .layering = UMBRA_CHECKS_OWN_LAYOUT, .is_blit = true};
