#include "lower/launch.h"

#include "graph/arguments.h"
#include "graph/layers.h"

/* Takes a buffer, or {buffer, offset}. */
static umbra_status read_indirect(const umbra_node *node, umbra_start *out, size_t count_bytes)
{
    const umbra_arg *arg = node->options[UMBRA_OPTION_INDIRECT];
    uint64_t *offset = &out->launch.indirect_offset;
    umbra_buffer *buffer;
    if (arg->type == UMBRA_ARG_ITEMS && arg->count == 2) {
        umbra_arg second = arg->as.items[1];
        second.name = "offset";
        UMBRA_TRY(umbra_read_whole(&second, (umbra_whole_range){1, 1, 0, UINT32_MAX}, offset));
        arg = arg->as.items;
    }
    UMBRA_TRY(umbra_read_buffer("indirect", arg, &buffer));
    if (*offset % 4 || *offset + count_bytes > buffer->bytes)
        return UMBRA_BAD_ARGUMENT("'indirect' needs %zu bytes at an offset that is a multiple of "
                                  "4, got offset %llu in %zu bytes",
                                  count_bytes, (unsigned long long)*offset, buffer->bytes);
    out->indirect = buffer;
    return UMBRA_OK;
}

static umbra_status read_grid(const umbra_node *node, umbra_start *out)
{
    const umbra_arg *grid = node->options[UMBRA_OPTION_GRID];
    const umbra_image *image = node->target;
    if (node->options[UMBRA_OPTION_INDIRECT])
        return grid ? UMBRA_BAD_ARGUMENT("takes 'grid' or 'indirect', not both")
                    : read_indirect(node, out, sizeof(uint32_t[3]));
    uint64_t threads[3] = {1, 1, 1};
    if (grid) {
        UMBRA_TRY(umbra_read_whole(grid, (umbra_whole_range){1, 3, 0, UINT32_MAX}, threads));
    } else if (image || node->width || node->gives_image) {
        threads[0] = image ? image->type.shape.width : node->width;
        threads[1] = image ? image->type.shape.height : node->height;
        threads[2] = umbra_runs_layer_by_layer(node)
                         ? 1
                         : umbra_layer_count(image ? image->type.shape.layers : node->layers);
    } else {
        return UMBRA_BAD_ARGUMENT("missing argument 'grid' (the number of threads), or 'indirect'");
    }
    const uint32_t *most = node->library->traits.max_groups;
    for (int axis = 0; axis < 3; axis++) {
        uint64_t groups = umbra_divide_up(threads[axis], node->program->signature.group[axis]);
        if (groups > most[axis])
            return UMBRA_UNSUPPORTED(
                "'grid' needs %llu workgroups along %c, past the device's limit of %u",
                (unsigned long long)groups, "xyz"[axis], most[axis]);
        out->launch.counts[axis] = (uint32_t)groups;
    }
    return UMBRA_OK;
}

umbra_format umbra_deepest_target(const umbra_node *node)
{
    bool blends = node->program->state.blend != UMBRA_BLEND_NONE;
    return blends && !node->library->traits.formats[UMBRA_RGBA32F].blends ? UMBRA_RGBA16F
                                                                          : UMBRA_RGBA32F;
}

static umbra_status read_target(const umbra_node *node, umbra_start *out)
{
    bool blends = node->program->state.blend != UMBRA_BLEND_NONE;
    if (node->options[UMBRA_OPTION_CLEAR])
        UMBRA_TRY(umbra_read_vector(NULL, "clear", node->options[UMBRA_OPTION_CLEAR], 4,
                                    out->launch.clear));
    out->launch.clears = node->options[UMBRA_OPTION_CLEAR] || !node->dst;
    out->format = node->dst ? node->dst->type.shape.format : umbra_deepest_target(node);
    umbra_format_traits can = node->library->traits.formats[out->format];
    if (UMBRA_MAX(node->width, node->height) > node->library->traits.max_target_size)
        return UMBRA_UNSUPPORTED(
            "%u x %u is past the device's limit for drawing, of %u pixels a side", node->width,
            node->height, node->library->traits.max_target_size);
    if (!can.renders || (blends && !can.blends))
        return UMBRA_UNSUPPORTED("the device cannot %s into %s", blends ? "blend" : "draw",
                                 umbra_format_name(out->format));
    return UMBRA_OK;
}

static umbra_status read_draw(const umbra_node *node, umbra_start *out)
{
    const umbra_arg *const *options = node->options;
    const umbra_program *program = node->program;
    const umbra_whole_range any_count = {1, 1, 0, INT32_MAX};
    uint32_t stride = program->shaders.interface.vertex_bytes;
    uint64_t available = UINT64_MAX, count = program->covers_target ? 3 : UINT64_MAX, instances = 1;
    UMBRA_TRY(read_target(node, out));
    if (stride) {
        umbra_buffer *vertices;
        if (!options[UMBRA_OPTION_VERTICES])
            return UMBRA_BAD_ARGUMENT("missing argument 'vertices' (a buffer, %u bytes a vertex)",
                                      stride);
        UMBRA_TRY(umbra_read_buffer("vertices", options[UMBRA_OPTION_VERTICES], &vertices));
        out->vertices = vertices;
        count = available = vertices->bytes / stride;
        if (vertices->bytes % stride && !options[UMBRA_OPTION_VERTEX_COUNT] &&
            !options[UMBRA_OPTION_INDIRECT])
            return UMBRA_BAD_ARGUMENT(
                "'vertices' has %zu bytes, but the shader reads %u bytes a vertex", vertices->bytes,
                stride);
    }
    if (options[UMBRA_OPTION_INDIRECT])
        return options[UMBRA_OPTION_VERTEX_COUNT] || options[UMBRA_OPTION_INSTANCES]
                   ? UMBRA_BAD_ARGUMENT("'indirect' takes the place of 'count' and 'instances'")
                   : read_indirect(node, out, sizeof(uint32_t[4]));
    if (options[UMBRA_OPTION_VERTEX_COUNT])
        UMBRA_TRY(umbra_read_whole(options[UMBRA_OPTION_VERTEX_COUNT], any_count, &count));
    if (options[UMBRA_OPTION_INSTANCES])
        UMBRA_TRY(umbra_read_whole(options[UMBRA_OPTION_INSTANCES], any_count, &instances));
    if (count == UINT64_MAX)
        return UMBRA_BAD_ARGUMENT("missing argument 'count' (the number of vertices)");
    if (count > available)
        return UMBRA_BAD_ARGUMENT("'count' is %llu, but 'vertices' holds %llu of %u bytes each",
                                  (unsigned long long)count, (unsigned long long)available, stride);
    out->launch.counts[0] = (uint32_t)count;
    out->launch.counts[1] = (uint32_t)instances;
    return UMBRA_OK;
}

umbra_status umbra_read_start(const umbra_node *node, umbra_start *out)
{
    *out = (umbra_start){0};
    return node->program->signature.info.kind == UMBRA_KERNEL_RENDER ? read_draw(node, out)
                                                                     : read_grid(node, out);
}
