/* `mips` makes mip levels by averaging, and `prefilter` makes a cube map's levels by roughness.
 * Each level's means are kept as floats for the next level, so that rounding errors do not
 * accumulate. */
#include "composites/scan.h"
#include "graph/layers.h"
#include "lower/light.h"

#include <math.h>
#include <string.h>

enum { BLOCK_LEVELS = 3, ALPHA_STEPS = 4096, LAST_ALPHA_STEP = 4080, COUNTED_SIDE = 128 };

static umbra_status infer_levels(umbra_node *node)
{
    UMBRA_TRY(umbra_need_size(node));
    UMBRA_TRY(umbra_keep_size(node));
    umbra_image_shape shape = {node->width, node->height, .layers = node->layers};
    uint32_t most = 1 + umbra_most_mips(shape),
             held = node->dst ? 1 + node->dst->type.shape.mips : most;
    uint32_t levels =
        umbra_was_given(node, "levels") ? (uint32_t)umbra_number_of(node, "levels", 0) : held;
    if (levels > most || (node->dst && levels != held))
        return UMBRA_BAD_ARGUMENT("'levels' is %u, but %s %u", levels,
                                  node->dst ? "'dst' has" : "an image of this size has at most",
                                  held);
    node->results->type.shape.mips = levels - 1;
    return UMBRA_OK;
}

/* Gives the image that will hold the levels. */
static umbra_status make_levels(const umbra_call *call, umbra_image **out)
{
    *out = call->dst;
    return *out ? UMBRA_OK : umbra_scratch(call, call->node->results->type.shape, out);
}

static umbra_status infer_mips(umbra_node *node)
{
    bool is_normal = umbra_number_of(node, "normal", 0) != 0;
    if (is_normal && umbra_number_of(node, "srgb", 0) != 0)
        return UMBRA_BAD_ARGUMENT("takes 'srgb' or 'normal', not both");
    if (umbra_is_field(umbra_source_of(node)) && (is_normal || umbra_was_given(node, "coverage")))
        return UMBRA_BAD_ARGUMENT("'%s' needs a colour image, not a field",
                                  is_normal ? "normal" : "coverage");
    if (node->edge == UMBRA_EDGE_CLEAR ||
        (node->edge != UMBRA_EDGE_CLAMP && node->layers == UMBRA_CUBE))
        return UMBRA_BAD_ARGUMENT("'edge' must be %s", node->layers == UMBRA_CUBE
                                                           ? "clamp for a cube map"
                                                           : "clamp, wrap or mirror");
    return infer_levels(node);
}

typedef struct chain {
    const umbra_call *call;
    umbra_image *levels, *means;
    bool has_only_xy;
    umbra_buffer *first_alphas;
} chain;

/* Flags for what a helper kernel does in addition to filtering. */
enum { IS_FIRST = 1, CUTS = 2, COPIES = 4 };

static umbra_status lower_step(const chain *in, const char *path, unsigned flags,
                               const umbra_arg *args, size_t count)
{
    enum { CONSTANTS = 13, MOST_OTHERS = 8 };
    const umbra_node *node = in->call->node;
    bool is_data = node->options[UMBRA_OPTION_ALPHA] ? node->alpha == UMBRA_ALPHA_DATA
                                                     : umbra_number_of(node, "normal", 0) != 0;
    umbra_arg all[CONSTANTS + MOST_OTHERS] = {
        UMBRA_NUMBER("LAYOUT", umbra_layout_of(node->layers)),
        UMBRA_TEXT("FORMAT", umbra_format_name(in->levels->type.shape.format)),
        UMBRA_BOOLEAN("IS_FIRST", flags & IS_FIRST),
        UMBRA_BOOLEAN("CUTS", flags & CUTS),
        UMBRA_BOOLEAN("COPIES", flags & COPIES),
        UMBRA_NUMBER("EDGE", node->edge),
        UMBRA_BOOLEAN("CUBIC", umbra_choice_of(node, "filter")),
        umbra_forward(node, "srgb", "SRGB"),
        umbra_forward(node, "normal", "NORMAL"),
        UMBRA_BOOLEAN("ONLY_XY", in->has_only_xy),
        UMBRA_BOOLEAN("ALPHA_IS_DATA", is_data),
        UMBRA_BOOLEAN("GLOWS", umbra_may_glow(in->call, &node->results->type)),
        UMBRA_TEXT("filter", "nearest")};
    memcpy(all + CONSTANTS, args, count * sizeof *args);
    return umbra_lower_helper(in->call, &(umbra_helper){.path = path}, all, CONSTANTS + count,
                              NULL);
}

