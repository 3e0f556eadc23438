/* Block compression: a thread for each block of 4 x 4 pixels. */
#include "composites/composite.h"

static int number_of_format(const umbra_node *node)
{
    return umbra_forward(node, "format", NULL).as.text[2] - '0';
}

static umbra_status infer_compress(umbra_node *node)
{
    int format = number_of_format(node);
    uint32_t most = umbra_traits_of(node)->max_storage_bytes;
    UMBRA_TRY(umbra_need_size(node));
    node->buffer_bytes = umbra_divide_up(node->width, 4) * umbra_divide_up(node->height, 4) *
                         (format == 1 || format == 4 ? 8 : 16);
    return node->buffer_bytes <= most
               ? umbra_keep_size(node)
               : UMBRA_UNSUPPORTED("%zu bytes of blocks are past the device's limit of %u",
                                   node->buffer_bytes, most);
}

static umbra_status compress(const umbra_call *call, umbra_image **out)
{
    (void)out;
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    int format = number_of_format(call->node);
    umbra_helper helper = {.path = format == 7 ? "texture/parts/compress_bc7.glsl"
                                               : "texture/parts/compress_bc1_to_5.glsl"};
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", src),
                   format == 7 ? (umbra_arg){0} : UMBRA_NUMBER("BC", format),
                   UMBRA_BUFFER("blocks", call->node->buffer),
                   UMBRA_NUMBERS("grid", (double)umbra_divide_up(call->width, 4),
                                 (double)umbra_divide_up(call->height, 4))),
        NULL);
}

const umbra_kernel_class umbra_composite_compress = {.infer = infer_compress, .lower = compress};