static umbra_status make_means(chain *in, uint32_t level)
{
    umbra_image_shape shape = umbra_level_shape(in->levels->type.shape, level);
    shape.format = UMBRA_RGBA32F;
    return umbra_scratch(in->call, shape, &in->means);
}

/* `cut` may be NULL. */
static umbra_status write_level(chain *in, uint32_t number, umbra_buffer *cut)
{
    umbra_image *from = in->means ? in->means : in->levels;
    umbra_planned_image level = umbra_planned_level(in->levels, number);
    unsigned flags = (in->means ? 0 : IS_FIRST) | (cut ? CUTS : 0);
    UMBRA_TRY(make_means(in, number));
    return lower_step(in, "texture/parts/mip_level.glsl", flags,
                      UMBRA_ARGS(UMBRA_IMAGE("src", from), UMBRA_IMAGE("level", &level.image),
                                 UMBRA_IMAGE("means", in->means),
                                 cut ? UMBRA_BUFFER("tests", cut) : (umbra_arg){0}));
}

static bool is_in_whole_blocks(const chain *in, uint32_t number)
{
    umbra_image_shape shape = umbra_level_shape(in->levels->type.shape, number);
    return number + BLOCK_LEVELS <= in->levels->type.shape.mips &&
           (shape.width | shape.height) % (1 << BLOCK_LEVELS) == 0;
}

/* Writes three levels, starting at level `number`. `src` is that level, or its means. */
static umbra_status write_three_levels(chain *in, uint32_t number, umbra_image *src)
{
    umbra_planned_image levels[BLOCK_LEVELS];
    for (uint32_t i = 0; i < BLOCK_LEVELS; i++)
        levels[i] = umbra_planned_level(in->levels, number + i);
    bool copies = src != in->levels;
    UMBRA_TRY(make_means(in, number + BLOCK_LEVELS));
    return lower_step(
        in, "texture/parts/mip_three.glsl", (copies ? COPIES : 0) | (number ? 0 : IS_FIRST),
        UMBRA_ARGS(
            UMBRA_IMAGE("src", src), UMBRA_IMAGE("level_1", &levels[1].image),
            UMBRA_IMAGE("level_2", &levels[2].image), UMBRA_IMAGE("means", in->means),

            copies ? UMBRA_IMAGE("level_0", number ? &levels->image : in->levels) : (umbra_arg){0},
            UMBRA_NUMBERS("grid", levels[1].image.type.shape.width, in->means->type.shape.height)));
}

/* Each layer of a stack keeps its own coverage. A cube map's faces are one picture. */
static uint32_t pictures_in(const chain *in)
{
    return UMBRA_MAX(umbra_count_if(in->call->layers, UMBRA_STACK), 1);
}

static umbra_status count_alphas(const chain *in, umbra_image *image, umbra_buffer **out)
{
    UMBRA_TRY(umbra_zeroed_words(in->call, (size_t)ALPHA_STEPS * pictures_in(in), out));
    return lower_step(
        in, "texture/parts/mip_count.glsl", 0,
        UMBRA_ARGS(
            UMBRA_IMAGE("src", image), UMBRA_BUFFER("counts", *out),

            UMBRA_NUMBERS("grid",
                          16.0 * (double)umbra_divide_up(image->type.shape.width, COUNTED_SIDE),
                          8.0 * (double)umbra_divide_up(image->type.shape.height, COUNTED_SIDE),
                          umbra_layer_count(image->type.shape.layers))));
}

/* Writes a level again, with its alpha scaled. */
static umbra_status keep_coverage(chain *in, uint32_t number)
{
    umbra_buffer *alphas, *cut;
    double threshold =
        fmax(ceil(umbra_number_of(in->call->node, "coverage", 0) * LAST_ALPHA_STEP - 1e-3), 1);
    UMBRA_TRY(count_alphas(in, in->means, &alphas));
    UMBRA_TRY(umbra_scratch_words(in->call, (size_t)2 * pictures_in(in), &cut));
    UMBRA_TRY(umbra_lower_helper(
        in->call, &(umbra_helper){.path = "texture/parts/mip_cut.glsl"},
        UMBRA_ARGS(UMBRA_BUFFER("first", in->first_alphas), UMBRA_BUFFER("counts", alphas),
                   UMBRA_BUFFER("tests", cut), UMBRA_NUMBER("threshold", threshold),
                   UMBRA_NUMBERS("grid", 1, pictures_in(in))),
        NULL));
    return write_level(in, number, cut);
}

/* An image of 4 x 4 has both a first and a later mip level, which use different shaders. */
static umbra_status warm_up(const umbra_call *call, const umbra_image *src)
{
    umbra_image_shape shape = {4, 4, src->type.shape.format, .layers = src->type.shape.layers};
    umbra_image *small;
    umbra_arg dst;
    UMBRA_TRY(umbra_scratch(call, shape, &small));
    UMBRA_TRY(umbra_resized_dst(call, shape.width, shape.height, &dst));
    return umbra_warm_up(
        call, UMBRA_ARGS(UMBRA_IMAGE("src", small), dst, {.name = "size"}, {.name = "levels"}));
}

static umbra_status mips(const umbra_call *call, umbra_image **out)
{
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    if (umbra_is_warming_up(call))
        UMBRA_TRY(warm_up(call, src));
    UMBRA_TRY(make_levels(call, out));
    chain in = {call, *out, .has_only_xy = umbra_formats[src->type.shape.format].channels == 2};
    uint32_t last = (*out)->type.shape.mips;
    bool covers = umbra_was_given(call->node, "coverage");
    bool is_quick = !umbra_is_general(call) && !call->layers && !covers &&
                    umbra_choice_of(call->node, "filter") == 0 && is_in_whole_blocks(&in, 0);
    /* The base level is normally copied by its own pass, which fuses with the passes before it and
     * rounds a format conversion carefully. */
    if (src != *out &&
        !(is_quick && umbra_planned(src)->stored &&
          src->type.shape.format == (*out)->type.shape.format && !umbra_planned(*out)->pin))
        UMBRA_TRY(umbra_assign(call, *out, &src));
    (*out)->type.meaning = src->type.meaning;
    uint32_t number = 0;
    for (; is_quick && is_in_whole_blocks(&in, number); number += BLOCK_LEVELS)
        UMBRA_TRY(write_three_levels(&in, number, number ? in.means : src));
    if (covers)
        UMBRA_TRY(count_alphas(&in, *out, &in.first_alphas));
    for (number = UMBRA_MAX(number, 1); number <= last; number++) {
        UMBRA_TRY(write_level(&in, number, NULL));
        if (covers)
            UMBRA_TRY(keep_coverage(&in, number));
    }
    return UMBRA_OK;
}

static umbra_status infer_prefilter(umbra_node *node)
{
    UMBRA_TRY(umbra_need_layout("src", umbra_source_of(node), UMBRA_CUBE_MAP));
    return infer_levels(node);
}

static umbra_status prefilter(const umbra_call *call, umbra_image **out)
{
    umbra_image *src, *blurred;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    if (umbra_is_warming_up(call))
        UMBRA_TRY(warm_up(call, src));
    umbra_image_shape shape = src->type.shape;
    shape.format =
        umbra_traits_of(call->node)->formats[UMBRA_RGBA32F].filters ? UMBRA_RGBA32F : UMBRA_RGBA16F;
    shape.mips = umbra_most_mips(shape);
    UMBRA_TRY(umbra_scratch(call, shape, &blurred));
    bool glows = umbra_may_glow(call, &call->node->results->type);
    bool is_weighted = umbra_formats[src->type.shape.format].channels == 4 &&
                       call->node->alpha != UMBRA_ALPHA_DATA;
    umbra_image *sampled = src;
    if (is_weighted)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "texture/parts/prefilter_weighted.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BOOLEAN("glows", glows)), &sampled));
    UMBRA_TRY(
        umbra_lower_helper(call, &(umbra_helper){.path = "texture/mips.glsl"},
                           UMBRA_ARGS(UMBRA_IMAGE("src", sampled), UMBRA_TEXT("alpha", "data"),
                                      UMBRA_IMAGE("dst", blurred)),
                           NULL));
    UMBRA_TRY(make_levels(call, out));
    UMBRA_TRY(umbra_assign(call, *out, &src));
    for (uint32_t number = 1; number <= (*out)->type.shape.mips; number++) {
        umbra_planned_image level = umbra_planned_level(*out, number);
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "texture/parts/prefilter_level.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("src", blurred), UMBRA_IMAGE("dst", &level.image),
                       umbra_forward(call->node, "samples", "samples"),
                       UMBRA_BOOLEAN("IS_WEIGHTED", is_weighted), UMBRA_BOOLEAN("GLOWS", glows),
                       UMBRA_NUMBER("tiny_alpha", UMBRA_TINY_ALPHA),
                       UMBRA_TEXT("FORMAT", umbra_format_name(level.image.type.shape.format)),
                       UMBRA_NUMBER("alpha", pow((double)number / (*out)->type.shape.mips, 2))),
            NULL));
    }
    return UMBRA_OK;
}

const umbra_kernel_class umbra_composite_mips = {
    .infer = infer_mips, .lower = mips, .layering = UMBRA_TAKES_ANY_LAYOUT};
const umbra_kernel_class umbra_composite_prefilter = {
    .infer = infer_prefilter, .lower = prefilter, .layering = UMBRA_TAKES_ANY_LAYOUT};
